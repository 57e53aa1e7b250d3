//! A draw history as rows of cells, before anything is known about what the columns mean.

use itertools::Itertools;

use crate::base::{grouped, parse_whole};
use crate::games::lottery::rules::MAX_BALLS;
use crate::games::lottery::tickets::{is_comment, items};
use crate::text::{DateParts, Lines, is_month, is_weekday};
use crate::{Error, Input, Result};

const MAX_ROWS: usize = 1_000_000;
const MAX_NUMBERS: usize = 256;

#[derive(Default)]
pub struct Cell {
    pub date: Option<(DateParts, Box<str>)>,
    /// Empty unless the cell holds nothing else, a date aside.
    pub numbers: Vec<u64>,
    pub is_empty: bool,
}

pub struct Row {
    pub line: u64,
    pub text: String,
    pub cells: Vec<Cell>,
}

pub struct Sheet {
    pub name: String,
    /// Empty if the file has no header.
    pub headings: Vec<String>,
    pub rows: Vec<Row>,
}

impl Cell {
    fn parse(text: &str) -> Self {
        let dated = |text: &str| DateParts::parse(text).map(|parts| (parts, text.into()));
        let numbers = |text: &str| {
            items(text)
                .map(parse_whole)
                .collect::<Option<Vec<_>>>()
                .filter(|_| !text.starts_with('-'))
        };
        if let Some(date) = dated(text) {
            return Self { date: Some(date), ..Self::default() };
        }
        // A list may have a date, a space, and then numbers with commas between.
        let (date, rest) = match text
            .split_once(' ')
            .map(|(first, rest)| (dated(first.trim_end_matches(':')), rest))
        {
            Some((Some(date), rest)) => (Some(date), rest),
            _ => (None, text),
        };
        Self { date, numbers: numbers(rest).unwrap_or_default(), is_empty: text.is_empty() }
    }
}

impl Row {
    /// Whether it has words, and too few numbers for a draw of `balls`.
    fn is_heading(&self, written: &[String], balls: usize) -> bool {
        let is_word =
            |cell: &Cell| !cell.is_empty && cell.date.is_none() && cell.numbers.is_empty();
        // One slip spoils a whole cell of balls, which must not then pass for a word.
        let spoilt = self.cells.iter().zip(written).filter(|(cell, _)| is_word(cell));
        let spoilt = spoilt.map(|(_, text)| {
            let numbers = items(text).filter_map(parse_whole).filter(|&it| it <= MAX_BALLS).count();
            if 3 * numbers > 2 * items(text).count() { numbers } else { 0 }
        });
        let numbers = self.cells.iter().flat_map(|cell| &cell.numbers).copied();
        let count = numbers.clone().count() + spoilt.sum::<usize>();
        // Ball columns may be headed 1, 2, 3 and so on, but then no cell holds a date.
        let counts_up =
            numbers.eq(1..=count as u64) && self.cells.iter().all(|cell| cell.date.is_none());
        self.cells.iter().any(is_word) && (2 * count < balls || counts_up)
    }

    fn is_dated_like(&self, other: &Self) -> bool {
        let dated = |row: &Self| row.cells.iter().position(|cell| cell.date.is_some());
        dated(self).is_some() && dated(self) == dated(other)
    }
}

/// Splits at `delimiter`, except inside double quotes or a date such as `Sat, Sep 26, 2020`.
fn split_at(text: &str, delimiter: char) -> Vec<String> {
    let (mut is_quoted, mut cells) = (false, Vec::<String>::new());
    let is_edge = |character: char| {
        is_quoted ^= character == '"';
        character == delimiter && !is_quoted
    };
    for piece in text.split(is_edge) {
        let cell = piece.trim().trim_matches('"').trim();
        match cells.last_mut().filter(|last| delimiter == ',' && is_unfinished_date(last, piece)) {
            Some(last) => *last = format!("{last}, {cell}"),
            None => cells.push(cell.to_owned()),
        }
    }
    cells
}

