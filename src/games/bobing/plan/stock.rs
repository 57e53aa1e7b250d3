//! The most stock of some shape that fits the time. More of any prize never shortens a game.

use itertools::Itertools;

use crate::base::Result;
use crate::games::bobing::model::Chances;
use crate::games::bobing::rules::{ByPrize, Prize};

/// The last step that fits, from `good`, which does, up to `bad`, which does not.
fn bisect(mut good: usize, mut bad: usize, fits: impl Fn(usize) -> Result<bool>) -> Result<usize> {
    while bad - good > 1 {
        let middle = good.midpoint(bad);
        *(if fits(middle)? { &mut good } else { &mut bad }) = middle;
    }
    Ok(good)
}

/// The stock in proportion, with `most` of its most plentiful prize, and no prize lost to rounding.
pub fn scaled(usual: ByPrize<u32>, most: usize) -> ByPrize<u32> {
    let top = u64::from(usual.0.into_iter().fold(1, u32::max));
    let scale = |count: u32| ((u64::from(count) * most as u64 + top / 2) / top) as u32;
    ByPrize(usual.0.map(|count| scale(count).max(count.min(1))))
}

/// The least scale fits, and no stock with `too_many` of a prize does.
pub fn usual(
    usual: ByPrize<u32>,
    too_many: u32,
    fits: impl Fn(ByPrize<u32>) -> Result<bool>,
) -> Result<ByPrize<u32>> {
    Ok(scaled(usual, bisect(1, too_many as usize, |most| fits(scaled(usual, most)))?))
}

/// From one of each, always adds to the prize that would then run out first on average. A prize
/// that breaks the time is closed for good, and the rest go on.
pub fn even(
    chances: &Chances,
    too_many: u32,
    fits: impl Fn(ByPrize<u32>) -> Result<bool>,
) -> Result<ByPrize<u32>> {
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
        stock = path[bisect(0, path.len(), |step| fits(path[step]))?];
        let Some(breaks) = next(&stock) else { return Ok(stock) };
        open.retain(|&prize| prize != breaks);
    }
}
