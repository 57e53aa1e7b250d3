//! The questions that can be asked about Bo Bing, and the tables that answer them.

pub(super) mod party;
pub(super) mod roll;

pub use party::{Party, party};
use rand::{Rng, RngExt};
pub use roll::roll;

use super::Rules;
use super::rules::{Roll, RollType};
use crate::rules::file as rule_file;
use crate::scenario::{Description, Spec};
use crate::{Result, Scenario};

pub(super) fn restore(spec: &Spec) -> Result<Scenario> {
    let rules = Rules::restore(spec)?;
    match &spec.name[..] {
        "roll" => Ok(roll(&rules)),
        "party" => party(&rules, &spec.options()?),
        _ => Err(spec.unknown()),
    }
}

fn describe(
    rules: &Rules,
    name: &str,
    question: &str,
    options: impl serde::Serialize,
) -> Description {
    let types = RollType::ALL.map(|(kind, chinese)| (format!("{kind:?}"), chinese.into()));
    let others = [("ZhuangYuan", "状元"), ("ManTangHei", "满堂黑")]
        .map(|(name, chinese)| (name.into(), chinese.into()));
    Description {
        glosses: [&types[..], &others].concat(),
        ..rule_file::describe(&rules.setup, name, question, options)
    }
}

pub(super) fn random_roll(rng: &mut impl Rng) -> Roll {
    Roll(std::array::from_fn(|_| rng.random_range(1..=6)))
}
