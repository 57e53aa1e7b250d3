//! The roll kernel. A lane is one bit, so a row holds one binary digit of 4,096 rolls.
//!
//! A die is a fair coin and a three-sided die: two random bits that are not both zero. A die that
//! comes up blank takes a spare, and a roll that runs out of spares is dropped whole. That hangs on
//! which draws are blank and never on what the others show, so the dice that count are uniform and
//! independent.
//!
//! Each step works on one bit of every roll at once:
//!
//! 1. [`Dice::throw`] fills 26 rows with random bits: six coins, and ten pairs.
//! 2. [`Dice::use_spares`] moves the last four pairs into the blanks among the first six.
//! 3. [`Dice::count`] adds up, for each face, the dice that show it.
//! 4. [`Dice::sort`] turns those counts into 20 rows, one for each kind of roll.
//! 5. The set bits of each row are counted. The rules are asked only at the end, once for each kind.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::dice::{SHAPES, add_six};
use crate::engine::vector::{splat, vectors};
use crate::engine::{BitCounter, Chunk, Kernel, Row, Tally};
use crate::games::bobing::model::roll::tally;
use crate::games::bobing::rules::Roll;
use crate::games::bobing::rules::Rules;

/// With these, 92% of rolls are filled. Another would cost more than it saved.
pub const SPARES: usize = 4;

/// The faces of six alike that [`SHAPES`] lacks, which the rules tell apart.
const OTHER_SIXES: [u8; 4] = [2, 3, 5, 6];
pub const KINDS: usize = SHAPES.len() + OTHER_SIXES.len();

/// One roll of a kind: the shapes come first.
pub fn kind(at: usize) -> Roll {
    SHAPES.get(at).copied().unwrap_or_else(|| Roll([OTHER_SIXES[at - SHAPES.len()]; 6]))
}

/// 4,096 rolls. A die shows `3 * coin + 2 * high + low`.
pub struct Dice {
    /// Set where a die shows 4, 5 or 6.
    pub coins: [Row; 6],
    /// The low and the high bit of 1, 2 or 3, for each die and then each spare.
    pub thirds: [[Row; 2]; 6 + SPARES],
    /// Set where a roll counts: it has no blank die, and the chunk still wants it.
    pub valid: Row,
}

impl Dice {
    pub const BLANK: Self = Self {
        coins: [Row::ZERO; 6],
        thirds: [const { [Row::ZERO; 2] }; 6 + SPARES],
        valid: Row::ZERO,
    };

    #[inline(always)]
    fn throw<S: Simd>(&mut self, simd: S, chunk: &mut Chunk) {
        for rows in self.coins.as_chunks_mut().0.iter_mut().chain(&mut self.thirds) {
            chunk.lanes.fill(simd, rows);
        }
        self.use_spares(simd);
        chunk.admit_bits(&mut self.valid);
    }

    /// Gives each spare to the first die that is blank, and marks the rolls with none left blank.
    #[simd]
    pub fn use_spares<S: Simd>(&mut self, simd: S) {
        let (dice, spares) = self.thirds.split_at_mut(6);
        for at in vectors::<S>() {
            let mut thirds = [[splat(simd, 0); 2]; 6];
            for (third, [low, high]) in thirds.iter_mut().zip(&*dice) {
                *third = [low.load(simd, at), high.load(simd, at)];
            }
            for [low, high] in &*spares {
                // The spare is passed down the line of dice. A blank die is 00, so OR-ing the spare
                // in copies it, and the spare then goes on as 00, which changes no later die. A
                // spare that was blank to begin with does nothing for the same reason.
                let mut spare = [low.load(simd, at), high.load(simd, at)];
                for [low, high] in &mut thirds {
                    let filled = *low | *high;
                    *low |= spare[0] & !filled;
                    *high |= spare[1] & !filled;
                    spare = [spare[0] & filled, spare[1] & filled];
                }
            }
            // A roll is valid where every die has one of its two bits set.
            let mut valid = splat(simd, 0xFF);
            for ([low, high], rows) in thirds.into_iter().zip(&mut *dice) {
                valid &= low | high;
                rows[0].store(at, low);
                rows[1].store(at, high);
            }
            self.valid.store(at, valid);
        }
    }

