//! Ticket files, as people type them.
//!
//! A row is cut into [`tokens`], by its [`columns`] if there is a header. [`doubts`] lists the ways
//! to take them, [`notation`] makes a [`Selection`] of each, and just one may make sense. The words
//! around the numbers are its [`details`]. [`file`] minds what spans lines, with [`fields`] and
//! [`slips`], and [`totals`] checks the result against what the file says of itself.

mod book;
mod columns;
mod details;
mod doubts;
mod fields;
mod file;
pub(super) mod headings;
mod menu;
mod notation;
mod numbering;
mod phrases;
mod selection;
mod slips;
pub(super) mod tokens;
mod totals;

use std::fmt::Write;
use std::sync::Arc;

use itertools::Itertools;

use self::book::Book;
pub(super) use self::details::{Day, Details};
use self::file::TicketFile;
pub(super) use self::menu::Menu;
pub(super) use self::selection::Selection;
use super::rules::{Bet, Drums, Rules, Ticket};
use crate::base::{Error, Fact, Result, Value, fact, out_of_range, printable};
use crate::text::{Input, sheet};

/// The most plays in a file, with each ticket counted in full.
const MAX_PLAYS: u64 = 10_000_000;
/// The most bytes that are kept of a label or a note.
const MAX_LABEL: usize = 90;

/// A set of tickets for one lottery. Two sets are equal if they play the same.
///
/// A file has a ticket on each line or row. Spaces, commas, semicolons or dashes part the numbers,
/// and extra numbers come last, after `+` if you like. A label may come before them, and a bet's
/// name after. A ticket with more numbers than are picked stands for every combination, with any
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
    file: String,
    book: Arc<Book>,
    /// Each different one, and by ticket its place among them.
    types: Vec<PlayType>,
    type_of: Arc<[u8]>,
    /// How the file was read.
    reading: Option<Fact>,
    /// Whether they play only in the draws that they name.
    heeds_dates: bool,
}

/// What sets plays apart besides their numbers and their draws.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct PlayType {
    pub bet: Option<Arc<Bet>>,
    /// The one printed on the ticket.
    pub multiplier: Option<u32>,
    plays: u64,
    /// What says all this after a ticket's numbers, and what goes before its stake.
    spelling: (String, &'static str),
}

/// A ticket, with where it was written.
#[derive(Clone, Debug)]
pub(super) struct Written {
    pub line: u64,
    pub label: String,
    pub note: String,
    pub selection: Selection,
    pub details: Details,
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
        self.first.insert(self.first.partition_point(|&it| it < line), line);
        self.first.truncate(20);
        self.count += 1;
    }

    /// Names them, if there are any.
    pub fn clause(&self) -> Option<Fact> {
        let lines = Value::list(self.first.iter().copied().map(Value::Label));
        let more = self.count - self.first.len() as u64;
        (self.count > 0).then(|| fact!("lines-skipped", count = self.count, lines, more))
    }
}

impl PlayType {
    fn new(menu: &Menu, bet: Option<u8>, multiplier: Option<u32>) -> Self {
        let named = match (menu.id(bet), menu.id(menu.usual)) {
            (bet, usual) if bet == usual && !menu.picks_vary => None,
            (None, usual) => usual.map(|usual| format!(" no {usual}")),
            (Some(bet), _) => Some(format!(" {bet}")),
        };
        let words = named.into_iter().chain(multiplier.map(|it| format!(" multiplier {it}")));
        let stake = if menu.printed.is_empty() { " x" } else { " qty " };
        Self {
            bet: bet.map(|bet| menu.bets[usize::from(bet)].0.clone()),
            multiplier,
            plays: 0,
            spelling: (words.collect(), stake),
        }
    }

    /// Whether these are the rules of such a play.
    pub fn is_sold_under(&self, rules: &Rules) -> bool {
        rules.bet_id() == self.bet.as_deref().map(Bet::id)
            && self.multiplier.is_none_or(|it| rules.allows_multiplier(it))
    }
}

impl Tickets {
    /// Reads a ticket file of at most 10^7 plays: text, a workbook or JSON.
    pub fn read(rules: &Rules, input: Input) -> Result<Self> {
        let menu = Menu::new(rules);
        sheet::read(input, |name| TicketFile::new(name, &menu))
    }

    /// Sorts a book's tickets by type, and counts their plays.
    fn of(file: String, book: Book, menu: &Menu) -> Result<Self> {
        let key = |at| (book.details(at).bet.unwrap_or(menu.usual), book.details(at).multiplier);
        let keys = (0..book.len()).map(key).dedup().unique().sorted().collect_vec();
        let mut types =
            keys.iter().map(|&(bet, times)| PlayType::new(menu, bet, times)).collect_vec();
        let (mut type_of, mut plays) = (Vec::with_capacity(book.len()), 0u64);
        for at in 0..book.len() {
            let (place, more) =
                (keys.partition_point(|&it| it < key(at)), book.selection(at).plays());
            plays = plays.saturating_add(more);
            let fault = match u8::try_from(place) {
                Ok(place) if plays <= MAX_PLAYS => {
                    type_of.push(place);
                    types[usize::from(place)].plays += more;
                    continue;
                }
                Ok(_) => fact!("tickets-too-many", most = MAX_PLAYS),
                Err(_) => fact!("tickets-too-many-types", most = 256),
            };
            return Err(Error::input(&file, fault).at_line(book.line(at)));
        }
        let (book, type_of) = (book.into(), type_of.into());
        Ok(Self { file, book, types, type_of, reading: None, heeds_dates: true })
    }

