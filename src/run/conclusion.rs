//! From a point's tallies to its report.

use std::sync::Arc;

use super::point::{Comparison, Point};
use super::state::{Ending, State};
use crate::base::{Fact, Value, fact};
use crate::engine::{Chunk, SimdLevel};
use crate::game::Options;
use crate::question::{ExactMode, RunOptions, Shard};
use crate::scenario::{Evidence, Finding};
use crate::table::{Invocation, Sample};

impl Point {
    /// `is_published` adds what only a page shows.
    pub fn finding(&self, is_published: bool) -> Finding {
        let state = &self.state;
        let Finding { said: mut report, evidence } =
            self.scenario.finding(method(state), self.evidence());
        let (seed, trials) = (state.seed, state.trials_done());
        let partial = trials < state.trials;
        report.sample = Some(Sample { seed, trials, partial, speed: None });
        report.command = command(state, self.scenario.command("simulate"));

        let (model, notes) = (&self.scenario.model, &mut report.commentary.notes);
        match &self.comparison {
            Comparison::Nothing => {}
            Comparison::Refused(reason) => {
                notes.push(fact!("run-no-exact", reason = reason.clone()))
            }
            Comparison::Exact(exact) => {
                notes.extend(exact.gaps.iter().map(|gap| fact!("run-gap", gap = gap.clone())));
                if report.fit.is_none() && evidence.comparable(&model.tables()).next().is_some() {
                    notes.push(fact!("run-too-few-for-fit"));
                }
            }
        }
        if !model.series().iter().all(|series| state.measures(series.name)) {
            notes.push(fact!("run-lacks-series"));
        }
        if let Some(precision) = state.request.precision.as_ref().filter(|_| !self.is_precise()) {
            let (table, margin) = (&precision.table, Value::text(precision.margin));
            report.commentary.warnings.push(fact!("run-imprecise", table, margin));
        }
        if is_published && !partial {
            report.convergence = self.convergence(&evidence);
        }
        Finding { said: report, evidence }
    }

    /// The error of the main distribution in shorter runs of the same seed, and in this one. None
    /// is longer than a chunk, so they cost little and do not depend on how the run was played.
    fn convergence(&self, evidence: &Evidence) -> Vec<[f64; 3]> {
        let layouts = self.scenario.model.tables();
        let point = |evidence: &Evidence| {
            let (_, sample, exact) = evidence.comparable(&layouts).next()?;
            let (size, seen, chances) =
                (sample.total()? as f64, sample.probabilities()?, exact.probabilities()?);
            let (mut error, mut expected) = (0.0, 0.0);
            for (value, chance) in chances {
                let gap = seen.get(&value).unwrap_or(&0.0) - chance;
                error += gap * gap;
                expected += chance * (1.0 - chance) / size;
            }
            Some([evidence.tally.as_ref()?.trials as f64, error.sqrt(), expected.sqrt()])
        };
        let Some(last) = point(evidence) else { return Vec::new() };
        let (run, level) = (&self.state, SimdLevel::fastest());
        let kernel = self.scenario.kernel();
        let lengths = (1..9).flat_map(|exponent| [1, 3].map(|digit| digit * 10u64.pow(exponent)));
        let shorter = lengths
            .filter(|&trials| trials < run.trials.min(run.chunk_trials))
            .filter_map(|trials| {
                let tally = kernel.run_at(level, &mut Chunk::first(run.seed, trials));
                point(&Evidence { tally: Some(Arc::new(tally)), ..evidence.clone() })
            });
        shorter.chain([last]).collect()
    }
}

fn method(state: &State) -> Fact {
    let (trials, seed, request) = (state.trials_done(), Value::Label(state.seed), &state.request);
    match (state.ending, &request.precision) {
        _ if trials < state.trials => {
            let shard = request.shard.filter(|shard| shard.count > 1);
            let shard = shard.map(|Shard { index, count }| format!("{index}/{count}"));
            fact!("simulated-in-part", trials, seed, planned = request.trials, shard)
        }
        (Some(Ending::Precision), Some(precision)) => {
            let (table, margin) = (&precision.table, Value::text(precision.margin));
            fact!("simulated-to-precision", trials, seed, table, margin)
        }
        (Some(Ending::TimeLimit), _) => fact!("simulated-to-time", trials, seed),
        _ => fact!("simulated", trials, seed),
    }
}

/// The command for exactly these figures; for a shard, that of the run that it is a part of.
fn command(state: &State, mut command: Invocation) -> Invocation {
    let is_shard = state.request.shard.is_some();
    let trials = if is_shard { state.trials } else { state.trials_done().max(1) };
    let exact = Some(state.exact).filter(|&mode| mode != ExactMode::Auto);
    let options =
        RunOptions { trials: Some(trials), seed: Some(state.seed), exact, ..Default::default() };
    options.fields().iter().for_each(|field| drop(field.echo(&mut command)));
    command
}
