//! Rule files: TOML with a format version, which may start from a preset.

use std::ops::Range;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

use super::GameInfo;
use crate::base::{Fact, Value, fact, out_of_range, printable, quoted, suggestion};
use crate::scenario::{Description, Spec};
use crate::table::Invocation;
use crate::text::{Lines, plain};
use crate::{Error, Input, Result};

/// The version of the rule file format.
const FORMAT: &str = "1";
const MAX_BYTES: usize = 1 << 20;
const HEADER_KEYS: [&str; 3] = ["format", "game", "extends"];

/// A game's rules as a file states them, before they are known to make sense.
pub(crate) trait Setup: Serialize + DeserializeOwned + PartialEq {
    const GAME: &'static GameInfo;

    fn about(&self) -> &About;

    fn check(&self) -> Result<(), Flaw>;

    /// What decides the counts. Runs add up, and rules pass for their preset, where this is equal,
    /// so a preset can be reworded without orphaning the runs that were saved under it.
    fn essence(&self) -> serde_json::Value {
        without_prose(self)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct About {
    pub name: String,
    pub summary: String,
    pub source: String,
    pub as_of: String,
}

impl Default for About {
    fn default() -> Self {
        Self {
            name: "custom".into(),
            summary: String::new(),
            source: String::new(),
            as_of: String::new(),
        }
    }
}

/// Something that makes well-formed rules senseless.
#[derive(Debug)]
pub(crate) struct Flaw {
    /// Dotted keys such as `tiers.2.match`. The error points at the first that the file sets.
    keys: Vec<String>,
    message: Fact,
}

impl Flaw {
    pub fn at(keys: &[&str], message: impl Into<Fact>) -> Result<(), Self> {
        Err(Self { keys: keys.iter().map(|&key| key.into()).collect(), message: message.into() })
    }

    pub fn unless_within(
        key: &str,
        value: u64,
        range: std::ops::RangeInclusive<u64>,
    ) -> Result<(), Self> {
        if range.contains(&value) {
            Ok(())
        } else {
            Self::at(&[key], out_of_range(key, value, &range))
        }
    }

    pub fn unless_name(key: &str, name: &str) -> Result<(), Self> {
        if name.trim().is_empty() || name.chars().count() > 100 || printable(name) != name {
            return Self::at(
                &[key],
                "a name must have 1 to 100 characters, and no control characters",
            );
        }
        Ok(())
    }

    /// Refuses a list that names something twice, or leaves out any of `required`.
    pub fn unless_each_once<T: PartialEq + std::fmt::Debug>(
        key: &str,
        list: &[T],
        required: &[T],
    ) -> Result<(), Self> {
        if let Some(at) = (0..list.len()).find(|&at| list[..at].contains(&list[at])) {
            return Self::at(
                &[&format!("{key}.{at}")],
                format!("{key} names {:?} twice", list[at]),
            );
        }
        let missing = required.iter().find(|item| !list.contains(item));
        missing.map_or(Ok(()), |missing| Self::at(&[key], format!("{key} leaves out {missing:?}")))
    }
}

impl From<Flaw> for Error {
    fn from(flaw: Flaw) -> Self {
        Self::invalid(flaw.message)
    }
}

/// The rules without the keys that every game has for display alone.
pub(crate) fn without_prose(setup: &impl Serialize) -> serde_json::Value {
    let mut rules = serde_json::to_value(setup).expect("rules are plain data");
    if let Some(keys) = rules.as_object_mut() {
        keys.retain(|key, _| key != "about" && key != "currency");
    }
    rules
}

fn check<T: Setup>(setup: &T) -> Result<(), Flaw> {
    Flaw::unless_name("about.name", &setup.about().name)?;
    setup.check()
}

impl GameInfo {
    pub fn preset_text(&self, name: &str) -> Result<&'static str> {
        let found = self.presets.iter().find(|(preset, _)| *preset == name);
        found.map(|(_, text)| *text).ok_or_else(|| {
            let names = self.presets.iter().map(|(name, _)| *name);
            Error::invalid(fact!(
                "no-such-preset",
                game = Value::name(self.title),
                name = Value::token(name),
                suggestion = suggestion(name, names)
            ))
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

pub(crate) fn preset<T: Setup>(name: &str) -> Result<T> {
    Document { name, text: T::GAME.preset_text(name)? }.load()
}

pub(crate) fn read<T: Setup>(input: Input) -> Result<T> {
    let (mut lines, mut text) = (Lines::new(input), String::new());
    while let Some(line) = lines.next_verbatim()? {
        text.extend([line, "\n"]);
        if text.len() > MAX_BYTES {
            return Err(lines.error_at(lines.number(), "a rule file may be at most 1 MiB long"));
        }
    }
    // Only when need be, so that a name keeps its own punctuation.
    if DeTable::parse(&text).is_err() {
        text = text.chars().filter_map(plain).collect();
    }
    Document { name: lines.name(), text: &text }.load()
}

pub(crate) fn restore<T: Setup>(spec: &Spec) -> Result<T> {
    let setup = T::deserialize(&spec.rules);
    let setup =
        setup.map_err(|cause| Error::invalid(format!("the saved rules are damaged: {cause}")))?;
    check(&setup)?;
    Ok(setup)
}

/// The description of scenario `name` under these rules. `question` goes in its title.
pub(crate) fn describe<T: Setup>(
    setup: &T,
    name: &str,
    question: impl Into<Fact>,
    options: impl Serialize,
) -> Description {
    let (game, rules) = (T::GAME, &setup.about().name);
    let unfailing = "rules and options are plain data";
    let is_preset = preset::<T>(rules).is_ok_and(|preset| preset == *setup);
    let text = format!(
        "format = {FORMAT}\ngame = \"{}\"\n{}",
        game.id,
        toml::to_string(setup).expect(unfailing)
    );
    let description = Description {
        spec: Spec {
            game: game.id.into(),
            name: name.into(),
            rules: serde_json::to_value(setup).expect(unfailing),
            options: serde_json::to_value(options).expect(unfailing),
        },
        essence: setup.essence(),
        can_be_saved: true,
        title: fact!(
            "scenario-title",
            game = Value::name(game.title),
            question = question.into(),
            rules
        ),
        command: Invocation::new([game.id, name]),
        inputs: vec![(format!("{}.toml", if is_preset { rules } else { "rules" }), text)],
        glosses: Vec::new(),
    };
    description.with(
        "rules",
        if is_preset { Some(&rules[..]).filter(|it| *it != "judge") } else { Some("rules.toml") },
    )
}

struct Document<'a> {
    name: &'a str,
    text: &'a str,
}

impl Document<'_> {
    fn load<T: Setup>(&self) -> Result<T> {
        let written = DeTable::parse(self.text).map_err(|error| self.toml_error(&error))?;
        let mut whole = written.clone();
        if let Some(base) = self.read_header(written.get_ref(), T::GAME)? {
            let mut base = DeTable::parse(base).expect("the presets are tested").into_inner();
            base.remove("about");
            inherit(whole.get_mut(), base);
        }
        for key in HEADER_KEYS {
            whole.get_mut().remove(key);
        }
        let setup =
            T::deserialize(Deserializer::from(whole)).map_err(|error| self.toml_error(&error))?;
        check(&setup).map_err(|Flaw { keys, message }| {
            let keys = keys.iter().map(String::as_str).chain(["extends"]);
            let span = keys.filter_map(|key| find(written.get_ref(), key)).next();
            self.error(span.map_or(0..0, Spanned::span), message)
        })?;
        Ok(setup)
    }

    /// Checks the format and the game, and returns the text of the preset that the file extends.
    fn read_header(&self, table: &DeTable, game: &GameInfo) -> Result<Option<&'static str>> {
        let Some(format) = table.get("format") else {
            return Err(self
                .error(0..0, "the rule file has no `format`")
                .help(format!("start it with: format = {FORMAT}")));
        };
        if format.get_ref().as_integer().is_none_or(|format| format.as_str() != FORMAT) {
            let message = format!(
                "this oddsmith reads rule format version {FORMAT} only; a later one needs a newer oddsmith"
            );
            return Err(self.error(format.span(), message));
        }
        let word = |key: &str| {
            let Some(value) = table.get(key) else { return Ok(None) };
            let word = value
                .get_ref()
                .as_str()
                .ok_or_else(|| self.error(value.span(), format!("{key} must be a name in quotes")));
            word.map(|word| Some((word, value.span())))
        };
        if let Some((other, span)) = word("game")?.filter(|(other, _)| *other != game.id) {
            return Err(self.error(
                span,
                format!("these rules are for {}, not for `{}`", quoted(other), game.id),
            ));
        }
        let base = word("extends")?.map(|(name, span)| {
            game.preset_text(name).map_err(|error| self.error(span, error.cause().clone()))
        });
        base.transpose()
    }

    fn toml_error(&self, error: &toml::de::Error) -> Error {
        let (span, message) = (error.span().unwrap_or(0..0), error.message());
        // Serde says "unknown field `a`, expected one of `b`, `c`".
        let (unknown, expected) = message.rsplit_once("`, expected ").unwrap_or_default();
        let mut choices: Vec<&str> = expected.split('`').skip(1).step_by(2).collect();
        if let Some(key) = unknown.strip_prefix("unknown field `") {
            if choices.contains(&"about") {
                choices.extend(HEADER_KEYS);
            }
            self.error(span, format!("unknown key {}; {}", quoted(key), suggestion(key, choices)))
        } else if let Some(value) = unknown.strip_prefix("unknown variant `") {
            self.error(
                span,
                format!("unknown value {}; {}", quoted(value), suggestion(value, choices)),
            )
        } else if let Some(key) = message.strip_prefix("missing field ") {
            self.error(span, format!("the key {key} is missing"))
                .help("set it, or start from a preset with: extends = \"judge\"")
        } else {
            let message: String = message.chars().take(200).collect();
            let is_integer = |name: &&str| message.ends_with(&format!("expected {name}"));
            match ["u8", "u32", "u64"].into_iter().find(is_integer) {
                Some(name) => self
                    .error(span, message.replace(name, "a whole number within this key's limits")),
                None => self.error(span, message),
            }
        }
    }

    fn error(&self, span: Range<usize>, message: impl Into<Fact>) -> Error {
        let at = self.text.floor_char_boundary(span.start.min(self.text.trim_end().len()));
        let start = self.text[..at].rfind('\n').map_or(0, |newline| newline + 1);
        let line = self.text[start..].lines().next().unwrap_or_default();
        let number = self.text[..start].matches('\n').count() as u64 + 1;
        Error::input(self.name, message)
            .at_line(number)
            .pointing_at(line, at - start..span.end.saturating_sub(start))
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
