//! Playing cards, and how they are written.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::base::quoted;
use crate::text::plain;
use crate::{Error, Result};

const RANKS: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Suit {
    Spades,
    Hearts,
    Clubs,
    Diamonds,
}

impl Suit {
    /// In the order of the judge's letters, `a` to `d`.
    pub const ALL: [Self; 4] = [Self::Spades, Self::Hearts, Self::Clubs, Self::Diamonds];

    pub fn letter(self) -> char {
        char::from(b'a' + self as u8)
    }
}

/// A playing card, written as the judge writes it: `Aa`, `10b`, `Kd`. The suits `a` to `d` are
/// spades, hearts, clubs and diamonds. `As`, `Th` and `K♦` are read too.
///
/// ```
/// use oddsmith::bullfight::Card;
///
/// assert_eq!("TH".parse::<Card>()?.to_string(), "10b");
/// # Ok::<(), oddsmith::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card {
    /// From 1, the ace, to 13, the king.
    pub(crate) rank: u8,
    pub(crate) suit: Suit,
}

impl Card {
    pub(crate) const ACE_OF_SPADES: Self = Self { rank: 1, suit: Suit::Spades };

    /// From the first letter of a rank and the letter of a suit, in the judge's own case.
    #[inline]
    pub(crate) fn from_letters(rank: u8, suit: u8) -> Option<Self> {
        const BY_LETTER: [u8; 256] = {
            let (mut ranks, mut at) = ([0; 256], 0);
            while at < RANKS.len() {
                ranks[RANKS[at].as_bytes()[0] as usize] = at as u8 + 1;
                at += 1;
            }
            ranks
        };
        let (rank, suit) =
            (BY_LETTER[usize::from(rank)], *Suit::ALL.get(usize::from(suit.wrapping_sub(b'a')))?);
        (rank > 0).then_some(Self { rank, suit })
    }

    /// From a whole rank and a suit, in either case.
    pub(crate) fn from_parts(rank: &[u8], suit: u8) -> Option<Self> {
        let card =
            Self::from_letters(rank.first()?.to_ascii_uppercase(), suit.to_ascii_lowercase())?;
        rank.eq_ignore_ascii_case(card.rank_name().as_bytes()).then_some(card)
    }

    pub(crate) fn rank_name(self) -> &'static str {
        RANKS[usize::from(self.rank - 1)]
    }
}

impl FromStr for Card {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let respell = |character: char| match character.to_ascii_lowercase() {
            's' | '♠' | '♤' => "a".into(),
            'h' | '♥' | '♡' => "b".into(),
            '♣' | '♧' => "c".into(),
            '♦' | '♢' => "d".into(),
            't' => "10".into(),
            '\u{FE0F}' => String::new(),
            other => other.to_string(),
        };
        let letters: String = text.trim().chars().filter_map(plain).map(respell).collect();
        let read = |(suit, rank): (&u8, &[u8])| Self::from_parts(rank, *suit);
        let suit_first =
            text.trim().starts_with(['b', 'c', 'd', 'B', 'C', 'D', '♠', '♥', '♣', '♦']);
        let rank_first = letters.as_bytes().split_last().filter(|_| !suit_first).and_then(read);
        rank_first.or_else(|| letters.as_bytes().split_first().and_then(read)).ok_or_else(|| {
            let layout = "a rank (A, 2 to 10, J, Q or K) and a suit (a, b, c or d), such as 10a";
            Error::invalid(format!("{} is not a card: write {layout}", quoted(text)))
        })
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank_name(), self.suit.letter())
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        crate::base::parse_scalar(deserializer, "a card")
    }
}
