//! Lane kernels for hands, rounds and matches. In each `play`, `watch` sees every deal, so that
//! tests can put the same cards through the rules.

mod croupier;
mod dealer;
mod reader;

use croupier::{Croupier, VOID};
use dealer::{Cards, Dealer};
use fearless_simd::prelude::*;
use fearless_simd_macros::simd;
use foldhash::HashMap;
use reader::Reader;

use super::scenarios::deal::Deal;
use super::scenarios::hand::CLASS;
use super::scenarios::match_play::{FINAL, MatchModel};
use super::scenarios::round::{OUTCOME, Outcome};
use crate::engine::vector::vectors;
use crate::engine::{Chunk, Counter, Kernel, Row, Tally};

pub(super) struct HandKernel {
    dealer: Dealer,
    reader: Reader,
    /// One more than the best type's class.
    classes: usize,
}

impl HandKernel {
    pub fn new(deal: &Deal) -> Self {
        let classes = usize::from(deal.rules.class(deal.rules.types()[0])) + 1;
        Self { dealer: Dealer::new(deal), reader: Reader::new(&deal.rules), classes }
    }

    #[simd]
    fn play<S: Simd>(&self, simd: S, chunk: &mut Chunk, mut watch: impl FnMut(&Cards)) -> Tally {
        let (mut cards, mut classes, reader) = (self.dealer.cards(), Row::ZERO, self.reader);
        let mut counter = Counter::new(self.classes);
        while chunk.wants_more() {
            self.dealer.deal(simd, chunk, &mut cards);
            chunk.admit(simd, &mut cards.valid);
            watch(&cards);
            let hand = &cards.hands[0];
            for at in vectors::<S>() {
                classes.store(at, reader.read(simd, hand, at)[0] | !cards.valid.load(simd, at));
            }
            counter.add(simd, &classes);
        }
        let mut tally = Tally::default();
        tally.count_all(CLASS, counter.finish().map(|(class, count)| (class as i128, count)));
        tally
    }
}

impl Kernel for HandKernel {
    fn run<S: Simd>(&self, simd: S, chunk: &mut Chunk) -> Tally {
        self.play(simd, chunk, |_| {})
    }
}

pub(super) struct RoundKernel(Croupier);

impl RoundKernel {
    pub fn new(deal: &Deal) -> Self {
        Self(Croupier::new(deal))
    }

    fn play<S: Simd>(&self, simd: S, chunk: &mut Chunk, mut watch: impl FnMut(&Cards)) -> Tally {
        let (mut rounds, mut tally) = (self.0.rounds(), Tally::default());
        // A bin for any key, which spares the bounds check. A chunk's count fits 32 bits.
        let mut counts: Box<[u32; 1 << 16]> =
            vec![0; 1 << 16].try_into().expect("the lengths are equal");
        while chunk.wants_more() {
            self.0.deal(simd, chunk, &mut rounds);
            chunk.admit(simd, &mut rounds.cards.valid);
            watch(&rounds.cards);
            self.0.settle(simd, &mut rounds);
            rounds.keys.iter().for_each(|&key| counts[usize::from(key)] += 1);
            if chunk.remaining == 0 || !self.0.has_fixed_keys() {
                counts[usize::from(VOID)] = 0;
                let seen = rounds.outcomes.iter().zip(counts.iter_mut());
                tally.count_all(
                    OUTCOME,
                    seen.map(|(outcome, count)| (outcome.0, std::mem::take(count).into())),
                );
            }
        }
        tally
    }
}

impl Kernel for RoundKernel {
    fn run<S: Simd>(&self, simd: S, chunk: &mut Chunk) -> Tally {
        self.play(simd, chunk, |_| {})
    }
}

/// Plays rounds in lanes, and hands them out in order to one match after another.
pub(super) struct MatchKernel {
    model: MatchModel,
    croupier: Croupier,
}

impl MatchKernel {
    pub fn new(model: &MatchModel) -> Self {
        Self { model: model.clone(), croupier: Croupier::new(&model.deal) }
    }

    fn play<S: Simd>(&self, simd: S, chunk: &mut Chunk, mut watch: impl FnMut(&Cards)) -> Tally {
        let (mut rounds, mut totals) = (self.croupier.rounds(), HashMap::default());
        let mut standing = (0, 0);
        while chunk.wants_more() {
            self.croupier.deal(simd, chunk, &mut rounds);
            watch(&rounds.cards);
            self.croupier.settle(simd, &mut rounds);
            let mut keys = &rounds.keys[..];
            while chunk.remaining > 0
                && let Some(unused) = self.play_on(&mut standing, keys, &rounds.outcomes)
            {
                *totals.entry(standing.1).or_default() += 1;
                (keys, standing, chunk.remaining) = (unused, (0, 0), chunk.remaining - 1);
            }
        }
        let mut tally = Tally::default();
        tally.count_all(FINAL, totals.into_iter());
        tally
    }

    /// Adds rounds to a match's count and total. If it ends, returns the keys that are left.
    ///
    /// Apart from its caller, its sums stay in registers.
    #[inline(never)]
    fn play_on<'a>(
        &self,
        standing: &mut (u64, i128),
        keys: &'a [u16],
        outcomes: &[Outcome],
    ) -> Option<&'a [u16]> {
        let (mut played, mut total) = *standing;
        let last = keys.iter().position(|&key| {
            played += u64::from(key != VOID);
            total += outcomes[usize::from(key)].net();
            self.model.is_over(played, total)
        });
        *standing = (played, total);
        Some(&keys[last? + 1..])
    }
}

impl Kernel for MatchKernel {
    fn run<S: Simd>(&self, simd: S, chunk: &mut Chunk) -> Tally {
        self.play(simd, chunk, |_| {})
    }
}

#[cfg(test)]
mod tests;
