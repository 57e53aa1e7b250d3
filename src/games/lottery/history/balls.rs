//! The last stage of reading a history: the balls of the rows that count.

use std::mem;

use itertools::Itertools;

use super::columns::{Columns, Reading, Spare, sizes};
use super::record::Record;
use super::search::{Failure, Search};
use super::{History, SAMPLE, When, multiplier};
use crate::base::{Error, Result, Value, fact};
use crate::games::lottery::rules::Rules;
use crate::games::lottery::tickets::headings::MULTIPLIER;

pub struct BallReader<'a> {
    rules: &'a Rules,
    /// The columns that the user named.
    named: &'a [String],
    /// Empty if the file has no header.
    pub headings: Vec<String>,
    /// The columns whose numbers are dates.
    pub dates: Vec<usize>,
    held: Vec<(Record, When)>,
    layout: Option<Layout>,
    /// Whether most of the first rows hold draws, whatever is wrong with the others.
    fits: bool,
    history: History,
}

struct Layout {
    columns: Columns,
    /// One for each draw on a row.
    readings: Vec<Reading>,
    /// `None` where the user has said what to read.
    spare: Option<Spare>,
    multiplier: Option<usize>,
}

impl<'a> BallReader<'a> {
    pub fn new(name: String, rules: &'a Rules, named: &'a [String]) -> Self {
        let (headings, dates, held) = Default::default();
        let history = History::new(name, rules.drums);
        Self { rules, named, headings, dates, held, layout: None, fits: false, history }
    }

    pub fn fits(&self) -> bool {
        self.fits
    }

    pub fn take(&mut self, record: Record, when: When) -> Result<()> {
        if self.layout.is_some() {
            return self.read(&record, &when);
        }
        self.held.push((record, when));
        if self.held.len() == SAMPLE { self.release() } else { Ok(()) }
    }

    /// `None` if no row came.
    pub fn finish(&mut self) -> Result<Option<History>> {
        if !self.held.is_empty() {
            self.release()?;
        }
        let Some(Layout { columns, readings, .. }) = &self.layout else { return Ok(None) };
        self.history.columns = readings.iter().map(|it| columns.describe(it)).join(",");
        Ok(Some(mem::replace(&mut self.history, History::new(String::new(), self.rules.drums))))
    }

    fn release(&mut self) -> Result<()> {
        let (rows, whens): (Vec<_>, Vec<_>) = mem::take(&mut self.held).into_iter().unzip();
        let layout = self.find_layout(&rows);
        self.fits = layout.as_ref().err().is_none_or(|failure| failure.fit >= 0.5);
        self.layout = Some(layout.map_err(|Failure { error, fit }| match &whens[0] {
            When::Day(_) if 0.0 < fit && fit < 0.95 => error.help(fact!("history-older-game")),
            _ => error,
        })?);
        rows.iter().zip(&whens).try_for_each(|(record, when)| self.read(record, when))
    }

    fn find_layout(&self, rows: &[Record]) -> Result<Layout, Failure> {
        let sized = |counts: &dyn Fn(&Record, usize) -> bool| Columns {
            file: self.history.name.clone(),
            headings: self.headings.clone(),
            sizes: sizes(rows, &self.dates, counts),
            drums: self.rules.drums,
        };
        let multiplier = self.headings.iter().position(|heading| MULTIPLIER.has(heading));
        let multiplier = multiplier.filter(|_| self.rules.multiplier_is_drawn());
        if !self.named.is_empty() {
            let mut columns = sized(&|record, column| !record.numbers(column).is_empty());
            let readings =
                columns.named(self.named).map_err(|error| Failure { error, fit: 0.0 })?;
            return Ok(Layout { columns, readings, spare: None, multiplier });
        }
        let columns = sized(&|_, _| true);
        match (Search { columns: &columns, rows }).find() {
            Ok(reading) => {
                let spare = Some(columns.spare(&reading));
                Ok(Layout { columns, readings: vec![reading], spare, multiplier })
            }
            // Most rows may be of an older game, and those are then the ones to blame.
            Err(usual) => {
                let like = |end: &Record| sized(&|record, _| record.row.line == end.row.line);
                let ends = [&rows[0], &rows[rows.len() - 1]].map(like);
                let failures =
                    ends.iter().filter_map(|columns| Search { columns, rows }.find().err());
                Err(failures
                    .fold(usual, |best, next| if next.fit > best.fit { next } else { best }))
            }
        }
    }

    fn read(&mut self, record: &Record, when: &When) -> Result<()> {
        let Layout { columns, readings, spare, multiplier: multiplied } =
            self.layout.as_ref().expect("the layout is found first");
        let written = multiplied.map(|column| record.row.cell(column)).unwrap_or_default();
        let multiplier = multiplier(self.rules, written)
            .map_err(|cause| record.error(&columns.file, *multiplied, cause))?;
        // Of two draws on a row, one may not have been held yet.
        let is_there = |it: &&Reading| it.0.iter().any(|slot| !record.row.cell(slot.0).is_empty());
        let there = readings.iter().filter(is_there);
        let none = readings.first().filter(|_| there.clone().next().is_none());
        for reading in there.chain(none) {
            let draw =
                columns.draw(reading, record).map_err(|misfit| columns.blame(record, misfit))?;
            if let Some(second) = spare.as_ref().and_then(|spare| spare.second_draw(record, draw)) {
                return Err(two_draws(columns, reading, record, second));
            }
            self.history.push(record.row.line, when, draw, multiplier);
        }
        Ok(())
    }
}

fn two_draws(
    columns: &Columns,
    first: &Reading,
    record: &Record,
    second: std::ops::Range<usize>,
) -> Error {
    let (start, first) = (second.start, columns.describe(first));
    let second = Value::text(second.map(|column| columns.name(column)).join(","));
    let error = record.error(&columns.file, Some(start), fact!("history-two-draws", first, second));
    error.help(fact!("history-name-columns")).help(fact!("history-name-both"))
}