    /// The play of the lowest numbers, alone.
    pub(super) fn single(rules: &Rules) -> Self {
        let (mut book, selection) = (Book::default(), Selection::plain(rules.drums.first_ticket()));
        let (label, note, details) = Default::default();
        book.push(&Written { line: 1, label, note, selection, details });
        let (bet, spelling) = (rules.bet.clone(), Default::default());
        let types = vec![PlayType { bet, multiplier: None, plays: 1, spelling }];
        let (book, type_of) = (book.into(), [0].into());
        Self { file: String::new(), book, types, type_of, reading: None, heeds_dates: false }
    }

    /// How many plays the tickets stand for.
    pub fn plays(&self) -> u64 {
        self.types.iter().map(|it| it.plays).sum()
    }

    /// The same tickets, to be played in every draw whatever dates or draws they name.
    pub fn for_every_draw(&self) -> Self {
        Self { heeds_dates: false, ..self.clone() }
    }

    pub(super) fn len(&self) -> usize {
        self.book.len()
    }

    pub(super) fn types(&self) -> &[PlayType] {
        &self.types
    }

    pub(super) fn type_of(&self, at: usize) -> usize {
        self.type_of[at].into()
    }

    pub(super) fn plays_of_type(&self, play_type: usize) -> u64 {
        self.types[play_type].plays
    }

    pub(super) fn selection(&self, at: usize) -> Selection {
        self.book.selection(at)
    }

    pub(super) fn details(&self, at: usize) -> Details {
        let details = self.book.details(at);
        if self.heeds_dates {
            details
        } else {
            Details { day: None, number: None, draws: None, ..details }
        }
    }

    pub(super) fn written(&self, at: usize) -> Written {
        Written { details: self.details(at), ..self.book.written(at) }
    }

    pub(super) fn error(&self, at: usize, cause: Fact) -> Error {
        Error::input(&self.file, cause).at_line(self.book.line(at))
    }

    /// How the file was read, for a report's notes.
    pub(super) fn reading(&self) -> Option<Fact> {
        self.reading.clone()
    }

    pub(super) fn of_type(&self, play_type: usize) -> impl Iterator<Item = Selection> {
        let tickets = self.type_of.iter().positions(move |&it| usize::from(it) == play_type);
        tickets.map(|at| self.selection(at))
    }

    /// Every play of one type, as often as it is bought.
    pub(super) fn expanded(&self, play_type: usize) -> impl Iterator<Item = Ticket> {
        self.of_type(play_type).flat_map(|selection| selection.each_times(selection.times))
    }

    /// The rules of each type of play in the era of these `rules`, which must allow every ticket.
    pub(super) fn rules_by_type(&self, rules: &Rules) -> Result<Vec<Rules>> {
        let in_era = match &self.types[..] {
            [only] if only.is_sold_under(rules) => vec![rules.clone()],
            _ => rules.variants_in(rules.era, None),
        };
        let sold = |play_type: &PlayType| in_era.iter().find(|it| play_type.is_sold_under(it));
        let by_type = self.types.iter().map(sold).collect_vec();
        for at in 0..self.len() {
            let fault = match by_type[self.type_of(at)] {
                Some(rules) => misfit(self.selection(at), rules.drums),
                None => Some(fact!("ticket-not-sold")),
            };
            let advice = (!rules.lottery.eras.is_empty()).then(|| fact!("lottery-say-day"));
            if let Some(fault) = fault {
                return Err(advice.into_iter().fold(self.error(at, fault), Error::help));
            }
        }
        Ok(by_type.into_iter().flatten().cloned().collect())
    }

    /// Refuses a ticket that says it is for another number of draws.
    pub(super) fn ensure_bought_for(&self, draws: u64) -> Result<()> {
        let other = |at| Some((at, self.details(at).draws.filter(|&it| u64::from(it) != draws)?));
        (0..self.len()).find_map(other).map_or(Ok(()), |(at, stated)| {
            Err(self.error(at, fact!("ticket-other-draws", stated, draws)))
        })
    }

    /// As a file that reads back the same. Labels keep first numbers from looking like row numbers.
    pub(super) fn text(&self) -> String {
        let mut text = String::new();
        for at in 0..self.len() {
            let (selection, details) = (self.selection(at), self.details(at));
            let (bet, stake) = &self.types[self.type_of(at)].spelling;
            let label =
                if selection.marked.main.len() > selection.picks[0] { "system: " } else { "" };
            let more = [
                (selection.times > 1).then(|| format!("{stake}{}", selection.times)),
                (!bet.is_empty()).then(|| bet.clone()),
                details.day.map(|day| format!(" {day}")),
                details.number.map(|number| format!(" 第{number}期")),
                details.draws.map(|draws| format!(" draws: {draws}")),
            ];
            let (numbers, more) =
                (Selection { times: 1, ..selection }, more.iter().flatten().format(""));
            writeln!(text, "{label}{numbers}{more}").expect("a string takes any text");
        }
        text
    }
}

/// Why the drums do not allow all of a ticket's plays.
fn misfit(selection: Selection, drums: Drums) -> Option<Fact> {
    if selection.within(drums) == Some(selection) {
        return None;
    }
    let Ticket { main, extra } = selection.marked;
    let parts = [
        (main, drums.main, fact!("ticket-main-number")),
        (extra, drums.extra, fact!("ticket-extra-number")),
    ];
    let outside = parts.into_iter().find_map(|(balls, drum, what)| {
        Some(out_of_range(what, balls.without(balls.within(drum)).iter().next()?, &drum.range()))
    });
    Some(outside.unwrap_or(fact!("tickets-of-other-drums")))
}

impl PartialEq for Tickets {
    fn eq(&self, other: &Self) -> bool {
        self.text() == other.text()
    }
}
