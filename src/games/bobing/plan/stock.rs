//! The most stock of some shape that fits the time. More of any prize never shortens a game.

use itertools::Itertools;

use super::hall::Hall;
use crate::base::Result;
use crate::games::bobing::rules::{ByPrize, Prize};

/// Whether a stock lets every table end in time.
pub struct Deadline<'a> {
    pub hall: &'a Hall<'a>,
    pub turns: u64,
    pub confidence: f64,
}

impl Deadline<'_> {
    pub fn fits(&self, stock: ByPrize<u32>) -> Result<bool> {
        Ok(self.hall.ending(stock, Some(self.turns))?.all_by(self.turns) >= self.confidence)
    }

    /// No game gets through so many of a prize in time, except by a take-all.
    pub fn too_many(&self) -> u32 {
        self.turns as u32 + 1
    }

    /// The last of a growing series of stocks that fits, as the first does.
    ///
    /// Exact checks are dear, so they start at a guess and stride away from it before they bisect.
    fn last_fit(&self, path: &[ByPrize<u32>]) -> Result<ByPrize<u32>> {
        let guess = path.partition_point(|&it| self.hall.guess(it, self.turns) >= self.confidence);
        let (mut good, mut bad) = (0, path.len());
        let (mut next, mut stride) = (guess.clamp(1, bad.max(2) - 1), 1usize);
        while bad - good > 1 {
            let at = if good < next && next < bad { next } else { good.midpoint(bad) };
            match self.fits(path[at])? {
                true => (good, next) = (at, at + stride),
                false => (bad, next) = (at, at.saturating_sub(stride)),
            }
            stride = (2 * stride).min(path.len());
        }
        Ok(path[good])
    }
}

/// The stock in proportion, with `most` of its most plentiful prize, and no prize lost to rounding.
pub fn scaled(usual: ByPrize<u32>, most: usize) -> ByPrize<u32> {
    let top = u64::from(usual.0.into_iter().fold(1, u32::max));
    let scale = |count: u32| ((u64::from(count) * most as u64 + top / 2) / top) as u32;
    ByPrize(usual.0.map(|count| scale(count).max(count.min(1))))
}

pub fn usual(usual: ByPrize<u32>, deadline: &Deadline) -> Result<ByPrize<u32>> {
    let scales = 1..deadline.too_many().max(2) as usize;
    deadline.last_fit(&scales.map(|most| scaled(usual, most)).collect_vec())
}

/// From one of each, always adds to the prize that would then run out first on average. A prize
/// that breaks the time is closed for good, and the rest go on.
pub fn even(deadline: &Deadline) -> Result<ByPrize<u32>> {
    let (chances, too_many) = (&deadline.hall.chances, deadline.too_many());
    let claims = ByPrize(Prize::ALL.map(|prize| chances.claim(prize)));
    let (mut stock, mut open) = (ByPrize([1; 5]), Prize::ALL.to_vec());
    loop {
        let next = |stock: &ByPrize<u32>| {
            let has_room = |&prize: &Prize| {
                stock[prize] < *stock.0.get(prize as usize + 1).unwrap_or(&too_many)
            };
            let lasts = |prize: &Prize| f64::from(stock[*prize] + 1) / claims[*prize];
            open.iter().copied().filter(has_room).min_by(|a, b| lasts(a).total_cmp(&lasts(b)))
        };
        let grown = |stock: &ByPrize<u32>| {
            let mut stock = *stock;
            let prize = next(&stock)?;
            stock[prize] += 1;
            Some(stock)
        };
        let path = std::iter::successors(Some(stock), grown).collect_vec();
        stock = deadline.last_fit(&path)?;
        let Some(breaks) = next(&stock) else { return Ok(stock) };
        open.retain(|&prize| prize != breaks);
    }
}
