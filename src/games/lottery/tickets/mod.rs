//! Ticket files, as people type them.
//!
//! A row is cut into [`tokens`], by its [`columns`] if there is a header. [`doubts`] lists the ways
//! to take them, [`notation`] makes a [`Bet`] of each, and just one may make sense. [`file`] minds
//! what spans lines.

mod bet;
mod columns;
mod doubts;
mod file;
pub(super) mod headings;
mod notation;
mod numbering;
mod slips;
pub(super) mod tokens;

use std::fmt::Write;
use std::ops::Range;
use std::sync::Arc;

pub(super) use self::bet::Bet;
use self::file::TicketFile;
use super::rules::{Balls, Drums, Rules, Ticket};
use crate::base::{Error, Fact, Result, Value, fact, printable};
use crate::text::{Input, sheet};

/// The most plays in a file, with each ticket counted in full.
const MAX_PLAYS: u64 = 10_000_000;
/// The most bytes that are kept of a label.
const MAX_LABEL: usize = 90;

/// A set of tickets for one lottery's drums. Two sets are equal if they play the same.
///
/// A file has a ticket on each line or row. Spaces, commas, semicolons or dashes part the numbers,
/// and extra numbers come last, after `+` if you like. A label may come before them, and a note
/// after. A ticket with more numbers than are picked stands for every combination, with any
/// numbers in brackets in all of them, and `x2` buys it twice.
///
/// ```
/// use oddsmith::{Input, lottery};
///
/// let file = "Our tickets\nMum: 01 05 09 12 20 26 33 + 03 16\n(01 02) 03 04 05 06 07 08 + 09 x2\n";
/// let tickets = lottery::Tickets::read(&lottery::Rules::preset("ssq")?, Input::new("mine", file.as_bytes()))?;
/// assert_eq!(tickets.plays(), 14 + 2 * 15);
/// # Ok::<(), oddsmith::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tickets {
    book: Arc<Book>,
    /// How the file was read.
    reading: Option<Fact>,
}

/// Tickets as written, packed so that ten million of them are no burden.
#[derive(Debug)]
struct Book {
    drums: Drums,
    entries: Vec<Entry>,
    /// Each ticket's main numbers and then its extra ones, with [`BANKER`] set in the bankers.
    numbers: Vec<u8>,
    labels: String,
    plays: u64,
}

const BANKER: u8 = 0x80;

#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    line: u32,
    times: u32,
    main_numbers: u8,
    numbers_end: u32,
    label_end: u32,
}

/// A ticket, with where it was written.
#[derive(Clone, Debug)]
pub(super) struct Written {
    pub line: u64,
    pub label: String,
    pub bet: Bet,
}

impl Book {
    fn new(drums: Drums) -> Self {
        Self { drums, entries: Vec::new(), numbers: Vec::new(), labels: String::new(), plays: 0 }
    }

    fn push(&mut self, Written { line, label, bet }: &Written) {
        let Bet { marked, bankers, times } = *bet;
        for (all, bankers) in [(marked.main, bankers.main), (marked.extra, bankers.extra)] {
            let flagged = |ball| if bankers.has(ball) { ball | BANKER } else { ball };
            self.numbers.extend(all.iter().map(flagged));
        }
        self.labels += &as_text(label);
        self.plays = self.plays.saturating_add(bet.plays(self.drums));
        self.entries.push(Entry {
            line: (*line).try_into().unwrap_or(u32::MAX),
            times,
            main_numbers: marked.main.len(),
            numbers_end: self.numbers.len() as u32,
            label_end: self.labels.len() as u32,
        });
    }

    /// Buys tickets `times` over.
    fn multiply(&mut self, tickets: Range<usize>, times: u32) {
        for at in tickets {
            let more = self.bet(at).plays(self.drums).saturating_mul((times - 1).into());
            self.plays = self.plays.saturating_add(more);
            self.entries[at].times = self.entries[at].times.saturating_mul(times);
        }
    }

    fn span(&self, at: usize, end: impl Fn(&Entry) -> u32) -> Range<usize> {
        let start = at.checked_sub(1).map_or(0, |before| end(&self.entries[before]));
        start as usize..end(&self.entries[at]) as usize
    }

