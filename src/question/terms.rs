//! How much of a scenario to simulate.

use serde::{Deserialize, Serialize};

use super::Settings;
use crate::base::Result;

/// When a simulation fills its `exact` and `z` columns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ExactMode {
    /// Where that is cheap, judged by the work and not by a clock.
    #[default]
    Auto,
    /// Always; it is an error if there is no exact method.
    Always,
    /// Never.
    Never,
}

/// The length and seed of a simulation. In a sweep they hold for each point, but for the time
/// limit, which the points share.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Terms {
    /// Exactly this many trials, from 1 to 10^15. The default takes about a second.
    pub trials: Option<u64>,
    /// The default is a fresh seed, which the report gives.
    pub seed: Option<u64>,
    /// Stop once every interval of `table` is within this of its figure.
    pub precision: Option<f64>,
    /// The table that `precision` is about. The default is the first.
    pub table: Option<String>,
    /// Stop after this many seconds, though not before the first chunk is done.
    pub time_limit: Option<f64>,
    /// When to fill the `exact` and `z` columns.
    pub exact: Option<ExactMode>,
    /// Play only this part, from 1, of so many.
    pub shard: Option<(u64, u64)>,
}

impl Terms {
    /// Reads the keys that they have in a [`Question`](super::Question)'s JSON form.
    pub fn from_json(text: &str) -> Result<Self> {
        Settings::read_json(text, Settings::take)
    }
}
