//! Asking for a wheel.

use serde::Serialize;

use super::{Files, Job, Settings};
use crate::base::{Error, Result, fact};

/// The terms of [`Question::Wheel`](super::Question::Wheel).
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct WheelQuestion {}

// TRANSITIONAL
impl WheelQuestion {
    pub(super) fn read(_: &mut Settings) -> Result<Self> {
        Ok(Self {})
    }

    pub(super) fn prepare<'a>(
        &'a self,
        _files: &'a dyn Files,
        _fresh_seed: u64,
    ) -> Result<Job<'a>> {
        Err(Error::invalid(fact!("verbatim", text = "not built yet")))
    }
}
