//! The best wheels found for one shape, and the rounds of attempts that better them.
//!
//! An attempt picks a group, and looks for a wheel that the group maps onto itself. Rounds of two
//! kinds share the work. One tries many groups briefly. The other takes a good wheel and keeps less
//! of its symmetry, which frees its plays to move.

use itertools::Itertools;
use rand::prelude::*;
use rand_xoshiro::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use super::cover::Cover;
use super::greedy;
use super::group::Group;
use super::meter::{Meter, STEP};
use super::orbits::{MAX_LINKS, Orbits};
use super::shape::{Set, Shape};
use crate::base::Result;
use crate::stats::Watch;

const MAX_LEADS: usize = 200;
const MAX_KEPT_PLAYS: usize = 1 << 20;

/// A wheel worth another look, and a group that maps it onto itself.
#[derive(Clone, Serialize, Deserialize)]
struct Lead {
    plays: Vec<Set>,
    group: Group,
    /// The group's [profile](Group::profile).
    profile: Vec<usize>,
    /// How often it has been looked at, by each kind of round.
    tries: [usize; 2],
}

#[derive(Clone, Copy, PartialEq)]
enum Round {
    Explore,
    Polish,
}

/// What one call of [`Pool::round`] may use.
#[derive(Clone)]
pub struct Means {
    pub rng: Xoshiro256PlusPlus,
    /// The look-ups that the whole search has left.
    pub left: u64,
    /// How many times the usual number of attempts make a round.
    pub width: usize,
}

#[derive(Clone)]
pub struct Pool {
    shape: Shape,
    lower_bound: usize,
    /// Smallest first, and never empty.
    leads: Vec<Lead>,
    /// Look-ups, by kind of round.
    spent: [u64; 2],
    polishes: u32,
}

impl Lead {
    fn new(plays: Vec<Set>, group: Group) -> Self {
        Self { plays, profile: group.profile(), group, tries: [0; 2] }
    }
}

impl Pool {
    pub fn new(shape: Shape) -> Self {
        let leads = vec![Lead::new(greedy::wheel(shape), Group::trivial(shape.numbers))];
        Self { shape, lower_bound: shape.lower_bound() as usize, leads, spent: [0; 2], polishes: 0 }
    }

    pub fn best(&self) -> &[Set] {
        &self.leads[0].plays
    }

    pub fn is_optimal(&self) -> bool {
        self.best().len() == self.lower_bound
    }

    /// The look-ups so far.
    pub fn spent(&self) -> u64 {
        self.spent.iter().sum()
    }

    /// Takes in a wheel that was found some other way.
    pub fn offer(&mut self, plays: Vec<Set>) {
        self.keep(Lead::new(plays, Group::trivial(self.shape.numbers)));
    }

    /// Plans a round, plays its attempts in parallel, and takes their results in the planned order.
    pub fn round(&mut self, means: &mut Means, watch: &Watch) -> Result<()> {
        let [explored, polished] = self.spent;
        let round = if 3 * explored <= 2 * polished { Round::Explore } else { Round::Polish };
        let (attempts, allowance) = match round {
            Round::Explore => (32, self.allowance()),
            Round::Polish => {
                // Every second round is twice as long, every fourth four times, and so on.
                self.polishes += 1;
                (8, (2 * self.allowance()) << self.polishes.trailing_zeros().min(4))
            }
        };
        let attempts = (attempts * means.width as u64).min(means.left / allowance).max(1);
        let allowance = allowance.min(means.left);
        let plans = (0..attempts).map(|_| (self.pick(round, &mut means.rng), means.rng.next_u64()));
        let plans = plans.collect_vec();
        let attempt = |&(lead, seed): &(Option<usize>, u64)| {
            let mut meter = Meter::new(allowance, watch);
            let (lead, mut rng) =
                (lead.map(|at| &self.leads[at]), SeedableRng::seed_from_u64(seed));
            Ok((self.attempt(round, lead, &mut rng, &mut meter), meter.finish()))
        };
        // A round is brief, so it is the rest of the search that makes it worth sharing.
        for (lead, spent) in watch.map(means.left as f64, &plans, attempt)? {
            self.spent[round as usize] += spent;
            means.left = means.left.saturating_sub(spent);
            lead.into_iter().for_each(|lead| self.keep(lead));
        }
        Ok(())
    }

