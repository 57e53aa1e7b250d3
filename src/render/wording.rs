//! Facts as sentences, in a language and in the terms of a front end.

use fluent_bundle::{FluentArgs, FluentValue};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::readable::{percent, rounded};
use super::words;
use crate::base::{Fact, Value, fact, grouped, printable};

/// A language for all that is meant for people. Identifiers, CSV and judge output have none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    #[serde(rename = "en")]
    English,
    /// Simplified Chinese.
    #[serde(rename = "zh")]
    Chinese,
}

/// How a sentence refers to a setting such as `turns`, or to a command such as `simulate`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dialect {
    /// By the name that it has in a question.
    #[default]
    Plain,
    /// As an option of the command line.
    CommandLine,
    /// As a keyword argument.
    Python,
}

/// Puts [`Fact`]s into words. The default is plain English.
///
/// ```
/// use oddsmith::{Dialect, Language, Wording, bobing};
///
/// let mut party = bobing::Party::default();
/// party.players = 0;
/// let error = bobing::party(&bobing::Rules::default(), &party).unwrap_err();
/// assert!(Wording::new(Language::Chinese, Dialect::Plain).explain(&error).contains("必须在 1 到"));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Wording {
    /// The language.
    pub language: Language,
    /// How settings are named.
    pub dialect: Dialect,
}

impl Wording {
    /// Speaks `language`, and names settings as `dialect` does.
    pub fn new(language: Language, dialect: Dialect) -> Self {
        Self { language, dialect }
    }

    /// The fact in words. A user's text in it has its control characters escaped.
    pub fn say(&self, fact: &Fact) -> String {
        let values: FluentArgs =
            fact.values().map(|(name, value)| (name, self.argument(value))).collect();
        words::format(*self, fact.kind(), &values).unwrap_or_else(|| fact.kind().into())
    }

    /// Each of the facts in words.
    pub fn say_all(&self, facts: &[Fact]) -> Vec<String> {
        facts.iter().map(|fact| self.say(fact)).collect()
    }

    /// Counts stay numbers while a float holds them, so that a message can choose its plural.
    fn argument(&self, value: &Value) -> FluentValue<'static> {
        match *value {
            Value::Count(count) if count.abs() < 1 << 53 => (count as i64).into(),
            _ => self.spell(value).into(),
        }
    }

    fn spell(&self, value: &Value) -> String {
        match value {
            Value::Absent => "absent".into(),
            Value::Truth(truth) => if *truth { "yes" } else { "no" }.into(),
            Value::Count(count) => grouped(count),
            Value::Label(label) => label.to_string(),
            Value::Amount(amount) => grouped(amount),
            Value::Money(figure) => rounded(figure.value, 4),
            Value::Number(figure, digits) => rounded(figure.value, usize::from(*digits)),
            Value::Chance(figure) => percent(figure.value),
            Value::Odds(figure) => self.say(&fact!("one-in", n = rounded(figure.value.recip(), 3))),
            Value::Name(text) | Value::Text(text) => printable(text).into(),
            Value::Token(token) => format!("`{}`", printable(token)),
            Value::Fact(fact) => self.say(fact),
            Value::List(items) => {
                items.iter().map(|item| self.spell(item)).join(&self.say(&fact!("list-separator")))
            }
        }
    }
}
