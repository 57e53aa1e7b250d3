//! Finding the balls among a history's numbers.
//!
//! The main balls stand together, and so do the bonus or extra balls. A cell that holds several
//! numbers is used whole. Of the readings that this leaves, exactly one must fit every row.

use itertools::{Itertools, iproduct};

use super::sheet::{Row, Sheet};
use crate::games::lottery::rules::{Balls, Draw, Drums};
use crate::text::{counted, parse_whole, quoted, suggestion};
use crate::{Error, Result};

const HELP: &str =
    "name the ball columns with --columns: names or positions, comma-separated, main balls first";

/// Parts of the headings of columns that look like balls and are not.
const NOT_BALLS: [&str; 4] = ["multipl", "megaplier", "power play", "powerplay"];

/// Parts of the headings of bonus and extra balls.
const SECOND_BALLS: [&str; 14] = [
    "bonus",
    "extra",
    "star",
    "powerball",
    "power ball",
    "mega",
    "euro",
    "blue",
    "back",
    "zusatz",
    "étoile",
    "蓝",
    "后区",
    "特别",
];

/// A column, and a place among its cell's numbers.
type Slot = (usize, usize);

/// The slots of the main balls, then those of the bonus and extra balls.
#[derive(Clone)]
pub struct Reading(Vec<Slot>);

pub struct Columns<'a> {
    sheet: &'a Sheet,
    rows: &'a [&'a Row],
    drums: Drums,
    /// How many numbers each column usually has.
    sizes: Vec<usize>,
}

fn commonest(values: impl Iterator<Item = usize>) -> usize {
    values
        .counts()
        .into_iter()
        .max_by_key(|&(value, count)| (count, value))
        .map_or(0, |(value, _)| value)
}

fn number(row: &Row, (column, place): Slot) -> Option<u64> {
    row.cells.get(column)?.numbers.get(place).copied()
}

