//! How a Bull Fight scenario presents itself.

use itertools::Itertools;

use crate::base::{Fact, Figure, Value, fact};
use crate::games::bullfight::rules::{Card, Rules};

/// Cards as people see them, if there are any.
pub fn listed(cards: &[Card]) -> Option<String> {
    (!cards.is_empty()).then(|| cards.iter().sorted().map(|card| card.face()).join(" "))
}

/// ", holding A♠ 2♥, without 3♣", for a title. It sorts the cards, so that the same cards make the
/// same run.
pub fn known(holding: &mut [Card], dead: &mut [Card]) -> Fact {
    holding.sort();
    dead.sort();
    fact!("cards-known", holding = listed(holding), dead = listed(dead))
}

/// Whether a mean gain is a `win`, a `loss` or `even`, with its size. People do not "lose -3".
pub fn signed(gain: Figure) -> (&'static str, Figure) {
    match gain.value {
        1e-12.. => ("win", gain),
        ..=-1e-12 => ("loss", gain.times(-1.0)),
        _ => ("even", Figure { value: 0.0, ..gain }),
    }
}

/// "win 3 points" or "lose $2", as a clause.
pub fn gain(rules: &Rules, mean: Figure) -> Fact {
    let (way, size) = signed(mean);
    fact!("round-gain", way, size = points(rules, size))
}

/// The base stake in a sentence.
pub fn stake(rules: &Rules) -> Fact {
    let (base, currency) = (rules.setup.settlement.base, rules.setup.currency.as_ref());
    fact!("round-points", mean = base, currency, is_one = base.units() == 1.0)
}

/// A sum in a sentence: in the rules' currency, or else in points.
pub fn points(rules: &Rules, mean: impl Into<Figure>) -> Fact {
    let (mean, currency) = (mean.into(), rules.setup.currency.as_ref());
    fact!(
        "round-points",
        mean = Value::money(mean),
        currency,
        is_one = (mean.value - 1.0).abs() < 1e-9
    )
}
