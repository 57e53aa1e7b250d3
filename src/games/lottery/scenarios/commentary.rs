//! What a wager's tables come to, in words.

use itertools::Itertools;

use super::wager::{ANY_PRIZE, IN_TIER, Kind, PAYOUT, Wager};
use crate::base::grouped;
use crate::engine::Tally;
use crate::games::lottery::rules::Tier;
use crate::render::{odds, percent, rounded};
use crate::scenario::{Evidence, Quantity};
use crate::table::Commentary;

/// The wins below which a tier's share of a mean is mostly luck.
const ENOUGH_WINS: u128 = 30;

pub fn of(wager: &Wager, evidence: &Evidence) -> Commentary {
    let (rules, is_single) = (&wager.rules, wager.kind == Kind::Ticket);
    let any = evidence.mean(ANY_PRIZE).map(|chance| match is_single {
        true if chance > 0.0 => {
            format!("{} tickets wins a prize ({}).", odds(chance), percent(chance))
        }
        _ => format!("The chance of winning something is {}.", percent(chance)),
    });
    let payout =
        evidence.mean(Quantity::from(PAYOUT)).filter(|_| rules.has_amounts()).map(|payout| {
            let subject = if is_single { "A ticket returns" } else { "The tickets return" };
            let cost = wager.cost().filter(|cost| cost.0 > 0);
            let share = cost.map(|cost| {
                format!(", or {} of the {} spent", percent(payout / cost.units()), grouped(cost))
            });
            let unpriced = if rules.tiers.iter().all(|tier| tier.amount.is_some()) {
                ""
            } else {
                ", before the prizes with no amount"
            };
            format!(
                "{subject} {} on average{}{unpriced}.",
                rounded(payout, 4),
                share.unwrap_or_default()
            )
        });
    let profit = wager.profit().and_then(|profit| evidence.mean(profit)).filter(|_| !is_single);
    let profit = profit.map(|chance| format!("The chance of a profit is {}.", percent(chance)));
    let break_even = wager.break_even_jackpot().map(|jackpot| {
        format!(
            "The break-even jackpot is {}, if it is neither shared nor taxed.",
            rounded(jackpot.round(), 4)
        )
    });
    let draws = (rules.setup.draws > 1).then(|| {
        format!("A ticket enters {} draws, and the summary counts them all.", rules.setup.draws)
    });
    let warning = evidence.tally.as_ref().and_then(|tally| rare_prize_warning(wager, tally));
    Commentary::verbatim(
        [any, payout, profit, break_even],
        [rules.unpriced_note(), draws],
        [warning],
    )
}

/// Warns where the tiers that the run has hardly seen hold over a quarter of the mean square.
fn rare_prize_warning(wager: &Wager, tally: &Tally) -> Option<String> {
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
    (held > total / 4.0).then(|| {
        format!("the rare {} prize dominates the mean payout, and the run saw too few ({}): its interval cannot be trusted", tier.name, seen(at))
    })
}
