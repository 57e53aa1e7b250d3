//! Sorting rolls into shapes without leaving the registers.
//!
//! No rules tell two rolls of one shape apart, except by the face of six alike and by the strength
//! of a ZhuangYuan. So the rules are asked about one roll of each shape, and lanes look that up.
//!
//! A lane is a byte, and holds one roll. A die comes as a pick from 0 to 5, its face less one.

use fearless_simd::prelude::*;

use crate::engine::Row;
use crate::engine::vector::{add_bits, lookup, only, splat};
use crate::games::bobing::rules::Rules;
use crate::games::bobing::rules::{Effect, Roll};

/// One roll of each shape, by its code.
pub const SHAPES: [Roll; 16] = [
    // Nothing but no, one, two or three 4s.
    Roll([1, 1, 2, 2, 3, 3]),
    Roll([4, 1, 1, 2, 2, 3]),
    Roll([4, 4, 1, 1, 2, 2]),
    Roll([4, 4, 4, 1, 1, 2]),
    // Four alike with no, one or two 4s; the straight.
    Roll([1, 1, 1, 1, 2, 3]),
    Roll([1, 1, 1, 1, 4, 2]),
    Roll([1, 1, 1, 1, 4, 4]),
    Roll([1, 2, 3, 4, 5, 6]),
    // Five alike without and with a 4; two triples without 4s; six alike, not 4s.
    Roll([1, 1, 1, 1, 1, 2]),
    Roll([1, 1, 1, 1, 1, 4]),
    Roll([1, 1, 1, 2, 2, 2]),
    Roll([1, 1, 1, 1, 1, 1]),
    // Four, five and six 4s; four 4s with two 1s.
    Roll([4, 4, 4, 4, 2, 3]),
    Roll([4, 4, 4, 4, 4, 2]),
    Roll([4, 4, 4, 4, 4, 4]),
    Roll([4, 4, 4, 4, 1, 1]),
];
const STRAIGHT: u8 = 7;
const TWO_TRIPLES: u8 = 10;
const SIX_ALIKE: u8 = 11;
const FOUR_FOURS: u8 = 12;
const FOUR_FOURS_TWO_ONES: u8 = 15;

/// A bit for each face, by its pick. The 4 has the lowest, so that its count reads as a number.
const FACE_BITS: [u8; 6] = [2, 4, 8, 1, 16, 32];
const ONE: u8 = FACE_BITS[0];
const FOUR: u8 = FACE_BITS[3];

/// The ones, twos and fours of the sum of six bits, in every bit.
#[inline(always)]
pub fn add_six<S: Simd>([a, b, c, d, e, f]: [S::u8s; 6]) -> [S::u8s; 3] {
    // Two full adders take three bits each. Their sums add to the ones digit and a third carry, and
    // one more full adder makes the twos and fours of the three carries.
    let ((left, left_carry), (right, right_carry)) = (add_bits(a, b, c), add_bits(d, e, f));
    let (twos, fours) = add_bits(left_carry, right_carry, left & right);
    [left ^ right, twos, fours]
}

/// How many dice show each face, in binary: a face's bit in each field is one digit of its count.
#[derive(Clone, Copy)]
pub struct Faces<S: Simd> {
    ones: S::u8s,
    twos: S::u8s,
    fours: S::u8s,
}

impl<S: Simd> Faces<S> {
    #[inline(always)]
    pub fn count(simd: S, dice: &[Row; 6], at: usize) -> Self {
        // Each die becomes a byte with only its face's bit set. Adding those bit by bit then counts
        // all six faces at once.
        let mut bits = [splat(simd, 0); 6];
        for (bit, die) in bits.iter_mut().zip(dice) {
            *bit = lookup(simd, &FACE_BITS, die.load(simd, at));
        }
        let [ones, twos, fours] = add_six::<S>(bits);
        Self { ones, twos, fours }
    }

    /// The index into [`SHAPES`].
    #[inline(always)]
    pub fn shape(self) -> S::u8s {
        let Self { ones, twos, fours } = self;
        let simd = ones.token();
        // The number of 4s, modulo four: the 4's bit is worth 1 in both digits.
        let red = (ones & FOUR) + (twos & FOUR) + (twos & FOUR);
        // Add 4 for four alike, and 4 more where that count is odd, and so five. This is right for
        // shapes 0 to 6, 8 and 9, and the lines below overwrite the rest.
        let mut shape = red
            + only(fours.simd_ne(0), splat(simd, 4))
            + only((fours & ones).simd_ne(0), splat(simd, 4));
        // Four and two make six.
        shape = (fours & twos).simd_ne(0).select(splat(simd, SIX_ALIKE), shape);
        // Six odd counts from six dice are all 1.
        shape = ones.simd_eq(0b11_1111).select(splat(simd, STRAIGHT), shape);
        // Where the two low digits agree for every face, and there are no 4s, the counts are 3 and
        // 3.
        shape = ((ones ^ twos) | red).simd_eq(0).select(splat(simd, TWO_TRIPLES), shape);
        // With four or more 4s, `red` is 0, 1 or 2 and counts the 4s past the fourth. A twos digit
        // for the 1s alone is then two 1s.
        let many_fours =
            twos.simd_eq(ONE).select(splat(simd, FOUR_FOURS_TWO_ONES), red + FOUR_FOURS);
        fours.simd_eq(FOUR).select(many_fours, shape)
    }
}

