//! Distributions over a run of whole numbers.

use crate::stats::NEGLIGIBLE;

/// The chances of `first` and of each number after it. The negligible ends are left off.
#[derive(Clone, Debug, PartialEq)]
pub struct Spread {
    pub first: u64,
    pub chances: Vec<f64>,
}

impl Spread {
    /// How many of so many independent tries succeed.
    pub fn binomial(tries: u64, chance: f64) -> Self {
        let (odds, mode) = (chance / (1.0 - chance), ((tries + 1) as f64 * chance) as u64);
        Self::around(mode.min(tries), tries, |k| (tries - k) as f64 / (k + 1) as f64 * odds)
    }

    pub fn poisson(mean: f64) -> Self {
        Self::around(mean as u64, u64::MAX, |k| mean / (k + 1) as f64)
    }

    /// Walks both ways from the likeliest value; `ratio(k)` is the chance of `k + 1` over that of
    /// `k`. That needs no `exp` or `ln`, which differ between machines.
    fn around(mode: u64, last: u64, ratio: impl Fn(u64) -> f64) -> Self {
        let step = |weight: &mut f64, factor: f64| {
            *weight *= factor;
            Some(*weight).filter(|&weight| weight >= NEGLIGIBLE)
        };
        let mut chances: Vec<f64> =
            (0..mode).rev().map(|k| 1.0 / ratio(k)).scan(1.0, step).collect();
        let first = mode - chances.len() as u64;
        chances.reverse();
        chances.push(1.0);
        chances.extend((mode..last).map(&ratio).scan(1.0, step));
        let total: f64 = chances.iter().sum();
        chances.iter_mut().for_each(|chance| *chance /= total);
        Self { first, chances }
    }

    /// Each value that can occur, with its chance.
    pub fn iter(&self) -> impl Iterator<Item = (u64, f64)> + Clone {
        (self.first..).zip(self.chances.iter().copied()).filter(|&(_, chance)| chance > 0.0)
    }

    pub fn chance(&self, value: u64) -> f64 {
        let at = value.checked_sub(self.first).and_then(|at| usize::try_from(at).ok());
        at.and_then(|at| self.chances.get(at)).copied().unwrap_or(0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stats::{choose, power};

    #[test]
    fn a_binomial_equals_its_formula_also_where_nothing_is_left_to_chance() {
        for (tries, chance) in [(20, 0.3), (7, 0.0), (7, 1.0), (0, 0.5)] {
            let spread = Spread::binomial(tries, chance);
            for k in 0..=tries {
                let ways = choose(tries as usize, k as usize) as f64;
                let right = ways * power(chance, k) * power(1.0 - chance, tries - k);
                assert!((spread.chance(k) - right).abs() <= 1e-13 * right, "{k} of {tries}");
            }
        }
    }
}
