//! A match as a random walk that stops at ruin.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::Result;
use crate::games::bullfight::scenarios::match_play::MatchModel;
use crate::games::bullfight::scenarios::round::Outcome;
use crate::stats::{Budget, Law, NEGLIGIBLE, gcd};

/// The most totals that are followed at once.
const MAX_WIDTH: f64 = 5e6;

/// The law of seat 1's final total, in hundredths.
pub fn match_play(model: &MatchModel, budget: Budget) -> Result<Law> {
    let round = super::round(&model.deal, budget)?.map(|outcome| Some(Outcome(outcome).net()));
    let (chances, moments) =
        round.and_then(|law| law.probabilities().zip(law.moments())).expect("a round has outcomes");
    let unit = chances.keys().fold(0, |unit, net| gcd(unit, net.unsigned_abs())).max(1) as i128;
    let (lowest, highest) =
        chances.keys().map(|net| net / unit).minmax().into_option().unwrap_or_default();

    let (rounds, span) = (model.rounds as f64, (highest - lowest) as f64);
    let spread = 24.0 * (moments.variance.unwrap_or(0.0) * rounds).sqrt() / unit as f64;
    let width = (rounds * span).min(spread + 12.0 * span) + 1.0;
    let steps = 0.4 * rounds * width * chances.len() as f64;
    budget.admit(if width > MAX_WIDTH { steps.max(1e12) } else { steps }, "this match")?;

    // `open[i]` is the chance of playing on with a total of `first + i` units.
    let (mut open, mut first, mut ruined) = (vec![1.0], 0, BTreeMap::new());
    for _ in 0..model.rounds {
        budget.poll()?;
        let mut next = vec![0.0; open.len() + (highest - lowest) as usize];
        for (net, chance) in &chances {
            let targets = &mut next[(net / unit - lowest) as usize..];
            targets.iter_mut().zip(&open).for_each(|(target, weight)| *target += weight * chance);
        }
        first += lowest;
        let stopped = (first..).zip(&next).take_while(|&(total, _)| total * unit <= model.ruin);
        let stopped = stopped
            .map(|(total, chance)| *ruined.entry(total * unit).or_insert(0.0) += chance)
            .count();
        let start =
            stopped + next[stopped..].iter().take_while(|&&chance| chance < NEGLIGIBLE).count();
        let end = next.iter().rposition(|&chance| chance >= NEGLIGIBLE).map_or(0, |last| last + 1);
        open = next[start..end.max(start)].to_vec();
        first += start as i128;
    }
    Ok(Law::chances(ruined.into_iter().chain((first..).map(|total| total * unit).zip(open))))
}
