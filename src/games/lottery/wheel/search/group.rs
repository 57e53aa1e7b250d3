//! Random groups of permutations of a wheel's numbers.
//!
//! Two random permutations nearly always generate an enormous group. So a group is grown one
//! generator at a time, each of which maps the group so far onto itself: the order then grows by a
//! small factor. Every solvable group can be reached that way.

use foldhash::HashSet;
use itertools::Itertools;
use rand::prelude::*;
use serde::{Deserialize, Serialize};

use super::meter::Meter;
use super::shape::{Set, members};
use crate::stats::gcd;

/// The generators that are tried in growing one group.
const GUESSES: usize = 300;

/// Where each number goes.
type Permutation = Vec<u8>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Group {
    generators: Vec<Permutation>,
    /// The identity first.
    elements: Vec<Permutation>,
}

impl Group {
    pub fn trivial(numbers: usize) -> Self {
        Self { generators: Vec::new(), elements: vec![(0..numbers as u8).collect()] }
    }

    pub fn order(&self) -> usize {
        self.elements.len()
    }

    fn numbers(&self) -> usize {
        self.elements[0].len()
    }

    /// What each element makes of a set.
    pub fn images(&self, set: Set) -> impl Iterator<Item = Set> {
        let image = move |element: &Permutation| members(set).map(|at| 1 << element[at]).sum();
        self.elements.iter().map(image)
    }

    /// How many elements fix each count of numbers. Groups that differ in it are not alike.
    pub fn profile(&self) -> Vec<usize> {
        let mut profile = vec![0; self.numbers() + 1];
        self.elements.iter().for_each(|element| profile[fixed(element)] += 1);
        profile
    }

    /// A random group inside this one, and smaller unless this one is trivial.
    pub fn subgroup(&self, rng: &mut impl Rng) -> Self {
        let mut subgroup = Self::trivial(self.numbers());
        for _ in 0..rng.random_range(0..8) {
            let element = self.elements.choose(rng).expect("there is the identity");
            let element = power(element, rng.random_range(1..=3));
            subgroup = subgroup.with(element, self.order() - 1).unwrap_or(subgroup);
        }
        subgroup
    }

    /// A random group that has much in common with this one.
    pub fn relative(&self, rng: &mut impl Rng, meter: &mut Meter) -> Self {
        let base = if rng.random_ratio(1, 4) { self.clone() } else { self.subgroup(rng) };
        let order = (self.order() / 2).max(base.order() + 1);
        base.grown(order, rng, meter)
    }

    /// A random group around this one, with from `order` to three times as many elements if such a
    /// one turns up.
    pub fn grown(mut self, order: usize, rng: &mut impl Rng, meter: &mut Meter) -> Self {
        let numbers = self.numbers();
        // Good wheels seldom have a symmetry that leaves most numbers alone.
        let most_fixed = numbers * 3 / 4;
        // The next generator may fix this many, and more as guesses fail.
        let mut wish = rng.random_range(0..=most_fixed);
        for guess in 1..=GUESSES {
            if self.order() >= order {
                break;
            }
            meter.spend(numbers * 40);
            wish += usize::from(guess % 32 == 0);
            let Some(element) = self.normalising(rng) else { continue };
            let element = of_small_order(&element, rng);
            if fixed(&element) > wish {
                continue;
            }
            meter.spend(numbers * 40 * self.order());
            let is_mobile = |group: &Self| {
                group.elements[1..].iter().all(|element| fixed(element) <= most_fixed.max(wish))
            };
            if let Some(larger) = self.with(element, 3 * order).filter(is_mobile) {
                (self, wish) = (larger, rng.random_range(0..=most_fixed));
            }
        }
        self
    }

    /// The group with one more generator, unless that adds nothing or makes over `most` elements.
    fn with(&self, generator: Permutation, most: usize) -> Option<Self> {
        if self.elements.contains(&generator) {
            return None;
        }
        let Self { mut generators, mut elements } = self.clone();
        generators.push(generator);
        let mut known: HashSet<Permutation> = elements.iter().cloned().collect();
        // The larger group is made of whole cosets of this one, so only the first element of each
        // coset need be multiplied by the generators.
        let mut first = 0;
        while first < elements.len() {
            for generator in &generators {
                let next = product(&elements[first], generator);
                if known.contains(&next) {
                    continue;
                }
                if elements.len() + self.order() > most {
                    return None;
                }
                let coset = self.elements.iter().map(|element| product(element, &next));
                elements.extend(coset.inspect(|element| _ = known.insert(element.clone())));
            }
            first += self.order();
        }
        Some(Self { generators, elements })
    }

