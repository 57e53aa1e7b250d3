//! Which rules a question is asked under.

use serde::{Deserialize, Serialize};

use super::{Assignments, Files, Game, Settings};
use crate::base::Result;
use crate::games::{bobing, bullfight, lottery};
use crate::rules::RuleText;

/// A preset or a rule file, with some of its keys changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct RuleChoice {
    /// The name of a preset or a file. The default is the preset `judge`.
    pub rules: Option<String>,
    /// Dotted keys of the rule file, such as `stock.YiXiu`, with new values.
    pub set: Assignments,
}

impl RuleChoice {
    /// A preset or a file, as it is.
    pub fn named(name: impl Into<String>) -> Self {
        Self { rules: Some(name.into()), set: Assignments::default() }
    }

    /// Reads the keys that it has in a [`Question`](super::Question)'s JSON form.
    pub fn from_json(text: &str) -> Result<Self> {
        Settings::read_json(text, Settings::take)
    }

    /// The resulting rule file with its comments, once it is known to be good.
    pub fn text(&self, game: Game, files: &dyn Files) -> Result<String> {
        let (text, set) = (self.source(game, files)?, self.set.iter());
        Ok(match game {
            Game::Bobing => bobing::Rules::changed(text, set)?.1,
            Game::Bullfight => bullfight::Rules::changed(text, set)?.1,
            Game::Lottery => lottery::Rules::changed(text, set)?.1,
        })
    }

    /// As rules of Bo Bing.
    pub fn bobing(&self, files: &dyn Files) -> Result<bobing::Rules> {
        Ok(bobing::Rules::changed(self.source(Game::Bobing, files)?, self.set.iter())?.0)
    }

    /// As rules of Bull Fight.
    pub fn bullfight(&self, files: &dyn Files) -> Result<bullfight::Rules> {
        Ok(bullfight::Rules::changed(self.source(Game::Bullfight, files)?, self.set.iter())?.0)
    }

    /// As a lottery's rules.
    pub fn lottery(&self, files: &dyn Files) -> Result<lottery::Rules> {
        Ok(lottery::Rules::changed(self.source(Game::Lottery, files)?, self.set.iter())?.0)
    }

    fn source(&self, game: Game, files: &dyn Files) -> Result<RuleText> {
        let name = self.rules.as_deref().unwrap_or("judge");
        match RuleText::preset(game.info(), name) {
            Err(_) if name.contains(['.', '/', '\\']) || files.has(name) => {
                RuleText::read(game.info(), files.open(name)?)
            }
            preset => preset,
        }
        .map_err(|error| error.about_setting("rules"))
    }
}
