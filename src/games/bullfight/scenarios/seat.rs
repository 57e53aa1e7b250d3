//! Whose view a scenario takes.

use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize};

use crate::base::{Error, Result, Value, fact, parse_scalar};
use crate::games::bullfight::rules::Side;

/// The seat that a scenario's tables describe, and whose cards are the ones held.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Seat {
    /// Seat 1, which stands for anyone but a banker.
    #[default]
    Player,
    /// The banker, under rules that have one.
    Banker,
}

impl Seat {
    pub(super) fn side(self) -> Side {
        match self {
            Self::Player => Side::Player,
            Self::Banker => Side::Banker,
        }
    }

    pub(super) fn is_player(&self) -> bool {
        *self == Self::Player
    }

    /// As an option's value, unless it is the usual one.
    pub(super) fn setting(self) -> Option<&'static str> {
        (!self.is_player()).then_some("banker")
    }
}

impl FromStr for Seat {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match &text.trim().to_lowercase()[..] {
            "player" | "1" | "闲家" => Ok(Self::Player),
            "banker" | "庄家" => Ok(Self::Banker),
            _ => Err(Error::invalid(fact!("seat-unknown", text = Value::token(text)))),
        }
    }
}

impl<'de> Deserialize<'de> for Seat {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        parse_scalar(deserializer, "a seat")
    }
}
