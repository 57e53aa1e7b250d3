//! How long a run is: at its start, and when it is taken up again.

use std::time::Duration;

use super::Run;
use super::point::Point;
use super::state::{Ending, Precision, Request, State};
use crate::base::{Error, Fact, Result, Value, fact, suggestion};
use crate::engine::MAX_TRIALS;
use crate::game::Options;
use crate::question::{RunOptions, Sweep};
use crate::stats::Watch;

/// Longer than any run, and short enough for a clock to add.
const FOREVER: f64 = 1e12;

/// Refuses options that make no sense for any scenario.
pub(crate) fn check(options: &RunOptions) -> Result<()> {
    let &RunOptions { trials, precision, time_limit, shard, .. } = options;
    let refuse = |setting, cause| Err(Error::invalid(cause).about_setting(setting));
    options.check()?;
    if let Some(margin) = precision.filter(|margin| !(margin.is_finite() && *margin > 0.0)) {
        return refuse("precision", fact!("precision-not-positive", margin = Value::text(margin)));
    }
    if let Some(shard) = shard {
        shard.check()?;
        if precision.is_some() || (time_limit.is_some() && trials.is_none()) {
            return refuse("shard", fact!("shard-needs-trials"));
        }
    }
    Ok(())
}

impl Run {
    pub(crate) fn of_sweep(sweep: Sweep, options: &RunOptions, fresh_seed: u64) -> Result<Self> {
        check(options)?;
        let states = sweep.each(&Watch::default(), |scenario, _| {
            let layouts = scenario.model.tables();
            let names: Vec<_> =
                layouts.iter().filter(|it| it.has_intervals()).map(|it| it.name).collect();
            let table = options.table.as_deref().or(names.first().copied()).unwrap_or_default();
            if options.precision.is_some() && !names.contains(&table) {
                let (name, suggestion) = (Value::token(table), suggestion(table, names));
                return Err(Error::invalid(fact!("no-such-table", name, suggestion)));
            }
            let model = &scenario.model;
            let usual = || 10u64.pow((model.usual_chunks() * model.chunk_trials()).ilog10());
            let is_unbounded = options.precision.is_none() && options.time_limit.is_none();
            let request = Request {
                trials: options.trials.or_else(|| is_unbounded.then(usual)),
                precision: options
                    .precision
                    .map(|margin| Precision { margin, table: table.into() }),
                shard: options.shard,
            };
            let state = State::new(scenario, options.seed.unwrap_or(fresh_seed), request);
            Ok(State { exact: options.exact.unwrap_or_default(), ..state })
        })?;
        Ok(Self::assemble(sweep, states))
    }

    /// Makes each point a run of exactly `trials`.
    pub(crate) fn extend(&mut self, trials: u64) -> Result<()> {
        self.amend(|state| state.extend(trials)).into_iter().collect()
    }

    /// Takes on the options of a sitting, and returns how long that may last.
    ///
    /// A run that ended at its time limit plays on for as much longer as the new limit is.
    pub(crate) fn begin_sitting(&mut self, options: &RunOptions) -> Option<Duration> {
        let asked = options.time_limit.map(|limit| limit.as_secs_f64().min(FOREVER));
        let (saved, has_ended) = (self.first().time_limit, self.has_had_its_time());
        let spent = saved.filter(|_| has_ended).unwrap_or(0.0);
        let limit = asked.or(saved).map(|limit| limit.max(spent));
        self.amend(|state| {
            state.exact = options.exact.unwrap_or(state.exact);
            state.time_limit = limit.filter(|_| state.request.trials.is_none());
            if has_ended && limit > Some(spent) {
                (state.trials, state.ending, state.remainder) = (MAX_TRIALS, None, None);
            }
        });
        let is_hurried = self.is_sweep() && self.first().is_open_ended();
        self.points.iter_mut().for_each(|point| point.wants_foretaste = is_hurried);
        limit.map(|limit| Duration::from_secs_f64(limit - spent))
    }

    /// Says so if these options give a time limit that the run has used up already.
    pub(crate) fn spent_time(&self, options: &RunOptions) -> Option<Fact> {
        let seconds = self.first().time_limit.filter(|_| self.has_had_its_time())?;
        (options.time_limit?.as_secs_f64() <= seconds)
            .then(|| fact!("run-had-its-time", seconds = Value::text(seconds)))
    }

    pub(crate) fn has_begun_everywhere(&self) -> bool {
        self.points.iter().all(Point::has_begun)
    }

    fn has_had_its_time(&self) -> bool {
        self.states().any(|state| state.ending == Some(Ending::TimeLimit))
    }

    /// Tells the run that its time limit has passed. If nothing else would end it, each point that
    /// has some trials is then finished.
    pub fn time_is_up(&mut self) {
        if self.first().is_open_ended() {
            self.points.iter_mut().for_each(Point::end_at_time_limit);
            self.amend(|_| ());
        }
    }
}
