//! Ticket files, as people type them.

pub(super) mod headings;

use itertools::Itertools;

use self::headings::{belies, is_heading};
use super::Rules;
use super::rules::{Balls, Drum, Drums, Ticket};
use crate::base::{counted, grouped, parse_whole, quoted};
use crate::stats::choose;
use crate::text::{Line, Lines};
use crate::{Error, Input, Result};

/// The most plays in a file, with each system ticket counted in full.
const MAX_PLAYS: u64 = 10_000_000;

/// A set of tickets for one lottery's drums.
///
/// A file has a ticket on each line. Spaces, commas, semicolons or dashes part the numbers, and
/// extra numbers come last, after `+` or `|` if you like. `#` starts a comment, and a title or
/// header may come first. A ticket with more numbers than are picked stands for every combination.
///
/// ```
/// use oddsmith::{Input, lottery};
///
/// let file = "My system ticket\n01 05 09 12 20 26 33 + 03 16\n";
/// let tickets = lottery::Tickets::read(&lottery::Rules::preset("ssq")?, Input::new("mine", file.as_bytes()))?;
/// assert_eq!(tickets.plays(), 14);
/// # Ok::<(), oddsmith::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Tickets {
    /// As written, system tickets unexpanded.
    pub(super) marked: Vec<Ticket>,
    drums: Drums,
    plays: u64,
}

impl Tickets {
    /// Reads a ticket file of at most 10^7 plays.
    pub fn read(rules: &Rules, input: Input) -> Result<Self> {
        let mut tickets = Self { marked: Vec::new(), drums: rules.drums, plays: 0 };
        let (mut lines, mut numbered) = (Lines::new(input.strict(false)), true);
        let (picks, mut header) = (usize::from(rules.drums.main.picks), String::new());
        while let Some(line) = lines.next_after_blanks()? {
            let written = without_label(without_comment(&line)?);
            if items(written).next().is_none() {
                continue;
            }
            if tickets.marked.is_empty() && is_heading(written, picks) {
                header = written.to_owned();
                continue;
            }
            let ticket = parse(&line, written, rules.drums)?;
            let [main, extra] = [ticket.main, ticket.extra].map(|balls| usize::from(balls.len()));
            if tickets.marked.is_empty() && belies(&header, main + extra, main, picks) {
                let error = line.error(format!(
                    "this reads as {main} main numbers first, but the header has other columns among them"
                ));
                return Err(error.help(
                    "keep only the main numbers and then any extra ones, or remove the header",
                ));
            }
            tickets.marked.push(ticket);
            tickets.plays = combinations(ticket, rules.drums)
                .saturating_add(tickets.plays.into())
                .min(u64::MAX.into()) as u64;
            if tickets.plays > MAX_PLAYS {
                return Err(line.error(format!(
                    "this ticket takes the file past the limit of {} plays",
                    grouped(MAX_PLAYS)
                )));
            }
            let first = items(written).next().and_then(parse_whole);
            numbered &= first == Some(tickets.marked.len() as u64)
                && ticket.main.len() == rules.drums.main.picks + 1;
        }
        if tickets.marked.is_empty() {
            return Err(Error::input(lines.name(), "the file has no tickets"));
        }
        if numbered && tickets.marked.len() > 1 {
            let error = Error::input(
                lines.name(),
                "the lines start 1, 2 and so on: are those row numbers, or part of system tickets?",
            );
            return Err(error.help(
                "write a row number as `1:`, or move a system ticket's first number further along",
            ));
        }
        Ok(tickets)
    }

    /// How many plays the tickets stand for.
    pub fn plays(&self) -> u64 {
        self.plays
    }

    /// The first ticket of these drums, alone.
    pub(super) fn single(drums: Drums) -> Self {
        Self { marked: vec![drums.first_ticket()], drums, plays: 1 }
    }

    pub(super) fn ensure_for(&self, rules: &Rules) -> Result<()> {
        if self.drums == rules.drums {
            Ok(())
        } else {
            Err(Error::invalid("the tickets were read for another lottery's drums"))
        }
    }

    /// Every play, system tickets expanded.
    pub(super) fn expanded(&self) -> impl Iterator<Item = Ticket> {
        let choices = |balls: Balls, drum: Drum| {
            balls.iter().combinations(drum.picks.into()).map(Balls::from_iter)
        };
        self.marked.iter().flat_map(move |ticket| {
            let pairs = choices(ticket.main, self.drums.main)
                .cartesian_product(choices(ticket.extra, self.drums.extra));
            pairs.map(|(main, extra)| Ticket { main, extra })
        })
    }

    /// How the file was read, for a report's notes.
    pub(super) fn reading(&self) -> Option<crate::Fact> {
        None
    }

    /// As a file that reads back the same, with a newline after each line.
    pub(super) fn text(&self) -> String {
        self.lines().join("\n") + "\n"
    }

