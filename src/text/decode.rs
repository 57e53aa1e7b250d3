//! Bytes to text, a block at a time, in whichever encoding the bytes turn out to be.

use std::io::{self, Read};

use encoding_rs::{DecoderResult, Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

const BLOCK: usize = 64 << 10;

/// What follows the text decoded so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Rest {
    More,
    End,
    /// Bytes that are not text, with the cause.
    Unreadable(String),
}

pub(super) struct Decoder<'a> {
    source: Box<dyn Read + 'a>,
    bytes: Vec<u8>,
    started: bool,
    exhausted: bool,
    /// `None` while everything has been ASCII, which most encodings share.
    decoder: Option<encoding_rs::Decoder>,
    byte_order_mark: bool,
}

impl<'a> Decoder<'a> {
    pub fn new(source: Box<dyn Read + 'a>) -> Self {
        let bytes = Vec::with_capacity(BLOCK);
        Self {
            source,
            bytes,
            started: false,
            exhausted: false,
            decoder: None,
            byte_order_mark: false,
        }
    }

    pub fn is_ascii(&self) -> bool {
        self.decoder.is_none()
    }

    /// Whether the text is marked, or in anything but ASCII or UTF-8.
    pub fn is_foreign(&self) -> bool {
        self.byte_order_mark || self.decoder.as_ref().is_some_and(|it| it.encoding() != UTF_8)
    }

    /// Appends the next block to `text`.
    pub fn read(&mut self, text: &mut String) -> io::Result<Rest> {
        // Whole blocks, so that how a pipe cuts the bytes cannot change the choice of encoding.
        if !self.exhausted {
            let room = BLOCK - self.bytes.len();
            self.exhausted =
                (&mut self.source).take(room as u64).read_to_end(&mut self.bytes)? < room;
        }
        if !std::mem::replace(&mut self.started, true) {
            self.sniff_start();
        }
        let start = text.len();
        let rest = self.decode(text);
        if let Some(at) = memchr::memchr(0, &text.as_bytes()[start..]) {
            text.truncate(start + at);
            return Ok(Rest::Unreadable("this is a binary file, not text".into()));
        }
        Ok(rest)
    }

    fn sniff_start(&mut self) {
        let encoding = if let Some((encoding, length)) = Encoding::for_bom(&self.bytes) {
            self.bytes.drain(..length);
            self.byte_order_mark = true;
            encoding
        } else {
            match self.bytes[..] {
                [1..=127, 0, 1..=127, 0, ..] => UTF_16LE,
                [0, 1..=127, 0, 1..=127, ..] => UTF_16BE,
                _ => return,
            }
        };
        self.decoder = Some(encoding.new_decoder_without_bom_handling());
    }

    fn decode(&mut self, text: &mut String) -> Rest {
        if self.decoder.is_none() {
            let ascii = Encoding::ascii_valid_up_to(&self.bytes);
            if ascii > 0 || self.bytes.is_empty() {
                text.push_str(str::from_utf8(&self.bytes[..ascii]).unwrap_or_default());
                self.bytes.drain(..ascii);
                return if self.exhausted && self.bytes.is_empty() {
                    Rest::End
                } else {
                    Rest::More
                };
            }
        }
        let (bytes, last) = (&self.bytes, self.exhausted);
        let decoder = self
            .decoder
            .get_or_insert_with(|| guess(bytes, last).new_decoder_without_bom_handling());
        text.reserve(3 * bytes.len() + 16);
        let (result, _) = decoder.decode_to_string_without_replacement(bytes, text, last);
        self.bytes.clear();
        match result {
            DecoderResult::InputEmpty if last => Rest::End,
            DecoderResult::InputEmpty => Rest::More,
            _ => Rest::Unreadable(format!(
                "these bytes are not {} like the rest: the file is binary, damaged or mixes encodings",
                decoder.encoding().name()
            )),
        }
    }
}

/// The encoding of unmarked bytes that start at the first one outside ASCII.
fn guess(bytes: &[u8], last: bool) -> &'static Encoding {
    let decoded = |encoding: &'static Encoding| {
        let mut text = String::with_capacity(3 * bytes.len() + 16);
        let mut decoder = encoding.new_decoder_without_bom_handling();
        let (result, _) = decoder.decode_to_string_without_replacement(bytes, &mut text, last);
        (result == DecoderResult::InputEmpty).then_some(text)
    };
    // Western text is often valid GBK too, but its second bytes are ASCII, and those of common
    // Chinese characters are not.
    let paired = |pair: &[u8]| pair[0] >= 0xA1 && pair[1] >= 0xA1;
    if decoded(UTF_8).is_some() {
        UTF_8
    } else if bytes.windows(2).any(paired) && decoded(GBK).is_some() {
        GBK
    } else if bytes.utf8_chunks().all(|chunk| chunk.valid().is_ascii()) {
        WINDOWS_1252
    } else {
        UTF_8
    }
}

/// The ASCII character that a keyboard or word processor meant, if any; `None` for invisible ones.
pub(crate) fn plain(character: char) -> Option<char> {
    Some(match character {
        '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => return None,
        '０'..='９'
        | 'Ａ'..='Ｚ'
        | 'ａ'..='ｚ'
        | '＃'
        | '＋'
        | '，'
        | '－'
        | '．'
        | '／'
        | '：'
        | '；'
        | '＝'
        | '｜' => char::from((character as u32 - 0xFEE0) as u8),
        '‐'..='―' | '−' => '-',
        '、' => ',',
        '“' | '”' => '"',
        _ if !character.is_ascii() && character.is_whitespace() => ' ',
        _ => character,
    })
}
