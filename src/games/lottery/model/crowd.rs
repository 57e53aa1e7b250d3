//! How many of the other plays sold for a draw win each pool.
//!
//! Their numbers are picked at random, so whatever is drawn their wins are multinomial. That is
//! sampled directly: to pick hundreds of millions of plays for each trial is out of reach.

use itertools::Itertools;

use super::spread::Spread;
use crate::games::lottery::rules::Rules;

/// A multinomial is independent Poisson counts, given that they add up to the sales. So each class
/// of plays but the largest gets a Poisson count, the largest takes the plays that are left, and
/// the whole is kept in proportion to the Poisson chance of so many being left.
pub struct Crowd {
    sales: u64,
    /// The shared tiers, and one past the last tier for all other plays; the largest class is last.
    classes: Vec<usize>,
    /// For each class but the largest: its least count, and the running totals of the chances.
    totals: Vec<(u64, Vec<f64>)>,
    largest: Spread,
    /// The highest of the largest class's chances.
    peak: f64,
}

impl Crowd {
    pub fn new(rules: &Rules) -> Self {
        let sales = rules.terms.sales.unwrap_or(0);
        let shared = rules.tiers.iter().filter(|tier| rules.terms.shares(tier));
        let mut ways = shared.map(|tier| (tier.ways, tier.rank)).collect_vec();
        ways.push((
            rules.draws() - ways.iter().map(|class| class.0).sum::<u128>(),
            rules.tiers.len(),
        ));
        ways.sort_unstable();
        let poisson =
            |ways: u128| Spread::poisson(sales as f64 * ways as f64 / rules.draws() as f64);
        let running = |&(ways, _): &(u128, usize)| {
            let (Spread { first, mut chances }, mut total) = (poisson(ways), 0.0);
            chances
                .iter_mut()
                .for_each(|chance| (total, *chance) = (total + *chance, total + *chance));
            (first, chances)
        };
        let (&(most, _), others) = ways.split_last().expect("one class was just added");
        let largest = poisson(most);
        Self {
            sales,
            classes: ways.iter().map(|class| class.1).collect(),
            totals: others.iter().map(running).collect(),
            peak: largest.chances.iter().copied().fold(0.0, f64::max),
            largest,
        }
    }

    /// Each class with its number of plays in one draw.
    pub fn winners(&self, luck: &mut impl FnMut(u64) -> u64) -> Vec<(usize, u64)> {
        let mut fraction = || luck(1 << 53) as f64 / (1u64 << 53) as f64;
        let mut counts = Vec::with_capacity(self.classes.len());
        loop {
            counts.clear();
            for (first, totals) in &self.totals {
                let point = fraction();
                let passed = totals.partition_point(|&total| total <= point);
                counts.push(first + passed.min(totals.len() - 1) as u64);
            }
            let left = self.sales.checked_sub(counts.iter().sum());
            if let Some(left) = left.filter(|&it| fraction() * self.peak < self.largest.chance(it))
            {
                counts.push(left);
                return self.classes.iter().copied().zip(counts).collect();
            }
        }
    }
}
