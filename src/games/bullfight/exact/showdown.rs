//! The seat against one or two other hands.
//!
//! Once the seat's hand is fixed, other cards of one rank are alike, except that those of its
//! highest rank are below, above or equal to its highest card, and that the ace of spades may make
//! a Tonku. Those are the kinds of the [`Lattice`]. A hand's category is what it pays the seat.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use itertools::Itertools;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::field::{Field, Gain};
use super::flush::Flushes;
use super::lattice::Lattice;
use super::own::{Draw, JOKERS, OwnHands};
use crate::base::{Error, Result, fact};
use crate::games::bullfight::model::Deal;
use crate::games::bullfight::rules::{Card, Rules, Special, Strength, Suits};
use crate::stats::Budget;

/// The seat's class, and the chips that it gains from each opponent: zero from one that is absent.
pub type Showdown = (u8, [i64; 2]);

/// The deals that give the seat these ranks, by how they end.
#[derive(Serialize, Deserialize)]
pub struct Deals {
    pub ranks: [u8; 5],
    pub by_showdown: Vec<(Showdown, u128)>,
}

pub fn ensure_countable(deal: &Deal) -> Result<()> {
    let (rules, banker) = (&deal.rules, deal.rules.has_banker());
    match deal.hands {
        4.. => Err(Error::no_exact_method(fact!("round-too-many-hands", banker))),
        3 if (rules.setup.deck.decks > 1 || rules.jokers() > 0) && rules.plays_flushes() => {
            Err(Error::no_exact_method(fact!("round-flushes-in-a-shoe")))
        }
        _ => Ok(()),
    }
}

/// Counts every deal.
pub fn count(deal: &Deal, budget: Budget) -> Result<Vec<Deals>> {
    count_by(deal, &|mine, theirs| deal.rules.showdown(deal.side, mine, theirs), budget)
}

/// The same, with something else in place of the chips gained.
pub fn count_by(deal: &Deal, gain: Gain, budget: Budget) -> Result<Vec<Deals>> {
    ensure_countable(deal)?;
    let (rules, own) = (&deal.rules, OwnHands::new(deal));
    let (has_copies, has_flushes) = (rules.setup.deck.decks > 1, rules.plays_flushes());
    let kinds = Kinds::new(rules);
    let (lattice, rank_sets) = (Lattice::new(kinds.count), own.rank_sets());
    let for_each_hand = match (deal.hands, has_flushes) {
        (2, false) => 3.0,
        (2, true) => 7.0,
        (_, false) => 15.0,
        (_, true) => 70.0,
    };
    let steps = for_each_hand * lattice.hands().len() as f64 * if has_copies { 6.0 } else { 3.5 };
    budget.admit(rank_sets.len() as f64 * steps, fact!("round-this"))?;

    let tops = (0..4 * rules.ranks()).filter(|&top| top == alike_top(top)).collect_vec();
    let opponents = tops.into_par_iter().map(|top| (top, kinds.opponents(&lattice, top))).collect();
    let flushes = has_flushes.then(|| Flushes::new(rules));
    let counter = Counter { deal, gain, kinds, lattice, opponents, flushes };
    let deals = |&ranks: &_| {
        budget.advance(steps)?;
        Ok(Deals { ranks, by_showdown: counter.showdowns(own.draws(ranks)) })
    };
    budget.workers().map(rank_sets.len() as f64 * steps, &rank_sets, deals)
}

/// A height whose kinds are the same as those of `top`. Only among aces can the suit matter, as
/// the ace of spades is above some and below others.
fn alike_top(top: u8) -> u8 {
    if top < 4 { top } else { top & !3 }
}

/// A stand-in for a height, from how it compares with that of the seat's highest card.
fn stand_in(ordering: Ordering) -> u8 {
    (ordering as i8 + 1) as u8
}

/// First the ranks from the ace, then the cards of the seat's top rank that are above its highest
/// card, then where the rules need them that card's copies, the jokers, and the ace of spades.
struct Kinds<'a> {
    rules: &'a Rules,
    above: usize,
    jokers: Option<usize>,
    /// Its height, if it is a kind of its own.
    spade_ace: Option<u8>,
    count: usize,
}

impl<'a> Kinds<'a> {
    fn new(rules: &'a Rules) -> Self {
        let above = usize::from(rules.ranks());
        let spade_ace = rules.plays(Special::Tonku).then(|| rules.height(Card::ACE_OF_SPADES));
        let usual = above + 1 + usize::from(rules.setup.deck.decks > 1);
        let jokers = (rules.jokers() > 0).then_some(usual);
        let count = usual + usize::from(jokers.is_some()) + usize::from(spade_ace.is_some());
        Self { rules, above, jokers, spade_ace, count }
    }

    /// The kind of a card that the seat has left, when its own highest is `top`.
    fn of(&self, height: u8, top: u8) -> usize {
        match height.cmp(&top) {
            _ if Some(height) == self.spade_ace => self.count - 1,
            Ordering::Greater if height / 4 == top / 4 => self.above,
            Ordering::Equal => self.above + 1,
            _ => usize::from(height / 4),
        }
    }

