//! One ticket, which marks the lowest numbers. A ball is then a hit just when its place in the
//! drum is below the number of the ticket's balls still there, so no ball needs naming.
//!
//! A portfolio of one play is counted in the same way, once its balls have been named.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;
use foldhash::HashMap;
use itertools::Itertools;

use super::{Drawer, Observer, Picks, luck};
use crate::engine::vector::{Nudge, STRIP, greater, lookup, only, splat, strips};
use crate::engine::{Chunk, Counter, Kernel, LaneRow, Tally, WIDTH, Words};
use crate::games::lottery::model::{Kind, Ledger, PayTable, Wager};
use crate::games::lottery::rules::{Balls, Drum, Drums};

/// Trials are counted by key: a digit for each of their draws, the first draw's highest.
pub struct TicketKernel {
    wager: Wager,
    drums: Drums,
    drawer: Drawer,
    table: PayTable,
    /// The tier that each digit stands for.
    tiers: Vec<u8>,
    /// A digit is the [code](Drums::code) of the draw's matches, or with this table its tier.
    tier_of_code: Option<[u8; 32]>,
    /// A portfolio's main numbers and its extra ones, as a bit for each place in the drum from 1.
    marked: Option<[[u8; 16]; 2]>,
}

impl TicketKernel {
    /// Whether it gives the counts that the portfolio's own kernel would. That one draws its luck
    /// between the rows of balls, and this one after them.
    pub fn suits(wager: &Wager) -> bool {
        let keys =
            (wager.groups[0].rules.tier_of_code.len() as u64).checked_pow(wager.drawings as u32);
        wager.kind == Kind::Ticket
            || (wager.only_play().is_some()
                && keys.is_some_and(|keys| keys <= 255)
                && !PayTable::new(wager).needs_luck(0..wager.tiers.len()))
    }

    pub fn new(wager: &Wager) -> Self {
        let (rules, table) = (&wager.groups[0].rules, PayTable::new(wager));
        let bits = |balls: Balls, drum: Drum| {
            balls.iter().map(|ball| 2u128 << drum.place(ball)).sum::<u128>().to_le_bytes()
        };
        let play = wager.only_play().filter(|_| wager.kind == Kind::Portfolio);
        // Counting costs more the more keys there are, and several draws make many. But luck is
        // drawn in the order of the keys, so where there is any they must stay as they are.
        let by_tier = wager.drawings > 1
            && rules.tier_of_code.len() <= 32
            && !table.needs_luck(0..rules.tiers.len());
        let tier = |code: usize| rules.tier_of_code.get(code).copied().unwrap_or(0);
        Self {
            wager: wager.clone(),
            drums: rules.drums,
            drawer: Drawer::new(rules.drums),
            table,
            tiers: match by_tier {
                true => (0..=rules.tiers.len() as u8).collect(),
                false => rules.tier_of_code.clone(),
            },
            tier_of_code: by_tier.then(|| std::array::from_fn(tier)),
            marked: play
                .map(|it| [bits(it.main, rules.drums.main), bits(it.extra, rules.drums.extra)]),
        }
    }

    pub(super) fn play<S: Simd>(
        &self,
        simd: S,
        chunk: &mut Chunk,
        observer: &mut impl Observer,
    ) -> Tally {
        let (trials, radix, drawings) =
            (chunk.remaining, self.tiers.len() as u64, self.wager.drawings as u32);
        let counts = match radix.checked_pow(drawings) {
            Some(keys @ ..=255) => self.count_in_lanes(simd, chunk, keys as u8, observer),
            _ => self.count_singly(simd, chunk, observer),
        };
        let (mut ledger, mut words) = (Ledger::new(&self.wager, &self.table), Words::new());
        let luck = &mut luck(simd, chunk, &mut words, observer);
        for (key, times) in counts {
            let tier = |place| usize::from(self.tiers[(key / radix.pow(place) % radix) as usize]);
            let tiers = (0..drawings).rev().map(tier).collect_vec();
            match self.marked {
                None => ledger.record_ticket(&tiers, times, luck),
                Some(_) => ledger.record_play(&tiers, self.wager.tickets.plays(), times, luck),
            }
        }
        ledger.finish(trials)
    }

    /// Each key with its trials, in order, where there are at most 255 keys.
    #[simd]
    fn count_in_lanes<S: Simd>(
        &self,
        simd: S,
        chunk: &mut Chunk,
        keys: u8,
        observer: &mut impl Observer,
    ) -> Vec<(u64, u64)> {
        let radix = self.tiers.len() as u8;
        let (mut picks, mut row, mut counter) =
            (self.drawer.picks(), LaneRow::ZERO, Counter::new(keys.into()));
        while chunk.wants_more() {
            for drawing in 0..self.wager.drawings {
                self.drawer.draw(simd, chunk, drawing, &mut picks, observer);
                for at in strips::<S>() {
                    // Each lane holds this draw's digit, and then its key so far. That is 255,
                    // which the counter skips, in an invalid lane, whatever it wrapped round to.
                    let mut keys = self.digits(simd, &picks, at);
                    let (earlier, valid) =
                        (row.load_strip(simd, at), picks.valid.load_strip(simd, at));
                    if drawing > 0 {
                        for k in 0..STRIP {
                            keys[k] += earlier[k] * radix;
                        }
                    }
                    for k in 0..STRIP {
                        keys[k] |= !valid[k];
                    }
                    row.store_strip::<S>(at, keys);
                }
            }
            counter.add(simd, &row);
        }
        counter.finish().map(|(key, times)| (key as u64, times)).collect()
    }

