//! The games, as values.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Files, RuleChoice};
use crate::base::{Error, Result, Value, fact, suggestion};
use crate::games::{bobing, bullfight, lottery};
use crate::judge::{Judge, Replay};
use crate::rules::GameInfo;
use crate::text::Input;

/// One of the games. Its `Display` form is its identifier, such as `bobing`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Game {
    /// Bo Bing.
    Bobing,
    /// Bull Fight.
    Bullfight,
    /// Lotteries.
    Lottery,
}

impl Game {
    /// Every game.
    pub const ALL: &[Self] = &[Self::Bobing, Self::Bullfight, Self::Lottery];

    /// Each preset's name, with a line about it.
    pub fn presets(self) -> impl Iterator<Item = (String, String)> {
        self.info().preset_abouts().map(|about| (about.name, about.summary))
    }

    /// The game's judge problem under these rules.
    pub fn judge(self, rules: &RuleChoice, files: &dyn Files) -> Result<Judge> {
        Ok(match self {
            Self::Bobing => bobing::judge(&rules.bobing(files)?),
            Self::Bullfight => bullfight::judge(&rules.bullfight(files)?),
            Self::Lottery => lottery::judge(&rules.lottery(files)?),
        })
    }

    /// The answer of this game's `judge`. An error says if the input seems meant for another game.
    pub(crate) fn replay(self, judge: &Judge, input: Input) -> Result<Replay> {
        judge.replay_or(input, |error, opening| {
            let lookalike = Self::ALL.iter().find(|game| (game.info().recognises)(opening));
            match lookalike.filter(|&&other| other != self).map(|other| other.info()) {
                Some(other) => error.help(fact!(
                    "judge-lookalike",
                    title = Value::name(other.title),
                    game = other.id
                )),
                None => error,
            }
        })
    }

    pub(crate) fn info(self) -> &'static GameInfo {
        match self {
            Self::Bobing => &bobing::INFO,
            Self::Bullfight => &bullfight::INFO,
            Self::Lottery => &lottery::INFO,
        }
    }
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Self::ALL.iter().copied().find(|game| game.info().id == name).ok_or_else(|| {
            let suggestion = suggestion(name, Self::ALL.iter().map(|game| game.info().id));
            Error::invalid(fact!("no-such-game", name = Value::token(name), suggestion))
        })
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.info().id)
    }
}
