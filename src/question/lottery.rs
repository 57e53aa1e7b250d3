//! What can be asked about a lottery's odds.

use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize};

use super::topic::{Entry, Topic};
use super::{Assignments, Files};
use crate::base::{Amount, Error, Result, Value, fact, parse_scalar};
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

/// The amounts that a lottery's rules leave to the user, and what is taken off them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Stakes {
    /// Tiers, by name or by a pattern such as `5+1`, with their amounts.
    pub prize: Assignments,
    /// The price of one play.
    pub price: Option<Amount>,
    /// How many other plays are sold for each draw, and share its pools.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sales: Option<u64>,
    /// What the top prize is worth in cash, in percent.
    #[serde(deserialize_with = "percent", skip_serializing_if = "Option::is_none")]
    pub cash: Option<f64>,
    /// The tax on the whole of any prize above `tax-over`, in percent.
    #[serde(deserialize_with = "percent", skip_serializing_if = "Option::is_none")]
    pub tax: Option<f64>,
    /// The largest prize that is not taxed. The default is 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tax_over: Option<Amount>,
}

/// The options of [`LotteryTopic::Portfolio`].
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PortfolioTopic {
    /// The name of the ticket file.
    pub tickets: Option<String>,
    /// How many times the tickets are bought. The default is 1.
    pub draws: Option<u64>,
    /// The prizes, the price, and what is taken off the prizes.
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
        let over = self.tax_over.unwrap_or_default();
        if self.tax.is_none() && over > Amount::ZERO {
            return Err(Error::invalid(fact!("lottery-no-tax-rate")).about_setting("tax-over"));
        }
        rules = set(rules, "price", self.price, Rules::with_price)?;
        rules = set(rules, "sales", self.sales, Rules::with_sales)?;
        rules = set(rules, "cash", self.cash, Rules::with_cash)?;
        set(rules, "tax", self.tax, |rules, tax| rules.with_tax(tax, over))
    }
}

/// Applies a setting if it was given, and blames it for any error.
fn set<T>(
    rules: Rules,
    name: &str,
    value: Option<T>,
    with: impl Fn(Rules, T) -> Result<Rules>,
) -> Result<Rules> {
    value.into_iter().try_fold(rules, with).map_err(|error| error.about_setting(name))
}

/// Reads both `47` and `47%` as 47, where other settings would take the second for 0.47.
fn percent<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<f64>, D::Error> {
    struct Percent(f64);

    impl FromStr for Percent {
        type Err = Error;

        fn from_str(text: &str) -> Result<Self> {
            let misread =
                |_| Error::invalid(fact!("lottery-not-a-percent", text = Value::token(text)));
            text.trim().trim_end_matches(['%', '％']).trim_end().parse().map(Self).map_err(misread)
        }
    }

    impl<'de> Deserialize<'de> for Percent {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            parse_scalar(deserializer, "a percentage")
        }
    }

    Ok(Option::<Percent>::deserialize(deserializer)?.map(|percent| percent.0))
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
