//! Counting one or two hands by category, over multisets of kinds of card.
//!
//! Two hands must share no card. By inclusion and exclusion over the cards `T` that they do share,
//! the pairs in categories `x` and `y` number the sum of ±`N(T, x)`·`N(T, y)`, where `N(T, x)` counts
//! the hands of category `x` that contain `T`. That is one pass over the multisets, where trying
//! each pair would be a pass for each multiset.

use std::ops::Range;

use foldhash::HashMap;
use itertools::Itertools;

use crate::stats::choose;

const HAND: usize = 5;

/// The multisets of up to five kinds, smallest first.
pub struct Lattice {
    kinds: usize,
    sets: Vec<Vec<usize>>,
    /// Where each size starts in `sets`.
    starts: [usize; HAND + 2],
    /// For each set but the empty one: the set without its last kind, that kind, and how many of it.
    last_runs: Vec<(u32, u8, u8)>,
    /// For each set short of a hand, and each kind: the set with one more, and how many it had.
    larger: Vec<(u32, u8)>,
}

impl Lattice {
    pub fn new(kinds: usize) -> Self {
        let sets = (0..=HAND)
            .flat_map(|size| (0..kinds).combinations_with_replacement(size))
            .collect_vec();
        let index: HashMap<&[usize], u32> = sets.iter().map(Vec::as_slice).zip(0..).collect();
        let count = |set: &[usize], kind: usize| set.iter().filter(|&&other| other == kind).count();
        let last_run = |set: &Vec<usize>| {
            let kind = *set.last()?;
            Some((index[&set[..set.len() - count(set, kind)]], kind as u8, count(set, kind) as u8))
        };
        let larger = sets.iter().filter(|set| set.len() < HAND).cartesian_product(0..kinds).map(
            |(set, kind)| {
                (
                    index[&set.iter().copied().merge([kind]).collect_vec()[..]],
                    count(set, kind) as u8,
                )
            },
        );
        let (larger, last_runs) = (larger.collect(), sets.iter().filter_map(last_run).collect());
        let starts = std::array::from_fn(|size| sets.partition_point(|set| set.len() < size));
        Self { kinds, sets, starts, last_runs, larger }
    }

    fn of_size(&self, size: usize) -> Range<usize> {
        self.starts[size]..self.starts[size + 1]
    }

    /// The sets of five. Categories are given in this order.
    pub fn hands(&self) -> &[Vec<usize>] {
        &self.sets[self.of_size(HAND)]
    }

    /// The ways to draw each set, with `supply` cards of each kind.
    fn ways(&self, supply: &[usize]) -> Vec<u64> {
        let choices = |&supply: &usize| std::array::from_fn(|count| choose(supply, count) as u64);
        let choices: Vec<[u64; HAND + 1]> = supply.iter().map(choices).collect();
        let mut ways = vec![1; self.sets.len()];
        for (at, &(rest, kind, count)) in self.last_runs.iter().enumerate() {
            ways[at + 1] = ways[rest as usize] * choices[usize::from(kind)][usize::from(count)];
        }
        ways
    }

    /// The hands in each of `count` categories.
    pub fn singles(&self, supply: &[usize], categories: &[u8], count: usize) -> Vec<u64> {
        self.total_by_category(&self.ways(supply), categories, count)
    }

    fn total_by_category(&self, ways: &[u64], categories: &[u8], count: usize) -> Vec<u64> {
        let mut totals = vec![0; count];
        for (ways, &category) in ways[self.of_size(HAND)].iter().zip(categories) {
            totals[usize::from(category)] += ways;
        }
        totals
    }

    /// The ordered pairs of hands that share no card, by their two categories.
    pub fn pairs(&self, supply: &[usize], categories: &[u8], count: usize) -> Vec<Vec<i128>> {
        let ways = self.ways(supply);
        let mut pairs = vec![vec![0; count]; count];
        for (category, hands) in
            self.total_by_category(&ways, categories, count).into_iter().enumerate()
        {
            pairs[category][category] -= i128::from(hands);
        }
        let mut containing = vec![0u64; self.starts[HAND] * count];
        for size in (0..HAND).rev() {
            for set in self.of_size(size).filter(|&set| ways[set] > 0) {
                let (own, above) = containing[set * count..].split_at_mut(count);
                for (&(larger, held), &supply) in self.larger[set * self.kinds..].iter().zip(supply)
                {
                    let (larger, choices) = (larger as usize, (supply - usize::from(held)) as u64);
                    if size + 1 == HAND {
                        own[usize::from(categories[larger - self.starts[HAND]])] += choices;
                    } else {
                        let theirs = &above[(larger - set - 1) * count..][..count];
                        own.iter_mut()
                            .zip(theirs)
                            .for_each(|(own, theirs)| *own += choices * theirs);
                    }
                }
                // Each hand was reached once for each card that the set lacks.
                if size + 1 < HAND {
                    own.iter_mut().for_each(|hands| *hands /= (HAND - size) as u64);
                }
                let signed = if size % 2 == 0 { ways[set] as i64 } else { -(ways[set] as i64) };
                for (row, &hands) in pairs.iter_mut().zip(&*own).filter(|(_, hands)| **hands > 0) {
                    let weight = i128::from(signed * hands as i64);
                    row.iter_mut()
                        .zip(&*own)
                        .for_each(|(pair, &other)| *pair += weight * i128::from(other as i64));
                }
            }
        }
        pairs
    }
}
