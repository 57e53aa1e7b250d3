//! One party at a time, through the rules themselves, for counts that do not fit in bytes.
//!
//! Each turn takes the next throw. Most throws win nothing that is still in stock, so lanes pick out
//! those that may matter, and the game passes over the rest in one step.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::throws::{TURNS_A_NOTE, Throws, Witness};
use crate::engine::Chunk;
use crate::engine::vector::ones;
use crate::games::bobing::model::{Ledger, PartyModel};
use crate::games::bobing::rules::{Game, Prize, Prizes};

#[simd]
pub fn play<S: Simd, W: Witness>(
    simd: S,
    party: &PartyModel,
    chunk: &mut Chunk,
    throws: &mut Throws,
    ledger: &mut Ledger,
    witness: &mut W,
) {
    // The run of 64 throws in hand, and how many of them are used. A game starts where the last ended.
    let (mut game, mut run, mut used) = (party.game(), 0, 64);
    // A bit for each seat that has made a throw which mattered.
    let mut active = vec![0u64; party.players.div_ceil(64)];
    let (mut dealt, expected) = (0, party.typical_turns() * chunk.remaining as f64);
    // Any turn may be one to skip, so with skips every throw matters.
    let always = if party.skip() > 0.0 { u64::MAX } else { 0 };
    while chunk.wants_more() {
        game.restart();
        while !party.is_over(&game) {
            if used == 64 {
                if chunk.is_abandoned() {
                    return;
                }
                (run, used, dealt) = (throws.next(simd, chunk), 0, dealt + 64);
                if dealt % TURNS_A_NOTE == 0 {
                    chunk.note_progress(dealt as f64 / expected);
                }
            }
            // Stock only dwindles, so these stay good for the rest of the run. A take-all is a
            // ZhuangYuan, and is always among them.
            let end = (used + turns_to_a_checkpoint(party, &game)).min(64);
            let matter = throws.claiming(simd, run, in_stock(&game).0) | always;
            let (first, mut stop) = (used, end);
            for at in ones(matter >> first << first).take_while(|&at| at < end) {
                game.pass(at - used);
                active[game.current / 64] |= 1 << (game.current % 64);
                if always == 0 || !game.skip_if_due() {
                    game.play(throws.effect(run + at));
                }
                used = at + 1;
                if party.is_over(&game) {
                    stop = used;
                    break;
                }
            }
            game.pass(stop - used);
            used = stop;
            if W::IS_WATCHING {
                (first..stop).for_each(|at| witness.turn(0, throws, run + at));
            }
        }
        witness.end(0);
        let active = &mut active[..game.seats.len().div_ceil(64)];
        let seats = active
            .iter()
            .enumerate()
            .flat_map(|(at, &bits)| ones(bits).map(move |bit| 64 * at + bit));
        ledger.record_among(&game, seats);
        active.fill(0);
        chunk.remaining -= 1;
    }
}

/// How many turns may be passed over before the game could end without a throw that matters.
#[inline(always)]
fn turns_to_a_checkpoint(party: &PartyModel, game: &Game) -> usize {
    match party.turns {
        Some(turns) => (turns - game.turns) as usize,
        None if party.period() > 1 => party.players - game.current,
        None => 64,
    }
}

#[inline(always)]
fn in_stock(game: &Game) -> Prizes {
    Prize::ALL.into_iter().filter(|&prize| game.stock[prize] > 0).fold(Prizes::NONE, Prizes::and)
}
