//! The rule book: which tier a ticket wins in a draw, and what that pays.

mod balls;
mod drums;
mod setup;

pub(super) use balls::{Balls, Draw, Ticket};
pub(super) use drums::{Drum, Drums, Machine, Matches};
use setup::Prize;
pub(super) use setup::{MAX_BALLS, NO_PRIZE, Setup};

use crate::base::parse_whole;
use crate::rules::rules_constructors;
use crate::{Amount, Error, Result};

/// One lottery's rules, known to make sense.
#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    /// As they were read. The prizes and the price that count are the fields below.
    pub(super) setup: Setup,
    pub(super) drums: Drums,
    /// Best first.
    pub(super) tiers: Vec<Tier>,
    /// By [code](Drums::code); one past the last tier for no prize.
    pub(super) tier_of_code: Vec<u8>,
    /// Each multiplier as many times as its weight, lowest first. Empty if there are none.
    pub(super) multipliers: Vec<u32>,
    pub(super) price: Option<Amount>,
    /// The amounts given since the rules were read, by tier.
    pub(super) given: Vec<Option<Amount>>,
}

rules_constructors!();

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Tier {
    pub name: String,
    /// Before any multiplier. `None` if nobody has said.
    pub amount: Option<Amount>,
    pub multiplied: bool,
    /// The draws in which one ticket wins it.
    pub ways: u128,
}

impl Tier {
    /// A tier that pays nothing is listed for its odds alone.
    pub fn is_win(&self) -> bool {
        self.amount != Some(Amount::ZERO)
    }
}

impl Rules {
    fn new(setup: Setup) -> Self {
        let drums = setup.drums();
        let mut tier_of_code = vec![setup.tiers.len() as u8; drums.places()[3]];
        let weighted = |(value, &weight): (&String, &u8)| {
            std::iter::repeat_n(parse_whole(value).unwrap_or(1) as u32, weight.into())
        };
        let mut multipliers: Vec<u32> = setup.multipliers.iter().flat_map(weighted).collect();
        multipliers.sort_unstable();
        let mut tiers = Vec::new();
        for (at, tier) in (0..).zip(&setup.tiers) {
            let patterns = || tier.patterns.iter().flat_map(|pattern| drums.fitting(pattern));
            patterns().for_each(|matches| tier_of_code[drums.code(matches)] = at);
            let multiplied = tier.multiplied.unwrap_or(true) && !multipliers.is_empty();
            tiers.push(Tier {
                name: tier.name(),
                amount: None,
                multiplied,
                ways: patterns().map(|it| drums.ways(it)).sum(),
            });
        }
        let (price, given) = (setup.price, vec![None; tiers.len()]);
        Self { setup, drums, tiers, tier_of_code, multipliers, price, given }.priced()
    }

    /// Works out each tier's amount.
    fn priced(mut self) -> Self {
        for (tier, stated) in self.tiers.iter_mut().zip(&self.setup.tiers) {
            tier.amount = match stated.prize {
                Some(Prize::Fixed(amount)) => Some(amount),
                Some(Prize::FreeTicket) => self.price,
                Some(Prize::Pool) | None => None,
            };
        }
        let stated = self
            .setup
            .prizes
            .iter()
            .filter_map(|(key, &amount)| Some((self.setup.tier_named(key).ok()?, amount)));
        let given =
            self.given.iter().enumerate().filter_map(|(tier, amount)| Some((tier, (*amount)?)));
        stated.chain(given).for_each(|(tier, amount)| self.tiers[tier].amount = Some(amount));
        self
    }

    /// These rules, with the amount of a tier, which is given by its name or any one pattern.
    pub fn with_prize(mut self, tier: &str, amount: Amount) -> Result<Self> {
        self.given[self.setup.tier_named(tier).map_err(Error::invalid)?] = Some(amount.checked()?);
        Ok(self.priced())
    }

    /// These rules, with the price of a play.
    pub fn with_price(self, price: Amount) -> Result<Self> {
        Ok(Self { price: Some(price.checked()?), ..self }.priced())
    }

    /// The tier that a ticket wins, from 0; one past the last for no prize.
    #[inline]
    pub(super) fn tier(&self, ticket: Ticket, draw: Draw) -> usize {
        self.tier_of_code[self.drums.code(Matches::of(ticket, draw))].into()
    }

    pub(super) fn tier_name(&self, tier: usize) -> &str {
        self.tiers.get(tier).map_or(NO_PRIZE, |tier| &tier.name)
    }

    /// The number of different draws.
    pub(super) fn draws(&self) -> u128 {
        self.drums.draws().expect("the rules were checked")
    }

    /// The chance that one ticket wins `tier` in one draw.
    pub(super) fn chance(&self, tier: &Tier) -> f64 {
        tier.ways as f64 / self.draws() as f64
    }

    pub(super) fn mean_multiplier(&self, tier: &Tier) -> f64 {
        if !tier.multiplied {
            return 1.0;
        }
        self.multipliers.iter().map(|&value| f64::from(value)).sum::<f64>()
            / self.multipliers.len() as f64
    }

    /// Whether any tier has an amount to pay.
    pub(super) fn has_amounts(&self) -> bool {
        self.tiers.iter().any(|tier| tier.amount > Some(Amount::ZERO))
    }

    /// Says which tiers money figures leave out, if any.
    pub(super) fn unpriced_note(&self) -> Option<String> {
        let unpriced: Vec<&str> = self
            .tiers
            .iter()
            .filter(|tier| tier.amount.is_none())
            .map(|tier| &tier.name[..])
            .collect();
        let remedy = format!("give one with --prize {}=AMOUNT", unpriced.first()?);
        Some(match (self.has_amounts(), &unpriced[..]) {
            (false, _) => {
                format!("No tier has an amount, so there are no money figures: {remedy}.")
            }
            (true, [tier]) => {
                format!("Money figures leave out tier {tier}, which has no amount: {remedy}.")
            }
            (true, tiers) => format!(
                "Money figures leave out the tiers with no amount ({}): {remedy}.",
                tiers.join(", ")
            ),
        })
    }
}

#[cfg(test)]
pub(super) mod tests;
