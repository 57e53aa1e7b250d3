//! Simulations from start to report: planning, stopping, saving, resuming and merging.

mod conclusion;
mod folder;
mod merge;
mod run;
mod session;
mod simulation;

pub(crate) use folder::Folder;
pub use merge::Merge;
pub use run::ExactMode;
pub use simulation::{Progress, Simulation};
