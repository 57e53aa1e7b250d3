//! Seat 1 against one or two other hands.
//!
//! Once seat 1's hand is fixed, other cards of one rank are alike, except that those of its highest
//! rank are below, above or equal to its highest card. Those are the kinds of the [`Lattice`].

use std::collections::BTreeMap;

use itertools::Itertools;
use rayon::prelude::*;

use super::lattice::Lattice;
use super::{RankHand, rank_hands, supply, ways};
use crate::games::bullfight::Rules;
use crate::games::bullfight::rules::Strength;
use crate::games::bullfight::scenarios::deal::Deal;
use crate::games::bullfight::scenarios::round::Outcome;
use crate::stats::{Budget, Law};
use crate::{Error, Result};

/// Stand-ins for the height of a highest card, beside seat 1's.
const BELOW: u8 = 0;
const EQUAL: u8 = 1;
const ABOVE: u8 = 2;

/// Every hand that may oppose a seat 1 whose highest rank is given.
struct Opponents {
    /// Those that differ.
    strengths: Vec<Strength>,
    /// For each hand of the lattice, its place in `strengths`.
    places: Vec<u16>,
}

impl Opponents {
    /// Kinds are the ranks from the ace, then the cards of `top_rank` above seat 1's, then its copies.
    fn new(rules: &Rules, lattice: &Lattice, top_rank: u8) -> Self {
        let card = |kind: usize| match (kind as u8 + 1).checked_sub(rules.ranks() + 1) {
            None => (kind as u8 + 1, if kind as u8 >= top_rank { ABOVE } else { BELOW }),
            Some(0) => (top_rank, ABOVE),
            Some(_) => (top_rank, EQUAL),
        };
        let strength = |hand: &Vec<usize>| {
            let cards: [_; 5] = std::array::from_fn(|at| card(hand[at]));
            let top = cards.iter().map(|&(_, height)| height).fold(BELOW, u8::max);
            rules.strength_as(rules.reading(cards.map(|(rank, _)| rank)), top)
        };
        let all = lattice.hands().iter().map(strength).collect_vec();
        let strengths = all.iter().copied().sorted().dedup().collect_vec();
        let places = all
            .iter()
            .map(|strength| strengths.partition_point(|other| other < strength) as u16)
            .collect();
        Self { strengths, places }
    }
}

struct Counter<'a> {
    deal: &'a Deal,
    lattice: Lattice,
    kinds: usize,
    /// By seat 1's highest rank, from the ace.
    opponents: Vec<Opponents>,
}

/// The law of seat 1's [`Outcome`].
pub fn round(deal: &Deal, budget: Budget) -> Result<Law> {
    if deal.hands > 3 {
        return Err(Error::no_exact_method(
            "there is no exact method for more than three players who all settle in pairs",
        ));
    }
    let (rules, has_copies) = (&deal.rules, deal.rules.setup.deck.decks > 1);
    let kinds = usize::from(rules.ranks()) + 1 + usize::from(has_copies);
    let (lattice, hands) = (Lattice::new(kinds), rank_hands(deal));
    let each = lattice.hands().len() as f64 * if deal.hands == 3 { 40.0 } else { 4.0 };
    budget.admit(hands.len() as f64 * if has_copies { 6.0 } else { 3.5 } * each, "this round")?;

    let opponents = (1..=rules.ranks())
        .into_par_iter()
        .map(|rank| Opponents::new(rules, &lattice, rank))
        .collect();
    let counter = Counter { deal, lattice, kinds, opponents };
    let outcomes = hands.par_iter().map(|hand| budget.poll().map(|()| counter.outcomes(hand)));
    Ok(Law::counts(outcomes.collect::<Result<Vec<_>>>()?.into_iter().flatten()))
}

impl Counter<'_> {
    /// The deals that give seat 1 these ranks, by outcome.
    fn outcomes(&self, hand: &RankHand) -> BTreeMap<i128, u128> {
        let rules = &self.deal.rules;
        let top_rank = hand.ranks.into_iter().fold(0, u8::max);
        let opponents = &self.opponents[usize::from(top_rank - 1)];
        let mine = rules.strength_as(rules.reading(hand.ranks), EQUAL);
        // A category is what an opponent pays.
        let payments =
            opponents.strengths.iter().map(|&theirs| rules.showdown(mine, theirs)).collect_vec();
        let paid = payments.iter().copied().sorted().dedup().collect_vec();
        let by_place = payments
            .iter()
            .map(|payment| paid.partition_point(|other| other < payment) as u8)
            .collect_vec();
        let categories =
            opponents.places.iter().map(|&place| by_place[usize::from(place)]).collect_vec();

        let mut outcomes = BTreeMap::new();
        let mut add = |[a, b]: [i64; 2], deals: u128| {
            let net = rules.net(a.max(0) + b.max(0), -a.min(0) - b.min(0), false);
            *outcomes.entry(Outcome::new(mine.class, net).0).or_default() += deals;
        };
        for (supply, ways) in self.supplies(hand, top_rank) {
            if self.deal.hands == 2 {
                let singles = self.lattice.singles(&supply, &categories, paid.len());
                paid.iter()
                    .zip(singles)
                    .for_each(|(&a, hands)| add([a, 0], ways * u128::from(hands)));
                continue;
            }
            for (&a, row) in paid.iter().zip(self.lattice.pairs(&supply, &categories, paid.len())) {
                paid.iter().zip(row).for_each(|(&b, pairs)| add([a, b], ways * pairs as u128));
            }
        }
        outcomes
    }

    /// What seat 1 may leave of each kind when it draws these ranks, and in how many ways.
    fn supplies(&self, hand: &RankHand, top_rank: u8) -> BTreeMap<Vec<usize>, u128> {
        let (deal, rules, top) = (self.deal, &self.deal.rules, usize::from(top_rank - 1));
        let (ranks, by_rank) = (usize::from(rules.ranks()), supply(deal));
        let lower_ways = ways(&by_rank[..top], &hand.drawn[..top]);
        let suit_of = |card: &_| {
            (usize::from(rules.height(*card) / 4) == top)
                .then(|| usize::from(rules.height(*card) % 4))
        };
        let count = |suits: &mut dyn Iterator<Item = usize>| {
            let mut counts = [0; 4];
            suits.for_each(|suit| counts[suit] += 1);
            counts
        };
        let by_suit = count(&mut deal.unseen.iter().filter_map(suit_of));

        let mut supplies = BTreeMap::new();
        for suits in (0..4).combinations_with_replacement(hand.drawn[top]) {
            let drawn = count(&mut suits.iter().copied());
            let ways = lower_ways * ways(&by_suit, &drawn);
            if ways == 0 {
                continue;
            }
            let highest =
                suits.into_iter().chain(deal.held.iter().filter_map(suit_of)).fold(0, usize::max);
            let left =
                |suits: std::ops::Range<usize>| suits.map(|suit| by_suit[suit] - drawn[suit]).sum();
            let mut supply = (0..ranks).map(|rank| by_rank[rank] - hand.drawn[rank]).collect_vec();
            supply[top] = left(0..highest);
            supply.extend([left(highest + 1..4), left(highest..highest + 1)]);
            supply.truncate(self.kinds);
            *supplies.entry(supply).or_default() += ways;
        }
        supplies
    }
}
