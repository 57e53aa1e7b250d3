//! The chance that some needs are met, by the number of rolls.

use serde::{Deserialize, Serialize};

use super::bounds::earliest;
use crate::base::Result;
use crate::stats::Budget;
use crate::stats::Dense;

/// The chance that the needs are met, and the chance that they are not. Both are kept so that
/// neither tail comes from a subtraction.
pub type Verdict = [f64; 2];
pub const MET: Verdict = [1.0, 0.0];
pub const UNMET: Verdict = [0.0, 1.0];

/// The steps that [`Mixer::mix`] takes for each way to split the rolls.
pub const STEPS_A_SPLIT: f64 = 3.0;

/// The needs are surely unmet before `start` rolls, and surely met after the last verdict.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Progress {
    pub start: usize,
    verdicts: Vec<Verdict>,
}

impl Progress {
    /// Needs that are not met before so many rolls.
    pub fn none_before(start: usize) -> Self {
        Self { start, verdicts: Vec::new() }
    }

    #[inline]
    pub fn at(&self, rolls: usize) -> Verdict {
        match rolls.checked_sub(self.start) {
            Some(at) => self.verdicts.get(at).copied().unwrap_or(MET),
            None => UNMET,
        }
    }

    /// The rolls from which the needs are surely met, or at which the [`Mixer`] stopped.
    pub fn end(&self) -> usize {
        self.start + self.verdicts.len()
    }

    /// The same with each verdict revised, given its number of rolls, up to the end of `slower`.
    pub fn revised(&self, slower: &Self, revise: impl Fn(usize, Verdict) -> Verdict) -> Self {
        let rolls = self.start..self.end().max(slower.end());
        Self {
            start: self.start,
            verdicts: rolls.map(|rolls| revise(rolls, self.at(rolls))).collect(),
        }
    }

    /// This progress up to `last` rolls, and `later` after that.
    pub fn until(&self, last: usize, later: &Self) -> Self {
        let start = if self.start <= last { self.start } else { later.start };
        let at = |rolls| if rolls <= last { self.at(rolls) } else { later.at(rolls) };
        Self { start, verdicts: (start..later.end().max(last + 1)).map(at).collect() }
    }
}

/// Two independent sets of needs, taken as one.
#[inline]
pub fn both([a_met, a_unmet]: Verdict, [b_met, b_unmet]: Verdict) -> Verdict {
    [a_met * b_met, a_unmet + a_met * b_unmet]
}

/// Works out progress from `fewest` to `most` rolls. What it says of other numbers means nothing.
#[derive(Clone, Copy)]
pub struct Mixer<'a> {
    pub fewest: usize,
    pub most: usize,
    /// Chances up to this are left out.
    pub floor: f64,
    pub budget: Budget<'a>,
}

impl Mixer<'_> {
    /// For the rolls of a kind that has this chance: the numbers of them that can be among these.
    pub fn part(self, chance: f64) -> Self {
        let [fewest, most] = [self.fewest, self.most].map(|rolls| {
            let mut band = Dense::binomial(rolls, chance.min(1.0));
            band.trim(self.floor);
            band.counts()
        });
        Self { fewest: fewest.start, most: most.end - 1, ..self }
    }

    /// The progress when each roll is of one kind with chance `share`, and otherwise of another.
    /// `verdict` takes the number of each kind. Fewer than `least` rolls are known not to do.
    pub fn mix(
        self,
        share: f64,
        least: usize,
        verdict: impl Fn(usize, usize) -> Verdict,
    ) -> Result<Progress> {
        let least = least.max(self.fewest);
        let mut progress = Progress::none_before(least);
        let mut split = Dense::binomial(least.min(self.most), share);
        for rolls in least..=self.most {
            split.trim(self.floor);
            self.budget.advance(STEPS_A_SPLIT * split.chances.len() as f64)?;
            let (mut met, mut unmet) = (0.0, 0.0);
            for (count, chance) in split.iter() {
                let verdict = verdict(count, rolls - count);
                (met, unmet) = (met + chance * verdict[0], unmet + chance * verdict[1]);
            }
            if unmet < self.floor {
                break;
            } else if met < self.floor && progress.verdicts.is_empty() {
                progress.start += 1;
            } else {
                // The band's total drifts from one over a long run of steps.
                progress.verdicts.push([met, unmet].map(|chance| chance / (met + unmet)));
            }
            split.step(1.0 - share, share);
        }
        Ok(progress)
    }

    /// The progress of two sets of needs together, when each roll serves the first with chance
    /// `share`, and otherwise the second.
    pub fn interleave(self, share: f64, first: &Progress, second: &Progress) -> Result<Progress> {
        let least = least_rolls(share, first.start, second.start);
        self.mix(share, least, |mine, theirs| both(first.at(mine), second.at(theirs)))
    }
}

/// The fewest rolls that can hold `first` of a kind with chance `share`, and `second` of the rest.
pub fn least_rolls(share: f64, first: usize, second: usize) -> usize {
    let likely = earliest(first as f64, share).max(earliest(second as f64, 1.0 - share));
    (likely as usize).max(first.saturating_add(second))
}
