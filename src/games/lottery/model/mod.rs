//! Tickets entered in some draws. One ticket is the simplest such wager, with tables of its own.

mod bounds;
mod crowd;
mod ledger;
mod purse;
mod spread;

use std::sync::Arc;

pub use bounds::Bounds;
pub use ledger::Ledger;
pub use purse::{Luck, Pay, Purse};
pub use spread::Spread;

use super::rules::Rules;
use super::tickets::Tickets;
use crate::base::Amount;
use crate::engine::Series;

/// The tier that a single ticket wins in the first draw that it enters.
pub const TIER: Series = Series::new("tier");
pub const BEST: Series = Series::new("best");
/// The wins, a ticket counting once for each draw in which it wins.
pub const WINNERS: Series = Series::new("winners");
pub const ANY_PRIZE: Series = Series::new("any-prize");
/// In hundredths.
pub const PAYOUT: Series = Series::money("payout");
/// The wins in each tier.
pub const IN_TIER: Series = Series::new("in-tier");

/// Whether the payout is over the cost. Only exact methods give it, where they lack the payout.
pub const PROFIT: Series = Series::new("profit");
/// The payout after each step from the advertised prizes. Only exact methods give it.
pub const VALUE: Series = Series::money("value");

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Ticket,
    Portfolio,
}

#[derive(Clone)]
pub struct Wager {
    pub rules: Rules,
    pub kind: Kind,
    pub tickets: Arc<Tickets>,
    /// How many times the tickets are bought.
    pub purchases: u64,
    /// The draws that those purchases enter.
    pub drawings: u64,
}

impl Wager {
    pub fn new(rules: &Rules, kind: Kind, tickets: Tickets, purchases: u64) -> Self {
        let drawings = purchases * u64::from(rules.setup.draws);
        Self { rules: rules.clone(), kind, tickets: Arc::new(tickets), purchases, drawings }
    }

    pub fn entries(&self) -> u64 {
        self.tickets.plays() * self.drawings
    }

    pub fn cost(&self) -> Option<Amount> {
        Some(Amount(self.rules.price?.0 * i128::from(self.tickets.plays() * self.purchases)))
    }
}
