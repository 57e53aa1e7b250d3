//! What can be asked about Bo Bing.

use serde::Serialize;
use serde_json::json;

use super::Settings;
use super::topic::{Entry, Topic};
use crate::base::{Error, Result, fact};
use crate::games::bobing::{self, Party, Rules};
use crate::scenario::Scenario;

/// A scenario of Bo Bing, with its options.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "scenario", rename_all = "lowercase")]
#[non_exhaustive]
pub enum BobingTopic {
    /// One roll.
    Roll,
    /// A whole game.
    Party(Party),
}

pub(super) const SCENARIOS: &[Entry] = &[
    Entry { name: "roll", read: |_| Ok(Topic::Bobing(BobingTopic::Roll)) },
    Entry {
        name: "party",
        read: |given| Ok(Topic::Bobing(BobingTopic::Party(read_party(given)?))),
    },
];

/// The stock is four numbers, or five that start with DuiTang. A sweep puts `/` between them.
fn read_party(given: &mut Settings) -> Result<Party> {
    let stock: Option<Vec<String>> = given.one("stock")?;
    let party = given.take()?;
    let Some(stock) = stock else { return Ok(party) };
    let numbers = stock.iter().flat_map(|item| item.split('/')).collect::<Vec<_>>();
    let numbers: Vec<u32> = Settings::new(json!({ "stock": numbers }))?.required("stock")?;
    match numbers[..] {
        [a, b, c, d] => Ok(Party { stock: Some([a, b, c, d]), ..party }),
        [duitang, a, b, c, d] => {
            Ok(Party { duitang: Some(duitang), stock: Some([a, b, c, d]), ..party })
        }
        _ => Err(Error::invalid(fact!("party-stock-length", found = numbers.len()))
            .about_setting("stock")),
    }
}

impl BobingTopic {
    pub(super) fn scenario(&self, rules: &Rules) -> Result<Scenario> {
        match self {
            Self::Roll => Ok(bobing::roll(rules)),
            Self::Party(party) => bobing::party(rules, party),
        }
    }
}
