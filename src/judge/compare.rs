//! Comparing an answer with the right one, as judges do.

use itertools::{EitherOrBoth, Itertools};

use super::Replay;
use crate::base::quoted;
use crate::text::Lines;
use crate::{Input, Result};

impl Replay {
    /// The first way in which `answer` differs from this one, in the game's words. Line ends,
    /// trailing spaces and trailing blank lines do not count.
    ///
    /// ```
    /// use oddsmith::{Input, bullfight};
    ///
    /// let input = Input::new("input", "3 0\n".as_bytes());
    /// let replay = bullfight::replay(&bullfight::Rules::default(), input)?;
    /// let difference = replay.first_difference(Input::new("answer", "0 \r\n10\r\n0".as_bytes()))?;
    /// assert_eq!(difference.unwrap(), "line 2, player 2's score: expected `0`, got `10`");
    /// # Ok::<(), oddsmith::Error>(())
    /// ```
    pub fn first_difference(&self, answer: Input) -> Result<Option<String>> {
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
        let surplus = lines.next_after_blanks()?;
        Ok(surplus.map(|line| {
            format!(
                "line {}: expected the end of the answer, got {}",
                line.number,
                quoted(line.text)
            )
        }))
    }

    fn describe_difference(&self, index: usize, expected: &str, got: Option<&str>) -> String {
        let pairs = expected
            .split_ascii_whitespace()
            .zip_longest(got.unwrap_or_default().split_ascii_whitespace());
        let differing =
            pairs.enumerate().find(|(_, pair)| !matches!(pair, EitherOrBoth::Both(a, b) if a == b));
        let (item, expected, got) = match (got, differing) {
            (None, _) => (None, quoted(expected), "the end of the answer".into()),
            (_, Some((item, EitherOrBoth::Both(expected, got)))) => {
                (Some(item), quoted(expected), quoted(got))
            }
            (_, Some((item, EitherOrBoth::Left(expected)))) => {
                (Some(item), quoted(expected), "nothing".into())
            }
            (Some(got), Some(_)) => (None, quoted(expected), quoted(got)),
            (Some(got), None) => {
                (None, quoted(expected), quoted(got) + ", which is spaced differently")
            }
        };
        format!(
            "line {}, {}: expected {expected}, got {got}",
            index + 1,
            self.answer.describe(index, item)
        )
    }
}
