//! All that can be asked, as one value that every front end builds.

mod audit;
mod backtest;
mod bobing;
mod bullfight;
mod files;
mod game;
mod job;
mod lenient;
mod lottery;
mod plan;
mod replay;
mod rule_choice;
mod sampling;
mod settings;
mod study;
mod sweep;
mod target;
mod terms;
mod topic;
mod values;
mod wheel;

pub use audit::*;
pub use backtest::*;
pub use bobing::*;
pub use bullfight::*;
pub use files::Files;
pub use game::Game;
pub(crate) use job::{Computation, Job};
pub use lottery::*;
pub use plan::*;
pub use replay::*;
pub use rule_choice::RuleChoice;
pub use sampling::{Column, Numbers, Sampled, Sampling};
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
pub use settings::Assignments;
pub(crate) use settings::Settings;
pub use study::Study;
pub(crate) use sweep::{Axis, Sweep};
pub use terms::{ExactMode, Terms};
pub use topic::Topic;
pub use wheel::*;

use crate::base::{Error, Result, Value, fact, suggestion};

/// Anything that oddsmith answers with a [`Report`](crate::Report).
///
/// Its JSON form is one flat object. `ask` names the command, and every other key is the name of
/// one of that command's options. A value may also be text as it would be typed, such as `"1e9"`.
///
/// ```
/// use oddsmith::{Disk, Driver, Question};
///
/// let question = Question::from_json(
///     r#"{"ask": "exact", "game": "bobing", "scenario": "party", "rules": "classic", "players": 12}"#,
/// )?;
/// let report = Driver::new().answer(&question, &Disk)?;
/// let turns = report.table("summary").unwrap().row(&["turns-median"]).unwrap();
/// assert_eq!(turns.number("mean"), Some(217.0));
/// # Ok::<(), oddsmith::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "ask", rename_all = "kebab-case", try_from = "Json")]
#[non_exhaustive]
pub enum Question {
    /// The exact tables of a scenario.
    Exact(Exact),
    /// The tables of a scenario, from real trials.
    Simulate(Simulate),
    /// What lottery tickets would have won.
    Backtest(BacktestQuestion),
    /// The prizes to buy for a Bo Bing party.
    Plan(PlanQuestion),
    /// The fewest lottery plays that guarantee a match.
    Wheel(WheelQuestion),
    /// Whether past lottery draws look fair.
    Audit(AuditQuestion),
    /// The answer to a judge input.
    Replay(ReplayQuestion),
}

/// The terms of [`Question::Exact`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Exact {
    /// What to compute.
    #[serde(flatten)]
    pub study: Study,
    /// Such as `return>=1`: look for the value of the one varied setting that just meets it.
    pub target: Option<String>,
}

/// The terms of [`Question::Simulate`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Simulate {
    /// What to play.
    #[serde(flatten)]
    pub study: Study,
    /// How much of it.
    #[serde(flatten)]
    pub terms: Terms,
}

type Reader = fn(&mut Settings) -> Result<Question>;

const COMMANDS: &[(&str, Reader)] = &[
    ("exact", |settings| {
        Ok(Question::Exact(Exact {
            target: settings.one("target")?,
            study: Study::read(settings)?,
        }))
    }),
    ("simulate", |settings| {
        Ok(Question::Simulate(Simulate { terms: settings.take()?, study: Study::read(settings)? }))
    }),
    ("backtest", |settings| BacktestQuestion::read(settings).map(Question::Backtest)),
    ("plan", |settings| PlanQuestion::read(settings).map(Question::Plan)),
    ("wheel", |settings| WheelQuestion::read(settings).map(Question::Wheel)),
    ("audit", |settings| AuditQuestion::read(settings).map(Question::Audit)),
    ("replay", |settings| ReplayQuestion::read(settings).map(Question::Replay)),
];

impl Question {
    /// Asks for the exact tables of a study.
    pub fn exact(study: Study) -> Self {
        Self::Exact(Exact { study, target: None })
    }

    /// Asks for a simulation of a study.
    pub fn simulate(study: Study, terms: Terms) -> Self {
        Self::Simulate(Simulate { study, terms })
    }

    /// Reads the JSON form. An error names the [setting](Error::setting) that is at fault.
    pub fn from_json(text: &str) -> Result<Self> {
        Settings::read_json(text, Self::read)
    }

    /// The JSON form, with every default spelled out.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a question is plain data")
    }

    fn read(settings: &mut Settings) -> Result<Self> {
        let ask: String = settings.required("ask")?;
        let (_, read) = COMMANDS.iter().find(|(name, _)| *name == ask).ok_or_else(|| {
            let suggestion = suggestion(&ask, COMMANDS.iter().map(|(name, _)| *name));
            Error::invalid(fact!("no-such-command", name = Value::token(&ask), suggestion))
        })?;
        read(settings)
    }

    /// Checks the question, and gets it ready to be answered.
    pub(crate) fn prepare<'a>(&'a self, files: &'a dyn Files, fresh_seed: u64) -> Result<Job<'a>> {
        Ok(match self {
            Self::Exact(Exact { study, target: None }) => Job::Compute(study.sweep(files)?.into()),
            Self::Exact(Exact { study, target: Some(target) }) => {
                Job::Compute(target::solve(study, target, files)?)
            }
            Self::Simulate(Simulate { study, terms }) => {
                Job::Simulate(study.sweep(files)?, terms.clone())
            }
            Self::Backtest(backtest) => Job::Compute(backtest.prepare(files)?),
            Self::Plan(plan) => plan.prepare(files)?,
            Self::Wheel(wheel) => wheel.prepare(files, fresh_seed)?,
            Self::Audit(audit) => audit.prepare(files)?,
            Self::Replay(replay) => replay.prepare(files)?,
        })
    }
}

impl TryFrom<Json> for Question {
    type Error = Error;

    fn try_from(json: Json) -> Result<Self> {
        Settings::read(json, Self::read)
    }
}
