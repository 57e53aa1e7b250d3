//! The share of guests who win nothing.
//!
//! It hangs on when each prize runs out, all at once, and on who holds the ZhuangYuan. No exact
//! method is cheap, so real games are played, from seeds that are the same for every plan.

use rayon::prelude::*;

use crate::base::{Figure, Result};
use crate::games::bobing::model::PartyModel;
use crate::games::bobing::rules::ByPrize;
use crate::games::bobing::scenarios::rolls;
use crate::stats::Budget;

/// The turns to play in all, and the seeds that they are shared among.
const TURNS: u64 = 1 << 22;
const SEEDS: u64 = 8;
const STEPS_A_TURN: f64 = 20.0;

/// Takes each size of table with how many there are. Also returns the number of games played.
pub fn share(tables: &[(PartyModel, u64)], budget: Budget) -> Result<(Figure, u64)> {
    let guests: u64 = tables.iter().map(|(party, tables)| party.players as u64 * tables).sum();
    let (mut value, mut variance, mut unseen, mut played) = (0.0, 0.0, 0.0, 0);
    for (party, count) in tables {
        let turns = TURNS / tables.len() as u64;
        let each = (turns / SEEDS).div_ceil(party.typical_turns() as u64);
        budget.watch.inspect(|watch| watch.plan(turns * STEPS_A_TURN as u64));
        let by_seed = (0..SEEDS).into_par_iter().map(|seed| play(party, each, seed, budget));
        let add = |a: [u64; 2], b: [u64; 2]| Ok([a[0] + b[0], a[1] + b[1]]);
        let [sum, squares] = by_seed.try_reduce(|| [0; 2], add)?.map(|sum| sum as f64);

        let (games, weight) = ((each * SEEDS) as f64, *count as f64 / guests as f64);
        let mean = sum / games;
        value += weight * mean;
        variance += weight * weight * (squares / games - mean * mean).max(0.0) / games;
        // What happens in fewer than three of so many games may well not have been seen.
        unseen += weight * 3.0 / games;
        played += each * SEEDS;
    }
    Ok((Figure { value, margin: 1.96 * variance.sqrt() + unseen }, played))
}

/// The sum, and the sum of squares, of the number of guests who win nothing in each game.
fn play(party: &PartyModel, games: u64, seed: u64, budget: Budget) -> Result<[u64; 2]> {
    let (effects, mut rolls) = (party.rules.effects(), rolls(&party.rules).iter(seed));
    let (mut game, mut sums) = (party.game(), [0; 2]);
    for _ in 0..games {
        game.restart();
        while !party.is_over(&game) {
            game.play(rolls.next().map(|roll| effects[roll.index()]));
        }
        let leader = game.leader(None);
        let has_won =
            |&seat: &usize| leader == Some(seat) || game.won.of(seat) != ByPrize::default();
        let winners = (0..game.won.seats()).filter(has_won);
        let losers = (party.players - winners.count()) as u64;
        sums = [sums[0] + losers, sums[1] + losers * losers];
        budget.advance(STEPS_A_TURN * game.turns as f64)?;
    }
    Ok(sums)
}
