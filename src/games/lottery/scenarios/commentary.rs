//! What a wager's tables come to, in words.

use itertools::Itertools;

use crate::base::{Fact, Value, fact};
use crate::engine::Tally;
use crate::games::lottery::model::{ANY_PRIZE, IN_TIER, Kind, PAYOUT, Wager};
use crate::games::lottery::rules::Tier;
use crate::scenario::Evidence;
use crate::table::Commentary;

/// The wins below which a tier's share of a mean is mostly luck.
const ENOUGH_WINS: u128 = 30;

pub fn of(wager: &Wager, evidence: &Evidence) -> Commentary {
    let (rules, is_single) = (&wager.rules, wager.kind == Kind::Ticket);
    let any = evidence.figure(ANY_PRIZE).map(|any| match is_single && any.value > 0.0 {
        true => fact!("lottery-ticket-wins", odds = Value::odds(any), chance = Value::chance(any)),
        false => fact!("lottery-any-prize", chance = Value::chance(any)),
    });
    let payout = evidence.figure(PAYOUT).filter(|_| rules.has_amounts()).map(|payout| {
        let cost = wager.cost().filter(|cost| cost.0 > 0);
        let share = cost.map(|cost| Value::chance(payout.times(cost.units().recip())));
        let whole = rules.tiers.iter().all(|tier| tier.amount.is_some());
        fact!("lottery-returns", is_single, payout = Value::money(payout), share, cost, whole)
    });
    let profit = wager.profit().and_then(|profit| evidence.figure(profit)).filter(|_| !is_single);
    let profit = profit.map(|chance| fact!("lottery-profit", chance = Value::chance(chance)));
    let break_even = wager
        .break_even_jackpot()
        .map(|jackpot| fact!("lottery-break-even", jackpot = Value::money(jackpot.round())));
    let draws =
        (rules.setup.draws > 1).then(|| fact!("lottery-several-draws", draws = rules.setup.draws));
    let warning = evidence.tally.as_ref().and_then(|tally| rare_prize_warning(wager, tally));
    let notes = [rules.missing_amounts_note(), draws];
    Commentary::new([any, payout, profit, break_even], notes, [warning])
}

/// Warns where the tiers that the run has hardly seen hold over a quarter of the mean square.
fn rare_prize_warning(wager: &Wager, tally: &Tally) -> Option<Fact> {
    let rules = &wager.rules;
    let weight = |tier: &Tier| {
        let prize = tier.amount.map_or(0.0, |amount| amount.units()) * rules.mean_multiplier(tier);
        rules.chance(tier) * prize * prize
    };
    // Identical tickets win together, so wins are discounted to the number of separate strokes of luck.
    let seen = |at: usize| {
        tally.sums(IN_TIER.at(at)).map_or(0, |[sum, squares]| sum / (squares / sum).max(1))
    };
    let rare = rules
        .tiers
        .iter()
        .enumerate()
        .filter(|&(at, tier)| seen(at) < ENOUGH_WINS && weight(tier) > 0.0)
        .collect_vec();
    let &(at, tier) = rare.iter().max_by(|a, b| weight(a.1).total_cmp(&weight(b.1)))?;
    let (held, total): (f64, f64) =
        (rare.iter().map(|(_, tier)| weight(tier)).sum(), rules.tiers.iter().map(weight).sum());
    (held > total / 4.0)
        .then(|| fact!("lottery-rare-prize", tier = rules.tier_fact(tier), seen = seen(at) as u64))
}
