//! How much work an exact method may do.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::{Error, Result};

/// A limit in steps of about a nanosecond. Methods estimate their steps beforehand, so whether
/// they run depends on the question and never on the machine.
#[derive(Clone, Copy)]
pub(crate) struct Budget<'a> {
    pub steps: f64,
    pub stop: Option<&'a AtomicBool>,
}

impl Budget<'_> {
    /// For exact figures that nobody asked for by name.
    pub const CHEAP: Self = Self { steps: 2e9, stop: None };
    pub const FULL: Self = Self { steps: 1e11, stop: None };

    /// Refuses a job of more steps than the budget; `what` names it.
    pub fn admit(&self, steps: f64, what: &str) -> Result<()> {
        if steps <= self.steps {
            return Ok(());
        }
        Err(Error::no_exact_method(format!(
            "{what} is too much work to do exactly: about {steps:.0e} steps, where the limit is {:.0e}",
            self.steps
        )))
    }

    /// Fails once the caller has asked to stop.
    pub fn poll(&self) -> Result<()> {
        match self.stop {
            Some(stop) if stop.load(Ordering::Relaxed) => {
                Err(Error::no_exact_method("the exact figures were interrupted"))
            }
            _ => Ok(()),
        }
    }
}
