//! What can be asked about a lottery's odds.

use serde::{Deserialize, Serialize};

use super::topic::{Entry, Topic};
use super::{Assignments, Files};
use crate::base::{Amount, Error, Result, fact};
use crate::games::lottery::{self, Portfolio, Rules, Tickets};
use crate::scenario::Scenario;

/// A scenario of a lottery, with its options.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "scenario", rename_all = "lowercase")]
#[non_exhaustive]
pub enum LotteryTopic {
    /// One ticket.
    Ticket(Stakes),
    /// A set of tickets.
    Portfolio(PortfolioTopic),
}

/// The amounts that a lottery's rules leave to the user.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Stakes {
    /// Tiers, by name or by a pattern such as `5+1`, with their amounts.
    pub prize: Assignments,
    /// The price of one play.
    pub price: Option<Amount>,
}

/// The options of [`LotteryTopic::Portfolio`].
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PortfolioTopic {
    /// The name of the ticket file.
    pub tickets: Option<String>,
    /// How many times the tickets are bought. The default is 1.
    pub draws: Option<u64>,
    /// The prizes and the price.
    #[serde(flatten)]
    pub stakes: Stakes,
}

pub(super) const SCENARIOS: &[Entry] = &[
    Entry { name: "ticket", read: |given| Ok(Topic::Lottery(LotteryTopic::Ticket(given.take()?))) },
    Entry {
        name: "portfolio",
        read: |given| {
            let (tickets, draws) = (given.one("tickets")?, given.one("draws")?);
            let topic = PortfolioTopic { tickets, draws, stakes: given.take()? };
            Ok(Topic::Lottery(LotteryTopic::Portfolio(topic)))
        },
    },
];

impl Stakes {
    pub(super) fn apply(&self, mut rules: Rules) -> Result<Rules> {
        for (tier, amount) in self.prize.iter() {
            let priced = amount.parse().and_then(|amount| rules.with_prize(tier, amount));
            rules = priced.map_err(|error| error.about_setting("prize"))?;
        }
        self.price.into_iter().try_fold(rules, Rules::with_price)
    }
}

impl LotteryTopic {
    pub(super) fn scenario(&self, rules: Rules, files: &dyn Files) -> Result<Scenario> {
        match self {
            Self::Ticket(stakes) => Ok(lottery::ticket(&stakes.apply(rules)?)),
            Self::Portfolio(PortfolioTopic { tickets, draws, stakes }) => {
                let rules = stakes.apply(rules)?;
                let missing = || Error::invalid(fact!("portfolio-needs-tickets"));
                let tickets =
                    Tickets::read(&rules, files.open(tickets.as_ref().ok_or_else(missing)?)?)?;
                let mut portfolio = Portfolio::default();
                portfolio.draws = draws.unwrap_or(portfolio.draws);
                lottery::portfolio(&rules, &tickets, &portfolio)
            }
        }
    }
}
