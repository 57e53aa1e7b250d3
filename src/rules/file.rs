//! Rule files: TOML with a format version, which may start from a preset.

use std::marker::PhantomData;
use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

use super::{Flaw, Setup};
use crate::base::{Amount, Error, Fact, Result, Value, cut, fact, suggestion};
use crate::text::{Date, Input, Lines, plain};

/// The version of the rule file format.
pub const FORMAT: u64 = 1;
const MAX_BYTES: usize = 1 << 20;
/// The most characters that are quoted of a parser's own message.
const MAX_REASON: usize = 200;
const HEADER_KEYS: [&str; 3] = ["format", "game", "extends"];

/// The text of a rule file or a preset.
pub(crate) struct RuleText<T> {
    pub(super) name: String,
    pub(super) text: String,
    game: PhantomData<T>,
}

pub(super) fn preset_text<T: Setup>(name: &str) -> Result<&'static str> {
    let found = T::PRESETS.iter().find(|(preset, _)| *preset == name);
    found.map(|(_, text)| *text).ok_or_else(|| {
        let suggestion = suggestion(name, T::PRESETS.iter().map(|(name, _)| *name));
        let (game, name) = (Value::name(T::TITLE), Value::token(name));
        Error::invalid(fact!("no-such-preset", game, name, suggestion))
    })
}

impl<T: Setup> RuleText<T> {
    pub(super) fn new(name: &str, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into(), game: PhantomData }
    }

    pub fn preset(name: &str) -> Result<Self> {
        Ok(Self::new(name, preset_text::<T>(name)?))
    }

    pub fn read(input: Input) -> Result<Self> {
        let (mut lines, mut text) = (Lines::new(input), String::new());
        while let Some(line) = lines.next_verbatim()? {
            text.extend([line, "\n"]);
            if text.len() > MAX_BYTES {
                return Err(lines.error_at(lines.number(), fact!("rules-too-long")));
            }
        }
        // Only when need be, so that a name keeps its own punctuation.
        if DeTable::parse(&text).is_err() {
            text = text.chars().filter_map(plain).collect();
        }
        Ok(Self::new(lines.name(), text))
    }

    pub fn load(&self) -> Result<T> {
        let mut written = DeTable::parse(&self.text).map_err(|error| {
            let cause = fact!("rules-not-toml", reason = &*cut(error.message(), MAX_REASON));
            self.error(error.span().unwrap_or(0..0), cause)
        })?;
        rename(written.get_mut(), T::ALIASES);
        let (mut whole, mut base) = (written.clone(), self.read_header(written.get_ref())?);
        let is_extension = base.is_some();
        while let Some(text) = base {
            let mut preset = DeTable::parse(text).expect("the presets are tested").into_inner();
            base = self.read_header(&preset)?;
            preset.remove("about");
            inherit(whole.get_mut(), preset);
        }
        for key in HEADER_KEYS {
            whole.get_mut().remove(key);
        }
        let mut setup =
            T::deserialize(Deserializer::from(whole)).map_err(|error| self.toml_error(&error))?;
        if is_extension {
            let keys = written.get_ref().keys().map(|key| &key.get_ref()[..]);
            setup.adopt(&keys.filter(|key| !HEADER_KEYS.contains(key)).collect::<Vec<_>>());
        }
        super::setup::check(&setup).map_err(|Flaw { keys, message }| {
            let keys = keys.iter().map(String::as_str).chain(["extends"]);
            let span = keys.filter_map(|key| find(written.get_ref(), key)).next();
            self.error(span.map_or(0..0, Spanned::span), message)
        })?;
        Ok(setup)
    }

    /// Checks the format and the game, and returns the text of the preset that the file extends.
    fn read_header(&self, table: &DeTable) -> Result<Option<&'static str>> {
        let advice = fact!("rules-start-with-format", format = FORMAT);
        let Some(format) = table.get("format") else {
            return Err(self.error(0..0, fact!("rules-no-format")).help(advice));
        };
        match format.get_ref().as_integer().and_then(|it| it.as_str().parse().ok()) {
            Some(FORMAT) => {}
            Some(1..) => {
                return Err(self.error(format.span(), fact!("rules-newer", format = FORMAT)));
            }
            _ => return Err(self.error(format.span(), fact!("rules-bad-format")).help(advice)),
        }
        let word = |key: &str| {
            let Some(value) = table.get(key) else { return Ok(None) };
            let word = value.get_ref().as_str();
            let word = word.ok_or_else(|| self.error(value.span(), fact!("rules-need-name", key)));
            word.map(|word| Some((word, value.span())))
        };
        let game = T::GAME;
        if let Some((other, span)) = word("game")?.filter(|(other, _)| *other != game) {
            return Err(
                self.error(span, fact!("rules-other-game", other = Value::token(other), game))
            );
        }
        let base = word("extends")?.map(|(name, span)| {
            preset_text::<T>(name).map_err(|error| self.error(span, error.cause().clone()))
        });
        base.transpose()
    }

    /// Serde keeps only the English of what is wrong with an amount or a date, so it is read again.
    fn scalar_flaw(&self, span: Range<usize>, message: &str) -> Option<Fact> {
        let text = self.text.get(span)?.trim_matches(['"', '\'']);
        let errors =
            [text.parse::<Amount>().err(), text.parse::<Date>().err()].into_iter().flatten();
        errors.map(|error| error.cause().clone()).find(|cause| cause.to_string() == message)
    }

    fn toml_error(&self, error: &toml::de::Error) -> Error {
        let (span, message) = (error.span().unwrap_or(0..0), error.message());
        // Serde says "unknown field `a`, expected one of `b`, `c`".
        let (unknown, expected) = message.rsplit_once("`, expected ").unwrap_or_default();
        let mut choices: Vec<&str> = expected.split('`').skip(1).step_by(2).collect();
        let cause = if let Some(key) = unknown.strip_prefix("unknown field `") {
            if choices.contains(&"about") {
                choices.extend(HEADER_KEYS);
            }
            fact!("unknown-key", key = Value::token(key), suggestion = suggestion(key, choices))
        } else if let Some(value) = unknown.strip_prefix("unknown variant `") {
            fact!(
                "unknown-value",
                value = Value::token(value),
                suggestion = suggestion(value, choices)
            )
        } else if let Some(key) = message.strip_prefix("missing field ") {
            return self
                .error(span, fact!("rules-key-missing", key))
                .help(fact!("rules-set-or-extend", preset = T::PRESETS[0].0));
        } else if ["u8", "u32", "u64"].iter().any(|it| message.ends_with(&format!("expected {it}")))
        {
            let found = Value::token(self.text.get(span.clone()).unwrap_or_default());
            fact!("rules-need-whole", found)
        } else if let Some(cause) = self.scalar_flaw(span.clone(), message) {
            cause
        } else {
            unreadable(message)
        };
        self.error(span, cause)
    }

    fn error(&self, span: Range<usize>, message: Fact) -> Error {
        let at = self.text.floor_char_boundary(span.start.min(self.text.trim_end().len()));
        let start = self.text[..at].rfind('\n').map_or(0, |newline| newline + 1);
        let line = self.text[start..].lines().next().unwrap_or_default();
        let number = self.text[..start].matches('\n').count() as u64 + 1;
        Error::input(&self.name, message)
            .at_line(number)
            .pointing_at(line, at - start..span.end.saturating_sub(start))
    }
}

