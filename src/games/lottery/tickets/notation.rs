//! One way of taking a line's tokens, made into a ticket.

use std::ops::Range;

use itertools::Itertools;

use super::tokens::{Key, Kind, Token, count_numbers, spanned};
use super::{Bet, MAX_PLAYS, Written};
use crate::base::{Error, Fact, Result, Value, fact};
use crate::games::lottery::rules::{Balls, Drum, Drums, Ticket};
use crate::text::Line;

/// A line, and the lottery that it is a ticket for.
#[derive(Clone, Copy)]
pub struct Notation<'a> {
    pub line: Line<'a>,
    pub drums: Drums,
}

/// A ticket's numbers in their order, and what the marks among them said.
#[derive(Default)]
struct Numbers<'a> {
    all: Vec<&'a str>,
    /// Where the extra numbers start, if that was stated.
    split: Option<usize>,
    /// Where there are dashes, of which a lone one may stand for a `+`.
    dashes: Vec<(usize, &'a str)>,
    bankers: Vec<usize>,
    brackets: Vec<Range<usize>>,
}

impl<'a> Notation<'a> {
    pub fn picks(&self) -> [usize; 2] {
        [self.drums.main.picks, self.drums.extra.picks].map(usize::from)
    }

    /// The tokens that hold the numbers. Those before are a label, and those after a note.
    pub fn body(&self, tokens: &[Token]) -> Range<usize> {
        let mut runs = runs(tokens, self.label_length(tokens)).collect_vec();
        runs.reverse();
        runs.into_iter().max_by_key(|run| count_numbers(&tokens[run.clone()])).unwrap_or_default()
    }

    /// The tokens up to the last colon that has no ticket before it.
    fn label_length(&self, tokens: &[Token]) -> usize {
        let starts_with_word = tokens.first().is_some_and(Token::is_wordy);
        let most = if starts_with_word { self.picks()[0].max(2) - 1 } else { 1 };
        let (mut length, mut numbers) = (0, 0);
        let last_number = tokens.iter().rposition(Token::is_number).unwrap_or(0);
        for (at, token) in tokens[..last_number].iter().enumerate() {
            match token.kind {
                Kind::Number(_) if numbers == most => break,
                Kind::Number(_) => numbers += 1,
                Kind::Key(_) => break,
                Kind::Colon => (length, numbers) = (at + 1, 0),
                Kind::Word => numbers = 0,
                _ => {}
            }
        }
        length
    }

