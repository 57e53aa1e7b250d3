//! What is played and what is measured, as the kernels, the exact methods and the tables all see it.

mod chances;
mod ledger;
pub mod party;
pub mod roll;

pub use chances::Chances;
pub use ledger::Ledger;
pub use party::{Party, PartyModel};
