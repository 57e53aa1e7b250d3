//! The rule book: which tier a play wins in a draw, and what is announced for that.

mod balls;
mod bet;
mod change;
mod check;
mod drums;
mod era;
mod given;
mod lottery;
mod play;
mod setup;
mod suggest;
mod tier;
mod tier_names;

use std::sync::Arc;

pub use balls::Draw;
pub(super) use balls::{Balls, Ticket};
pub(super) use bet::Bet;
pub(super) use check::MAX_BALLS;
pub use drums::Matches;
pub(super) use drums::{Drum, Drums};
pub(super) use era::{Period, short_number};
use given::Given;
use itertools::Itertools;
use lottery::Lottery;
pub use play::Play;
pub(super) use setup::{PoolState, Prize, Scope, Setup};
use setup::{SideGame, TierSetup};
pub(super) use suggest::suggesting_presets;
pub use tier::Tier;
pub(super) use tier::Tiers;
pub(super) use tier_names::{NO_PRIZE, numeral};

use super::settlement::Settlement;
use crate::base::{Amount, Fact, fact, parse_whole};
use crate::rules::rules_constructors;

/// One lottery's rules, known to make sense. They are those of its latest era and its usual bet,
/// until [`on`](Self::on) or [`with_bet`](Self::with_bet) picks another.
#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    /// As it was read, with every era and bet.
    pub(super) lottery: Arc<Lottery>,
    pub(super) given: Given,
    /// Counted back from today's.
    pub(super) era: usize,
    pub(super) bet: Option<Arc<Bet>>,
    /// The keys of that era and bet.
    pub(super) setup: Arc<Setup>,
    pub(crate) drums: Drums,
    pub(crate) tiers: Tiers,
    /// By [code](Drums::code); one past the last tier for no prize.
    pub(super) tier_of_code: Vec<u8>,
    /// Each multiplier as many times as its weight, lowest first. Empty if there are none.
    pub(super) multipliers: Vec<u32>,
    pub(super) price: Option<Amount>,
    pub(super) settlement: Settlement,
}

rules_constructors!();

impl Rules {
    pub(super) fn new(setup: Setup) -> Self {
        Self::choose(Lottery::new(setup).into(), Given::default()).expect("the rules were checked")
    }

    /// The rules of a play in an `era`, with the `bet` at this place among that era's. `pool` is
    /// the pool's state where the rules leave that open.
    fn of(
        lottery: &Arc<Lottery>,
        given: Given,
        era: usize,
        bet: Option<usize>,
        pool: Option<PoolState>,
    ) -> Self {
        let offer = lottery.offer(era);
        let (plain, (bet, setup)) = (&offer.plain, bet.map(|bet| offer.with_bet(bet)).unzip());
        let mut setup = setup.unwrap_or(plain).clone();
        if let pool @ Some(PoolState::High) = setup.pool.or(pool) {
            setup = Setup { pool, ..Setup::clone(&setup) }.at_high_pool().into();
        }
        // A price that is given is that of the usual bet.
        let surcharge = |bet: Option<&Bet>| bet.map_or(0, |bet| bet.surcharge.0);
        let usual = surcharge(given.usual_bet(plain).and_then(|name| plain.bet_called(name)));
        let plain_price = given.price.map(|price| price.0 - usual).or(setup.price.map(|it| it.0));
        let bet = bet.cloned();
        let price = plain_price.map(|price| Amount((price + surcharge(bet.as_deref())).max(0)));

        let (drums, tiers) = (setup.drums(), tiers(&setup, &given, price));
        let mut tier_of_code = vec![tiers.len() as u8; drums.places()[3]];
        for tier in tiers.iter() {
            tier.patterns.iter().for_each(|&it| tier_of_code[drums.code(it)] = tier.rank as u8);
        }
        Self {
            multipliers: multipliers(&setup, tiers[0].amount),
            settlement: Settlement {
                tax_on: setup.tax_on,
                jackpot_cap: setup.jackpot_cap,
                ..given.settlement
            },
            lottery: lottery.clone(),
            bet,
            given,
            era,
            setup,
            drums,
            tiers,
            tier_of_code,
            price,
        }
    }

    /// The rules of every era and bet, today's first. Where the pool's state is open they are for a
    /// low pool, unless `pool` says otherwise.
    pub(super) fn variants(&self, pool: Option<PoolState>) -> Vec<Self> {
        let eras = self.lottery.offers().enumerate();
        eras.flat_map(|(era, _)| self.variants_in(era, pool)).collect()
    }

    /// Those of one era: the plain play's, and then each bet's.
    pub(super) fn variants_in(&self, era: usize, pool: Option<PoolState>) -> Vec<Self> {
        let bets = (0..self.lottery.offer(era).plain.bets.len()).map(Some);
        let of = |bet| Self::of(&self.lottery, self.given.clone(), era, bet, pool);
        [None].into_iter().chain(bets).map(of).collect()
    }

    /// The rules of a plain play in each era.
    pub(super) fn eras(&self) -> Vec<Self> {
        let of = |(era, _)| Self::of(&self.lottery, self.given.clone(), era, None, None);
        self.lottery.offers().enumerate().map(of).collect()
    }

    /// The tiers, best first.
    pub fn tiers(&self) -> &[Tier] {
        &self.tiers
    }

    /// The price of one play, if it is known.
    pub fn price(&self) -> Option<Amount> {
        self.price
    }

