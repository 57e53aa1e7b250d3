//! Pearson's chi-square test of a run against its exact table.

use statrs::distribution::{ChiSquared, ContinuousCDF};

use super::Law;
use crate::base::{Fact, Value, fact};

/// Cells are pooled until they expect this many trials.
const LEAST_EXPECTED: f64 = 10.0;

/// A right program fails one run in a thousand.
const SIGNIFICANCE: f64 = 0.001;

/// How well a run fits the exact table, by a chi-square test with small cells pooled.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fit {
    /// The table that was tested.
    pub table: String,
    /// Pearson's statistic; infinite if the run saw something impossible.
    pub chi_square: f64,
    /// One less than the number of cells after pooling.
    pub degrees_of_freedom: u64,
    /// The chance of a fit at least this bad.
    pub p_value: f64,
}

impl Fit {
    /// Whether the p-value is at least 0.001.
    pub fn is_good(&self) -> bool {
        self.p_value >= SIGNIFICANCE
    }

    /// `None` where there are too few trials for two cells.
    pub(crate) fn test(table: &str, sample: &Law, exact: &Law) -> Option<Self> {
        let (trials, chances) = (sample.total()?, exact.probabilities()?);
        let (mut cells, mut pool, mut strays) = (Vec::new(), (0.0, 0.0), trials);
        for (&value, chance) in &chances {
            let seen = sample.count(value)?;
            strays -= seen;
            let expected = chance * trials as f64;
            if expected >= LEAST_EXPECTED {
                cells.push((seen as f64, expected));
                continue;
            }
            pool = (pool.0 + seen as f64, pool.1 + expected);
            if pool.1 >= LEAST_EXPECTED {
                cells.push(std::mem::take(&mut pool));
            }
        }
        let smallest = cells.iter_mut().min_by(|a, b| a.1.total_cmp(&b.1))?;
        *smallest = (smallest.0 + pool.0, smallest.1 + pool.1);

        let degrees_of_freedom = cells.len() as u64 - 1;
        let distribution = ChiSquared::new(degrees_of_freedom as f64).ok()?;
        let terms =
            cells.iter().map(|(seen, expected)| (seen - expected) * (seen - expected) / expected);
        let chi_square = if strays > 0 { f64::INFINITY } else { terms.sum() };
        Some(Self {
            table: table.into(),
            chi_square,
            degrees_of_freedom,
            p_value: distribution.sf(chi_square),
        })
    }

    /// The result of the test, as a sentence would give it.
    pub fn verdict(&self) -> Fact {
        let (table, degrees) = (&self.table, Value::Label(self.degrees_of_freedom));
        let chi = format!("{:.1}", self.chi_square);
        match self.is_good() {
            true => fact!("fits", table, chi, degrees, p = format!("{:.3}", self.p_value)),
            false => fact!("does-not-fit", table, chi, degrees, p = Value::text(SIGNIFICANCE)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fit(seen: &[u128], weights: &[u128]) -> Option<Fit> {
        let law = |counts: &[u128]| Law::counts((0..).zip(counts.iter().copied()));
        Fit::test("test", &law(seen), &law(weights))
    }

    #[test]
    fn a_known_statistic_gives_its_p_value() {
        let coin = fit(&[60, 40], &[1, 1]).unwrap();
        assert_eq!((coin.chi_square, coin.degrees_of_freedom), (4.0, 1));
        assert!((coin.p_value - 0.0455).abs() < 1e-4);
    }

    #[test]
    fn bias_and_impossible_outcomes_fail() {
        assert!(!fit(&[5300, 4700], &[1, 1]).unwrap().is_good());
        assert!(!fit(&[50, 49, 1], &[1, 1]).unwrap().is_good());
    }

    #[test]
    fn one_lucky_jackpot_is_pooled_and_too_few_trials_give_no_verdict() {
        assert!(fit(&[1, 499, 500], &[1, 1_000_000, 1_000_000]).unwrap().is_good());
        assert_eq!(fit(&[3, 4], &[1, 1]), None);
    }
}
