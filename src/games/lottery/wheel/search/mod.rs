//! The search for a small wheel.
//!
//! It is a fixed sequence of attempts for each seed, and counts its own work in place of time. So
//! a seed and a number of steps give the same wheel on any machine and any number of threads.
//!
//! A wheel can also be made of parts. If six numbers are drawn from two heaps, the first has three
//! of them or the second has four, so a 3-if-3 wheel on one and a 3-if-4 wheel on the other make a
//! 3-if-6 wheel. Each shape that could be a part has a [`Pool`] of its own.

mod cores;
mod cover;
mod greedy;
mod group;
mod meter;
mod orbits;
mod pool;
mod shape;

use std::collections::BTreeMap;

use rand::SeedableRng;

use crate::base::Result;
use crate::stats::Watch;
use meter::STEP;
use pool::{Means, Pool};
pub use shape::{Set, Shape, members};

/// The links past which a shape that can be split is left to its parts.
const WORTH_TRYING_WHOLE: u128 = 20_000_000;

/// The look-ups after which half of the hope for a shape is gone.
const HALF_HOPE: f64 = 1e8;

#[derive(Clone)]
pub struct Search {
    shape: Shape,
    pools: BTreeMap<Shape, Pool>,
    means: Means,
    best: Vec<Set>,
}

impl Search {
    /// Makes a first wheel, or returns `None` if the shape is too large. Without `steps`, rounds
    /// grow with the number of threads.
    pub fn new(shape: Shape, seed: u64, steps: Option<u64>) -> Option<Self> {
        let means = Means {
            rng: SeedableRng::seed_from_u64(seed),
            left: steps.unwrap_or(u64::MAX).saturating_mul(STEP),
            width: if steps.is_some() { 1 } else { rayon::current_num_threads().div_ceil(4) },
        };
        let mut search = Self { shape, pools: BTreeMap::new(), means, best: Vec::new() };
        // Parts that cannot be split further have the tightest bounds, and quick first wheels.
        let unsplit = |part: Shape| search.hope(part).filter(|_| part.splits().next().is_none());
        let parts = cheapest_parts(shape, unsplit)
            .or_else(|| cheapest_parts(shape, |part| search.hope(part)))?;
        search.pools.extend(parts.into_iter().map(|part| (part, Pool::new(part))));
        search.assemble();
        Some(search)
    }

    /// The smallest wheel so far.
    pub fn best(&self) -> &[Set] {
        &self.best
    }

    pub fn steps(&self) -> u64 {
        self.pools.values().map(Pool::spent).sum::<u64>() / STEP
    }

    /// Plays one round of attempts, unless the search is over.
    pub fn advance(&mut self, watch: &Watch) -> Result<bool> {
        let is_optimal = self.best.len() as u128 == self.shape.lower_bound();
        if is_optimal || self.means.left == 0 || watch.is_stopped() {
            return Ok(false);
        }
        let Some(part) = self.neediest_part() else { return Ok(false) };
        self.pools.entry(part).or_insert_with(|| Pool::new(part)).round(&mut self.means, watch)?;
        self.assemble();
        Ok(true)
    }

    /// Of the parts that promise the smallest wheel, the one that has had least work.
    fn neediest_part(&self) -> Option<Shape> {
        let is_open = |part: &Shape| !self.pools.get(part).is_some_and(Pool::is_optimal);
        let spent = |part: &Shape| self.pools.get(part).map(Pool::spent);
        let parts = cheapest_parts(self.shape, |part| self.hope(part))?;
        let open = parts.into_iter().filter(is_open).min_by_key(spent);
        // Where those are all as small as can be, only a shape that was given up can do better.
        open.or_else(|| self.pools.keys().copied().filter(is_open).min_by_key(spent))
    }

    /// The size that a shape's wheel may yet reach: its lower bound at first, and then ever nearer
    /// to the best that has been found.
    fn hope(&self, part: Shape) -> Option<f64> {
        let has_parts = part.splits().next().is_some();
        if !part.is_searchable() || has_parts && part.links() > WORTH_TRYING_WHOLE {
            return None;
        }
        let least = part.lower_bound() as f64;
        let Some(pool) = self.pools.get(&part) else { return Some(least) };
        let (best, spent) = (pool.best().len() as f64, pool.spent() as f64);
        Some(least + (best - least) * spent / (spent + HALF_HOPE))
    }

    /// Puts the best wheels of the parts side by side, if that beats the best so far.
    fn assemble(&mut self) {
        let size = |part| Some(self.pools.get(&part)?.best().len() as f64);
        let (mut plays, mut first) = (Vec::new(), 0);
        for part in cheapest_parts(self.shape, size).expect("the first parts have wheels") {
            plays.extend(self.pools[&part].best().iter().map(|play| play << first));
            first += part.numbers;
        }
        if self.best.is_empty() || plays.len() < self.best.len() {
            self.best = plays;
        }
        let whole = self.pools.get_mut(&self.shape);
        if let Some(whole) = whole.filter(|whole| self.best.len() < whole.best().len()) {
            whole.offer(self.best.clone());
        }
    }
}

/// The parts, or the whole alone, whose sizes add up to least. A shape with no size cannot be used.
fn cheapest_parts(shape: Shape, size: impl Fn(Shape) -> Option<f64>) -> Option<Vec<Shape>> {
    type Known = BTreeMap<Shape, Option<(f64, Vec<Shape>)>>;
    fn solve(shape: Shape, size: &impl Fn(Shape) -> Option<f64>, known: &mut Known) {
        if known.contains_key(&shape) {
            return;
        }
        let mut best = size(shape).map(|size| (size, vec![shape]));
        for halves in shape.splits() {
            halves.into_iter().for_each(|half| solve(half, size, known));
            if let [Some(a), Some(b)] = halves.map(|half| &known[&half])
                && best.as_ref().is_none_or(|best| a.0 + b.0 < best.0)
            {
                best = Some((a.0 + b.0, [&a.1[..], &b.1].concat()));
            }
        }
        known.insert(shape, best);
    }
    let mut known = Known::new();
    solve(shape, &size, &mut known);
    Some(known.remove(&shape)??.1)
}

#[cfg(test)]
mod tests;
