//! Rows of byte lanes, and the few operations on them that `fearless_simd` lacks.
//!
//! Kernels work lane by lane at the CPU's own vector width, so the width never shows in a result.
//! Helpers must be `#[inline(always)]` or `#[simd]`, or they fall out of the vector path.

use std::iter::StepBy;
use std::ops::Range;

#[cfg(target_arch = "x86_64")]
use fearless_simd::Level;
use fearless_simd::{prelude::*, u8x16, u8x64};

/// Trials side by side in a [`LaneRow`]: few enough that a kernel's rows stay in the first-level cache.
pub(crate) const WIDTH: usize = 512;

/// Vectors that a loop with a run-time length handles at once, to share its overhead.
pub(crate) const STRIP: usize = 4;

/// One byte for each of [`WIDTH`] trials.
#[derive(Clone, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(crate) struct LaneRow(pub [u8; WIDTH]);

impl LaneRow {
    pub const ZERO: Self = Self([0; WIDTH]);

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S, at: usize) -> S::u8s {
        S::u8s::from_slice(simd, &self.0[at..at + S::u8s::LEN])
    }

    /// Sixty-four lanes at any level, for code whose layout must not depend on the CPU.
    #[inline(always)]
    pub fn load64<S: Simd>(&self, simd: S, at: usize) -> u8x64<S> {
        u8x64::from_slice(simd, &self.0[at..at + 64])
    }

    #[inline(always)]
    pub fn store<S: Simd, V: SimdBase<S, Element = u8>>(&mut self, at: usize, vector: V) {
        vector.store_slice(&mut self.0[at..at + V::LEN]);
    }

    #[inline(always)]
    pub fn load_strip<S: Simd>(&self, simd: S, at: usize) -> [S::u8s; STRIP] {
        let mut strip = [splat(simd, 0); STRIP];
        for (k, vector) in strip.iter_mut().enumerate() {
            *vector = self.load(simd, at + k * S::u8s::LEN);
        }
        strip
    }

    #[inline(always)]
    pub fn store_strip<S: Simd>(&mut self, at: usize, strip: [S::u8s; STRIP]) {
        for (k, &vector) in strip.iter().enumerate() {
            self.store(at + k * S::u8s::LEN, vector);
        }
    }

    /// The lanes that are not zero, in order.
    pub fn lanes(&self) -> impl Iterator<Item = usize> {
        (0..WIDTH).filter(|&lane| self.0[lane] != 0)
    }
}

/// Where each vector of a row starts.
#[inline(always)]
pub(crate) fn vectors<S: Simd>() -> StepBy<Range<usize>> {
    (0..WIDTH).step_by(S::u8s::LEN)
}

/// Where each strip of a row starts.
#[inline(always)]
pub(crate) fn strips<S: Simd>() -> StepBy<Range<usize>> {
    (0..WIDTH).step_by(STRIP * S::u8s::LEN)
}

/// The positions of the set bits, lowest first.
#[inline(always)]
pub(crate) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

#[inline(always)]
pub(crate) fn splat<S: Simd>(simd: S, value: u8) -> S::u8s {
    S::u8s::splat(simd, value)
}

/// `a > b` for lanes whose top bit is clear. Before AVX-512, x86 compares only signed lanes.
#[inline(always)]
pub(crate) fn greater<S: Simd, V: SimdInt<S>>(a: V, b: V) -> V::Mask {
    a.cast_signed().simd_gt(b.cast_signed())
}

/// A mask as lanes of all ones, which is minus one, or zero.
#[inline(always)]
pub(crate) fn minus_one<S: Simd, V: SimdInt<S>>(mask: V::Mask, like: V) -> V {
    let (simd, zero) = (like.token(), V::splat(like.token(), V::Element::default()));
    // Only for WebAssembly can the compiler not see that this select is the mask itself.
    if cfg!(not(target_family = "wasm")) {
        return mask.select(!zero, zero);
    }
    V::from_bytes(V::ByteVector::from_slice(simd, mask.to_vector().to_bytes().as_slice()))
}

