//! A ticket file's rows: which are tickets, and what one says about the next.

use std::mem;

use itertools::Itertools;

use super::columns::Columns;
use super::headings::{LABEL, TOTALS, counts_up, is_comment, numbers_in};
use super::notation::Notation;
use super::numbering::Numbering;
use super::slips::{Fields, Stakes};
use super::tokens::{Kind, Token, count_numbers, tokens};
use super::{Book, MAX_PLAYS, Skipped, Tickets, Written};
use crate::base::{Error, Result, fact, parse_whole};
use crate::games::lottery::rules::{Drums, MAX_BALLS};
use crate::text::sheet::{Form, Reader, Row};

pub struct TicketFile {
    name: String,
    book: Book,
    columns: Option<Columns>,
    numbering: Numbering,
    fields: Fields,
    stakes: Stakes,
    /// The lines that went into tickets.
    lines: u64,
    skipped: Skipped,
}

impl Reader for TicketFile {
    type Output = Tickets;

    fn row(&mut self, row: &Row) -> Result<()> {
        let (name, drums) = (self.name.clone(), self.book.drums);
        let notation = Notation { line: row.as_written(&name), drums };
        if row.form == Form::Keys {
            self.columns = Columns::of(row, drums);
            return Ok(());
        }
        if row.width() == 0 || is_comment(notation.line.text) {
            return refuse_numbered_comment(&notation);
        }
        let tokens = self.tokens(&notation);
        if let Some(fields) = self.fields.take_before(&tokens) {
            self.add_fields(&fields)?;
        }
        let has_columns = self.columns.as_ref().is_some_and(|columns| columns.cover(row));
        let may_be_field = self.fields.is_open()
            || (!has_columns
                && tokens.iter().any(Token::is_key)
                && !is_column_numbers(&notation, row, &tokens));
        if may_be_field && self.fields.hold(&notation, &tokens) {
            self.lines += 1;
            return Ok(());
        }
        if !self.could_be_ticket(&notation, row, &tokens) {
            return self.pass_over(&notation, row, &tokens);
        }
        self.lines += 1;
        let place = (self.book.entries.len() + self.numbering.held()) as u64 + 1;
        let tickets = match self.columns.as_ref().filter(|_| has_columns) {
            Some(columns) => {
                let notation = Notation { line: row.as_cells(&name), drums };
                let (tokens, label) = columns.tokens(&notation, row)?;
                let mut written = notation.resolve(notation.without_comment(tokens), 0)?;
                if !label.is_empty() {
                    written.label = label.into();
                }
                self.numbering.end_with(Ok(written))?
            }
            None => self.numbering.read(&notation, tokens, place)?,
        };
        self.add(tickets)
    }

    fn finish(&mut self) -> Result<Tickets> {
        let fields = mem::take(&mut self.fields);
        self.add_fields(&fields)?;
        let held = self.numbering.finish(&self.name, self.book.drums)?;
        self.add(held)?;
        self.stakes.finish(&self.name)?;
        let (lines, plays, drums) = (self.lines, self.book.plays, self.book.drums);
        if plays == 0 {
            return Err(Error::input(&self.name, fact!("tickets-none")));
        }
        let reading = fact!("tickets-read", lines, plays, skipped = self.skipped.clause());
        let book = mem::replace(&mut self.book, Book { plays, ..Book::new(drums) });
        Ok(Tickets { book: book.into(), reading: Some(reading) })
    }

    fn fits(&self) -> bool {
        self.book.plays > 0 || self.numbering.held() > 0
    }
}

impl TicketFile {
    pub fn new(name: String, drums: Drums) -> Self {
        Self {
            name,
            book: Book::new(drums),
            columns: None,
            numbering: Numbering::default(),
            fields: Fields::default(),
            stakes: Stakes::default(),
            lines: 0,
            skipped: Skipped::default(),
        }
    }

