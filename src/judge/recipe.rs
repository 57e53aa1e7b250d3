//! What kind of input to generate.

use std::ops::RangeInclusive;

use crate::base::{Error, Fact, Result, Value, ensure_within, fact};

/// What a generated judge input is like. What is not given is chosen at random, and small.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    /// How many players. A lottery has none.
    pub players: Option<u64>,
    /// How many turns, rounds or tickets.
    pub size: Option<u64>,
    /// What is rolled, dealt or picked.
    pub flavour: Flavour,
    /// Whether a Bull Fight input has Luogu's layout instead of the statement's.
    pub luogu: bool,
}

/// What is rolled, dealt or picked in a generated input. All but the first two are extremes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flavour {
    /// As in real play.
    #[default]
    Plain,
    /// The rare branches of the rules are common.
    Rare,
    /// Every roll wins a prize, the last player wins the most in every round, or every ticket hits
    /// the jackpot.
    HighestScore,
    /// Every roll is a TanChu, the last player loses the most in every round, or every ticket
    /// matches as little as it can.
    LowestScore,
    /// Bo Bing: there is as much of each prize as the statement allows, and six 6s are rolled.
    LargestStock,
    /// Bo Bing: every roll is a ZhuangYuan.
    AllZhuangYuan,
}

impl Flavour {
    pub(crate) fn fact(self) -> Fact {
        match self {
            Self::Plain => fact!("flavour-plain"),
            Self::Rare => fact!("flavour-rare"),
            Self::HighestScore => fact!("flavour-highest-score"),
            Self::LowestScore => fact!("flavour-lowest-score"),
            Self::LargestStock => fact!("flavour-largest-stock"),
            Self::AllZhuangYuan => fact!("flavour-all-zhuangyuan"),
        }
    }
}

/// The recipes that a game's statement allows.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Limits {
    pub players: Option<RangeInclusive<u64>>,
    pub size: RangeInclusive<u64>,
    /// What the size counts: `turn`, `round` or `ticket`.
    pub unit: &'static str,
    pub extremes: &'static [Flavour],
    pub has_luogu_layout: bool,
}

impl Limits {
    pub fn admit(&self, &Recipe { players, size, flavour, luogu }: &Recipe) -> Result<()> {
        if let Some(players) = players {
            let range = self.players.clone();
            let range = range.ok_or_else(|| Error::invalid(fact!("recipe-has-no-players")))?;
            ensure_within(fact!("number-of-players"), players, range)?;
        }
        if let Some(size) = size {
            ensure_within(fact!("judge-number-of", unit = self.unit), size, self.size.clone())?;
        }
        if luogu && !self.has_luogu_layout {
            return Err(Error::invalid(fact!("recipe-has-one-layout")));
        }
        if matches!(flavour, Flavour::Plain | Flavour::Rare) || self.extremes.contains(&flavour) {
            return Ok(());
        }
        let choices = Value::list(self.extremes.iter().map(|extreme| extreme.fact()));
        Err(Error::invalid(fact!("recipe-lacks-extreme", choices)))
    }

    /// Such as "3 players and 20 rounds".
    pub fn describe(&self, players: Option<u64>, size: u64) -> Fact {
        let size = fact!("judge-count-of", count = size, unit = self.unit);
        match players {
            Some(players) => fact!("judge-players-and", players, size),
            None => size,
        }
    }
}
