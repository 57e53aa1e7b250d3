//! What five cards are.

use std::fmt;

use super::Rules;
use super::setup::{Name, PlateTie, Special};

/// The name of a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandType {
    NoCow,
    /// A `value` of 10 is NiuNiu.
    Cow {
        value: u8,
        iron_plate: bool,
    },
    Special(Special),
}

impl HandType {
    pub fn name(self) -> Name {
        match self {
            Self::NoCow => Name::NoCow,
            Self::Cow { value, .. } => Name::BY_VALUE[usize::from(value)],
            Self::Special(special) => special.into(),
        }
    }

    pub fn is_plate(self) -> bool {
        matches!(self, Self::Cow { iron_plate: true, .. })
    }

    pub fn chinese(self) -> String {
        format!("{}{}", if self.is_plate() { "铁板" } else { "" }, self.name().chinese())
    }
}

impl fmt::Display for HandType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}{}", self.name(), if self.is_plate() { "IronPlate" } else { "" })
    }
}

/// The best that a hand can be read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    pub kind: HandType,
    /// The places of the three cards that make the cow.
    pub cow: Option<[usize; 3]>,
    /// The rank of a Bomb, or of a plate where that breaks ties; otherwise zero.
    pub rank: u8,
}

const TRIPLES: [[usize; 3]; 10] = [
    [0, 1, 2],
    [0, 1, 3],
    [0, 1, 4],
    [0, 2, 3],
    [0, 2, 4],
    [0, 3, 4],
    [1, 2, 3],
    [1, 2, 4],
    [1, 3, 4],
    [2, 3, 4],
];

/// What a rank counts for in a sum.
pub fn points(rank: u8) -> u8 {
    rank.min(10)
}

/// The rank that four or five of the cards share.
fn four_alike(ranks: [u8; 5]) -> Option<u8> {
    ranks[..2]
        .iter()
        .copied()
        .find(|&rank| ranks.iter().filter(|&&other| other == rank).count() >= 4)
}

impl Rules {
    /// Reads five ranks, from 1 to 13, in any order.
    pub(in crate::games::bullfight) fn reading(&self, ranks: [u8; 5]) -> Reading {
        let specials = &self.setup.specials.ranking;
        if let Some(&special) = specials.iter().find(|&&special| self.is_special(special, ranks)) {
            let rank = four_alike(ranks).filter(|_| special == Special::Bomb).unwrap_or(0);
            return Reading { kind: HandType::Special(special), cow: None, rank };
        }
        let sum: u8 = ranks.map(points).iter().sum();
        let cows = TRIPLES.into_iter().filter_map(|cow| {
            let [a, b, c] = cow.map(|place| ranks[place]);
            let iron_plate = self.setup.iron_plate.enabled && a == b && b == c;
            let cow_sum = points(a) + points(b) + points(c);
            (iron_plate || cow_sum.is_multiple_of(10))
                .then(|| ((sum - cow_sum - 1) % 10 + 1, iron_plate, cow))
        });
        // The higher value counts, and at equal value the plate.
        match cows.rev().max_by_key(|&(value, iron_plate, _)| (value, iron_plate)) {
            Some((value, iron_plate, cow)) => {
                let ranked = iron_plate && self.setup.iron_plate.tie_break == PlateTie::PlateRank;
                let rank = if ranked { ranks[cow[0]] } else { 0 };
                Reading { kind: HandType::Cow { value, iron_plate }, cow: Some(cow), rank }
            }
            None => Reading { kind: HandType::NoCow, cow: None, rank: 0 },
        }
    }

    fn is_special(&self, special: Special, ranks: [u8; 5]) -> bool {
        let rules = &self.setup.specials;
        let count = |test: fn(u8) -> bool| ranks.into_iter().filter(|&rank| test(rank)).count();
        let (pictures, tens) = (|| count(|rank| rank > 10), || count(|rank| rank == 10));
        match special {
            Special::Bomb => four_alike(ranks).is_some(),
            Special::FiveFlower => {
                pictures() + if rules.five_flower_allows_tens { tens() } else { 0 } == 5
            }
            Special::FourFlower => pictures() == 4 && tens() == 1,
            Special::FiveSmall => {
                ranks.iter().sum::<u8>() <= 10
                    && (!rules.five_small_under_five || count(|rank| rank < 5) == 5)
            }
        }
    }
}
