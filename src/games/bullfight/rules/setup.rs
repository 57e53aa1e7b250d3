//! The keys of a Bull Fight rule file. `presets/judge.toml` explains each.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::card::Suit;
use crate::Amount;
use crate::base::grouped;
use crate::games::bullfight;
use crate::rules::GameInfo;
use crate::rules::file::{self, About, Flaw};

const MAX_MULTIPLIER: u64 = 1_000_000;
const MAX_BASE: Amount = Amount::from_units(1_000_000_000);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Setup {
    #[serde(default)]
    pub about: About,
    pub deck: Deck,
    pub iron_plate: IronPlate,
    pub specials: Specials,
    pub multipliers: BTreeMap<Name, u32>,
    pub settlement: Settlement,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deck {
    pub ranks: Ranks,
    pub decks: u8,
    /// Highest first.
    pub suits: Vec<Suit>,
}

/// Each is its highest rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ranks {
    #[serde(rename = "A-10")]
    AceToTen = 10,
    #[serde(rename = "A-K")]
    AceToKing = 13,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct IronPlate {
    pub enabled: bool,
    pub multiplier: u32,
    pub tie_break: PlateTie,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PlateTie {
    HighestCard,
    PlateRank,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Specials {
    /// Best first.
    pub ranking: Vec<Special>,
    pub five_small_under_five: bool,
    pub five_flower_allows_tens: bool,
}

/// A hand that ranks above NiuNiu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Special {
    Bomb,
    FiveFlower,
    FourFlower,
    FiveSmall,
}

/// A hand type, plate or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Name {
    NoCow,
    Cow1,
    Cow2,
    Cow3,
    Cow4,
    Cow5,
    Cow6,
    Cow7,
    Cow8,
    Cow9,
    NiuNiu,
    Bomb,
    FiveFlower,
    FourFlower,
    FiveSmall,
}

impl Name {
    /// The hands that are not special, by their value.
    pub const BY_VALUE: [Self; 11] = {
        use Name::{Cow1, Cow2, Cow3, Cow4, Cow5, Cow6, Cow7, Cow8, Cow9, NiuNiu, NoCow};
        [NoCow, Cow1, Cow2, Cow3, Cow4, Cow5, Cow6, Cow7, Cow8, Cow9, NiuNiu]
    };

    pub fn chinese(self) -> &'static str {
        [
            "无牛",
            "牛一",
            "牛二",
            "牛三",
            "牛四",
            "牛五",
            "牛六",
            "牛七",
            "牛八",
            "牛九",
            "牛牛",
            "炸弹",
            "五花牛",
            "四花牛",
            "五小牛",
        ][self as usize]
    }
}

impl From<Special> for Name {
    fn from(special: Special) -> Self {
        match special {
            Special::Bomb => Self::Bomb,
            Special::FiveFlower => Self::FiveFlower,
            Special::FourFlower => Self::FourFlower,
            Special::FiveSmall => Self::FiveSmall,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settlement {
    pub base: Amount,
    pub mode: Mode,
    pub ties: Ties,
    pub rake_percent: Amount,
    pub rake_on: RakeOn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    Pairs,
    Banker,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ties {
    HighestCard,
    Push,
    Banker,
    BankerAtBase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RakeOn {
    Winnings,
    BankerNet,
}

impl file::Setup for Setup {
    const GAME: &'static GameInfo = &bullfight::INFO;

    fn about(&self) -> &About {
        &self.about
    }

    fn check(&self) -> Result<(), Flaw> {
        Flaw::unless_within("deck.decks", self.deck.decks.into(), 1..=8)?;
        Flaw::unless_each_once("deck.suits", &self.deck.suits, &Suit::ALL)?;
        Flaw::unless_within("iron-plate.multiplier", self.iron_plate.multiplier.into(), 1..=1000)?;
        Flaw::unless_each_once("specials.ranking", &self.specials.ranking, &[])?;
        for (name, &multiplier) in &self.multipliers {
            Flaw::unless_within(
                &format!("multipliers.{name:?}"),
                multiplier.into(),
                1..=MAX_MULTIPLIER,
            )?;
        }
        let played = Name::BY_VALUE
            .into_iter()
            .chain(self.specials.ranking.iter().map(|&special| special.into()));
        if let Some(name) = { played }.find(|name| !self.multipliers.contains_key(name)) {
            return Flaw::at(
                &["multipliers", "specials.ranking"],
                format!("[multipliers] leaves out {name:?}"),
            );
        }
        let is_flower =
            |special: &Special| matches!(special, Special::FiveFlower | Special::FourFlower);
        if let Some(flower) = self.specials.ranking.iter().find(|special| is_flower(special))
            && self.deck.ranks == Ranks::AceToTen
        {
            return Flaw::at(
                &["specials.ranking", "deck.ranks"],
                format!("a {flower:?} needs pictures, and the deck has none"),
            );
        }
        self.settlement.check()
    }
}

impl Settlement {
    fn check(&self) -> Result<(), Flaw> {
        if self.base == Amount::ZERO || self.base > MAX_BASE {
            return Flaw::at(
                &["settlement.base"],
                format!("the base stake must be above 0, and at most {}", grouped(MAX_BASE)),
            );
        }
        if self.rake_percent > Amount::from_units(100) {
            return Flaw::at(
                &["settlement.rake-percent"],
                "the rake is a percentage, from 0 to 100",
            );
        }
        let needs_banker = [
            (matches!(self.ties, Ties::Banker | Ties::BankerAtBase), "settlement.ties"),
            (self.rake_on == RakeOn::BankerNet, "settlement.rake-on"),
        ];
        match needs_banker.into_iter().find(|&(needs, _)| needs && self.mode != Mode::Banker) {
            Some((_, key)) => Flaw::at(
                &[key, "settlement.mode"],
                format!("{key} names a banker, but the mode is \"pairs\""),
            ),
            None => Ok(()),
        }
    }
}
