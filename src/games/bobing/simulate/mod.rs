//! Lane kernels for rolls and parties.

mod dice;
mod ledger;
mod party;
mod party_lanes;
mod roll;
mod throws;

pub(super) use ledger::Ledger;
pub(super) use party::PartyKernel;
pub(super) use roll::RollKernel;

#[cfg(test)]
mod tests;
