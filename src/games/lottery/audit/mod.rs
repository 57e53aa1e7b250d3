//! Tests past draws for fairness, by setting them beside simulated fair histories.

mod kernel;
mod record;
mod subject;
mod tables;

use std::sync::Arc;

use itertools::{Itertools, chain};
use rand_xoshiro::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use super::rules::{Draw, Machine};
use super::{Backtest, History, Rules};
use crate::base::{Fact, Result, fact};
use crate::engine::{AnyKernel, Series, Tally};
use crate::rules::describe;
use crate::scenario::{Evidence, Exact, Layout, Model, Scenario, Spec};
use crate::stats::Budget;
use crate::table::Commentary;
use crate::text::Input;
use kernel::AuditKernel;
use subject::Subject;

/// What a saved audit calls its draws.
const FILE: &str = "audited-draws.txt";

/// What a saved run holds besides the rules.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Options {
    /// A line for each, oldest first.
    draws: String,
}

/// Sets a history of draws beside fair ones of the same length, each of which is one trial. The
/// history is read as in a [`backtest`](super::backtest()). The tables are `tests` and `balls`.
///
/// ```
/// use oddsmith::Input;
/// use oddsmith::lottery::{self, Rules};
///
/// let history = "1 2 3 4 5 6 7\n".repeat(20);
/// let history = Input::new("draws", history.as_bytes());
/// let audit = lottery::audit(&Rules::default(), history, &Default::default())?;
/// let report = audit.simulation().trials(999).seed(1).run()?;
/// let singles = report.table("tests").unwrap().row(&["main", "singles"]).unwrap();
/// assert_eq!(singles.number("p"), Some(0.001));
/// # Ok::<(), oddsmith::Error>(())
/// ```
pub fn audit(rules: &Rules, history: Input, options: &Backtest) -> Result<Scenario> {
    Ok(of_history(rules, History::read(rules, history, options)?))
}

/// The same, whatever dates the rules hold for. Prizes change more often than drums do.
pub(crate) fn audit_any_dates(
    rules: &Rules,
    history: Input,
    options: &Backtest,
) -> Result<Scenario> {
    let mut undated = rules.clone();
    (undated.setup.valid_from, undated.setup.valid_until) = (None, None);
    let mut history = History::read(&undated, history, options)?;
    history.warnings.push(fact!("audit-other-dates", rules = &rules.setup.about.name));
    Ok(of_history(rules, history))
}

fn of_history(rules: &Rules, history: History) -> Scenario {
    let notes = [
        Some(fact!("audit-columns", columns = &history.columns)),
        (!history.is_dated()).then(|| fact!("audit-undated")),
    ];
    let notes = notes.into_iter().flatten().collect();
    scenario(rules, &history.oldest_first(), notes, history.warnings)
}

pub(super) fn restore(spec: &Spec) -> Result<Scenario> {
    let (rules, Options { draws }) = (Rules::restore(spec)?, spec.options()?);
    let options = Backtest { columns: columns(&rules), ..Backtest::default() };
    let history = History::read(&rules, Input::new(FILE, draws.as_bytes()), &options)?;
    Ok(scenario(&rules, &history.oldest_first(), Vec::new(), Vec::new()))
}

/// Those of the saved draws: every one, in order.
fn columns(rules: &Rules) -> Vec<String> {
    let drums = rules.drums;
    (1..=drums.main.drawn + drums.bonus + drums.extra.drawn).map(|at| at.to_string()).collect()
}

fn scenario(rules: &Rules, draws: &[Draw], notes: Vec<Fact>, warnings: Vec<Fact>) -> Scenario {
    let line = |draw: &Draw| chain!(draw.main(), draw.bonus(), draw.extra()).join(" ") + "\n";
    let options = Options { draws: draws.iter().map(line).collect() };
    let question = fact!("audit-question", draws = draws.len());
    let mut description = describe(&rules.setup, "audit", question, &options)
        .with("columns", Some(columns(rules).join(",")));
    description.command.words = vec!["audit".into(), FILE.into()];
    description.inputs.push((FILE.into(), options.draws));
    let subjects = subjects(rules, draws).into();
    Scenario::new(Audit { rules: rules.clone(), subjects, notes, warnings }, description)
}

fn subjects(rules: &Rules, draws: &[Draw]) -> Vec<Subject> {
    let drums = rules.drums;
    let main = Subject::new(0, drums.main, draws.iter().map(|draw| draw.main));
    let extra = || Subject::new(1, drums.extra, draws.iter().map(|draw| draw.extra));
    chain!([main], drums.has_extra().then(extra)).collect()
}

struct Audit {
    rules: Rules,
    subjects: Arc<[Subject]>,
    /// How the history was read.
    notes: Vec<Fact>,
    warnings: Vec<Fact>,
}

impl Audit {
    fn draws(&self) -> usize {
        self.subjects[0].record.draws
    }
}

impl Model for Audit {
    fn series(&self) -> &[Series] {
        &subject::SERIES
    }

    fn chunk_trials(&self) -> u64 {
        ((1 << 23) / self.draws() as u64).clamp(16, 2048)
    }

    fn kernel(&self) -> Box<dyn AnyKernel> {
        Box::new(AuditKernel(self.subjects.to_vec()))
    }

    fn plain(&self, trials: u64, rng: &mut Xoshiro256PlusPlus) -> Tally {
        let (mut machine, mut tally) = (Machine::new(self.rules.drums), Tally::of(trials));
        for _ in 0..trials {
            let draws = (0..self.draws()).map(|_| machine.draw(rng)).collect_vec();
            for (real, fair) in self.subjects.iter().zip(subjects(&self.rules, &draws)) {
                real.count(&[fair.record.statistics()], &mut tally);
            }
        }
        tally
    }

    fn exact(&self, _: Budget) -> Result<Exact> {
        Ok(Exact::new(fact!("audit-counting"), []))
    }

    fn layouts(&self) -> Vec<Layout> {
        tables::layouts(&self.subjects)
    }

    fn commentary(&self, evidence: &Evidence) -> Commentary {
        let (verdict, doubt) = tables::verdict(&self.subjects, evidence).unzip();
        let bands = self.subjects.iter().map(|it| tables::band(it, evidence.tally.as_ref()?));
        Commentary::new(
            chain!([verdict], bands),
            chain!(self.notes.clone(), [fact!("audit-no-prediction")]).map(Some),
            chain!(self.warnings.clone(), doubt.flatten()).map(Some),
        )
    }
}

#[cfg(test)]
mod tests;
