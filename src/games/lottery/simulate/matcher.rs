//! Matching many tickets against a row of draws, a bit for each draw.
//!
//! Each ball gets a slice of 512 bits, set for the draws that have it. Adding up a ticket's slices
//! gives its matches in binary, a slice for each digit, and the wins are added up the same way.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;
use itertools::Itertools;

use crate::engine::Row;
use crate::engine::slices::{SLICE, add_eight, add_two, load, store, transposed};
use crate::engine::vector::{Nudge, greater, splat};
use crate::games::lottery::model::Wager;
use crate::games::lottery::rules::{Balls, Drum, Drums, Matches};

/// The most plays in one call: as many as the eight digits of a row can count.
pub const BLOCK: usize = 255;

/// Plays whose digits are held at once, to be counted while they are in the first-level cache.
const BATCH: usize = 32;

/// The main balls, the bonus balls or the extra balls.
struct Part {
    /// The rows of picks from its drum, up to its own last.
    drum: Range<usize>,
    /// How many of those come before its own: the main balls, for the bonus.
    skipped: usize,
    balls: usize,
    /// Its numbers among each play's.
    numbers: Range<usize>,
    /// Its digits among each play's.
    digits: Range<usize>,
}

pub struct Matcher {
    parts: Vec<Part>,
    /// Each play's numbers from 0, `size` to a play.
    numbers: Vec<u8>,
    size: usize,
    pub plays: usize,
    /// The digits of each pattern that is in a tier, as bits, with that tier.
    patterns: Vec<(u32, usize)>,
}

/// One vector's worth of each slice.
struct Column<S: Simd> {
    /// By part and ball: the draws that have that ball.
    balls: [[S::u8s; 128]; 3],
    /// By digit and play: the draws in which that binary digit of the play's matches is set. The
    /// parts' digits follow one another, so that together they spell a pattern.
    digits: Vec<[S::u8s; BATCH]>,
}

pub struct Board<S: Simd>(Vec<Column<S>>);

impl Matcher {
    pub fn new(wager: &Wager) -> Self {
        let (rules, Drums { main, bonus, extra }) = (&wager.rules, wager.rules.drums);
        let [drawn, bonus, picks, extra_picks] =
            [main.drawn, bonus, main.picks, extra.picks].map(usize::from);
        let mut next_digit = 0;
        let mut part = |drum: Range<usize>, skipped: usize, balls: u8, numbers: Range<usize>| {
            let first = next_digit;
            next_digit +=
                (usize::BITS - numbers.len().min(drum.len() - skipped).leading_zeros()) as usize;
            Part { drum, skipped, balls: balls.into(), numbers, digits: first..next_digit }
        };
        let parts = [
            part(0..drawn, 0, main.balls, 0..picks),
            part(0..drawn + bonus, drawn, main.balls, 0..picks),
            part(
                drawn + bonus..drawn + bonus + usize::from(extra.drawn),
                0,
                extra.balls,
                picks..picks + extra_picks,
            ),
        ];
        let pattern = |matches: Matches| {
            let counts = [matches.main, matches.bonus, matches.extra].into_iter().zip(&parts);
            let bits = counts.map(|(count, part)| u32::from(count) << part.digits.start).sum();
            (bits, rules.tier_of_matches(matches))
        };
        let numbers = wager.tickets.expanded().flat_map(|play| {
            let places = |balls: Balls, drum: Drum| balls.iter().map(move |ball| drum.place(ball));
            places(play.main, main).chain(places(play.extra, extra))
        });
        Self {
            patterns: rules
                .drums
                .patterns()
                .map(pattern)
                .filter(|&(_, tier)| tier < rules.tiers.len())
                .collect(),
            parts: parts.into_iter().filter(|part| !part.digits.is_empty()).collect_vec(),
            numbers: numbers.collect(),
            size: picks + extra_picks,
            plays: wager.tickets.plays() as usize,
        }
    }

