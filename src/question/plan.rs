//! Asking for a party's shopping list.

use serde::Serialize;

use super::{Files, Job, Settings};
use crate::base::{Error, Result, fact};

/// The terms of [`Question::Plan`](super::Question::Plan).
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct PlanQuestion {}

// TRANSITIONAL
impl PlanQuestion {
    pub(super) fn read(_: &mut Settings) -> Result<Self> {
        Ok(Self {})
    }

    pub(super) fn prepare<'a>(&'a self, _files: &'a dyn Files) -> Result<Job<'a>> {
        Err(Error::invalid(fact!("verbatim", text = "not built yet")))
    }
}
