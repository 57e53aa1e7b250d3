//! A question about a game, ready to be answered exactly or by simulation.

use std::fmt;
use std::sync::Arc;

use itertools::Itertools;
use rand_xoshiro::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::engine::{AnyKernel, Tally};
use crate::report::{Commentary, Evidence, Exact, Layout};
use crate::stats::Budget;
use crate::{Report, Result, Simulation};

/// What each scenario of each game provides.
pub(crate) trait Model: Send + Sync {
    /// The trials in a chunk: a few milliseconds' worth. Part of the stream version.
    fn chunk_trials(&self) -> u64;

    /// The fast path, with its tables built from the rules.
    fn kernel(&self) -> Box<dyn AnyKernel>;

    /// The obvious loop over `rand` and the rules, which the kernel is timed and tested against.
    fn plain(&self, trials: u64, rng: &mut Xoshiro256PlusPlus) -> Tally;

    fn exact(&self, budget: Budget) -> Result<Exact>;

    fn layouts(&self) -> Vec<Layout>;

    fn commentary(&self, evidence: &Evidence) -> Commentary;
}

/// All that defines a scenario, as it is saved with a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Spec {
    pub game: String,
    pub name: String,
    pub rules: Value,
    pub options: Value,
}

/// How a scenario presents itself.
pub(crate) struct Description {
    pub spec: Spec,
    pub title: String,
    /// What follows `GAME SCENARIO` on the command line.
    pub arguments: Vec<String>,
    /// The files that the arguments name, and the rules even where they are a preset.
    pub inputs: Vec<(String, String)>,
    pub glosses: Vec<(String, String)>,
}

impl Description {
    /// Adds `--flag value` where there is a value.
    pub fn flag(mut self, flag: &str, value: Option<impl ToString>) -> Self {
        self.arguments.extend(value.into_iter().flat_map(|value| [flag.into(), value.to_string()]));
        self
    }

    /// The command line that starts with these words, quoted for a shell.
    pub fn command(&self, start: &[&str]) -> String {
        let is_safe =
            |character: char| character.is_alphanumeric() || "-+=.,/_".contains(character);
        let quote = |word: &str| match word.chars().all(is_safe) {
            true => word.to_owned(),
            false => format!("'{}'", word.replace('\'', r"'\''")),
        };
        ["oddsmith"]
            .iter()
            .chain(start)
            .copied()
            .chain(self.arguments.iter().map(String::as_str))
            .map(quote)
            .join(" ")
    }
}

/// A question about a game: one roll, a whole party, a set of tickets.
///
/// Each game's module has the functions that make one.
///
/// ```
/// use oddsmith::lottery;
///
/// let ticket = lottery::ticket(&lottery::Rules::preset("powerball")?);
/// let exact = ticket.exact()?;
/// let jackpot = exact.table("tiers").unwrap().row(&["5+1"]).unwrap();
/// assert_eq!(jackpot.number("total"), Some(292_201_338.0));
///
/// let simulated = ticket.simulation().trials(1_000_000).seed(1).run()?;
/// assert!(simulated.fit().unwrap().is_good());
/// # Ok::<(), oddsmith::Error>(())
/// ```
#[derive(Clone)]
pub struct Scenario {
    pub(crate) model: Arc<dyn Model>,
    pub(crate) description: Arc<Description>,
}

impl Scenario {
    pub(crate) fn new(model: impl Model + 'static, description: Description) -> Self {
        Self { model: Arc::new(model), description: Arc::new(description) }
    }

    /// Computes the exact tables on the current rayon pool. Work that would take more than a
    /// minute or two is refused at once.
    pub fn exact(&self) -> Result<Report> {
        let exact = self.model.exact(Budget::FULL)?;
        let gaps = exact
            .gaps
            .iter()
            .map(|gap| format!("No exact figure for {gap}: use `simulate`."))
            .collect_vec();
        let method = format!("Exact, by {}.", exact.method);
        let mut report = self.report(&Evidence { tally: None, exact: Some(exact) });
        report.commentary.notes.extend(gaps);
        Ok(Report { method, command: self.command("exact"), ..report })
    }

    /// Starts to set up a simulation.
    pub fn simulation<'a>(&self) -> Simulation<'a> {
        Simulation::new(self.clone())
    }

    /// The parts of a report that do not depend on the method.
    pub(crate) fn report(&self, evidence: &Evidence) -> Report {
        let layouts = self.model.layouts();
        Report {
            title: self.description.title.clone(),
            tables: layouts.iter().map(|layout| evidence.table(layout)).collect(),
            commentary: self.model.commentary(evidence),
            fit: evidence.fit(&layouts),
            inputs: self.description.inputs.clone(),
            glosses: self.description.glosses.clone(),
            ..Report::default()
        }
    }

    pub(crate) fn table_names(&self) -> Vec<&'static str> {
        self.model.layouts().iter().map(|layout| layout.name).collect()
    }

    pub(crate) fn command(&self, verb: &str) -> String {
        let Spec { game, name, .. } = &self.description.spec;
        self.description.command(&[verb, game, name])
    }
}

impl fmt::Debug for Scenario {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Scenario").field(&self.description.title).finish()
    }
}
