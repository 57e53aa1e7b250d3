//! How a Bull Fight scenario presents itself.

use itertools::Itertools;

use crate::base::{Fact, Figure, Value, fact};
use crate::games::bullfight::rules::{Card, Rules};
use crate::scenario::Description;

pub fn describe(
    rules: &Rules,
    name: &str,
    question: Fact,
    options: impl serde::Serialize,
) -> Description {
    let glosses =
        rules.types().into_iter().map(|kind| (kind.to_string(), kind.chinese())).collect();
    Description { glosses, ..crate::rules::describe(&rules.setup, name, question, options) }
}

/// Cards as an option's value, each as it was typed, if there are any.
pub fn listed(cards: &[Card]) -> Option<String> {
    (!cards.is_empty()).then(|| cards.iter().sorted().map(|card| card.as_typed()).join(","))
}

/// ", holding Aa,2b, without 3c", for a title.
pub fn known(holding: &[Card], dead: &[Card]) -> Fact {
    fact!("cards-known", holding = listed(holding), dead = listed(dead))
}

/// A mean gain in a sentence: in the rules' currency, or else in points.
pub fn points(rules: &Rules, mean: impl Into<Figure>) -> Fact {
    fact!("round-points", mean = Value::money(mean), currency = rules.setup.currency.as_ref())
}

/// In one order and one spelling, so that the same cards make the same run.
pub fn canonical(cards: &[Card]) -> Vec<Card> {
    cards.iter().map(|card| Card::new(card.rank, card.suit)).sorted().collect()
}
