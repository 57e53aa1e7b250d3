//! One holder's plays, and the one list of tiers that their bets come to.

use std::cmp::Reverse;
use std::sync::Arc;

use itertools::Itertools;

use crate::base::{Amount, Error, Result, fact};
use crate::games::lottery::rules::{Balls, Matches, Rules, Scope, Ticket, Tier, Tiers};
use crate::games::lottery::settlement::Settlement;
use crate::games::lottery::tickets::Tickets;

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
    /// One for each of the tickets' types of play.
    pub groups: Vec<Group>,
    /// Those of all the groups. Tiers that pay alike, such as the jackpot, are there once.
    pub tiers: Tiers,
    /// By tier: the plays that can win it, and the most that can do so in one draw.
    pub entrants: Vec<u64>,
    pub most_wins: Vec<u64>,
}

/// The plays that have one bet and one printed multiplier.
#[derive(Clone)]
pub struct Group {
    pub rules: Rules,
    pub plays: u64,
    /// The multiplier of all of them, where chance has no say in it.
    multiplier: Option<u32>,
    /// Where each of its tiers is among the wager's, and then no prize.
    places: Vec<usize>,
}

impl Group {
    /// The wager's tier for these matches; one past the last for no prize.
    #[inline]
    pub fn tier_of_matches(&self, matches: Matches) -> usize {
        self.places[self.rules.tier_of_matches(matches)]
    }

    pub fn has(&self, tier: &Tier) -> bool {
        self.places.contains(&tier.rank)
    }

    /// Its tiers, with a multiplier that is known worked into the amounts.
    fn tiers(&self) -> impl Iterator<Item = Tier> {
        self.rules.tiers.iter().cloned().map(|tier| match self.multiplier {
            Some(times) if tier.multiplied => {
                let amount = tier.amount.map(|it| Amount(it.0 * i128::from(times)));
                Tier { amount, multiplied: false, ..tier }
            }
            _ => tier,
        })
    }

    fn leaves_multiplier_to_chance(&self) -> bool {
        self.multiplier.is_none() && !self.rules.multipliers.is_empty()
    }

    /// Sets one of its tiers apart from another group's of the same name.
    fn label(&self, tier: &mut Tier) {
        let (bet, times) = (self.rules.bet.as_ref(), self.multiplier.map(|it| format!("{it}X")));
        let label = |bet: Option<String>, name: &str| {
            bet.into_iter().chain(times.clone()).chain([name.into()]).join(":")
        };
        tier.name = label(self.rules.bet_id(), &tier.name);
        let bet = bet.map(|bet| bet.name_zh.as_ref().unwrap_or(&bet.name).clone());
        tier.chinese = tier.chinese.as_ref().map(|name| label(bet, name));
    }
}

impl Wager {
    pub fn new(rules: &Rules, kind: Kind, tickets: Tickets, purchases: u64) -> Result<Self> {
        let group = |(at, rules): (usize, Rules)| {
            let (play_type, plays) = (&tickets.types()[at], tickets.plays_of_type(at));
            let lowest = rules.multipliers.first().filter(|_| rules.setup.weights_unknown);
            let multiplier = play_type.multiplier.or(lowest.copied());
            Group { rules, plays, multiplier, places: Vec::new() }
        };
        let mut groups =
            tickets.rules_by_type(rules)?.into_iter().enumerate().map(group).collect_vec();
        let left_to_chance = groups.iter().filter(|group| group.leaves_multiplier_to_chance());
        if !left_to_chance
            .map(|it| (&it.rules.multipliers, it.rules.setup.multiplier_per))
            .all_equal()
        {
            return Err(Error::invalid(fact!("lottery-two-multipliers")));
        }
        let mut wager = Self {
            rules: rules.clone(),
            kind,
            tickets: Arc::new(tickets),
            purchases,
            drawings: purchases * u64::from(rules.setup.draws),
            tiers: merge_tiers(&mut groups),
            groups,
            entrants: Vec::new(),
            most_wins: Vec::new(),
        };
        for tier in wager.tiers.iter() {
            wager
                .entrants
                .push(wager.groups.iter().filter(|it| it.has(tier)).map(|it| it.plays).sum());
        }
        wager.most_wins = wager.tiers.iter().map(|tier| wager.count_most_wins(tier)).collect();
        Ok(wager)
    }

    /// Every play of a group, as often as it is bought.
    pub fn plays(&self, group: usize) -> impl Iterator<Item = Ticket> {
        self.tickets.expanded(group)
    }

    /// The same for all the groups, each play with its own.
    pub fn all_plays(&self) -> impl Iterator<Item = (&Group, Ticket)> {
        let groups = self.groups.iter().enumerate();
        groups.flat_map(|(at, group)| self.plays(at).map(move |play| (group, play)))
    }

    /// The one play, however often it is bought, where there is no other.
    pub fn only_play(&self) -> Option<Ticket> {
        let only = self.tickets.of_type(0).exactly_one().ok().filter(|_| self.groups.len() == 1)?;
        only.is_plain().then_some(only.marked)
    }

