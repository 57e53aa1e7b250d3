//! Uniform picks below given bounds, several from each 16-bit random word.
//!
//! Multiplying a word by a bound leaves a pick in the high half and a remainder in the low half,
//! which the next bound multiplies in turn. That is Lemire's method for the product of the bounds,
//! so one rejection test on the last remainder makes all of the word's picks exactly uniform and
//! independent. A lane that fails any test is marked invalid, and its trial is dropped whole.
//!
//! For three dice and the word 50,000:
//!
//! ```text
//! 50,000 × 6 = 4 × 65,536 + 37,856
//! 37,856 × 6 = 3 × 65,536 + 30,528
//! 30,528 × 6 = 2 × 65,536 + 52,096     picks 4, 3, 2; kept, as 52,096 ≥ 65,536 mod 216 = 88
//! ```
//!
//! A word is twice as wide as a trial's byte, so two vectors of words serve one vector of trials.
//! Word `i` of the first belongs to trial `2i`, and word `i` of the second to trial `2i + 1`: the
//! low and the high byte of 16-bit lane `i`. Their picks then merge without any shuffle.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::lanes::{Lanes, STEP};
use super::vector::{mul_high, only, vectors};
use super::{LaneRow, WIDTH, low_picks};

const PICKS_IN_A_WORD: usize = 4;

pub(crate) struct Picker {
    /// The bounds that share each word, and its [`threshold`].
    words: Vec<(Vec<u16>, u16)>,
}

/// Words whose last remainder is below this are rejected.
fn threshold(bounds: &[u16]) -> Option<u16> {
    let product: u64 = bounds.iter().map(|&bound| u64::from(bound)).product();
    (product <= 1 << 16).then(|| ((1 << 16) % product) as u16)
}

impl Picker {
    /// Plans the grouping of picks into words that costs least for each valid trial.
    pub fn new(bounds: &[u16]) -> Self {
        // best[words][picks]: the highest share of valid lanes, and the size of the last word.
        let count = bounds.len();
        let mut best = vec![vec![(0.0, 0); count + 1]; count + 1];
        best[0][0].0 = 1.0;
        for words in 1..=count {
            for picks in 1..=count {
                for size in 1..=picks.min(PICKS_IN_A_WORD) {
                    let Some(rejected) = threshold(&bounds[picks - size..picks]) else { break };
                    let valid =
                        best[words - 1][picks - size].0 * (1.0 - f64::from(rejected) / 65536.0);
                    if valid > best[words][picks].0 {
                        best[words][picks] = (valid, size);
                    }
                }
            }
        }
        // A word costs about as much as making and using two picks.
        let cost = |words: usize| (2 * words + count) as f64 / best[words][count].0;
        let chosen = (1..=count).min_by(|&a, &b| cost(a).total_cmp(&cost(b))).unwrap_or(0);
        let mut end = count;
        let mut words = Vec::new();
        for word in (1..=chosen).rev() {
            let start = end - best[word][end].1;
            let shared = &bounds[start..end];
            let threshold = threshold(shared).expect("the plan keeps each product within a word");
            words.insert(0, (shared.to_vec(), threshold));
            end = start;
        }
        Self { words }
    }

    /// Fills a row for each bound, all below 256, and sets `valid` to 0xFF in the lanes to keep.
    #[inline(always)]
    pub fn draw<S: Simd>(
        &self,
        simd: S,
        lanes: &mut Lanes,
        picks: &mut [LaneRow],
        valid: &mut LaneRow,
    ) {
        let mut words = [LaneRow::ZERO; if low_picks::IS_USED { 2 } else { 0 }];
        self.draw_words::<S, false>(simd, lanes, picks, &mut words, valid);
    }

    /// Fills every lane, drawing again into `spare` for those that are rejected. For a trial of so
    /// many draws that dropping it whole would leave none.
    #[simd]
    pub fn draw_full<S: Simd>(
        &self,
        simd: S,
        lanes: &mut Lanes,
        picks: &mut [LaneRow],
        spare: &mut [LaneRow],
    ) {
        let (mut filled, mut valid) = (LaneRow::ZERO, LaneRow::ZERO);
        self.draw(simd, lanes, picks, &mut filled);
        // A lane of `filled` is 0xFF once it holds accepted picks, and 0 until then.
        while filled.0.iter().fold(0xFF, |all, lane| all & lane) == 0 {
            self.draw(simd, lanes, spare, &mut valid);
            for at in vectors::<S>() {
                // A filled lane keeps its picks, and any other takes the new ones, good or bad.
                // So each ends with its first accepted draw, which is as uniform as any.
                let kept = filled.load(simd, at);
                for (pick, spare) in picks.iter_mut().zip(&*spare) {
                    pick.store(at, (pick.load(simd, at) & kept) | (spare.load(simd, at) & !kept));
                }
                filled.store(at, kept | valid.load(simd, at));
            }
        }
    }

