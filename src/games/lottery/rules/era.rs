//! A lottery's earlier rules.

use serde::{Deserialize, Serialize};

use super::Setup;
use super::change::Change;
use super::setup::is_usual;
use crate::base::{Fact, fact};
use crate::rules::Flaw;
use crate::text::Date;

/// The keys that an era may change or go without.
const KEYS: &[&str] = &[
    "price",
    "draws",
    "one-jackpot",
    "jackpot-cap",
    "tax-on",
    "multiplier-per",
    "weights-unknown",
    "bet",
    "pool",
    "main",
    "extra",
    "multipliers",
    "multiplier-limits",
    "instead-of-multiplier",
    "also",
    "tiers",
    "prizes",
    "high-pool",
    "bets",
];

/// How the rules of a period differ from those of the next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Era {
    #[serde(default, skip_serializing_if = "is_usual")]
    pub valid_from: Option<Date>,
    pub valid_until: Date,
    /// For histories that have draw numbers and no dates.
    #[serde(default, skip_serializing_if = "is_usual")]
    pub last_draw: Option<u32>,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub without: Vec<String>,
    #[serde(flatten)]
    pub change: Change,
}

impl Era {
    /// The rules of this era, from those of the `next`.
    pub fn before(&self, next: &Setup) -> Result<Setup, Flaw> {
        let setup = self.change.apply(next, &self.without, KEYS)?;
        Ok(Setup { valid_from: self.valid_from, valid_until: Some(self.valid_until), ..setup })
    }
}

/// The first and last day, either of which may be open.
#[derive(Clone, Copy, PartialEq)]
pub struct Period(pub Option<Date>, pub Option<Date>);

impl Period {
    pub const ALWAYS: Self = Self(None, None);

    pub fn has(self, date: Date) -> bool {
        (self.0.unwrap_or(date)..=self.1.unwrap_or(date)).contains(&date)
    }

    pub fn clause(self) -> Fact {
        let [from, until] = [self.0, self.1].map(|date| date.map(|date| date.to_string()));
        fact!("history-period", from, until)
    }
}

/// A draw's number with any century left off its year, so that 2026023 and 26023 are one draw.
pub fn short_number(number: u32) -> u32 {
    if (2_000_000..2_100_000).contains(&number) { number - 2_000_000 } else { number }
}

/// Eras are counted back from today's, which is 0.
impl Setup {
    /// The era of a draw on this day, if the rules reach it.
    pub fn era_on(&self, date: Date) -> Option<usize> {
        let holds = |era: &Era| Period(era.valid_from, Some(era.valid_until)).has(date);
        let earlier = self.eras.iter().position(holds).map(|at| at + 1);
        earlier.or(Period(self.valid_from, self.valid_until).has(date).then_some(0))
    }

    /// The era of the draw with this number, if every era says where it ends.
    pub fn era_of_draw(&self, number: u32) -> Option<usize> {
        let ends: Option<Vec<u32>> = self.eras.iter().map(|era| era.last_draw).collect();
        let ends = ends.filter(|ends| !ends.is_empty())?.into_iter();
        Some(ends.filter(|&last| short_number(number) <= short_number(last)).count())
    }

    /// From the first era's start to the end of today's.
    pub fn span(&self) -> Period {
        let starts = self.eras.iter().map(|era| era.valid_from).chain([self.valid_from]);
        Period(starts.min().flatten(), self.valid_until)
    }
}
