//! Reading pins and comparing with them. `tests/data/README.md` has their format.

use std::collections::BTreeMap;
use std::fs;

use itertools::Itertools;
use sha2::{Digest, Sha256};

pub const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/pins");

/// The columns that name a row. `prize` does so only beside `seat`: elsewhere it is an amount.
const KEYS: [&str; 5] = ["seat", "prize", "hand", "measure", "outcome"];
/// A distribution with more outcomes is pinned by its digest.
const MOST_COUNTS: usize = 24;
/// Later rows of means are left to the distributions that they come from.
const MOST_MEANS: usize = 88;

/// By the name of a table: its means or its counts, each with the name of its row.
type Tables = BTreeMap<String, (&'static str, Vec<(String, String)>)>;

/// The arguments of `simulate`, and the lines that say what it must give.
pub struct Pin {
    pub arguments: String,
    lines: Vec<String>,
}

pub fn pins(file: &str) -> Vec<Pin> {
    let text = fs::read_to_string(format!("{FOLDER}/{file}.txt")).unwrap();
    let pin = |block: &str| {
        let mut lines = block.lines().map(String::from);
        Pin { arguments: lines.next().unwrap(), lines: lines.collect() }
    };
    text.split("\n\n").map(pin).collect()
}

impl Pin {
    pub fn command(&self) -> String {
        format!("simulate {} --seed 1 --exact never", self.arguments)
    }

    /// How a run with chunks of this size, and these CSV texts by name, differs from the pin. It may
    /// have more rows and tables.
    pub fn fault(&self, chunk: u64, texts: BTreeMap<String, String>) -> Option<String> {
        let (chunk, tables) = (format!("chunk: {chunk}"), tables(texts));
        let found = tables.iter().map(|(name, (column, cells))| line(name, column, cells));
        let found = [chunk].into_iter().chain(found).collect_vec();
        if self.lines.is_empty() {
            return Some(format!(
                "nothing is pinned; add\n{}\n{}",
                self.arguments,
                found.join("\n")
            ));
        }
        let differing = self.lines.iter().filter(|line| !found.contains(line));
        let faults = differing.filter_map(|line| difference(line, &tables, &found)).collect_vec();
        (!faults.is_empty()).then(|| format!("{}\n{}", self.arguments, faults.join("\n")))
    }
}

fn tables(texts: BTreeMap<String, String>) -> Tables {
    let table = |(file, text): (String, String)| {
        let mut reader = csv::Reader::from_reader(text.as_bytes());
        let rows: Vec<BTreeMap<String, String>> =
            reader.deserialize().map(Result::unwrap).collect();
        let first = rows.first()?;
        let column = ["count", "mean"].into_iter().find(|&name| first.contains_key(name))?;
        let cells = rows.iter().map(|row| {
            let keys = KEYS.into_iter().filter(|&key| key != "prize" || row.contains_key("seat"));
            (keys.filter_map(|key| row.get(key)).join(","), row[column].clone())
        });
        let cells =
            cells.filter(|(_, cell)| !cell.is_empty() && (column, &**cell) != ("count", "0"));
        Some((file.trim_end_matches(".csv").to_owned(), (column, cells.collect())))
    };
    texts.into_iter().filter_map(table).collect()
}

fn line(table: &str, column: &str, cells: &[(String, String)]) -> String {
    let listed =
        |most| cells.iter().take(most).map(|(row, cell)| format!("{row}={cell}")).join("; ");
    match column {
        "mean" => format!("{table} mean: {}", listed(MOST_MEANS)),
        _ if cells.len() <= MOST_COUNTS => format!("{table} count: {}", listed(MOST_COUNTS)),
        _ => format!("{table} count: {} rows, {}", cells.len(), &sha256(&listed(usize::MAX))[..16]),
    }
}

/// Why a `pinned` line is not among those `found`, unless only by added rows or a mean's last digits.
fn difference(pinned: &str, tables: &Tables, found: &[String]) -> Option<String> {
    let (label, cells) = pinned.split_once(": ").unwrap();
    let Some((_, means)) = label.strip_suffix(" mean").and_then(|name| tables.get(name)) else {
        let now = found.iter().find(|line| line.starts_with(label));
        return Some(format!("  was {pinned}\n  now {}", now.map_or("missing", |line| line)));
    };
    cells.split("; ").find_map(|cell| {
        let (row, was) = cell.rsplit_once('=').unwrap();
        let now = means.iter().find(|(name, _)| name == row).map_or("missing", |(_, mean)| mean);
        let was: f64 = was.parse().unwrap();
        let is_same = now.parse().is_ok_and(|now: f64| (now - was).abs() <= 1e-9 * was.abs());
        (!is_same).then(|| format!("  {label} of {row}: was {was}, now {now}"))
    })
}

pub fn sha256(text: &str) -> String {
    Sha256::digest(text).iter().map(|byte| format!("{byte:02x}")).collect()
}

#[track_caller]
pub fn assert_no_faults(faults: impl Iterator<Item = String>) {
    let faults = faults.collect_vec();
    assert!(faults.is_empty(), "\n\n{}\n\n", faults.join("\n\n"));
}