    /// Like `draw` for any bounds, as 16-bit lanes: those of the even trials, and of the odd.
    #[inline(always)]
    pub fn draw_wide<S: Simd>(
        &self,
        simd: S,
        lanes: &mut Lanes,
        [even, odd]: [&mut [LaneRow]; 2],
        valid: &mut LaneRow,
    ) {
        self.draw_words::<S, true>(simd, lanes, even, odd, valid);
    }

    /// Draws one word after another for the whole row. Unless `WIDE`, `even` takes every trial's
    /// picks, and `odd` is room for the words of [`low_picks`].
    #[simd]
    fn draw_words<S: Simd, const WIDE: bool>(
        &self,
        simd: S,
        lanes: &mut Lanes,
        even: &mut [LaneRow],
        odd: &mut [LaneRow],
        valid: &mut LaneRow,
    ) {
        valid.0.fill(0xFF);
        let mut first = 0;
        for &(ref bounds, threshold) in &self.words {
            let rows = [&mut even[first..], &mut odd[if WIDE { first } else { 0 }..]];
            // With the number of picks a constant, the loop over them is unrolled.
            match bounds[..] {
                [a] => draw_word::<S, WIDE, 1>(simd, lanes, [a], threshold, rows, valid),
                [a, b] => draw_word::<S, WIDE, 2>(simd, lanes, [a, b], threshold, rows, valid),
                [a, b, c] => {
                    draw_word::<S, WIDE, 3>(simd, lanes, [a, b, c], threshold, rows, valid)
                }
                [a, b, c, d] => {
                    draw_word::<S, WIDE, 4>(simd, lanes, [a, b, c, d], threshold, rows, valid)
                }
                _ => unreachable!("a word holds one to four picks"),
            }
            first += bounds.len();
        }
    }
}

/// Draws one word for every trial, fills the first `N` rows from it, and clears the lanes of `valid`
/// whose word is rejected.
#[inline(always)]
fn draw_word<S: Simd, const WIDE: bool, const N: usize>(
    simd: S,
    lanes: &mut Lanes,
    bounds: [u16; N],
    threshold: u16,
    [even, odd]: [&mut [LaneRow]; 2],
    valid: &mut LaneRow,
) {
    if let Some(words) = odd.first_chunk_mut().filter(|_| low_picks::IS_USED && !WIDE) {
        return low_picks::draw_word(simd, lanes, bounds, threshold, words, even, valid);
    }
    let factors = factors(simd, bounds);
    let (even, odd) = (&mut even[..N], &mut odd[..if WIDE { N } else { 0 }]);
    for offset in (0..STEP).step_by(S::u8s::LEN) {
        let mut column = lanes.column(simd, offset);
        for step in 0..WIDTH / STEP {
            let at = step * STEP + offset;
            // Factors that the compiler can see are hoisted out of the loop in 32 bits, and each
            // multiplication then takes six instructions instead of one.
            let factors = std::hint::black_box(&factors);
            let (picks, accepted) = split::<S, WIDE, N>(simd, column.next(), factors, threshold);
            for (k, [low, high]) in picks.into_iter().enumerate() {
                if WIDE {
                    even[k].store(at, low.to_bytes());
                    odd[k].store(at, high.to_bytes());
                } else {
                    // Each has zeros where the other has its pick: byte `t` is now trial `t`'s.
                    even[k].store(at, (low | high).to_bytes());
                }
            }
            valid.store(at, valid.load(simd, at) & accepted);
        }
        lanes.put_back(offset, &column);
    }
}

/// Each bound in every lane, as it is and in the high byte.
#[inline(always)]
fn factors<S: Simd, const N: usize>(simd: S, bounds: [u16; N]) -> [[S::u16s; 2]; N] {
    let mut factors = [[S::u16s::splat(simd, 0); 2]; N];
    for (factor, bound) in factors.iter_mut().zip(bounds) {
        *factor = [S::u16s::splat(simd, bound), S::u16s::splat(simd, bound << 8)];
    }
    factors
}

