//! Numbered lines in constant memory.

use std::ops::Range;

use super::decode::{Decoder, Rest, plain};
use super::{Input, Line};
use crate::base::{Error, Fact, Result, fact};

/// The longest line, in bytes.
pub(super) const MAX_LINE: usize = 64 << 10;

/// The start of the unread text.
pub(crate) type Window = [u8; 32];

pub(crate) struct Lines<'a> {
    name: String,
    strict: bool,
    decoder: Decoder<'a>,
    rest: Rest,
    text: String,
    position: usize,
    number: u64,
    blanks: u64,
    /// The current line, where it had to be respelled in ASCII.
    respelled: String,
    opening: String,
}

impl<'a> Lines<'a> {
    pub fn new(input: Input<'a>) -> Self {
        Self {
            name: input.name,
            strict: input.strict,
            decoder: Decoder::new(input.source, input.encoding),
            rest: Rest::More,
            text: String::new(),
            position: 0,
            number: 0,
            blanks: 0,
            respelled: String::new(),
            opening: String::new(),
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn is_strict(&self) -> bool {
        self.strict
    }

    /// The start of the text, for telling what kind of file this is.
    pub fn opening(&self) -> &str {
        &self.opening
    }

    /// The number of the last line read.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// The blank lines passed by the last call for a line.
    pub fn blanks(&self) -> u64 {
        self.blanks
    }

    pub fn error_at(&self, line: u64, message: Fact) -> Error {
        Error::input(&self.name, message).at_line(line)
    }

    /// Adds to an error about the text that its encoding was only a guess, if it was.
    pub(super) fn own_up(&self, error: Error) -> Error {
        let guess = self.decoder.doubtful().map(|it| fact!("text-guessed", encoding = it.name()));
        guess.into_iter().fold(error, Error::help)
    }

    /// The next line as it was written, blank or not.
    pub fn next_verbatim(&mut self) -> Result<Option<&str>> {
        Ok(self.advance()?.map(|range| &self.text[range]))
    }

    /// What is decoded and not yet read: at least a line or two, unless the text ends.
    pub(super) fn ahead(&mut self) -> Result<&str> {
        while self.text.len() - self.position < 64 && self.rest == Rest::More {
            self.refill()?;
        }
        if self.position == self.text.len() && self.rest != Rest::End {
            self.refill()?;
        }
        Ok(&self.text[self.position..])
    }

    /// All that is [`ahead`](Self::ahead), for a format in which lines mean nothing.
    pub(super) fn next_block(&mut self) -> Result<String> {
        let block = self.ahead()?.to_owned();
        self.position = self.text.len();
        self.number += block.matches('\n').count() as u64;
        Ok(block)
    }

    /// A short cut for the usual line. `parse` sees what comes next, and returns a value and its
    /// length if that is strictly spelled. Unless the line ends there, nothing is read.
    #[inline(always)]
    pub fn next_clean<T>(
        &mut self,
        parse: impl FnOnce(&Window) -> Option<(T, usize)>,
    ) -> Option<T> {
        let window = self.text.as_bytes()[self.position..].first_chunk()?;
        let (value, length) = parse(window)?;
        self.position += match window.get(length..)? {
            [b'\n', ..] => length + 1,
            [b'\r', b'\n', ..] if !self.strict => length + 2,
            _ => return None,
        };
        (self.number, self.blanks) = (self.number + 1, 0);
        Some(value)
    }

    /// Runs `read`, which may call only [`next_clean`](Self::next_clean), and goes back if it fails.
    #[inline(always)]
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let (position, number) = (self.position, self.number);
        let value = read(self);
        if value.is_none() {
            (self.position, self.number) = (position, number);
        }
        value
    }

    /// The next line that is not blank. In strict mode the caller answers for the blank ones.
    #[inline]
    pub fn next_after_blanks(&mut self) -> Result<Option<Line<'_>>> {
        Ok(self.advance_past_blanks()?.map(|range| self.line(range)))
    }

