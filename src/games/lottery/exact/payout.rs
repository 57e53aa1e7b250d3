//! The payout of one draw, over the multipliers and the other winners as well as the balls.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::counts::Counts;
use crate::base::{Amount, Result, fact};
use crate::games::lottery::model::{PAYOUT, Pay, Spread};
use crate::games::lottery::rules::{Rules, Share, Tier};
use crate::stats::{Budget, Law};

/// The steps for each number of other winners that is worked through.
const SHARING: f64 = 400.0;

/// A pool, with how many of one's own plays win it.
type Claim<'a> = (&'a Tier, Amount, u32);

pub fn of_one_draw(rules: &Rules, counts: &Counts, mut budget: Budget) -> Result<Law> {
    let pays = rules.tiers.iter().map(|tier| Pay::of(rules, tier)).collect_vec();
    if pays.iter().all(|pay| pay.fixed().is_some()) {
        return Ok(counts.law(PAYOUT));
    }
    let claims = |won: &[(usize, u32)]| -> Vec<Claim> {
        let claim = |&(tier, own): &(usize, u32)| match pays[tier] {
            Pay::Shared(pool) => Some((&rules.tiers[tier], pool, own)),
            _ => None,
        };
        won.iter().filter_map(claim).collect()
    };
    let sales = rules.terms.sales.unwrap_or(0);
    // About how many values a binomial has, out to where its chances are negligible.
    let width = |(tier, ..): &Claim| {
        (24.0 * (sales as f64 * rules.chance(tier)).sqrt() + 30.0).min(sales as f64 + 1.0)
    };
    let cases = counts.lucky.as_ref().map_or(f64::INFINITY, |lucky| {
        lucky.keys().map(|(_, won)| claims(won).iter().map(width).product::<f64>()).sum()
    });
    budget.admit(cases * SHARING, fact!("lottery-gap-payout"))?;

    let mut chances = BTreeMap::<i128, f64>::new();
    for ((fixed, won), &draws) in counts.lucky.iter().flatten() {
        let multiplied = won.iter().filter_map(|&(tier, wins)| match &pays[tier] {
            Pay::Multiplied(amounts) => Some((&amounts[..], wins)),
            _ => None,
        });
        let multiplied = multiplied_prizes(rules, &multiplied.collect_vec(), &mut budget)?;
        let shared = Law::chances(shares(rules, &claims(won), sales, rules.draws(), budget)?);
        let law = multiplied.combine(&shared, |a, b| a + b, &mut budget)?;
        for (payout, chance) in law.probabilities().into_iter().flatten() {
            *chances.entry(fixed + payout).or_default() +=
                chance * draws as f64 / rules.draws() as f64;
        }
    }
    budget.advance(cases * SHARING)?;
    Ok(Law::chances(chances))
}

/// `won` has each tier's amounts by multiplier, with its wins.
fn multiplied_prizes(rules: &Rules, won: &[(&[u128], u32)], budget: &mut Budget) -> Result<Law> {
    let over_multipliers = |paid: &dyn Fn(usize) -> u128| {
        let (weights, all) = (rules.multipliers.iter().dedup_with_count(), rules.multipliers.len());
        Law::chances(
            weights.map(|(weight, &it)| (paid(it as usize) as i128, weight as f64 / all as f64)),
        )
    };
    if rules.multiplier_is_drawn() {
        return Ok(over_multipliers(&|multiplier| {
            won.iter().map(|&(amounts, wins)| amounts[multiplier] * u128::from(wins)).sum()
        }));
    }
    won.iter().try_fold(Law::certain(0), |law, &(amounts, wins)| {
        let one = over_multipliers(&|multiplier| amounts[multiplier]);
        law.combine(&one.repeat(wins.into(), |a, b| a + b, budget)?, |a, b| a + b, budget)
    })
}

/// What the claims bring, with its chances, where `plays` others are spread over so many `ways` to
/// match. A play that wins one pool cannot win the next, so each leaves fewer of both.
fn shares(
    rules: &Rules,
    claims: &[Claim],
    plays: u64,
    ways: u128,
    budget: Budget,
) -> Result<Vec<(i128, f64)>> {
    let Some((&(tier, pool, own), later)) = claims.split_first() else { return Ok(vec![(0, 1.0)]) };
    budget.poll()?;
    let mut paid = Vec::new();
    for (others, chance) in Spread::binomial(plays, tier.ways as f64 / ways as f64).iter() {
        let Share { whole, rest, parts } = rules.terms.share(pool, own.into(), others);
        let (whole, odd) = (whole as i128, rest as f64 / parts as f64);
        for (later, after) in shares(rules, later, plays - others, ways - tier.ways, budget)? {
            paid.push((whole + later, chance * after * (1.0 - odd)));
            paid.push((whole + later + 1, chance * after * odd));
        }
    }
    Ok(paid)
}
