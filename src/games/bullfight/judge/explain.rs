//! Each hand of a Bull Fight input, in words and as a row.

use std::cmp::Ordering;

use itertools::Itertools;

use super::Event;
use super::input::SEATS;
use crate::judge::Step;
use crate::{Amount, Cell};

pub const COLUMNS: [&str; 8] =
    ["round", "line", "player", "cards", "type", "cow", "points", "note"];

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
            (header.player(seats[other].player), rules.deciding_rule(hands[at], hands[other]));
        parts.push(match gain.cmp(&0) {
            Ordering::Greater => format!("wins {} from {name} ({rule})", Amount(gain)),
            Ordering::Less => format!("pays {} to {name} ({rule})", Amount(-gain)),
            Ordering::Equal => format!("ties with {name} ({rule})"),
        });
        before_rake += gain;
    }
    let points = rules.settle(&hands, at);
    if points.0 != before_rake {
        parts.push(format!("pays {} in rake", Amount(before_rake - points.0)));
    }

    let (name, kind) = (header.player(seat.player), reading.kind);
    let using = if cow.is_empty() { String::new() } else { format!(" (cow: {cow})") };
    let words = format!("round {round}, {name}: {cards} {kind}{using}: net {points}");
    let player =
        if header.names.is_some() { Cell::Text(name) } else { Cell::whole(seat.player + 1) };
    let mut cells = vec![
        Cell::whole(round),
        Cell::whole(seat.line),
        player,
        Cell::Text(cards),
        Cell::text(kind),
    ];
    cells.extend([Cell::Text(cow), Cell::Amount(points), Cell::Text(parts.join("; "))]);
    Step { cells, words, details: parts }
}
