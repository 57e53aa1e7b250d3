//! Who is dealt in, and from which cards.

use foldhash::HashMap;
use itertools::Itertools;
use rand::Rng;
use rand::seq::SliceRandom;

use super::Outcome;
use crate::base::{Amount, Error, Result, ensure_within, fact};
use crate::engine::{Series, Tally};
use crate::games::bullfight::rules::{Card, Rules, Side, Strength, Takings};

pub const MAX_PLAYERS: usize = 10;
const MAX_ROUNDS: u64 = 1_000_000_000;

/// A deal that can be made, as one seat sees it.
#[derive(Clone)]
pub struct Deal {
    pub rules: Rules,
    pub side: Side,
    /// Everyone at the table.
    pub players: usize,
    /// The hands that are dealt, the seat's own first. For a player against a banker that is two,
    /// however many play, since unseen cards change no odds.
    pub hands: usize,
    /// The seat's known cards, lowest first.
    pub held: Vec<Card>,
    /// The cards that are neither held nor dead, lowest first.
    pub unseen: Vec<Card>,
}

impl Deal {
    /// A deal to the seat and at least one other.
    pub fn contested(
        rules: &Rules,
        side: Side,
        players: u64,
        holding: &[Card],
        dead: &[Card],
    ) -> Result<Self> {
        ensure_within(fact!("number-of-players"), players, 2..=MAX_PLAYERS as u64)
            .map_err(|error| error.about_setting("players"))?;
        let deal = Self::new(rules, side, players as usize, holding, dead)?;
        Ok(if rules.has_banker() && side == Side::Player { deal.duel() } else { deal })
    }

    /// A deal to every seat.
    pub fn new(
        rules: &Rules,
        side: Side,
        players: usize,
        holding: &[Card],
        dead: &[Card],
    ) -> Result<Self> {
        if side == Side::Banker && !rules.has_banker() {
            return Err(Error::invalid(fact!("deal-no-banker"))
                .help(fact!("deal-try-banker"))
                .about_setting("seat"));
        }
        if holding.len() > 5 {
            return Err(Error::invalid(fact!("deal-too-many-held", held = holding.len()))
                .about_setting("holding"));
        }
        let mut unseen = rules.shoe();
        for card in holding.iter().chain(dead) {
            let Some(at) = unseen.iter().position(|other| other == card) else {
                let (is_pictured, is_both) =
                    (card.rank > rules.ranks(), holding.contains(card) && dead.contains(card));
                let (card, copies) = (card.as_typed(), rules.setup.deck.decks);
                return Err(Error::invalid(match (is_pictured, is_both) {
                    (true, _) => fact!("deal-no-pictures", card),
                    (false, true) => fact!("deal-held-and-dead", card, copies),
                    (false, false) => fact!("deal-repeated", card, copies),
                }));
            };
            unseen.remove(at);
        }
        let (live, needed) = (unseen.len() + holding.len(), 5 * players);
        if needed > live {
            let some_dead = !dead.is_empty();
            return Err(Error::invalid(fact!(
                "deal-too-few-cards",
                hands = players,
                needed,
                live,
                some_dead
            )));
        }
        let held = holding.iter().copied().sorted_by_key(|&card| rules.height(card)).collect();
        Ok(Self { rules: rules.clone(), side, players, hands: players, held, unseen })
    }

    /// The seat and just one of those that it settles with.
    pub fn duel(&self) -> Self {
        Self { hands: 2, ..self.clone() }
    }

    /// The same table, with a hand for everyone.
    pub fn whole_table(&self) -> Self {
        Self { hands: self.players, ..self.clone() }
    }

    /// Another seat's view, on `side`. This seat's known cards are dead to it.
    pub fn seen_by_another(&self, side: Side) -> Self {
        Self { side, held: Vec::new(), ..self.clone() }
    }

