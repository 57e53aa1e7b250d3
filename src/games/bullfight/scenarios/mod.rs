//! The questions that can be asked about Bull Fight, and the tables that answer them.

mod advice;
mod chart;
mod deals;
mod hand;
mod heading;
mod holdings;
mod match_play;
mod prospects;
mod round;
mod seat;

pub(crate) use deals::lone_hands;
pub use deals::{Hands, deals};
pub use hand::{Hand, hand};
pub use holdings::{Holdings, holdings};
pub use match_play::{Match, match_play};
pub use round::{Round, round};
pub use seat::Seat;

use super::rules::Rules;
use crate::base::Result;
use crate::scenario::{Scenario, Spec};

pub(super) fn restore(spec: &Spec) -> Result<Scenario> {
    let rules = Rules::restore(spec)?;
    match &spec.name[..] {
        "hand" => hand(&rules, &spec.options()?),
        "round" => round(&rules, &spec.options()?),
        "match" => match_play(&rules, &spec.options()?),
        "holdings" => holdings(&rules, &spec.options()?),
        _ => Err(spec.unknown()),
    }
}