    /// A random renaming of the numbers that maps the group onto itself. It guesses what each
    /// generator turns into, and fails if no renaming does that.
    fn normalising<'a>(&'a self, rng: &mut impl Rng) -> Option<Permutation> {
        // It guesses that none, about half or all of them stay as they are.
        let halves = rng.random_range(0..=2);
        let guess = |generator: &'a Permutation| {
            if rng.random_ratio(halves, 2) {
                return generator;
            }
            let mut guesses = (0..8).filter_map(|_| self.elements.choose(rng));
            guesses.find(|guess| fixed(guess) == fixed(generator)).unwrap_or(generator)
        };
        let turned = self.generators.iter().map(guess).collect_vec();
        let mut names = self.elements[0].clone();
        names.shuffle(rng);
        let mut renaming = Renaming { names: vec![None; names.len()], named: Vec::new(), used: 0 };
        for number in 0..names.len() as u8 {
            if renaming.names[usize::from(number)].is_none() {
                names
                    .iter()
                    .find(|&&name| renaming.spread(number, name, &self.generators, &turned))?;
            }
        }
        renaming.names.into_iter().collect()
    }
}

/// A permutation in the making.
struct Renaming {
    names: Vec<Option<u8>>,
    /// The numbers that have a name, in the order in which they got it.
    named: Vec<u8>,
    used: Set,
}

impl Renaming {
    /// Names a number, and then the rest of its orbit as is needed for each of `generators` to turn
    /// into its partner. Changes nothing if that leads to a clash.
    fn spread(
        &mut self,
        number: u8,
        name: u8,
        generators: &[Permutation],
        partners: &[&Permutation],
    ) -> bool {
        let (first, used) = (self.named.len(), self.used);
        let (mut fits, mut next) = (self.give(number, name), first);
        while fits && let Some(&number) = self.named.get(next) {
            let name = self.names[usize::from(number)].expect("it was named");
            fits = generators.iter().zip(partners).all(|(generator, partner)| {
                self.give(generator[usize::from(number)], partner[usize::from(name)])
            });
            next += 1;
        }
        if !fits {
            self.named.drain(first..).for_each(|number| self.names[usize::from(number)] = None);
            self.used = used;
        }
        fits
    }

    /// Whether the number has this name, or could be given it.
    fn give(&mut self, number: u8, name: u8) -> bool {
        let slot = &mut self.names[usize::from(number)];
        if slot.is_none() && self.used >> name & 1 == 0 {
            *slot = Some(name);
            self.used |= 1 << name;
            self.named.push(number);
        }
        *slot == Some(name)
    }
}

/// One permutation, and then the other.
fn product(first: &[u8], second: &[u8]) -> Permutation {
    first.iter().map(|&number| second[usize::from(number)]).collect()
}

fn fixed(permutation: &[u8]) -> usize {
    (0..).zip(permutation).filter(|&(number, &image)| number == image).count()
}

/// A number, and those that it goes through before it comes back.
fn cycle(permutation: &[u8], number: u8) -> impl Iterator<Item = u8> {
    let next = move |&at: &u8| Some(permutation[usize::from(at)]).filter(|&next| next != number);
    std::iter::successors(Some(number), next)
}

fn power(permutation: &[u8], exponent: u64) -> Permutation {
    if exponent == 1 {
        return permutation.into();
    }
    let even = power(&product(permutation, permutation), exponent / 2);
    if exponent.is_multiple_of(2) { even } else { product(&even, permutation) }
}

/// The power of a permutation whose order is a random divisor of a random cycle's length.
fn of_small_order(permutation: &[u8], rng: &mut impl Rng) -> Permutation {
    let lengths = permutation.iter().map(|&at| cycle(permutation, at).count() as u64).collect_vec();
    let lcm = |a: u64, &b: &u64| a * b / gcd(a.into(), b.into()) as u64;
    let length = lengths[rng.random_range(0..lengths.len())];
    let divisors = (2..=length).filter(|&divisor| length.is_multiple_of(divisor)).collect_vec();
    power(permutation, lengths.iter().dedup().fold(1, lcm) / divisors.choose(rng).unwrap_or(&1))
}
