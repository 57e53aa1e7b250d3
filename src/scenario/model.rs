//! A scenario is its plain trial. All else that a model may give is a faster way to the same end.

use std::collections::BTreeMap;
use std::sync::Arc;

use foldhash::HashMap;

use super::random::Script;
use super::{Evidence, Exact, Layout, Random, Source};
use crate::base::{Error, Result, fact};
use crate::engine::{AnyKernel, Chunk, Series, SimdLevel, Tally};
use crate::stats::{Budget, Law, gcd};
use crate::table::Commentary;

/// The steps that playing and weighing a short trial take.
const TRIAL_STEPS: f64 = 200.0;

/// What a scenario plays and measures.
///
/// The first three methods are enough to simulate it on every core, with intervals, and to save,
/// shard and sweep it. They also give its exact tables, where a trial can go at most 10^8 ways.
pub trait Model: Send + Sync + 'static {
    /// Each family of series that a trial is measured in.
    fn series(&self) -> &[Series];

    /// Plays one trial in the obvious way. It must take all its luck from `random`.
    fn trial(&self, random: &mut Random, outcome: &mut Outcome);

    /// The tables, the main one first. The same layouts serve exact and simulated figures.
    fn tables(&self) -> Vec<Layout>;

    /// What the tables come to, in sentences.
    fn commentary(&self, _evidence: &Evidence) -> Commentary {
        Commentary::default()
    }

    /// The trials in a chunk: a few milliseconds' worth. The counts that a seed gives rest on it.
    fn chunk_trials(&self) -> u64 {
        1 << 16
    }

    /// About how many chunks a run has, unless it is told.
    #[doc(hidden)]
    fn usual_chunks(&self) -> u64 {
        64
    }

    /// What the rules come to in this scenario, where that is less than all that they say. Saved
    /// runs with the same options add up if this is equal.
    #[doc(hidden)]
    fn essence(&self) -> Option<serde_json::Value> {
        None
    }

    /// The Chinese for outcomes whose names hang on the options.
    #[doc(hidden)]
    fn glosses(&self) -> Vec<(String, String)> {
        Vec::new()
    }

    /// Does now any long work that it would otherwise do when it is first played or reported on.
    #[doc(hidden)]
    fn prepare(&self) {}

    /// A lane kernel, which plays in place of the plain trial and is tested against it.
    #[doc(hidden)]
    fn kernel(&self) -> Option<Box<dyn AnyKernel>> {
        None
    }

    /// The kernel's own trials, to be sampled or put through a user's measures.
    #[doc(hidden)]
    fn source(&self) -> Option<Source> {
        None
    }

    /// A special exact method, in place of playing the trial in each way that it can go.
    #[doc(hidden)]
    fn exact(&self, budget: Budget) -> Result<Exact> {
        enumerate(self, budget)
    }
}

/// What one trial came to.
#[derive(Default)]
pub struct Outcome {
    values: Vec<(Series, i128)>,
}

impl Outcome {
    /// Gives a series its value, at most once in a trial. A series that gets none is 0.
    #[inline]
    pub fn set(&mut self, series: Series, value: impl Into<i128>) {
        let value = value.into();
        if value != 0 {
            self.values.push((series, value));
        }
    }
}

/// Plays a model's plain trial over and over.
pub(super) struct PlainKernel(pub Arc<dyn Model>);

impl AnyKernel for PlainKernel {
    fn run_at(&self, level: SimdLevel, chunk: &mut Chunk) -> Tally {
        let mut random = Random::new(chunk.lanes.clone(), level);
        let (mut outcome, mut counts) = (Outcome::default(), HashMap::default());
        for _ in (0..chunk.remaining).take_while(|_| !chunk.is_abandoned()) {
            self.0.trial(&mut random, &mut outcome);
            outcome.values.drain(..).for_each(|value| *counts.entry(value).or_default() += 1);
        }
        let mut tally = Tally::of(chunk.remaining);
        counts.into_iter().for_each(|((series, value), times)| tally.count(series, value, times));
        tally
    }
}

/// Plays the trial in every way that it can go, and weighs each by its chance.
pub(super) fn enumerate(model: &(impl Model + ?Sized), budget: Budget) -> Result<Exact> {
    let too_many = || Error::no_exact_method(fact!("too-many-ways"));
    let mut random = Random::new(Chunk::first(0, 0).lanes, SimdLevel::Baseline);
    let (mut outcome, mut next, mut ways) = (Outcome::default(), Some(Script::first()), 0u64);
    // Whole weights, out of a total that each way's chance divides.
    let (mut weights, mut total) = (BTreeMap::<Series, BTreeMap<i128, u128>>::new(), 1u128);
    while next.is_some() {
        random.script = next;
        model.trial(&mut random, &mut outcome);
        let script = random.script.take().ok_or_else(too_many)?;
        if !total.is_multiple_of(script.ways) {
            // There are no more ways than the rarest has chances against it.
            budget.admit(TRIAL_STEPS * script.ways as f64, fact!("the-distribution"))?;
            let factor = script.ways / gcd(total, script.ways);
            total = Some(total * factor).filter(|&it| it < 1 << 100).ok_or_else(too_many)?;
            weights.values_mut().flat_map(BTreeMap::values_mut).for_each(|it| *it *= factor);
        }
        for (series, value) in outcome.values.drain(..) {
            *weights.entry(series).or_default().entry(value).or_default() += total / script.ways;
        }
        budget.advance(TRIAL_STEPS)?;
        (next, ways) = (script.advanced(), ways + 1);
    }
    let law = move |series| {
        let counts = weights.get(&series).cloned().unwrap_or_default();
        let zeros = total - counts.values().sum::<u128>();
        Some(Law::counts(counts.into_iter().chain([(0, zeros)])))
    };
    Ok(Exact { method: fact!("by-every-way", ways), gaps: Vec::new(), law: Arc::new(law) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ErrorKind;

    const SERIES: Series = Series::new("test");

    struct Trial(fn(&mut Random) -> u32);

    impl Model for Trial {
        fn series(&self) -> &[Series] {
            &[SERIES]
        }

        fn trial(&self, random: &mut Random, outcome: &mut Outcome) {
            outcome.set(SERIES, self.0(random));
        }

        fn tables(&self) -> Vec<Layout> {
            Vec::new()
        }
    }

    fn law(trial: fn(&mut Random) -> u32) -> Result<Law> {
        Ok((Trial(trial).exact(Budget::FULL)?.law)(SERIES).unwrap())
    }

    #[test]
    fn ways_of_unequal_length_are_weighed_by_their_chances() {
        let found = law(|random| match random.below(3) {
            0 => 0,
            1 => 1 + random.below(2),
            _ => 1 + random.below(5),
        });
        let right = [(0, 10), (1, 7), (2, 7), (3, 2), (4, 2), (5, 2)];
        assert_eq!(found.unwrap(), Law::counts(right));
    }

    #[test]
    fn a_trial_that_may_go_on_for_ever_is_refused_and_does_not_hang() {
        let waiting = law(|random| (0..).find(|_| random.below(6) == 5).unwrap_or(0));
        assert_eq!(waiting.unwrap_err().kind(), ErrorKind::NoExactMethod);
    }
}
