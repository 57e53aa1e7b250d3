//! What can be asked about Bull Fight.

use serde::Serialize;

use super::topic::{Entry, Topic};
use crate::base::Result;
use crate::games::bullfight::{self, Hand, Holdings, Match, Round, Rules};
use crate::scenario::Scenario;

/// A scenario of Bull Fight, with its options.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "scenario", rename_all = "lowercase")]
#[non_exhaustive]
pub enum BullfightTopic {
    /// One hand.
    Hand(Hand),
    /// One round.
    Round(Round),
    /// Many rounds.
    Match(Match),
    /// What to bet with four cards seen.
    Holdings(Holdings),
}

pub(super) const SCENARIOS: &[Entry] = &[
    Entry { name: "hand", read: |given| Ok(Topic::Bullfight(BullfightTopic::Hand(given.take()?))) },
    Entry {
        name: "round",
        read: |given| Ok(Topic::Bullfight(BullfightTopic::Round(given.take()?))),
    },
    Entry {
        name: "match",
        read: |given| Ok(Topic::Bullfight(BullfightTopic::Match(given.take()?))),
    },
    Entry {
        name: "holdings",
        read: |given| Ok(Topic::Bullfight(BullfightTopic::Holdings(given.take()?))),
    },
];

impl BullfightTopic {
    pub(super) fn scenario(&self, rules: &Rules) -> Result<Scenario> {
        match self {
            Self::Hand(hand) => bullfight::hand(rules, hand),
            Self::Round(round) => bullfight::round(rules, round),
            Self::Match(terms) => bullfight::match_play(rules, terms),
            Self::Holdings(choice) => bullfight::holdings(rules, choice),
        }
    }
}
