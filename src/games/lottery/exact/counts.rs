//! How many draws give each result, for one draw of a wager.

use std::collections::BTreeMap;
use std::mem;

use foldhash::HashMap;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::draws::{Enumeration, Key};
use crate::base::{Result, fact};
use crate::engine::Series;
use crate::games::lottery::model::{BEST, IN_TIER, PAYOUT, Pay, WINNERS, Wager};
use crate::games::lottery::rules::Tier;
use crate::stats::{Budget, Items, Law};

/// The enumeration is cut into this many parts for the threads.
const PARTS: usize = 64;

/// The results that are counted in place, each in the slot that its key leads to.
const RECENT: usize = 1 << 12;

/// The most different results that a thread holds before it adds them to the tables.
const HELD: usize = 1 << 16;

/// The most different results for which multipliers and shares are worked through.
const MAX_LUCKY: usize = 20_000;

/// What a draw's fixed prizes pay, and each other tier that is won, with its wins.
pub type Lucky = (i128, Vec<(usize, u32)>);

/// The draws that give each value.
type Spread = HashMap<i128, u128>;

#[derive(Serialize, Deserialize)]
pub struct Counts {
    /// Those of the best tier, the winners, the fixed prizes' payout, and then each tier's wins.
    spreads: Vec<Spread>,
    /// The draws that give each result, where some prize is not fixed and there are few enough.
    pub lucky: Option<BTreeMap<Lucky, u128>>,
}

impl Counts {
    pub fn of_one_draw(wager: &Wager, budget: Budget) -> Result<Self> {
        let enumeration = Enumeration::new(wager);
        // Looking keys up is half of the work, and far quicker where their length is known.
        match enumeration.key_words() {
            1 => Self::by_keys(wager, &enumeration, [0], budget),
            2 => Self::by_keys(wager, &enumeration, [0; 2], budget),
            words => Self::by_keys(wager, &enumeration, vec![0; words], budget),
        }
    }

    fn by_keys<K: Key>(
        wager: &Wager,
        enumeration: &Enumeration,
        blank: K,
        budget: Budget,
    ) -> Result<Self> {
        let steps = enumeration.steps();
        budget.admit(steps, fact!("lottery-enumeration"))?;
        let fixed = Pay::all(wager).iter().map(Pay::fixed).collect_vec();
        let empty = || Self {
            spreads: vec![Spread::default(); place(IN_TIER.at(wager.tiers.len()))],
            lucky: fixed.contains(&None).then(BTreeMap::new),
        };
        let (parts, slots) = if steps < 1e7 { (1, 16) } else { (PARTS, RECENT) };
        let add = |counts: &mut Self, results: &mut HashMap<K, u128>| {
            let results = results.drain().filter(|&(_, draws)| draws > 0);
            let results = results.map(|(key, draws)| (enumeration.wins(key.as_ref()), draws));
            counts.add(&wager.tiers, &fixed, &results.collect_vec());
        };
        let sum_up = |own: Items| {
            let (mut counts, mut results) = (empty(), HashMap::default());
            // Most draws give one of a few results. Those stay here, and never reach the map.
            let mut recent = vec![(blank.clone(), 0); slots];
            for part in own {
                let (mut branches, mut polls) = (part as u64.., 0u16);
                let is_ours = || branches.next().is_some_and(|it| it % parts as u64 == 0);
                enumeration.run(&blank, is_ours, |keys, draws| {
                    count(keys, draws, &mut recent, &mut results);
                    if results.len() >= HELD {
                        add(&mut counts, &mut results);
                    }
                    polls = polls.wrapping_add(1);
                    if polls % 256 == 0 { budget.poll() } else { Ok(()) }
                })?;
                budget.advance(steps / parts as f64)?;
            }
            recent.into_iter().for_each(|(key, draws)| *results.entry(key).or_default() += draws);
            add(&mut counts, &mut results);
            Ok(counts)
        };
        Ok(budget.workers().deal(steps, parts, sum_up)?.into_iter().fold(empty(), Self::merge))
    }

    pub fn law(&self, series: Series) -> Law {
        Law::counts(self.spreads[place(series)].iter().map(|(&value, &draws)| (value, draws)))
    }

    /// Adds lists of wins by tier, each with the draws that give it.
    fn add(&mut self, tiers: &[Tier], fixed: &[Option<u128>], results: &[(Vec<u32>, u128)]) {
        let mut count = |series, value: &dyn Fn(&[u32]) -> i128| {
            let counts = &mut self.spreads[place(series)];
            results
                .iter()
                .for_each(|(wins, draws)| *counts.entry(value(wins)).or_default() += draws);
        };
        let sum = |wins: &[u32], worth: &dyn Fn(&Tier) -> i128| -> i128 {
            tiers.iter().zip(wins).map(|(tier, &wins)| worth(tier) * i128::from(wins)).sum()
        };
        let paid = |wins: &[u32]| sum(wins, &|tier| fixed[tier.rank].unwrap_or(0) as i128);
        count(BEST, &|wins| wins.iter().take_while(|&&wins| wins == 0).count() as i128);
        count(WINNERS, &|wins| sum(wins, &|tier| tier.is_win().into()));
        count(PAYOUT, &paid);
        (0..tiers.len()).for_each(|tier| count(IN_TIER.at(tier), &|wins| wins[tier].into()));
        self.add_lucky(Some(results.iter().map(|(wins, draws)| {
            let won = wins.iter().copied().enumerate();
            let lucky = won.filter(|&(tier, wins)| wins > 0 && fixed[tier].is_none());
            ((paid(wins), lucky.collect()), *draws)
        })));
    }

    fn add_lucky(&mut self, results: Option<impl IntoIterator<Item = (Lucky, u128)>>) {
        self.lucky = self.lucky.take().zip(results).and_then(|(mut lucky, results)| {
            results
                .into_iter()
                .for_each(|(result, draws)| *lucky.entry(result).or_default() += draws);
            (lucky.len() <= MAX_LUCKY).then_some(lucky)
        });
    }

    fn merge(mut self, other: Self) -> Self {
        for (mine, counts) in self.spreads.iter_mut().zip(other.spreads) {
            counts.into_iter().for_each(|(value, draws)| *mine.entry(value).or_default() += draws);
        }
        self.add_lucky(other.lucky);
        self
    }
}

/// Where a series is among the spreads.
fn place(series: Series) -> usize {
    let families = [BEST, WINNERS, PAYOUT];
    families.iter().position(|&it| it == series).unwrap_or(families.len() + series.index as usize)
}

/// Adds so many `draws` to each of the `keys`. One that is not among the `recent` takes a slot there,
/// and moves what had it to the `results`.
#[inline(always)]
fn count<K: Key>(
    keys: &[K],
    draws: u128,
    recent: &mut [(K, u128)],
    results: &mut HashMap<K, u128>,
) {
    let last = recent.len() - 1;
    for key in keys {
        let slot = &mut recent[scrambled(key.as_ref()) & last];
        if slot.0 == *key {
            slot.1 += draws;
        } else {
            let (key, draws) = mem::replace(slot, (key.clone(), draws));
            *results.entry(key).or_default() += draws;
        }
    }
}

/// Fibonacci hashing: the top bits of the product depend on every bit of the key.
#[inline(always)]
fn scrambled(key: &[u64]) -> usize {
    let mix = |hash: u64, word: &u64| (hash ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (key.iter().fold(0, mix) >> (u64::BITS - RECENT.ilog2())) as usize
}