    pub fn read(&self, tokens: &[Token<'a>]) -> Result<Written> {
        let body = self.body(tokens);
        self.refuse_broken(tokens, body.clone())?;
        let (marked, bankers) = self.balls(self.numbers(&tokens[body.clone()])?)?;
        let starts_ticket = |it: &Token| it.is_number() || it.is_key() || it.kind == Kind::Open;
        let start = body.start + tokens[body].iter().position(starts_ticket).unwrap_or(0);
        let label = &tokens[..start];
        let label = &label
            [..label.iter().rposition(|it| it.is_wordy() || it.is_number()).map_or(0, |at| at + 1)];
        Ok(Written {
            line: self.line.number,
            label: spanned(self.line.text, label).into(),
            bet: Bet { marked, bankers, times: self.times(tokens)? },
        })
    }

    pub fn times(&self, tokens: &[Token]) -> Result<u32> {
        let mut stakes = tokens.iter().filter_map(|token| match token.kind {
            Kind::Times(times) => Some((times, token.text)),
            _ => None,
        });
        match (stakes.next(), stakes.next()) {
            (None, _) => Ok(1),
            (Some((times @ 1..=MAX_PLAYS, _)), None) => Ok(times as u32),
            (Some((_, text)), None) => {
                Err(self.line.error_in(text, fact!("ticket-bad-stake", most = MAX_PLAYS)))
            }
            (_, Some((_, text))) => Err(self.line.error_in(text, fact!("ticket-two-stakes"))),
        }
    }

    /// Refuses a label or a note that may really be more of the numbers.
    fn refuse_broken(&self, tokens: &[Token], body: Range<usize>) -> Result<()> {
        let label = self.label_length(tokens);
        let (before, after) = (&tokens[label.min(body.start)..body.start], &tokens[body.end..]);
        let ends_in_bracket = tokens[body].last().is_some_and(|it| it.kind == Kind::Open);
        for (side, edge, beyond) in [
            (before, before.last(), before.iter().nth_back(1)),
            (after, after.first(), after.get(1)),
        ] {
            let Some(edge) = edge else { continue };
            let is_name = edge.text.contains(char::is_alphabetic)
                && edge.text.len() > 1
                && !["and", "or"].contains(&edge.text);
            let is_name = (is_name || edge.text.len() > 5) && edge.kind == Kind::Word;
            let joins_numbers =
                beyond.is_some_and(Token::is_number) && !is_name && !ends_in_bracket;
            let has_numbers = side.split(Token::is_wordy).any(|run| count_numbers(run) > 1);
            if edge.kind == Kind::Slip || joins_numbers || has_numbers {
                return Err(self.not_a_number(edge));
            }
        }
        Ok(())
    }

    pub fn not_a_number(&self, token: &Token) -> Error {
        let cause = fact!("ticket-not-a-number", word = Value::token(token.text));
        self.line.error_in(token.text, cause).help(fact!("ticket-one-a-line"))
    }

    fn numbers(&self, body: &[Token<'a>]) -> Result<Numbers<'a>> {
        let mut numbers = Numbers::default();
        let (mut are_bankers, mut open) = (false, None);
        let body = &body[..body.iter().rposition(Token::is_number).map_or(0, |last| last + 1)];
        for (at, token) in body.iter().enumerate() {
            // The numbers so far of the drum that is being read.
            let drum = numbers.split.unwrap_or(0)..numbers.all.len();
            let picks = self.picks()[usize::from(numbers.split.is_some())];
            let has_bankers = numbers.bankers.last().is_some_and(|at| drum.contains(at));
            let may_be_bankers = !drum.is_empty() && drum.len() < picks && !has_bankers;
            let refuse = |cause: Fact| Err(self.line.error_in(token.text, cause));
            match token.kind {
                Kind::Number(_) => {
                    numbers.bankers.extend(are_bankers.then_some(drum.end));
                    numbers.all.push(token.text);
                }
                Kind::Open => open = Some(drum.end),
                Kind::Close => numbers.brackets.extend(open.take().map(|start| start..drum.end)),
                Kind::Dash => numbers.dashes.push((drum.end, token.text)),
                Kind::Colon if at > 0 && body[at - 1].is_key() => {}
                Kind::Plus | Kind::Colon if drum.is_empty() => {}
                Kind::Hash | Kind::Dollar | Kind::Key(Key { is_extra: None, is_banker: false })
                    if may_be_bankers =>
                {
                    numbers.bankers.extend(drum);
                }
                Kind::Key(key) if key.is_extra.is_none_or(|it| it == numbers.split.is_some()) => {
                    if key.is_banker && !drum.is_empty() && !are_bankers {
                        return refuse(fact!("ticket-bankers-first"));
                    }
                    are_bankers = key.is_banker;
                }
                Kind::Dollar => return refuse(fact!("ticket-many-bankers", picks)),
                _ if !self.drums.has_extra() => return refuse(fact!("ticket-no-extra-numbers")),
                _ if numbers.split.is_some() => return refuse(fact!("ticket-one-plus")),
                kind => {
                    numbers.split = Some(drum.end);
                    are_bankers = matches!(kind, Kind::Key(Key { is_banker: true, .. }));
                }
            }
        }
        numbers.brackets.extend(open.map(|start| start..numbers.all.len()));
        numbers.dashes.dedup_by_key(|dash| dash.0);
        Ok(numbers)
    }

    /// Where the extra numbers start.
    fn split(&self, numbers: &Numbers) -> Result<usize> {
        let ([picks, extra], found) = (self.picks(), numbers.all.len());
        let dash = numbers.dashes.iter().map(|dash| dash.0).filter(|&at| at > 0).exactly_one().ok();
        let bracket = numbers.brackets.last().filter(|it| it.end == found).map(|it| it.start);
        match numbers.split {
            Some(split) => Ok(split),
            None if extra == 0 => Ok(found),
            None if found == picks + extra && numbers.bankers.is_empty() => Ok(picks),
            None => dash.or(bracket).filter(|&split| split >= picks).ok_or_else(|| {
                let cause = match numbers.bankers.is_empty() {
                    true => fact!("ticket-miscounted", picks, extra, found),
                    false => fact!("ticket-too-few", is_extra = true, picks = extra, found = 0),
                };
                let error = self.line.error(cause);
                if found >= picks + extra { error.help(fact!("ticket-put-plus")) } else { error }
            }),
        }
    }

    /// The marked numbers, and the bankers among them.
    fn balls(&self, numbers: Numbers) -> Result<(Ticket, Ticket)> {
        let (split, text) = (self.split(&numbers)?, self.line.text);
        for &(at, dash) in &numbers.dashes {
            let start = Token { kind: Kind::Dash, text: dash }.start_in(text);
            let is_digit = |it: char| it.is_ascii_digit();
            if at != split
                && !text[..start].ends_with(is_digit)
                && text[start + 1..].starts_with(is_digit)
            {
                return Err(self.line.error_in(dash, fact!("ticket-negative")));
            }
        }
        let (main, main_bankers) = self.drum(&numbers, 0..split, self.drums.main, false)?;
        let (extra, extra_bankers) =
            self.drum(&numbers, split..numbers.all.len(), self.drums.extra, true)?;
        Ok((Ticket { main, extra }, Ticket { main: main_bankers, extra: extra_bankers }))
    }

    fn drum(
        &self,
        numbers: &Numbers,
        part: Range<usize>,
        drum: Drum,
        is_extra: bool,
    ) -> Result<(Balls, Balls)> {
        let (picks, found) = (usize::from(drum.picks), part.len());
        let within = |group: &&Range<usize>| part.start <= group.start && group.end <= part.end;
        let mut brackets = numbers.brackets.iter().filter(within).collect_vec();
        // Where all are in brackets, only the first of two groups can be the bankers.
        if brackets.iter().map(|group| group.len()).sum::<usize>() == found {
            brackets.truncate(usize::from(brackets.len() == 2));
        }
        let (mut marked, mut bankers) = (Balls::default(), Balls::default());
        for at in part {
            // A table that has been through floats has `7.0`.
            let token = numbers.all[at].trim_end_matches(".0");
            let what =
                if is_extra { fact!("ticket-extra-number") } else { fact!("ticket-main-number") };
            let ball = self.line.whole(token, what, drum.range())?;
            if !marked.add(ball, drum) {
                return Err(self
                    .line
                    .error_in(token, fact!("ticket-repeated", number = Value::token(token))));
            }
            let is_banker =
                numbers.bankers.contains(&at) || brackets.iter().any(|it| it.contains(&at));
            if is_banker && found > picks {
                bankers.add(ball, drum);
            }
        }
        if found < picks {
            Err(self.line.error(fact!("ticket-too-few", is_extra, picks, found)))
        } else if bankers.len() >= drum.picks.max(1) {
            Err(self.line.error(fact!("ticket-many-bankers", picks)))
        } else {
            Ok((marked, bankers))
        }
    }
}

/// The stretches between words, from `start` on.
fn runs(tokens: &[Token], mut start: usize) -> impl Iterator<Item = Range<usize>> {
    tokens[start..].split(Token::is_wordy).map(move |run| {
        start += run.len() + 1;
        start - run.len() - 1..start - 1
    })
}
