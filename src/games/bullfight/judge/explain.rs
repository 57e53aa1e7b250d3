//! Each hand of a Bull Fight input, in words and as a row.

use std::cmp::Ordering;

use itertools::Itertools;

use super::Event;
use super::input::{Header, SEATS};
use crate::base::{Value, fact};
use crate::judge::Step;
use crate::{Amount, Cell};

pub const COLUMNS: [&str; 8] =
    ["round", "line", "player", "cards", "type", "cow", "points", "note"];

/// A player in a sentence.
pub fn player(header: &Header, player: usize) -> Value {
    match &header.names {
        Some(names) => names.get(player).into(),
        None => fact!("judge-player", number = Value::label(player + 1)).into(),
    }
}

pub fn hand(&Event { rules, header, round, ref seats }: &Event, at: usize) -> Step {
    let (seat, hands) = (seats[at], seats.map(|seat| rules.strength(seat.cards)));
    let reading = rules.reading(seat.cards.map(|card| card.rank));
    let spelled = seat.cards.map(|card| header.spell(card));
    let cards = spelled.join(" ");
    let cow = reading.cow.iter().flatten().map(|&place| &spelled[place]).join(" ");

    let (mut parts, mut before_rake) = (Vec::new(), 0);
    for other in (0..SEATS).filter(|&other| rules.meets(at, other, SEATS)) {
        let paid = rules.showdown(hands[at.min(other)], hands[at.max(other)]);
        let gain =
            rules.setup.settlement.base.0 * i128::from(if at < other { paid } else { -paid });
        let (name, rule) =
            (player(header, seats[other].player), rules.deciding_rule(hands[at], hands[other]));
        let points = Value::text(Amount(gain.abs()));
        parts.push(match gain.cmp(&0) {
            Ordering::Greater => fact!("hand-step-wins", points, name, rule),
            Ordering::Less => fact!("hand-step-pays", points, name, rule),
            Ordering::Equal => fact!("hand-step-ties", name, rule),
        });
        before_rake += gain;
    }
    let points = rules.settle(&hands, at);
    if points.0 != before_rake {
        parts.push(fact!("hand-step-rake", points = Value::text(Amount(before_rake - points.0))));
    }

    let summary = fact!(
        "hand-step",
        round = Value::label(round),
        player = player(header, seat.player),
        cards = &cards,
        kind = Value::name(reading.kind),
        cow = (!cow.is_empty()).then_some(&cow),
        points = Value::text(points),
    );
    let player = match &header.names {
        Some(names) => Cell::text(names.get(seat.player)),
        None => Cell::whole(seat.player + 1),
    };
    let mut cells = vec![Cell::whole(round), Cell::whole(seat.line), player, Cell::Text(cards)];
    cells.extend([Cell::text(reading.kind), Cell::Text(cow), Cell::Amount(points)]);
    Step::new(cells, summary).with_details(parts)
}
