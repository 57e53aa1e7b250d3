//! The questions that can be asked about a lottery, and the tables that answer them.

mod commentary;
pub(super) mod ledger;
pub(super) mod wager;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use wager::{Kind, Wager};

use super::{Rules, Tickets};
use crate::base::{counted, ensure_within, grouped};
use crate::rules::file as rule_file;
use crate::scenario::{Description, Spec};
use crate::{Amount, Error, Input, Result, Scenario};

const MAX_DRAWS: u64 = 1_000_000;
/// Keeps a sum of squared counts within 128 bits over the longest run.
const MAX_ENTRIES: u64 = 100_000_000_000;

/// How often a [`portfolio`] is played.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Portfolio {
    /// How many times the tickets are bought, from 1 to 10^6. The default is 1.
    pub draws: u64,
}

impl Default for Portfolio {
    fn default() -> Self {
        Self { draws: 1 }
    }
}

/// What a saved run holds besides the rules.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Options {
    price: Option<Amount>,
    prizes: BTreeMap<String, Amount>,
    #[serde(skip_serializing_if = "Option::is_none")]
    draws: Option<u64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tickets: Vec<String>,
}

/// One ticket: the tables `tiers` and `summary`.
pub fn ticket(rules: &Rules) -> Scenario {
    let wager = Wager::new(rules, Kind::Ticket, Tickets::single(rules.drums), 1);
    Scenario::new(wager, describe(rules, "ticket", "one ticket", None, Vec::new()))
}

/// A set of tickets against the same draws: the tables `best`, `winners`, `payout` and `summary`.
pub fn portfolio(rules: &Rules, tickets: &Tickets, portfolio: &Portfolio) -> Result<Scenario> {
    let draws = portfolio.draws;
    tickets.ensure_for(rules)?;
    ensure_within("the number of draws", draws, 1..=MAX_DRAWS)?;
    let wager = Wager::new(rules, Kind::Portfolio, tickets.clone(), draws);
    if wager.entries() > MAX_ENTRIES {
        return Err(Error::invalid(format!(
            "tickets times draws may be at most {}",
            grouped(MAX_ENTRIES)
        )));
    }
    let question =
        format!("{} in {}", counted(tickets.plays(), "ticket"), counted(wager.drawings, "draw"));
    let (file, lines) = ("tickets.txt", tickets.lines());
    let text = lines.join("\n") + "\n";
    let mut description = describe(rules, "portfolio", &question, Some(draws), lines);
    description.command.words.push(file.into());
    description.inputs.push((file.into(), text));
    Ok(Scenario::new(wager, description.with("draws", (draws > 1).then_some(draws))))
}

pub(super) fn restore(spec: &Spec) -> Result<Scenario> {
    let (mut rules, options): (_, Options) = (Rules::restore(spec)?, spec.options()?);
    for (tier, &amount) in &options.prizes {
        rules = rules.with_prize(tier, amount)?;
    }
    if let Some(price) = options.price {
        rules = rules.with_price(price)?;
    }
    match &spec.name[..] {
        "ticket" => Ok(ticket(&rules)),
        "portfolio" => {
            let text = options.tickets.join("\n");
            let tickets = Tickets::read(&rules, Input::new("the saved tickets", text.as_bytes()))?;
            portfolio(&rules, &tickets, &Portfolio { draws: options.draws.unwrap_or(1) })
        }
        _ => Err(spec.unknown()),
    }
}

pub(super) fn describe(
    rules: &Rules,
    name: &str,
    question: &str,
    draws: Option<u64>,
    tickets: Vec<String>,
) -> Description {
    let given = rules
        .tiers
        .iter()
        .zip(&rules.given)
        .filter_map(|(tier, amount)| Some((tier.name.clone(), (*amount)?)));
    let price = rules.price.filter(|_| rules.price != rules.setup.price);
    let options = Options { price, prizes: given.collect(), draws, tickets };
    let description =
        rule_file::describe(&rules.setup, name, question, &options).with("price", price);
    options.prizes.iter().fold(description, |description, (tier, amount)| {
        description.with("prize", Some(format!("{tier}={amount}")))
    })
}