    pub fn board<S: Simd>(&self, simd: S) -> Board<S> {
        let (zero, digits) = (splat(simd, 0), self.parts.last().map_or(0, |part| part.digits.end));
        let column = |_| Column { balls: [[zero; 128]; 3], digits: vec![[zero; BATCH]; digits] };
        Board((0..SLICE / S::u8s::LEN).map(column).collect())
    }

    /// Marks the balls of a row of draws. A part's first ball overwrites the last row's marks.
    #[simd]
    pub fn mark<S: Simd>(&self, simd: S, picks: &[Row], board: &mut Board<S>) {
        for (column, at) in board.0.iter_mut().zip((0..).step_by(S::u8s::LEN)) {
            for (part, marks) in self.parts.iter().zip(&mut column.balls) {
                let (picks, marks) = (
                    &picks[part.drum.clone()],
                    &mut marks.as_chunks_mut().0[..part.balls.div_ceil(8)],
                );
                mark::<S, true>(simd, &picks[..=part.skipped], at, marks);
                for drawn in part.skipped + 1..picks.len() {
                    mark::<S, false>(simd, &picks[..=drawn], at, marks);
                }
            }
        }
    }

    /// Adds the wins of up to [`BLOCK`] plays to each tier's row, which is in slices.
    #[simd]
    pub fn count<S: Simd>(
        &self,
        simd: S,
        board: &mut Board<S>,
        plays: Range<usize>,
        wins: &mut [Row],
    ) {
        for (column, at) in board.0.iter_mut().zip((0..).step_by(S::u8s::LEN)) {
            for batch in self.numbers[plays.start * self.size..plays.end * self.size]
                .chunks(BATCH * self.size)
            {
                // First each play's matches in binary. Three digits, the usual need, stay in registers.
                for (part, marks) in self.parts.iter().zip(&column.balls) {
                    let digits = &mut column.digits[part.digits.clone()];
                    for (play, numbers) in batch.chunks_exact(self.size).enumerate() {
                        match &numbers[part.numbers.clone()] {
                            numbers if digits.len() <= 3 => {
                                add_up::<S, 3>(simd, marks, numbers, digits, play)
                            }
                            numbers => add_up::<S, 7>(simd, marks, numbers, digits, play),
                        }
                    }
                }
                // Then, for each winning pattern, how many of the plays have it in each draw.
                for &(bits, tier) in &self.patterns {
                    let mut counts = load(simd, &wins[tier], at);
                    count_pattern(simd, &column.digits, batch.len() / self.size, bits, &mut counts);
                    store::<S>(&mut wins[tier], at, counts);
                }
            }
        }
    }
}

/// Marks the ball of the last of these picks, beside the earlier marks unless it is the `FIRST`.
#[inline(always)]
fn mark<S: Simd, const FIRST: bool>(simd: S, picks: &[Row], at: usize, marks: &mut [[S::u8s; 8]]) {
    // Each byte lane starts as a place among the balls that were left. To put an earlier pick back
    // moves every place at or above it up by one, so undoing them all, the latest first, leaves the
    // ball's place in the full drum. Places are below 128, so the comparison may be signed.
    let (mut balls, nudge) = (load(simd, &picks[picks.len() - 1], at), Nudge::new(splat(simd, 0)));
    for earlier in picks.iter().rev().skip(1) {
        for (ball, earlier) in balls.iter_mut().zip(load(simd, earlier, at)) {
            *ball = nudge.down(greater(earlier, *ball), *ball + 1);
        }
    }
    // From here on a lane is one bit: `digits[j]` has binary digit `j` of eight vectors of balls.
    let digits = transposed::<S>(balls);
    // A ball is marked where all seven digits are its own. Testing the last three and the first
    // four apart shares the work, and leaves one AND for each ball.
    let mut last_three = [splat(simd, 0); 8];
    for (value, has_them) in (0..).zip(&mut last_three) {
        *has_them = is_digit(simd, digits[0], value)
            & is_digit(simd, digits[1], value >> 1)
            & is_digit(simd, digits[2], value >> 2);
    }
    for (value, marks) in (0..).zip(marks) {
        let mut first_four = splat(simd, 0xFF);
        for place in 0..4 {
            first_four &= is_digit(simd, digits[3 + place], value >> place);
        }
        for (mark, last_three) in marks.iter_mut().zip(last_three) {
            *mark = if FIRST { first_four & last_three } else { *mark | (first_four & last_three) };
        }
    }
}

