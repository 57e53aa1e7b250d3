//! Reading draws from chosen columns of a history.

use itertools::Itertools;

use super::sheet::{Row, Sheet};
use crate::base::{counted, parse_whole, quoted, suggestion};
use crate::games::lottery::rules::{Balls, Draw, Drums};
use crate::{Error, Result};

/// A column, and a place among its cell's numbers.
pub type Slot = (usize, usize);

/// The slots of the main balls, then those of the bonus and extra balls.
#[derive(Clone)]
pub struct Reading(pub Vec<Slot>);

pub struct Columns<'a> {
    pub sheet: &'a Sheet,
    pub rows: &'a [&'a Row],
    drums: Drums,
    /// How many numbers each column usually has.
    pub sizes: Vec<usize>,
}

fn commonest(values: impl Iterator<Item = usize>) -> usize {
    values
        .counts()
        .into_iter()
        .max_by_key(|&(value, count)| (count, value))
        .map_or(0, |(value, _)| value)
}

pub fn number(row: &Row, (column, place): Slot) -> Option<u64> {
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

    pub fn counts(&self) -> [usize; 2] {
        [self.drums.main.drawn, self.drums.bonus + self.drums.extra.drawn].map(usize::from)
    }

    pub fn slots(&self, column: usize) -> impl Iterator<Item = Slot> + use<> {
        (0..self.sizes[column]).map(move |place| (column, place))
    }

    pub fn describe(&self, reading: &Reading) -> String {
        reading.0.iter().map(|&(column, _)| self.sheet.column_name(column)).dedup().join(",")
    }

    /// The row's draw, or what is wrong with it.
    pub fn draw(&self, reading: &Reading, row: &Row) -> Result<Draw, String> {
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
}
