//! Bytes to text, a block at a time.

use std::io::{self, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{DecoderResult, Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE};

use crate::base::{Fact, fact};

const BLOCK: usize = 64 << 10;

/// What is known of a file's encoding beforehand. A byte-order mark outranks it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) enum Declared {
    #[default]
    Nothing,
    Certain(&'static Encoding),
    /// For a setting that was meant for just one of several files.
    UnlessUtf8(&'static Encoding),
}

/// What follows the text decoded so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rest {
    More,
    End,
    Binary,
    NotIn(&'static Encoding),
}

impl Rest {
    /// Why there is no more text, though there are bytes.
    pub fn fault(self) -> Option<Fact> {
        match self {
            Self::More | Self::End => None,
            Self::Binary => Some(fact!("text-binary")),
            Self::NotIn(encoding) => Some(fact!("text-not-in", encoding = encoding.name())),
        }
    }
}

pub(super) struct Decoder<'a> {
    source: Box<dyn Read + 'a>,
    declared: Declared,
    bytes: Vec<u8>,
    started: bool,
    exhausted: bool,
    /// `None` while everything has been ASCII, which most encodings share.
    decoder: Option<encoding_rs::Decoder>,
    byte_order_mark: bool,
}

impl<'a> Decoder<'a> {
    pub fn new(source: Box<dyn Read + 'a>, declared: Declared) -> Self {
        Self {
            source,
            declared,
            bytes: Vec::with_capacity(BLOCK),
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

    /// The encoding, if it was guessed and could be wrong.
    pub fn doubtful(&self) -> Option<&'static Encoding> {
        let is_guessed = !self.byte_order_mark && matches!(self.declared, Declared::Nothing);
        Some(self.decoder.as_ref()?.encoding()).filter(|&it| is_guessed && it != UTF_8)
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
            self.decoder = self.stated().map(Encoding::new_decoder_without_bom_handling);
        }
        let start = text.len();
        let rest = self.decode(text);
        if let Some(at) = memchr::memchr(0, &text.as_bytes()[start..]) {
            text.truncate(start + at);
            return Ok(Rest::Binary);
        }
        Ok(rest)
    }

    /// The encoding, where it holds from the first byte.
    fn stated(&mut self) -> Option<&'static Encoding> {
        if let Some((encoding, length)) = Encoding::for_bom(&self.bytes) {
            self.bytes.drain(..length);
            self.byte_order_mark = true;
            return Some(encoding);
        }
        match (self.declared, &self.bytes[..]) {
            (Declared::Certain(encoding), _) => Some(encoding),
            // chardetng knows no UTF-16.
            (_, [1..=127, 0, 1..=127, 0, ..]) => Some(UTF_16LE),
            (_, [0, 1..=127, 0, 1..=127, ..]) => Some(UTF_16BE),
            _ => None,
        }
    }

    fn decode(&mut self, text: &mut String) -> Rest {
        if self.decoder.is_none() {
            // The guess waits for the first line that needs one, and sees a whole block from there.
            let ascii = &self.bytes[..Encoding::ascii_valid_up_to(&self.bytes)];
            let length = match ascii.len() < self.bytes.len() {
                true => memchr::memrchr2(b'\n', b'\r', ascii).map_or(0, |at| at + 1),
                false => ascii.len(),
            };
            if length > 0 || self.bytes.is_empty() {
                text.push_str(str::from_utf8(&ascii[..length]).unwrap_or_default());
                self.bytes.drain(..length);
                return if self.exhausted && self.bytes.is_empty() {
                    Rest::End
                } else {
                    Rest::More
                };
            }
        }
        let (bytes, last, declared) = (&self.bytes, self.exhausted, self.declared);
        let decoder = self
            .decoder
            .get_or_insert_with(|| guess(bytes, last, declared).new_decoder_without_bom_handling());
        text.reserve(3 * bytes.len() + 16);
        let (result, _) = decoder.decode_to_string_without_replacement(bytes, text, last);
        self.bytes.clear();
        match result {
            DecoderResult::InputEmpty if last => Rest::End,
            DecoderResult::InputEmpty => Rest::More,
            _ => Rest::NotIn(decoder.encoding()),
        }
    }
}

fn guess(bytes: &[u8], last: bool, declared: Declared) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, last);
    // A slip is nearly all digits, which leaves too little to guess from. Its own signs tell where
    // it comes from, and chardetng takes that as a hint.
    let is_sign = |it: char| "红蓝胆拖倍（）".contains(it) || plain(it).is_some_and(|to| to != it);
    let country = GBK.decode_without_bom_handling(bytes).0.contains(is_sign).then_some(&b"cn"[..]);
    match (detector.guess(country, Utf8Detection::Allow), declared) {
        (guess, Declared::UnlessUtf8(encoding)) if guess != UTF_8 => encoding,
        (guess, _) => guess,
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
