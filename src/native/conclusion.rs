//! From a run's tallies to its report.

use std::sync::Arc;

use super::run::{Ending, ExactMode, Run, Shard};
use super::session::Session;
use crate::base::{counted, grouped};
use crate::engine::Chunk;
use crate::scenario::{Evidence, Exact};
use crate::stats::Budget;
use crate::table::{Sample, Speed};
use crate::{Report, Result};

/// The exact figures to compare with, or else any reason worth giving why there are none.
pub(super) type Comparison = Result<Exact, Option<String>>;

impl Session<'_> {
    pub fn exact(&self, mode: ExactMode) -> Result<Comparison> {
        let budget = match mode {
            ExactMode::Never => return Ok(Err(None)),
            ExactMode::Auto => Budget::CHEAP,
            ExactMode::Always => Budget::FULL,
        };
        let model = &self.scenario.model;
        match self.pool.install(|| model.exact(budget)) {
            Ok(exact) => Ok(Ok(exact)),
            Err(error) if mode == ExactMode::Always && !self.is_stopped() => {
                Err(error
                    .only_help("leave out `--exact always` to simulate without the exact column"))
            }
            Err(error) => Ok(Err(Some(error.cause().to_string()))),
        }
    }

    pub fn report(&self, run: &Run, exact: Comparison, speed: Option<Speed>) -> Report {
        let evidence =
            Evidence { tally: Some(Arc::new(run.whole_tally())), exact: exact.clone().ok() };
        let mut report = self.scenario.report(method(run).into(), &evidence);
        let (seed, trials) = (run.seed, run.trials_done());
        let partial = trials < run.trials;
        report.sample = Some(Sample { seed, trials, partial, speed });
        report.command = command(run, self.scenario.command("simulate"));

        let notes = &mut report.commentary.notes;
        match exact {
            Ok(exact) => {
                notes.extend(
                    exact.gaps.iter().map(|gap| format!("No exact figure for {gap}.").into()),
                );
                if report.fit.is_none()
                    && evidence.comparable(&self.scenario.model.layouts()).next().is_some()
                {
                    notes.push("Too few trials to test the fit to the exact table.".into());
                }
            }
            Err(reason) => {
                notes.extend(reason.map(|reason| format!("No exact column: {reason}.").into()))
            }
        }
        let warnings = &mut report.commentary.warnings;
        if run.pending().count() > 0 {
            let remedy = if self.folder.is_some() {
                "; `oddsmith resume` on its folder goes on"
            } else {
                ""
            };
            warnings.insert(
                0,
                format!("these tables are partial: the run is not finished{remedy}").into(),
            );
        }
        if let Some(precision) = run.request.precision.as_ref().filter(|_| !self.is_precise(run)) {
            warnings.push(
                format!("the {} table has not reached ±{}", precision.table, precision.margin)
                    .into(),
            );
        }
        if self.convergence && !partial {
            report.convergence = self.convergence(run, &evidence);
        }
        report
    }

    /// The error of the main distribution in shorter runs of the same seed, and in this one. None
    /// is longer than a chunk, so they cost little and do not depend on how the run was played.
    fn convergence(&self, run: &Run, evidence: &Evidence) -> Vec<[f64; 3]> {
        let layouts = self.scenario.model.layouts();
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
        let kernel = self.scenario.model.kernel();
        let lengths = (1..9).flat_map(|exponent| [1, 3].map(|digit| digit * 10u64.pow(exponent)));
        let shorter = lengths
            .filter(|&trials| trials < run.trials.min(run.chunk_trials))
            .filter_map(|trials| {
                let tally = kernel.run_at(self.level, &mut Chunk::first(run.seed, trials));
                point(&Evidence { tally: Some(Arc::new(tally)), ..evidence.clone() })
            });
        shorter.chain([last]).collect()
    }
}

fn method(run: &Run) -> String {
    let (done, seed) = (counted(run.trials_done(), "trial"), run.seed);
    let shard = run.request.shard.filter(|shard| shard.count > 1);
    let shard =
        shard.map(|Shard { index, count }| format!(", shard {index}/{count}")).unwrap_or_default();
    let detail = match (run.ending, &run.request.precision) {
        _ if run.trials_done() < run.trials => {
            let planned = run.request.trials.map(|trials| format!(" of {}", grouped(trials)));
            return format!(
                "Simulated, PARTIAL: {done}{}{shard}, seed {seed}.",
                planned.unwrap_or_default()
            );
        }
        (Some(Ending::Precision), Some(precision)) => {
            format!(", stopped when the {} table was within ±{}", precision.table, precision.margin)
        }
        (Some(Ending::TimeLimit), _) => ", stopped at the time limit".into(),
        _ => String::new(),
    };
    format!("Simulated: {done}, seed {seed}{detail}.")
}

/// The command for exactly these figures; for a partial run, the one that it is a part of.
fn command(run: &Run, start: crate::table::Invocation) -> crate::table::Invocation {
    let trials = if run.request.trials.is_some() { run.trials } else { run.trials_done().max(1) };
    let exact = match run.exact {
        ExactMode::Auto => None,
        ExactMode::Always => Some("always"),
        ExactMode::Never => Some("never"),
    };
    start.with("trials", Some(trials)).with("seed", Some(run.seed)).with("exact", exact)
}
