//! A game's scenario with its options, and no rules yet.

use serde::Serialize;

use super::{BobingTopic, BullfightTopic, Files, Game, LotteryTopic, RuleChoice, Settings};
use super::{bobing, bullfight, lottery};
use crate::base::{Error, Result, Value, fact, suggestion};
use crate::scenario::Scenario;

/// A scenario of one of the games, with its options.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "game", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Topic {
    /// About Bo Bing.
    Bobing(BobingTopic),
    /// About Bull Fight.
    Bullfight(BullfightTopic),
    /// About a lottery.
    Lottery(LotteryTopic),
}

/// How to read one scenario's options.
pub(super) struct Entry {
    pub name: &'static str,
    pub read: fn(&mut Settings) -> Result<Topic>,
}

impl Entry {
    /// The options that it takes.
    pub fn options(&self) -> Vec<&'static str> {
        Settings::asked_by(self.read)
    }
}

impl Game {
    /// The names of the game's scenarios, the default first.
    pub fn scenarios(self) -> impl Iterator<Item = &'static str> {
        self.entries().iter().map(|entry| entry.name)
    }

    fn entries(self) -> &'static [Entry] {
        match self {
            Self::Bobing => bobing::SCENARIOS,
            Self::Bullfight => bullfight::SCENARIOS,
            Self::Lottery => lottery::SCENARIOS,
        }
    }
}

impl Topic {
    pub(crate) fn read(settings: &mut Settings) -> Result<Self> {
        let game: Game = settings.required::<String>("game")?.parse()?;
        let name = settings.one("scenario")?.unwrap_or_else(|| game.entries()[0].name.to_owned());
        let entry = game.entries().iter().find(|entry| entry.name == name).ok_or_else(|| {
            let (game, suggestion) = (game.info().id, suggestion(&name, game.scenarios()));
            Error::invalid(fact!("no-such-scenario", game, name = Value::token(&name), suggestion))
        })?;
        let topic = (entry.read)(settings)?;
        let Some(option) = every_option().map(|(option, _)| option).find(|it| settings.has(it))
        else {
            return Ok(topic);
        };
        Err(misplaced(option, &format!("{game} {name}")))
    }

    /// The topic as a scenario under these rules.
    pub fn scenario(&self, rules: &RuleChoice, files: &dyn Files) -> Result<Scenario> {
        match self {
            Self::Bobing(topic) => topic.scenario(&rules.bobing(files)?),
            Self::Bullfight(topic) => topic.scenario(&rules.bullfight(files)?),
            Self::Lottery(topic) => topic.scenario(rules.lottery(files)?, files),
        }
    }
}

/// Each option of each scenario, with that scenario as `GAME SCENARIO`.
pub(super) fn every_option() -> impl Iterator<Item = (&'static str, String)> {
    let entries = Game::ALL.iter().flat_map(|game| game.entries().iter().map(move |it| (game, it)));
    entries.flat_map(|(game, entry)| {
        entry.options().into_iter().map(move |option| (option, format!("{game} {}", entry.name)))
    })
}

/// Says that `option` belongs to scenarios other than this one.
fn misplaced(option: &str, scenario: &str) -> Error {
    let takers = every_option().filter(|(taken, _)| *taken == option);
    let takers = Value::list(takers.map(|(_, scenario)| Value::token(scenario)));
    Error::invalid(fact!("option-misplaced", option, scenario))
        .help(fact!("option-is-for", takers))
        .about_setting(option)
}
