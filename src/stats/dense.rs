//! The chances of consecutive whole numbers, and the law of the sum of two.
//!
//! Every term of a sum is positive, so even the smallest chances keep their digits, as they would
//! not under a Fourier transform.

use std::ops::{Add, Range, Sub};

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Budget, NEGLIGIBLE};
use crate::base::Result;
use crate::engine::{SimdLevel, with_simd};

/// The steps that one product and its addition take.
pub const TERM_STEPS: f64 = 0.2;

/// Sums that are held in registers together.
const BLOCK: usize = 32;

/// Sums that one thread takes at a time.
const SHARE: usize = 32 * BLOCK;

/// A number that has a chance: a `usize` if it also indexes arrays, and else a `u64`, which is as
/// wide in a browser as anywhere.
pub trait Count: Copy + Default + Ord + Add<Output = Self> + Sub<Output = Self> + Sync {
    fn of(wide: u64) -> Self;
    fn wide(self) -> u64;
}

impl Count for usize {
    fn of(wide: u64) -> Self {
        wide as Self
    }

    fn wide(self) -> u64 {
        self as u64
    }
}

impl Count for u64 {
    fn of(wide: u64) -> Self {
        wide
    }

    fn wide(self) -> u64 {
        self
    }
}

/// `chances[i]` is that of `first + i`. They may sum to less than one, where cases are left out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Dense<N = usize> {
    pub first: N,
    pub chances: Vec<f64>,
}

impl<N: Count> Dense<N> {
    pub fn certain(count: N) -> Self {
        Self { first: count, chances: vec![1.0] }
    }

    /// How many of so many independent tries succeed.
    pub fn binomial(tries: N, chance: f64) -> Self {
        let (tries, odds) = (tries.wide(), chance / (1.0 - chance));
        let mode = (((tries + 1) as f64 * chance) as u64).min(tries);
        let ratio = |count| (tries as f64 - count) / (count + 1.0) * odds;
        Self::around(N::of(mode), N::of(0)..N::of(tries + 1), ratio)
    }

    /// Weights that run outward from 1 at `mode`, since those at the ends would underflow. `ratio`
    /// gives the weight of a count's successor over its own. That needs no `exp` or `ln`, which
    /// differ between machines.
    pub fn around(mode: N, counts: Range<N>, ratio: impl Fn(f64) -> f64) -> Self {
        let outward = |ratios: &mut dyn Iterator<Item = f64>| -> Vec<f64> {
            let weights = ratios.scan(1.0, |weight, ratio| {
                *weight *= ratio;
                Some(*weight)
            });
            weights.take_while(|&weight| weight > NEGLIGIBLE).collect()
        };
        let [start, mode, end] = [counts.start, mode, counts.end].map(N::wide);
        let before = outward(&mut (start..mode).rev().map(|at| ratio(at as f64).recip()));
        let after = outward(&mut (mode..end - 1).map(|at| ratio(at as f64)));
        let first = N::of(mode - before.len() as u64);
        let mut weights =
            Self { first, chances: before.into_iter().rev().chain([1.0]).chain(after).collect() };
        weights.normalise();
        weights
    }

    fn count(&self, place: usize) -> N {
        self.first + N::of(place as u64)
    }

    /// How many of its counts are below this one.
    fn below(&self, count: N) -> usize {
        count.wide().saturating_sub(self.first.wide()).min(self.chances.len() as u64) as usize
    }

    pub fn counts(&self) -> Range<N> {
        self.first..self.count(self.chances.len())
    }

    pub fn iter(&self) -> impl Iterator<Item = (N, f64)> + Clone {
        self.chances.iter().enumerate().map(|(place, &chance)| (self.count(place), chance))
    }

    /// Each count that can occur, with its chance.
    pub fn terms(&self) -> Vec<(N, f64)> {
        self.iter().filter(|&(_, chance)| chance > 0.0).collect()
    }

    pub fn at(&self, count: N) -> f64 {
        if self.counts().contains(&count) { self.chances[self.below(count)] } else { 0.0 }
    }

    pub fn total(&self) -> f64 {
        self.chances.iter().fold(0.0, |sum, chance| sum + chance)
    }

    /// Scales the chances to sum to one.
    pub fn normalise(&mut self) {
        let total = self.total();
        self.chances.iter_mut().for_each(|chance| *chance /= total);
    }

    /// The sum of each count's chance times the weight that `weights` has `shift` further on.
    pub fn dot(&self, weights: &Self, shift: N) -> f64 {
        let first = (self.first + shift).max(weights.first);
        let mine = &self.chances[self.below(first - shift)..];
        let theirs = &weights.chances[weights.below(first)..];
        mine.iter().zip(theirs).fold(0.0, |sum, (chance, weight)| sum + chance * weight)
    }

