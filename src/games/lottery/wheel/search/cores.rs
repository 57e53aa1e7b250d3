//! Numbers for cores, so that tables can be indexed by them.

use itertools::Itertools;

use super::shape::{Set, Shape, members};
use crate::stats::choose;

/// Finds the cores in sets of one size. The core `a < b < c` has the number
/// C(a, 1) + C(b, 2) + C(c, 3), which leaves no gaps.
pub struct Cores {
    /// What a number adds by being a core's first, second and so on.
    terms: Vec<[u32; Set::BITS as usize]>,
    /// Each way to choose a core's places in the set, one after another.
    places: Vec<u8>,
}

impl Cores {
    pub fn in_sets_of(size: usize, Shape { numbers, matched, .. }: Shape) -> Self {
        let mut terms = vec![[0; _]; matched];
        for (place, terms) in terms.iter_mut().enumerate() {
            (0..numbers).for_each(|number| terms[number] = choose(number, place + 1) as u32);
        }
        Self { terms, places: (0..size as u8).combinations(matched).flatten().collect() }
    }

    /// How many cores a set has.
    pub fn len(&self) -> usize {
        self.places.len() / self.terms.len()
    }

    pub fn of(&self, set: Set) -> impl Iterator<Item = usize> {
        let mut numbers = [0; Set::BITS as usize];
        members(set).zip(&mut numbers).for_each(|(member, number)| *number = member as u8);
        self.places.chunks_exact(self.terms.len()).map(move |places| {
            let chosen = places.iter().map(|&place| numbers[usize::from(place)]);
            chosen.zip(&self.terms).map(|(number, terms)| terms[usize::from(number)] as usize).sum()
        })
    }
}
