//! The party kernel. Dice are always thrown in lanes; games too, where their counts fit in bytes.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::party_lanes::{self, MAX_PLAYERS};
use super::throws::{Bowl, Throws, Witness};
use crate::engine::{Chunk, Kernel, Tally};
use crate::games::bobing::model::{Ledger, PartyModel};

pub struct PartyKernel {
    party: PartyModel,
    bowl: Bowl,
}

impl PartyKernel {
    pub fn new(party: &PartyModel) -> Self {
        Self { party: party.clone(), bowl: Bowl::new(party) }
    }

    pub fn fits_lanes(party: &PartyModel) -> bool {
        party.players <= MAX_PLAYERS && party.stock.0.iter().all(|&stock| stock <= u8::MAX.into())
    }

    pub(super) fn play<S: Simd>(
        &self,
        simd: S,
        chunk: &mut Chunk,
        witness: &mut impl Witness,
    ) -> Tally {
        let (mut throws, mut ledger) = (Throws::new(&self.bowl), Ledger::new(&self.party));
        if Self::fits_lanes(&self.party) {
            party_lanes::play(simd, &self.party, chunk, &mut throws, &mut ledger, witness);
        } else {
            self.play_singly(simd, chunk, &mut throws, &mut ledger, witness);
        }
        ledger.finish()
    }

    /// One game at a time, through the rules themselves.
    #[simd]
    fn play_singly<S: Simd>(
        &self,
        simd: S,
        chunk: &mut Chunk,
        throws: &mut Throws,
        ledger: &mut Ledger,
        witness: &mut impl Witness,
    ) {
        let (mut game, mut unused) = (self.party.game(), 0..0);
        while chunk.wants_more() {
            game.restart();
            while !self.party.is_over(&game) {
                if unused.is_empty() {
                    if chunk.is_abandoned() {
                        return;
                    }
                    let start = throws.next(simd, chunk);
                    unused = start..start + 64;
                }
                witness.turn(0, throws, unused.start);
                if !game.skip_if_due() {
                    game.play(throws.effect(unused.start));
                }
                unused.start += 1;
            }
            witness.end(0);
            ledger.record(&game);
            chunk.remaining -= 1;
        }
    }
}

impl Kernel for PartyKernel {
    fn run<S: Simd>(&self, simd: S, chunk: &mut Chunk) -> Tally {
        self.play(simd, chunk, &mut ())
    }
}
