//! Exact figures for a wager: those of one draw by enumeration, and of several by convolution.

mod draws;

use std::collections::BTreeMap;

use draws::Enumeration;
use foldhash::HashMap;
use itertools::Itertools;
use rayon::prelude::*;

use super::Rules;
use super::model::{ANY_PRIZE, BEST, IN_TIER, PAYOUT, TIER, WINNERS, Wager};
use crate::base::{Result, fact};
use crate::engine::Series;
use crate::scenario::Exact;
use crate::stats::{Budget, Law, Moments};

/// The enumeration is cut into this many parts for the threads.
const PARTS: u64 = 64;

/// The most different results that a thread holds before it adds them to the tables.
const HELD: usize = 1 << 16;

/// The most different results for which multipliers are worked through.
const MULTIPLIED: usize = 20_000;

/// The draws that give each value of each series.
#[derive(Default)]
struct Counts {
    by_series: BTreeMap<Series, HashMap<i128, u128>>,
    /// The draws that give each list of wins by tier, where multipliers need that and there are few.
    by_wins: Option<BTreeMap<Vec<u32>, u128>>,
}

impl Counts {
    fn new(rules: &Rules) -> Self {
        Self { by_wins: (!rules.multipliers.is_empty()).then(BTreeMap::new), ..Self::default() }
    }

    fn add(&mut self, rules: &Rules, results: &mut HashMap<Vec<u32>, u128>) {
        let mut count = |series, value: &dyn Fn(&[u32]) -> i128| {
            let counts = self.by_series.entry(series).or_default();
            results
                .iter()
                .for_each(|(wins, draws)| *counts.entry(value(wins)).or_default() += draws);
        };
        let sum = |wins: &[u32], worth: fn(&super::rules::Tier) -> i128| -> i128 {
            rules.tiers.iter().zip(wins).map(|(tier, &wins)| worth(tier) * i128::from(wins)).sum()
        };
        count(BEST, &|wins| wins.iter().take_while(|&&wins| wins == 0).count() as i128);
        count(WINNERS, &|wins| sum(wins, |tier| tier.is_win().into()));
        count(PAYOUT, &|wins| sum(wins, |tier| tier.amount.map_or(0, |amount| amount.0)));
        (0..rules.tiers.len()).for_each(|tier| count(IN_TIER.at(tier), &|wins| wins[tier].into()));
        self.add_wins(Some(results.drain()));
    }

    fn add_wins(&mut self, results: Option<impl IntoIterator<Item = (Vec<u32>, u128)>>) {
        self.by_wins = self.by_wins.take().zip(results).and_then(|(mut by_wins, results)| {
            results
                .into_iter()
                .for_each(|(wins, draws)| *by_wins.entry(wins).or_default() += draws);
            (by_wins.len() <= MULTIPLIED).then_some(by_wins)
        });
    }

    fn merge(mut self, other: Self) -> Self {
        for (series, counts) in other.by_series {
            let mine = self.by_series.entry(series).or_default();
            counts.into_iter().for_each(|(value, draws)| *mine.entry(value).or_default() += draws);
        }
        self.add_wins(other.by_wins);
        self
    }

    fn law(&self, series: Series) -> Law {
        Law::counts(self.by_series[&series].iter().map(|(&value, &draws)| (value, draws)))
    }
}

fn one_draw(wager: &Wager, budget: Budget) -> Result<Counts> {
    let (rules, plays) = (&wager.rules, wager.tickets.expanded().collect_vec());
    let enumeration = Enumeration::new(rules, &plays);
    budget.admit(enumeration.steps(), fact!("lottery-enumeration"))?;
    let parts = if enumeration.steps() < 1e7 { 1 } else { PARTS };
    let part = |part: u64| {
        let (mut counts, mut results, mut branches) =
            (Counts::new(rules), HashMap::<Vec<u32>, u128>::default(), part..);
        let is_ours =
            || branches.next().is_some_and(|branch| branch % parts == 0) && budget.poll().is_ok();
        enumeration.run(is_ours, |wins, draws| match results.get_mut(wins) {
            Some(count) => *count += draws,
            None => {
                results.insert(wins.to_vec(), draws);
                if results.len() == HELD {
                    counts.add(rules, &mut results);
                }
            }
        });
        counts.add(rules, &mut results);
        counts
    };
    let counts = (0..parts).into_par_iter().map(part).reduce(|| Counts::new(rules), Counts::merge);
    budget.poll().map(|()| counts)
}

