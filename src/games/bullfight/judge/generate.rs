//! Writing Bull Fight inputs: random ones, and smaller versions of a given one.

use std::io::{self, Write};
use std::ops::Range;

use itertools::Itertools;
use rand::seq::{SliceRandom, index};
use rand::{Rng, RngExt};

use super::input::{Header, SEATS, STATEMENT, Seat};
use crate::Result;
use crate::base::ensure_within;
use crate::games::bullfight::{Card, Rules};
use crate::judge::{Case, Recipe, without};

fn write(
    header: &Header,
    rounds: impl Iterator<Item = [Seat; SEATS]>,
    out: &mut dyn Write,
) -> io::Result<()> {
    match &header.names {
        Some(names) => writeln!(
            out,
            "0 {} {}\n{}",
            header.rounds,
            header.players,
            (0..header.players).map(|player| names.get(player)).format("\n")
        )?,
        None => writeln!(out, "{} {}", header.players, header.rounds)?,
    }
    for seat in rounds.flatten() {
        let cards = seat.cards.map(|card| header.spell(card)).join(" ");
        match &header.names {
            Some(names) => writeln!(out, "{}\n{cards}", names.get(seat.player))?,
            None => writeln!(out, "{} {cards}", seat.player + 1)?,
        }
    }
    Ok(())
}

/// "Pa", "Pb" and so on, in letters alone.
fn name(player: usize) -> String {
    let digits = std::iter::successors(Some(player), |rest| (*rest >= 26).then_some(rest / 26));
    std::iter::once('P').chain(digits.map(|digit| char::from(b'a' + (digit % 26) as u8))).collect()
}

pub fn random(
    rules: &Rules,
    recipe: &Recipe,
    rng: &mut impl Rng,
    out: &mut dyn Write,
) -> Result<()> {
    let [most_players, most_rounds] = STATEMENT;
    let players = recipe.players.unwrap_or_else(|| rng.random_range(3..=6));
    let rounds = recipe.size.unwrap_or_else(|| rng.random_range(1..=20));
    ensure_within("the number of players", players, SEATS as u64..=most_players)?;
    ensure_within("the number of rounds", rounds, 0..=most_rounds)?;
    let players = players as usize;
    let header = Header {
        players,
        rounds,
        names: recipe.other_layout.then(|| (0..players).map(name).collect()),
    };
    let mut shoe = rules.shoe();
    let round = |_| {
        let hands = if recipe.rare { rare_hands(rules, rng) } else { deal(&mut shoe, rng) };
        let seated = index::sample(rng, players, SEATS);
        std::array::from_fn(|at| Seat { player: seated.index(at), cards: hands[at], line: 0 })
    };
    Ok(write(&header, (0..rounds).map(round), out)?)
}

fn deal(shoe: &mut [Card], rng: &mut impl Rng) -> [[Card; 5]; SEATS] {
    let (dealt, _) = shoe.partial_shuffle(rng, 5 * SEATS);
    std::array::from_fn(|hand| std::array::from_fn(|card| dealt[5 * hand + card]))
}

/// Deals from a few ranks, which makes plates and Bombs common, and often holds out for a tie.
fn rare_hands(rules: &Rules, rng: &mut impl Rng) -> [[Card; 5]; SEATS] {
    let mut ranks = (1..=rules.ranks()).collect_vec();
    match rng.random_range(0..8) {
        0 => {}
        1 => ranks.reverse(),
        _ => ranks.shuffle(rng),
    }
    ranks.truncate(rng.random_range(4..=6));
    let mut shoe = rules.shoe().into_iter().filter(|card| ranks.contains(&card.rank)).collect_vec();
    let (wish, mut hands) = (rng.random_range(0..6), deal(&mut shoe, rng));
    for _ in 0..300 {
        let [a, b, _] = hands.map(|cards| rules.reading(cards.map(|card| card.rank)));
        let is_granted = match wish {
            0 => a.kind == b.kind,
            1 => a.kind == b.kind && a.kind.is_plate(),
            2 => a.kind == rules.types()[0],
            _ => true,
        };
        if is_granted {
            break;
        }
        hands = deal(&mut shoe, rng);
    }
    hands.shuffle(rng);
    hands
}

#[derive(Clone)]
pub struct Script {
    pub header: Header,
    pub rounds: Vec<[Seat; SEATS]>,
}

impl Case for Script {
    fn text(&self) -> Vec<u8> {
        let (header, mut text) =
            (Header { rounds: self.rounds.len() as u64, ..self.header.clone() }, Vec::new());
        write(&header, self.rounds.iter().copied(), &mut text).expect("memory takes any text");
        text
    }

    fn extents(&self) -> Vec<usize> {
        vec![self.rounds.len(), self.header.players]
    }

    fn cut(&mut self, way: usize, parts: Range<usize>) -> bool {
        if way == 0 {
            return without(&mut self.rounds, parts, 0);
        }
        let seats = self.rounds.as_flattened_mut();
        if self.header.players < parts.len() + SEATS
            || seats.iter().any(|seat| parts.contains(&seat.player))
        {
            return false;
        }
        seats
            .iter_mut()
            .filter(|seat| seat.player >= parts.end)
            .for_each(|seat| seat.player -= parts.len());
        let kept = (0..self.header.players).filter(|player| !parts.contains(player));
        self.header.names =
            self.header.names.as_ref().map(|names| kept.map(|player| names.get(player)).collect());
        self.header.players -= parts.len();
        true
    }

    fn duplicate(&self) -> Box<dyn Case> {
        Box::new(self.clone())
    }
}
