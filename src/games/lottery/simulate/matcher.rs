//! Matching many tickets against a row of draws.
//!
//! Each ball gets a vector that says, lane by lane, what it adds to a ticket's code. A ticket's
//! code is then the sum of its balls' vectors.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;
use itertools::Itertools;

use crate::engine::Row;
use crate::engine::vector::{BITS, Nudge, STRIP, greater, lookup, only, splat, strips};
use crate::games::lottery::rules::Drums;
use crate::games::lottery::scenarios::wager::Wager;

/// The most tickets in one call: as many as a byte lane can count.
pub const BLOCK: usize = 255;

/// Tickets whose codes are held at once, to be counted while they are in the first-level cache.
const BATCH: usize = 32;

/// Where the extra drum's balls start. It is a multiple of eight, as bit planes need.
const EXTRA: usize = 104;

type Strip<S> = [<S as Simd>::u8s; STRIP];

pub struct Matcher {
    drums: Drums,
    /// Each play's balls from 0, the extra ones from [`EXTRA`].
    balls: Vec<u8>,
    pub plays: usize,
    /// The codes that are in a tier, with that tier.
    codes: Vec<(u8, usize)>,
}

/// What each ball adds to a code, for each strip of a row.
pub struct Board<S: Simd>(Vec<[Strip<S>; 256]>);

impl Matcher {
    pub fn new(wager: &Wager) -> Self {
        let rules = &wager.rules;
        let numbers = wager.tickets.expanded().flat_map(|play| {
            play.main.iter().chain(play.extra.iter().map(|ball| ball + EXTRA as u8))
        });
        let codes = rules.drums.patterns().map(|matches| rules.drums.code(matches));
        let codes = codes.map(|code| (code as u8, usize::from(rules.tier_of_code[code])));
        Self {
            drums: rules.drums,
            balls: numbers.map(|ball| ball - 1).collect(),
            plays: wager.tickets.plays() as usize,
            codes: codes.filter(|&(_, tier)| tier < rules.tiers.len()).collect_vec(),
        }
    }

    pub fn board<S: Simd>(&self, simd: S) -> Board<S> {
        Board(vec![[[splat(simd, 0); STRIP]; 256]; strips::<S>().len()])
    }

    /// Marks the balls of a row of draws.
    #[simd]
    pub fn mark<S: Simd>(&self, simd: S, picks: &[Row], board: &mut Board<S>) {
        let Drums { main, bonus, extra } = self.drums;
        let [_, bonus_place, extra_place, _] = self.drums.places().map(|place| place as u8);
        let (main_picks, extra_picks) = picks.split_at((main.drawn + bonus).into());
        for (at, marks) in strips::<S>().zip(&mut board.0) {
            let (main_marks, extra_marks) = marks.split_at_mut(EXTRA);
            let (main_marks, extra_marks) =
                (&mut main_marks[..main.balls.into()], &mut extra_marks[..extra.balls.into()]);
            mark::<S, false>(simd, &main_picks[..main.drawn.into()], 0, at, 1, main_marks);
            if bonus > 0 {
                mark::<S, true>(simd, main_picks, main.drawn.into(), at, bonus_place, main_marks);
            }
            if extra.balls > 0 {
                mark::<S, false>(simd, extra_picks, 0, at, extra_place, extra_marks);
            }
        }
    }

    /// Adds the wins of up to [`BLOCK`] plays to the row of each tier.
    #[simd]
    pub fn count<S: Simd>(
        &self,
        simd: S,
        board: &Board<S>,
        plays: std::ops::Range<usize>,
        wins: &mut [Row],
    ) {
        let size = usize::from(self.drums.main.picks + self.drums.extra.picks);
        let mut codes = [[splat(simd, 0); STRIP]; BATCH];
        for (at, marks) in strips::<S>().zip(&board.0) {
            for batch in self.balls[plays.start * size..plays.end * size].chunks(BATCH * size) {
                for (code, balls) in codes.iter_mut().zip(batch.chunks_exact(size)) {
                    let mut sum = marks[usize::from(balls[0])];
                    for &ball in &balls[1..] {
                        for k in 0..STRIP {
                            sum[k] += marks[usize::from(ball)][k];
                        }
                    }
                    *code = sum;
                }
                let codes = &codes[..batch.len() / size];
                let (pairs, odd) = self.codes.as_chunks::<2>();
                for &pair in pairs {
                    count_codes(simd, codes, pair, at, wins);
                }
                if let &[last] = odd {
                    count_codes(simd, codes, [last], at, wins);
                }
            }
        }
    }
}

#[inline(always)]
fn count_codes<S: Simd, const N: usize>(
    simd: S,
    codes: &[Strip<S>],
    wanted: [(u8, usize); N],
    at: usize,
    wins: &mut [Row],
) {
    let mut counts = [[splat(simd, 0); STRIP]; N];
    let nudge = Nudge::new(splat(simd, 0));
    for strip in codes {
        for (counts, (code, _)) in counts.iter_mut().zip(wanted) {
            for k in 0..STRIP {
                counts[k] = nudge.up(strip[k].simd_eq(code), counts[k]);
            }
        }
    }
    for (counts, (_, tier)) in counts.into_iter().zip(wanted) {
        let mut sums = wins[tier].load_strip(simd, at);
        for k in 0..STRIP {
            sums[k] += counts[k];
        }
        wins[tier].store_strip::<S>(at, sums);
    }
}

/// Marks with `weight` the balls of the picks from `first` on, beside the earlier marks if `ADD`.
#[inline(always)]
fn mark<S: Simd, const ADD: bool>(
    simd: S,
    picks: &[Row],
    first: usize,
    at: usize,
    weight: u8,
    marks: &mut [Strip<S>],
) {
    // A bit for each ball, eight to a plane.
    let mut planes = [[splat(simd, 0); STRIP]; EXTRA / 8];
    let planes = &mut planes[..marks.len().div_ceil(8)];
    let nudge = Nudge::new(splat(simd, 0));
    for (drawn, row) in picks.iter().enumerate().skip(first) {
        // A place becomes a ball by moving up past each earlier pick, the latest first.
        let mut balls = row.load_strip(simd, at);
        for earlier in picks[..drawn].iter().rev() {
            for (ball, earlier) in balls.iter_mut().zip(earlier.load_strip(simd, at)) {
                *ball = nudge.up(!greater(earlier, *ball), *ball);
            }
        }
        let mut bits = balls;
        for k in 0..STRIP {
            bits[k] = lookup(simd, &BITS, balls[k] & 7);
            balls[k] &= !7;
        }
        for (lowest, plane) in (0u8..).step_by(8).zip(planes.iter_mut()) {
            for k in 0..STRIP {
                plane[k] |= only(balls[k].simd_eq(lowest), bits[k]);
            }
        }
    }
    for (marks, plane) in marks.chunks_mut(8).zip(&*planes) {
        for (bit, mark) in marks.iter_mut().enumerate() {
            for k in 0..STRIP {
                let marked = only((plane[k] & (1 << bit)).simd_eq(1 << bit), splat(simd, weight));
                mark[k] = if ADD { mark[k] | marked } else { marked };
            }
        }
    }
}