    fn tokens<'a>(&self, notation: &Notation<'a>) -> Vec<Token<'a>> {
        let mut tokens = tokens(notation.line.text);
        // The heading of a column of row numbers.
        if let Some(hash) = tokens.first_mut().filter(|it| it.kind == Kind::Hash) {
            hash.kind = Kind::Word;
        }
        notation.with_true_keys(notation.without_comment(tokens), self.fields.is_open())
    }

    fn add_fields(&mut self, fields: &Fields) -> Result<()> {
        let Some(written) = fields.read(&self.name, self.book.drums) else { return Ok(()) };
        let tickets = self.numbering.end_with(written)?;
        self.add(tickets)
    }

    fn add(&mut self, tickets: Vec<Written>) -> Result<()> {
        for mut ticket in tickets {
            self.stakes.apply(&self.name, &mut ticket)?;
            self.book.push(&ticket);
            self.ensure_within_limit(ticket.line)?;
        }
        Ok(())
    }

    fn ensure_within_limit(&self, line: u64) -> Result<()> {
        match self.book.plays {
            ..=MAX_PLAYS => Ok(()),
            _ => {
                Err(Error::input(&self.name, fact!("tickets-too-many", most = MAX_PLAYS))
                    .at_line(line))
            }
        }
    }

    /// Takes what it can from a line that is no ticket: a stake, or headings.
    fn pass_over(&mut self, notation: &Notation, row: &Row, tokens: &[Token]) -> Result<()> {
        if let Some(stake) = Stakes::stated(notation, tokens)? {
            let held = self.numbering.finish(&self.name, self.book.drums)?;
            self.add(held)?;
            self.lines += 1;
            self.stakes.state(&self.name, stake, &mut self.book)?;
            return self.ensure_within_limit(row.line);
        }
        // A slip's unused lines have a letter and dashes.
        if !tokens.iter().skip(2).take(2).map(|it| it.kind).eq([Kind::Dash; 2]) {
            self.stakes.interrupt();
        }
        let is_header = self.lines == 0 || is_column_numbers(notation, row, tokens);
        if is_header && let Some(columns) = Columns::of(row, self.book.drums) {
            self.columns = Some(columns);
        }
        self.skipped.add(row.line);
        Ok(())
    }

    /// A line that could be a ticket, even a spoilt one, must never pass for a title or a footer.
    fn could_be_ticket(&self, notation: &Notation, row: &Row, tokens: &[Token]) -> bool {
        let (text, [picks, extra]) = (notation.line.text, notation.picks());
        let has_words = tokens.iter().any(|it| it.text.contains(char::is_alphabetic));
        if !has_words && count_numbers(tokens) >= picks {
            return self.lines > 0 || !is_column_numbers(notation, row, tokens);
        }
        let is_total = tokens.first().is_some_and(|it| TOTALS.has(it.text));
        if is_total || is_column_numbers(notation, row, tokens) {
            return false;
        }
        let tokens = notation.without_dates(tokens);
        let numbers = count_numbers(&tokens[notation.body(&tokens)]);
        let scattered =
            tokens.iter().filter(|it| it.text.len() <= 4).flat_map(|it| numbers_in(it.text));
        let is_spoilt = |token: &Token| {
            let is_run_together =
                token.text.len() == 2 * (picks + extra) && parse_whole(token.text).is_some();
            (token.kind == Kind::Slip && (token.text.starts_with('#') || !has_words))
                || is_run_together
        };
        // A title may have the name of a game, such as `Lotto 6 49`, or a date with spaces in it.
        let words = tokens.iter().filter(|it| it.kind == Kind::Word).count();
        let is_title = self.lines == 0
            && numbers <= words.min(2) + 1
            && numbers + 1 < picks
            && !text.contains(':');
        (numbers >= picks.min(2) && !is_title)
            || (numbers > 0 && !has_words)
            || scattered.filter(|&number| number <= MAX_BALLS).count() >= picks.max(5)
            || tokens.iter().any(is_spoilt)
    }
}

/// Whether the numbers of a row only count its columns: `Ball 1,Ball 2`, `Name,1,2` or `0,1,2`.
fn is_column_numbers(notation: &Notation, row: &Row, tokens: &[Token]) -> bool {
    let numbers = numbers_in(notation.line.text);
    let are_apart = !tokens.iter().tuple_windows().any(|(a, b)| a.is_number() && b.is_number());
    let first = row.cells().find(|cell| !cell.is_empty()).unwrap_or_default();
    let is_cells = row.form != Form::Words;
    // Where each number has a word of its own, the columns may be in any order.
    let has_words = tokens.iter().filter(|it| it.is_wordy() || it.is_key()).count() > 1;
    if are_apart && has_words && numbers.clone().min() == Some(1) {
        return numbers.clone().count() > 1 && counts_up(numbers.sorted().dedup());
    }
    let is_headed = match numbers.clone().next() {
        Some(0) => is_cells && notation.drums.main.first > 0,

        Some(1) => is_cells && (LABEL.has(first) && first.len() < 7 || first == "#"),
        _ => false,
    };
    is_headed && numbers.clone().count() > 1 && counts_up(numbers)
}

/// `#1: 3 11 27 36 62 24` could be either.
fn refuse_numbered_comment(notation: &Notation) -> Result<()> {
    let text = notation.line.text.trim_start();
    match text.strip_prefix('#').and_then(|rest| parse_whole(rest.split_once(':')?.0)) {
        Some(_) => {
            let error = notation.line.error_in(&text[..1], fact!("ticket-comment-or-number"));
            Err(error.help(fact!("ticket-space-after-hash")))
        }
        None => Ok(()),
    }
}

impl<'a> Notation<'a> {
    /// Cuts at the first `#` that can only start a comment.
    fn without_comment(&self, mut tokens: Vec<Token<'a>>) -> Vec<Token<'a>> {
        let is_comment = |&at: &usize| {
            let has_words =
                || tokens[at..].iter().any(|it| matches!(it.kind, Kind::Word | Kind::Slip));
            let is_among_numbers = count_numbers(&tokens[..at]) > 0
                && tokens.get(at + 1).is_some_and(Token::is_number);
            !is_among_numbers || (has_words() && !self.is_tight(&tokens, at))
        };
        let comment = tokens.iter().positions(|it| it.kind == Kind::Hash).find(is_comment);
        tokens.truncate(comment.unwrap_or(tokens.len()));
        tokens
    }

    /// Makes words of the keys that say nothing: `Powerball` as a label, or `bonus` in a note.
    /// `has_main` says that earlier lines gave the main numbers.
    fn with_true_keys(&self, mut tokens: Vec<Token<'a>>, has_main: bool) -> Vec<Token<'a>> {
        let mut numbers = 0;
        for at in 0..tokens.len() {
            let Token { kind, text } = tokens[at];
            numbers += usize::from(tokens[at].is_number());
            let Kind::Key(key) = kind else { continue };
            let next = tokens[at..].iter().find(|it| it.is_number() || it.is_wordy());
            let is_name = key.is_extra == Some(true) && text.is_ascii() && !has_main;
            let is_label =
                text.len() > 2 || tokens.get(at + 1).is_some_and(|it| it.kind == Kind::Colon);
            let is_early = numbers < self.picks()[0].min(2);
            if !next.is_some_and(Token::is_number) || (is_name && is_label && is_early) {
                tokens[at].kind = Kind::Word;
            }
        }
        tokens
    }
}
