//! The laws of sums and minima of independent quantities.

use foldhash::HashMap;
use itertools::Itertools;

use super::{Budget, Law};
use crate::base::{Result, fact};

/// Chains of floats drop chances below this.
pub(crate) const NEGLIGIBLE: f64 = 1e-32;

/// Tables list no chance from a chain below this, so that what was dropped cannot show in ten digits.
pub(crate) const UNLISTED: f64 = 1e-16;

/// Steps for each pair of values, most of them in the hash map.
const PAIR: f64 = 20.0;

/// More distinct values than anyone could read or memory should hold.
const MAX_VALUES: usize = 2_000_000;

impl Law {
    /// The law of `join(a, b)`, in whole weights while they fit. The work comes out of `budget`.
    pub fn combine(
        &self,
        other: &Self,
        join: fn(i128, i128) -> i128,
        budget: &mut Budget,
    ) -> Result<Self> {
        let what = || fact!("the-distribution");
        budget.poll()?;
        if let (Self::Counts(left), Self::Counts(right)) = (self, other)
            && let Some((a, b)) = self.total().zip(other.total())
            && a.checked_mul(b).is_some_and(|total| total <= i128::MAX as u128)
            && left.len() * right.len() <= MAX_VALUES
        {
            let pairs = left.iter().cartesian_product(right);
            return Ok(Self::counts(pairs.map(|((&a, x), (&b, y))| (join(a, b), x * y))));
        }
        let [left, right] = [self, other].map(|law| {
            let chances = law.probabilities().into_iter().flatten();
            chances.sorted_by(|a, b| b.1.total_cmp(&a.1)).collect_vec()
        });
        let partners =
            |chance: f64| &right[..right.partition_point(|other| chance * other.1 >= NEGLIGIBLE)];
        let steps =
            PAIR * left.iter().map(|&(_, chance)| partners(chance).len() as f64).sum::<f64>();
        budget.admit(steps, what())?;
        budget.steps -= steps;

        let mut joined = HashMap::default();
        for &(a, x) in &left {
            partners(x)
                .iter()
                .for_each(|&(b, y)| *joined.entry(join(a, b)).or_insert(0.0) += x * y);
            budget.poll()?;
            if joined.len() > MAX_VALUES {
                budget.admit(steps.max(2.0 * budget.steps), what())?;
            }
        }
        Ok(Self::chances(joined))
    }

    /// The law of `join` over `times` independent copies, at least one.
    pub fn repeat(
        &self,
        times: u64,
        join: fn(i128, i128) -> i128,
        budget: &mut Budget,
    ) -> Result<Self> {
        let mut law = self.clone();
        for bit in (0..times.ilog2()).rev() {
            law = law.combine(&law, join, budget)?;
            if times >> bit & 1 == 1 {
                law = law.combine(self, join, budget)?;
            }
        }
        Ok(law)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stats::choose;

    #[test]
    fn repeated_coins_are_binomial_in_whole_weights_and_then_in_floats() {
        let coin = Law::counts([(0, 1), (1, 1)]);
        let heads = |times| coin.repeat(times, |a, b| a + b, &mut { Budget::CHEAP }).unwrap();
        assert_eq!(heads(100).count(37), Some(choose(100, 37)));
        let moments = heads(1001).moments().unwrap();
        assert!(
            (moments.mean - 500.5).abs() < 1e-9
                && (moments.variance.unwrap() - 250.25).abs() < 1e-9
        );
    }
}
