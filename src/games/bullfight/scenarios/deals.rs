//! Real deals, for questions of the user's own.

use std::fmt;
use std::ops::Deref;

use super::heading::{canonical, describe, known};
use super::round::Round;
use crate::base::{Result, ensure_within, fact};
use crate::games::bullfight::model::{Deal, MAX_PLAYERS};
use crate::games::bullfight::rules::{Card, Rules, Side};
use crate::scenario::{Chance, Trials};

/// The cards of one deal. It dereferences to each seat's five, with any banker's last.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Hands {
    seats: usize,
    hands: [[Card; 5]; MAX_PLAYERS],
}

impl Deref for Hands {
    type Target = [[Card; 5]];

    #[inline]
    fn deref(&self) -> &Self::Target {
        &self.hands[..self.seats]
    }
}

impl fmt::Debug for Hands {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter().map(|hand| hand.map(|card| card.to_string()))).finish()
    }
}

/// Fresh deals to every seat of a round, of which there may be just one.
///
/// How often do at least two of six players hold NiuNiu?
///
/// ```
/// use oddsmith::bullfight::{self, Round, Rules};
///
/// let (rules, mut round) = (Rules::preset("niuniu")?, Round::default());
/// round.players = 6;
/// let question = bullfight::deals(&rules, &round)?.chance("two-niuniu", move |hands| {
///     hands.iter().filter(|&&hand| rules.classify(hand).is_niu_niu()).count() >= 2
/// });
/// let report = question.simulation().trials(200_000).seed(1).run()?;
/// let chance = report.tables()[0].row(&["two-niuniu"]).unwrap().number("mean").unwrap();
/// assert!((0.06..0.07).contains(&chance));
/// # Ok::<(), oddsmith::Error>(())
/// ```
pub fn deals(rules: &Rules, round: &Round) -> Result<Trials<Hands>> {
    let seats = round.players as usize;
    trials(rules, round, move |hands| Hands { seats, hands })
}

/// The same deals where there is one seat. With no room for nine more hands, they are twice as quick.
pub(crate) fn lone_hands(rules: &Rules, round: &Round) -> Result<Trials<[[Card; 5]; 1]>> {
    trials(rules, &Round { players: 1, ..round.clone() }, |hands| hands)
}

fn trials<T: 'static, const ROOM: usize>(
    rules: &Rules,
    round: &Round,
    wrap: impl Fn([[Card; 5]; ROOM]) -> T + Send + Sync + 'static,
) -> Result<Trials<T>> {
    let Round { players, seat, ref holding, ref dead } = *round;
    ensure_within(fact!("number-of-players"), players, 1..=MAX_PLAYERS as u64)?;
    let deal = Deal::new(rules, seat.side(), players as usize, holding, dead)?;
    let question =
        fact!("round-title", players, banker = !seat.is_player(), known = known(holding, dead));
    let options = Round { holding: canonical(holding), dead: canonical(dead), ..*round };
    let description = describe(rules, "round", question, options);
    // Each deal shuffles a copy of the unseen cards, which for one deck had better be a short one.
    Ok(match deal.unseen.len() {
        ..=52 => Trials::new(description, dealer::<_, _, 52>(deal, wrap)),
        _ => Trials::new(description, dealer::<_, _, { 8 * 52 }>(deal, wrap)),
    })
}

fn dealer<T, const ROOM: usize, const MOST: usize>(
    deal: Deal,
    wrap: impl Fn([[Card; 5]; ROOM]) -> T,
) -> impl Fn(&mut Chance) -> T {
    let mut blank = [[Card::ACE_OF_SPADES; 5]; ROOM];
    blank[0][..deal.held.len()].copy_from_slice(&deal.held);
    let places: [u16; MOST] = std::array::from_fn(|place| place as u16);
    #[inline(always)]
    move |chance| {
        let (mut dealt, mut places) = (blank, places);
        let drawn = chance.draw(&mut places[..deal.unseen.len()], deal.drawn());
        for (card, &place) in dealt.as_flattened_mut()[deal.held.len()..].iter_mut().zip(drawn) {
            *card = deal.unseen[usize::from(place)];
        }
        if deal.side == Side::Banker {
            dealt.swap(0, deal.hands - 1);
        }
        wrap(dealt)
    }
}
