//! What a printed slip spreads over several lines: a ticket's fields, and the stake.

use super::notation::Notation;
use super::tokens::{Key, Kind, Token, count_numbers, tokens};
use super::{Book, Written};
use crate::base::{Error, Result, fact};
use crate::games::lottery::rules::Drums;
use crate::text::Line;

/// The lines so far of a ticket that has a line for each field: `红胆:…`, `红拖:…`, `蓝单:…`.
#[derive(Default)]
pub struct Fields {
    text: String,
    /// Each line's number, and where it starts in the text.
    lines: Vec<(u64, usize)>,
    /// The last field: whether it was of the extra drum, and whether it came after the bankers.
    last: Option<(bool, bool)>,
}

fn keys<'a>(tokens: &'a [Token]) -> impl Iterator<Item = Key> + 'a {
    tokens.iter().filter_map(|it| if let Kind::Key(key) = it.kind { Some(key) } else { None })
}

impl Fields {
    pub fn is_open(&self) -> bool {
        self.last.is_some()
    }

    fn after(last: Option<(bool, bool)>, key: Key) -> (bool, bool) {
        (key.is_extra.unwrap_or(last.is_some_and(|last| last.0)), !key.is_banker)
    }

    /// Whether a line gives a later field of this ticket.
    fn goes_on(&self, tokens: &[Token]) -> bool {
        let key = keys(&tokens[..tokens.len().min(1)]).next();
        let is_later = key.is_some_and(|key| Some(Self::after(self.last, key)) > self.last);
        self.is_open() && (is_later || tokens.first().is_some_and(|it| it.kind == Kind::Plus))
    }

    /// The ticket so far, if this line is no part of it.
    pub fn take_before(&mut self, tokens: &[Token]) -> Option<Self> {
        (self.is_open() && !self.goes_on(tokens)).then(|| std::mem::take(self))
    }

    /// Keeps a line that starts or goes on with a ticket, and is not the whole of one.
    pub fn hold(&mut self, notation: &Notation, tokens: &[Token]) -> bool {
        let starts = || {
            let key = tokens.iter().position(Token::is_key);
            let is_first = key.is_some_and(|at| {
                count_numbers(&tokens[notation.body(tokens).start.min(at)..at]) == 0
            });
            let has_extra = keys(tokens).any(|key| key.is_extra == Some(true));
            let lacks_extra = notation.drums.has_extra()
                && !has_extra
                && tokens.iter().all(|it| it.kind != Kind::Plus);
            is_first && (lacks_extra || notation.read(tokens).is_err())
        };
        if !self.is_open() && !starts() {
            return false;
        }
        if tokens[0].kind == Kind::Plus {
            self.last = Some((true, true));
        }
        keys(tokens).for_each(|key| self.last = Some(Self::after(self.last, key)));
        let (line, last) = (notation.line.text, tokens[tokens.len() - 1]);
        self.lines.push((notation.line.number, self.text.len()));
        self.text += &line[..last.start_in(line) + last.text.len()];
        self.text.push(' ');
        true
    }

    /// `None` if no line is held.
    pub fn read(&self, file: &str, drums: Drums) -> Option<Result<Written>> {
        let line = Line { text: &self.text, number: self.lines.first()?.0, strict: false, file };
        let written = Notation { line, drums }.resolve(tokens(&self.text), 0);
        Some(written.map_err(|error| {
            let start = error.excerpt().map_or(0, |excerpt| excerpt.span.start);
            let at = self.lines.iter().rfind(|line| line.1 <= start).map_or(line.number, |it| it.0);
            error.at_line(at)
        }))
    }
}

/// A stake on a line with no ticket.
#[derive(Clone, Copy)]
pub struct Stake {
    times: u32,
    line: u64,
    /// Whether the line has other words, and so may as well be the head of a slip as its foot.
    is_in_title: bool,
}

/// Gives a stake on a line of its own to the tickets right above it, or else to those below.
#[derive(Default)]
pub struct Stakes {
    /// How many tickets have come since the last line that was none.
    run: usize,
    /// The stake of the present run, or of the next.
    ahead: Option<Stake>,
    /// One that went to the tickets above it.
    behind: Option<Stake>,
}

impl Stakes {
    pub fn stated(notation: &Notation, tokens: &[Token]) -> Result<Option<Stake>> {
        let is_stake = |it: &Token| matches!(it.kind, Kind::Times(_));
        let is_in_title = tokens.len() > 1;
        // In a title, `2x` may be how often the lottery is drawn.
        if !tokens.iter().any(|it| is_stake(it) && (!is_in_title || !it.text.is_ascii())) {
            return Ok(None);
        }
        Ok(Some(Stake { times: notation.times(tokens)?, line: notation.line.number, is_in_title }))
    }

    pub fn state(&mut self, file: &str, stake: Stake, book: &mut Book) -> Result<()> {
        let (end, run) = (book.entries.len(), std::mem::take(&mut self.run));
        if run > 0 && self.ahead.is_none() {
            if stake.times > 1 && book.entries[end - run..].iter().any(|it| it.times > 1) {
                return Err(Error::input(file, fact!("ticket-two-stakes")).at_line(stake.line));
            }
            book.multiply(end - run..end, stake.times);
            self.behind = Some(stake);
            return Ok(());
        }
        self.refuse_unused(file, run)?;
        (self.ahead, self.behind) = (Some(stake), None);
        Ok(())
    }

    /// Notes a title or a footer.
    pub fn interrupt(&mut self) {
        if std::mem::take(&mut self.run) > 0 {
            self.ahead = None;
        }
        self.behind = None;
    }

    pub fn apply(&mut self, file: &str, ticket: &mut Written) -> Result<()> {
        if let Some(Stake { times: 2.., line, is_in_title: true }) = self.behind.take() {
            return Err(whose(file, line));
        }
        if let Some(Stake { times: times @ 2.., line, .. }) = self.ahead {
            if ticket.bet.times > 1 {
                return Err(whose(file, line));
            }
            ticket.bet.times = times;
        }
        self.run += 1;
        Ok(())
    }

    pub fn finish(&self, file: &str) -> Result<()> {
        self.refuse_unused(file, self.run)
    }

    fn refuse_unused(&self, file: &str, run: usize) -> Result<()> {
        match self.ahead {
            Some(Stake { times: 2.., line, .. }) if run == 0 => Err(whose(file, line)),
            _ => Ok(()),
        }
    }
}

fn whose(file: &str, line: u64) -> Error {
    Error::input(file, fact!("ticket-whose-stake"))
        .at_line(line)
        .help(fact!("ticket-stake-on-line"))
}
