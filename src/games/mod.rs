//! The three games. Each has the same parts:
//!
//! - `rules`: a validated value, and pure functions over it
//! - `scenarios`: the questions, and the tables that answer them
//! - `exact`: enumeration and Markov chains
//! - `simulate`: lane kernels
//! - `judge`: the judge's text format, in and out
//! - `presets`: rule files embedded in the program

pub mod bobing;
pub mod bullfight;
pub mod lottery;

use crate::rules::GameInfo;
use crate::scenario::Spec;
use crate::{Result, Scenario};

pub(crate) const ALL: [&GameInfo; 3] = [&bobing::INFO, &bullfight::INFO, &lottery::INFO];

/// The scenario of a saved run.
pub(crate) fn restore(spec: &Spec) -> Result<Scenario> {
    let game = ALL.iter().find(|game| game.id == spec.game).ok_or_else(|| spec.unknown())?;
    (game.restore)(spec)
}
