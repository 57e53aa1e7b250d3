//! How a scenario names its rules: in its title, its command and its saved form.

use serde::Serialize;
use toml::Table;

use super::file::FORMAT;
use super::{RuleText, Setup};
use crate::base::{Fact, Value, fact};
use crate::scenario::{Description, Spec};
use crate::table::Invocation;

const PLAIN_DATA: &str = "rules and options are plain data";

/// The most changes to a preset that a command spells out, before it names a file instead.
const MOST_CHANGES: usize = 8;

/// The description of scenario `name` under these rules. `question` goes in its title.
pub(crate) fn describe<T: Setup>(
    setup: &T,
    name: &str,
    question: Fact,
    options: impl Serialize,
) -> Description {
    let (game, label, essence) = (T::GAME, &setup.about().name, setup.essence());
    let preset = RuleText::preset(game, label).and_then(|text| text.load::<T>()).ok();
    let is_changed = preset.as_ref().is_some_and(|preset| preset.essence() != essence);
    let changes = preset.and_then(|preset| changes(&preset, setup));

    let command = Invocation::new([game.id, name]);
    let (file, command) = match &changes {
        Some(changes) => {
            let command = command.with("rules", Some(label).filter(|label| *label != "judge"));
            let file = if changes.is_empty() { label } else { "rules" };
            (
                file,
                changes.iter().fold(command, |command, change| command.with("set", Some(change))),
            )
        }
        None => ("rules", command.with("rules", Some("rules.toml"))),
    };
    let keys = toml::to_string(setup).expect(PLAIN_DATA);
    let text = format!("format = {FORMAT}\ngame = \"{}\"\n{keys}", game.id);
    let rules = fact!("rules-label", name = label, is_changed);
    let stated = serde_json::to_value(setup).expect(PLAIN_DATA);
    Description {
        currency: stated["currency"].as_str().map(Into::into),
        spec: Spec {
            game: game.id.into(),
            name: name.into(),
            rules: stated,
            options: serde_json::to_value(options).expect(PLAIN_DATA),
        },
        essence,
        can_be_saved: true,
        title: fact!("scenario-title", game = Value::name(game.title), question, rules),
        command,
        inputs: vec![(format!("{file}.toml"), text)],
        glosses: Vec::new(),
    }
}

/// The few `KEY=VALUE` changes that turn a preset into these rules, if a few will do.
fn changes<T: Setup>(preset: &T, setup: &T) -> Option<Vec<String>> {
    let mut found = Vec::new();
    if preset != setup {
        let [old, new] = [preset, setup].map(|rules| Table::try_from(rules).expect(PLAIN_DATA));
        compare("", Some(&old.into()), &new.into(), &mut found)?;
    }
    (found.len() <= MOST_CHANGES).then_some(found)
}

/// Adds the changes under `key`. `None` if a key is gone, which no change can say.
fn compare(
    key: &str,
    old: Option<&toml::Value>,
    new: &toml::Value,
    found: &mut Vec<String>,
) -> Option<()> {
    use toml::Value::{Array, Table};
    let under =
        |part: &dyn std::fmt::Display| format!("{key}.{part}").trim_start_matches('.').to_owned();
    match (old, new) {
        (Some(old), _) if old == new => {}
        (Some(Table(old)), Table(new)) => {
            old.keys().all(|part| new.contains_key(part)).then_some(())?;
            for (part, value) in new {
                compare(&under(part), old.get(part), value, found)?;
            }
        }
        (Some(Array(old)), Array(new))
            if old.len() == new.len() && new.iter().all(|it| it.is_table()) =>
        {
            for (at, (old, new)) in old.iter().zip(new).enumerate() {
                compare(&under(&at), Some(old), new, found)?;
            }
        }
        _ => {
            let word = new.as_str().filter(|text| text.starts_with(char::is_alphabetic));
            let word = word.filter(|word| word.parse::<toml::Value>().is_err());
            found.push(format!("{key}={}", word.map_or_else(|| new.to_string(), Into::into)));
        }
    }
    Some(())
}
