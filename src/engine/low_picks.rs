//! The [picker](super::picker)'s picks from the low halves of products alone.
//!
//! WebAssembly has no instruction for the high half, and imitating one takes twice as many as this.

use fearless_simd::prelude::*;

use super::LaneRow;
use super::lanes::Lanes;
use super::vector::{only, splat, vectors};

pub(super) const IS_USED: bool = cfg!(target_family = "wasm");

/// Draws one word for every trial, fills a row of `picks` for each bound below 256, and clears the
/// lanes of `valid` whose word is rejected.
#[inline(always)]
pub(super) fn draw_word<S: Simd, const N: usize>(
    simd: S,
    lanes: &mut Lanes,
    bounds: [u16; N],
    threshold: u16,
    words: &mut [LaneRow; 2],
    picks: &mut [LaneRow],
    valid: &mut LaneRow,
) {
    // The words come first, since the generators and the picks do not fit the registers together.
    lanes.fill(simd, words);
    // A browser would build a constant that it can see afresh in every turn of the loop.
    let [low, high] =
        std::hint::black_box([S::u16s::splat(simd, 0xFF), S::u16s::splat(simd, 0xFF00)]);
    let picks = &mut picks[..N];
    for at in vectors::<S>() {
        let mut even: S::u16s = words[0].load(simd, at).bitcast();
        let mut odd: S::u16s = words[1].load(simd, at).bitcast();
        for (row, &bound) in picks.iter_mut().zip(&bounds) {
            // Byte `t` is minus the pick of trial `t`.
            let merged = (minus_pick::<S>(even, bound) >> 8) | (minus_pick::<S>(odd, bound) & high);
            row.store(at, splat(simd, 0) - merged.to_bytes());
            (even, odd) = (even * bound, odd * bound);
        }
        let accepted = only(even.simd_ge(threshold), low) | only(odd.simd_ge(threshold), high);
        valid.store(at, valid.load(simd, at) & accepted.to_bytes());
    }
}

/// Minus each word's pick, in the high byte.
#[inline(always)]
fn minus_pick<S: Simd>(word: S::u16s, bound: u16) -> S::u16s {
    // Without its last byte, the whole product is 256 times the pick, plus the remainder's high byte.
    // The word's high byte times the bound falls short of that by less than 256. So this difference
    // is minus 256 times the pick, and less than 256 more.
    ((word * bound) >> 8) - (word >> 8) * bound
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::engine::{SimdLevel, with_simd};

    #[test]
    fn every_word_gives_the_high_half_of_its_product() {
        fn check<S: Simd>(simd: S) {
            for (first, bound) in (0..1 << 16).step_by(S::u16s::LEN).cartesian_product(1..=255) {
                let found =
                    minus_pick::<S>(S::u16s::from_fn(simd, |at| (first + at) as u16), bound);
                for (word, found) in (first..).zip(found.as_slice()) {
                    let pick = ((found >> 8) as u8).wrapping_neg();
                    assert_eq!(usize::from(pick), (word * usize::from(bound)) >> 16);
                }
            }
        }
        with_simd!(SimdLevel::Baseline, simd => check(simd));
    }
}
