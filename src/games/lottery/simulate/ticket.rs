//! One ticket, which marks the lowest numbers. A ball is then a hit just when its place in the
//! drum is below the number of the ticket's balls still there, so no ball needs naming.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;
use foldhash::HashMap;
use itertools::Itertools;

use super::{Drawer, Picks, Watch, multiplier};
use crate::engine::vector::{Nudge, STRIP, greater, splat, strips};
use crate::engine::{Chunk, Counter, Kernel, Row, Tally, WIDTH, Words};
use crate::games::lottery::model::Ledger;
use crate::games::lottery::model::Wager;
use crate::games::lottery::rules::Drums;

pub struct TicketKernel {
    wager: Wager,
    drawer: Drawer,
}

impl TicketKernel {
    pub fn new(wager: &Wager) -> Self {
        Self { wager: wager.clone(), drawer: Drawer::new(wager.rules.drums) }
    }

    pub(super) fn play<S: Simd>(
        &self,
        simd: S,
        chunk: &mut Chunk,
        watch: &mut impl Watch,
    ) -> Tally {
        let (rules, trials) = (&self.wager.rules, chunk.remaining);
        let codes = rules.tier_of_code.len() as u64;
        let counts = match codes.checked_pow(self.wager.drawings as u32) {
            Some(keys @ ..=255) => self.count_in_lanes(simd, chunk, keys as u8, watch),
            _ => self.count_singly(simd, chunk, watch),
        };
        let (mut ledger, mut words) = (Ledger::new(&self.wager), Words::new());
        for (key, times) in counts {
            let tier = |drawing| {
                usize::from(rules.tier_of_code[(key / codes.pow(drawing) % codes) as usize])
            };
            let tiers = (0..self.wager.drawings as u32).rev().map(tier).collect_vec();
            ledger.record_ticket(&tiers, times, &mut || {
                multiplier(simd, rules, chunk, &mut words, watch)
            });
        }
        ledger.finish(trials)
    }

    /// Counts trials by key: the codes of their draws as digits, the first draw's highest.
    #[simd]
    fn count_in_lanes<S: Simd>(
        &self,
        simd: S,
        chunk: &mut Chunk,
        keys: u8,
        watch: &mut impl Watch,
    ) -> Vec<(u64, u64)> {
        let (drums, radix) = (self.wager.rules.drums, self.wager.rules.tier_of_code.len() as u8);
        let (mut picks, mut row, mut counter) =
            (self.drawer.picks(), Row::ZERO, Counter::new(keys.into()));
        while chunk.wants_more() {
            for drawing in 0..self.wager.drawings {
                self.drawer.draw(simd, chunk, drawing, &mut picks, watch);
                for at in strips::<S>() {
                    let mut codes = codes(simd, drums, &picks, at);
                    for (k, code) in codes.iter_mut().enumerate() {
                        if drawing > 0 {
                            *code += row.load(simd, at + k * S::u8s::LEN) * radix;
                        }
                        *code |= !picks.valid.load(simd, at + k * S::u8s::LEN);
                    }
                    row.store_strip::<S>(at, codes);
                }
            }
            counter.add(simd, &row);
        }
        counter.finish().map(|(key, times)| (key as u64, times)).collect()
    }

    /// The same for keys too large for a byte.
    #[simd]
    fn count_singly<S: Simd>(
        &self,
        simd: S,
        chunk: &mut Chunk,
        watch: &mut impl Watch,
    ) -> Vec<(u64, u64)> {
        let (drums, radix) = (self.wager.rules.drums, self.wager.rules.tier_of_code.len() as u64);
        let (mut picks, mut row, mut counts) = (self.drawer.picks(), Row::ZERO, HashMap::default());
        while chunk.wants_more() {
            let mut keys = [0; WIDTH];
            for drawing in 0..self.wager.drawings {
                self.drawer.draw(simd, chunk, drawing, &mut picks, watch);
                for at in strips::<S>() {
                    row.store_strip::<S>(at, codes(simd, drums, &picks, at));
                }
                keys.iter_mut()
                    .zip(row.0)
                    .for_each(|(key, code)| *key = *key * radix + u64::from(code));
            }
            picks.valid.lanes().for_each(|lane| *counts.entry(keys[lane]).or_default() += 1);
        }
        counts.into_iter().sorted().collect()
    }
}

/// Takes each hit off the ticket's balls that are `left` in the drum.
#[inline(always)]
fn strike<S: Simd>(
    simd: S,
    mut left: [S::u8s; STRIP],
    picks: &[Row],
    at: usize,
) -> [S::u8s; STRIP] {
    let nudge = Nudge::new(left[0]);
    for row in picks {
        for (left, pick) in left.iter_mut().zip(row.load_strip(simd, at)) {
            *left = nudge.down(greater(*left, pick), *left);
        }
    }
    left
}

/// Each lane's [`Drums::code`].
#[inline(always)]
fn codes<S: Simd>(simd: S, drums: Drums, picks: &Picks, at: usize) -> [S::u8s; STRIP] {
    let [_, bonus_place, extra_place, _] = drums.places().map(|place| place as u8);
    let (main, rest) = picks.rows.split_at(drums.main.drawn.into());
    let (bonus, extra) = rest.split_at(drums.bonus.into());
    let all = [splat(simd, drums.main.picks); STRIP];
    let left = strike(simd, all, main, at);
    let mut codes = all;
    for k in 0..STRIP {
        codes[k] -= left[k];
    }
    let all_extra = [splat(simd, drums.extra.picks); STRIP];
    for (before, picks, place) in [(left, bonus, bonus_place), (all_extra, extra, extra_place)] {
        if !picks.is_empty() {
            let after = strike(simd, before, picks, at);
            for k in 0..STRIP {
                codes[k] += (before[k] - after[k]) * place;
            }
        }
    }
    codes
}

impl Kernel for TicketKernel {
    fn run<S: Simd>(&self, simd: S, chunk: &mut Chunk) -> Tally {
        self.play(simd, chunk, &mut ())
    }
}
