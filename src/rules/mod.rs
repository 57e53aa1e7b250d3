//! What every game's rules have in common: presets, rule files, and the checks on them.

pub(crate) mod file;

use crate::Result;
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

/// The ways to get a game's `Rules`, which are the same for each.
macro_rules! rules_constructors {
    () => {
        impl Rules {
            /// A built-in rule set, such as `judge`.
            pub fn preset(name: &str) -> $crate::Result<Self> {
                $crate::rules::file::preset(name).map(Self::new)
            }

            /// The names of the built-in rule sets.
            pub fn preset_names() -> impl Iterator<Item = &'static str> {
                super::INFO.presets.iter().map(|(name, _)| *name)
            }

            /// Reads a rule file.
            pub fn read(input: $crate::Input) -> $crate::Result<Self> {
                $crate::rules::file::read(input).map(Self::new)
            }

            /// Reads the text of a rule file.
            pub fn from_toml(text: &str) -> $crate::Result<Self> {
                Self::read($crate::Input::new("rules", text.as_bytes()))
            }

            pub(super) fn restore(spec: &$crate::scenario::Spec) -> $crate::Result<Self> {
                $crate::rules::file::restore(spec).map(Self::new)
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
