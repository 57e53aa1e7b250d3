//! Counting one or two hands by category, over multisets of kinds of card.
//!
//! Two hands must share no card. By inclusion and exclusion over the cards `T` that they do share,
//! the pairs in categories `x` and `y` number the sum of ±`N(T, x)`·`N(T, y)`, where `N(T, x)` counts
//! the hands of category `x` that contain `T`. That is one pass over the multisets, where trying
//! each pair would be a pass for each multiset.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;
use foldhash::HashMap;
use itertools::Itertools;

use crate::engine::{SimdLevel, with_simd};
use crate::stats::choose;

const HAND: usize = 5;

/// A loss to each class, a win and a tie, rounded up to whole vectors.
const MAX_CATEGORIES: usize = 36;

/// The multisets of up to five kinds, smallest first.
pub struct Lattice {
    kinds: usize,
    level: SimdLevel,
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
        Self { kinds, level: SimdLevel::fastest(), sets, starts, last_runs, larger }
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

    /// The ordered pairs of hands that share no card, and the counts that they are found from.
    pub fn pairs<'a>(&'a self, supply: &[usize], categories: &'a [u8], count: usize) -> Pairs<'a> {
        // A width that the compiler knows turns each loop over categories into vector steps.
        with_simd!(self.level, simd => match count {
            ..=4 => self.pairs_of_width::<_, 4>(simd, supply, categories),
            5..=8 => self.pairs_of_width::<_, 8>(simd, supply, categories),
            9..=16 => self.pairs_of_width::<_, 16>(simd, supply, categories),
            _ => self.pairs_of_width::<_, MAX_CATEGORIES>(simd, supply, categories),
        })
    }

    #[simd]
    fn pairs_of_width<'a, S: Simd, const W: usize>(
        &'a self,
        _simd: S,
        supply: &[usize],
        categories: &'a [u8],
    ) -> Pairs<'a> {
        let ways = self.ways(supply);
        let mut pairs = vec![vec![0; W]; W];
        // The sets of five: each hand shares all of its cards with itself.
        for (category, hands) in
            self.total_by_category(&ways, categories, W).into_iter().enumerate()
        {
            pairs[category][category] -= i128::from(hands);
        }
        let mut containing = vec![[0; W]; self.starts[HAND]];
        for size in (0..HAND).rev() {
            let (sign, mut narrow) = (if size % 2 == 0 { 1 } else { -1 }, [[0u64; W]; W]);
            for set in self.of_size(size).filter(|&set| ways[set] > 0) {
                let mut own = [0; W];
                for (&(larger, held), &supply) in self.larger[set * self.kinds..].iter().zip(supply)
                {
                    let (larger, choices) = (larger as usize, (supply - usize::from(held)) as u64);
                    if size + 1 == HAND {
                        own[usize::from(categories[larger - self.starts[HAND]])] += choices;
                    } else {
                        add_multiple(&mut own, choices, &containing[larger]);
                    }
                }
                // Each hand was reached once for each card that the set lacks.
                match size {
                    4 => {}
                    3 => own.iter_mut().for_each(|hands| *hands /= 2),
                    _ => own.iter_mut().for_each(|hands| *hands /= (HAND - size) as u64),
                }
                containing[set] = own;
                // Nearly all sets have three or four cards, and for those, even in eight decks,
                // the factors fit 32 bits and the sums 64.
                if size >= 3 {
                    for (row, hands) in narrow.iter_mut().zip(own) {
                        add_multiple(row, ways[set] * hands, &own);
                    }
                    continue;
                }
                for (row, hands) in pairs.iter_mut().zip(own) {
                    let weight = sign * i128::from(ways[set] * hands);
                    row.iter_mut()
                        .zip(own)
                        .for_each(|(pair, other)| *pair += weight * i128::from(other));
                }
            }
            for (pair, &sum) in pairs.iter_mut().flatten().zip(narrow.as_flattened()) {
                *pair += sign * i128::from(sum);
            }
        }
        Pairs {
            lattice: self,
            categories,
            containing: containing.into_flattened(),
            by_categories: pairs,
        }
    }
}

/// Adds `factor` times `terms`, all of which fit 32 bits, to `sums`.
#[inline(always)]
fn add_multiple<const W: usize>(sums: &mut [u64; W], factor: u64, terms: &[u64; W]) {
    for (sum, &term) in sums.iter_mut().zip(terms) {
        *sum += u64::from(factor as u32) * u64::from(term as u32);
    }
}

pub struct Pairs<'a> {
    lattice: &'a Lattice,
    categories: &'a [u8],
    /// `N(T, x)` for each set short of a hand.
    containing: Vec<u64>,
    /// By the two hands' categories. It may have more rows and columns than there are categories.
    pub by_categories: Vec<Vec<i128>>,
}

impl Pairs<'_> {
    /// The hands in each category that share no card with five given cards of these kinds.
    pub fn hands_beside(&self, kinds: [usize; HAND], hands: &mut [i64]) {
        let (lattice, width) = (self.lattice, self.by_categories.len());
        // Bit `k` of a place says whether the set there has card `k`.
        let mut shared = [0; 1 << HAND];
        for (card, kind) in kinds.into_iter().enumerate() {
            for without in 0..1 << card {
                shared[without | 1 << card] =
                    lattice.larger[shared[without] * lattice.kinds + kind].0 as usize;
            }
        }
        let [parts @ .., whole] = shared;
        hands.fill(0);
        hands[usize::from(self.categories[whole - lattice.starts[HAND]])] = -1;
        for (place, set) in parts.into_iter().enumerate() {
            let counts = hands.iter_mut().zip(&self.containing[set * width..]);
            match place.count_ones() % 2 {
                0 => counts.for_each(|(hands, &count)| *hands += count as i64),
                _ => counts.for_each(|(hands, &count)| *hands -= count as i64),
            }
        }
    }
}
