//! The keys of a lottery rule file. Every preset explains them.

use std::collections::BTreeMap;
use std::str::FromStr;

use itertools::Itertools;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::drums::{Drum, Drums, Matches};
use crate::base::{Amount, Error, Fact, Result, Value, fact, parse_scalar, suggestion};
use crate::games::lottery;
use crate::rules::{self, About, Flaw, GameInfo};
use crate::text::Date;

/// The row of the draws that are in no tier.
pub const NO_PRIZE: &str = "NoPrize";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Setup {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub price: Option<Amount>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub currency: Option<String>,
    #[serde(default = "one")]
    pub draws: u8,
    #[serde(default, skip_serializing_if = "MultiplierPer::is_play")]
    pub multiplier_per: MultiplierPer,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub valid_from: Option<Date>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub valid_until: Option<Date>,
    #[serde(default)]
    pub about: About,
    pub main: Main,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub extra: Option<Extra>,
    /// Each multiplier's weight. Zero lets a file drop one of its preset's.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub multipliers: BTreeMap<String, u8>,
    /// The tiers that pay a fixed amount where others are multiplied.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub instead_of_multiplier: BTreeMap<String, Amount>,
    pub tiers: Vec<TierSetup>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub prizes: BTreeMap<String, Amount>,
}

fn one() -> u8 {
    1
}

fn is_one(number: &u8) -> bool {
    *number == 1
}

/// What gets a multiplier of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MultiplierPer {
    #[default]
    Play,
    Draw,
}

impl MultiplierPer {
    fn is_play(&self) -> bool {
        *self == Self::Play
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Main {
    balls: u8,
    #[serde(default = "one", skip_serializing_if = "is_one")]
    first: u8,
    picks: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    drawn: Option<u8>,
    #[serde(default)]
    bonus: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Extra {
    balls: u8,
    #[serde(default = "one", skip_serializing_if = "is_one")]
    first: u8,
    picks: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    drawn: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct TierSetup {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name_zh: Option<String>,
    #[serde(rename = "match")]
    pub patterns: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub prize: Option<Prize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub multiplied: Option<bool>,
    /// Whether the winners split the amount. Unless this says otherwise, those of a pool do.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shared: Option<bool>,
}

impl TierSetup {
    pub fn name(&self) -> String {
        self.name.clone().unwrap_or_else(|| self.patterns.join("/"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prize {
    Fixed(Amount),
    /// It varies from draw to draw, so only the user can say.
    Pool,
    FreeTicket,
}

impl FromStr for Prize {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text {
            "pool" => Ok(Self::Pool),
            "free-ticket" => Ok(Self::FreeTicket),
            _ if text.starts_with(char::is_alphabetic) => {
                Err(Error::invalid(fact!("lottery-not-a-prize", text = Value::token(text))))
            }
            _ => text.parse().map(Self::Fixed),
        }
    }
}

impl Serialize for Prize {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Fixed(amount) => amount.serialize(serializer),
            Self::Pool => serializer.serialize_str("pool"),
            Self::FreeTicket => serializer.serialize_str("free-ticket"),
        }
    }
}

impl<'de> Deserialize<'de> for Prize {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        parse_scalar(deserializer, "an amount, \"pool\" or \"free-ticket\"")
    }
}

impl Setup {
    pub fn drums(&self) -> Drums {
        let drum = |first, balls, picks, drawn: Option<u8>| Drum {
            first,
            balls,
            picks,
            drawn: drawn.unwrap_or(picks),
        };
        let extra = self
            .extra
            .map(|Extra { first, balls, picks, drawn }| drum(first, balls, picks, drawn))
            .unwrap_or_default();
        Drums {
            main: drum(self.main.first, self.main.balls, self.main.picks, self.main.drawn),
            bonus: self.main.bonus,
            extra,
        }
    }

    /// The patterns that can happen and are in this tier.
    pub fn patterns_of(&self, tier: &TierSetup) -> Vec<Matches> {
        tier.patterns.iter().flat_map(|pattern| self.drums().fitting(pattern)).collect()
    }

    /// A table of amounts that has been checked, by the rank of each tier that it names.
    pub fn by_tier(&self, amounts: &BTreeMap<String, Amount>) -> BTreeMap<usize, Amount> {
        amounts.iter().filter_map(|(key, &it)| Some((self.tier_named(key).ok()?, it))).collect()
    }

    /// What Chinese players call a tier: its `name-zh`, or its rank if it has no name of its own.
    pub fn chinese_name(&self, at: usize) -> Option<String> {
        const NUMERALS: [&str; 10] = ["", "一", "二", "三", "四", "五", "六", "七", "八", "九"];
        let (tier, rank) = (&self.tiers[at], at + 1);
        let tens = match rank / 10 {
            0 => Some(String::new()),
            1 => Some("十".into()),
            tens => NUMERALS.get(tens).map(|tens| format!("{tens}十")),
        };
        let ranked = tens.map(|tens| format!("{tens}{}等奖", NUMERALS[rank % 10]));
        tier.name_zh.clone().or(ranked.filter(|_| tier.name.is_none()))
    }

    /// The tier that `key` names: by its name, its Chinese name, or a pattern wholly within it.
    pub fn tier_named(&self, key: &str) -> Result<usize, Fact> {
        let (key, names) = (key.trim(), self.tiers.iter().map(TierSetup::name).collect_vec());
        let patterns = self.drums().fitting(key);
        let holds_all = |at: usize| {
            let held = self.patterns_of(&self.tiers[at]);
            !patterns.is_empty() && patterns.iter().all(|pattern| held.contains(pattern))
        };
        let readings: [&dyn Fn(usize) -> bool; 6] = [
            &|at| names[at] == key,
            &|at| names[at].eq_ignore_ascii_case(key),
            &holds_all,
            &|at| self.tiers[at].name_zh.as_deref() == Some(key),
            &|at| self.chinese_name(at).as_deref() == Some(key),
            &|at| at == 0 && key == "头奖",
        ];
        readings.into_iter().find_map(|fits| (0..names.len()).find(|&at| fits(at))).ok_or_else(
            || {
                let suggestion = suggestion(key, names.iter().map(String::as_str));
                fact!("lottery-no-such-tier", tier = Value::token(key), suggestion)
            },
        )
    }
}

impl rules::Setup for Setup {
    const GAME: &'static GameInfo = &lottery::INFO;

    fn about(&self) -> &About {
        &self.about
    }

    fn check(&self) -> Result<(), Flaw> {
        super::check::all(self)
    }

    /// Leaves out the dates and Chinese names too, and what matters only with multipliers.
    fn essence(&self) -> serde_json::Value {
        let mut setup = Self { valid_from: None, valid_until: None, ..self.clone() };
        for tier in &mut setup.tiers {
            tier.name_zh = None;
            tier.multiplied = tier.multiplied.filter(|_| !self.multipliers.is_empty());
        }
        rules::without_prose(&setup)
    }
}
