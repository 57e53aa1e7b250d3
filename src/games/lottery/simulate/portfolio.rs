//! Many tickets against the same draws. Each lane is a trial, and counts its wins by tier.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::matcher::{BLOCK, Matcher};
use super::{Drawer, Watch, multiplier};
use crate::engine::slices::transpose;
use crate::engine::vector::{splat, vectors};
use crate::engine::{Chunk, Counter, Kernel, Row, Tally, WIDTH, Words};
use crate::games::lottery::model::Ledger;
use crate::games::lottery::model::Wager;

/// The largest sum of amounts for which a byte's worth of wins fits 64 bits.
const NARROW_AMOUNTS: u128 = 1 << 55;

pub struct PortfolioKernel {
    wager: Wager,
    drawer: Drawer,
    matcher: Matcher,
}

/// Histograms of the best tier and the number of winners, for trials whose wins fit a byte.
struct Counters {
    best: Counter,
    winners: Counter,
}

impl PortfolioKernel {
    pub fn new(wager: &Wager) -> Self {
        Self {
            wager: wager.clone(),
            drawer: Drawer::new(wager.rules.drums),
            matcher: Matcher::new(wager),
        }
    }

    #[simd]
    pub(super) fn play<S: Simd>(
        &self,
        simd: S,
        chunk: &mut Chunk,
        watch: &mut impl Watch,
    ) -> Tally {
        let (rules, trials, entries) = (&self.wager.rules, chunk.remaining, self.wager.entries());
        let (mut picks, mut board, mut words) =
            (self.drawer.picks(), self.matcher.board(simd), Words::new());
        let (mut ledger, tiers) = (Ledger::new(&self.wager), rules.tiers.len());
        let stays_in_lanes = entries < BLOCK as u64
            && rules.multipliers.is_empty()
            && ledger.amounts.iter().sum::<u128>() < NARROW_AMOUNTS;
        let mut counters = Counters {
            best: Counter::new(tiers + 1),
            winners: Counter::new(entries.min(254) as usize + 1),
        };
        // By tier, in slices: the latest wins; and by lane and tier: those moved out before a byte could overflow.
        let (mut wins, mut totals) = (vec![Row::ZERO; tiers], vec![0; WIDTH * tiers]);
        while chunk.wants_more() {
            let mut room = BLOCK;
            for drawing in 0..self.wager.drawings {
                self.drawer.draw(simd, chunk, drawing, &mut picks, watch);
                self.matcher.mark(simd, &picks.rows, &mut board);
                for first in (0..self.matcher.plays).step_by(BLOCK) {
                    let block = first..self.matcher.plays.min(first + BLOCK);
                    if block.len() > room {
                        move_out(simd, &mut wins, &mut totals);
                        room = BLOCK;
                        if chunk.is_abandoned() {
                            return Tally::default();
                        }
                    }
                    room -= block.len();
                    self.matcher.count(simd, &mut board, block, &mut wins);
                }
            }
            if stays_in_lanes {
                self.record_in_lanes(simd, &mut wins, &picks.valid, &mut counters, &mut ledger);
                continue;
            }
            move_out(simd, &mut wins, &mut totals);
            for lane in picks.valid.lanes() {
                ledger.record(&totals[lane * tiers..][..tiers], 1, &mut || {
                    multiplier(simd, rules, chunk, &mut words, watch)
                });
            }
            totals.fill(0);
        }
        counters.best.finish().for_each(|(tier, times)| ledger.best[tier] += times);
        counters
            .winners
            .finish()
            .for_each(|(winners, times)| ledger.winners.add_times(winners as u128, times));
        ledger.finish(trials)
    }

    /// Does what [`Ledger::record`] does, for a whole row, and clears the wins.
    #[inline(always)]
    fn record_in_lanes<S: Simd>(
        &self,
        simd: S,
        wins: &mut [Row],
        valid: &Row,
        counters: &mut Counters,
        ledger: &mut Ledger,
    ) {
        let (tiers, mut best, mut winners) = (&self.wager.rules.tiers, Row::ZERO, Row::ZERO);
        transpose(simd, wins);
        for at in vectors::<S>() {
            let valid = valid.load(simd, at);
            let (mut top, mut sum) = (splat(simd, tiers.len() as u8), splat(simd, 0));
            for (index, (tier, wins)) in tiers.iter().zip(wins.iter_mut()).enumerate().rev() {
                let won = wins.load(simd, at) & valid;
                wins.store(at, won);
                top = won.simd_eq(0).select(top, splat(simd, index as u8));
                sum += won & if tier.is_win() { 0xFF } else { 0 };
            }
            best.store(at, top | !valid);
            winners.store(at, sum | !valid);
        }
        counters.best.add(simd, &best);
        counters.winners.add(simd, &winners);
        for (wins, [sum, squares]) in wins.iter().zip(&mut ledger.in_tier) {
            *sum += u128::from(wins.0.iter().map(|&won| u32::from(won)).sum::<u32>());
            *squares +=
                u128::from(wins.0.iter().map(|&won| u32::from(won) * u32::from(won)).sum::<u32>());
        }
        if self.wager.rules.has_amounts() {
            let mut payouts = [0; WIDTH];
            for (wins, &amount) in wins.iter().zip(&ledger.amounts) {
                payouts
                    .iter_mut()
                    .zip(&wins.0)
                    .for_each(|(payout, &won)| *payout += u64::from(won) * amount as u64);
            }
            // An invalid lane pays nothing, and the tally does not hold zeros.
            payouts.into_iter().for_each(|payout| ledger.payouts.add(payout.into()));
        }
        wins.fill(Row::ZERO);
    }
}

#[inline(always)]
fn move_out<S: Simd>(simd: S, wins: &mut [Row], totals: &mut [u64]) {
    transpose(simd, wins);
    for (lane, totals) in totals.chunks_exact_mut(wins.len()).enumerate() {
        totals
            .iter_mut()
            .zip(&*wins)
            .for_each(|(total, wins)| *total += u64::from(wins.0[lane % WIDTH]));
    }
    wins.fill(Row::ZERO);
}

impl Kernel for PortfolioKernel {
    fn run<S: Simd>(&self, simd: S, chunk: &mut Chunk) -> Tally {
        self.play(simd, chunk, &mut ())
    }
}
