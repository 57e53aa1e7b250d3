//! The rule book: which hand beats which, and who pays what.

mod card;
mod hand;
mod setup;

use std::hint::select_unpredictable;

pub use card::Card;
pub(super) use hand::{HandType, Reading, points};
use setup::RakeOn;
pub(super) use setup::{Mode, PlateTie, Setup, Special, Ties};

use crate::Amount;
use crate::rules::rules_constructors;

/// One table's rules for Bull Fight, known to make sense.
#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    pub(super) setup: Setup,
    /// By class; zero for a type that is not played.
    pub(super) multipliers: [u32; CLASSES],
    /// By suit, from 0 for the lowest.
    suit_heights: [u8; 4],
}

rules_constructors!();

/// NoCow, ten values each without and with a plate, and four special hands.
pub(super) const CLASSES: usize = 25;

/// Of two hands the stronger wins. Fields compare in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Strength {
    /// The type's place in the ranking: see [`Rules::class`].
    pub class: u8,
    /// As in [`Reading`].
    pub rank: u8,
    /// The [height](Rules::height) of the highest card.
    pub top: u8,
}

impl Rules {
    fn new(setup: Setup) -> Self {
        let mut rules = Self { setup, multipliers: [0; CLASSES], suit_heights: [0; 4] };
        for (height, &suit) in (0..).zip(rules.setup.deck.suits.iter().rev()) {
            rules.suit_heights[suit as usize] = height;
        }
        for kind in rules.types() {
            let plate = if kind.is_plate() { rules.setup.iron_plate.multiplier } else { 1 };
            rules.multipliers[usize::from(rules.class(kind))] =
                plate * rules.setup.multipliers[&kind.name()];
        }
        rules
    }

    /// The types that are played, best first.
    pub(super) fn types(&self) -> Vec<HandType> {
        let specials =
            self.setup.specials.ranking.iter().map(|&special| HandType::Special(special));
        let cows = (1..=10)
            .rev()
            .flat_map(|value| [true, false].map(|iron_plate| HandType::Cow { value, iron_plate }));
        let cows = cows.filter(|cow| self.setup.iron_plate.enabled || !cow.is_plate());
        specials.chain(cows).chain([HandType::NoCow]).collect()
    }

    /// A number that is higher for a better type. A type that is not played gets NoCow's zero.
    #[inline]
    pub(super) fn class(&self, kind: HandType) -> u8 {
        match kind {
            HandType::NoCow => 0,
            HandType::Cow { iron_plate: true, .. } if !self.setup.iron_plate.enabled => 0,
            HandType::Cow { value, iron_plate } => 2 * value - 1 + u8::from(iron_plate),
            HandType::Special(special) => {
                let below =
                    self.setup.specials.ranking.iter().rev().position(|&other| other == special);
                below.map_or(0, |below| 21 + below as u8)
            }
        }
    }

    pub(super) fn ranks(&self) -> u8 {
        self.setup.deck.ranks as u8
    }

    /// A card's place in one sorted deck, from 0: by rank, then by suit.
    #[inline]
    pub(super) fn height(&self, card: Card) -> u8 {
        4 * (card.rank - 1) + self.suit_heights[card.suit as usize]
    }

    pub(super) fn card_at(&self, height: u8) -> Card {
        Card { rank: height / 4 + 1, suit: self.setup.deck.suits[usize::from(3 - height % 4)] }
    }

    /// Every card of every deck, lowest first.
    pub(super) fn shoe(&self) -> Vec<Card> {
        let copies =
            |height| std::iter::repeat_n(self.card_at(height), self.setup.deck.decks.into());
        (0..4 * self.ranks()).flat_map(copies).collect()
    }

    pub(super) fn strength(&self, cards: [Card; 5]) -> Strength {
        self.strength_as(self.reading(cards.map(|card| card.rank)), self.top(cards))
    }

