//! Counts an attempt's work, which stands in for a clock.

use crate::stats::Watch;

/// The look-ups in one of the steps that users count: about a microsecond's worth.
pub const STEP: u64 = 1000;

pub struct Meter<'a> {
    /// In look-ups, as is `allowance`.
    spent: u64,
    allowance: u64,
    watch: &'a Watch,
}

impl<'a> Meter<'a> {
    pub fn new(allowance: u64, watch: &'a Watch) -> Self {
        Self { spent: 0, allowance, watch }
    }

    pub fn spend(&mut self, look_ups: usize) {
        self.spent += look_ups as u64;
    }

    pub fn is_out(&self) -> bool {
        self.spent >= self.allowance || self.watch.is_stopped()
    }

    /// Reports the work to the watch, and returns it, rounded up to at least one whole step.
    pub fn finish(self) -> u64 {
        let steps = self.spent / STEP + 1;
        // A stop is no failure here: the search ends with what it has.
        _ = self.watch.advance(steps);
        steps * STEP
    }
}
