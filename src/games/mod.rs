//! The three games. Each has the same parts:
//!
//! - `rules`: a validated value, and pure functions over it
//! - `scenarios`: the questions, and the tables that answer them
//! - `exact`: enumeration and Markov chains
//! - `simulate`: lane kernels
//! - `judge`: the judge's text format, in and out
//! - `presets`: rule files embedded in the program

pub mod bobing;
pub mod bullfight;
pub mod lottery;
pub(crate) mod rule_file;

use serde::de::DeserializeOwned;

use crate::scenario::Spec;
use crate::{Error, Result, Scenario};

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

pub(crate) const ALL: [&GameInfo; 3] = [&bobing::INFO, &bullfight::INFO, &lottery::INFO];

/// The scenario of a saved run.
pub(crate) fn restore(spec: &Spec) -> Result<Scenario> {
    let game = ALL.iter().find(|game| game.id == spec.game).ok_or_else(|| spec.unknown())?;
    (game.restore)(spec)
}

impl Spec {
    fn unknown(&self) -> Error {
        Error::invalid(format!("this oddsmith has no scenario `{} {}`", self.game, self.name))
    }

    fn options<T: DeserializeOwned>(&self) -> Result<T> {
        T::deserialize(&self.options)
            .map_err(|cause| Error::invalid(format!("the saved options are damaged: {cause}")))
    }
}

/// The ways to get a game's `Rules`, which are the same for each.
macro_rules! rules_constructors {
    () => {
        impl Rules {
            /// A built-in rule set, such as `judge`.
            pub fn preset(name: &str) -> $crate::Result<Self> {
                $crate::games::rule_file::preset(name).map(Self::new)
            }

            /// The names of the built-in rule sets.
            pub fn preset_names() -> impl Iterator<Item = &'static str> {
                super::INFO.presets.iter().map(|(name, _)| *name)
            }

            /// Reads a rule file.
            pub fn read(input: $crate::Input) -> $crate::Result<Self> {
                $crate::games::rule_file::read(input).map(Self::new)
            }

            /// Reads the text of a rule file.
            pub fn from_toml(text: &str) -> $crate::Result<Self> {
                Self::read($crate::Input::new("rules", text.as_bytes()))
            }

            pub(super) fn restore(spec: &$crate::scenario::Spec) -> $crate::Result<Self> {
                $crate::games::rule_file::restore(spec).map(Self::new)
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
use rules_constructors;

/// The named files of the calling game's `presets` folder.
macro_rules! presets {
    ($($name:literal),*) => {
        &[$(($name, include_str!(concat!("presets/", $name, ".toml")))),*]
    };
}
use presets;