/// Whether the comma between these two is inside a date.
fn is_unfinished_date(before: &str, after: &str) -> bool {
    let mut words = before.rsplit(' ');
    let (last, previous) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
    let year = after.split_whitespace().next().map(|word| word.trim_end_matches(':'));
    (is_weekday(last) && after.starts_with(' ') && after.split(' ').any(is_month))
        || (is_month(previous)
            && last.len() <= 4
            && parse_whole(last).is_none_or(|day| day <= 31)
            && year.and_then(parse_whole).is_some_and(|year| year > 1000))
}

/// Splits at spaces, but keeps `26 Sep 2020` together, and drops a lone `+`.
fn split_at_spaces(text: &str) -> Vec<String> {
    let words =
        text.split_ascii_whitespace().filter(|word| items(word).next().is_some()).collect_vec();
    let (mut cells, mut rest) = (Vec::new(), &words[..]);
    while !rest.is_empty() {
        let is_date = |words: &&[&str]| {
            words.iter().any(|word| is_month(word))
                && DateParts::parse(words.join(" ").trim_end_matches(':')).is_some()
        };
        let cell = rest.get(..3).filter(is_date).unwrap_or(&rest[..1]);
        cells.push(cell.join(" ").trim_end_matches(':').to_owned());
        rest = &rest[cell.len()..];
    }
    cells
}

/// The delimiter that at least half of the first lines have.
fn delimiter(lines: &[(u64, String)]) -> Option<char> {
    let sample = &lines[..lines.len().min(100)];
    let has = |text: &str, delimiter| split_at(text, delimiter).len() > 1;
    ['\t', ';', ','].into_iter().find(|&delimiter| {
        2 * sample.iter().filter(|(_, text)| has(text, delimiter)).count() >= sample.len()
    })
}

impl Sheet {
    /// Lines before the first with nearly `balls` numbers are titles, and the last of them a header.
    pub fn read(input: Input, balls: usize) -> Result<Self> {
        let (mut lines, mut texts) = (Lines::new(input.strict(false)), Vec::new());
        while let Some(line) = lines.next_after_blanks()? {
            if texts.len() == MAX_ROWS || items(line.text).count() > MAX_NUMBERS {
                return Err(line.error(format!(
                    "a history may have at most {} rows, of {MAX_NUMBERS} items each",
                    grouped(MAX_ROWS)
                )));
            }
            // A header may start with a column named `#`.
            let text = line.text.trim_start();
            let is_comment = is_comment(text) && !text[1..].starts_with([',', ';', '\t']);
            if !is_comment && items(text).next().is_some() {
                texts.push((line.number, line.text.to_owned()));
            }
        }
        let delimiter = delimiter(&texts);
        let split = |text: &str| {
            delimiter.map_or_else(|| split_at_spaces(text), |delimiter| split_at(text, delimiter))
        };
        let row = |(line, text): (u64, String)| Row {
            line,
            cells: split(&text).iter().map(|cell| Cell::parse(cell)).collect(),
            text,
        };
        let mut rows = texts.into_iter().map(row).collect_vec();
        let Some(mut start) = rows.iter().position(|row| !row.is_heading(&split(&row.text), balls))
        else {
            return Err(Error::input(lines.name(), "the file has no draws"));
        };
        // However few numbers it has, a line dated like the draws is a draw.
        while start > 0 && rows[start - 1].is_dated_like(&rows[start]) {
            start -= 1;
        }
        let headings = rows.drain(..start).next_back().map(|row| split(&row.text));
        let mut sheet =
            Self { name: lines.name().into(), headings: headings.unwrap_or_default(), rows };
        let first = &sheet.rows[0];
        // A title is no header.
        let fits = if delimiter.is_some() {
            2 * sheet.headings.len() > first.cells.len()
        } else {
            sheet.headings.len() == first.cells.len()
        };
        if !fits {
            sheet.headings.clear();
        }
        Ok(sheet)
    }

    /// A column's heading, or else its position.
    pub fn column_name(&self, column: usize) -> String {
        let heading = self
            .headings
            .get(column)
            .filter(|heading| !heading.is_empty() && parse_whole(heading).is_none());
        heading.cloned().unwrap_or_else(|| (column + 1).to_string())
    }

    pub fn error(&self, row: &Row, message: impl Into<crate::Fact>) -> Error {
        Error::input(&self.name, message)
            .at_line(row.line)
            .pointing_at(&row.text, 0..row.text.len())
    }
}
