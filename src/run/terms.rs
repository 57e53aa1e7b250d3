//! How long a run is: at its start, and when it is taken up again.

use std::time::Duration;

use super::Run;
use super::state::{Ending, Precision, Request, Shard, State};
use crate::base::{Error, Fact, Result, Value, ensure_within, fact, suggestion};
use crate::engine::MAX_TRIALS;
use crate::question::{Sweep, Terms};

const MAX_SHARDS: u64 = 1_000_000;

/// Longer than any run, and short enough for a clock to add.
const FOREVER: f64 = 1e12;

/// Refuses terms that make no sense for any scenario.
pub(crate) fn check(terms: &Terms) -> Result<()> {
    let &Terms { trials, precision, time_limit, shard, .. } = terms;
    let refuse = |setting, cause| Err(Error::invalid(cause).about_setting(setting));
    ensure_within(fact!("number-of-trials"), trials.unwrap_or(1), 1..=MAX_TRIALS)
        .map_err(|error| error.about_setting("trials"))?;
    if let Some(margin) = precision.filter(|margin| !(margin.is_finite() && *margin > 0.0)) {
        return refuse("precision", fact!("precision-not-positive", margin = Value::text(margin)));
    }
    if let Some(seconds) = time_limit.filter(|seconds| seconds.is_nan() || *seconds < 0.0) {
        return refuse(
            "time-limit",
            fact!("time-limit-not-positive", seconds = Value::text(seconds)),
        );
    }
    if let Some((index, count)) = shard {
        ensure_within(fact!("number-of-shards"), count, 1..=MAX_SHARDS)?;
        ensure_within(fact!("the-shard"), index, 1..=count)?;
        if precision.is_some() || (time_limit.is_some() && trials.is_none()) {
            return refuse("shard", fact!("shard-needs-trials"));
        }
    }
    Ok(())
}

impl Run {
    pub(crate) fn of_sweep(sweep: Sweep, terms: &Terms, fresh_seed: u64) -> Result<Self> {
        check(terms)?;
        let states = sweep.each(|scenario, _| {
            let layouts = scenario.model.layouts();
            let names: Vec<_> =
                layouts.iter().filter(|it| it.has_intervals()).map(|it| it.name).collect();
            let table = terms.table.as_deref().or(names.first().copied()).unwrap_or_default();
            if terms.precision.is_some() && !names.contains(&table) {
                let (name, suggestion) = (Value::token(table), suggestion(table, names));
                return Err(Error::invalid(fact!("no-such-table", name, suggestion)));
            }
            let usual = || 10u64.pow((64 * scenario.model.chunk_trials()).ilog10());
            let is_unbounded = terms.precision.is_none() && terms.time_limit.is_none();
            let request = Request {
                trials: terms.trials.or_else(|| is_unbounded.then(usual)),
                precision: terms.precision.map(|margin| Precision { margin, table: table.into() }),
                shard: terms.shard.map(|(index, count)| Shard { index, count }),
            };
            let state = State::new(scenario, terms.seed.unwrap_or(fresh_seed), request);
            Ok(State { exact: terms.exact.unwrap_or_default(), ..state })
        })?;
        Ok(Self::assemble(sweep, states))
    }

    /// Makes each point a run of exactly `trials`.
    pub(crate) fn extend(&mut self, trials: u64) -> Result<()> {
        self.amend(|state| state.extend(trials)).into_iter().collect()
    }

    /// Takes on the terms of a sitting, and returns how long that may last.
    ///
    /// A run that ended at its time limit plays on for as much longer as the new limit is.
    pub(crate) fn begin_sitting(&mut self, terms: &Terms) -> Option<Duration> {
        let asked = terms.time_limit.map(|seconds| seconds.min(FOREVER));
        let (saved, has_ended) =
            (self.first().time_limit, self.first().ending == Some(Ending::TimeLimit));
        let spent = saved.filter(|_| has_ended).unwrap_or(0.0);
        let limit = asked.or(saved).map(|limit| limit.max(spent));
        self.amend(|state| {
            state.exact = terms.exact.unwrap_or(state.exact);
            state.time_limit = limit.filter(|_| state.request.trials.is_none());
            if has_ended && limit > Some(spent) {
                (state.trials, state.ending) = (MAX_TRIALS, None);
            }
        });
        limit.map(|limit| Duration::from_secs_f64(limit - spent))
    }

    /// Says so if these terms give a time limit that the run has used up already.
    pub(crate) fn spent_time(&self, terms: &Terms) -> Option<Fact> {
        let seconds =
            self.first().time_limit.filter(|_| self.first().ending == Some(Ending::TimeLimit))?;
        (terms.time_limit? <= seconds)
            .then(|| fact!("run-had-its-time", seconds = Value::text(seconds)))
    }

    /// Tells the run that its time limit has passed, and returns whether to stop playing. A run
    /// that nothing else would end is then finished, once every point has some trials.
    pub fn time_is_up(&mut self) -> bool {
        if !self.first().is_open_ended() {
            return true;
        }
        let can_end = self.states().all(|state| state.trials_done() > 0);
        if can_end {
            self.amend(|state| state.end_here(Ending::TimeLimit));
        }
        can_end
    }
}
