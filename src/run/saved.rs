//! A run as it is stored, and how stored runs compare and add up.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::Run;
use super::state::State;
use crate::base::{Error, Fact, Result, Value, fact};
use crate::engine::STREAM;
use crate::games;
use crate::question::{Axis, Sweep};

/// The states of a run's points.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Saved {
    pub axes: Vec<Axis>,
    pub points: Vec<State>,
}

impl Run {
    pub(crate) fn to_saved(&self) -> Saved {
        Saved { axes: self.sweep.axes.clone(), points: self.states().cloned().collect() }
    }

    /// Scenarios that `like` has are taken from it, since building one costs more than reading it.
    pub(crate) fn restore(Saved { axes, mut points }: Saved, like: Option<&Self>) -> Result<Self> {
        let inconsistent = || Error::invalid(fact!("saved-inconsistent"));
        let count = axes.iter().try_fold(1usize, |count, axis| count.checked_mul(axis.keys.len()));
        if count != Some(points.len()) || points.iter().map(|it| it.seed).all_equal_value().is_err()
        {
            return Err(inconsistent());
        }
        let scenarios = points.iter_mut().enumerate().map(|(at, state)| {
            if state.stream != STREAM {
                let cause = fact!("saved-stream", stream = state.stream, known = STREAM);
                return Err(Error::invalid(cause).help(fact!("saved-use-original")));
            }
            let known = like.and_then(|run| run.sweep.scenarios.get(at));
            let scenario = match known.filter(|known| known.description.spec == state.scenario) {
                Some(known) => known.clone(),
                None => games::restore(&state.scenario)?,
            };
            // Today's spelling, so that equal scenarios compare equal.
            state.scenario = scenario.description.spec.clone();
            let is_sound =
                state.is_consistent() && state.chunk_trials == scenario.model.chunk_trials();
            is_sound.then_some(scenario).ok_or_else(inconsistent)
        });
        Ok(Self::assemble(Sweep { axes, scenarios: scenarios.try_collect()?, left_out: 0 }, points))
    }

    pub(crate) fn can_be_saved(&self) -> bool {
        self.sweep.scenarios.iter().all(|scenario| scenario.description.can_be_saved)
    }

    /// The first way in which this run plays something other than `other` does, seeds aside.
    fn other_subject(&self, other: &Self) -> Option<Fact> {
        let axes = |run: &Self| {
            run.sweep.axes.iter().map(|it| (it.name.clone(), it.keys.clone())).collect_vec()
        };
        if axes(self) != axes(other) {
            return Some(fact!("differs-sweep"));
        }
        let mut pairs = self.sweep.scenarios.iter().zip(&other.sweep.scenarios);
        pairs.find_map(|(mine, theirs)| mine.difference(theirs))
    }

    fn other_seed(&self, theirs: u64) -> Option<Fact> {
        let mine = self.seed();
        (mine != theirs).then(|| {
            fact!("differs-seed", mine = Value::Label(mine), theirs = Value::Label(theirs))
        })
    }

    /// The first thing that keeps this run's tallies from adding to the other's.
    pub(crate) fn mismatch(&self, other: &Self) -> Option<Fact> {
        self.other_subject(other).or_else(|| self.other_seed(other.seed()))
    }

    /// Why this saved run is not the one that `fresh` begins. Any seed will do unless one is `wanted`.
    pub(crate) fn differs_from_fresh(&self, fresh: &Self, wanted: Option<u64>) -> Option<Fact> {
        self.other_subject(fresh).or_else(|| self.other_seed(wanted?)).or_else(|| {
            let (saved, fresh) =
                self.states().zip(fresh.states()).find(|(a, b)| a.request != b.request)?;
            Some(match saved.request.shard == fresh.request.shard {
                true => fact!("differs-length", trials = saved.trials),
                false => fact!("differs-shard"),
            })
        })
    }

    /// Why this is no part of the same whole as `other`.
    pub(crate) fn differs_as_part(&self, other: &Self) -> Option<Fact> {
        self.mismatch(other).or_else(|| {
            let mut lengths = self.states().zip(other.states()).map(|(a, b)| (a.trials, b.trials));
            let (mine, theirs) = lengths.find(|(mine, theirs)| mine != theirs)?;
            Some(fact!("differs-trials", mine, theirs))
        })
    }

    /// Which part it is, from 1, and of how many.
    pub(crate) fn shard(&self) -> Option<(u64, u64)> {
        self.first().request.shard.map(|shard| (shard.index, shard.count))
    }

    /// The whole run that this is a part of, with nothing done.
    pub(crate) fn blank(&self) -> Self {
        Self::assemble(self.sweep.clone(), self.states().map(State::blank).collect())
    }

    /// The trials of the whole run that this lacks.
    pub(crate) fn trials_lacking(&self) -> u64 {
        self.states().map(|state| state.trials - state.trials_done()).fold(0, u64::saturating_add)
    }

    /// Whether `part` is a part of this run, with no trial that this lacks.
    pub(crate) fn covers(&self, part: &Self) -> bool {
        part.differs_as_part(self).is_none()
            && self.states().zip(part.states()).all(|(a, b)| a.covers(b))
    }

    /// Adds the trials of another part. Returns `false` if the two overlap in part.
    pub(crate) fn absorb(&mut self, part: &Self) -> bool {
        let mut parts = part.states();
        !self.amend(|state| parts.next().is_some_and(|part| state.absorb(part))).contains(&false)
    }
}