/// `vector` where the mask is set, and zero elsewhere.
#[inline(always)]
pub(crate) fn only<S: Simd, V: SimdInt<S>>(mask: V::Mask, vector: V) -> V {
    vector & minus_one(mask, vector)
}

/// The sum and carry of three bits, in every bit.
#[inline(always)]
pub(crate) fn add_bits<S: Simd, V: SimdInt<S, Element = u8>>(a: V, b: V, c: V) -> (V, V) {
    // Each is one instruction, where the compiler finds five in all. Its constant is a truth table,
    // read at bit `4a + 2b + c`: 0x96 is set where an odd number of the three are, and 0xE8 where
    // two or more are.
    #[cfg(target_arch = "x86_64")]
    if let (Level::Avx512(token), 64) = (a.token().level(), V::LEN) {
        use std::arch::x86_64::_mm512_ternarylogic_epi64 as ternary;

        fearless_simd::kernel!(
            #[inline(always)]
            fn add(
                token: Avx512,
                a: &[u8],
                b: &[u8],
                c: &[u8],
            ) -> [u8x64<fearless_simd::Avx512>; 2] {
                let (a, b, c) = (
                    u8x64::from_slice(token, a).into(),
                    u8x64::from_slice(token, b).into(),
                    u8x64::from_slice(token, c).into(),
                );
                [
                    ternary::<0x96>(a, b, c).simd_into(token),
                    ternary::<0xE8>(a, b, c).simd_into(token),
                ]
            }
        );
        let [sum, carry] = add(token, a.as_slice(), b.as_slice(), c.as_slice());
        return (
            V::from_slice(a.token(), sum.as_slice()),
            V::from_slice(a.token(), carry.as_slice()),
        );
    }
    // There is a carry if both of `a` and `b` are set, or just one of them and `c`.
    (a ^ b ^ c, (a & b) | ((a ^ b) & c))
}

/// Adds or takes away one in the lanes where a mask is set. Make it outside the hot loop.
///
/// AVX-512 does that in one masked instruction, but the compiler spends two if it can see the one.
/// Elsewhere a mask is already a vector of minus ones, so adding it takes one away.
#[derive(Clone, Copy)]
pub(crate) struct Nudge<V>(V);

impl<V> Nudge<V> {
    #[inline(always)]
    pub fn new<S: Simd>(like: V) -> Self
    where
        V: SimdInt<S>,
    {
        let zero = V::splat(like.token(), V::Element::default());
        // `!zero` is minus one, so this is one in every lane, of whatever width.
        Self(if has_masks(like.token()) { std::hint::black_box(zero - !zero) } else { zero })
    }

    #[inline(always)]
    pub fn down<S: Simd>(self, mask: V::Mask, value: V) -> V
    where
        V: SimdInt<S>,
    {
        if has_masks(value.token()) {
            mask.select(value - self.0, value)
        } else {
            value + minus_one(mask, value)
        }
    }

    #[inline(always)]
    pub fn up<S: Simd>(self, mask: V::Mask, value: V) -> V
    where
        V: SimdInt<S>,
    {
        if has_masks(value.token()) {
            mask.select(value + self.0, value)
        } else {
            value - minus_one(mask, value)
        }
    }
}

/// Whether masks have registers of their own, as they do only in AVX-512.
#[inline(always)]
fn has_masks<S: Simd>(_: S) -> bool {
    S::u8s::LEN == 64
}

