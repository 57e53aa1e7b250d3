//! Judge inputs: replaying, explaining, generating, comparing and shrinking them. Knows no game's
//! rules; each game supplies a [`Judge`].

mod compare;
mod shrink;

use std::fmt;
use std::io::{self, BufWriter, Write};

use rand_xoshiro::Xoshiro256PlusPlus;

pub(crate) use shrink::{Case, shrink, without};

use crate::base::{Fact, Facts};
use crate::games::{self};
use crate::rules::GameInfo;
use crate::text::Lines;
use crate::{Cell, ErrorKind, Input, Result};

/// One game's judge format, under one set of rules.
pub(crate) trait Judge {
    fn game(&self) -> &'static GameInfo;

    fn answer(&self, lines: &mut Lines) -> Result<Replay>;

    /// The columns of each [`Step`].
    fn step_columns(&self) -> &'static [&'static str];

    fn explain(
        &self,
        lines: &mut Lines,
        show: &mut dyn FnMut(Step) -> io::Result<()>,
    ) -> Result<()>;

    /// Writes a random input that passes strict validation.
    fn generate(
        &self,
        recipe: &Recipe,
        rng: &mut Xoshiro256PlusPlus,
        out: &mut dyn Write,
    ) -> Result<()>;

    /// The recipe of the largest input that the statement allows.
    fn largest(&self) -> Recipe;

    /// Holds a valid input in a form that can be cut down.
    fn case(&self, lines: &mut Lines) -> Result<Box<dyn Case>>;
}

impl dyn Judge + '_ {
    /// The answer to an input. An error says if the input seems meant for another game.
    pub fn replay(&self, input: Input) -> Result<Replay> {
        let mut lines = Lines::new(input);
        self.answer(&mut lines).map_err(|error| {
            let opening =
                lines.opening().split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
            let opening: Vec<&str> = opening.collect();
            let lookalike = games::ALL.into_iter().find(|game| (game.recognises)(&opening));
            match lookalike
                .filter(|game| game.id != self.game().id && error.kind() == ErrorKind::Input)
            {
                Some(game) => {
                    error.help(format!("this looks like {} input: try `{}`", game.title, game.id))
                }
                None => error,
            }
        })
    }
}

/// One turn, hand or ticket of an explanation, as a table row and in words.
pub(crate) struct Step {
    pub cells: Vec<Cell>,
    pub words: String,
    /// Further lines, to go under the words.
    pub details: Vec<String>,
}

/// What kind of input to generate. What is not given is chosen at random, and small.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Recipe {
    pub players: Option<u64>,
    /// Turns, rounds or tickets.
    pub size: Option<u64>,
    /// Makes the rare branches of the rules common.
    pub rare: bool,
    /// Uses the game's second layout, where it has one.
    pub other_layout: bool,
}

/// A game's final state, as the judge prints it.
pub(crate) trait Answer: Send + Sync {
    /// Appends line `index`, from 0, without its newline. Returns `false` past the last.
    fn write_line(&self, index: usize, line: &mut Vec<u8>) -> bool;

    /// What a line means in the game's words, or one item of it, counting from 0.
    fn describe(&self, line: usize, item: Option<usize>) -> String;
}

/// Appends numbers with a space between each two.
#[inline(always)]
pub(crate) fn write_numbers<T: Copy + Into<u64>>(line: &mut Vec<u8>, numbers: &[T]) {
    if numbers.iter().fold(true, |are_digits, &number| are_digits & (number.into() < 10)) {
        let start = line.len();
        line.resize(start + 2 * numbers.len(), b' ');
        line[start..]
            .chunks_exact_mut(2)
            .zip(numbers)
            .for_each(|(pair, &digit)| pair[0] = b'0' + digit.into() as u8);
    } else {
        for &number in numbers {
            line.extend_from_slice(itoa::Buffer::new().format(number.into()).as_bytes());
            line.push(b' ');
        }
    }
    line.pop();
}

/// Whether `line` is exactly `count` whole numbers.
pub(crate) fn is_numbers(line: &str, count: usize) -> bool {
    let tokens = || line.split_ascii_whitespace();
    tokens().count() == count && tokens().all(|token| crate::base::parse_whole(token).is_some())
}

/// The outcome of a judge input. Its `Display` form is the judge's output.
pub struct Replay {
    pub(crate) answer: Box<dyn Answer>,
    pub(crate) warnings: Facts,
}

impl Replay {
    /// Writes the judge's output.
    pub fn write(&self, out: impl Write) -> Result<()> {
        let (mut out, mut block, mut index) = (BufWriter::new(out), Vec::new(), 0);
        while self.answer.write_line(index, &mut block) {
            block.push(b'\n');
            index += 1;
            if block.len() >= 64 << 10 {
                out.write_all(&block)?;
                block.clear();
            }
        }
        out.write_all(&block)?;
        Ok(out.flush()?)
    }

    /// Oddities in the input that did not keep it from being played.
    pub fn warning_facts(&self) -> &[Fact] {
        &self.warnings
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut bytes = Vec::new();
        self.write(&mut bytes).map_err(|_| fmt::Error)?;
        f.write_str(&String::from_utf8_lossy(&bytes))
    }
}

impl fmt::Debug for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Replay").field("warnings", &self.warnings).finish_non_exhaustive()
    }
}
