//! Distributions of counts, kept only where they are not negligible.

use std::ops::Range;

use crate::stats::NEGLIGIBLE;

/// Tries by which `count` events of this chance have happened, but for a negligible chance.
pub fn horizon(count: u32, chance: f64) -> f64 {
    most_events(count.into()) / chance
}

/// Tries before which `count` events of this chance cannot have happened, likewise.
pub fn earliest(count: f64, chance: f64) -> f64 {
    ((count - 14.0 * count.sqrt()) / chance).max(0.0)
}

/// The most events that can happen where `mean` are expected, likewise.
pub fn most_events(mean: f64) -> f64 {
    mean + 14.0 * mean.sqrt() + 85.0
}

/// About how wide the band of a count with this variance is.
pub fn width(variance: f64) -> f64 {
    24.0 * variance.sqrt() + 25.0
}

/// The chances of consecutive counts. They may sum to less than one, where some cases are left out.
#[derive(Clone, Default)]
pub struct Band {
    pub first: usize,
    pub chances: Vec<f64>,
}

impl Band {
    pub fn certain(count: usize) -> Self {
        Self { first: count, chances: vec![1.0] }
    }

    /// Weights that run outward from 1 at `mode`, since those at the ends would underflow. `ratio`
    /// gives the weight of a count's successor over its own.
    pub fn around(mode: usize, counts: Range<usize>, ratio: impl Fn(f64) -> f64) -> Self {
        let outward = |ratios: &mut dyn Iterator<Item = f64>| -> Vec<f64> {
            let weights = ratios.scan(1.0, |weight, ratio| {
                *weight *= ratio;
                Some(*weight)
            });
            weights.take_while(|&weight| weight > NEGLIGIBLE).collect()
        };
        let before = outward(&mut (counts.start..mode).rev().map(|at| ratio(at as f64).recip()));
        let after = outward(&mut (mode..counts.end - 1).map(|at| ratio(at as f64)));
        let first = mode - before.len();
        let mut band =
            Self { first, chances: before.into_iter().rev().chain([1.0]).chain(after).collect() };
        let total = band.total();
        band.chances.iter_mut().for_each(|weight| *weight /= total);
        band
    }

    pub fn binomial(tries: usize, chance: f64) -> Self {
        let mode = (((tries + 1) as f64 * chance) as usize).min(tries);
        let odds = chance / (1.0 - chance);
        Self::around(mode, 0..tries + 1, |count| (tries as f64 - count) / (count + 1.0) * odds)
    }

    pub fn counts(&self) -> Range<usize> {
        self.first..self.first + self.chances.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = (usize, f64)> {
        (self.first..).zip(self.chances.iter().copied())
    }

    pub fn at(&self, count: usize) -> f64 {
        self.chances.get(count.wrapping_sub(self.first)).copied().unwrap_or(0.0)
    }

    pub fn total(&self) -> f64 {
        self.chances.iter().fold(0.0, |sum, chance| sum + chance)
    }

    /// The sum of each count's chance times the weight that `weights` has `shift` further on.
    pub fn dot(&self, weights: &Self, shift: usize) -> f64 {
        let first = (self.first + shift).max(weights.first);
        let mine = self.chances.iter().skip(first - shift - self.first);
        let theirs = weights.chances.iter().skip(first - weights.first);
        mine.zip(theirs).fold(0.0, |sum, (chance, weight)| sum + chance * weight)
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
        let lacking = self.first.saturating_sub(other.first);
        self.chances.splice(..0, std::iter::repeat_n(0.0, lacking));
        self.first -= lacking;
        self.chances.resize(self.counts().end.max(other.counts().end) - self.first, 0.0);
        add_scaled(&mut self.chances[other.first - self.first..], &other.chances, weight);
    }

    /// The law of this count plus an independent one.
    pub fn plus(&self, other: &Self) -> Self {
        let (short, long) =
            if self.chances.len() < other.chances.len() { (self, other) } else { (other, self) };
        let mut chances = vec![0.0; short.chances.len() + long.chances.len()];
        for (at, &weight) in short.chances.iter().enumerate() {
            add_scaled(&mut chances[at..], &long.chances, weight);
        }
        let mut sum = Self { first: self.first + other.first, chances };
        sum.trim(NEGLIGIBLE);
        sum
    }

    /// Takes out the counts from `limit` up, and returns their chance.
    pub fn cut(&mut self, limit: usize) -> f64 {
        let kept = limit.saturating_sub(self.first).min(self.chances.len());
        self.chances.drain(kept..).fold(0.0, |sum, chance| sum + chance)
    }

    /// Drops the counts at either end whose chance is no more than `floor`.
    pub fn trim(&mut self, floor: f64) {
        let matters = |chance: &f64| *chance > floor;
        self.chances.truncate(self.chances.iter().rposition(matters).map_or(0, |last| last + 1));
        let idle = self.chances.iter().position(matters).unwrap_or(0);
        self.chances.drain(..idle);
        self.first += idle;
    }
}

fn add_scaled(sums: &mut [f64], chances: &[f64], weight: f64) {
    sums.iter_mut().zip(chances).for_each(|(sum, chance)| *sum += weight * chance);
}