/// `table[index]` in each lane, for a table of at most 32 bytes. A lane past its end gets any value.
#[inline(always)]
pub(crate) fn lookup<S: Simd, const N: usize>(simd: S, table: &[u8; N], index: S::u8s) -> S::u8s {
    const { assert!(N <= 32) };
    // SSE2 has no byte shuffle, and comparing is far quicker than going lane by lane.
    #[cfg(target_arch = "x86_64")]
    if matches!(simd.level(), Level::Sse2(_)) {
        // A lane's index equals at most one `at`, so it takes that entry and zeros from the rest.
        let mut found = splat(simd, 0);
        for (at, &entry) in table.iter().enumerate() {
            found |= only(index.simd_eq(at as u8), splat(simd, entry));
        }
        return found;
    }
    // A shuffle reads only its own 16-byte block, so every block gets a copy of 16 entries.
    let mut padded = [0; 32];
    padded[..N].copy_from_slice(table);
    let low = S::u8s::block_splat(u8x16::from_slice(simd, &padded[..16]));
    if N <= 16 {
        return low.swizzle_dyn_within_blocks(index);
    }
    // Each lane looks in both halves of the table, and keeps what it found in the right one.
    let high = S::u8s::block_splat(u8x16::from_slice(simd, &padded[16..]));
    let (from_low, from_high) =
        (low.swizzle_dyn_within_blocks(index & 15), high.swizzle_dyn_within_blocks(index & 15));
    greater(index, splat(simd, 15)).select(from_high, from_low)
}

/// A table of up to 256 bytes, for lanes to look up.
#[derive(Clone, Debug)]
pub(crate) struct LongTable(Vec<[u8; 16]>);

impl LongTable {
    pub fn new(entries: &[u8]) -> Self {
        let block = |entries: &[u8]| std::array::from_fn(|at| *entries.get(at).unwrap_or(&0));
        Self(entries.chunks(16).take(16).map(block).collect())
    }

    /// Each lane's entry. A lane past the table's end gets zero.
    #[inline(always)]
    pub fn lookup<S: Simd>(&self, simd: S, indices: [S::u8s; STRIP]) -> [S::u8s; STRIP] {
        // A lane looks in every block of 16 entries, and keeps what it finds in its own.
        let mut found = [splat(simd, 0); STRIP];
        for (first, block) in (0..=u8::MAX).step_by(16).zip(&self.0) {
            for (found, &index) in found.iter_mut().zip(&indices) {
                *found |= only((index & 0xF0).simd_eq(first), lookup(simd, block, index & 15));
            }
        }
        found
    }
}

/// The high half of each 16-bit product: one instruction on x86, which the portable form misses.
#[inline(always)]
pub(crate) fn mul_high<S: Simd>(a: S::u16s, b: S::u16s) -> S::u16s {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::x86_64::{_mm_mulhi_epu16, _mm256_mulhi_epu16, _mm512_mulhi_epu16};

        use fearless_simd::{kernel, u16x8, u16x16, u16x32};

        macro_rules! native {
            ($token:ident: $level:ident, $vector:ident, $intrinsic:ident) => {{
                kernel!(
                    #[inline(always)]
                    fn product(
                        token: $level,
                        a: &[u16],
                        b: &[u16],
                    ) -> $vector<fearless_simd::$level> {
                        let (a, b) = ($vector::from_slice(token, a), $vector::from_slice(token, b));
                        $intrinsic(a.into(), b.into()).simd_into(token)
                    }
                );
                return S::u16s::from_slice(
                    a.token(),
                    product($token, a.as_slice(), b.as_slice()).as_slice(),
                );
            }};
        }
        match a.token().level() {
            Level::Avx512(token) => native!(token: Avx512, u16x32, _mm512_mulhi_epu16),
            Level::Avx2(token) => native!(token: Avx2, u16x16, _mm256_mulhi_epu16),
            Level::Sse2(token) => native!(token: Sse2, u16x8, _mm_mulhi_epu16),
            _ => {}
        }
    }
    // The 32-bit products of the first and the last half of the lanes, cut to their top 16 bits.
    let (low, high) = a.widening_mul(b);
    (low >> 16).narrow(high >> 16)
}
