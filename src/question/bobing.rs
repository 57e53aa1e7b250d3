//! What can be asked about Bo Bing.

use serde::Serialize;

use super::topic::{Entry, Topic};
use crate::base::Result;
use crate::games::bobing::{self, Party, Rules};
use crate::scenario::Scenario;

/// A scenario of Bo Bing, with its options.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "scenario", rename_all = "lowercase")]
#[non_exhaustive]
pub enum BobingTopic {
    /// One roll.
    Roll,
    /// A whole game.
    Party(Party),
}

pub(super) const SCENARIOS: &[Entry] = &[
    Entry { name: "roll", read: |_| Ok(Topic::Bobing(BobingTopic::Roll)) },
    Entry { name: "party", read: |given| Ok(Topic::Bobing(BobingTopic::Party(given.take()?))) },
];

impl BobingTopic {
    pub(super) fn scenario(&self, rules: &Rules) -> Result<Scenario> {
        match self {
            Self::Roll => Ok(bobing::roll(rules)),
            Self::Party(party) => bobing::party(rules, party),
        }
    }
}