    /// The next line that is not blank; `wanted` says what is missing if there is none.
    #[inline]
    pub fn require(&mut self, wanted: impl FnOnce() -> Fact) -> Result<Line<'_>> {
        match self.advance_past_blanks()? {
            Some(range) => self.refuse_strict_blanks(1).map(|()| self.line(range)),
            None => {
                Err(self.error_at(self.number + 1, fact!("text-ends-early", wanted = wanted())))
            }
        }
    }

    /// Refuses anything further; `declared` says what the input should have stopped after.
    pub fn expect_end(&mut self, declared: Fact) -> Result<()> {
        match self.next_after_blanks()? {
            Some(line) => Err(line.error(fact!("text-past-the-end", declared))),
            None => self.refuse_strict_blanks(0),
        }
    }

    #[inline]
    fn refuse_strict_blanks(&self, lines_since: u64) -> Result<()> {
        if self.strict && self.blanks > 0 {
            let first = self.number + 1 - lines_since - self.blanks;
            return Err(self.error_at(first, fact!("strict-blank-line")));
        }
        Ok(())
    }

    /// `None` for a range stands for the respelled line.
    #[inline]
    fn line(&self, range: Option<Range<usize>>) -> Line<'_> {
        Line {
            text: range.map_or(&self.respelled, |range| &self.text[range]),
            number: self.number,
            strict: self.strict,
            file: &self.name,
        }
    }

    #[inline]
    fn advance_past_blanks(&mut self) -> Result<Option<Option<Range<usize>>>> {
        self.blanks = 0;
        while let Some(range) = self.advance()? {
            if self.strict {
                self.check_layout(range.clone())?;
            }
            let text = &self.text[range.clone()];
            if self.decoder.is_ascii() || text.is_ascii() {
                if !text.trim_ascii_start().is_empty() {
                    return Ok(Some(Some(range)));
                }
            } else {
                self.respelled.clear();
                self.respelled.extend(text.chars().filter_map(plain));
                if !self.respelled.trim_ascii_start().is_empty() {
                    return Ok(Some(None));
                }
            }
            self.blanks += 1;
        }
        Ok(None)
    }

    #[inline]
    fn advance(&mut self) -> Result<Option<Range<usize>>> {
        loop {
            let pending = &self.text.as_bytes()[self.position..];
            let (length, ending) = match memchr::memchr2(b'\n', b'\r', pending) {
                Some(at) if pending[at] == b'\n' => (at, 1),
                Some(at) if pending.get(at + 1) == Some(&b'\n') => (at, 2),
                // A CR at the end of a block may be half of a CRLF.
                Some(at) if at + 1 < pending.len() || self.rest != Rest::More => (at, 1),
                _ if pending.len() > MAX_LINE + 1 => (pending.len(), 0),
                _ if self.rest != Rest::End => {
                    self.refill()?;
                    continue;
                }
                _ if pending.is_empty() => return Ok(None),
                _ => (pending.len(), 0),
            };
            let range = self.position..self.position + length;
            self.position += length + ending;
            self.number += 1;
            if length > MAX_LINE {
                let message = fact!("text-long-line", most = MAX_LINE);
                return Err(self.line(Some(range)).error(message));
            }
            return Ok(Some(range));
        }
    }

    #[cold]
    fn refill(&mut self) -> Result<()> {
        if let Some(cause) = self.rest.fault() {
            return Err(self.error_at(self.number + 1, cause));
        }
        self.text.drain(..self.position);
        self.position = 0;
        let rest = self.decoder.read(&mut self.text);
        self.rest = rest.map_err(|cause| Error::reading(&self.name, cause))?;
        if self.number == 0 {
            self.opening = self.text.chars().take(400).filter_map(plain).collect();
        }
        Ok(())
    }

    /// What a problem setter's validator asks of every line.
    fn check_layout(&self, range: Range<usize>) -> Result<()> {
        let ending = self.text.as_bytes().get(range.end).copied();
        let line = self.line(Some(range));
        let text = line.text;
        let odd = text.char_indices().find(|(_, it)| *it != ' ' && !it.is_ascii_graphic());
        let (token, cause) = if self.decoder.is_foreign() {
            (text, fact!("strict-encoding"))
        } else if let Some((at, character)) = odd {
            (&text[at..at + character.len_utf8()], fact!("strict-character"))
        } else if text.starts_with(' ') {
            (&text[..1], fact!("strict-leading-space"))
        } else if text.ends_with(' ') {
            (&text[text.len() - 1..], fact!("strict-trailing-space"))
        } else if let Some(at) = text.find("  ") {
            (&text[at..at + 2], fact!("strict-spaces"))
        } else if ending == Some(b'\r') {
            (line.end(), fact!("strict-carriage-return"))
        } else if ending.is_none() {
            (line.end(), fact!("strict-no-newline"))
        } else {
            return Ok(());
        };
        Err(line.error_in(token, cause))
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    fn read(source: impl Read) -> Result<Vec<(u64, String)>> {
        let mut lines = Lines::new(Input::new("test", source));
        let mut all = Vec::new();
        while let Some(line) = lines.next_after_blanks()? {
            all.push((line.number, line.text.to_owned()));
        }
        Ok(all)
    }

    #[test]
    fn line_ends_and_characters_may_straddle_blocks() {
        for shift in 0..12 {
            let text = "x".repeat(shift) + &"中秋节的博饼a\r\n".repeat(30_000);
            let utf16: Vec<u8> =
                format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
            for bytes in [text.as_bytes(), &encoding_rs::GBK.encode(&text).0, &utf16] {
                assert_eq!(
                    read(bytes).unwrap().last(),
                    Some(&(30_000, "中秋节的博饼a".to_owned()))
                );
            }
        }
    }

    #[test]
    fn the_encoding_is_settled_by_the_first_bytes_outside_ascii_however_late() {
        for padding in 65_530..65_540 {
            let mut bytes = b"\n".repeat(padding);
            bytes.extend_from_slice(&encoding_rs::GBK.encode("中秋节的博饼").0);
            assert_eq!(read(&bytes[..]).unwrap()[0].1, "中秋节的博饼");
        }
    }

    #[test]
    fn the_encoding_is_guessed_or_given() {
        use encoding_rs::{BIG5, GBK, SHIFT_JIS, WINDOWS_1252};
        for (encoding, text) in [
            (WINDOWS_1252, "Größter Gewinn"),
            (WINDOWS_1252, "Número 1;Premiação"),
            (SHIFT_JIS, "抽せん日,ボーナス数字"),
            (BIG5, "開獎日期,特別號"),
            (GBK, "期号,开奖日期,红球,蓝球"),
            (GBK, "红胆:04 13 21"),
            (GBK, "01 02 03 04 05 06+07 2倍"),
        ] {
            assert_eq!(read(&encoding.encode(text).0[..]).unwrap()[0].1, text);
        }
        let input = Input::new("test", "é".as_bytes()).encoding("gbk").unwrap();
        assert_eq!(Lines::new(input).next_verbatim().unwrap(), Some("茅"));
    }

    #[test]
    fn unreadable_bytes_name_their_line() {
        for (bytes, cause) in
            [(&b"a\nb\nc\0"[..], "binary"), (b"\xEF\xBB\xBFa\nb\n\xFF\n", "not UTF-8")]
        {
            let error = read(bytes).unwrap_err();
            assert_eq!(error.line(), Some(3));
            assert!(error.to_string().contains(cause), "{error}");
        }
    }

    #[test]
    fn an_endless_line_is_refused() {
        let error = read(std::io::repeat(b'7')).unwrap_err().to_string();
        assert!(error.contains("longer than 65,536 bytes") && error.len() < 300, "{error}");
    }
}
