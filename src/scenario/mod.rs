//! A question about a game, ready to be answered exactly or by simulation.

mod chance;
#[cfg(test)]
mod coverage_tests;
mod evidence;
mod layout;
mod quantity;
mod tabulate;
mod trials;

use std::fmt;
use std::sync::Arc;

use itertools::Itertools;
use rand_xoshiro::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::base::{Error, Fact, Result, fact};
use crate::engine::{AnyKernel, Series, Tally};
use crate::stats::{Budget, Watch};
use crate::table::{Commentary, Invocation, Report};
pub(crate) use chance::Chance;
pub(crate) use evidence::{Evidence, Exact};
pub(crate) use layout::{Group, Layout, Measure};
pub(crate) use quantity::Quantity;
pub use trials::Trials;

/// What each scenario of each game provides.
pub(crate) trait Model: Send + Sync {
    /// Every family of series that a trial is measured in.
    fn series(&self) -> &[Series];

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
#[derive(Clone)]
pub(crate) struct Description {
    pub spec: Spec,
    /// The part of the rules that decides the counts.
    pub essence: Value,
    pub can_be_saved: bool,
    pub currency: Option<String>,
    pub title: Fact,
    /// The game, the scenario, and the settings that differ from the usual.
    pub command: Invocation,
    /// The files that the command names, and the rules even where they are a preset.
    pub inputs: Vec<(String, String)>,
    pub glosses: Vec<(String, String)>,
}

impl Spec {
    pub fn unknown(&self) -> Error {
        Error::invalid(fact!("unknown-saved-scenario", game = &self.game, name = &self.name))
    }

    pub fn options<T: serde::de::DeserializeOwned>(&self) -> Result<T> {
        T::deserialize(&self.options).map_err(|cause| {
            Error::invalid(fact!("saved-options-damaged", reason = cause.to_string()))
        })
    }
}

impl Description {
    /// Adds a setting to the command, where it has a value.
    pub fn with(self, name: &'static str, value: Option<impl ToString>) -> Self {
        Self { command: self.command.with(name, value), ..self }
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
        self.exact_watched(&Watch::default())
    }

    /// Like [`exact`](Self::exact), while another thread follows the work and may stop it.
    pub fn exact_watched(&self, watch: &Watch) -> Result<Report> {
        let exact = self.model.exact(Budget { watch: Some(watch), ..Budget::FULL })?;
        // A method that was stopped halfway must not pass for one with gaps.
        watch.advance(0)?;
        let gaps = exact.gaps.iter().map(|gap| fact!("exact-gap", gap = gap.clone())).collect_vec();
        let method = fact!("exact-method", method = exact.method.clone());
        let mut report = self.report(method, &Evidence { tally: None, exact: Some(exact) });
        report.commentary.notes.extend(gaps);
        Ok(Report { command: self.command("exact"), ..report })
    }

    /// The parts of a report that do not depend on the method.
    pub(crate) fn report(&self, method: Fact, evidence: &Evidence) -> Report {
        let layouts = self.model.layouts();
        let tables = layouts.iter().map(|layout| evidence.table(layout)).collect();
        Report {
            commentary: self.model.commentary(evidence),
            fit: evidence.fit(&layouts),
            inputs: self.description.inputs.clone(),
            glosses: self.description.glosses.clone(),
            ..Report::new(self.description.title.clone(), method, tables)
        }
        .in_currency(self.description.currency.as_deref())
    }

    /// The first thing that keeps this scenario's counts from being the other's.
    pub(crate) fn difference(&self, other: &Self) -> Option<Fact> {
        let (mine, theirs) = (&*self.description, &*other.description);
        let [name, other_name] =
            [mine, theirs].map(|it| format!("{} {}", it.spec.game, it.spec.name));
        if name != other_name {
            Some(fact!("differs-scenario", mine = name, theirs = other_name))
        } else if mine.essence != theirs.essence {
            Some(fact!("differs-rules"))
        } else {
            (mine.spec.options != theirs.spec.options).then(|| fact!("differs-options"))
        }
    }

    pub(crate) fn table_names(&self) -> Vec<&'static str> {
        self.model.layouts().iter().map(|layout| layout.name).collect()
    }

    pub(crate) fn command(&self, verb: &str) -> Invocation {
        let mut command = self.description.command.clone();
        // An audit is a command of its own.
        if command.words[0] == self.description.spec.game {
            command.words.insert(0, verb.into());
        }
        command
    }
}

impl fmt::Debug for Scenario {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Scenario").field(&self.description.title.to_string()).finish()
    }
}