    /// Whether a tier is won only by plays whose main numbers are just those drawn.
    pub fn needs_full_match(&self, tier: &Tier) -> bool {
        let mut groups = self.groups.iter().filter(|group| group.has(tier));
        groups.all(|group| group.rules.drums.main.picks == group.rules.drums.main.drawn)
            && tier.patterns.iter().all(|matches| matches.main == self.rules.drums.main.drawn)
    }

    fn count_most_wins(&self, tier: &Tier) -> u64 {
        if !self.needs_full_match(tier) {
            return self.entrants[tier.rank];
        }
        let drum = self.rules.drums.extra;
        let needs_extra =
            drum.picks == drum.drawn && tier.patterns.iter().all(|it| it.extra == drum.drawn);
        let plays = self.all_plays().filter(|(group, _)| group.has(tier));
        let needed = plays
            .map(|(_, play)| (play.main, if needs_extra { play.extra } else { Balls::default() }));
        needed.sorted_unstable().dedup_with_count().map(|it| it.0 as u64).max().unwrap_or(0)
    }

    /// The rules whose multipliers are left to chance, if any are.
    pub fn multiplying(&self) -> Option<&Rules> {
        self.groups.iter().find(|group| group.leaves_multiplier_to_chance()).map(|it| &it.rules)
    }

    /// Each multiplier as many times as its weight, lowest first.
    pub fn multipliers(&self) -> &[u32] {
        self.multiplying().map_or(&[], |rules| &rules.multipliers)
    }

    pub fn multiplier_is_drawn(&self) -> bool {
        self.multiplying().is_some_and(Rules::multiplier_is_drawn)
    }

    /// How many draws in a row are settled as one.
    pub fn rounds(&self) -> u64 {
        self.rules.rounds().into()
    }

    /// Whether tax depends on what several plays win together.
    pub fn is_taxed_on_sum(&self) -> bool {
        let Settlement { tax, tax_on, .. } = self.rules.settlement;
        tax.is_some() && tax_on == Scope::Draw && self.tickets.plays() * self.rounds() > 1
    }

    /// The part of the settlement that each tier can go through by itself.
    pub fn by_tier(&self) -> Settlement {
        let whole = self.rules.settlement;
        if self.is_taxed_on_sum() { whole.untaxed() } else { whole }
    }

    /// Whether the holder's plays could between them pass the cap on a draw, at these amounts.
    pub fn can_pass_cap(&self, amount: impl Fn(&Tier) -> Option<Amount>) -> bool {
        let (settlement, capped) =
            (self.rules.settlement, self.tiers.iter().filter(|it| it.is_capped()));
        let most = |tier: &Tier| {
            let wins = self.most_wins[tier.rank] * self.rounds();
            settlement.prize(tier, amount(tier).unwrap_or_default().0, 1) * i128::from(wins)
        };
        settlement.jackpot_cap.is_some_and(|cap| capped.map(most).sum::<i128>() > cap.0)
    }

    /// Whether the figures leave out something that could only add to them.
    pub fn is_understated(&self) -> bool {
        let is_open = |rules: &Rules| {
            rules.setup.also.is_some() || rules.setup.weights_unknown || rules.is_pool_open()
        };
        self.groups.iter().any(|group| is_open(&group.rules))
            || self.tiers.iter().any(|tier| tier.boost.is_none())
    }

    pub fn entries(&self) -> u64 {
        self.tickets.plays() * self.drawings
    }

    pub fn cost(&self) -> Option<Amount> {
        let cost =
            |group: &Group| Some(group.rules.price?.0 * i128::from(group.plays * self.purchases));
        self.groups.iter().map(cost).sum::<Option<i128>>().map(Amount)
    }
}

/// Lists the groups' tiers, best first, and tells each group where its own are.
fn merge_tiers(groups: &mut [Group]) -> Tiers {
    if let [only @ Group { multiplier: None, .. }] = groups {
        only.places = (0..=only.rules.tiers.len()).collect();
        return only.rules.tiers.clone();
    }
    let pay = |tier: &Tier| (tier.full_name.clone(), tier.amount, tier.boost, tier.multiplied);
    let all = groups.iter().flat_map(|group| group.tiers().map(move |tier| (group, tier)));
    let mut merged = all.unique_by(|(_, tier)| pay(tier)).collect_vec();
    let is_mixed = groups.len() > 1;
    // The tiers of different bets have no order among them but that of their amounts.
    merged.sort_by_key(|(_, tier)| {
        let amount = tier.amount.unwrap_or(Amount::MAX);
        (Reverse((is_mixed && tier.name != tier.full_name).then_some(amount)), tier.rank)
    });
    let listed = |(rank, (group, tier)): (usize, &(&Group, Tier))| {
        let mut tier = Tier { rank, ..tier.clone() };
        if merged.iter().filter(|other| other.1.full_name == tier.full_name).count() > 1 {
            group.label(&mut tier);
        } else if is_mixed {
            tier.name = tier.full_name.clone();
        }
        tier
    };
    let tiers = merged.iter().enumerate().map(listed).collect_vec();
    for group in groups {
        let place = |own: Tier| tiers.iter().take_while(|tier| pay(tier) != pay(&own)).count();
        group.places = group.tiers().map(place).chain([tiers.len()]).collect();
    }
    Tiers(tiers.into())
}
