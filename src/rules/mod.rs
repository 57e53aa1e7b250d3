//! What every game's rules have in common: presets, rule files, and the checks on them.

mod change;
mod difference;
mod file;
mod setup;

pub(crate) use difference::changes;
pub(crate) use file::{FORMAT, RuleText, unreadable};
pub use setup::{About, Flaw, Setup};
pub(crate) use setup::{restore, without_prose};

/// The ways to get a game's `Rules`, which are the same for each.
macro_rules! rules_constructors {
    () => {
        impl Rules {
            /// A built-in rule set, such as `judge`.
            pub fn preset(name: &str) -> $crate::Result<Self> {
                $crate::rules::RuleText::preset(name)?.load().map(Self::new)
            }

            /// The names of the built-in rule sets.
            pub fn preset_names() -> impl Iterator<Item = &'static str> {
                <Setup as $crate::rules::Setup>::PRESETS.iter().map(|(name, _)| *name)
            }

            /// Reads a rule file.
            pub fn read(input: $crate::Input) -> $crate::Result<Self> {
                $crate::rules::RuleText::read(input)?.load().map(Self::new)
            }

            /// Reads the text of a rule file.
            pub fn from_toml(text: &str) -> $crate::Result<Self> {
                Self::read($crate::Input::new("rules", text.as_bytes()))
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

/// The named files of the `presets` folder beside the calling game's `rules`.
macro_rules! presets {
    ($($name:literal),*) => {
        &[$(($name, include_str!(concat!("../presets/", $name, ".toml")))),*]
    };
}

pub(crate) use presets;