    /// How many of each kind a draw leaves. Where a rank has several takes, its suits are one kind.
    fn supply(&self, draw: &Draw) -> Vec<usize> {
        let (mut supply, left) =
            (vec![0; self.count], draw.takes.iter().flat_map(|takes| takes[0].left));
        for (height, cards) in (0..).zip(left).filter(|&(_, cards)| cards > 0) {
            let jokers = self.jokers.filter(|_| usize::from(height / 4) == JOKERS);
            supply[jokers.unwrap_or_else(|| self.of(height, draw.strength.top))] += cards;
        }
        supply
    }

    /// Every hand of the lattice, with a stand-in for its highest card.
    fn opponents(&self, lattice: &Lattice, top: u8) -> Field {
        let spade_ace = |kind: usize| self.spade_ace.filter(|_| kind == self.count - 1);
        let card = |kind: usize| match (spade_ace(kind), kind.cmp(&self.above)) {
            (Some(height), _) => (1, height.cmp(&top)),
            _ if Some(kind) == self.jokers => (Card::JOKER.rank, Ordering::Less),
            (None, Ordering::Less) if kind as u8 > top / 4 => (kind as u8 + 1, Ordering::Greater),
            (None, Ordering::Less) => (kind as u8 + 1, Ordering::Less),
            (None, Ordering::Equal) => (top / 4 + 1, Ordering::Greater),
            (None, Ordering::Greater) => (top / 4 + 1, Ordering::Equal),
        };
        let strength = |hand: &Vec<usize>| {
            let mut cards: [_; 5] = std::array::from_fn(|at| card(hand[at]));
            cards.sort_unstable();
            let suits = Suits { are_alike: false, has_spade_ace: spade_ace(hand[4]).is_some() };
            self.rules.strength_of(cards.map(|(rank, _)| rank), suits, stand_in(cards[4].1))
        };
        Field::new(self.rules, &lattice.hands().iter().map(strength).collect_vec())
    }
}

struct Counter<'a> {
    deal: &'a Deal,
    gain: Gain<'a>,
    kinds: Kinds<'a>,
    lattice: Lattice,
    /// By the [`alike_top`] of the seat's hand.
    opponents: BTreeMap<u8, Field>,
    flushes: Option<Flushes>,
}

impl Counter<'_> {
    fn showdowns(&self, draws: Vec<Draw>) -> Vec<(Showdown, u128)> {
        // Draws that the lattice cannot tell apart are counted together.
        let mut alike = BTreeMap::<_, BTreeMap<_, Vec<_>>>::new();
        for draw in draws {
            let Strength { top, .. } = draw.strength;
            let mine = Strength { top: stand_in(Ordering::Equal), ..draw.strength };
            let by_supply = alike.entry((mine, alike_top(top))).or_default();
            by_supply.entry((top, self.kinds.supply(&draw))).or_default().push(draw);
        }
        let mut showdowns = BTreeMap::<Showdown, i128>::new();
        for ((mine, top), by_supply) in alike {
            let mut gains = Vec::new();
            let categories = self.opponents[&top].categories(self.gain, mine, &mut gains);
            for ((_, supply), draws) in by_supply {
                let deals = self.deals(&draws, &supply, &categories, &mut gains);
                for (first, row) in gains.iter().zip(deals) {
                    let seconds = if self.deal.hands == 2 { &[0] } else { &gains[..] };
                    for (second, deals) in seconds.iter().zip(row) {
                        *showdowns
                            .entry((mine.class, [*first.min(second), *first.max(second)]))
                            .or_default() += deals;
                    }
                }
            }
        }
        let possible = showdowns.into_iter().filter(|&(_, deals)| deals != 0);
        possible.map(|(showdown, deals)| (showdown, deals.cast_unsigned())).collect()
    }

    /// The deals with these draws, by the category of the first opponent and of any second. Which
    /// of two opponents is the first is not kept.
    fn deals(
        &self,
        draws: &[Draw],
        supply: &[usize],
        categories: &[u8],
        gains: &mut Vec<i64>,
    ) -> Vec<Vec<i128>> {
        let ways: i128 = draws.iter().map(Draw::signed_ways).sum();
        let flushes = self
            .flushes
            .as_ref()
            .map(|flushes| flushes.against(&self.deal.rules, draws, self.gain, gains));
        if self.deal.hands == 2 {
            let singles = self.lattice.singles(supply, categories, gains.len());
            let mut deals =
                singles.into_iter().map(|hands| vec![ways * i128::from(hands)]).collect_vec();
            flushes.inspect(|flushes| flushes.mend_singles(&mut deals));
            return deals;
        }
        let pairs = self.lattice.pairs(supply, categories, gains.len());
        let times_ways =
            |row: &Vec<i128>| row[..gains.len()].iter().map(|pairs| ways * pairs).collect();
        let mut deals = pairs.by_categories[..gains.len()].iter().map(times_ways).collect_vec();
        let kind = |height| self.kinds.of(height, draws[0].strength.top);
        flushes.inspect(|flushes| flushes.mend_pairs(&pairs, kind, &mut deals));
        deals
    }
}
