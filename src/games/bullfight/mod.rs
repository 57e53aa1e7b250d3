//! Bull Fight (斗牛), or Niu Niu: five cards, three of which must make a multiple of ten.
//!
//! ```
//! use oddsmith::bullfight::{self, Hand, Rules};
//!
//! let mut hand = Hand::default();
//! hand.holding = vec!["Ka".parse()?, "Qb".parse()?, "Jc".parse()?, "4d".parse()?];
//! let report = bullfight::hand(&Rules::preset("niuniu")?, &hand)?.exact()?;
//! let best = report.table("types").unwrap().row(&["NiuNiu"]).unwrap();
//! assert_eq!((best.number("count"), best.number("total")), (Some(4.0), Some(48.0)));
//! # Ok::<(), oddsmith::Error>(())
//! ```
//!
//! For a question that no scenario asks, [`deals`] gives real deals, and [`Rules`] classifies,
//! compares and settles their hands.

mod exact;
mod judge;
mod model;
mod rules;
mod scenarios;
mod simulate;

pub use judge::{judge, replay};
pub use rules::{Card, HandType, Rules, Special, Suit};
pub(crate) use scenarios::lone_hands;
pub use scenarios::{
    Hand, Hands, Holdings, Match, Round, Seat, deals, hand, holdings, match_play, round,
};

use crate::rules::{GameInfo, presets};

pub(crate) const INFO: GameInfo = GameInfo {
    id: "bullfight",
    title: "Bull Fight",
    presets: presets![
        "judge",
        "luogu",
        "niuniu",
        "niuniu-specials",
        "bull-bull",
        "bull-bull-double",
        "bull-bull-super",
        "gnau"
    ],
    recognises: judge::recognises,
    restore: scenarios::restore,
};
