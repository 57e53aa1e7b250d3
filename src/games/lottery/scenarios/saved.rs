//! How a lottery's question is written down, for a saved run and for the command that repeats it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::base::{Amount, Fact, Result};
use crate::games::lottery::rules::{Rate, Rules, Tier};
use crate::scenario::{Description, Spec};

/// Past so many tickets, a string for each would take several times the memory of their text.
const MAX_LINES: usize = 10_000;

/// What a saved run holds besides the rules.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Options {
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
    pub draws: Option<u64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tickets: Vec<String>,
}

/// The rules of a saved run, with all that was given on top of them, and its options.
pub fn read(spec: &Spec) -> Result<(Rules, Options)> {
    let (mut rules, options): (_, Options) = (Rules::restore(spec)?, spec.options()?);
    for (tier, &amount) in &options.prizes {
        rules = rules.with_prize(tier, amount)?;
    }
    let over = options.tax_over.unwrap_or_default();
    rules = options.price.into_iter().try_fold(rules, Rules::with_price)?;
    rules = options.sales.into_iter().try_fold(rules, Rules::with_sales)?;
    rules = options.cash.into_iter().try_fold(rules, Rules::with_cash)?;
    rules = options.tax.into_iter().try_fold(rules, |rules, tax| rules.with_tax(tax, over))?;
    Ok((rules, options))
}

/// A ticket file as it is saved: a string for each line, or one for them all.
pub fn lines(text: &str) -> Vec<String> {
    match text.lines().nth(MAX_LINES) {
        Some(_) => vec![text.into()],
        None => text.lines().map(Into::into).collect(),
    }
}

pub fn describe(
    rules: &Rules,
    name: &str,
    question: Fact,
    draws: Option<u64>,
    tickets: Vec<String>,
) -> Description {
    let given = |tier: &Tier| Some((tier.name.clone(), rules.given[tier.rank]?));
    let prizes = rules.tiers.iter().filter_map(given).collect();
    let price = rules.price.filter(|_| rules.price != rules.setup.price);
    let (sales, tax_over) = (rules.terms.sales, Some(rules.terms.tax_over).filter(|it| it.0 > 0));
    let [cash, tax] = [rules.terms.cash, rules.terms.tax].map(|rate| rate.map(Rate::percent));
    let options = Options { price, prizes, sales, cash, tax, tax_over, draws, tickets };

    let gloss = |tier: &Tier| Some((tier.name.clone(), rules.chinese_label(tier)?));
    let mut description = Description {
        glosses: rules.tiers.iter().filter_map(gloss).collect(),
        ..crate::rules::describe(&rules.setup, name, question, &options).with("price", price)
    };
    for (tier, amount) in &options.prizes {
        description = description.with("prize", Some(format!("{tier}={amount}")));
    }
    description.with("sales", sales).with("cash", cash).with("tax", tax).with("tax-over", tax_over)
}
