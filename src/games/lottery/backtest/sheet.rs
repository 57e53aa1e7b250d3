//! A draw history as rows of cells, before anything is known about what the columns mean.

use itertools::Itertools;

use crate::games::lottery::tickets::{is_comment, items};
use crate::text::{DateParts, Lines, excerpt, grouped, is_month, parse_whole};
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

/// Splits at `delimiter`, except inside double quotes.
fn split_at(text: &str, delimiter: char) -> Vec<String> {
    let mut is_quoted = false;
    let is_edge = |character: char| {
        is_quoted ^= character == '"';
        character == delimiter && !is_quoted
    };
    text.split(is_edge).map(|cell| cell.trim().trim_matches('"').trim().to_owned()).collect()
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
    let has = |text: &str, delimiter| {
        // The comma of `Sep 26, 2020` parts no cells.
        let commas_in_date = usize::from(delimiter == ',' && text.split(' ').any(is_month));
        split_at(text, delimiter).len() > 1 + commas_in_date
    };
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
        let mut sheet = Self { name: lines.name().into(), headings: Vec::new(), rows: Vec::new() };
        for (line, text) in texts {
            let written = delimiter
                .map_or_else(|| split_at_spaces(&text), |delimiter| split_at(&text, delimiter));
            let cells = written.iter().map(|cell| Cell::parse(cell)).collect_vec();
            let numbers: usize = cells.iter().map(|cell| cell.numbers.len()).sum();
            let words = cells
                .iter()
                .filter(|cell| !cell.is_empty && cell.date.is_none() && cell.numbers.is_empty())
                .count();
            // Ball columns may be headed 1, 2, 3 and so on, but then no cell holds a date.
            let counts_up =
                cells.iter().flat_map(|cell| &cell.numbers).copied().eq(1..=numbers as u64)
                    && cells.iter().all(|cell| cell.date.is_none());
            if sheet.rows.is_empty() && words > 0 && (2 * numbers < balls || counts_up) {
                sheet.headings = written;
            } else {
                sheet.rows.push(Row { line, text, cells });
            }
        }
        let Some(first) = sheet.rows.first() else {
            return Err(Error::input(&sheet.name, "the file has no draws"));
        };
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

    pub fn error(&self, row: &Row, message: impl Into<String>) -> Error {
        Error::input(&self.name, message).at_line(row.line).with_excerpt(excerpt(
            row.line,
            &row.text,
            0..row.text.len(),
        ))
    }
}
