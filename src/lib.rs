//! Exact and simulated odds for [Bo Bing](bobing), [Bull Fight](bullfight) and [lotteries](lottery).
//!
//! Each game's module has a `Rules` value, a `replay` function for judge inputs, and functions that
//! make a [`Scenario`]. A scenario is answered [exactly](Scenario::exact) or by
//! [simulation](Scenario::simulation), and either way gives a [`Report`] of tidy [`Table`]s.
//!
//! ```
//! use oddsmith::bullfight::{self, Hand, Rules};
//!
//! let hand = bullfight::hand(&Rules::default(), &Hand::default())?;
//! let report = hand.simulation().trials(1_000_000).seed(1).run()?;
//!
//! let bomb = report.table("types").unwrap().row(&["Bomb"]).unwrap();
//! assert_eq!(bomb.number("exact"), Some(360.0 / 658_008.0));
//! assert!(bomb.number("z").unwrap().abs() < 4.0);
//! report.tables()[0].write_csv(std::io::stdout())?;
//! # Ok::<(), oddsmith::Error>(())
//! ```
//!
//! A [`Question`] is anything that the command line can ask, and a `Driver` answers it. [`Trials`]
//! and [`Measures`] take questions of your own, and a [`Run`] lets you play the trials wherever you like.
//! The module [`game`] has what a game of your own needs.
//!
//! Turn off the default feature `cli` to build the library without the command line's dependencies.
//! Workbooks can then be read and written only with the feature `workbooks`.

// Some helpers are reached only from the command line.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod audit;
mod base;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod engine;
pub mod game;
mod games;
mod judge;
#[cfg(not(target_family = "wasm"))]
mod native;
mod question;
mod render;
#[cfg(feature = "cli")]
mod report;
mod rules;
mod run;
mod scenario;
mod stats;
mod table;
#[cfg(test)]
mod testing;
mod text;

pub use base::{Amount, Error, ErrorKind, Fact, Figure, Result, Value};
pub use engine::SimdLevel;
pub use game::{Files, GameInfo, RuleChoice};
pub use games::*;
pub use judge::{Flavour, Judge, Reach, Recipe, Replay, Step};
#[cfg(not(target_family = "wasm"))]
pub use native::{Disk, Driver, Progress, Simulation};
pub use question::{ExactMode, Question, RunOptions, Sampling, Shard};
pub use render::{Dialect, Language, ReportView, Wording};
pub use run::{Begun, Chunk, Player, Run, Tally};
pub use scenario::{Batch, Column, Measured, Measures, Numbers, SamplePart, Scenario, Trials};
pub use stats::{Fit, Hand, Watch};
pub use table::{Cell, Report, Row, Table};
pub use text::{Date, DateOrder, Input};

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct LibraryPage;

#[cfg(doctest)]
#[doc = include_str!("../docs/adding-a-game.md")]
struct GamePage;
