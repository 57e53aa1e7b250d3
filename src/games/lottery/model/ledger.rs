//! Adds a wager's trials up.

use super::{ANY_PRIZE, BEST, IN_TIER, PAYOUT, TIER, WINNERS, Wager};
use crate::engine::{Bins, Tally};
use crate::games::lottery::rules::Tier;
use crate::stats::gcd;

pub struct Ledger<'a> {
    tiers: &'a [Tier],
    /// By tier, and then for no prize.
    pub first: Vec<u64>,
    pub best: Vec<u64>,
    pub winners: Bins,
    /// Payouts and each tier's amount, in multiples of `unit` so that most are small.
    pub payouts: Bins,
    pub amounts: Vec<u128>,
    unit: u128,
    /// The sum and the sum of squares of each tier's wins.
    pub in_tier: Vec<[u128; 2]>,
}

impl<'a> Ledger<'a> {
    pub fn new(wager: &'a Wager) -> Self {
        let tiers = &wager.rules.tiers[..];
        let amounts = || tiers.iter().map(|tier| tier.amount.map_or(0, |amount| amount.0 as u128));
        let unit = amounts().fold(0, gcd).max(1);
        Self {
            tiers,
            first: vec![0; tiers.len() + 1],
            best: vec![0; tiers.len() + 1],
            winners: Bins::default(),
            payouts: Bins::default(),
            amounts: amounts().map(|amount| amount / unit).collect(),
            unit,
            in_tier: vec![[0; 2]; tiers.len()],
        }
    }

    /// Records `times` trials of a single ticket that wins these tiers, one for each draw.
    pub fn record_ticket(
        &mut self,
        tiers: &[usize],
        times: u64,
        multiplier: &mut impl FnMut() -> u32,
    ) {
        self.first[tiers[0]] += times;
        let mut wins = vec![0; self.tiers.len() + 1];
        tiers.iter().for_each(|&tier| wins[tier] += 1);
        self.record(&wins, times, multiplier);
    }

    /// Records `times` trials with so many `wins` in each tier. Each win that can be multiplied
    /// draws its own `multiplier`; that of a losing play would change nothing.
    #[inline]
    pub fn record(&mut self, wins: &[u64], times: u64, multiplier: &mut impl FnMut() -> u32) {
        let (mut best, mut winners, mut fixed, mut is_multiplied) = (self.tiers.len(), 0, 0, false);
        for (at, (tier, &wins)) in
            self.tiers.iter().zip(wins).enumerate().rev().filter(|(_, (_, wins))| **wins > 0)
        {
            let ([sum, squares], wins) = (&mut self.in_tier[at], u128::from(wins));
            (*sum, *squares) =
                (*sum + wins * u128::from(times), *squares + wins * wins * u128::from(times));
            best = at;
            winners += if tier.is_win() { wins } else { 0 };
            is_multiplied |= tier.multiplied;
            fixed += wins * self.amounts[at];
        }
        self.best[best] += times;
        self.winners.add_times(winners, times);
        if !is_multiplied {
            return self.payouts.add_times(fixed, times);
        }
        for _ in 0..times {
            let paid = |((tier, amount), &wins): ((&Tier, &u128), &u64)| {
                amount
                    * u128::from(if tier.multiplied {
                        (0..wins).map(|_| u64::from(multiplier())).sum()
                    } else {
                        wins
                    })
            };
            self.payouts.add(self.tiers.iter().zip(&self.amounts).zip(wins).map(paid).sum());
        }
    }

    pub fn finish(self, trials: u64) -> Tally {
        let mut tally = Tally::of(trials);
        tally.count_all(TIER, (0..).zip(self.first));
        tally.count_all(BEST, (0..).zip(self.best));
        for (winners, times) in self.winners.finish().filter(|&(winners, _)| winners > 0) {
            tally.count(WINNERS, winners, times);
            tally.count(ANY_PRIZE, 1, times);
        }
        let paid = self.payouts.finish().filter(|&(payout, _)| payout > 0);
        tally.count_all(PAYOUT, paid.map(|(payout, times)| (payout * self.unit as i128, times)));
        self.in_tier
            .into_iter()
            .enumerate()
            .for_each(|(tier, sums)| tally.add_sums(IN_TIER.at(tier), sums));
        tally
    }
}