    /// The look-ups for a brief attempt: enough to fold the problem, and then for some moves.
    fn allowance(&self) -> u64 {
        let sets = (self.shape.draws() + self.shape.plays()) as u64;
        let links = self.shape.links().min(MAX_LINKS as u128 / 2) as u64;
        (4 * links + 40 * sets).max(3000 * STEP)
    }

    /// The lead that an attempt starts from, if any: a small one that has not been tried much.
    fn pick(&mut self, round: Round, rng: &mut impl Rng) -> Option<usize> {
        if round == Round::Explore && rng.random_ratio(1, 3) {
            return None;
        }
        // Each try counts against it as one play in a hundred would.
        let cost = |lead: &Lead| lead.plays.len() * (100 + lead.tries[round as usize]);
        let leads = self.leads.iter_mut().enumerate();
        let leads = leads.filter(|(_, lead)| round == Round::Polish || lead.group.order() > 1);
        let (at, lead) = leads.min_by_key(|(_, lead)| cost(lead))?;
        lead.tries[round as usize] += 1;
        Some(at)
    }

    /// Exploring starts from nothing under a new group, related to the lead's if there is one.
    /// Polishing starts from the lead's plays, and fails unless it needs fewer.
    fn attempt(
        &self,
        round: Round,
        lead: Option<&Lead>,
        rng: &mut Xoshiro256PlusPlus,
        meter: &mut Meter,
    ) -> Option<Lead> {
        if meter.is_out() {
            return None;
        }
        let (group, start) = match (round, lead) {
            (_, None) => (self.fresh_group(rng, meter), &[][..]),
            (Round::Explore, Some(lead)) => (lead.group.relative(rng, meter), &[][..]),
            (Round::Polish, Some(lead)) => (self.looser_group(&lead.group, rng), &lead.plays[..]),
        };
        let orbits = Orbits::new(self.shape, &group, self.best().len().max(start.len()), meter)?;
        let patience = |size| self.patience(round, size as usize);
        let cover = Cover::new(&orbits, start.iter().filter_map(|&play| orbits.led_by(play)));
        let leaders = cover.improve(patience, rng, meter)?.into_iter();
        let plays = leaders.flat_map(|at| group.images(orbits.plays[at as usize]));
        let plays = plays.sorted_unstable().dedup().collect_vec();
        (start.is_empty() || plays.len() < start.len()).then(|| Lead::new(plays, group))
    }

    /// The moves to spend on bettering a wheel of this size: fewer, the further it is behind.
    fn patience(&self, round: Round, size: usize) -> u32 {
        if size == self.lower_bound {
            return 0;
        }
        let at_a_tenth_behind = if round == Round::Explore { 200.0 } else { 2000.0 };
        let best = self.best().len();
        let tenths = 10.0 * size.saturating_sub(best) as f64 / best as f64;
        (at_a_tenth_behind / (tenths * tenths)) as u32
    }

    /// A group large enough to leave a small problem, and not much larger than the wheel.
    fn fresh_group(&self, rng: &mut impl Rng, meter: &mut Meter) -> Group {
        let links = self.shape.links() as u64;
        let least = (links / 200_000).clamp(2, 16).max(2 * links / MAX_LINKS as u64) as usize;
        let most = self.best().len().min(400).max(2 * least);
        // Each doubling of the order is as likely as any other.
        let order = least << rng.random_range(0..(most / least).ilog2());
        Group::trivial(self.shape.numbers).grown(rng.random_range(order..2 * order), rng, meter)
    }

    /// Mostly a subgroup, as long as it leaves a problem that fits in memory.
    fn looser_group(&self, group: &Group, rng: &mut impl Rng) -> Group {
        let fits = |it: &Group| self.shape.links() <= (it.order() * (MAX_LINKS / 2)) as u128;
        let subgroup = rng.random_ratio(3, 4).then(|| group.subgroup(rng));
        subgroup.filter(fits).unwrap_or_else(|| group.clone())
    }

    /// Of wheels of one size under like groups, only the latest is kept.
    fn keep(&mut self, lead: Lead) {
        let size = lead.plays.len();
        let is_like = |old: &&mut Lead| old.plays.len() == size && old.profile == lead.profile;
        if let Some(old) = self.leads.iter_mut().find(is_like) {
            *old = Lead { tries: old.tries, ..lead };
            return;
        }
        self.leads.insert(self.leads.partition_point(|old| old.plays.len() <= size), lead);
        self.leads.truncate((MAX_KEPT_PLAYS / self.best().len()).clamp(1, MAX_LEADS));
    }
}
