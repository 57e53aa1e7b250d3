//! Unbiased picks, one at a time, for trials that are not played in lanes.

use crate::engine::{Lanes, Row, SimdLevel, WIDTH, with_simd};

/// The 32-bit words in a row.
const WORDS: usize = WIDTH / 4;

/// A chunk's random words, in an order that is the same on every CPU.
pub(crate) struct Chance {
    lanes: Lanes,
    level: SimdLevel,
    rows: [Row; 2],
    used: usize,
}

impl Chance {
    pub(super) fn new(lanes: Lanes, level: SimdLevel) -> Self {
        Self { lanes, level, rows: [Row::ZERO; 2], used: 2 * WORDS }
    }

    /// Uniform from 0 up to but not including `bound`, by Lemire's method with its rejection test.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        loop {
            let product = u64::from(self.word()) * u64::from(bound);
            if product as u32 >= bound || product as u32 >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    /// Moves `count` of the items to the front, each drawn uniformly from those that are left.
    #[inline]
    pub fn draw<'a, T>(&mut self, items: &'a mut [T], count: usize) -> &'a [T] {
        for at in 0..count {
            items.swap(at, at + self.below((items.len() - at) as u32) as usize);
        }
        &items[..count]
    }

    #[inline]
    fn word(&mut self) -> u32 {
        if self.used == 2 * WORDS {
            self.refill();
        }
        let at = self.used;
        self.used += 1;
        u32::from_le_bytes(self.rows[at / WORDS % 2].0.as_chunks().0[at % WORDS])
    }

    #[cold]
    fn refill(&mut self) {
        with_simd!(self.level, simd => self.lanes.fill(simd, &mut self.rows));
        self.used = 0;
    }
}
