//! Asking for the answer to a judge input.

use serde::Serialize;

use super::{Files, Job, Settings};
use crate::base::{Error, Result, fact};

/// The terms of [`Question::Replay`](super::Question::Replay).
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct ReplayQuestion {}

// TRANSITIONAL
impl ReplayQuestion {
    pub(super) fn read(_: &mut Settings) -> Result<Self> {
        Ok(Self {})
    }

    pub(super) fn prepare<'a>(&'a self, _files: &'a dyn Files) -> Result<Job<'a>> {
        Err(Error::invalid(fact!("verbatim", text = "not built yet")))
    }
}
