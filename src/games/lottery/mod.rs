//! Lotteries: one or two drums, tiers of prizes, and sets of tickets.
//!
//! ```
//! use oddsmith::lottery::{self, Rules};
//!
//! let rules = Rules::preset("powerball")?.with_prize("5+1", "500M".parse()?)?;
//! let report = lottery::ticket(&rules).exact()?;
//! let payout = report.table("summary").unwrap().row(&["payout"]).unwrap();
//! assert_eq!(format!("{:.2}", payout.number("mean").unwrap()), "2.03");
//! # Ok::<(), oddsmith::Error>(())
//! ```

mod audit;
mod backtest;
mod exact;
mod history;
mod judge;
mod model;
mod rules;
mod scenarios;
mod simulate;
mod tickets;
mod wheel;

pub use audit::*;
pub use backtest::*;
pub use judge::{judge, replay};
pub use rules::{Draw, Matches, Play, Rules, Tier};
pub use scenarios::{Portfolio, draws, portfolio, ticket};
pub use tickets::*;
pub use wheel::*;

use crate::rules::{GameInfo, presets};

pub(crate) const INFO: GameInfo = GameInfo {
    id: "lottery",
    title: "Lottery",
    presets: presets![
        "judge",
        "powerball",
        "powerball-power-play",
        "mega-millions",
        "euromillions",
        "eurojackpot",
        "uk-lotto-2018",
        "uk-lotto",
        "canada-649",
        "ssq",
        "ssq-fuyun",
        "dlt",
        "dlt-high-pool",
        "qlc",
        "keno-10"
    ],
    recognises: judge::recognises,
    restore: |spec| match &spec.name[..] {
        "audit" => audit::restore(spec),
        _ => scenarios::restore(spec),
    },
};
