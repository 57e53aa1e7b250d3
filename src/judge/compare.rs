//! Comparing an answer with the right one, as judges do.

use itertools::{EitherOrBoth, Itertools};

use super::Replay;
use crate::base::{Fact, Result, Value, fact};
use crate::text::{Input, Lines};

impl Replay {
    /// The first way in which `answer` differs from this one, in the game's terms. Line ends,
    /// trailing spaces and trailing blank lines do not count.
    pub fn difference(&self, answer: Input) -> Result<Option<Fact>> {
        let (mut lines, mut right) = (Lines::new(answer), Vec::new());
        let mut index = 0;
        while self.answer.write_line(index, &mut right) {
            let expected = String::from_utf8_lossy(&right);
            let got = lines.next_verbatim()?.map(str::trim_end);
            if got != Some(&expected) {
                return Ok(Some(self.describe_difference(index, &expected, got)));
            }
            right.clear();
            index += 1;
        }
        Ok(lines.next_after_blanks()?.map(|surplus| {
            let (line, got) = (Value::label(surplus.number), Value::token(surplus.text));
            fact!("answer-too-long", line, got)
        }))
    }

    fn describe_difference(&self, index: usize, expected: &str, got: Option<&str>) -> Fact {
        let pairs = expected
            .split_ascii_whitespace()
            .zip_longest(got.unwrap_or_default().split_ascii_whitespace());
        let differing =
            pairs.enumerate().find(|(_, pair)| !matches!(pair, EitherOrBoth::Both(a, b) if a == b));
        let (item, expected, got) = match (got, differing) {
            (None, _) => (None, expected, fact!("answer-ends").into()),
            (_, Some((item, EitherOrBoth::Both(expected, got)))) => {
                (Some(item), expected, Value::token(got))
            }
            (_, Some((item, EitherOrBoth::Left(expected)))) => {
                (Some(item), expected, fact!("answer-lacks-item").into())
            }
            (Some(got), Some(_)) => (None, expected, Value::token(got)),
            (Some(got), None) => {
                (None, expected, fact!("answer-spaced", got = Value::token(got)).into())
            }
        };
        let (line, place) = (Value::label(index + 1), self.answer.describe(index, item));
        fact!("answer-differs", line, place, expected = Value::token(expected), got)
    }
}
