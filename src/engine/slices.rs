//! Bit slices: a [`LaneRow`] as eight slices, each holding one binary digit of all 512 lanes, so that
//! one instruction works on eight times as many trials.
//!
//! Take the byte at the same place `i` in each eighth of a row. As bytes, the one in eighth `k`
//! is the value of lane `64k + i`. As slices, the one in eighth `j` has bit `j` of those eight
//! lanes, with lane `64k + i` in its bit `k`. So each form is the other's 8 × 8 transpose.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::vector::{add_bits, splat};
use super::{LaneRow, WIDTH};

/// The bytes in a slice.
pub(crate) const SLICE: usize = WIDTH / 8;

/// The vector that starts `at` bytes into each eighth of a row.
#[inline(always)]
pub(crate) fn load<S: Simd>(simd: S, row: &LaneRow, at: usize) -> [S::u8s; 8] {
    // The `min` changes no `at` that a caller gives. It lets the compiler drop the bounds checks.
    let mut vectors = [splat(simd, 0); 8];
    for (k, vector) in vectors.iter_mut().enumerate() {
        *vector = row.load(simd, k * SLICE + at.min(SLICE - S::u8s::LEN));
    }
    vectors
}

/// The reverse of [`load`].
#[inline(always)]
pub(crate) fn store<S: Simd>(row: &mut LaneRow, at: usize, vectors: [S::u8s; 8]) {
    for (k, &vector) in vectors.iter().enumerate() {
        row.store(k * SLICE + at.min(SLICE - S::u8s::LEN), vector);
    }
}

/// Swaps bit `j` of vector `k` with bit `k` of vector `j`, in every byte: bytes become slices, and
/// slices bytes.
#[inline(always)]
pub(crate) fn transposed<S: Simd>(vectors: [S::u8s; 8]) -> [S::u8s; 8] {
    // To transpose a matrix, transpose its four quarters and swap the two off the diagonal. These
    // are the swaps for the 2 × 2, the 4 × 4 and the 8 × 8 blocks.
    swapped::<S, 4>(swapped::<S, 2>(swapped::<S, 1>(vectors, 0x5555), 0x3333), 0x0F0F)
}

/// Swaps blocks of `DISTANCE` bits between vectors as far apart: the upper block of each pair in
/// the first vector with the lower block in the second. `low_bits` marks the lower blocks.
#[inline(always)]
fn swapped<S: Simd, const DISTANCE: usize>(mut vectors: [S::u8s; 8], low_bits: u16) -> [S::u8s; 8] {
    for pair in 0..4 {
        // The vectors whose number has a zero in the bit of `DISTANCE`.
        let k = pair / DISTANCE * 2 * DISTANCE + pair % DISTANCE;
        let (a, b): (S::u16s, S::u16s) = (vectors[k].bitcast(), vectors[k + DISTANCE].bitcast());
        // `change` marks where the two blocks differ, so flipping those bits in both swaps them.
        // x86 cannot shift bytes, but what a 16-bit shift carries into the next byte lands in an
        // upper block, outside the mask.
        let change = ((a >> DISTANCE as u32) ^ b) & low_bits;
        vectors[k] = (a ^ (change << DISTANCE as u32)).to_bytes();
        vectors[k + DISTANCE] = (b ^ change).to_bytes();
    }
    vectors
}

/// Turns rows of slices into rows of bytes.
#[simd]
pub(crate) fn transpose<S: Simd>(simd: S, rows: &mut [LaneRow]) {
    for row in rows {
        for at in (0..SLICE).step_by(S::u8s::LEN) {
            store::<S>(row, at, transposed::<S>(load(simd, row, at)));
        }
    }
}

/// How many bits are set, in a multiple of eight bytes.
#[inline(always)]
pub(super) fn set_bits(bytes: &[u8]) -> u64 {
    let mut count = 0;
    for word in bytes.as_chunks().0 {
        count += u64::from(u64::from_le_bytes(*word).count_ones());
    }
    count
}

/// Adds eight one-bit numbers to the ones, twos and fours of a sum, and returns the eights.
#[inline(always)]
pub(crate) fn add_eight<S: Simd, V: SimdInt<S, Element = u8>>(
    [ones, twos, fours]: &mut [V; 3],
    [a, b, c, d, e, f, g, h]: [V; 8],
) -> V {
    // Every bit is a counter of its own. Each pair of inputs carries a two, each pair of those
    // twos a four, and the two fours an eight: seven adders, and no carry ever ripples.
    let (a, b, c, d) =
        (add_two(ones, a, b), add_two(ones, c, d), add_two(ones, e, f), add_two(ones, g, h));
    let (a, b) = (add_two(twos, a, b), add_two(twos, c, d));
    add_two(fours, a, b)
}

/// Adds two bits to a digit, and returns the carry.
#[inline(always)]
pub(crate) fn add_two<S: Simd, V: SimdInt<S, Element = u8>>(digit: &mut V, a: V, b: V) -> V {
    let carry;
    (*digit, carry) = add_bits(*digit, a, b);
    carry
}