    /// The ranks of the seat's known cards, if there are four.
    pub fn holding(&self) -> Option<[u8; 4]> {
        self.held.iter().map(|card| card.rank).collect_array()
    }

    /// How many cards are left to chance.
    pub fn drawn(&self) -> usize {
        5 * self.hands - self.held.len()
    }

    /// Which of the hands is in `seat`, from 0. A banker sits last.
    pub fn hand_in(&self, seat: usize) -> usize {
        if self.side == Side::Banker { (seat + 1) % self.hands } else { seat }
    }

    /// The seat's known cards and the first of `drawn`, and then five more for each other hand.
    #[inline]
    pub fn hands_of(&self, drawn: &[Card]) -> impl Iterator<Item = [Card; 5]> {
        let (own, others) = drawn.split_at(5 - self.held.len());
        let card =
            |at: usize| self.held.get(at).copied().unwrap_or_else(|| own[at - self.held.len()]);
        std::iter::once(std::array::from_fn(card)).chain(others.as_chunks().0.iter().copied())
    }

    /// Deals the obvious way, from `deck`, which holds the unseen cards in any order.
    pub fn shuffle(&self, deck: &mut [Card], rng: &mut impl Rng, hands: &mut Vec<Strength>) {
        let (drawn, _) = deck.partial_shuffle(rng, self.drawn());
        hands.clear();
        hands.extend(self.hands_of(drawn).map(|cards| self.rules.strength(cards)));
    }

    /// Tallies trials that are played one by one. `play` is lent a deck and room for the hands.
    pub fn tally_plainly(
        &self,
        series: Series,
        trials: u64,
        mut play: impl FnMut(&mut [Card], &mut Vec<Strength>) -> i128,
    ) -> Tally {
        let (mut deck, mut hands, mut counts) =
            (self.unseen.clone(), Vec::new(), HashMap::default());
        for _ in 0..trials {
            *counts.entry(play(&mut deck, &mut hands)).or_default() += 1;
        }
        let mut tally = Tally::of(trials);
        tally.count_all(series, counts.into_iter());
        tally
    }

    /// What comes of these hands for the seat, whose own is the first.
    pub fn outcome(&self, hands: &[Strength]) -> Outcome {
        let gains =
            hands[1..].iter().map(|&theirs| self.rules.showdown(self.side, hands[0], theirs));
        Outcome::new(hands[0].class, self.net(gains.collect()))
    }

    pub fn net(&self, takings: Takings) -> Amount {
        self.rules.net(takings, self.side)
    }

    /// What the house takes from these hands, of which the seat's own is the first.
    pub fn table_rake(&self, hands: &[Strength]) -> Amount {
        self.rules.table_rake(&(0..self.hands).map(|seat| hands[self.hand_in(seat)]).collect_vec())
    }
}

/// A match that can be played.
#[derive(Clone)]
pub struct Session {
    pub deal: Deal,
    pub rounds: u64,
    /// The total, in hundredths, at or below which the seat is ruined.
    pub ruin: i128,
}

impl Session {
    pub fn new(deal: Deal, rounds: u64, bankroll: Option<Amount>) -> Result<Self> {
        ensure_within(fact!("match-number-of-rounds"), rounds, 1..=MAX_ROUNDS)
            .map_err(|error| error.about_setting("rounds"))?;
        if bankroll.map(Amount::checked).transpose()? == Some(Amount::ZERO) {
            return Err(Error::invalid(fact!("match-no-bankroll"))
                .help(fact!("match-leave-bankroll-out"))
                .about_setting("bankroll"));
        }
        Ok(Self { deal, rounds, ruin: bankroll.map_or(i128::MIN, |bankroll| -bankroll.0) })
    }

    pub fn has_bankroll(&self) -> bool {
        self.ruin > i128::MIN
    }

    #[inline]
    pub fn is_over(&self, rounds: u64, total: i128) -> bool {
        rounds == self.rounds || total <= self.ruin
    }
}