/// The draws in which `digit` equals the lowest bit of `bits`: the digit itself for a 1, and for a
/// 0 its inverse, since 0 less 1 is all ones.
#[inline(always)]
fn is_digit<S: Simd>(simd: S, digit: S::u8s, bits: u32) -> S::u8s {
    digit ^ S::u32s::splat(simd, (bits & 1).wrapping_sub(1)).to_bytes()
}

/// Writes the digits of how many of a play's numbers are marked, which must be below 2^`N`.
#[inline(always)]
fn add_up<S: Simd, const N: usize>(
    simd: S,
    marks: &[S::u8s; 128],
    numbers: &[u8],
    digits: &mut [[S::u8s; BATCH]],
    play: usize,
) {
    // `sum[j]` is digit `j` of the matches so far. A full adder takes two numbers' marks at once
    // into the lowest, and an odd number is a sum all by itself. The `%` spares a bounds check.
    let (mut sum, (pairs, odd)) = ([splat(simd, 0); N], numbers.as_chunks::<2>());
    if let &[number] = odd {
        sum[0] = marks[usize::from(number) % 128];
    }
    for &[a, b] in pairs {
        let carry = add_two(&mut sum[0], marks[usize::from(a) % 128], marks[usize::from(b) % 128]);
        ripple::<S>(carry, &mut sum[1..]);
    }
    for (place, digit) in sum.into_iter().enumerate() {
        if let Some(plays) = digits.get_mut(place) {
            plays[play % BATCH] = digit;
        }
    }
}

/// Adds to `counts` those of the first `plays` whose digits are `bits`.
#[inline(always)]
fn count_pattern<S: Simd>(
    simd: S,
    digits: &[[S::u8s; BATCH]],
    plays: usize,
    bits: u32,
    counts: &mut [S::u8s; 8],
) {
    // A window of eight on this has all ones for the plays that a group has, and zeros for the rest.
    const IS_PLAY: [u32; 16] = [!0, !0, !0, !0, !0, !0, !0, !0, 0, 0, 0, 0, 0, 0, 0, 0];
    for group in 0..plays.div_ceil(8).min(BATCH / 8) {
        let mut hits = [splat(simd, 0); 8];
        for (hit, &is_play) in hits.iter_mut().zip(&IS_PLAY[8 - (plays - 8 * group).min(8)..][..8])
        {
            *hit = S::u32s::splat(simd, is_play).to_bytes();
        }
        // Each play's bit stays set in the draws where every one of its digits is the pattern's.
        for (place, digits) in digits.iter().enumerate() {
            for (hit, &digit) in hits.iter_mut().zip(&digits[8 * group..][..8]) {
                *hit &= is_digit(simd, digit, bits >> place);
            }
        }
        // Carry-save adders take the eight into the three lowest digits, and pass on one carry.
        let (low, high) = counts.split_first_chunk_mut().expect("a row has eight digits");
        ripple::<S>(add_eight(low, hits), high);
    }
}

/// Adds a carry to the higher digits of a sum, lowest first: each flips where there is a carry, and
/// passes it on where it was set.
#[inline(always)]
fn ripple<S: Simd>(mut carry: S::u8s, digits: &mut [S::u8s]) {
    for digit in digits {
        (*digit, carry) = (*digit ^ carry, *digit & carry);
    }
}
