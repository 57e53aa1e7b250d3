//! Bo Bing (博饼), the mooncake dice game: six dice, six prizes, a limited stock.
//!
//! ```
//! use oddsmith::bobing::{self, Party, Rules};
//!
//! let mut party = Party::default();
//! party.players = 12;
//! let report = bobing::party(&Rules::preset("classic")?, &party)?.exact()?;
//! let turns = report.table("summary").unwrap().row(&["turns"]).unwrap();
//! assert_eq!(turns.number("mean").unwrap().round(), 229.0);
//! # Ok::<(), oddsmith::Error>(())
//! ```

mod exact;
mod judge;
mod model;
mod plan;
mod rules;
mod scenarios;
mod simulate;

pub use judge::{judge, replay};
pub use model::Party;
pub use plan::{Plan, StockShape, plan};
pub use rules::{ChartLine, Prize, Roll, RollType, Rules};
pub use scenarios::{party, roll, rolls};

use crate::rules::{GameInfo, presets};

pub(crate) const INFO: GameInfo = GameInfo {
    id: "bobing",
    title: "Bo Bing",
    presets: presets!["judge", "classic", "philippines"],
    recognises: judge::recognises,
    restore: scenarios::restore,
};
