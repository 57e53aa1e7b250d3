//! The questions that can be asked about Bull Fight, and the tables that answer them.

pub(super) mod deal;
pub(super) mod hand;
pub(super) mod match_play;
pub(super) mod round;

pub use hand::{Hand, hand};
use itertools::Itertools;
pub use match_play::{Match, match_play};
pub use round::{Round, round};

use super::{Card, Rules};
use crate::rules::file as rule_file;
use crate::scenario::{Description, Spec};
use crate::{Result, Scenario};

pub(super) fn restore(spec: &Spec) -> Result<Scenario> {
    let rules = Rules::restore(spec)?;
    match &spec.name[..] {
        "hand" => hand(&rules, &spec.options()?),
        "round" => round(&rules, &spec.options()?),
        "match" => match_play(&rules, &spec.options()?),
        _ => Err(spec.unknown()),
    }
}

fn describe(
    rules: &Rules,
    name: &str,
    question: &str,
    options: impl serde::Serialize,
) -> Description {
    let glosses =
        rules.types().into_iter().map(|kind| (kind.to_string(), kind.chinese())).collect();
    Description { glosses, ..rule_file::describe(&rules.setup, name, question, options) }
}

/// Cards as an option's value, if there are any.
fn listed(cards: &[Card]) -> Option<String> {
    (!cards.is_empty()).then(|| cards.iter().join(","))
}

/// ", holding Aa,2b, without 3c", for a title.
fn known(holding: &[Card], dead: &[Card]) -> String {
    let parts = [("holding", listed(holding)), ("without", listed(dead))];
    parts.into_iter().filter_map(|(word, cards)| Some(format!(", {word} {}", cards?))).collect()
}

/// In one order, so that the same cards make the same run.
fn sorted(cards: &[Card]) -> Vec<Card> {
    cards.iter().copied().sorted().collect()
}
