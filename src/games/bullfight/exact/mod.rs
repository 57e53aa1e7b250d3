//! Exact figures for hands, rounds and matches. Hands are counted by their ranks, since suits
//! matter only between two highest cards.

mod lattice;
mod showdown;
mod walk;

use itertools::Itertools;
pub(super) use showdown::round;
pub(super) use walk::match_play;

use super::scenarios::deal::Deal;
use crate::stats::{Law, choose};

/// Seat 1's hand, but for the suits of the cards that it draws.
struct RankHand {
    ranks: [u8; 5],
    /// How many of each rank are drawn, from the ace.
    drawn: [usize; 13],
}

/// How many unseen cards there are of each rank, from the ace.
fn supply(deal: &Deal) -> [usize; 13] {
    std::array::from_fn(|at| {
        deal.unseen.iter().filter(|card| usize::from(card.rank) == at + 1).count()
    })
}

fn rank_hands(deal: &Deal) -> Vec<RankHand> {
    let supply = supply(deal);
    let hand = |ranks: Vec<u8>| {
        let mut drawn = [0; 13];
        ranks.iter().for_each(|&rank| drawn[usize::from(rank - 1)] += 1);
        let ranks = deal.held.iter().map(|card| card.rank).chain(ranks).collect_array()?;
        drawn
            .iter()
            .zip(supply)
            .all(|(&drawn, supply)| drawn <= supply)
            .then_some(RankHand { ranks, drawn })
    };
    (1..=deal.rules.ranks())
        .combinations_with_replacement(5 - deal.held.len())
        .filter_map(hand)
        .collect()
}

/// The ways to draw so many from each of several piles.
fn ways(supply: &[usize], drawn: &[usize]) -> u128 {
    supply.iter().zip(drawn).map(|(&supply, &drawn)| choose(supply, drawn)).product()
}

/// The law of the class of seat 1's hand.
pub(super) fn hand(deal: &Deal) -> Law {
    let (rules, supply) = (&deal.rules, supply(deal));
    let counted = |hand: RankHand| {
        (rules.class(rules.reading(hand.ranks).kind).into(), ways(&supply, &hand.drawn))
    };
    Law::counts(rank_hands(deal).into_iter().map(counted))
}

#[cfg(test)]
mod tests;