    fn bet(&self, at: usize) -> Bet {
        let Entry { times, main_numbers, .. } = self.entries[at];
        let (main, extra) =
            self.numbers[self.span(at, |it| it.numbers_end)].split_at(main_numbers.into());
        let ticket = |least: u8| {
            let [main, extra] = [main, extra].map(|numbers| {
                numbers.iter().filter(|&&it| it >= least).map(|it| it & !BANKER).collect::<Balls>()
            });
            Ticket { main, extra }
        };
        Bet { marked: ticket(0), bankers: ticket(BANKER), times }
    }
}

/// A user's words, made short, and harmless in a terminal or a spreadsheet.
pub(super) fn as_text(words: &str) -> String {
    let words =
        printable(words.trim_start_matches(|it: char| it.is_whitespace() || "=+-@".contains(it)));
    words[..words.floor_char_boundary(MAX_LABEL)].into()
}

/// The lines of a file that held nothing to read.
#[derive(Default)]
pub(super) struct Skipped {
    first: Vec<u64>,
    count: u64,
}

impl Skipped {
    pub fn add(&mut self, line: u64) {
        self.first.extend((self.count < 20).then_some(line));
        self.count += 1;
    }

    /// Names them, if there are any.
    pub fn clause(&self) -> Option<Fact> {
        let lines = Value::list(self.first.iter().copied().map(Value::Label));
        let more = self.count - self.first.len() as u64;
        (self.count > 0).then(|| fact!("lines-skipped", count = self.count, lines, more))
    }
}

impl Tickets {
    /// Reads a ticket file of at most 10^7 plays: text, a workbook or JSON.
    pub fn read(rules: &Rules, input: Input) -> Result<Self> {
        sheet::read(input, |name| TicketFile::new(name, rules.drums))
    }

    /// How many plays the tickets stand for.
    pub fn plays(&self) -> u64 {
        self.book.plays
    }

    /// The first ticket of these drums, alone.
    pub(super) fn single(drums: Drums) -> Self {
        let bet = Bet { marked: drums.first_ticket(), bankers: Ticket::default(), times: 1 };
        let mut book = Book::new(drums);
        book.push(&Written { line: 1, label: String::new(), bet });
        Self { book: book.into(), reading: None }
    }

    pub(super) fn ensure_for(&self, rules: &Rules) -> Result<()> {
        match self.book.drums == rules.drums {
            true => Ok(()),
            false => Err(Error::invalid(fact!("tickets-of-other-drums"))),
        }
    }

    /// How the file was read, for a report's notes.
    pub(super) fn reading(&self) -> Option<Fact> {
        self.reading.clone()
    }

    pub(super) fn bets(&self) -> impl ExactSizeIterator<Item = Bet> {
        (0..self.book.entries.len()).map(|at| self.book.bet(at))
    }

    /// The ticket at this place among the [`bets`](Self::bets).
    pub(super) fn written(&self, at: usize) -> Written {
        let book = &self.book;
        let label = book.labels[book.span(at, |it| it.label_end)].into();
        Written { line: book.entries[at].line.into(), label, bet: book.bet(at) }
    }

    /// Every play, as often as it is bought.
    pub(super) fn expanded(&self) -> impl Iterator<Item = Ticket> {
        self.bets().flat_map(|bet| {
            let plays = bet.combinations(self.book.drums);
            plays.flat_map(move |play| std::iter::repeat_n(play, bet.times as usize))
        })
    }

    /// As a file that reads back the same. Labels keep first numbers from looking like row numbers.
    pub(super) fn text(&self) -> String {
        let mut text = String::new();
        for bet in self.bets() {
            let is_system = bet.marked.main.len() > self.book.drums.main.picks;
            let label = if is_system { "system: " } else { "" };
            writeln!(text, "{label}{bet}").expect("a string takes any text");
        }
        text
    }
}

impl PartialEq for Tickets {
    fn eq(&self, other: &Self) -> bool {
        self.book.drums == other.book.drums && self.bets().eq(other.bets())
    }
}