/// The picks in the words of the even and the odd trials, and which trials pass the test. Unless
/// `WIDE`, an odd trial's pick comes in the high byte, ready to be merged.
#[inline(always)]
fn split<S: Simd, const WIDE: bool, const N: usize>(
    simd: S,
    [mut even, mut odd]: [S::u16s; 2],
    factors: &[[S::u16s; 2]; N],
    threshold: u16,
) -> ([[S::u16s; 2]; N], S::u8s) {
    let mut picks = [[even; 2]; N];
    for (pick, &[bound, shifted]) in picks.iter_mut().zip(factors) {
        // A word times `bound << 8` has the same pick one byte higher, with the top of the
        // remainder below it, which the mask clears. That saves a shift.
        let high =
            if WIDE { mul_high::<S>(odd, bound) } else { mul_high::<S>(odd, shifted) & 0xFF00 };
        *pick = [mul_high::<S>(even, bound), high];
        // The products wrap, which leaves each lane its remainder: the word for the next pick.
        even *= bound;
        odd *= bound;
    }
    // Each lane is now its first word times all the bounds, mod 2^16: the number that Lemire's test
    // looks at. A trial's own byte becomes 0xFF if it passes.
    let accepted = only(even.simd_ge(threshold), S::u16s::splat(simd, 0x00FF))
        | only(odd.simd_ge(threshold), S::u16s::splat(simd, 0xFF00));
    (picks, accepted.to_bytes())
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use itertools::Itertools;

    use super::*;
    use crate::engine::{Seeker, SimdLevel, with_simd};

    /// Runs all 65,536 words through both the even and the odd lanes.
    fn assert_uniform<S: Simd, const WIDE: bool, const N: usize>(simd: S, bounds: [u16; N]) {
        let mut seen = [HashMap::new(), HashMap::new()];
        for first in (0..1 << 16).step_by(S::u16s::LEN) {
            let words = S::u16s::from_fn(simd, |lane| (first + lane) as u16);
            let (picks, accepted) = split::<S, WIDE, N>(
                simd,
                [words, !words],
                &factors(simd, bounds),
                threshold(&bounds).unwrap(),
            );
            for lane in (0..S::u8s::LEN).filter(|&lane| accepted[lane] != 0) {
                let pick = |[low, high]: [S::u16s; 2]| match WIDE {
                    true => [low, high][lane % 2][lane / 2],
                    false => (low | high).to_bytes()[lane].into(),
                };
                *seen[lane % 2].entry(picks.map(pick)).or_insert(0) += 1;
            }
        }
        let product: usize = bounds.iter().map(|&bound| usize::from(bound)).product();
        for counts in seen {
            assert_eq!(counts.len(), product, "{bounds:?}");
            assert!(
                counts
                    .keys()
                    .all(|picks| picks.iter().zip(bounds).all(|(&pick, bound)| pick < bound))
            );
            assert!(counts.values().all(|&count| count == (1 << 16) / product), "{bounds:?}");
        }
    }

    #[test]
    fn every_combination_of_picks_comes_from_the_same_number_of_words() {
        for level in SimdLevel::available() {
            with_simd!(level, simd => {
                assert_uniform::<_, false, 1>(simd, [1]);
                assert_uniform::<_, false, 1>(simd, [255]);
                assert_uniform::<_, false, 2>(simd, [100, 99]);
                assert_uniform::<_, false, 3>(simd, [6, 6, 6]);
                assert_uniform::<_, false, 3>(simd, [40, 39, 38]);
                assert_uniform::<_, false, 4>(simd, [16, 16, 16, 16]);
                assert_uniform::<_, true, 1>(simd, [416]);
                assert_uniform::<_, true, 2>(simd, [104, 103]);
            });
        }
    }

    #[test]
    fn low_products_draw_the_same_rows() {
        fn check<S: Simd, const N: usize>(simd: S, bounds: [u16; N]) {
            let threshold = threshold(&bounds).unwrap();
            let [mut usual, mut low] = [(); 2]
                .map(|()| (Seeker::new(7).seek(0), [LaneRow::ZERO; N], LaneRow([0xFF; WIDTH])));
            for _ in 0..2 {
                let (lanes, picks, valid) = &mut usual;
                draw_word::<S, false, N>(simd, lanes, bounds, threshold, [picks, &mut []], valid);
                let ((lanes, picks, valid), words) = (&mut low, &mut [LaneRow::ZERO; 2]);
                low_picks::draw_word(simd, lanes, bounds, threshold, words, picks, valid);
            }
            assert_eq!((usual.1, usual.2), (low.1, low.2));
        }
        with_simd!(SimdLevel::Baseline, simd => {
            check(simd, [255]);
            check(simd, [40, 39, 38]);
        });
    }

    #[test]
    fn a_plan_keeps_every_bound_in_order() {
        for top in [5, 33, 40, 52, 100, 416] {
            let bounds = (1..=top).rev().take(40).collect_vec();
            assert!(
                Picker::new(&bounds).words.into_iter().flat_map(|(bounds, _)| bounds).eq(bounds)
            );
        }
        assert_eq!(Picker::new(&[6; 6]).words, [(vec![6; 3], 88), (vec![6; 3], 88)]);
        assert!(Picker::new(&[]).words.is_empty());
    }
}