    /// One more try, which leaves the count as it is with chance `stay`, and raises it with `rise`.
    pub fn step(&mut self, stay: f64, rise: f64) {
        self.chances.push(0.0);
        let mut below = 0.0;
        for chance in &mut self.chances {
            *chance = *chance * stay + std::mem::replace(&mut below, *chance) * rise;
        }
        self.trim(NEGLIGIBLE);
    }

    /// Adds `weight` times the other's chances to these.
    pub fn add(&mut self, other: &Self, weight: f64) {
        if other.chances.is_empty() || weight == 0.0 {
            return;
        }
        if self.chances.is_empty() {
            self.first = other.first;
        }
        let first = self.first.min(other.first);
        let end = self.counts().end.max(other.counts().end);
        self.chances.splice(..0, std::iter::repeat_n(0.0, (self.first - first).wide() as usize));
        self.chances.resize((end - first).wide() as usize, 0.0);
        self.first = first;
        let start = self.below(other.first);
        let sums = self.chances[start..].iter_mut().zip(&other.chances);
        sums.for_each(|(sum, chance)| *sum += weight * chance);
    }

    /// Takes out the counts from `limit` up.
    pub fn split_off(&mut self, limit: N) -> Self {
        let kept = self.below(limit);
        Self { first: self.count(kept), chances: self.chances.split_off(kept) }
    }

    /// Drops the counts at either end whose chance is no more than `floor`.
    pub fn trim(&mut self, floor: f64) {
        let matters = |chance: &f64| *chance > floor;
        self.chances.truncate(self.chances.iter().rposition(matters).map_or(0, |last| last + 1));
        let idle = self.chances.iter().position(matters).unwrap_or(0);
        self.first = self.count(idle);
        self.chances.drain(..idle);
    }

    /// The law of this count plus an independent one, without its negligible ends.
    pub fn plus(&self, other: &Self) -> Self {
        let (short, long) =
            if self.chances.len() < other.chances.len() { (self, other) } else { (other, self) };
        let sum = long.plus_terms(&short.terms(), None, Budget::FULL);
        let mut sum = sum.expect("nobody watches the work, so nobody stops it");
        sum.trim(NEGLIGIBLE);
        sum
    }

    /// The law of this count plus an independent one, which has these `terms` in rising order. Sums
    /// from `limit` up are left out.
    pub fn plus_terms(&self, terms: &[(N, f64)], limit: Option<N>, budget: Budget) -> Result<Self> {
        let ([(lowest, _), ..], [.., (highest, _)], [_, ..]) = (terms, terms, &self.chances[..])
        else {
            return Ok(Self::default());
        };
        let (first, end) = (self.first + *lowest, self.counts().end + *highest);
        let length = (limit.map_or(end, |limit| limit.clamp(first, end)) - first).wide();
        let terms = terms.iter().map(|&(count, chance)| ((count - *lowest).wide(), chance));
        let terms = terms.take_while(|&(offset, _)| offset < length);
        let terms: Vec<_> = terms.map(|(offset, chance)| (offset as usize, chance)).collect();

        let padded = [&[0.0; BLOCK][..], &self.chances, &[0.0; BLOCK]].concat();
        let end = (length as usize).next_multiple_of(BLOCK);
        let sums_from = |&start: &usize| {
            let (level, mut sums) = (SimdLevel::fastest(), vec![0.0; SHARE.min(end - start)]);
            let products =
                with_simd!(level, simd => add_products(simd, &padded, &terms, start, &mut sums));
            budget.advance(TERM_STEPS * products as f64).map(|()| sums)
        };
        let starts = (0..end).step_by(SHARE).collect_vec();
        let shares: Vec<_> = match self.chances.len() as f64 * terms.len() as f64 {
            ..1e6 => starts.iter().map(sums_from).try_collect()?,
            products => budget.workers().map(TERM_STEPS * products, &starts, sums_from)?,
        };
        let mut chances = shares.concat();
        chances.truncate(length as usize);
        Ok(Self { first, chances })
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stats::{choose, power};

    #[test]
    fn binomials_and_their_sums_equal_the_formula_also_where_nothing_is_left_to_chance() {
        for (tries, chance) in [(90u64, 0.3), (7, 0.0), (7, 1.0), (0, 0.5)] {
            let [whole, part, rest] =
                [tries, tries / 3, tries - tries / 3].map(|it| Dense::binomial(it, chance));
            let limit = tries / 2 + 1;
            let cut = part.plus_terms(&rest.terms(), Some(limit), Budget::FULL).unwrap();
            for k in 0..=tries {
                let ways = choose(tries as usize, k as usize) as f64;
                let right = ways * power(chance, k) * power(1.0 - chance, tries - k);
                for found in [whole.at(k), part.plus(&rest).at(k)] {
                    assert!((found - right).abs() <= 1e-13 * right + 1e-30, "{k} of {tries}");
                }
                assert!((cut.at(k) - if k < limit { right } else { 0.0 }).abs() < 1e-14);
            }
        }
    }
}
