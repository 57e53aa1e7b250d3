//! Timing pieces of work so that their ratios hold on a machine whose speed drifts.

use std::time::{Duration, Instant};

use itertools::Itertools;

pub const SAMPLES: usize = 7;

/// Is asked for so many units of work, and returns how many it did.
pub type Work<'a> = Box<dyn FnMut(u64) -> u64 + 'a>;

/// Units of work a second, in the order measured.
pub struct Rates(Vec<f64>);

impl Rates {
    pub fn median(&self) -> f64 {
        self.0.iter().copied().sorted_by(f64::total_cmp).collect_vec()[self.0.len() / 2]
    }

    /// The fastest sample less the slowest, as a share of the median.
    pub fn spread(&self) -> f64 {
        let (slowest, fastest) = self.0.iter().minmax().into_option().expect("there are samples");
        (fastest - slowest) / self.median()
    }

    /// The median ratio of samples from the same turn.
    pub fn over(&self, other: &Self) -> f64 {
        Self(self.0.iter().zip(&other.0).map(|(ours, theirs)| ours / theirs).collect()).median()
    }
}

/// Warms each work up, then samples them all in turn until each has had its `time`.
pub fn in_turns<'a>(time: Duration, works: impl IntoIterator<Item = Work<'a>>) -> Vec<Rates> {
    let sample = time.as_secs_f64() / SAMPLES as f64;
    let sized = |mut work| (units_for(&mut work, sample), work, Rates(Vec::new()));
    let mut works = works.into_iter().map(sized).collect_vec();
    for _ in 0..SAMPLES {
        for (units, work, rates) in &mut works {
            let (done, seconds) = timed(work, *units);
            rates.0.push(done / seconds);
        }
    }
    works.into_iter().map(|(.., rates)| rates).collect()
}

fn units_for(work: &mut Work, sample: f64) -> u64 {
    let mut units = 1;
    loop {
        let (done, seconds) = timed(work, units);
        if seconds >= sample / 4.0 {
            return (done / seconds * sample).ceil() as u64;
        }
        units *= 4;
    }
}

fn timed(work: &mut Work, units: u64) -> (f64, f64) {
    let started = Instant::now();
    (work(units) as f64, started.elapsed().as_secs_f64())
}

#[cfg(test)]
mod tests {
    use super::Rates;

    #[test]
    fn a_slow_spell_leaves_a_ratio_alone() {
        let (one, two) = (Rates(vec![10.0, 10.0, 5.0]), Rates(vec![20.0, 10.0, 10.0]));
        assert_eq!((one.median(), two.median(), two.spread()), (10.0, 10.0, 1.0));
        assert_eq!(two.over(&one), 2.0);
    }
}
