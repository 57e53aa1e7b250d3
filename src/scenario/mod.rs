//! A question about a game, ready to be answered exactly or by simulation.

#[cfg(test)]
mod coverage_tests;
mod evidence;
mod layout;
mod model;
mod own;
mod quantity;
mod random;
mod sample;
mod source;
mod tabulate;
mod trials;

use std::fmt;
use std::sync::Arc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::base::{Fact, Result, fact};
use crate::engine::AnyKernel;
use crate::stats::{Budget, Watch};
use crate::table::{Invocation, Report, Table};
pub use evidence::{Evidence, Exact};
pub use layout::{Group, Layout, Measure};
use model::PlainKernel;
pub use model::{Model, Outcome};
pub use own::{Measured, Measures};
pub use quantity::Quantity;
pub use random::Random;
pub(crate) use sample::Keep;
pub use sample::SamplePart;
pub use source::{Batch, Column, Draws, Games, Numbers, Source};
pub use trials::{Trial, Trials};

/// All that defines a scenario, as it is saved with a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Spec {
    pub game: String,
    pub name: String,
    pub rules: Arc<Value>,
    pub options: Arc<Value>,
}

/// A game's rules, as reports and saved runs hold them.
#[derive(Default)]
pub(crate) struct StatedRules {
    pub json: Arc<Value>,
    /// The part of them that decides the counts.
    pub essence: String,
    pub currency: Option<String>,
    /// The name and text of their rule file. Plain dice and cards have none.
    pub file: Option<(String, String)>,
    pub glosses: Vec<(String, String)>,
}

/// What was found of a scenario. It is far smaller than its report, so a sweep holds these.
#[derive(Clone)]
pub(crate) struct Finding {
    /// The report, without its tables and files.
    pub said: Report,
    pub evidence: Evidence,
}

/// How a scenario presents itself.
#[derive(Clone)]
pub(crate) struct Description {
    pub spec: Spec,
    pub rules: Arc<StatedRules>,
    pub title: Fact,
    /// The game, the scenario, and the settings that differ from the usual.
    pub command: Invocation,
    /// Whether that is a command of its own, and so needs no `exact` or `simulate`.
    pub is_command: bool,
    /// The name and text of each file that the command names, besides the rules.
    pub attachments: Vec<(String, String)>,
    /// Neither a saved run nor a command can hold a user's function.
    pub can_be_saved: bool,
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
    pub(crate) fn new(model: impl Model, description: Description) -> Self {
        Self { model: Arc::new(model), description: Arc::new(description) }
    }

    /// Computes the exact tables on the current rayon pool. Work that would take more than a
    /// minute or two is refused at once.
    pub fn exact(&self) -> Result<Report> {
        Ok(self.report(self.compute(&Watch::default())?))
    }

    pub(crate) fn compute(&self, watch: &Watch) -> Result<Finding> {
        let exact = self.model.exact(Budget { watch: Some(watch), ..Budget::FULL })?;
        // A method that was stopped halfway must not pass for one with gaps.
        watch.advance(0)?;
        let gaps = exact.gaps.iter().map(|gap| fact!("exact-gap", gap = gap.clone())).collect_vec();
        let method = fact!("exact-method", method = exact.method.clone());
        let mut finding = self.finding(method, Evidence { tally: None, exact: Some(exact) });
        finding.said.commentary.notes.extend(gaps);
        finding.said.command = self.command("exact");
        Ok(finding)
    }

    /// The fastest way to play its trials.
    pub(crate) fn kernel(&self) -> Box<dyn AnyKernel> {
        self.model.kernel().unwrap_or_else(|| self.plain_kernel())
    }

    pub(crate) fn plain_kernel(&self) -> Box<dyn AnyKernel> {
        Box::new(PlainKernel(self.model.clone()))
    }

    /// What can be said whatever the method.
    pub(crate) fn finding(&self, method: Fact, evidence: Evidence) -> Finding {
        let said = Report {
            commentary: self.model.commentary(&evidence),
            fit: evidence.tally.as_ref().and_then(|_| evidence.fit(&self.model.tables())),
            ..Report::new(self.description.title.clone(), method, Vec::new())
        };
        Finding { said: said.in_currency(self.currency()), evidence }
    }

    /// The finding, with its tables and files.
    pub(crate) fn report(&self, Finding { said, evidence }: Finding) -> Report {
        let tables = self.model.tables().iter().map(|it| self.table(it, &evidence)).collect();
        let (inputs, glosses) = (self.inputs().cloned().collect(), self.glosses().collect());
        Report { tables, inputs, glosses, ..said }
    }

    pub(crate) fn table(&self, layout: &Layout, evidence: &Evidence) -> Table {
        let mut table = evidence.table(layout);
        table.currency = self.currency().map(Into::into);
        table
    }

    pub(crate) fn currency(&self) -> Option<&str> {
        self.description.rules.currency.as_deref()
    }

    /// The name and text of each file that its command needs.
    pub(crate) fn inputs(&self) -> impl Iterator<Item = &(String, String)> {
        self.description.rules.file.iter().chain(&self.description.attachments)
    }

    pub(crate) fn glosses(&self) -> impl Iterator<Item = (String, String)> {
        self.model.glosses().into_iter().chain(self.description.rules.glosses.iter().cloned())
    }

    /// The part of the rules that decides the counts.
    pub(crate) fn essence(&self) -> String {
        self.model
            .essence()
            .map_or_else(|| self.description.rules.essence.clone(), |it| it.to_string())
    }

    /// The first thing that keeps this scenario's counts from being the other's.
    pub(crate) fn difference(&self, other: &Self) -> Option<Fact> {
        let (mine, theirs) = (&*self.description, &*other.description);
        let [name, other_name] =
            [mine, theirs].map(|it| format!("{} {}", it.spec.game, it.spec.name));
        if name != other_name {
            Some(fact!("differs-scenario", mine = name, theirs = other_name))
        } else if self.essence() != other.essence() {
            Some(fact!("differs-rules"))
        } else {
            (mine.spec.options != theirs.spec.options).then(|| fact!("differs-options"))
        }
    }

    pub(crate) fn table_names(&self) -> Vec<&'static str> {
        self.model.tables().iter().map(|layout| layout.name).collect()
    }

    pub(crate) fn command(&self, verb: &str) -> Invocation {
        if !self.description.can_be_saved {
            return Invocation::default();
        }
        let mut command = self.description.command.clone();
        if !self.description.is_command {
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
