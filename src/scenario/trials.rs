//! Real trials one by one, and the user's own questions about them.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use foldhash::HashMap;
use rand::Rng;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::{
    Chance, Description, Evidence, Exact, Group, Layout, Measure, Model, Quantity, Scenario,
};
use crate::base::{Error, Result, Value, fact};
use crate::engine::{AnyKernel, Chunk, Seeker, Series, SimdLevel, Tally};
use crate::stats::Budget;
use crate::table::Commentary;

/// Part of the seed promise.
const CHUNK_TRIALS: u64 = 1 << 16;

const OWN: Series = Series::new("own");

/// A source of real rolls, deals or draws. Each game's module has a function that makes one.
///
/// A seed gives the same trials on any machine, whether they are [listed](Self::iter) or
/// simulated. They are not the trials that the built-in scenarios play with that seed.
pub struct Trials<T> {
    description: Description,
    source: Arc<dyn Source<T>>,
}

trait Source<T>: Send + Sync {
    fn one(&self, chance: &mut Chance) -> T;

    /// Adds so many to a list, without a call and a copy for each.
    fn many(&self, chance: &mut Chance, count: usize, trials: &mut Vec<T>) {
        trials.extend((0..count).map(|_| self.one(chance)));
    }
}

impl<T, F: Fn(&mut Chance) -> T + Send + Sync> Source<T> for F {
    #[inline(always)]
    fn one(&self, chance: &mut Chance) -> T {
        self(chance)
    }
}

impl<T: 'static> Trials<T> {
    pub(crate) fn new(
        description: Description,
        draw: impl Fn(&mut Chance) -> T + Send + Sync + 'static,
    ) -> Self {
        Self { description, source: Arc::new(draw) }
    }

    /// The trials of a seed, without end.
    pub fn iter(&self, seed: u64) -> impl Iterator<Item = T> + Send + use<T> {
        let (source, level, mut seeker) =
            (self.source.clone(), SimdLevel::fastest(), Seeker::new(seed));
        let (mut chance, mut drawn) = (Chance::new(seeker.seek(0), level), 0);
        std::iter::repeat_with(move || {
            if drawn > 0 && drawn % CHUNK_TRIALS == 0 {
                chance = Chance::new(seeker.seek(drawn / CHUNK_TRIALS), level);
            }
            drawn += 1;
            source.one(&mut chance)
        })
    }

    /// Shows `visit` the first `count` of those trials, a few hundred at a time.
    pub(crate) fn in_batches(
        &self,
        seed: u64,
        count: u64,
        mut visit: impl FnMut(&[T]) -> Result<()>,
    ) -> Result<()> {
        const BATCH: u64 = 256;
        let (mut seeker, mut batch) = (Seeker::new(seed), Vec::new());
        for chunk in 0..count.div_ceil(CHUNK_TRIALS) {
            let mut chance = Chance::new(seeker.seek(chunk), SimdLevel::fastest());
            let trials = CHUNK_TRIALS.min(count - chunk * CHUNK_TRIALS);
            for done in (0..trials).step_by(BATCH as usize) {
                batch.clear();
                self.source.many(&mut chance, BATCH.min(trials - done) as usize, &mut batch);
                visit(&batch)?;
            }
        }
        Ok(())
    }

    /// Asks how often something happens. The scenario's `summary` has one row, called `name`.
    ///
    /// It can be simulated like any other, but not saved, since a closure cannot be.
    pub fn chance(
        &self,
        name: &str,
        happens: impl Fn(&T) -> bool + Send + Sync + 'static,
    ) -> Scenario {
        self.scenario(name, None, move |trial| happens(trial).into())
    }

    /// Asks for the mean of a whole number that always lies in `range`, which keeps the interval
    /// honest about values that a run has not seen. The tables are `summary` and `distribution`.
    pub fn mean(
        &self,
        name: &str,
        range: RangeInclusive<i64>,
        measure: impl Fn(&T) -> i64 + Send + Sync + 'static,
    ) -> Scenario {
        self.scenario(name, Some((*range.start()).into()..=(*range.end()).into()), measure)
    }

    fn scenario(
        &self,
        name: &str,
        range: Option<RangeInclusive<i128>>,
        measure: impl Fn(&T) -> i64 + Send + Sync + 'static,
    ) -> Scenario {
        let source = self.source.clone();
        let measure = Arc::new(move |chance: &mut Chance| measure(&source.one(chance)));
        let description = Description { can_be_saved: false, ..self.description.clone() };
        Scenario::new(Own { name: name.into(), range, measure }, description)
    }
}

impl<T> Clone for Trials<T> {
    fn clone(&self) -> Self {
        Self { description: self.description.clone(), source: self.source.clone() }
    }
}

impl<T> fmt::Debug for Trials<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Trials").field(&self.description.title.to_string()).finish()
    }
}

/// A user's closure over a trial.
#[derive(Clone)]
struct Own {
    name: String,
    /// `None` for a chance.
    range: Option<RangeInclusive<i128>>,
    measure: Arc<dyn Fn(&mut Chance) -> i64 + Send + Sync>,
}

impl Own {
    fn quantity(&self) -> Quantity {
        Quantity::from(OWN).within(self.range.clone().unwrap_or(0..=1))
    }
}

impl AnyKernel for Own {
    fn run_at(&self, level: SimdLevel, chunk: &mut Chunk) -> Tally {
        let (mut chance, mut counts) =
            (Chance::new(chunk.lanes.clone(), level), HashMap::default());
        for _ in (0..chunk.remaining).take_while(|_| !chunk.is_abandoned()) {
            *counts.entry((self.measure)(&mut chance).into()).or_default() += 1;
        }
        let mut tally = Tally::of(chunk.remaining);
        tally.count_all(OWN, counts.into_iter());
        tally
    }
}

impl Model for Own {
    fn series(&self) -> &[Series] {
        &[OWN]
    }

    fn chunk_trials(&self) -> u64 {
        CHUNK_TRIALS
    }

    fn kernel(&self) -> Box<dyn AnyKernel> {
        Box::new(self.clone())
    }

    fn plain(&self, trials: u64, rng: &mut Xoshiro256PlusPlus) -> Tally {
        self.run_at(SimdLevel::Baseline, &mut Chunk::first(rng.next_u64(), trials))
    }

    fn exact(&self, _: Budget) -> Result<Exact> {
        Err(Error::no_exact_method(fact!("own-not-exact")))
    }

    fn layouts(&self) -> Vec<Layout> {
        if self.range.is_none() {
            return vec![Layout::summary(vec![Measure::chance(&self.name, self.quantity())])];
        }
        let values = vec![Group::numeric(self.quantity())];
        vec![
            Layout::summary(vec![Measure::average(&self.name, self.quantity())]),
            Layout::distribution(
                "distribution",
                fact!("own-distribution", name = &self.name),
                values,
            ),
        ]
    }

    fn commentary(&self, evidence: &Evidence) -> Commentary {
        let name = &self.name;
        let answer = evidence.figure(self.quantity()).map(|figure| match self.range {
            Some(_) => fact!("own-mean", name, mean = Value::number(figure, 6)),
            None => fact!("own-chance", name, chance = Value::chance(figure)),
        });
        let stray = self.range.as_ref().zip(evidence.tally.as_ref()).and_then(|(range, tally)| {
            tally.histogram(OWN).into_keys().find(|value| !range.contains(value))
        });
        Commentary::new([answer], [], [stray.map(|value| fact!("own-out-of-range", name, value))])
    }
}