    /// The same for keys too large for a byte. Eight digits below 256 still fit 64 bits.
    #[simd]
    fn count_singly<S: Simd>(
        &self,
        simd: S,
        chunk: &mut Chunk,
        observer: &mut impl Observer,
    ) -> Vec<(u64, u64)> {
        let radix = self.tiers.len() as u64;
        let (mut picks, mut row, mut counts) =
            (self.drawer.picks(), LaneRow::ZERO, HashMap::default());
        while chunk.wants_more() {
            let mut keys = [0; WIDTH];
            for drawing in 0..self.wager.drawings {
                self.drawer.draw(simd, chunk, drawing, &mut picks, observer);
                for at in strips::<S>() {
                    row.store_strip::<S>(at, self.digits(simd, &picks, at));
                }
                for (key, digit) in keys.iter_mut().zip(row.0) {
                    *key = *key * radix + u64::from(digit);
                }
            }
            picks.valid.lanes().for_each(|lane| *counts.entry(keys[lane]).or_default() += 1);
        }
        counts.into_iter().sorted().collect()
    }

    /// Each lane's digit for this draw.
    #[inline(always)]
    fn digits<S: Simd>(&self, simd: S, picks: &Picks, at: usize) -> [S::u8s; STRIP] {
        let mut digits = match &self.marked {
            None => codes(simd, self.drums, picks, at),
            Some(marked) => codes_of_marked(simd, self.drums, marked, picks, at),
        };
        if let Some(tiers) = &self.tier_of_code {
            for digit in &mut digits {
                *digit = lookup(simd, tiers, *digit);
            }
        }
        digits
    }
}

impl Kernel for TicketKernel {
    fn run<S: Simd>(&self, simd: S, chunk: &mut Chunk) -> Tally {
        self.play(simd, chunk, &mut ())
    }
}

/// Each lane's [`Drums::code`].
#[inline(always)]
fn codes<S: Simd>(simd: S, drums: Drums, picks: &Picks, at: usize) -> [S::u8s; STRIP] {
    let [_, bonus_place, extra_place, _] = drums.places().map(|place| place as u8);
    let (main, rest) = picks.rows.split_at(drums.main.drawn.into());
    let (bonus, extra) = rest.split_at(drums.bonus.into());
    // The main matches are the ticket's balls that are no longer in the drum.
    let all = [splat(simd, drums.main.picks); STRIP];
    let (mut codes, left) = (all, strike(simd, all, main, at));
    for k in 0..STRIP {
        codes[k] -= left[k];
    }
    // The bonus balls go on from what the main ones left, and the extra balls have a full drum.
    if !bonus.is_empty() {
        add_matches::<S>(&mut codes, [left, strike(simd, left, bonus, at)], bonus_place);
    }
    if !extra.is_empty() {
        let all = [splat(simd, drums.extra.picks); STRIP];
        add_matches::<S>(&mut codes, [all, strike(simd, all, extra, at)], extra_place);
    }
    codes
}

/// Adds `place` to a lane's code for each of the ticket's balls that has left the drum.
#[inline(always)]
fn add_matches<S: Simd>(
    codes: &mut [S::u8s; STRIP],
    [before, after]: [[S::u8s; STRIP]; 2],
    place: u8,
) {
    for k in 0..STRIP {
        codes[k] += (before[k] - after[k]) * place;
    }
}

/// Each lane holds how many of the ticket's balls are `left` in the drum. They are the lowest
/// there, so a pick below that number is one of them, and those that remain are the lowest still.
/// No drum has 128 balls, so the comparison may be signed.
#[inline(always)]
fn strike<S: Simd>(
    simd: S,
    mut left: [S::u8s; STRIP],
    picks: &[LaneRow],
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

/// The same codes, for a play of the `marked` numbers.
#[inline(always)]
fn codes_of_marked<S: Simd>(
    simd: S,
    drums: Drums,
    marked: &[[u8; 16]; 2],
    picks: &Picks,
    at: usize,
) -> [S::u8s; STRIP] {
    let [_, bonus_place, extra_place, _] = drums.places().map(|place| place as u8);
    let (main, extra) = picks.rows.split_at((drums.main.drawn + drums.bonus).into());
    let (mut codes, nudge) = ([splat(simd, 0); STRIP], Nudge::new(splat(simd, 0)));
    for (rows, marked, first_bonus, place) in [
        (main, &marked[0], drums.main.drawn.into(), 1),
        (extra, &marked[1], usize::MAX, extra_place),
    ] {
        for (drawn, row) in rows.iter().enumerate() {
            // Putting the earlier picks back, the latest first, leaves each lane its ball's place.
            let mut balls = row.load_strip(simd, at);
            balls.iter_mut().for_each(|ball| *ball += 1);
            for earlier in rows[..drawn].iter().rev() {
                for (ball, earlier) in balls.iter_mut().zip(earlier.load_strip(simd, at)) {
                    *ball = nudge.up(greater(*ball, earlier), *ball);
                }
            }
            // The top five bits of a place choose a byte of `marked`, and the others a bit of that.
            let place = splat(simd, if drawn < first_bonus { place } else { bonus_place });
            for (code, ball) in codes.iter_mut().zip(balls) {
                let bit = lookup(simd, &[1, 2, 4, 8, 16, 32, 64, 128], ball & 7);
                *code += only((lookup(simd, marked, ball >> 3) & bit).simd_eq(bit), place);
            }
        }
    }
    codes
}
