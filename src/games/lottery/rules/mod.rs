//! The rule book: which tier a ticket wins in a draw, and what that pays.

mod balls;
mod check;
mod drums;
mod play;
mod setup;
mod terms;
mod tier;

use std::collections::BTreeMap;

pub use balls::Draw;
pub(super) use balls::{Balls, Ticket};
pub(super) use check::MAX_BALLS;
pub use drums::Matches;
pub(super) use drums::{Drum, Drums, Machine};
use itertools::Itertools;
pub use play::Play;
use setup::{MultiplierPer, Prize};
pub(super) use setup::{NO_PRIZE, Setup};
pub(super) use terms::{Rate, Share, Terms};
pub use tier::Tier;

use crate::base::{Amount, Error, Fact, Result, Value, fact, parse_whole};
use crate::rules::rules_constructors;

/// One lottery's rules, known to make sense.
#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    /// As they were read. The prizes and the price that count are the fields below.
    pub(super) setup: Setup,
    pub(crate) drums: Drums,
    /// Best first.
    pub(super) tiers: Vec<Tier>,
    /// By [code](Drums::code); one past the last tier for no prize.
    pub(super) tier_of_code: Vec<u8>,
    /// Each multiplier as many times as its weight, lowest first. Empty if there are none.
    pub(super) multipliers: Vec<u32>,
    pub(super) price: Option<Amount>,
    /// The amounts given since the rules were read, by tier.
    pub(super) given: Vec<Option<Amount>>,
    pub(super) terms: Terms,
}

rules_constructors!();

impl Rules {
    fn new(setup: Setup) -> Self {
        let drums = setup.drums();
        let weighted = |(value, &weight): (&String, &u8)| {
            std::iter::repeat_n(parse_whole(value).unwrap_or(1) as u32, weight.into())
        };
        let multipliers = setup.multipliers.iter().flat_map(weighted).sorted().collect_vec();
        let replaced = setup.by_tier(&setup.instead_of_multiplier);
        let mut tier_of_code = vec![setup.tiers.len() as u8; drums.places()[3]];
        let mut tiers = Vec::new();
        for (rank, tier) in setup.tiers.iter().enumerate() {
            let patterns = setup.patterns_of(tier);
            patterns.iter().for_each(|&matches| tier_of_code[drums.code(matches)] = rank as u8);
            let can_be_multiplied = !multipliers.is_empty() && !replaced.contains_key(&rank);
            tiers.push(Tier {
                rank,
                name: tier.name(),
                amount: None,
                multiplied: can_be_multiplied && tier.multiplied.unwrap_or(true),
                shared: tier.shared.unwrap_or(tier.prize == Some(Prize::Pool)),
                ways: patterns.iter().map(|&matches| drums.ways(matches)).sum(),
            });
        }
        let (price, given, terms) = (setup.price, vec![None; tiers.len()], Terms::default());
        Self { setup, drums, tiers, tier_of_code, multipliers, price, given, terms }.priced()
    }

    /// Works out each tier's amount, from the last place that states one.
    fn priced(mut self) -> Self {
        let setup = &self.setup;
        let prizes = setup.by_tier(&setup.prizes);
        let replaced = match self.multipliers.is_empty() {
            true => BTreeMap::new(),
            false => setup.by_tier(&setup.instead_of_multiplier),
        };
        for (tier, stated) in self.tiers.iter_mut().zip(&setup.tiers) {
            let stated = match stated.prize {
                Some(Prize::Fixed(amount)) => Some(amount),
                Some(Prize::FreeTicket) => self.price,
                Some(Prize::Pool) | None => None,
            };
            let listed = replaced.get(&tier.rank).or(prizes.get(&tier.rank)).copied();
            tier.amount = self.given[tier.rank].or(listed).or(stated);
        }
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

    /// The tiers, best first.
    pub fn tiers(&self) -> &[Tier] {
        &self.tiers
    }

    /// The tier that a ticket wins, from 0; one past the last for no prize.
    #[inline]
    pub(super) fn tier(&self, ticket: Ticket, draw: Draw) -> usize {
        self.tier_of_matches(Matches::of(ticket, draw))
    }

    #[inline]
    pub(crate) fn tier_of_matches(&self, matches: Matches) -> usize {
        self.tier_of_code[self.drums.code(matches)].into()
    }

    pub(crate) fn tier_name(&self, tier: usize) -> &str {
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

    /// Whether one multiplier holds for all the plays in a draw.
    pub(super) fn multiplier_is_drawn(&self) -> bool {
        self.setup.multiplier_per == MultiplierPer::Draw && !self.multipliers.is_empty()
    }

    /// Whether a tier is won only by plays whose main numbers are just those drawn.
    pub(super) fn needs_full_match(&self, tier: &Tier) -> bool {
        let (main, patterns) =
            (self.drums.main, self.setup.patterns_of(&self.setup.tiers[tier.rank]));
        main.picks == main.drawn && patterns.iter().all(|matches| matches.main == main.picks)
    }

    /// Whether any tier has an amount to pay.
    pub(super) fn has_amounts(&self) -> bool {
        self.tiers.iter().any(Tier::pays)
    }

    /// A tier for readers of Chinese: 一等奖, with the patterns that name it in other languages.
    pub(super) fn chinese_label(&self, tier: &Tier) -> Option<String> {
        let chinese = self.setup.chinese_name(tier.rank)?;
        let has_own_name = self.setup.tiers[tier.rank].name.is_some();
        Some(if has_own_name { chinese } else { format!("{chinese}（{}）", tier.name) })
    }

    /// A tier in a sentence.
    pub(super) fn tier_fact(&self, tier: &Tier) -> Fact {
        fact!("lottery-tier", name = &tier.name, chinese = self.chinese_label(tier))
    }

    /// Says which tiers money figures leave out, if any.
    pub(super) fn missing_amounts_note(&self) -> Option<Fact> {
        let unpriced = self.tiers.iter().filter(|tier| tier.amount.is_none()).collect_vec();
        let remedy = fact!("lottery-give-amount", tier = &unpriced.first()?.name);
        let tiers = Value::list(unpriced.iter().map(|tier| self.tier_fact(tier)));
        Some(match (self.has_amounts(), unpriced.len()) {
            (false, _) => fact!("lottery-no-amounts", remedy),
            (true, 1) => fact!("lottery-amount-missing", tiers, remedy),
            (true, _) => fact!("lottery-amounts-missing", tiers, remedy),
        })
    }
}

#[cfg(test)]
pub(super) mod tests;