    #[inline]
    pub(super) fn top(&self, cards: [Card; 5]) -> u8 {
        cards.into_iter().map(|card| self.height(card)).fold(0, u8::max)
    }

    pub(super) fn strength_as(&self, reading: Reading, top: u8) -> Strength {
        Strength { class: self.class(reading.kind), rank: reading.rank, top }
    }

    /// The base stakes that `later` pays to the player in an earlier seat; negative if that player
    /// pays. Where there is a banker, it is `later`.
    #[inline]
    pub(super) fn showdown(&self, earlier: Strength, later: Strength) -> i64 {
        let ties = self.setup.settlement.ties;
        let top = if ties == Ties::HighestCard { 0xFF } else { 0 };
        let compared =
            |hand: Strength| u32::from_be_bytes([0, hand.class, hand.rank, hand.top & top]);
        let stakes = |hand: Strength| i64::from(self.multipliers[usize::from(hand.class)]);
        let (won, lost) = (stakes(earlier), -stakes(later));
        match (compared(earlier) == compared(later), ties) {
            (false, _) => select_unpredictable(compared(earlier) > compared(later), won, lost),
            (true, Ties::Banker) => lost,
            (true, Ties::BankerAtBase) => -1,
            (true, Ties::HighestCard | Ties::Push) => 0,
        }
    }

    /// Which rule settles a showdown.
    pub(super) fn deciding_rule(&self, a: Strength, b: Strength) -> &'static str {
        match self.setup.settlement.ties {
            _ if a.class != b.class => "higher type",
            _ if a.rank != b.rank && a.class == self.class(HandType::Special(Special::Bomb)) => {
                "same type, higher Bomb"
            }
            _ if a.rank != b.rank => "same type, higher plate",
            Ties::HighestCard if a.top / 4 != b.top / 4 => "same type, highest card",
            Ties::HighestCard if a.top != b.top => "same type, highest card by suit",
            Ties::HighestCard => "same type and highest card",
            Ties::Push => "equal types push",
            Ties::Banker | Ties::BankerAtBase => "the banker wins equal types",
        }
    }

    /// Whether two of `seats` players, counted from 0, settle with each other.
    #[inline]
    pub(super) fn meets(&self, a: usize, b: usize, seats: usize) -> bool {
        a != b && (self.setup.settlement.mode == Mode::Pairs || a.max(b) == seats - 1)
    }

    /// What the player in `seat` gains from a round of these hands, after the rake.
    #[inline(always)]
    pub(super) fn settle(&self, hands: &[Strength], seat: usize) -> Amount {
        let (mut won, mut lost) = (0, 0);
        for other in (0..hands.len()).filter(|&other| self.meets(seat, other, hands.len())) {
            let paid = self.showdown(hands[seat.min(other)], hands[seat.max(other)]);
            let gain = if seat < other { paid } else { -paid };
            (won, lost) = (won + gain.max(0), lost - gain.min(0));
        }
        self.net(won, lost, seat == hands.len() - 1)
    }

    /// What each seat gains.
    #[inline(always)]
    pub(super) fn settle_all(&self, hands: [Strength; 3]) -> [Amount; 3] {
        [self.settle(&hands, 0), self.settle(&hands, 1), self.settle(&hands, 2)]
    }

    /// The gain of a player who wins and loses so many base stakes in a round.
    #[inline]
    pub(super) fn net(&self, won: i64, lost: i64, is_last_seat: bool) -> Amount {
        let rules = &self.setup.settlement;
        let raked = match rules.rake_on {
            RakeOn::Winnings => won,
            RakeOn::BankerNet => {
                if is_last_seat {
                    (won - lost).max(0)
                } else {
                    0
                }
            }
        };
        let rake = match rules.rake_percent {
            Amount::ZERO => 0,
            percent => rules.base.0 * i128::from(raked) * percent.0 / Amount::from_units(100).0,
        };
        Amount(rules.base.0 * i128::from(won - lost) - rake)
    }
}

#[cfg(test)]
pub(super) mod tests;
