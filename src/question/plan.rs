//! Asking for a party's shopping list.

use serde::Serialize;

use super::{Computation, Files, Job, RuleChoice, Settings};
use crate::base::Result;
use crate::games::bobing::{self, Plan};

/// The terms of [`Question::Plan`](super::Question::Plan).
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PlanQuestion {
    /// The rules of Bo Bing.
    #[serde(flatten)]
    pub rules: RuleChoice,
    /// The guests, the time and the money. In JSON, `guests` and `minutes` must be given.
    #[serde(flatten)]
    pub plan: Plan,
}

impl PlanQuestion {
    pub(super) fn read(given: &mut Settings) -> Result<Self> {
        let (guests, minutes) = (given.required("guests")?, given.required("minutes")?);
        Ok(Self { rules: given.take()?, plan: Plan { guests, minutes, ..given.take()? } })
    }

    pub(super) fn prepare<'a>(&'a self, files: &'a dyn Files) -> Result<Job<'a>> {
        let rules = self.rules.bobing(files)?;
        let mut computation =
            Computation::new(move |watch| bobing::plan(&rules, &self.plan, watch));
        computation.tables = vec!["stock", "summary"];
        Ok(Job::Compute(computation))
    }
}
