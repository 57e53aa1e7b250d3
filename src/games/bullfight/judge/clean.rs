//! Lines in exactly the judge's spelling, read straight from the bytes. Anything else, right or
//! wrong, is left to the reader in `input`.

use super::input::{Header, SEATS, Seat};
use super::names::ShortName;
use crate::games::bullfight::Card;
use crate::text::{Lines, Window};

/// Rounds that are read before any name is looked up, so that the cache misses overlap.
pub const BATCH: usize = 64;

/// Adds up to `most` rounds, no more than a [`BATCH`], and stops before the first that is not clean.
pub fn rounds(
    lines: &mut Lines,
    header: &Header,
    ranks: u8,
    most: usize,
    rounds: &mut Vec<[Seat; SEATS]>,
) {
    let mut names = [[ShortName::default(); SEATS]; BATCH];
    let are_valid = lines.attempt(|lines| {
        for names in &mut names[..most] {
            let Some(round) = lines.attempt(|lines| round(lines, header, ranks, names)) else {
                break;
            };
            rounds.push(round);
        }
        if let Some(known) = &header.names {
            for (seat, &name) in rounds.as_flattened_mut().iter_mut().zip(names.as_flattened()) {
                seat.player = known.short_player(name)?;
            }
        }
        rounds
            .iter()
            .all(|[a, b, c]| a.player != b.player && b.player != c.player && a.player != c.player)
            .then_some(())
    });
    if are_valid.is_none() {
        rounds.clear();
    }
}

#[inline(always)]
fn round(
    lines: &mut Lines,
    header: &Header,
    ranks: u8,
    names: &mut [ShortName; SEATS],
) -> Option<[Seat; SEATS]> {
    let mut seats = [Seat { player: 0, cards: [Card::ACE_OF_SPADES; 5], line: 0 }; SEATS];
    for (seat, name) in seats.iter_mut().zip(names) {
        if header.names.is_some() {
            *name = lines.next_clean(|bytes| ShortName::at_start(bytes.first_chunk()?))?;
            seat.cards = lines.next_clean(|bytes| cards(bytes, 0, true, ranks))?;
        } else {
            seat.cards = lines.next_clean(|bytes| {
                let (number, at) = player(bytes).filter(|&(number, _)| number <= header.players)?;
                seat.player = number - 1;
                cards(bytes, at, false, ranks)
            })?;
        }
        seat.line = lines.number();
    }
    Some(seats)
}

/// Five cards from byte `at` on, of ranks up to `ranks`, and where they end.
#[inline(always)]
fn cards(bytes: &Window, mut at: usize, suit_first: bool, ranks: u8) -> Option<([Card; 5], usize)> {
    let byte = |at: usize| bytes[at % bytes.len()];
    let (mut cards, mut is_clean) = ([Card::ACE_OF_SPADES; 5], true);
    for (place, card) in cards.iter_mut().enumerate() {
        // No branch here may hang on the card, or most would be mispredicted.
        let rank_at = at + usize::from(suit_first);
        let is_ten = byte(rank_at) == b'1';
        let end = at + 2 + usize::from(is_ten);
        *card = Card::from_letters(byte(rank_at), byte(if suit_first { at } else { end - 1 }))?;
        is_clean &= (card.rank <= ranks)
            & (!is_ten | (byte(rank_at + 1) == b'0'))
            & (place == 4 || byte(end) == b' ');
        at = end + 1;
    }
    is_clean.then_some((cards, at - 1))
}

/// A player's number, from 1, and where the cards after it start.
#[inline(always)]
fn player(bytes: &Window) -> Option<(usize, usize)> {
    let digits = bytes[..8].iter().take_while(|byte| byte.is_ascii_digit());
    let (number, length) = digits.fold((0, 0), |(number, length), digit| {
        (10 * number + usize::from(digit - b'0'), length + 1)
    });
    (length > 0 && bytes[0] != b'0' && bytes[length] == b' ').then_some((number, length + 1))
}
