//! What every game's rules have in common: presets, rule files, and the checks on them.

mod change;
mod describe;
mod file;
mod setup;

pub(crate) use describe::describe;
pub(crate) use file::RuleText;
use serde::Deserialize;
pub(crate) use setup::{About, Flaw, Setup, restore, without_prose};

use crate::base::{Error, Result, Value, fact, suggestion};
use crate::scenario::{Scenario, Spec};

/// What code outside a game's module needs to know about it.
pub(crate) struct GameInfo {
    /// As on the command line and in rule files.
    pub id: &'static str,
    pub title: &'static str,
    /// Each preset's name and text, `judge` first.
    pub presets: &'static [(&'static str, &'static str)],
    /// Whether the first lines of a file look like this game's judge input.
    pub recognises: fn(&[&str]) -> bool,
    pub restore: fn(&Spec) -> Result<Scenario>,
}

impl GameInfo {
    pub fn preset_text(&self, name: &str) -> Result<&'static str> {
        let found = self.presets.iter().find(|(preset, _)| *preset == name);
        found.map(|(_, text)| *text).ok_or_else(|| {
            let suggestion = suggestion(name, self.presets.iter().map(|(name, _)| *name));
            let (game, name) = (Value::name(self.title), Value::token(name));
            Error::invalid(fact!("no-such-preset", game, name, suggestion))
        })
    }

    /// What each preset says of itself.
    pub fn preset_abouts(&self) -> impl Iterator<Item = About> {
        #[derive(Deserialize)]
        struct Heading {
            about: About,
        }
        self.presets
            .iter()
            .map(|(_, text)| toml::from_str::<Heading>(text).expect("the presets are tested").about)
    }
}

/// The ways to get a game's `Rules`, which are the same for each.
macro_rules! rules_constructors {
    () => {
        impl Rules {
            /// A built-in rule set, such as `judge`.
            pub fn preset(name: &str) -> $crate::Result<Self> {
                $crate::rules::RuleText::preset(&super::INFO, name)?.load().map(Self::new)
            }

            /// The names of the built-in rule sets.
            pub fn preset_names() -> impl Iterator<Item = &'static str> {
                super::INFO.presets.iter().map(|(name, _)| *name)
            }

            /// Reads a rule file.
            pub fn read(input: $crate::Input) -> $crate::Result<Self> {
                $crate::rules::RuleText::read(&super::INFO, input)?.load().map(Self::new)
            }

            /// Reads the text of a rule file.
            pub fn from_toml(text: &str) -> $crate::Result<Self> {
                Self::read($crate::Input::new("rules", text.as_bytes()))
            }

            /// The rules of a text with some keys changed, and the text that results.
            pub(crate) fn changed<'a>(
                text: $crate::rules::RuleText,
                changes: impl Iterator<Item = (&'a str, &'a str)>,
            ) -> $crate::Result<(Self, String)> {
                text.changed(changes).map(|(setup, text)| (Self::new(setup), text))
            }

            pub(super) fn restore(spec: &$crate::scenario::Spec) -> $crate::Result<Self> {
                $crate::rules::restore(spec).map(Self::new)
            }
        }

        /// The `judge` preset: the rules of the problem statement.
        impl Default for Rules {
            fn default() -> Self {
                Self::preset("judge").expect("the presets are tested")
            }
        }
    };
}
pub(crate) use rules_constructors;

/// The named files of the calling game's `presets` folder.
macro_rules! presets {
    ($($name:literal),*) => {
        &[$(($name, include_str!(concat!("presets/", $name, ".toml")))),*]
    };
}
pub(crate) use presets;
