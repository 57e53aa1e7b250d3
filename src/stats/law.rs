//! One type for a distribution, whether it was counted, computed or sampled.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::engine::{Observed, real_of};

/// What is known of the distribution of a whole-numbered quantity.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Law {
    /// Whole weights: equally likely cases, or trials.
    Counts(BTreeMap<i128, u128>),
    Chances(BTreeMap<i128, f64>),
    /// No more than the mean, and perhaps the variance.
    Moments(Moments),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Moments {
    pub mean: f64,
    pub variance: Option<f64>,
    /// The third central moment.
    pub third: Option<f64>,
}

/// Adds up weights by value, leaving out zeros.
fn gather<W: Copy + Default + PartialEq + std::ops::AddAssign>(
    weights: impl IntoIterator<Item = (i128, W)>,
) -> BTreeMap<i128, W> {
    let mut gathered = BTreeMap::new();
    for (value, weight) in weights.into_iter().filter(|(_, weight)| *weight != W::default()) {
        *gathered.entry(value).or_default() += weight;
    }
    gathered
}

/// Its values are keys, but its moments are those of the numbers themselves.
impl From<&Observed> for Law {
    fn from(observed: &Observed) -> Self {
        match observed.is_listed() {
            true => Self::Counts(observed.counts.clone()),
            false => Self::mean(observed.mean, Some(observed.scatter / observed.weight as f64)),
        }
    }
}

impl Law {
    pub fn counts(counts: impl IntoIterator<Item = (i128, u128)>) -> Self {
        Self::Counts(gather(counts))
    }

    pub fn chances(chances: impl IntoIterator<Item = (i128, f64)>) -> Self {
        Self::Chances(gather(chances))
    }

    pub fn certain(value: i128) -> Self {
        Self::chances([(value, 1.0)])
    }

    /// One with this chance, and otherwise zero.
    pub fn event(chance: f64) -> Self {
        let chance = chance.clamp(0.0, 1.0);
        Self::chances([(0, 1.0 - chance), (1, chance)])
    }

    pub fn mean(mean: f64, variance: Option<f64>) -> Self {
        Self::Moments(Moments { mean, variance, third: None })
    }

    /// From a sample's size, sum and sum of squares.
    pub fn from_sums(size: u128, [sum, squares]: [u128; 2]) -> Self {
        // Centred in integers first, or a large mean would swallow a small variance.
        let (whole, rest) = (sum / size, sum % size);
        let centred = squares.saturating_sub(whole.saturating_mul(sum + rest)) as f64;
        let offset = rest as f64 / size as f64;
        Self::mean(whole as f64 + offset, Some((centred / size as f64 - offset * offset).max(0.0)))
    }

    /// The sum of whole weights.
    pub fn total(&self) -> Option<u128> {
        match self {
            Self::Counts(counts) => Some(counts.values().sum()),
            _ => None,
        }
    }

    pub fn count(&self, value: i128) -> Option<u128> {
        match self {
            Self::Counts(counts) => Some(counts.get(&value).copied().unwrap_or(0)),
            _ => None,
        }
    }

    /// The least and the most that were counted.
    pub fn extremes(&self) -> Option<[i128; 2]> {
        let Self::Counts(counts) = self else { return None };
        Some([*counts.first_key_value()?.0, *counts.last_key_value()?.0])
    }

    /// Each possible value with its probability; `None` if only moments are known.
    pub fn probabilities(&self) -> Option<BTreeMap<i128, f64>> {
        match self {
            Self::Counts(counts) => {
                let total = self.total()? as f64;
                Some(counts.iter().map(|(&value, &count)| (value, count as f64 / total)).collect())
            }
            Self::Chances(chances) => Some(chances.clone()),
            Self::Moments(_) => None,
        }
    }

    /// The law of `view(value)`, given that it is not `None`.
    pub fn map(&self, view: impl Fn(i128) -> Option<i128>) -> Option<Self> {
        match self {
            Self::Counts(counts) => Some(Self::counts(
                counts.iter().filter_map(|(&value, &count)| Some((view(value)?, count))),
            )),
            Self::Chances(chances) => {
                let kept = gather(
                    chances.iter().filter_map(|(&value, &chance)| Some((view(value)?, chance))),
                );
                let total: f64 = kept.values().sum();
                Some(Self::chances(kept.into_iter().map(|(value, chance)| (value, chance / total))))
            }
            Self::Moments(_) => None,
        }
    }

