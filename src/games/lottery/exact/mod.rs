//! Exact figures for a wager: those of one draw by enumeration, those of several by convolution,
//! and means by linearity where neither is in reach.

mod counts;
mod draws;
mod guarantee;
mod payout;
mod profit;
mod worth;

use counts::Counts;
pub(super) use guarantee::guarantees;
pub(super) use worth::{STEPS, Worth};

use super::model::{ANY_PRIZE, BEST, IN_TIER, Kind, PAYOUT, PROFIT, TIER, VALUE, WINNERS, Wager};
use crate::base::{ErrorKind, Fact, Result, fact};
use crate::engine::Series;
use crate::scenario::Exact;
use crate::stats::{Budget, Law, Moments};

/// The part of the budget for a distribution that is an extra, and must not hold up the rest.
const EXTRA: f64 = 0.05;

/// `worth` is what is known of the means before any draw is gone through.
pub(super) fn wager(wager: &Wager, worth: &Worth, budget: Budget) -> Result<Exact> {
    let Some(counts) = within_reach(Counts::of_one_draw(wager, budget))? else {
        return Ok(by_linearity(wager, worth));
    };
    let (rules, times) = (&wager.rules, wager.drawings);
    let extra = Budget { steps: budget.steps * EXTRA, ..budget };
    let worth = Worth::knowing(wager, |tier| Some(counts.law(IN_TIER.at(tier.rank))));
    let (best, winners) = (counts.law(BEST), counts.law(WINNERS));
    let any = winners.map(|winners| Some((winners > 0).into())).expect("counts can be mapped");
    let mut laws = vec![
        (BEST, best.repeat(times, i128::min, &mut { budget })?),
        (ANY_PRIZE, any.repeat(times, i128::max, &mut { budget })?),
        (TIER, best),
    ];
    for series in (0..rules.tiers.len()).map(|tier| IN_TIER.at(tier)) {
        laws.extend(summed_moments(&counts.law(series), times).map(|law| (series, law)));
    }
    laws.extend(values(&worth));

    let mut gaps = Vec::new();
    let all_winners = within_reach(sum(&winners, times, extra))?;
    gaps.extend(all_winners.is_none().then(|| fact!("lottery-gap-winners")));
    laws.extend(all_winners.or_else(|| summed_moments(&winners, times)).map(|law| (WINNERS, law)));
    if rules.has_amounts() {
        let one_draw = within_reach(payout::of_one_draw(rules, &counts, extra))?;
        gaps.extend(add_payout(wager, one_draw, &worth, extra, &mut laws)?);
    }
    Ok(Exact { gaps, ..Exact::new(fact!("lottery-by-every-draw"), laws) })
}

/// Adds as much as can be known of the whole payout, and says what cannot.
fn add_payout(
    wager: &Wager,
    one_draw: Option<Law>,
    worth: &Worth,
    budget: Budget,
    laws: &mut Vec<(Series, Law)>,
) -> Result<Option<Fact>> {
    let mut profit = None;
    if let Some(law) = &one_draw {
        if let Some(whole) = within_reach(sum(law, wager.drawings, budget))? {
            laws.push((PAYOUT, whole));
            return Ok(None);
        }
        if let Some(cost) = wager.cost() {
            profit = within_reach(profit::chance(law, wager.drawings, cost.0, budget))?;
        }
    }
    let moments = one_draw.and_then(|law| summed_moments(&law, wager.drawings));
    laws.extend(moments.or_else(|| worth.mean_payout()).map(|law| (PAYOUT, law)));
    laws.extend(profit.map(|chance| (PROFIT, Law::event(chance))));
    Ok(match (wager.kind, profit.is_none() && wager.cost().is_some()) {
        (Kind::Portfolio, true) => Some(fact!("lottery-gap-payout-and-profit")),
        (Kind::Portfolio, false) => Some(fact!("lottery-gap-payout")),
        (Kind::Ticket, lacks_profit) => lacks_profit.then(|| fact!("lottery-gap-profit")),
    })
}

/// The means alone. Every play has the same odds, however the plays overlap.
fn by_linearity(wager: &Wager, worth: &Worth) -> Exact {
    let (rules, entries) = (&wager.rules, wager.entries() as f64);
    let wins = |ways: u128| Law::mean(entries * ways as f64 / rules.draws() as f64, None);
    let winning = rules.tiers.iter().filter(|tier| tier.is_win()).map(|tier| tier.ways).sum();
    let laws = rules.tiers.iter().map(|tier| (IN_TIER.at(tier.rank), wins(tier.ways)));
    let payout = worth.mean_payout().map(|law| (PAYOUT, law));
    let shares = payout.is_none().then(|| fact!("lottery-gap-shares"));
    let laws = laws.chain([(WINNERS, wins(winning))]).chain(payout).chain(values(worth));
    Exact {
        gaps: [fact!("lottery-gap-chances")].into_iter().chain(shares).collect(),
        ..Exact::new(fact!("lottery-by-linearity"), laws)
    }
}

fn values(worth: &Worth) -> impl Iterator<Item = (Series, Law)> {
    let steps = worth.steps.iter().enumerate();
    steps.filter_map(|(step, &mean)| Some((VALUE.at(step), Law::mean(mean?, None))))
}

/// Too much work leaves a gap, but any other error ends the whole.
fn within_reach<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NoExactMethod => Ok(None),
        result => result.map(Some),
    }
}

/// The law of the sum of independent copies. Each doubling takes about twice the work of the last
/// or more, so one that is over its share of the budget ends the attempt early.
fn sum(one: &Law, times: u64, budget: Budget) -> Result<Law> {
    let mut law = one.clone();
    for bit in (0..times.ilog2()).rev() {
        let share = &mut Budget { steps: budget.steps / f64::from(1 << bit.min(10)), ..budget };
        law = law.combine(&law, |a, b| a + b, share)?;
        if times >> bit & 1 == 1 {
            law = law.combine(one, |a, b| a + b, share)?;
        }
    }
    Ok(law)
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

#[cfg(test)]
mod tests;
