//! What each seat has won.

use foldhash::HashMap;

use super::{ByPrize, Prizes};

/// A seat's counts share one word, so that a million seats fit in a few megabytes. A count that
/// reaches the top bit of its field moves to a map, with the rest of its word.
#[derive(Clone, Default)]
pub struct Winnings {
    few: Vec<u32>,
    many: HashMap<usize, ByPrize<u32>>,
}

const FIELD: usize = 6;
/// The lowest bit of every field.
const ONES: u32 = 0b000001_000001_000001_000001_000001;

impl Winnings {
    /// No later seat has won anything.
    pub fn seats(&self) -> usize {
        self.few.len()
    }

    /// Must come before anything is added to a seat.
    #[inline(always)]
    pub fn make_room(&mut self, seats: usize) {
        self.few.resize(seats, 0);
    }

    #[inline(always)]
    pub fn of(&self, seat: usize) -> ByPrize<u32> {
        let few = self.few.get(seat).copied().unwrap_or(0);
        let mut won =
            ByPrize::from_fn(|prize| few >> (FIELD * prize as usize) & ((1 << FIELD) - 1));
        if !self.many.is_empty() {
            won += self.many.get(&seat).copied().unwrap_or_default();
        }
        won
    }

    /// Adds one of each of these prizes.
    #[inline(always)]
    pub fn add_one(&mut self, seat: usize, prizes: Prizes) {
        // The product has a copy of the five bits every five places, so field `k` starts at bit `k`
        // of copy `k`.
        self.few[seat] += (u32::from(prizes.0) * 0b00001_00001_00001_00001_00001) & ONES;
        if self.few[seat] & ONES << (FIELD - 1) != 0 {
            self.add(seat, ByPrize::default());
        }
    }

    #[cold]
    pub fn add(&mut self, seat: usize, mut more: ByPrize<u32>) {
        more += self.take(seat);
        self.many.insert(seat, more);
    }

    pub fn take(&mut self, seat: usize) -> ByPrize<u32> {
        let won = self.of(seat);
        self.few[seat] = 0;
        self.many.remove(&seat);
        won
    }

    pub fn clear(&mut self) {
        self.few.clear();
        self.many.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_go_on_past_their_fields() {
        let (mut winnings, mut expected) = (Winnings::default(), ByPrize::default());
        winnings.make_room(2);
        for prizes in (0..32).cycle().take(1000).map(Prizes) {
            winnings.add_one(1, prizes);
            expected += prizes.one_of_each();
            assert_eq!([winnings.of(0), winnings.of(1)], [ByPrize::default(), expected]);
        }
        assert_eq!((winnings.take(1), winnings.of(1)), (expected, ByPrize::default()));
    }
}
