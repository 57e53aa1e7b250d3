//! Lane kernels for rolls and parties.

mod dice;
mod ledger;
mod party;
mod party_lanes;
mod throws;

use dice::{SHAPES, SIX_ALIKE};
use fearless_simd::prelude::*;
use fearless_simd_macros::simd;
pub(super) use ledger::Ledger;
pub(super) use party::PartyKernel;

use super::Rules;
use super::rules::Roll;
use super::scenarios::roll::tally;
use crate::engine::vector::{minus_one, splat, vectors};
use crate::engine::{Chunk, Counter, Kernel, Picker, Row, Tally, WIDTH};

/// Counts rolls by shape, and leaves it to the rules to say what each shape is.
pub(super) struct RollKernel {
    rules: Rules,
    picker: Picker,
}

impl RollKernel {
    pub fn new(rules: &Rules) -> Self {
        Self { rules: rules.clone(), picker: Picker::new(&[6; 6]) }
    }

    /// `watch` sees each batch's dice, and which of its lanes count.
    #[simd]
    fn play<S: Simd>(
        &self,
        simd: S,
        chunk: &mut Chunk,
        mut watch: impl FnMut(&[Row; 6], &Row),
    ) -> Tally {
        let (mut dice, mut valid, mut shapes) = ([Row::ZERO; 6], Row::ZERO, Row::ZERO);
        let (mut counter, mut six_alike) = (Counter::new(SHAPES.len()), [0; 6]);
        while chunk.wants_more() {
            self.picker.draw(simd, &mut chunk.lanes, &mut dice, &mut valid);
            chunk.admit(simd, &mut valid);
            watch(&dice, &valid);
            let mut any_six_alike = splat(simd, 0);
            for at in vectors::<S>() {
                let shape = dice::Faces::count(simd, &dice, at).shape() | !valid.load(simd, at);
                any_six_alike |= minus_one(shape.simd_eq(SIX_ALIKE), shape);
                shapes.store(at, shape);
            }
            counter.add(simd, &shapes);
            if any_six_alike.simd_ne(0).any_true() {
                for at in (0..WIDTH).step_by(64) {
                    for lane in crate::engine::vector::ones(
                        shapes.load64(simd, at).simd_eq(SIX_ALIKE).to_bitmask(),
                    ) {
                        six_alike[usize::from(dice[0].0[at + lane])] += 1;
                    }
                }
            }
        }
        let by_shape = counter.finish().filter(|&(shape, _)| shape != usize::from(SIX_ALIKE));
        let by_face = (1..).map(|face| Roll([face; 6])).zip(six_alike);
        tally(&self.rules, by_shape.map(|(shape, count)| (SHAPES[shape], count)).chain(by_face))
    }
}

impl Kernel for RollKernel {
    fn run<S: Simd>(&self, simd: S, chunk: &mut Chunk) -> Tally {
        self.play(simd, chunk, |_, _| {})
    }
}

#[cfg(test)]
mod tests;
