//! Writing lottery inputs: random ones, and smaller versions of a given one.

use std::io::{self, Write};
use std::ops::Range;

use itertools::Itertools;
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::STATEMENT;
use crate::base::ensure_within;
use crate::games::lottery::Rules;
use crate::games::lottery::rules::{Balls, Drum, Machine, Ticket};
use crate::judge::{Case, Recipe, without};
use crate::{Error, Result};

/// Writes each part's numbers in a random order.
fn write(parts: &[Balls], rng: &mut impl Rng, out: &mut dyn Write) -> io::Result<()> {
    let shuffled = |part: &Balls| {
        let mut balls = part.iter().collect_vec();
        balls.shuffle(rng);
        balls
    };
    writeln!(out, "{}", parts.iter().flat_map(shuffled).format(" "))
}

pub fn random(
    rules: &Rules,
    recipe: &Recipe,
    rng: &mut impl Rng,
    out: &mut dyn Write,
) -> Result<()> {
    let tickets = recipe.size.unwrap_or_else(|| rng.random_range(1..=30));
    ensure_within("the number of tickets", tickets, 1..=STATEMENT)?;
    if recipe.other_layout || recipe.players.is_some() {
        return Err(Error::invalid("a lottery input has one layout, and no players"));
    }
    let (drums, mut machine) = (rules.drums, Machine::new(rules.drums));
    let draw = machine.draw(rng);
    writeln!(out, "{tickets}")?;
    write(&[draw.main, draw.bonus, draw.extra], rng, out)?;
    let mut ticket = machine.quick_pick(rng);
    for _ in 0..tickets {
        ticket = match rng.random_range(0..8) {
            _ if !recipe.rare => machine.quick_pick(rng),
            0 => ticket,
            _ => Ticket {
                main: near(drums.main, [draw.main, draw.bonus], rng),
                extra: near(drums.extra, [draw.extra, Balls::default()], rng),
            },
        };
        write(&[ticket.main, ticket.extra], rng, out)?;
    }
    Ok(())
}

/// Picks for which every number of matches is about as likely, the jackpot's too.
fn near(drum: Drum, [drawn, bonus]: [Balls; 2], rng: &mut impl Rng) -> Balls {
    let hits = rng.random_range(0..=drum.picks).into();
    let mut picks = drawn.iter().sample(rng, hits);
    picks.extend(bonus.iter().filter(|_| rng.random_bool(0.5)));
    picks.extend(
        (1..=drum.balls).collect::<Balls>().without(drawn).iter().sample(rng, drum.picks.into()),
    );
    picks.into_iter().chain(drawn.iter()).unique().take(drum.picks.into()).collect()
}

/// The draw's line, then the tickets'.
#[derive(Clone)]
pub struct Script(pub Vec<String>);

impl Case for Script {
    fn text(&self) -> Vec<u8> {
        format!("{}\n{}\n", self.0.len() - 1, self.0.join("\n")).into_bytes()
    }

    fn extents(&self) -> Vec<usize> {
        vec![self.0.len() - 1]
    }

    fn cut(&mut self, _: usize, tickets: Range<usize>) -> bool {
        without(&mut self.0, tickets.start + 1..tickets.end + 1, 2)
    }

    fn duplicate(&self) -> Box<dyn Case> {
        Box::new(self.clone())
    }
}
