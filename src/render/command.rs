//! The command line that repeats a report.

use std::fmt;

use itertools::Itertools;

use crate::table::Invocation;

/// Quoted for a POSIX shell.
impl fmt::Display for Invocation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_safe =
            |character: char| character.is_alphanumeric() || "-+=.,/_".contains(character);
        let quote = |word: String| match word.chars().all(is_safe) {
            true => word,
            false => format!("'{}'", word.replace('\'', r"'\''")),
        };
        let settings =
            self.settings.iter().flat_map(|(name, value)| [format!("--{name}"), value.clone()]);
        // A switch has no value.
        let settings = settings.filter(|word| !word.is_empty());
        write!(f, "oddsmith {}", self.words.iter().cloned().chain(settings).map(quote).format(" "))
    }
}
