//! What a party's tables come to, in a few sentences.

use crate::base::{Fact, Value, fact};
use crate::games::bobing::model::PartyModel;
use crate::games::bobing::model::party::{COST, CROWNED, TURNS, won};
use crate::games::bobing::rules::{Prize, Roll};
use crate::scenario::Evidence;
use crate::table::Commentary;

pub fn party(party: &PartyModel, evidence: &Evidence) -> Commentary {
    let opening = if party.turns.is_none() { length(evidence) } else { crowned(evidence) };
    let warning = evidence.tally.as_ref().and_then(|tally| unseen_take_all(party, tally.trials));
    Commentary::new(
        [opening, first_and_last(party, evidence), cost(party, evidence)],
        [],
        [warning],
    )
}

fn length(evidence: &Evidence) -> Option<Fact> {
    let (law, mean) = (evidence.law(TURNS)?, Value::number(evidence.figure(TURNS)?, 4));
    Some(fact!("party-length", mean, median = law.percentile(50)?, most = law.percentile(95)?))
}

fn crowned(evidence: &Evidence) -> Option<Fact> {
    Some(fact!("party-crowned", chance = Value::chance(evidence.figure(CROWNED)?)))
}

fn first_and_last(party: &PartyModel, evidence: &Evidence) -> Option<Fact> {
    let prizes = |seat| -> Option<f64> {
        Prize::ALL.into_iter().map(|prize| evidence.mean(won(seat, prize.column()))).sum()
    };
    let (first, last) = (prizes(0)?, prizes(party.players - 1)?);
    let lead = Some(first / last - 1.0).filter(|lead| *lead > 0.0 && lead.is_finite());
    let lead = lead.map(|lead| Value::number(100.0 * lead, 3));
    let (first, last, seat) = (Value::number(first, 3), Value::number(last, 3), party.players);
    (seat > 1).then(|| fact!("party-seats", first, last, seat, lead))
}

fn cost(party: &PartyModel, evidence: &Evidence) -> Option<Fact> {
    let spent = Value::money(party.values.and(evidence.figure(COST))?);
    Some(fact!("party-cost", worth = party.full_worth(), spent))
}

/// Warns where a take-all outweighs the ordinary luck of a seat, and too few can have come up.
fn unseen_take_all(party: &PartyModel, trials: u64) -> Option<Fact> {
    let chance = party.rules.setup.take_all.rolls.len() as f64 / Roll::COUNT as f64;
    let largest = f64::from(party.stock.0.into_iter().max()?);
    let expected = trials as f64 * chance * (party.typical_turns() / party.players as f64).max(1.0);
    (chance * largest * largest > 1.0 && expected < 30.0)
        .then(|| fact!("party-unseen-take-all", expected = Value::number(expected, 2)))
}
