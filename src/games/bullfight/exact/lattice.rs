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

const HAND: usize = 5;

/// A loss to each class, a win and a tie, rounded up to whole vectors.
const MAX_CATEGORIES: usize = 36;

/// For each category, all ones in its own place and zeros in the others.
static IS_CATEGORY: [[u16; 64]; 64] = {
    let (mut masks, mut category) = ([[0; 64]; 64], 0);
    while category < 64 {
        masks[category][category] = u16::MAX;
        category += 1;
    }
    masks
};

/// The ways to take `count` cards of a kind, at `8 * kind + count`.
type Choices = [u64; 256];

/// The multisets of up to five kinds, smallest first.
pub struct Lattice {
    kinds: usize,
    level: SimdLevel,
    sets: Vec<Vec<usize>>,
    /// Where each size starts in `sets`.
    starts: [usize; HAND + 2],
    /// For each set but the empty one: the set without its last kind, and that kind's place in
    /// [`Choices`] for as many as the set has.
    last_runs: Vec<(u16, u8)>,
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
            let (rest, run) = (&set[..set.len() - count(set, kind)], 8 * kind + count(set, kind));
            Some((index[rest] as u16, run as u8))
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

    /// The ways to draw each set short of a hand, with `supply` cards of each kind, and the hands in
    /// each category.
    #[inline(always)]
    fn ways(&self, supply: &[usize], categories: &[u8]) -> (Vec<u64>, [u64; MAX_CATEGORIES]) {
        let mut choices: Choices = [1; _];
        for (choices, &supply) in choices.as_chunks_mut::<8>().0.iter_mut().zip(supply) {
            for count in 1..=HAND {
                choices[count] =
                    choices[count - 1] * (supply + 1).saturating_sub(count) as u64 / count as u64;
            }
        }
        let (parts, hands) = self.last_runs.split_at(self.starts[HAND] - 1);
        let mut ways = vec![1; parts.len() + 1];
        for (at, &(rest, run)) in parts.iter().enumerate() {
            ways[at + 1] = ways[usize::from(rest)] * choices[usize::from(run)];
        }
        // Neighbours are often of one category. With a sum each, neither waits for the other.
        let mut sums = [[0; 4]; 64];
        for (at, (&(rest, run), &category)) in hands.iter().zip(categories).enumerate() {
            sums[usize::from(category) % 64][at % 4] +=
                ways[usize::from(rest)] * choices[usize::from(run)];
        }
        (ways, std::array::from_fn(|category| sums[category].iter().sum()))
    }

    /// The hands in each of `count` categories.
    pub fn singles(&self, supply: &[usize], categories: &[u8], count: usize) -> Vec<u64> {
        self.ways(supply, categories).1[..count].to_vec()
    }

    /// The hands in each category that contain a set of four.
    #[inline(always)]
    fn completing<const W: usize>(
        &self,
        set: usize,
        supply: &[usize],
        categories: &[u8],
    ) -> [u64; W] {
        // Adding to every count, mostly zeros, keeps them all in a register.
        let mut hands = [0u16; W];
        for (&(hand, held), &supply) in self.larger[set * self.kinds..].iter().zip(supply) {
            let category = usize::from(categories[hand as usize - self.starts[HAND]]);
            for (hands, is_it) in hands.iter_mut().zip(&IS_CATEGORY[category % 64]) {
                *hands += is_it & (supply as u16 - u16::from(held));
            }
        }
        let mut wide = [0; W];
        wide.iter_mut().zip(hands).for_each(|(wide, hands)| *wide = hands.into());
        wide
    }

    /// The same for a smaller set, from the counts of those with one card more.
    #[inline(always)]
    fn extending<const W: usize>(
        &self,
        set: usize,
        supply: &[usize],
        containing: &[[u64; W]],
    ) -> [u64; W] {
        let mut hands = [0; W];
        for (&(larger, held), &supply) in self.larger[set * self.kinds..].iter().zip(supply) {
            let choices = (supply - usize::from(held)) as u64;
            add_multiple(&mut hands, choices, &containing[larger as usize]);
        }
        // Each hand was reached once for each card that the set lacks.
        match HAND - self.sets[set].len() {
            2 => hands.iter_mut().for_each(|hands| *hands /= 2),
            lacking => hands.iter_mut().for_each(|hands| *hands /= lacking as u64),
        }
        hands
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
        let (ways, singles) = self.ways(supply, categories);
        let mut pairs = vec![vec![0; W]; W];
        // The sets of five: each hand shares all of its cards with itself.
        for (category, hands) in singles.into_iter().enumerate().take(W) {
            pairs[category][category] -= i128::from(hands);
        }
        let mut containing = vec![[0; W]; self.starts[HAND]];
        for size in (0..HAND).rev() {
            let (sign, mut narrow) = (if size % 2 == 0 { 1 } else { -1 }, [[0u64; W]; W]);
            for set in self.of_size(size).filter(|&set| ways[set] > 0) {
                let own = match size {
                    4 => self.completing(set, supply, categories),
                    _ => self.extending(set, supply, &containing),
                };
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
