//! How much work an exact method may do, and who is watching it.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{LazyLock, Mutex, PoisonError};

use super::crew::Crew;
use crate::base::{Error, ErrorKind, Fact, Result, fact};

/// Lets one thread follow and stop the work of others.
#[derive(Debug, Default)]
pub struct Watch {
    stop: AtomicBool,
    done: AtomicU64,
    planned: AtomicU64,
    status: Mutex<Option<Fact>>,
    /// The workers that share the work, where those are not threads.
    pub(super) crew: Mutex<Option<Crew>>,
}

impl Watch {
    /// Asks the work to end soon.
    pub fn stop(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }

    /// Whether the work has been asked to end.
    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    /// The steps done, and the steps planned so far. Work in several stages plans each as it starts.
    pub fn progress(&self) -> (u64, u64) {
        let planned = self.planned.load(Ordering::Relaxed);
        (self.done.load(Ordering::Relaxed).min(planned), planned)
    }

    /// What the work last said of itself, such as its best result so far.
    pub fn status(&self) -> Option<Fact> {
        self.status.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// What is set once the work has been asked to end.
    pub(crate) fn flag(&self) -> &AtomicBool {
        &self.stop
    }

    pub(crate) fn tell(&self, status: Fact) {
        *self.status.lock().unwrap_or_else(PoisonError::into_inner) = Some(status);
    }

    pub(crate) fn plan(&self, steps: u64) {
        self.planned.fetch_add(steps, Ordering::Relaxed);
    }

    /// Counts `steps` as done, and fails once the work has been asked to end.
    pub(crate) fn advance(&self, steps: u64) -> Result<()> {
        self.done.fetch_add(steps, Ordering::Relaxed);
        match self.is_stopped() {
            true => Err(Error::new(ErrorKind::Stopped, fact!("exact-stopped"))),
            false => Ok(()),
        }
    }
}

/// A limit in steps of about a nanosecond. Methods estimate their steps beforehand, so whether
/// they run depends on the question and never on the machine.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    pub steps: f64,
    pub watch: Option<&'a Watch>,
}

impl Budget<'_> {
    /// For exact figures that nobody asked for by name.
    pub const CHEAP: Self = Self { steps: 2e9, watch: None };
    pub const FULL: Self = Self { steps: 1e11, watch: None };

    /// Who does its parallel stages.
    pub fn workers(&self) -> &Watch {
        static THREADS: LazyLock<Watch> = LazyLock::new(Watch::default);
        self.watch.unwrap_or(&THREADS)
    }

    /// Plans a job, or refuses one of more steps than the budget; `what` names it.
    pub fn admit(&self, steps: f64, what: Fact) -> Result<()> {
        if steps <= self.steps {
            self.watch.inspect(|watch| watch.plan(steps as u64));
            return Ok(());
        }
        let [steps, limit] = [steps, self.steps].map(|steps| format!("{steps:.0e}"));
        Err(Error::no_exact_method(fact!("too-much-work", what, steps, limit)))
    }

    /// Counts some of the admitted steps as done, and fails once the caller has asked to stop.
    /// Call it every few milliseconds.
    pub fn advance(&self, steps: f64) -> Result<()> {
        self.watch.map_or(Ok(()), |watch| watch.advance(steps as u64))
    }

    /// Fails once the caller has asked to stop.
    pub fn poll(&self) -> Result<()> {
        self.advance(0.0)
    }
}

/// `None` for a figure that is too much work. Any other failure stays one.
pub(crate) fn within_reach<T>(figure: Result<T>) -> Result<Option<T>> {
    match figure {
        Err(error) if error.kind() == ErrorKind::NoExactMethod => Ok(None),
        figure => figure.map(Some),
    }
}
