//! A level of prize.

use crate::base::Amount;

/// A level of prize, such as the jackpot, under some [`Rules`](super::Rules).
#[derive(Clone, Debug, PartialEq)]
pub struct Tier {
    pub(crate) rank: usize,
    pub(crate) name: String,
    /// As advertised, before any multiplier. `None` if nobody has said.
    pub(crate) amount: Option<Amount>,
    pub(crate) multiplied: bool,
    /// Whether its winners split the amount, once the sales are known.
    pub(crate) shared: bool,
    /// The draws in which one ticket wins it.
    pub(crate) ways: u128,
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

    /// The advertised amount, before any multiplier. A pool has none until it is given one.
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
}
