//! Simulations from start to report: planning, stopping, saving, resuming and merging.

mod conclusion;
mod folder;
mod merge;
mod run;
mod session;
mod simulation;
mod workers;

pub(crate) use folder::Folder;
pub use merge::Merge;
pub use run::ExactMode;
pub use simulation::{Progress, Simulation};
pub(crate) use workers::{Job, thread_pool};

/// Short enough to type, and exact in any JSON reader.
pub(crate) fn fresh_seed() -> u64 {
    rand::random_range(0..1 << 48)
}

impl crate::Error {
    /// The result of a run that was carried out but could not be saved, as on a full disk.
    pub fn unsaved_report(&self) -> Option<&crate::Report> {
        self.salvage()
    }
}
