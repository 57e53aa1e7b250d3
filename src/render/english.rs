//! The accessors that give facts as English sentences, for callers who need no more.

use std::fmt;

use super::Wording;
use crate::{Error, Fact, Fit, Replay, Report, Table};

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Wording::default().say(self))
    }
}

impl fmt::Display for Fit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.verdict().fmt(f)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Wording::default().explain(self))
    }
}

impl std::error::Error for Error {}

impl Report {
    /// The question, with the rules that it was asked under.
    pub fn title(&self) -> &str {
        &self.heading.sentences(Fact::to_string)[0]
    }

    /// How the figures were reached, in a sentence.
    pub fn method(&self) -> &str {
        &self.heading.sentences(Fact::to_string)[1]
    }

    /// The main findings, in plain words.
    pub fn answers(&self) -> &[String] {
        self.commentary.answers.sentences(Fact::to_string)
    }

    /// What the figures leave out or assume.
    pub fn notes(&self) -> &[String] {
        self.commentary.notes.sentences(Fact::to_string)
    }

    /// Reasons not to take a figure at face value.
    pub fn warnings(&self) -> &[String] {
        self.commentary.warnings.sentences(Fact::to_string)
    }
}

impl Table {
    /// What the table answers.
    pub fn title(&self) -> &str {
        &self.title.sentences(Fact::to_string)[0]
    }
}

impl Replay {
    /// Oddities in the input that did not keep it from being played.
    pub fn warnings(&self) -> &[String] {
        self.warnings.sentences(Fact::to_string)
    }
}
