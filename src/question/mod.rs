//! All that can be asked, as one value that every front end builds.

mod backtest;
mod bobing;
mod bullfight;
mod files;
mod game;
mod job;
mod lenient;
mod lottery;
mod rule_choice;
mod settings;
mod study;
mod sweep;
mod target;
mod terms;
mod topic;
mod values;

pub use backtest::*;
pub use bobing::*;
pub use bullfight::*;
pub use files::Files;
pub use game::Game;
pub(crate) use job::{Computation, Job};
pub use lottery::*;
pub use rule_choice::RuleChoice;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
pub use settings::Assignments;
pub(crate) use settings::Settings;
pub use study::Study;
pub(crate) use sweep::{Axis, Sweep};
pub use terms::{ExactMode, Terms};
pub use topic::Topic;

use crate::base::{Error, Result, Value, fact, suggestion};
use crate::stats::Watch;
use crate::table::Report;

/// Anything that oddsmith answers with a [`Report`].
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
        let json = serde_json::from_str::<Json>(text);
        json.map_err(|cause| {
            Error::invalid(fact!("question-not-json", reason = cause.to_string()))
        })?
        .try_into()
    }

    /// The JSON form, with every default spelled out.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a question is plain data")
    }

    /// Answers any question but a simulation, which takes a [`Run`](crate::Run), on the current
    /// rayon pool. It uses no clock, and no files but `files`.
    pub fn compute(&self, files: &dyn Files, watch: &Watch) -> Result<Report> {
        match self.prepare(files)? {
            Job::Compute(computation) => computation.run(watch),
            Job::Simulate(..) => Err(Error::invalid(fact!("question-is-simulation"))),
        }
    }

    /// Checks the question, and gets it ready to be answered.
    pub(crate) fn prepare<'a>(&'a self, files: &'a dyn Files) -> Result<Job<'a>> {
        Ok(match self {
            Self::Exact(Exact { study, target: None }) => Job::Compute(study.sweep(files)?.into()),
            Self::Exact(Exact { study, target: Some(target) }) => {
                Job::Compute(target::solve(study, target, files)?)
            }
            Self::Simulate(Simulate { study, terms }) => {
                Job::Simulate(study.sweep(files)?, terms.clone())
            }
            Self::Backtest(backtest) => Job::Compute(backtest.prepare(files)?),
        })
    }
}

impl TryFrom<Json> for Question {
    type Error = Error;

    fn try_from(json: Json) -> Result<Self> {
        let mut settings = Settings::new(json)?;
        let ask: String = settings.required("ask")?;
        let (_, read) = COMMANDS.iter().find(|(name, _)| *name == ask).ok_or_else(|| {
            let suggestion = suggestion(&ask, COMMANDS.iter().map(|(name, _)| *name));
            Error::invalid(fact!("no-such-command", name = Value::token(&ask), suggestion))
        })?;
        let question = read(&mut settings)?;
        settings.finish().map(|()| question)
    }
}
