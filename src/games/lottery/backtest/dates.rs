//! The dates of a history's rows, without guessing between day and month.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::sheet::{Row, Sheet};
use crate::base::quoted;
use crate::{Date, DateOrder, Result};

/// The first and last day, either of which may be open.
#[derive(Clone, Copy, PartialEq)]
pub struct Period(pub Option<Date>, pub Option<Date>);

impl Period {
    pub const ALWAYS: Self = Self(None, None);

    pub fn has(self, date: Date) -> bool {
        RangeInclusive::new(self.0.unwrap_or(date), self.1.unwrap_or(date)).contains(&date)
    }

    pub fn words(self) -> String {
        [("from", self.0), ("until", self.1)]
            .into_iter()
            .filter_map(|(word, date)| Some(format!("{word} {}", date?)))
            .join(" ")
    }
}

pub struct Dates {
    pub column: usize,
    /// Every row's date under each order that fits them all. They may differ, but not in which of
    /// the periods they fall in.
    readings: Vec<Vec<Date>>,
}

impl Dates {
    /// From the first column that mostly holds dates, if there is one.
    pub fn read(
        sheet: &Sheet,
        order: Option<DateOrder>,
        periods: [Period; 2],
    ) -> Result<Option<Self>> {
        let rows = &sheet.rows;
        let parts = |row: &Row, column: usize| Some(row.cells.get(column)?.date.as_ref()?.0);
        let is_dated = |&column: &usize| {
            2 * rows.iter().filter(|row| parts(row, column).is_some()).count() >= rows.len()
        };
        let Some(column) = (0..rows[0].cells.len()).find(is_dated) else { return Ok(None) };

        let orders = order.map_or(DateOrder::ALL.to_vec(), |order| vec![order]);
        let read =
            |order| rows.iter().map_while(|row| parts(row, column)?.read(order)).collect_vec();
        let (readings, failures): (Vec<_>, Vec<_>) =
            orders.into_iter().map(read).partition(|dates| dates.len() == rows.len());
        if readings.is_empty() {
            let row = &rows[failures.iter().map(Vec::len).fold(0, usize::max)];
            let column = quoted(&sheet.column_name(column));
            return Err(sheet.error(row, format!("column {column} has no valid date here, in the order of day and month that the rows before have")));
        }
        let dates = Self { column, readings: readings.into_iter().unique().collect() };
        let within = |reading: &Vec<Date>, at: usize| periods.map(|period| period.has(reading[at]));
        if let Some(at) = (0..rows.len())
            .find(|&at| !dates.readings.iter().map(|reading| within(reading, at)).all_equal())
        {
            let choices = dates.readings.iter().map(|reading| reading[at]).unique().join(" or ");
            let error =
                sheet.error(&rows[at], format!("the date is ambiguous: it could be {choices}"));
            return Err(error.help("say which with --date-order dmy, mdy or ymd"));
        }
        Ok(Some(dates))
    }

    pub fn is_ambiguous(&self) -> bool {
        self.readings.len() > 1
    }

    pub fn is_within(&self, row: usize, period: Period) -> bool {
        period.has(self.readings[0][row])
    }

    /// Year first if it is certain, and otherwise as written.
    pub fn text(&self, sheet: &Sheet, row: usize) -> String {
        match &sheet.rows[row].cells[self.column].date {
            Some((_, written)) if self.is_ambiguous() => written.to_string(),
            _ => self.readings[0][row].to_string(),
        }
    }
}
