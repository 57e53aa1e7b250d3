//! Results as tables, and tables as CSV, JSON, HTML and terminal text. Knows no game.
//!
//! A scenario declares its tables as [`Layout`]s. [`Evidence`], exact or sampled or both, fills them.

mod csv;
mod evidence;
pub(crate) mod html;
mod json;
mod layout;
mod readable;
mod table;
#[cfg(feature = "cli")]
pub(crate) mod terminal;

pub(crate) use self::csv::CsvWriter;
pub(crate) use evidence::{Evidence, Exact};
pub(crate) use json::JsonRows;
pub(crate) use layout::{Group, Layout, Measure, Quantity};
pub(crate) use readable::{brief, odds, percent, rounded};
pub use table::{Cell, Row, Table};

use crate::{Fit, SimdLevel};

/// The tables that answer one question, with what a reader must know about them.
///
/// ```
/// use oddsmith::bobing;
///
/// let report = bobing::roll(&bobing::Rules::default()).exact()?;
/// let straight = report.table("types").unwrap().row(&["DuiTang"]).unwrap();
/// assert_eq!(straight.number("count"), Some(720.0));
/// # Ok::<(), oddsmith::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Report {
    pub(crate) title: String,
    pub(crate) method: String,
    pub(crate) tables: Vec<Table>,
    pub(crate) commentary: Commentary,
    pub(crate) sample: Option<Sample>,
    pub(crate) fit: Option<Fit>,
    /// The command line that gives this report again.
    pub(crate) command: String,
    /// The files behind the command, by name.
    pub(crate) inputs: Vec<(String, String)>,
    /// Other names for outcomes.
    pub(crate) glosses: Vec<(String, String)>,
    /// Trials, with the error seen and the error expected after that many.
    pub(crate) convergence: Vec<[f64; 3]>,
}

/// A report's sentences.
#[derive(Clone, Debug, Default)]
pub(crate) struct Commentary {
    pub answers: Vec<String>,
    pub notes: Vec<String>,
    pub warnings: Vec<String>,
}

impl Commentary {
    /// Of the sentences that apply.
    pub fn new(
        answers: impl IntoIterator<Item = Option<String>>,
        notes: impl IntoIterator<Item = Option<String>>,
        warnings: impl IntoIterator<Item = Option<String>>,
    ) -> Self {
        Self {
            answers: answers.into_iter().flatten().collect(),
            notes: notes.into_iter().flatten().collect(),
            warnings: warnings.into_iter().flatten().collect(),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Sample {
    pub seed: u64,
    pub trials: u64,
    pub partial: bool,
    /// Never written to a file, since it differs between machines.
    pub speed: Option<Speed>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Speed {
    pub trials_a_second: f64,
    pub threads: usize,
    pub level: SimdLevel,
}

impl std::fmt::Display for Speed {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let threads = crate::text::counted(self.threads, "thread");
        write!(f, "{} trials a second on {threads} ({}).", brief(self.trials_a_second), self.level)
    }
}

impl Report {
    /// The question, with the rules that it was asked under.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// How the figures were reached, in a sentence.
    pub fn method(&self) -> &str {
        &self.method
    }

    /// Every table, the main one first.
    pub fn tables(&self) -> &[Table] {
        &self.tables
    }

    /// The table of this name.
    pub fn table(&self, name: &str) -> Option<&Table> {
        self.tables.iter().find(|table| table.name == name)
    }

    /// The main findings, in plain words.
    pub fn answers(&self) -> &[String] {
        &self.commentary.answers
    }

    /// What the figures leave out or assume.
    pub fn notes(&self) -> &[String] {
        &self.commentary.notes
    }

    /// Reasons not to take a figure at face value.
    pub fn warnings(&self) -> &[String] {
        &self.commentary.warnings
    }

    /// The seed of a simulation.
    pub fn seed(&self) -> Option<u64> {
        self.sample.as_ref().map(|sample| sample.seed)
    }

    /// The number of trials that a simulation really ran.
    pub fn trials(&self) -> Option<u64> {
        self.sample.as_ref().map(|sample| sample.trials)
    }

    /// Whether this is only part of a simulation: a shard, or a run that was stopped early.
    pub fn is_partial(&self) -> bool {
        self.sample.as_ref().is_some_and(|sample| sample.partial)
    }

    /// How well a simulation fits the exact table, where there is one and enough trials to say.
    pub fn fit(&self) -> Option<&Fit> {
        self.fit.as_ref()
    }

    /// Writes one self-contained page with the answers, charts and tables. It links to each table
    /// as `NAME.csv`.
    pub fn write_html(&self, out: impl std::io::Write) -> crate::Result<()> {
        html::write(&self.title, std::slice::from_ref(self), out)
    }
}
