//! One party at a time, through the rules themselves, for counts that do not fit in bytes.
//!
//! Each turn takes the next throw. From one ZhuangYuan to the next, no prize has any bearing on
//! another. So lanes pick out the throws that claim each prize, and the game hands those out together.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::throws::{TURNS_A_NOTE, Throws, Witness};
use crate::engine::Chunk;
use crate::engine::vector::ones;
use crate::games::bobing::model::{Ledger, PartyModel};
use crate::games::bobing::rules::{ByPrize, Game, Prize};

/// For each 64 seats, a bit for each that may have won a prize.
struct Winners(Vec<ByPrize<u64>>);

impl Winners {
    #[inline(always)]
    fn add(&mut self, seat: usize, prize: Prize) {
        self.0[seat / 64][prize] |= 1 << (seat % 64);
    }

    /// Records a game that has ended, and starts afresh.
    #[inline(always)]
    fn record(&mut self, game: &Game, ledger: &mut Ledger) {
        let words = &mut self.0[..game.won.seats().div_ceil(64)];
        ledger.record_among(game, |prize| {
            let words = words.iter().enumerate();
            words.flat_map(move |(at, word)| ones(word[prize]).map(move |bit| 64 * at + bit))
        });
        words.fill(ByPrize::default());
    }
}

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
    let mut winners = Winners(vec![ByPrize::default(); party.players.div_ceil(64)]);
    let (mut dealt, expected) = (0, party.typical_turns() * chunk.remaining as f64);
    // A bit for each throw of the run that is played by itself. With skips, that is all of them.
    let (mut lone, has_skips) = (0, party.skip() > 0.0);
    while chunk.wants_more() {
        game.restart();
        while !party.is_over(&game) {
            if used == 64 {
                if chunk.is_abandoned() {
                    return;
                }
                (run, used, dealt) = (throws.next(simd, chunk), 0, dealt + 64);
                lone = if has_skips { u64::MAX } else { throws.crowned(simd, run) };
                if dealt % TURNS_A_NOTE == 0 {
                    chunk.note_progress(dealt as f64 / expected);
                }
            }
            let ordinary = ((lone >> used).trailing_zeros() as usize).min(64 - used);
            let mut turns = ordinary.min(turns_to_a_checkpoint(party, &game));
            if turns > 0 {
                let mut needed = 0;
                for prize in game.in_stock.iter() {
                    let claims =
                        throws.claiming(simd, run, prize) >> used & u64::MAX >> (64 - turns);
                    let won = |seat| winners.add(seat, prize);
                    needed = needed.max(game.hand_out(prize, ones(claims), won));
                }
                // A game that may end at any turn ends with its last prize.
                if party.turns.is_none() && party.period() == 1 && game.is_over() {
                    turns = needed;
                }
                game.pass(turns);
            } else {
                turns = 1;
                let seat = game.current;
                if !game.skip_if_due() {
                    game.play(throws.effect(run + used));
                    Prize::ALL.into_iter().for_each(|prize| winners.add(seat, prize));
                }
            }
            if W::IS_WATCHING {
                (used..used + turns).for_each(|at| witness.turn(0, throws, run + at));
            }
            used += turns;
        }
        witness.end(0);
        winners.record(&game, ledger);
        chunk.remaining -= 1;
    }
}

/// How many turns may go by before the game could end, other than by its last prize.
#[inline(always)]
fn turns_to_a_checkpoint(party: &PartyModel, game: &Game) -> usize {
    match party.turns {
        Some(turns) => (turns - game.turns) as usize,
        None if party.period() > 1 => party.players - game.current,
        None => 64,
    }
}