    /// `None` if there is no weight at all.
    pub fn moments(&self) -> Option<Moments> {
        self.moments_of(|value| value as f64, self.whole_mean())
    }

    /// The same where the values are the keys of real numbers.
    pub fn real_moments(&self) -> Option<Moments> {
        let whole = |key| Some(real_of(key)).filter(|it| it.fract() == 0.0 && it.abs() < 1e18);
        let wholes = self.map(|key| whole(key).map(|it| it as i128));
        let wholes = wholes.filter(|wholes| wholes.total() == self.total());
        self.moments_of(real_of, wholes.and_then(|wholes| wholes.whole_mean()))
    }

    fn moments_of(&self, number: fn(i128) -> f64, known_mean: Option<f64>) -> Option<Moments> {
        if let Self::Moments(moments) = self {
            return Some(*moments);
        }
        let chances = self.probabilities().filter(|chances| !chances.is_empty())?;
        let expect = |of: &dyn Fn(f64) -> f64| -> f64 {
            chances.iter().map(|(&value, chance)| chance * of(number(value))).sum()
        };
        let mode = number(*chances.iter().max_by(|a, b| a.1.total_cmp(b.1))?.0);
        let mean = known_mean.unwrap_or_else(|| {
            // From the commonest value, so that a certain one gets no spread from rounding.
            let mean = mode + expect(&|value| value - mode);
            // What is left of a fair game's gains and losses is rounding, not an edge.
            if mean.abs() < 1e-12 * expect(&f64::abs) { 0.0 } else { mean }
        });
        Some(Moments {
            mean,
            variance: Some(expect(&|value| (value - mean) * (value - mean))),
            third: Some(expect(&|value| (value - mean) * (value - mean) * (value - mean))),
        })
    }

    /// The mean with a single rounding, where the weighted sum fits an integer.
    fn whole_mean(&self) -> Option<f64> {
        let Self::Counts(counts) = self else { return None };
        let add = |sum: i128, (value, &count): (&i128, &u128)| {
            sum.checked_add(value.checked_mul(count.try_into().ok()?)?)
        };
        Some(counts.iter().try_fold(0, add)? as f64 / self.total()? as f64)
    }

    /// The least value that at least `percent` in a hundred do not exceed.
    pub fn percentile(&self, percent: u32) -> Option<i128> {
        self.quantile(f64::from(percent) / 100.0)
    }

    /// The least value that at least this share do not exceed.
    pub fn quantile(&self, share: f64) -> Option<i128> {
        let mut below = 0.0;
        let reached = self.probabilities()?.into_iter().find(|(_, chance)| {
            below += chance;
            below >= share * (1.0 - 1e-14)
        });
        reached.map(|(value, _)| value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_billion_unit_jackpot_over_the_most_trials_does_not_overflow() {
        let (jackpot, trials, wins) = (100_000_000_000, 1_000_000_000_000_000, 4_000_000);
        let moments = Law::counts([(0, trials - wins), (jackpot, wins)]).moments().unwrap();
        assert_eq!(moments.mean, 400.0);
        assert!((moments.variance.unwrap() / 4e13 - 1.0).abs() < 1e-8);
    }

    #[test]
    fn sums_keep_a_small_variance_beside_a_large_mean() {
        let values = [100_000_000_000u128, 100_000_000_001];
        let sums = [values.iter().sum(), values.iter().map(|value| value * value).sum()];
        assert_eq!(Law::from_sums(2, sums), Law::mean(100_000_000_000.5, Some(0.25)));
    }

    #[test]
    fn a_certain_value_has_no_spread_though_its_chance_is_rounded() {
        let moments = Law::chances([(3, 1.0 - 1e-15)]).moments().unwrap();
        assert_eq!((moments.mean, moments.variance), (3.0, Some(0.0)));
    }

    #[test]
    fn percentiles_fall_on_values() {
        let law = Law::counts((1..=20).map(|value| (value, 1)));
        assert_eq!([50, 95].map(|percent| law.percentile(percent)), [Some(10), Some(19)]);
    }
}