    /// For the main drum and the second, the numbers to pick from and how many a play picks.
    pub fn choices(&self) -> [(Vec<u8>, u8); 2] {
        [self.drums.main, self.drums.extra].map(|drum| (drum.numbers().collect(), drum.picks))
    }

    /// The bets and add-ons of this era: what [`with_bet`](Self::with_bet) and people call each.
    pub fn bets(&self) -> impl Iterator<Item = (String, Fact)> {
        self.lottery.offer(self.era).plain.bets.iter().map(|bet| (bet.id(), bet.fact()))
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

    /// The number of different draws.
    pub(super) fn draws(&self) -> u128 {
        self.drums.draws().expect("the rules were checked")
    }

    /// The days of this era.
    pub(super) fn period(&self) -> Period {
        Period(self.setup.valid_from, self.setup.valid_until)
    }

    /// A title's `question`, with the days of this era unless it is today's.
    pub(super) fn in_era(&self, question: Fact) -> Fact {
        match self.era {
            0 => question,
            _ => fact!("lottery-in-era", question, period = self.period().clause()),
        }
    }

    /// The bet's name in tables and options.
    pub(super) fn bet_id(&self) -> Option<String> {
        self.bet.as_deref().map(Bet::id)
    }

    /// Whether one multiplier holds for all the plays in a draw.
    pub(super) fn multiplier_is_drawn(&self) -> bool {
        self.setup.multiplier_per == Scope::Draw && !self.multipliers.is_empty()
    }

    /// Whether a play can have this multiplier, if only in a promotion.
    pub(super) fn allows_multiplier(&self, multiplier: u32) -> bool {
        let is_listed = |text: &String| parse_whole(text) == Some(multiplier.into());
        !self.multipliers.is_empty() && self.setup.multipliers.keys().any(is_listed)
    }

    /// The multipliers while the jackpot is so much.
    pub(super) fn multipliers_at(&self, jackpot: Amount) -> Vec<u32> {
        multipliers(&self.setup, Some(jackpot))
    }

    /// How many draws in a row are settled as one.
    pub(super) fn rounds(&self) -> u8 {
        if self.setup.one_jackpot { self.setup.draws } else { 1 }
    }

    /// Says what else the price buys, if anything.
    pub(super) fn side_game_note(&self) -> Option<Fact> {
        let SideGame { name, name_zh } = self.setup.also.clone()?;
        Some(fact!("lottery-side-game", game = fact!("lottery-named", name, chinese = name_zh)))
    }

    /// Whether the prizes hang on a state of the pool that nobody has given.
    pub(super) fn is_pool_open(&self) -> bool {
        self.setup.high_pool.is_some() && self.setup.pool.is_none()
    }
}

/// Each tier's amount is from the last place that states one.
fn tiers(setup: &Setup, given: &Given, price: Option<Amount>) -> Tiers {
    let (drums, has_multipliers) = (setup.drums(), setup.multipliers.values().any(|&it| it > 0));
    let draws = drums.draws().expect("the rules were checked");
    let mut replaced = setup.by_tier(&setup.instead_of_multiplier);
    replaced.retain(|_, _| has_multipliers);
    let (listed, boosts) = (setup.by_tier(&setup.prizes), setup.by_tier(&setup.boosts));
    let given = given.prizes_in(setup);
    let unknown_boosts = setup.unknown_boosts.iter().flat_map(|key| setup.tier_named(key).ok());
    let unknown_boosts = unknown_boosts.collect_vec();

    let tier = |(rank, tier): (usize, &TierSetup)| {
        let stated = match tier.prize {
            Some(Prize::Fixed(amount)) => Some(amount),
            Some(Prize::FreeTicket) => price,
            Some(Prize::Pool) | None => None,
        };
        let amount = [&given, &replaced, &listed].into_iter().find_map(|it| it.get(&rank));
        let multiplied =
            has_multipliers && !replaced.contains_key(&rank) && tier.multiplied.unwrap_or(true);
        let (name, patterns) = (tier.name(), setup.patterns_of(tier));
        let ways = patterns.iter().map(|&matches| drums.ways(matches)).sum();
        let shows_patterns = tier.name.is_none() && setup.tiers_of.is_none();
        let label = |it: String| if shows_patterns { format!("{it}（{name}）") } else { it };
        Tier {
            rank,
            full_name: setup.full_name(rank),
            chinese: setup.chinese_name(rank).map(label),
            name,
            amount: amount.copied().or(stated),
            floor: tier.floor.unwrap_or_default(),
            cap: tier.cap,
            boost: Some(boosts.get(&rank).copied().unwrap_or(0))
                .filter(|_| !unknown_boosts.contains(&rank)),
            multiplied,
            shared: setup.is_shared(rank) && !multiplied,
            is_top: rank == 0,
            is_jackpot: rank == 0 && (setup.is_shared(rank) || tier.prize == Some(Prize::Pool)),
            patterns,
            ways,
            chance: ways as f64 / draws as f64,
        }
    };
    Tiers(setup.tiers.iter().enumerate().map(tier).collect())
}

fn multipliers(setup: &Setup, jackpot: Option<Amount>) -> Vec<u32> {
    let weighted = |(value, &weight): (&String, &u8)| {
        let is_out = setup.multiplier_limits.get(value).is_some_and(|&most| jackpot > Some(most));
        let weight = if is_out { 0 } else { weight.into() };
        std::iter::repeat_n(parse_whole(value).unwrap_or(1) as u32, weight)
    };
    setup.multipliers.iter().flat_map(weighted).sorted().collect()
}

#[cfg(test)]
pub(super) mod tests;
