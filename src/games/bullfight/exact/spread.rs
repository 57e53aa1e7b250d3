//! Chances over evenly spaced totals, and the law of the sum of two.
//!
//! Every term of a sum is positive, so even the smallest chances keep their digits, as they would
//! not under a Fourier transform.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;
use rayon::prelude::*;

use crate::base::Result;
use crate::engine::{SimdLevel, with_simd};
use crate::stats::{Budget, NEGLIGIBLE};

/// The steps that one product and its addition take.
pub const TERM_STEPS: f64 = 0.2;

/// Totals whose sums are held in registers together.
const BLOCK: usize = 32;

/// Totals that one thread takes at a time.
const SHARE: usize = 32 * BLOCK;

/// `chances[i]` is that of the total `first + i`. They may add up to less than one.
#[derive(Clone, Default)]
pub struct Spread {
    pub first: i128,
    pub chances: Vec<f64>,
}

/// A [`Spread`] without its zeros: each offset from `first` with its chance, in order.
pub struct Terms {
    pub first: i128,
    terms: Vec<(usize, f64)>,
}

impl From<&Spread> for Terms {
    fn from(spread: &Spread) -> Self {
        let terms = spread.chances.iter().copied().enumerate().filter(|&(_, chance)| chance > 0.0);
        Self { first: spread.first, terms: terms.collect() }
    }
}

impl Spread {
    /// The part up to and including `total`, and the rest.
    pub fn split_after(mut self, total: i128) -> (Self, Self) {
        let length =
            total.saturating_sub(self.first).saturating_add(1).clamp(0, self.chances.len() as i128);
        let rest =
            Self { first: self.first + length, chances: self.chances.split_off(length as usize) };
        (self, rest)
    }

    /// Without the negligible chances at either end.
    pub fn trimmed(mut self) -> Self {
        let end = self
            .chances
            .iter()
            .rposition(|&chance| chance >= NEGLIGIBLE)
            .map_or(0, |last| last + 1);
        self.chances.truncate(end);
        let start = self.chances.iter().take_while(|&&chance| chance < NEGLIGIBLE).count();
        self.chances.drain(..start);
        Self { first: self.first + start as i128, ..self }
    }

    /// The chances of both, added.
    pub fn joined(self, other: Self) -> Self {
        if self.chances.is_empty() || other.chances.is_empty() {
            return if self.chances.is_empty() { other } else { self };
        }
        let (mut low, high) = if self.first <= other.first { (self, other) } else { (other, self) };
        let start = (high.first - low.first) as usize;
        low.chances.resize(low.chances.len().max(start + high.chances.len()), 0.0);
        low.chances[start..].iter_mut().zip(high.chances).for_each(|(sum, chance)| *sum += chance);
        low
    }

    /// The spread of the sum with an independent total.
    pub fn plus(&self, other: &Terms, level: SimdLevel, budget: Budget) -> Result<Self> {
        let (Some(&(span, _)), false) = (other.terms.last(), self.chances.is_empty()) else {
            return Ok(Self::default());
        };
        let padded = [&[0.0; BLOCK][..], &self.chances, &[0.0; BLOCK]].concat();
        let mut chances = vec![0.0; (self.chances.len() + span).next_multiple_of(BLOCK)];
        let add = |(share, sums): (usize, &mut [f64])| {
            let terms = with_simd!(level, simd => add_products(simd, &padded, &other.terms, share * SHARE, sums));
            budget.advance(TERM_STEPS * terms as f64)
        };
        match self.chances.len() * other.terms.len() {
            ..1_000_000 => chances.chunks_mut(SHARE).enumerate().try_for_each(add)?,
            _ => chances.par_chunks_mut(SHARE).enumerate().try_for_each(add)?,
        }
        Ok(Self { first: self.first + other.first, chances })
    }
}

/// Fills the sums from place `start` on, and returns how many products that took. Each sum takes
/// its terms in their order, so neither the width of a vector nor the threads show in the result.
#[simd]
fn add_products<S: Simd>(
    _simd: S,
    padded: &[f64],
    terms: &[(usize, f64)],
    start: usize,
    sums: &mut [f64],
) -> usize {
    let (length, mut products) = (padded.len() - 2 * BLOCK, 0);
    for (block, at) in sums.as_chunks_mut::<BLOCK>().0.iter_mut().zip((start..).step_by(BLOCK)) {
        let from = terms.partition_point(|&(offset, _)| offset + length <= at);
        let to = terms.partition_point(|&(offset, _)| offset < at + BLOCK);
        let mut sums = [0.0; BLOCK];
        for &(offset, chance) in &terms[from..to] {
            let weights = &padded[at + BLOCK - offset..][..BLOCK];
            for lane in 0..BLOCK {
                sums[lane] += weights[lane] * chance;
            }
        }
        (*block, products) = (sums, products + BLOCK * (to - from));
    }
    products
}
