//! Lane kernels for rolls and parties.

mod dice;
mod party;
mod party_lanes;
mod party_singly;
mod roll;
mod throws;

pub(super) use party::PartyKernel;
pub(super) use roll::RollKernel;

#[cfg(test)]
mod tests;