impl<'a> Columns<'a> {
    pub fn new(sheet: &'a Sheet, rows: &'a [&'a Row], drums: Drums) -> Self {
        let size = |column: usize| {
            commonest(
                rows.iter().map(|row| row.cells.get(column).map_or(0, |cell| cell.numbers.len())),
            )
        };
        Self {
            sheet,
            rows,
            drums,
            sizes: (0..commonest(rows.iter().map(|row| row.cells.len()))).map(size).collect(),
        }
    }

    fn counts(&self) -> [usize; 2] {
        [self.drums.main.drawn, self.drums.bonus + self.drums.extra.drawn].map(usize::from)
    }

    fn slots(&self, column: usize) -> impl Iterator<Item = Slot> + use<> {
        (0..self.sizes[column]).map(move |place| (column, place))
    }

    fn is_headed(&self, column: usize, words: &[&str]) -> bool {
        self.sheet
            .headings
            .get(column)
            .is_some_and(|heading| words.iter().any(|word| heading.to_lowercase().contains(word)))
    }

    pub fn describe(&self, reading: &Reading) -> String {
        reading.0.iter().map(|&(column, _)| self.sheet.column_name(column)).dedup().join(",")
    }

    /// The row's draw, or what is wrong with it.
    fn draw(&self, reading: &Reading, row: &Row) -> Result<Draw, String> {
        let filled = row.cells.iter().rposition(|cell| !cell.is_empty).map_or(0, |last| last + 1);
        let (usual, headings) = (self.sizes.len(), self.sheet.headings.len());
        if filled > usual.max(headings) || (headings == 0 && row.cells.len() < usual) {
            return Err(format!(
                "the row has {}, where the others have {usual}",
                counted(row.cells.len(), "column")
            ));
        }
        let Drums { main, bonus, extra } = self.drums;
        let mut slots = reading.0.iter();
        let mut read = |mut balls: Balls, count: u8, drum: u8| {
            for &(column, place) in slots.by_ref().take(count.into()) {
                let (name, numbers) = (
                    || quoted(&self.sheet.column_name(column)),
                    row.cells.get(column).map_or(&[][..], |cell| &cell.numbers),
                );
                if numbers.len() != self.sizes[column] {
                    return Err(format!(
                        "column {} should hold {}",
                        name(),
                        counted(self.sizes[column], "whole number")
                    ));
                }
                match numbers[place] {
                    ball if balls.add(ball, drum) => {}
                    ball if (1..=drum.into()).contains(&ball) => {
                        return Err(format!("the ball {ball} is repeated, in column {}", name()));
                    }
                    ball => {
                        return Err(format!(
                            "a ball must be from 1 to {drum}, but column {} has {ball}",
                            name()
                        ));
                    }
                }
            }
            Ok(balls)
        };
        let drawn = read(Balls::default(), main.drawn, main.balls)?;
        let bonus = read(drawn, bonus, main.balls)?.without(drawn);
        Ok(Draw { main: drawn, bonus, extra: read(Balls::default(), extra.drawn, extra.balls)? })
    }

    pub fn draws(&self, reading: &Reading) -> Result<Vec<Draw>> {
        self.rows
            .iter()
            .map(|row| self.draw(reading, row).map_err(|fault| self.sheet.error(row, fault)))
            .collect()
    }

    /// The columns that the user names.
    pub fn named(&self, names: &[String]) -> Result<Reading> {
        let (headings, mut slots) = (&self.sheet.headings, Vec::new());
        for name in names.iter().map(|name| name.trim()) {
            let by_position = parse_whole(name)
                .and_then(|position| usize::try_from(position).ok()?.checked_sub(1));
            let column = by_position.or_else(|| {
                headings.iter().position(|heading| heading.to_lowercase() == name.to_lowercase())
            });
            let column = column.filter(|&column| column < self.sizes.len()).ok_or_else(|| {
                let error = Error::input(
                    &self.sheet.name,
                    format!("there is no column {} among the {}", quoted(name), self.sizes.len()),
                );
                if headings.is_empty() {
                    error
                } else {
                    error.help(suggestion(name, headings.iter().map(String::as_str)))
                }
            })?;
            slots.extend(self.slots(column));
        }
        let needed: usize = self.counts().iter().sum();
        if slots.len() != needed || !slots.iter().all_unique() {
            let found = counted(slots.iter().unique().count(), "number");
            return Err(Error::input(
                &self.sheet.name,
                format!(
                    "a draw has {needed} balls, each named once, but those columns hold {found}"
                ),
            ));
        }
        Ok(Reading(slots))
    }

    /// The slots that may be balls. A later copy of some balls, as in the order drawn, adds nothing.
    fn candidates(&self) -> Vec<Slot> {
        let columns = (0..self.sizes.len()).filter(|&column| !self.is_headed(column, &NOT_BALLS));
        let mut slots = columns.flat_map(|column| self.slots(column)).collect_vec();
        let [main, _] = self.counts();
        let sorted = |row: &Row, run: &[Slot]| {
            run.iter().map(|&slot| number(row, slot)).sorted().collect_vec()
        };
        let is_copy =
            |a: &[Slot], b: &[Slot]| self.rows.iter().all(|row| sorted(row, a) == sorted(row, b));
        let mut start = main;
        while main > 1 && start + main <= slots.len() {
            if slots[..start]
                .windows(main)
                .any(|earlier| is_copy(earlier, &slots[start..start + main]))
            {
                slots.drain(start..start + main);
            } else {
                start += 1;
            }
        }
        slots
    }

    /// Each way to place the two runs, with whether the main balls come first.
    fn readings(&self) -> Vec<(Reading, bool)> {
        let (slots, [main, second]) = (self.candidates(), self.counts());
        let starts = |length: usize| {
            0..if length == 0 { 1 } else { (slots.len() + 1).saturating_sub(length) }
        };
        let reading = |(first, other): (usize, usize)| {
            let used = [&slots[first..first + main], &slots[other..other + second]].concat();
            let is_whole =
                used.iter().all(|&(column, _)| self.slots(column).all(|slot| used.contains(&slot)));
            (is_whole && used.iter().all_unique())
                .then_some((Reading(used), second == 0 || first < other))
        };
        iproduct!(starts(main), starts(second)).filter_map(reading).collect()
    }

    /// The one reading that fits.
    pub fn find(&self) -> Result<Reading> {
        let (mut readings, [main, second]) = (self.readings(), self.counts());
        // A heading that names the second balls outranks their place, and their place outranks
        // mere fit: else a slip in the right column would pass for a sign of another layout.
        let is_named = |(reading, _): &(Reading, bool)| {
            let columns =
                reading.0.iter().map(|&(column, _)| self.is_headed(column, &SECOND_BALLS));
            second > 0 && columns.eq((0..main + second).map(|at| at >= main))
        };
        if readings.iter().any(is_named) {
            readings.retain(is_named);
        }
        let sample = &self.rows[..self.rows.len().min(200)];
        let fitting_rows =
            |reading: &Reading| sample.iter().filter(|row| self.draw(reading, row).is_ok()).count();
        if readings
            .iter()
            .any(|(reading, is_usual)| *is_usual && 2 * fitting_rows(reading) >= sample.len())
        {
            readings.retain(|&(_, is_usual)| is_usual);
        }
        let fits = |reading: &&Reading| self.rows.iter().all(|row| self.draw(reading, row).is_ok());
        let fitting = readings.iter().map(|(reading, _)| reading).filter(fits).take(50);
        let distinct = fitting.unique_by(|reading| self.draws(reading).ok()).collect_vec();
        let error = match distinct[..] {
            [only] => return Ok(only.clone()),
            [a, b, ..] => {
                let (a, b) = (quoted(&self.describe(a)), quoted(&self.describe(b)));
                Error::input(
                    &self.sheet.name,
                    format!("the balls are ambiguous: columns {a} fit every row, and so do {b}"),
                )
            }
            [] => match readings
                .iter()
                .max_by_key(|(reading, is_usual)| (fitting_rows(reading), *is_usual))
            {
                Some((nearest, _)) => {
                    return self
                        .draws(nearest)
                        .map(|_| nearest.clone())
                        .map_err(|error| error.help(format!("if the columns are wrong, {HELP}")));
                }
                None => self.sheet.error(
                    self.rows[0],
                    format!(
                        "no columns hold a draw of {}: are these the right --rules?",
                        counted(main + second, "ball")
                    ),
                ),
            },
        };
        Err(error.help(HELP))
    }
}
