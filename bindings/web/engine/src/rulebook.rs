//! What a form needs to know of the rules.

use itertools::Itertools;
use oddsmith::{Game, RuleChoice, bobing, lottery};
use serde::Serialize;
use toml_edit::{DocumentMut, Item, TableLike, Value};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::fault::Result;
use crate::{Folder, Words, json, words};

/// Links rely on the examples, so these never change.
const EXAMPLE_SEED: u64 = 1;
const EXAMPLE_DRAWS: usize = 200;

#[derive(Default, Serialize)]
struct Rulebook {
    text: String,
    presets: Vec<String>,
    keys: Vec<Key>,
    chart: Vec<ChartLine>,
    tiers: Vec<Tier>,
    /// Fair draws, for examples.
    draws: Vec<[Vec<u8>; 3]>,
}

/// A dotted key with its value, as `set` takes them.
#[derive(Serialize)]
struct Key {
    key: String,
    value: String,
    /// Its last part as people see it, for a key such as `stock.YiXiu`.
    name: Words,
}

#[derive(Serialize)]
struct ChartLine {
    name: Words,
    prize: Words,
    stock: u32,
    dice: [u8; 6],
    telling: usize,
    rule: Words,
}

#[derive(Serialize)]
struct Tier {
    name: String,
    prize: Option<String>,
}

/// The rulebook of a game, from the JSON of a rule choice.
#[wasm_bindgen]
pub fn rulebook(game: &str, choice: &str, folder: Folder) -> Result<String> {
    let (game, choice): (Game, RuleChoice) = (game.parse()?, serde_json::from_str(choice)?);
    let text = choice.text(game, &folder.0)?;
    let presets = game.presets().map(|(name, _)| name).collect();
    let mut book = Rulebook { keys: keys(game, &text)?, text, presets, ..Rulebook::default() };
    match game {
        Game::Bobing => book.chart = chart(&choice.bobing(&folder.0)?),
        Game::Lottery => {
            let rules = choice.lottery(&folder.0)?;
            book.tiers = rules.tiers().iter().map(tier).collect();
            let draws = lottery::draws(&rules).iter(EXAMPLE_SEED).take(EXAMPLE_DRAWS);
            book.draws = draws
                .map(|draw| [draw.main().collect(), draw.bonus().collect(), draw.extra().collect()])
                .collect();
        }
        _ => {}
    }
    Ok(json(book))
}

/// The keys of a good rule file in their order, after those of any preset that it extends.
fn keys(game: Game, text: &str) -> Result<Vec<Key>> {
    let file: DocumentMut = text.parse().expect("the rules were read from it");
    let inherited = match file.get("extends").and_then(Item::as_str) {
        Some(preset) => keys(game, &RuleChoice::named(preset).text(game, &Folder::new().0)?)?,
        None => Vec::new(),
    };
    Ok(inherited.into_iter().chain(keys_of(file.as_table(), "")).collect())
}

fn keys_of(table: &dyn TableLike, prefix: &str) -> Vec<Key> {
    let keys = table.iter().flat_map(|(name, item)| {
        let key = format!("{prefix}{name}");
        if let Some(table) = item.as_table_like() {
            return keys_of(table, &format!("{key}."));
        }
        let name = words(|wording| wording.name(name));
        Vec::from_iter(item.as_value().map(|value| Key { key, value: typed(value), name }))
    });
    keys.collect()
}

fn typed(value: &Value) -> String {
    match value {
        Value::String(text) => text.value().clone(),
        Value::Integer(number) => number.value().to_string(),
        Value::Array(items) => items.iter().map(typed).join(","),
        other => other.clone().decorated("", "").to_string(),
    }
}

fn chart(rules: &bobing::Rules) -> Vec<ChartLine> {
    let lines = rules.chart().into_iter().map(|line| ChartLine {
        name: words(|wording| wording.name(line.name)),
        prize: words(|wording| wording.name(line.prize)),
        stock: line.stock,
        dice: line.example.dice(),
        telling: line.telling_dice,
        rule: words(|wording| wording.say(&line.rule)),
    });
    lines.collect()
}

fn tier(tier: &lottery::Tier) -> Tier {
    Tier { name: tier.name().into(), prize: tier.prize().map(|prize| prize.to_string()) }
}
