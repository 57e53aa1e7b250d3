//! Lane kernels for a ticket and for a portfolio.
//!
//! A draw is a row of picks for each ball: pick `k` is a place among the balls left in the drum.

mod matcher;
mod portfolio;
mod ticket;

use fearless_simd::prelude::*;
pub(super) use portfolio::PortfolioKernel;
pub(super) use ticket::TicketKernel;

use super::Rules;
use super::rules::Drums;
use crate::engine::{Chunk, Picker, Row, Words};

/// Sees what a kernel draws, so that tests can put the same balls through the rules.
trait Watch {
    /// One draw for each of a row of trials. `drawing` counts a trial's draws from 0.
    fn drawn(&mut self, _drawing: u64, _picks: &Picks) {}

    fn multiplier(&mut self, _value: u32) {}
}

impl Watch for () {}

/// The main balls' picks, then the bonus balls', then the extra balls'.
struct Picks {
    rows: Vec<Row>,
    spare: Vec<Row>,
    valid: Row,
}

struct Drawer(Picker, usize);

impl Drawer {
    fn new(Drums { main, bonus, extra }: Drums) -> Self {
        let bounds = |balls: u8, drawn: u8| (1..=u16::from(balls)).rev().take(drawn.into());
        let bounds: Vec<u16> = bounds(main.balls, main.drawn + bonus)
            .chain(bounds(extra.balls, extra.drawn))
            .collect();
        Self(Picker::new(&bounds), bounds.len())
    }

    fn picks(&self) -> Picks {
        Picks { rows: vec![Row::ZERO; self.1], spare: vec![Row::ZERO; self.1], valid: Row::ZERO }
    }

    /// A trial's first draw decides whether its lane counts. Later ones fill every lane.
    #[inline(always)]
    fn draw<S: Simd>(
        &self,
        simd: S,
        chunk: &mut Chunk,
        drawing: u64,
        picks: &mut Picks,
        watch: &mut impl Watch,
    ) {
        if drawing == 0 {
            self.0.draw(simd, &mut chunk.lanes, &mut picks.rows, &mut picks.valid);
            chunk.admit(simd, &mut picks.valid);
        } else {
            self.0.draw_full(simd, &mut chunk.lanes, &mut picks.rows, &mut picks.spare);
        }
        watch.drawn(drawing, picks);
    }
}

/// Draws one play's multiplier.
#[inline]
fn multiplier<S: Simd>(
    simd: S,
    rules: &Rules,
    chunk: &mut Chunk,
    words: &mut Words,
    watch: &mut impl Watch,
) -> u32 {
    let value = rules.multipliers
        [words.below(simd, &mut chunk.lanes, rules.multipliers.len() as u64) as usize];
    watch.multiplier(value);
    value
}

#[cfg(test)]
mod tests;