    /// As a file that reads back the same. Labels keep first numbers from looking like row numbers.
    pub(super) fn lines(&self) -> Vec<String> {
        let is_system = |ticket: &Ticket| ticket.main.len() > self.drums.main.picks;
        self.marked
            .iter()
            .map(
                |ticket| {
                    if is_system(ticket) { format!("system: {ticket}") } else { ticket.to_string() }
                },
            )
            .collect()
    }
}

fn combinations(ticket: Ticket, drums: Drums) -> u128 {
    let ways = |balls: Balls, drum: Drum| choose(balls.len().into(), drum.picks.into());
    ways(ticket.main, drums.main).saturating_mul(ways(ticket.extra, drums.extra))
}

/// The words and numbers of a line, or of a cell of a table.
pub(super) fn items(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|it: char| it.is_whitespace() || ",;-+|\"'[]()".contains(it))
        // A table that has been through floats has `7.0`.
        .map(|item| item.strip_suffix(".0").unwrap_or(item))
        .filter(|item| !item.is_empty())
}

/// Whether text starts a comment. A spreadsheet's error value starts with `#` too, and to pass
/// over it would lose a row.
pub(super) fn is_comment(text: &str) -> bool {
    let errors = ["N/A", "REF!", "VALUE!", "DIV/0!", "NAME?", "NUM!", "NULL!", "SPILL!", "ERROR!"];
    text.strip_prefix('#').is_some_and(|rest| !errors.iter().any(|error| rest.starts_with(error)))
}

fn without_comment<'a>(line: &Line<'a>) -> Result<&'a str> {
    let text = line.text.split("//").next().unwrap_or_default();
    for (at, mark) in text.match_indices('#').filter(|&(at, _)| is_comment(&text[at..])) {
        let (before, after) = (&text[..at], &text[at + 1..]);
        let is_numbered =
            after.split_once(':').is_some_and(|(number, _)| parse_whole(number).is_some());
        if !is_numbered || items(before).any(|item| parse_whole(item).is_some()) {
            return Ok(before);
        }
        if before.trim().is_empty() {
            let error = line.error_in(mark, "is this a comment, or the ticket's number?");
            return Err(error.help("put a space after a comment's #, or leave the # out"));
        }
    }
    Ok(text)
}

/// Drops a leading `Mum:`, `A)` or `3.`.
fn without_label(text: &str) -> &str {
    let Some((label, rest)) = text.split_once([':', ')', '.']) else { return text };
    let (mark, numbers) =
        (text.as_bytes()[label.len()], items(label).filter_map(parse_whole).count());
    let is_label = match mark {
        b':' => {
            numbers <= 1
                || label.contains(char::is_alphabetic)
                    && items(label).next().and_then(parse_whole).is_none()
        }
        _ => items(label).count() == 1 && !label.contains('(') && rest.starts_with([' ', '\t']),
    };
    if is_label { rest } else { text }
}

fn parse(line: &Line, text: &str, drums: Drums) -> Result<Ticket> {
    if let Some(word) = items(text).find(|item| parse_whole(item).is_none()) {
        return Err(line
            .error_in(word, format!("{} is not a number", quoted(word)))
            .help("start a comment with #"));
    }
    let is_minus = |&(at, _): &(usize, &str)| {
        !text[..at].ends_with(|it: char| it.is_ascii_digit())
            && text[at + 1..].starts_with(|it: char| it.is_ascii_digit())
    };
    if let Some((_, minus)) = text.match_indices('-').find(is_minus) {
        return Err(line.error_in(minus, "a number cannot be negative"));
    }
    let (picks, extra_picks) = (usize::from(drums.main.picks), usize::from(drums.extra.picks));
    let parts = text
        .split(['+', '|'])
        .map(|part| items(part).collect_vec())
        .filter(|part| !part.is_empty())
        .collect_vec();
    let (main, extra) = match &parts[..] {
        [main] if !drums.has_extra() => (&main[..], &[][..]),
        [all] if all.len() == picks + extra_picks => all.split_at(picks),
        [main, extra] if drums.has_extra() => (&main[..], &extra[..]),
        [all] => {
            let error = line.error(format!(
                "a ticket has {picks} + {extra_picks} numbers, but this one has {}",
                all.len()
            ));
            return Err(error.help("on a system ticket, put + before the extra numbers"));
        }
        _ if drums.has_extra() => {
            return Err(line.error("a ticket has one + or |, before its extra numbers"));
        }
        _ => {
            return Err(
                line.error("this lottery has no extra numbers to pick, so a ticket has no + or |")
            );
        }
    };
    let read = |tokens: &[&str], drum: Drum, kind: &str| {
        let (mut balls, what) = (Balls::default(), format!("the {kind} number"));
        tokens.iter().try_for_each(|token| balls.read(line, token, &what, drum))?;
        if balls.len() < drum.picks {
            let needed = counted(drum.picks, &format!("{kind} number"));
            return Err(
                line.error(format!("a ticket has {needed}, but this one has {}", balls.len()))
            );
        }
        Ok(balls)
    };
    Ok(Ticket { main: read(main, drums.main, "main")?, extra: read(extra, drums.extra, "extra")? })
}
