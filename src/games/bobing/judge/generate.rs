//! Writing Bo Bing inputs: random ones, and smaller versions of a given one.

use std::io::{self, Write};
use std::ops::Range;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::{Header, STATEMENT, Throw};
use crate::base::ensure_within;
use crate::games::bobing::Rules;
use crate::games::bobing::rules::{Effect, Penalty};
use crate::games::bobing::scenarios::random_roll;
use crate::judge::{Case, Recipe, without};
use crate::{Error, Result};

/// A roll that wins nothing under any rules.
pub const BLANK: Throw = Throw([1, 1, 2, 2, 3, 3]);

/// Takes a throw for each turn, and drops the one whose turn is skipped.
fn write(
    rules: &Rules,
    header: Header,
    throws: impl Iterator<Item = Throw>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Header { players, turns, stock: [a, b, c, d] } = header;
    writeln!(out, "{players} {turns} {a} {b} {c} {d}")?;
    let mut game = header.game(rules);
    for throw in throws {
        if game.turns == turns {
            break;
        }
        if !game.skip_if_due() {
            game.play(throw.roll().map(|_| Effect::default()));
            out.write_all(throw.0.map(|die| [b'#', b'0' + die]).as_flattened())?;
        }
        out.write_all(b"\n")?;
    }
    Ok(())
}

pub fn random(
    rules: &Rules,
    recipe: &Recipe,
    rng: &mut impl Rng,
    out: &mut dyn Write,
) -> Result<()> {
    let [most_players, most_turns, most_stock] = STATEMENT;
    let players = recipe.players.unwrap_or_else(|| rng.random_range(1..=6));
    let turns = recipe.size.unwrap_or_else(|| rng.random_range(1..=60));
    ensure_within("the number of players", players, 1..=most_players)?;
    ensure_within("the number of turns", turns, 0..=most_turns)?;
    if recipe.other_layout {
        return Err(Error::invalid("Bo Bing has only the statement's layout"));
    }
    let stock = [(); 4].map(|()| match rng.random_range(0..8) {
        0 => most_stock as u32,
        _ => rng.random_range(1..=turns as u32 / if recipe.rare { 12 } else { 3 } + 2),
    });
    // One take-all empties the stock for good, so few games may have any.
    let take_all = if recipe.rare && rng.random_bool(0.3) { 1.0 / (turns + 1) as f64 } else { 0.0 };
    let favourite = rare_throw(rng);
    let throw = || {
        let mut throw = match rng.random_range(0..if recipe.rare { 10 } else { 100 }) {
            _ if rng.random_bool(take_all) => Throw([6; 6]),
            0 => Throw(random_roll(rng).0.map(|die| die * u8::from(rng.random_bool(0.7)))),
            1 if recipe.rare => favourite,
            2..7 if recipe.rare => rare_throw(rng),
            _ => Throw(random_roll(rng).0),
        };
        throw.0.shuffle(rng);
        throw
    };
    Ok(write(
        rules,
        Header { players: players as usize, turns, stock },
        std::iter::repeat_with(throw),
        out,
    )?)
}

/// Mostly four or more alike, with 4s and 1s favoured.
fn rare_throw(rng: &mut impl Rng) -> Throw {
    let [face, other, a, b, ..] = random_roll(rng).0;
    let unswept = face.min(5);
    Throw(match rng.random_range(0..12) {
        0 => [1, 2, 3, 4, 5, 6],
        1 => [4, 4, 4, 4, 1, 1],
        2 => [unswept; 6],
        3 => [face, face, face, other, other, other],
        4 => [4, 4, 4, 4, 4, a],
        5 => [face, face, face, face, face, 4],
        6 => [unswept, unswept, unswept, unswept, unswept, a],
        7 => [face, face, face, face, 4, 4],
        8 => [face, face, face, face, a, b],
        9 => [4, 4, 4, other, a, b],
        _ => [4, 4, 4, 4, a, b],
    })
}

/// An input with a throw for every turn, skipped or not, so that seats stay put when it is cut.
#[derive(Clone)]
pub struct Script {
    pub rules: Rules,
    pub header: Header,
    pub throws: Vec<Throw>,
}

impl Case for Script {
    fn text(&self) -> Vec<u8> {
        let rerolls = self.rules.setup.out_of_bowl == Penalty::RollAgain;
        let turns =
            self.throws.iter().filter(|throw| throw.roll().is_some() || !rerolls).count() as u64;
        let mut text = Vec::new();
        write(&self.rules, Header { turns, ..self.header }, self.throws.iter().copied(), &mut text)
            .expect("memory takes any text");
        text
    }

    fn extents(&self) -> Vec<usize> {
        let (players, turns) = (self.header.players, self.throws.len());
        vec![turns.div_ceil(players), players, turns, turns, self.header.stock.len()]
    }

    fn cut(&mut self, way: usize, parts: Range<usize>) -> bool {
        let players = self.header.players;
        match way {
            0 => without(&mut self.throws, parts.start * players..parts.end * players, 0),
            1 if parts.len() < players => {
                let mut seats = (0..players).cycle();
                self.throws.retain(|_| seats.next().is_some_and(|seat| !parts.contains(&seat)));
                self.header.players -= parts.len();
                true
            }
            2 => without(&mut self.throws, parts, 0),
            3 => replace_all(&mut self.throws[parts], BLANK),
            4 => replace_all(&mut self.header.stock[parts], 1),
            _ => false,
        }
    }

    fn duplicate(&self) -> Box<dyn Case> {
        Box::new(self.clone())
    }
}

/// Returns whether that changed anything.
fn replace_all<T: Copy + PartialEq>(items: &mut [T], simplest: T) -> bool {
    let changes = items.iter().any(|item| *item != simplest);
    items.fill(simplest);
    changes
}