/// Serde's `message`, with the kind of value that it wanted, for languages that cannot quote it.
pub(crate) fn unreadable(message: &str) -> Fact {
    let expected = message.rsplit_once("expected ").map_or("", |(_, expected)| expected);
    let wanted =
        if expected.starts_with("struct") { "map" } else { expected.trim_start_matches("a ") };
    fact!("rules-unreadable", reason = &*cut(message, MAX_REASON), wanted)
}

/// Gives keys their usual names. One that is there under both keeps both, to be refused.
fn rename(table: &mut DeTable, aliases: &[(&str, &'static str)]) {
    for &(alias, key) in aliases {
        if !table.contains_key(key)
            && let Some((written, value)) = table.remove_entry(alias)
        {
            table.insert(Spanned::new(written.span(), key.into()), value);
        }
    }
    for (_, value) in table.iter_mut() {
        if let DeValue::Table(inner) = value.get_mut() {
            rename(inner, aliases);
        }
    }
}

/// Fills in the keys that `table` does not set. Tables merge key by key; a list replaces a list.
fn inherit<'a>(table: &mut DeTable<'a>, base: DeTable<'a>) {
    for (key, value) in base {
        match (table.get_mut(&key).map(Spanned::get_mut), value.get_ref()) {
            (None, _) => drop(table.insert(key, value)),
            (Some(DeValue::Table(inner)), DeValue::Table(base)) => inherit(inner, base.clone()),
            _ => {}
        }
    }
}

fn find<'a, 'b>(table: &'a DeTable<'b>, dotted: &str) -> Option<&'a Spanned<DeValue<'b>>> {
    let mut keys = dotted.split('.');
    let first = table.get(keys.next()?)?;
    keys.try_fold(first, |value, key| match value.get_ref() {
        DeValue::Array(items) => items.get(key.parse::<usize>().ok()?),
        other => other.get(key),
    })
}
