//! The least and the most that one draw of a wager can bring.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use itertools::Itertools;

use super::{Pay, Wager};
use crate::games::lottery::rules::Tier;

/// No draw falls outside these. For one ticket each end can be reached. For several, the top
/// allows for how few plays can match in full together, and for nothing subtler.
#[derive(Clone, Debug)]
pub struct Bounds {
    /// In hundredths.
    pub payout: RangeInclusive<i128>,
    pub winners: RangeInclusive<i128>,
    pub in_tier: Vec<RangeInclusive<i128>>,
}

impl Bounds {
    pub fn new(wager: &Wager) -> Self {
        let (rules, tiers) = (&wager.rules, &wager.rules.tiers);
        let plays = i128::from(wager.tickets.plays());
        let mains = wager.tickets.expanded().map(|play| play.main).sorted_unstable();
        let alike = mains.dedup_with_count().map(|(count, _)| count as i128).max().unwrap_or(0);
        let most_wins = |tier: &Tier| if rules.needs_full_match(tier) { alike } else { plays };
        let is_certain = |counts: &dyn Fn(&Tier) -> bool| {
            let ways = tiers.iter().filter(|tier| counts(tier)).map(|tier| tier.ways);
            ways.sum::<u128>() == rules.draws()
        };
        let wins = |is_certain: bool, most| i128::from(is_certain) * plays..=most;

        // The least and the most of one win, and how many wins in one draw can have that most.
        let prizes = tiers.iter().map(|tier| match Pay::of(rules, tier) {
            Pay::Fixed(amount) => (amount as i128, amount as i128, most_wins(tier)),
            Pay::Multiplied(amounts) => {
                let drawn = rules.multipliers.iter().map(|&it| amounts[it as usize] as i128);
                let (least, most) = drawn.minmax().into_option().unwrap_or_default();
                (least, most, most_wins(tier))
            }
            Pay::Shared(pool) => (0, pool.0, 1),
        });
        let prizes = prizes.sorted_by_key(|&(_, most, _)| Reverse(most)).collect_vec();
        let least = prizes.iter().map(|prize| prize.0).min().filter(|_| is_certain(&|_| true));
        let (mut most, mut left) = (0, plays);
        for (_, prize, winners) in prizes {
            most += prize * winners.min(left);
            left -= winners.min(left);
        }
        let in_tier = |tier: &Tier| wins(tier.ways == rules.draws(), most_wins(tier));
        let most_winners: i128 = tiers.iter().filter(|tier| tier.is_win()).map(most_wins).sum();
        Self {
            payout: least.unwrap_or(0) * plays..=most,
            winners: wins(is_certain(&Tier::is_win), most_winners.min(plays)),
            in_tier: tiers.iter().map(in_tier).collect(),
        }
    }
}
