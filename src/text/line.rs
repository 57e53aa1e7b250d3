//! One line's tokens, and errors that point at them.

use std::ops::RangeInclusive;

use crate::base::{Error, Fact, Result, Value, fact, out_of_range, parse_whole};

/// A line that is not blank, in its plain spelling.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    pub text: &'a str,
    pub number: u64,
    pub strict: bool,
    pub file: &'a str,
}

impl<'a> Line<'a> {
    #[inline]
    pub fn tokens(&self) -> std::str::SplitAsciiWhitespace<'a> {
        self.text.split_ascii_whitespace()
    }

    /// The empty token at the end of the line, for pointing at what is missing.
    pub fn end(&self) -> &'a str {
        let text = self.text.trim_ascii_end();
        &text[text.len()..]
    }

    /// Exactly `N` tokens; `layout` says what they should be.
    #[inline]
    pub fn split<const N: usize>(&self, layout: Fact) -> Result<[&'a str; N]> {
        let mut tokens = self.tokens();
        let mut found = [""; N];
        for slot in &mut found {
            let Some(token) = tokens.next() else {
                return Err(self.miscounted(self.end(), layout));
            };
            *slot = token;
        }
        tokens.next().map_or(Ok(found), |extra| Err(self.miscounted(extra, layout)))
    }

    #[cold]
    pub fn miscounted(&self, token: &str, layout: Fact) -> Error {
        let found = self.tokens().count();
        self.error_in(token, fact!("text-miscounted", layout, found))
    }

    /// `token` as a whole number within `range`.
    #[inline]
    pub fn whole(&self, token: &str, what: Fact, range: RangeInclusive<u64>) -> Result<u64> {
        let padded = self.strict && token.len() > 1 && token.starts_with('0');
        match parse_whole(token) {
            Some(value) if range.contains(&value) && !padded => Ok(value),
            value => Err(self.bad_whole(token, what, &range, value)),
        }
    }

    #[cold]
    fn bad_whole(
        &self,
        token: &str,
        what: Fact,
        range: &RangeInclusive<u64>,
        value: Option<u64>,
    ) -> Error {
        let message = match value {
            Some(value) if range.contains(&value) => fact!("strict-leading-zero", what),
            Some(_) => out_of_range(what, Value::token(token), range),
            None => fact!("text-not-whole", what, found = Value::token(token)),
        };
        self.error_in(token, message)
    }

    #[cold]
    pub fn error(&self, message: Fact) -> Error {
        self.error_in(self.text.trim_ascii(), message)
    }

    /// An error that points at `token` if that is a slice of this line, or else at the whole line.
    #[cold]
    pub fn error_in(&self, token: &str, message: Fact) -> Error {
        let start = token.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr());
        let span =
            if start <= self.text.len() { start..start + token.len() } else { 0..self.text.len() };
        Error::input(self.file, message).at_line(self.number).pointing_at(self.text, span)
    }
}
