//! What a wager's tables come to, in words.

use itertools::Itertools;

use crate::base::{Fact, Value, fact};
use crate::engine::Tally;
use crate::games::lottery::model::{ANY_PRIZE, IN_TIER, Kind};
use crate::games::lottery::rules::{Rules, Terms, Tier};
use crate::scenario::{Evidence, Quantity};
use crate::table::Commentary;

use super::tables::Tables;

/// The wins below which a tier's share of a mean is mostly luck.
const ENOUGH_WINS: u128 = 30;

pub fn of(tables: &Tables, evidence: &Evidence) -> Commentary {
    let (rules, is_single) = (&tables.wager.rules, tables.wager.kind == Kind::Ticket);
    let any = evidence.figure(Quantity::event(ANY_PRIZE, |any| any > 0));
    let any = any.map(|any| match is_single && any.value > 0.0 {
        true => fact!("lottery-ticket-wins", odds = Value::odds(any), chance = Value::chance(any)),
        false => fact!("lottery-any-prize", chance = Value::chance(any)),
    });
    let cost = tables.stake();
    let payout = evidence.figure(tables.payout()).filter(|_| rules.has_amounts()).map(|payout| {
        let share = cost.map(|cost| Value::chance(payout.times(cost.units().recip())));
        let whole = rules.tiers.iter().all(|tier| tier.amount.is_some());
        fact!("lottery-returns", is_single, payout = Value::money(payout), share, cost, whole)
    });
    let is_plain = rules.terms == Terms::default();
    let advertised = tables.value(evidence, 0).filter(|_| !is_plain && rules.has_amounts());
    let advertised = advertised.map(|payout| {
        let share = cost.map(|cost| Value::chance(payout / cost.units()));
        fact!("lottery-as-advertised", payout = Value::money(payout), share)
    });
    let profit = tables.profit().and_then(|profit| evidence.figure(profit)).filter(|_| !is_single);
    let profit = profit.map(|chance| fact!("lottery-profit", chance = Value::chance(chance)));
    let break_even = tables.break_even_jackpot().map(|jackpot| {
        fact!("lottery-break-even", jackpot = Value::money(jackpot.round()), is_plain)
    });
    let draws =
        (rules.setup.draws > 1).then(|| fact!("lottery-several-draws", draws = rules.setup.draws));
    let reading = tables.wager.tickets.reading();
    Commentary::new(
        [any, payout, advertised, profit, break_even],
        [reading, rules.missing_amounts_note(), sharing_note(rules), rules.terms_note(), draws],
        [evidence.tally.as_ref().and_then(|tally| rare_prize_warning(tables, tally))],
    )
}

fn sharing_note(rules: &Rules) -> Option<Fact> {
    let Terms { sales, tax, .. } = rules.terms;
    match sales {
        None => rules.has_amounts().then(|| fact!("lottery-unshared", is_taxed = tax.is_some())),
        Some(sales) if rules.tiers.iter().any(|tier| tier.shared) => {
            Some(fact!("lottery-shared", sales))
        }
        Some(_) => Some(fact!("lottery-nothing-shared")),
    }
}

/// Warns where the tiers that the run has hardly seen hold over a quarter of the mean square.
fn rare_prize_warning(tables: &Tables, tally: &Tally) -> Option<Fact> {
    let (rules, contributions) = (&tables.wager.rules, &tables.worth().contributions);
    // A tier's mean is its chance times its prize, so this is its chance times the prize squared.
    let weight =
        |tier: &Tier| contributions[tier.rank].map_or(0.0, |it| it * it / rules.chance(tier));
    // Identical tickets win together, so wins are discounted to separate strokes of luck.
    let seen = |tier: &Tier| {
        tally.sums(IN_TIER.at(tier.rank)).map_or(0, |[sum, squares]| sum / (squares / sum).max(1))
    };
    let is_rare = |tier: &&Tier| seen(tier) < ENOUGH_WINS && weight(tier) > 0.0;
    let rare = rules.tiers.iter().filter(is_rare).collect_vec();
    let &tier = rare.iter().max_by(|a, b| weight(a).total_cmp(&weight(b)))?;
    let held: f64 = rare.into_iter().map(weight).sum();
    (held > rules.tiers.iter().map(weight).sum::<f64>() / 4.0).then(|| {
        fact!("lottery-rare-prize", tier = rules.tier_fact(tier), seen = seen(tier) as u64)
    })
}
