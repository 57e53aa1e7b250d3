//! Asking for an audit of past draws.

use serde::Serialize;

use super::{Files, Job, Settings};
use crate::base::{Error, Result, fact};

/// The terms of [`Question::Audit`](super::Question::Audit).
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct AuditQuestion {}

// TRANSITIONAL
impl AuditQuestion {
    pub(super) fn read(_: &mut Settings) -> Result<Self> {
        Ok(Self {})
    }

    pub(super) fn prepare<'a>(&'a self, _files: &'a dyn Files) -> Result<Job<'a>> {
        Err(Error::invalid(fact!("verbatim", text = "not built yet")))
    }
}
