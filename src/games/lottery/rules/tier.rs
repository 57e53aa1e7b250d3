//! Levels of prize.

use std::ops::Deref;
use std::sync::Arc;

use itertools::Itertools;

use super::{Matches, NO_PRIZE};
use crate::base::{Amount, Fact, Value, fact};

/// A level of prize, such as the jackpot, under some [`Rules`](super::Rules).
#[derive(Clone, Debug, PartialEq)]
pub struct Tier {
    pub(crate) rank: usize,
    pub(crate) name: String,
    /// The same for every add-on, and different for bets with tiers of their own.
    pub(crate) full_name: String,
    /// For readers of Chinese: 一等奖, with the patterns that name it in other languages.
    pub(crate) chinese: Option<String>,
    /// As announced, before any multiplier or boost. `None` if nobody has said.
    pub(crate) amount: Option<Amount>,
    /// The least and the most that the amount can be.
    pub(crate) floor: Amount,
    pub(crate) cap: Option<Amount>,
    /// In percent. `None` if there is one of unknown size.
    pub(crate) boost: Option<u16>,
    pub(crate) multiplied: bool,
    /// Whether the amount is a total, which all of its winners split.
    pub(crate) shared: bool,
    /// Whether it is the best of its bet, and so has a cash value.
    pub(crate) is_top: bool,
    /// Whether it is the best, and varies or is shared.
    pub(crate) is_jackpot: bool,
    pub(crate) patterns: Vec<Matches>,
    /// The draws in which one play wins it, and their share of all draws.
    pub(crate) ways: u128,
    pub(crate) chance: f64,
}

impl Tier {
    /// Its place among the tiers, from 0 for the best.
    pub fn rank(&self) -> usize {
        self.rank
    }

    /// Its name in tables, such as `5+1`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The announced amount, before any multiplier. A pool has none until it is given one.
    pub fn prize(&self) -> Option<Amount> {
        self.amount
    }

    /// Whether it counts as a win. A tier that pays nothing is listed for its odds alone.
    pub fn is_win(&self) -> bool {
        self.amount != Some(Amount::ZERO)
    }

    /// Whether it is known to pay something.
    pub(crate) fn pays(&self) -> bool {
        self.amount > Some(Amount::ZERO)
    }

    /// Whether the rules' `jackpot-cap` holds for it.
    pub(crate) fn is_capped(&self) -> bool {
        self.is_jackpot && !self.shared && !self.multiplied
    }

    /// What people call it, such as 一等奖 in Chinese.
    pub fn fact(&self) -> Fact {
        fact!("lottery-named", name = &self.full_name, chinese = self.chinese.clone())
    }
}

/// Best first.
#[derive(Clone, Debug, PartialEq)]
pub struct Tiers(pub Arc<[Tier]>);

impl Deref for Tiers {
    type Target = [Tier];

    fn deref(&self) -> &[Tier] {
        &self.0
    }
}

impl Tiers {
    /// One past the last is no prize.
    pub fn name(&self, rank: usize) -> &str {
        self.get(rank).map_or(NO_PRIZE, |tier| &tier.name)
    }

    pub fn have_amounts(&self) -> bool {
        self.iter().any(Tier::pays)
    }

    /// Each name that has a Chinese one, with that.
    pub fn glosses(&self) -> Vec<(String, String)> {
        self.iter().filter_map(|tier| Some((tier.name.clone(), tier.chinese.clone()?))).collect()
    }

    /// Says which tiers money figures leave out, if any.
    pub fn missing_amounts_note(&self) -> Option<Fact> {
        let unpriced = self.iter().filter(|tier| tier.amount.is_none()).collect_vec();
        let remedy = fact!("lottery-give-amount", tier = &unpriced.first()?.full_name);
        let tiers = Value::list(unpriced.iter().map(|tier| tier.fact()));
        Some(match (self.have_amounts(), unpriced.len()) {
            (false, _) => fact!("lottery-no-amounts", remedy),
            (true, 1) => fact!("lottery-amount-missing", tiers, remedy),
            (true, _) => fact!("lottery-amounts-missing", tiers, remedy),
        })
    }
}
