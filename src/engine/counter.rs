//! Histograms for use inside a chunk.

use std::collections::BTreeMap;

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::vector::{STRIP, minus_one, splat, vectors};
use super::{Row, WIDTH};

/// Counts small codes by comparing whole vectors, which for a few dozen codes is several times
/// quicker than adding one to a bin in memory for each trial.
pub(crate) struct Counter {
    codes: Vec<u8>,
    /// A byte for each code and vector lane, emptied before it can overflow.
    partial: Vec<[u8; 64]>,
    rows: usize,
    totals: Vec<u64>,
}

impl Counter {
    /// Counts these codes, which are below 255, and ignores the rest.
    pub fn new(codes: impl IntoIterator<Item = u8>) -> Self {
        let mut codes: Vec<u8> = codes.into_iter().collect();
        let totals = vec![0; codes.len()];
        codes.resize(codes.len().next_multiple_of(STRIP), 0xFF);
        Self { partial: vec![[0; 64]; codes.len()], codes, rows: 0, totals }
    }

    /// Counts a row whose invalid lanes hold 0xFF.
    #[simd]
    pub fn add<S: Simd>(&mut self, simd: S, row: &Row) {
        let length = S::u8s::LEN;
        for (partial, &codes) in self
            .partial
            .as_chunks_mut::<STRIP>()
            .0
            .iter_mut()
            .zip(self.codes.as_chunks::<STRIP>().0)
        {
            let mut counts = [splat(simd, 0); STRIP];
            for (count, bytes) in counts.iter_mut().zip(&*partial) {
                *count = S::u8s::from_slice(simd, &bytes[..length]);
            }
            for at in vectors::<S>() {
                let vector = row.load(simd, at);
                for (count, code) in counts.iter_mut().zip(codes) {
                    *count -= minus_one(vector.simd_eq(code), vector);
                }
            }
            for (count, bytes) in counts.iter().zip(partial) {
                count.store_slice(&mut bytes[..length]);
            }
        }
        self.rows += 1;
        if self.rows == 255 / (WIDTH / length) {
            self.flush();
        }
    }

    #[inline(always)]
    fn flush(&mut self) {
        for (total, partial) in self.totals.iter_mut().zip(&mut self.partial) {
            *total += u64::from(partial.iter().map(|&count| u32::from(count)).sum::<u32>());
            *partial = [0; 64];
        }
        self.rows = 0;
    }

    /// Each code with its count.
    pub fn finish(mut self) -> impl Iterator<Item = (usize, u64)> {
        self.flush();
        self.codes.into_iter().map(usize::from).zip(self.totals)
    }
}

/// Counts values one at a time: in an array where they are small, and in a map where they are not.
#[derive(Clone, Default)]
pub(crate) struct Bins {
    small: Vec<u64>,
    large: BTreeMap<u128, u64>,
}

impl Bins {
    const SMALL: u128 = 1 << 14;

    #[inline(always)]
    pub fn add(&mut self, value: u128) {
        self.add_times(value, 1);
    }

    #[inline(always)]
    pub fn add_times(&mut self, value: u128, times: u64) {
        if value < self.small.len() as u128 {
            self.small[value as usize] += times;
        } else {
            self.add_beyond(value, times);
        }
    }

    #[cold]
    fn add_beyond(&mut self, value: u128, times: u64) {
        if value < Self::SMALL {
            self.small.resize(value as usize + 1, 0);
            self.small[value as usize] = times;
        } else {
            *self.large.entry(value).or_default() += times;
        }
    }

    /// Each value with its count.
    pub fn finish(self) -> impl Iterator<Item = (i128, u64)> {
        (0..)
            .zip(self.small)
            .chain(self.large.into_iter().map(|(value, count)| (value as i128, count)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{SimdLevel, with_simd};

    #[test]
    fn a_code_in_every_lane_of_many_rows_does_not_overflow() {
        for level in SimdLevel::available() {
            let mut counter = Counter::new(0..255);
            let mut row = Row([254; WIDTH]);
            row.0[..3].copy_from_slice(&[0, 0xFF, 0xFF]);
            (0..300).for_each(|_| with_simd!(level, simd => counter.add(simd, &row)));
            let seen: Vec<_> = counter.finish().filter(|&(_, count)| count > 0).collect();
            assert_eq!(seen, [(0, 300), (254, 300 * (WIDTH as u64 - 3))]);
        }
    }
}
