//! The keys of a lottery rule file. Every preset explains them.

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::drums::{Drum, Drums};
use crate::base::{parse_scalar, parse_whole, quoted, suggestion};
use crate::games::lottery;
use crate::rules::GameInfo;
use crate::rules::file::{self, About, Flaw};
use crate::{Amount, Date, Error, Result};

pub const MAX_BALLS: u64 = 100;
const MAX_DRAWS: u64 = 8;
const MAX_MULTIPLIER: u64 = 1000;
/// Codes and weights must fit byte lanes.
const MAX_BYTE: usize = 255;

/// The row of the draws that are in no tier.
pub const NO_PRIZE: &str = "NoPrize";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Setup {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub price: Option<Amount>,
    #[serde(default = "one")]
    pub draws: u8,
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
    pub tiers: Vec<TierSetup>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub prizes: BTreeMap<String, Amount>,
}

fn one() -> u8 {
    1
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Main {
    balls: u8,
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
    picks: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    drawn: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TierSetup {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(rename = "match")]
    pub patterns: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub prize: Option<Prize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub multiplied: Option<bool>,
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
            _ if text.starts_with(char::is_alphabetic) => Err(Error::invalid(format!(
                "a prize is an amount, \"pool\" or \"free-ticket\", not {}",
                quoted(text)
            ))),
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
        let drum =
            |balls, picks, drawn: Option<u8>| Drum { balls, picks, drawn: drawn.unwrap_or(picks) };
        let extra = self
            .extra
            .map(|Extra { balls, picks, drawn }| drum(balls, picks, drawn))
            .unwrap_or_default();
        Drums {
            main: drum(self.main.balls, self.main.picks, self.main.drawn),
            bonus: self.main.bonus,
            extra,
        }
    }

    /// The tier that `key` names, by its name or by a pattern that falls wholly within it.
    pub fn tier_named(&self, key: &str) -> Result<usize, String> {
        let (drums, names) =
            (self.drums(), self.tiers.iter().map(TierSetup::name).collect::<Vec<_>>());
        let (key, patterns) = (key.trim(), drums.fitting(key));
        let holds_all = |tier: &TierSetup| {
            let held: Vec<_> =
                tier.patterns.iter().flat_map(|pattern| drums.fitting(pattern)).collect();
            !patterns.is_empty() && patterns.iter().all(|pattern| held.contains(pattern))
        };
        let named = names
            .iter()
            .position(|name| name == key)
            .or_else(|| names.iter().position(|name| name.eq_ignore_ascii_case(key)));
        named.or_else(|| self.tiers.iter().position(holds_all)).ok_or_else(|| {
            format!(
                "there is no tier {}; {}",
                quoted(key),
                suggestion(key, names.iter().map(String::as_str))
            )
        })
    }

    fn check_drums(&self) -> Result<(), Flaw> {
        let drums = self.drums();
        let extra = self.extra.map(|_| ("extra", drums.extra, 0));
        for (table, Drum { balls, picks, drawn }, bonus) in
            [("main", drums.main, drums.bonus)].into_iter().chain(extra)
        {
            let key = |name: &str| format!("{table}.{name}");
            Flaw::unless_within(&key("balls"), balls.into(), 1..=MAX_BALLS)?;
            for (name, count, before) in
                [("picks", picks, 0), ("drawn", drawn, 0), ("bonus", bonus, drawn)]
            {
                let needed = u64::from(before) + u64::from(count);
                if needed > balls.into() {
                    let message = format!(
                        "{} needs {needed} balls, more than the {balls} that the drum holds",
                        key(name)
                    );
                    return Flaw::at(&[&key(name), &key("balls")], message);
                }
                Flaw::unless_within(
                    &key(name),
                    count.into(),
                    u64::from(name != "bonus")..=balls.into(),
                )?;
            }
        }
        if drums.places()[3] > MAX_BYTE
            || drums.draws().is_none_or(|draws| draws > i128::MAX as u128)
        {
            let message = format!(
                "a lottery may have at most {MAX_BYTE} patterns of matches, and 10^38 different draws"
            );
            return Flaw::at(&["extra.picks", "main.bonus", "main.picks"], message);
        }
        Ok(())
    }

    fn check_tiers(&self) -> Result<(), Flaw> {
        let (drums, mut claimed) = (self.drums(), Vec::new());
        if self.tiers.is_empty() {
            return Flaw::at(&["tiers"], "a lottery needs at least one tier");
        }
        for (at, tier) in self.tiers.iter().enumerate() {
            let (name, key) = (tier.name(), |rest: &str| format!("tiers.{at}.{rest}"));
            if tier.patterns.is_empty() {
                return Flaw::at(
                    &[&key("match")],
                    "a tier needs at least one pattern, such as \"5+1\"",
                );
            }
            for (place, pattern) in tier.patterns.iter().enumerate() {
                let blame = |message: String| {
                    Flaw::at(&[&key(&format!("match.{place}")), "main", "extra"], message)
                };
                let fitting = drums.fitting(pattern);
                if fitting.is_empty() {
                    let best =
                        drums.patterns().last().map(|best| drums.spell(best)).unwrap_or_default();
                    return blame(format!(
                        "the pattern {} cannot happen: the best is `{best}`",
                        quoted(pattern)
                    ));
                }
                if let Some((matches, other)) =
                    claimed.iter().find(|(matches, _)| fitting.contains(matches))
                {
                    let (name, other) = (quoted(&name), quoted(&TierSetup::name(other)));
                    return blame(format!(
                        "the tiers {name} and {other} overlap: both have `{}`",
                        drums.spell(*matches)
                    ));
                }
                claimed.extend(fitting.into_iter().map(|matches| (matches, tier.clone())));
            }
            if tier.name.is_some() {
                Flaw::unless_name(&key("name"), &name)?;
            }
            if name == NO_PRIZE || self.tiers[..at].iter().any(|other| other.name() == name) {
                return Flaw::at(
                    &[&key("name"), &key("match")],
                    format!("the name {} is taken", quoted(&name)),
                );
            }
        }
        let mut priced = Vec::new();
        for key in self.prizes.keys() {
            let blame = |message: String| Flaw::at(&[&format!("prizes.{key}"), "prizes"], message);
            match self.tier_named(key) {
                Ok(tier) if priced.contains(&tier) => {
                    return blame(format!(
                        "{} is a tier that has a prize here already",
                        quoted(key)
                    ));
                }
                Ok(tier) => priced.push(tier),
                Err(message) => return blame(message),
            }
        }
        Ok(())
    }
}

impl file::Setup for Setup {
    const GAME: &'static GameInfo = &lottery::INFO;

    fn about(&self) -> &About {
        &self.about
    }

    fn check(&self) -> Result<(), Flaw> {
        Flaw::unless_within("draws", self.draws.into(), 1..=MAX_DRAWS)?;
        if self.valid_from.zip(self.valid_until).is_some_and(|(from, until)| from > until) {
            return Flaw::at(&["valid-until", "valid-from"], "valid-until is before valid-from");
        }
        for multiplier in self.multipliers.keys() {
            let key = format!("multipliers.{multiplier}");
            if parse_whole(multiplier).is_none_or(|value| !(1..=MAX_MULTIPLIER).contains(&value)) {
                let message = format!(
                    "a multiplier is a whole number from 1 to {MAX_MULTIPLIER}, not {}",
                    quoted(multiplier)
                );
                return Flaw::at(&[&key, "multipliers"], message);
            }
        }
        self.check_drums()?;
        self.check_tiers()
    }
}