/// A face's bit, squeezed to index a table of sixteen.
const fn face_code(bit: u8) -> usize {
    (if bit < 8 { bit } else { 8 + (bit >> 4) }) as usize
}

const FACE_CODES: usize = face_code(32) + 1;

/// The rules' [`Effect`] of any roll, as tables small enough for byte shuffles.
///
/// Within one type and face, strength rises with the sum of the dice, so what is kept is the
/// strength less the sum of the picks.
pub struct EffectTables {
    /// By shape.
    prizes: [u8; 16],
    /// The strength of a SiHong, less the sum of its picks.
    four_fours: u8,
    /// What a SiHong's higher spare die adds to that, by its pick. `None` where the sum decides.
    higher_die: Option<[u8; 6]>,
    four_fours_two_ones: u8,
    /// The same for five alike, by the face's code.
    five_alike: [u8; FACE_CODES],
    /// Six alike have no spare dice, so these are their strengths as they are.
    six_alike: [u8; FACE_CODES],
    six_alike_prizes: [u8; FACE_CODES],
}

impl EffectTables {
    pub fn new(rules: &Rules) -> Self {
        let offset = |roll: Roll| rules.effect(roll).strength.wrapping_sub(roll.sum() - 6);
        let weight = rules.higher_die_weight();
        let mut tables = Self {
            prizes: SHAPES.map(|roll| rules.effect(roll).prizes.0),
            four_fours: offset(Roll([4, 4, 4, 4, 1, 2])).wrapping_sub(weight),
            higher_die: (weight > 0).then(|| [0, 1, 2, 3, 4, 5].map(|pick| weight * pick)),
            four_fours_two_ones: rules.effect(SHAPES[usize::from(FOUR_FOURS_TWO_ONES)]).strength,
            five_alike: [0; FACE_CODES],
            six_alike: [0; FACE_CODES],
            six_alike_prizes: [0; FACE_CODES],
        };
        for (face, code) in (1..).zip(FACE_BITS.map(face_code)) {
            let Effect { prizes, strength } = rules.effect(Roll([face; 6]));
            (tables.six_alike[code], tables.six_alike_prizes[code]) = (strength, prizes.0);
            tables.five_alike[code] = offset(Roll([face, face, face, face, face, face % 6 + 1]));
        }
        tables
    }

    /// The prizes and the strength of each lane's roll.
    #[inline(always)]
    pub fn effects<S: Simd>(&self, simd: S, dice: &[Row; 6], at: usize) -> [S::u8s; 2] {
        let faces = Faces::count(simd, dice, at);
        // At most one face shows four times or more, so `fours` is that face's bit or zero, and
        // this is its `face_code`.
        let (shape, face) = (faces.shape(), faces.fours.min(8) + (faces.fours >> 4));
        let mut sum = splat(simd, 0);
        for die in dice {
            sum += die.load(simd, at);
        }
        let mut four_fours = sum + self.four_fours;
        if let Some(worth) = &self.higher_die {
            // With the 4s zeroed, the highest pick is the higher spare die.
            let mut higher = splat(simd, 0);
            for die in dice {
                let die = die.load(simd, at);
                higher = higher.max(only(die.simd_ne(3), die));
            }
            four_fours += lookup(simd, worth, higher);
        }
        // Zero but for the ZhuangYuan shapes, which are filled in one by one. The sums wrap, as the
        // offsets did.
        let mut strength = only(shape.simd_eq(FOUR_FOURS), four_fours);
        strength = shape
            .simd_eq(FOUR_FOURS_TWO_ONES)
            .select(splat(simd, self.four_fours_two_ones), strength);
        strength = (faces.fours & faces.ones)
            .simd_eq(0)
            .select(strength, sum + lookup(simd, &self.five_alike, face));
        let prizes = lookup(simd, &self.prizes, shape);
        let six_alike = (faces.fours & faces.twos).simd_ne(0);
        // One roll in 7,776 is six alike, so most vectors stop here.
        if !six_alike.any_true() {
            return [prizes, strength];
        }
        [
            six_alike.select(lookup(simd, &self.six_alike_prizes, face), prizes),
            six_alike.select(lookup(simd, &self.six_alike, face), strength),
        ]
    }
}
