//! The draws that really took place, from a lottery's files or as the user types them.

mod balls;
mod columns;
mod dates;
mod file;
mod record;
mod search;
mod typed;

use std::hash::BuildHasher;

use itertools::Itertools;

use self::file::HistoryFile;
use super::rules::{Balls, Draw, Drums, Rules};
use super::tickets::headings::numbers_in;
use crate::base::{Fact, Result, Value, fact};
use crate::text::{Date, DateOrder, Input, sheet};

const MAX_ROWS: u64 = 1_000_000;
/// The rows from which a history's layout is learnt.
const SAMPLE: usize = 1000;

/// How a history of draws is read.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Backtest {
    /// The ball columns by name or by position from 1, main balls first, for each draw on a row.
    /// By default they are found.
    pub columns: Vec<String>,
    /// The first day to count.
    pub from: Option<Date>,
    /// The last day to count.
    pub to: Option<Date>,
    /// Needed only where the dates leave it open and it matters.
    pub date_order: Option<DateOrder>,
}

/// A draw's date.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum When {
    Unknown,
    Day(Date),
    /// It is no date, or could be either of two.
    Written(String),
}

/// Draws in the order of their file, at some 25 bytes each.
pub(crate) struct History {
    pub name: String,
    /// The ball columns, as [`Backtest::columns`] takes them.
    pub columns: String,
    /// The draws that were asked for, but are from outside the rules' dates.
    pub left_out: usize,
    pub warnings: Vec<Fact>,
    drums: Drums,
    entries: Vec<Entry>,
    /// Each draw's main, bonus and extra balls.
    balls: Vec<u8>,
    /// The dates that are kept as written, one after another.
    written: String,
}

struct Entry {
    line: u32,
    date: Option<Date>,
    multiplier: u16,
    written_end: u32,
}

impl History {
    /// Reads text, a workbook or JSON, and keeps the draws that count.
    pub fn read(rules: &Rules, input: Input, options: &Backtest) -> Result<Self> {
        sheet::read(input, |name| HistoryFile::new(name, rules, options))
    }

    fn new(name: String, drums: Drums) -> Self {
        let (columns, warnings, entries, balls, written) = Default::default();
        Self { name, columns, left_out: 0, warnings, drums, entries, balls, written }
    }

    fn push(&mut self, line: u64, when: &When, draw: Draw, multiplier: Option<u32>) {
        if let When::Written(text) = when {
            self.written += text;
        }
        self.balls.extend(draw.main().chain(draw.bonus()).chain(draw.extra()));
        self.entries.push(Entry {
            line: line.try_into().unwrap_or(u32::MAX),
            date: if let When::Day(date) = when { Some(*date) } else { None },
            multiplier: multiplier.unwrap_or(0) as u16,
            written_end: self.written.len() as u32,
        });
    }

    /// The sheet that it was read from, if the `file` has several.
    pub fn sheet(&self, file: &str) -> Option<&str> {
        self.name.strip_prefix(file)?.strip_prefix('[')?.strip_suffix(']')
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn line(&self, at: usize) -> u64 {
        self.entries[at].line.into()
    }

    pub fn when(&self, at: usize) -> When {
        let start = at.checked_sub(1).map_or(0, |before| self.entries[before].written_end);
        match (
            self.entries[at].date,
            &self.written[start as usize..self.entries[at].written_end as usize],
        ) {
            (Some(date), _) => When::Day(date),
            (None, "") => When::Unknown,
            (None, written) => When::Written(written.into()),
        }
    }

    pub fn draw(&self, at: usize) -> Draw {
        let [main, bonus, extra] =
            [self.drums.main.drawn, self.drums.bonus, self.drums.extra.drawn];
        let mut balls = self.balls[at * usize::from(main + bonus + extra)..].iter().copied();
        let [main, bonus, extra] =
            [main, bonus, extra].map(|count| balls.by_ref().take(count.into()).collect::<Balls>());
        Draw { main, bonus, extra }
    }

    /// The multiplier of the whole draw, where the rules have one and the history gives it.
    pub fn multiplier(&self, at: usize) -> Option<u32> {
        Some(self.entries[at].multiplier.into()).filter(|&it| it > 0)
    }

    /// Whether the dates settle the order of the draws.
    pub fn is_dated(&self) -> bool {
        self.entries.iter().all(|entry| entry.date.is_some())
    }

    /// By date, or as in the file where the dates do not settle it.
    pub fn oldest_first(&self) -> Vec<Draw> {
        let mut order = (0..self.len()).collect_vec();
        if self.is_dated() {
            // Draws of one day keep their place in a file that runs backwards, too.
            if self.entries.first().map(|it| it.date) > self.entries.last().map(|it| it.date) {
                order.reverse();
            }
            order.sort_by_key(|&at| self.entries[at].date);
        }
        order.into_iter().map(|at| self.draw(at)).collect()
    }

    /// The first line with the date and balls of an earlier one.
    fn first_repeat(&self) -> Option<u64> {
        let (key, hasher) = (
            |at: u32| (self.when(at as usize), self.draw(at as usize)),
            foldhash::fast::FixedState::default(),
        );
        let dated = (0..self.len() as u32).filter(|&at| self.when(at as usize) != When::Unknown);
        let hashes =
            dated.map(|at| (hasher.hash_one(key(at)) as u32, at)).sorted_unstable().collect_vec();
        let alike = hashes.chunk_by(|a, b| a.0 == b.0).filter(|alike| alike.len() > 1);
        let repeats = alike
            .filter_map(|alike| alike.iter().map(|it| it.1).duplicates_by(|&at| key(at)).next());
        repeats.min().map(|at| self.line(at as usize))
    }
}

/// A whole draw's multiplier, from `3`, `3X` or `x3`. Words with no number say that there was none.
fn multiplier(rules: &Rules, written: &str) -> Result<Option<u32>, Fact> {
    let mut numbers = numbers_in(written.trim_end_matches(".0"));
    let Some(first) = numbers.next() else { return Ok(None) };
    let known = rules.multipliers.iter().copied().find(|&it| u64::from(it) == first);
    known.filter(|_| numbers.next().is_none()).map(Some).ok_or_else(|| {
        let choices = Value::list(rules.multipliers.iter().copied().dedup());
        fact!("history-bad-multiplier", found = Value::token(written), choices)
    })
}