/// The payout of one draw, where each winning play has a multiplier of its own.
fn multiplied_payout(
    rules: &Rules,
    by_wins: &BTreeMap<Vec<u32>, u128>,
    budget: &mut Budget,
) -> Result<Law> {
    let (mut chances, each) = (BTreeMap::<i128, f64>::new(), 1.0 / rules.multipliers.len() as f64);
    for (wins, &draws) in by_wins {
        let mut law = Law::certain(0);
        for (tier, &wins) in rules.tiers.iter().zip(wins).filter(|(_, wins)| **wins > 0) {
            let amount = tier.amount.map_or(0, |amount| amount.0);
            let multiplied = Law::chances(
                rules.multipliers.iter().map(|&value| (amount * i128::from(value), each)),
            );
            let one = if tier.multiplied { multiplied } else { Law::certain(amount) };
            law = law.combine(&one.repeat(wins.into(), add, budget)?, add, budget)?;
        }
        for (payout, chance) in law.probabilities().into_iter().flatten() {
            *chances.entry(payout).or_default() += chance * draws as f64 / rules.draws() as f64;
        }
    }
    Ok(Law::chances(chances))
}

fn add(a: i128, b: i128) -> i128 {
    a + b
}

/// The moments of the sum of independent copies.
fn summed_moments(law: &Law, times: u64) -> Option<Law> {
    let (Moments { mean, variance, third }, times) = (law.moments()?, times as f64);
    Some(Law::Moments(Moments {
        mean: mean * times,
        variance: variance.map(|it| it * times),
        third: third.map(|it| it * times),
    }))
}

pub(super) fn wager(wager: &Wager, budget: Budget) -> Result<Exact> {
    let (rules, times, counts) = (&wager.rules, wager.drawings, one_draw(wager, budget)?);
    // A distribution over many draws is an extra, and must not make the rest wait long.
    let (mut allowance, mut gaps) = (Budget { steps: budget.steps / 20.0, ..budget }, Vec::new());
    let (best, winners) = (counts.law(BEST), counts.law(WINNERS));
    let any = winners.map(|winners| Some((winners > 0).into())).expect("counts can be mapped");
    let mut laws = vec![
        (BEST, best.repeat(times, i128::min, &mut { budget })?),
        (ANY_PRIZE, any.repeat(times, i128::max, &mut { budget })?),
        (TIER, best),
    ];
    let in_tiers = (0..rules.tiers.len()).map(|tier| IN_TIER.at(tier));
    laws.extend(
        in_tiers.filter_map(|series| Some((series, summed_moments(&counts.law(series), times)?))),
    );

    let payout = match &counts.by_wins {
        _ if rules.multipliers.is_empty() => Some(counts.law(PAYOUT)),
        by_wins => by_wins
            .as_ref()
            .and_then(|by_wins| multiplied_payout(rules, by_wins, &mut allowance).ok()),
    };
    let payout = payout.unwrap_or_else(|| {
        let worth = rules.tiers.iter().filter_map(|tier| {
            Some(tier.amount?.0 as f64 * rules.chance(tier) * rules.mean_multiplier(tier))
        });
        Law::mean(wager.tickets.plays() as f64 * worth.sum::<f64>(), None)
    });
    for (series, law, what) in [
        (WINNERS, winners, fact!("lottery-gap-winners")),
        (PAYOUT, payout, fact!("lottery-gap-payout-and-profit")),
    ] {
        let repeated =
            law.probabilities().and_then(|_| law.repeat(times, add, &mut allowance).ok());
        if repeated.is_none() {
            gaps.push(what);
        }
        laws.extend(repeated.or_else(|| summed_moments(&law, times)).map(|law| (series, law)));
    }
    budget.poll()?;
    Ok(Exact { gaps, ..Exact::new(fact!("lottery-by-every-draw"), laws) })
}

#[cfg(test)]
mod tests;
