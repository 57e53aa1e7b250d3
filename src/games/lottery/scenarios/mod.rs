//! The questions that can be asked about a lottery, and the tables that answer them.

mod commentary;
mod tables;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::model::{Kind, Wager};
use super::rules::{Balls, Draw, Drum, Rate};
use super::{Rules, Tickets};
use crate::base::{Fact, ensure_within, fact};
use crate::rules::file as rule_file;
use crate::scenario::{Chance, Description, Spec, Trials};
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
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct Options {
    price: Option<Amount>,
    prizes: BTreeMap<String, Amount>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sales: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cash: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tax: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tax_over: Option<Amount>,
    #[serde(skip_serializing_if = "Option::is_none")]
    draws: Option<u64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tickets: Vec<String>,
}

/// One ticket: the tables `tiers` and `summary`.
pub fn ticket(rules: &Rules) -> Scenario {
    let wager = Wager::new(rules, Kind::Ticket, Tickets::single(rules.drums), 1);
    Scenario::new(wager, describe(rules, "ticket", fact!("lottery-one-ticket"), None, Vec::new()))
}

/// A set of tickets against the same draws: the tables `best`, `winners`, `payout` and `summary`.
pub fn portfolio(rules: &Rules, tickets: &Tickets, portfolio: &Portfolio) -> Result<Scenario> {
    let draws = portfolio.draws;
    tickets.ensure_for(rules)?;
    ensure_within(fact!("lottery-number-of-draws"), draws, 1..=MAX_DRAWS)?;
    let wager = Wager::new(rules, Kind::Portfolio, tickets.clone(), draws);
    if wager.entries() > MAX_ENTRIES {
        return Err(Error::invalid(fact!("lottery-too-many-entries", most = MAX_ENTRIES)));
    }
    let question = fact!("lottery-portfolio", tickets = tickets.plays(), draws = wager.drawings);
    let (file, lines) = ("tickets.txt", tickets.lines());
    let text = lines.join("\n") + "\n";
    let mut description = describe(rules, "portfolio", question, Some(draws), lines);
    description.command.words.push(file.into());
    description.inputs.push((file.into(), text));
    Ok(Scenario::new(wager, description.with("draws", (draws > 1).then_some(draws))))
}

/// Real draws, to list or to ask a question of one's own about.
///
/// ```
/// use oddsmith::lottery::{self, Rules};
///
/// let draws = lottery::draws(&Rules::preset("uk-lotto")?);
/// let birthdays = draws.chance("birthdays", |draw| draw.main().all(|ball| ball <= 31));
/// let report = birthdays.simulation().trials(100_000).seed(1).run()?;
/// let row = report.table("summary").unwrap().row(&["birthdays"]).unwrap();
/// assert!((row.number("mean").unwrap() - 0.0163).abs() < 0.002);
/// # Ok::<(), oddsmith::Error>(())
/// ```
pub fn draws(rules: &Rules) -> Trials<Draw> {
    let drums = rules.drums;
    // Draws again for a ball that is gone, which leaves each of the others equally likely.
    let take = |chance: &mut Chance, drum: Drum, count: u8, gone: Balls| {
        let mut out = gone;
        while out.len() < gone.len() + count {
            out.add(u64::from(drum.first) + u64::from(chance.below(drum.balls.into())), drum);
        }
        out.without(gone)
    };
    let description = describe(rules, "draws", fact!("lottery-one-draw"), None, Vec::new());
    Trials::new(description, move |chance| {
        let main = take(chance, drums.main, drums.main.drawn, Balls::default());
        let bonus = take(chance, drums.main, drums.bonus, main);
        Draw { main, bonus, extra: take(chance, drums.extra, drums.extra.drawn, Balls::default()) }
    })
}

pub(super) fn restore(spec: &Spec) -> Result<Scenario> {
    let (mut rules, options): (_, Options) = (Rules::restore(spec)?, spec.options()?);
    for (tier, &amount) in &options.prizes {
        rules = rules.with_prize(tier, amount)?;
    }
    if let Some(price) = options.price {
        rules = rules.with_price(price)?;
    }
    if let Some(sales) = options.sales {
        rules = rules.with_sales(sales)?;
    }
    if let Some(cash) = options.cash {
        rules = rules.with_cash(cash)?;
    }
    if let Some(tax) = options.tax {
        rules = rules.with_tax(tax, options.tax_over.unwrap_or_default())?;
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
    question: impl Into<Fact>,
    draws: Option<u64>,
    tickets: Vec<String>,
) -> Description {
    let given = rules
        .tiers
        .iter()
        .zip(&rules.given)
        .filter_map(|(tier, amount)| Some((tier.name.clone(), (*amount)?)));
    let price = rules.price.filter(|_| rules.price != rules.setup.price);
    let (sales, tax_over) = (rules.terms.sales, Some(rules.terms.tax_over).filter(|it| it.0 > 0));
    let [cash, tax] = [rules.terms.cash, rules.terms.tax].map(|rate| rate.map(Rate::percent));
    let options =
        Options { price, prizes: given.collect(), sales, cash, tax, tax_over, draws, tickets };
    let mut description =
        rule_file::describe(&rules.setup, name, question, &options).with("price", price);
    for (tier, amount) in &options.prizes {
        description = description.with("prize", Some(format!("{tier}={amount}")));
    }
    description.with("sales", sales).with("cash", cash).with("tax", tax).with("tax-over", tax_over)
}
