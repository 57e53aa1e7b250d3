//! Asking for an audit of past draws.

use serde::Serialize;

use super::files::Kept;
use super::{FileOptions, Files, HistoryOptions, Job, RuleChoice, Settings, Terms};
use crate::base::Result;
use crate::games::lottery;

/// The terms of [`Question::Audit`](super::Question::Audit).
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct AuditQuestion {
    /// The lottery.
    #[serde(flatten)]
    pub rules: RuleChoice,
    /// The name of the file of past draws.
    pub history: String,
    /// How the history is read.
    #[serde(flatten)]
    pub reading: HistoryOptions,
    /// How the file was saved.
    #[serde(flatten)]
    pub saved: FileOptions,
    /// How many fair histories to simulate, and from which seed.
    #[serde(flatten)]
    pub terms: Terms,
}

impl AuditQuestion {
    pub(super) fn read(given: &mut Settings) -> Result<Self> {
        Ok(Self {
            rules: given.take()?,
            history: given.required("history")?,
            reading: given.take()?,
            saved: given.take()?,
            terms: given.take()?,
        })
    }

    pub(super) fn prepare<'a>(&'a self, files: &'a dyn Files) -> Result<Job<'a>> {
        let (rules, files) = (self.rules.lottery(files)?, Kept::new(files));
        let (open, options) = (|| self.saved.open(&files, &self.history), self.reading.options());
        let audit = match lottery::audit(&rules, open()?, &options) {
            Err(error) if error.cause().kind() == "history-none-left" => {
                lottery::audit_any_dates(&rules, open()?, &options)
            }
            audit => audit,
        }?;
        Ok(Job::Simulate(audit.into(), self.terms.clone()))
    }
}
