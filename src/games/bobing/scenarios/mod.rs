//! The questions that can be asked about Bo Bing, and the tables that answer them.

mod commentary;
mod party;
mod ranges;
mod roll;

pub use party::party;
pub use roll::{roll, rolls};

use super::rules::{RollType, Rules};
use crate::base::{Fact, Result};
use crate::scenario::{Description, Scenario, Spec};

pub(super) fn restore(spec: &Spec) -> Result<Scenario> {
    let rules = Rules::restore(spec)?;
    match &spec.name[..] {
        "roll" => Ok(roll(&rules)),
        "party" => party(&rules, &spec.options()?),
        _ => Err(spec.unknown()),
    }
}

pub(super) fn describe(
    rules: &Rules,
    name: &str,
    question: Fact,
    options: impl serde::Serialize,
) -> Description {
    let types = RollType::ALL.map(|kind| (kind.name().into(), kind.chinese().into()));
    let others = [("ZhuangYuan", "状元"), ("ManTangHei", "满堂黑")]
        .map(|(name, chinese)| (name.into(), chinese.into()));
    Description {
        glosses: [&types[..], &others].concat(),
        ..crate::rules::describe(&rules.setup, name, question, options)
    }
}