    /// The ones, twos and fours of how many dice show `FACE`.
    #[inline(always)]
    fn count<S: Simd, const FACE: u8>(&self, simd: S, at: usize) -> [S::u8s; 3] {
        let mut shows = [splat(simd, 0); 6];
        for (shows, (coin, [low, high])) in
            shows.iter_mut().zip(self.coins.iter().zip(&self.thirds))
        {
            let (coin, low, high) = (coin.load(simd, at), low.load(simd, at), high.load(simd, at));
            // As (high, low), 01 is a 1 or a 4, 10 a 2 or a 5, and 11 a 3 or a 6. The coin says
            // which, and a blank shows no face at all.
            let third = match FACE {
                1 | 4 => low & !high,
                2 | 5 => high & !low,
                _ => low & high,
            };
            *shows = if FACE > 3 { third & coin } else { third & !coin };
        }
        // `shows[die]` is set in the rolls where that die shows the face.
        add_six::<S>(shows)
    }

    /// Sets each valid roll's bit in the row of its [`kind`].
    #[simd]
    pub fn sort<S: Simd>(&self, simd: S, kinds: &mut [Row; KINDS]) {
        for at in vectors::<S>() {
            let others = [
                self.count::<S, 1>(simd, at),
                self.count::<S, 2>(simd, at),
                self.count::<S, 3>(simd, at),
                self.count::<S, 5>(simd, at),
                self.count::<S, 6>(simd, at),
            ];
            let valid = self.valid.load(simd, at);
            // Over the five faces other than 4. A count is at most 6, so with its fours digit set,
            // the ones digit makes it 5 and the twos digit 6. Where the ones and twos digits agree,
            // the count is 0, 3 or 4. So with no 4s, `not_in_threes` is clear only for two triples:
            // 4 alike would leave a count of 1 or 2.
            let [mut four_or_more, mut five, mut not_in_threes] = [splat(simd, 0); 3];
            let (mut each_once, mut six) = (splat(simd, 0xFF), [five; 5]);
            for ([ones, twos, fours], six) in others.into_iter().zip(&mut six) {
                four_or_more |= fours;
                five |= fours & ones;
                *six = fours & twos & valid;
                each_once &= ones;
                not_in_threes |= ones ^ twos;
            }
            // Exactly four alike. Invalid rolls may be set here; `red` masks them out below.
            let four = four_or_more & !(five | six[0] | six[1] | six[2] | six[3] | six[4]);

            // `red[n]` has the valid rolls with exactly n 4s: those whose three digits spell n.
            let digits = self.count::<S, 4>(simd, at);
            let mut red = [valid; 7];
            for (count, red) in red.iter_mut().enumerate() {
                for (place, digit) in digits.into_iter().enumerate() {
                    *red &= if count >> place & 1 == 1 { digit } else { !digit };
                }
            }
            // Beside four 4s there are at most two 1s, so the twos digit alone says "two".
            let [_, two_ones, _] = others[0];
            // In the order of `SHAPES` and then `OTHER_SIXES`. Each valid roll is in exactly one.
            let rolls = [
                red[0] & !four_or_more & not_in_threes,
                // One 4 and an odd count of each other face is the straight, and no YiXiu.
                red[1] & !four_or_more & !each_once,
                red[2] & !four_or_more,
                // Three dice are too few for anything better.
                red[3],
                red[0] & four,
                red[1] & four,
                red[2] & four,
                red[1] & each_once,
                red[0] & five,
                red[1] & five,
                red[0] & !not_in_threes,
                six[0],
                red[4] & !two_ones,
                red[5],
                red[6],
                red[4] & two_ones,
                six[1],
                six[2],
                six[3],
                six[4],
            ];
            for (row, &rolls) in kinds.iter_mut().zip(&rolls) {
                row.store(at, rolls);
            }
        }
    }
}

/// Counts rolls by kind, and leaves it to the rules to say what each kind is.
pub struct RollKernel(Rules);

impl RollKernel {
    pub fn new(rules: &Rules) -> Self {
        Self(rules.clone())
    }

    /// `watch` sees each throw, so that tests can put the same dice through the rules.
    #[simd]
    pub(super) fn play<S: Simd>(
        &self,
        simd: S,
        chunk: &mut Chunk,
        mut watch: impl FnMut(&Dice),
    ) -> Tally {
        let (mut dice, mut kinds) = (Dice::BLANK, [Row::ZERO; KINDS]);
        let mut counters = [BitCounter::ZERO; KINDS];
        while chunk.wants_more() {
            dice.throw(simd, chunk);
            watch(&dice);
            dice.sort(simd, &mut kinds);
            for (counter, row) in counters.iter_mut().zip(&kinds) {
                counter.add(simd, row);
            }
        }
        tally(&self.0, (0..KINDS).map(kind).zip(counters.map(BitCounter::finish)))
    }
}

impl Kernel for RollKernel {
    fn run<S: Simd>(&self, simd: S, chunk: &mut Chunk) -> Tally {
        self.play(simd, chunk, |_| {})
    }
}
