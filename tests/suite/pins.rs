//! What the first release counted, every later one must count. `tests/data/README.md` has the
//! format of the pins.
//!
//! `PINS_PROGRAM` names another binary to test, and `PINS_SIMD` the only level to test it at.

use std::collections::BTreeMap;
use std::process::Command;
use std::{env, fs};

use itertools::Itertools;
use oddsmith::SimdLevel;
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::common::{Sandbox, data, rows, streams};

/// The columns that name a row. `prize` does so only beside `seat`: elsewhere it is an amount.
const KEYS: [&str; 5] = ["seat", "prize", "hand", "measure", "outcome"];
/// A distribution with more outcomes is pinned by its digest.
const MOST_COUNTS: usize = 24;
/// Later rows of means are left to the distributions that they come from.
const MOST_MEANS: usize = 88;

/// By the name of a table: its means or its counts, each with the name of its row.
type Tables = BTreeMap<String, (&'static str, Vec<(String, String)>)>;

/// The arguments of `simulate`, and the lines that say what it must give.
struct Pin {
    arguments: String,
    lines: Vec<String>,
}

fn pins(file: &str) -> Vec<Pin> {
    let text = fs::read_to_string(data(&format!("pins/{file}.txt"))).unwrap();
    let pin = |block: &str| {
        let mut lines = block.lines().map(String::from);
        Pin { arguments: lines.next().unwrap(), lines: lines.collect() }
    };
    text.split("\n\n").map(pin).collect()
}

impl Pin {
    fn command(&self) -> String {
        format!("simulate {} --seed 1 --exact never", self.arguments)
    }

    /// A saved run of this pin's scenario.
    fn saved(&self, kind: &str) -> Vec<u8> {
        let scenario = self.arguments.split(' ').nth(1).unwrap();
        fs::read(data(&format!("pins/saved/{scenario}-{kind}.json"))).unwrap()
    }

    /// How the run saved in `folder` differs from this pin. It may have more rows and tables.
    fn fault(&self, sandbox: &Sandbox, folder: &str) -> Option<String> {
        let run: Value =
            serde_json::from_str(&sandbox.read(&format!("{folder}/run.json"))).unwrap();
        let chunk = format!("chunk: {}", run["simulation"]["chunk_trials"]);
        let tables = tables(sandbox, folder);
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
        (!faults.is_empty())
            .then(|| format!("{} ({folder})\n{}", self.arguments, faults.join("\n")))
    }
}

fn tables(sandbox: &Sandbox, folder: &str) -> Tables {
    let table = |(file, text): (String, String)| {
        let rows = rows(&text);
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
    sandbox.files(folder, ".csv").into_iter().filter_map(table).collect()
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

fn sha256(text: &str) -> String {
    Sha256::digest(text).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// A folder with the rule files and tickets that the pins name.
fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    for entry in fs::read_dir(data("pins/inputs")).unwrap().map(Result::unwrap) {
        sandbox.write(entry.file_name().to_str().unwrap(), fs::read(entry.path()).unwrap());
    }
    sandbox
}

#[track_caller]
fn run(sandbox: &Sandbox, arguments: &str) {
    let program = env::var_os("PINS_PROGRAM").unwrap_or(env!("CARGO_BIN_EXE_oddsmith").into());
    let mut command = Command::new(program);
    command.args(arguments.split(' ')).current_dir(sandbox.path(""));
    streams(command.output().unwrap(), 0);
}

#[track_caller]
fn assert_no_faults(faults: impl Iterator<Item = String>) {
    let faults = faults.collect_vec();
    assert!(faults.is_empty(), "\n\n{}\n\n", faults.join("\n\n"));
}

fn assert_pinned(file: &str) {
    let levels = match env::var("PINS_SIMD") {
        Ok(level) => vec![level],
        Err(_) => SimdLevel::available().iter().map(ToString::to_string).collect(),
    };
    assert_no_faults(pins(file).iter().filter_map(|pin| {
        let sandbox = sandbox();
        levels.iter().find_map(|level| {
            run(&sandbox, &format!("{} --simd {level} --out {level}", pin.command()));
            pin.fault(&sandbox, level)
        })
    }));
}

#[test]
fn bobing_counts_are_as_released() {
    assert_pinned("bobing");
}

#[test]
fn bullfight_counts_are_as_released() {
    assert_pinned("bullfight");
}

#[test]
fn lottery_counts_are_as_released() {
    assert_pinned("lottery");
}

#[test]
fn whole_chunks_are_as_released() {
    assert_pinned("two-chunks");
}

#[test]
fn saved_halves_of_the_release_resume_to_the_whole() {
    assert_no_faults(pins("two-chunks").iter().filter_map(|pin| {
        let sandbox = sandbox();
        run(sandbox.write("resumed/run.json", pin.saved("half")), "resume resumed");
        pin.fault(&sandbox, "resumed")
    }));
}

#[test]
fn saved_shards_of_the_release_merge_with_new_ones() {
    assert_no_faults(pins("two-chunks").iter().filter_map(|pin| {
        let sandbox = sandbox();
        run(&sandbox, &format!("{} --shard 2/2 --out new", pin.command()));
        run(sandbox.write("old/run.json", pin.saved("shard")), "merge old new --out merged");
        pin.fault(&sandbox, "merged")
    }));
}

#[test]
fn saved_runs_of_another_stream_are_refused_and_left_alone() {
    let (sandbox, pin) = (sandbox(), pins("two-chunks").remove(0));
    let mut saved: Value = serde_json::from_slice(&pin.saved("shard")).unwrap();
    saved["simulation"]["stream"] = 2.into();
    saved.as_object_mut().unwrap().remove("checksum");
    saved.sort_all_objects();
    saved["checksum"] = sha256(&saved.to_string()).into();
    sandbox.write("old/run.json", saved.to_string());
    sandbox.output(&format!("{} --shard 2/2 --out new", pin.command()));
    let again = format!("{} --shard 1/2 --out old", pin.command());
    for command in ["resume old", "merge old new", "merge new old", &again] {
        sandbox.refuses(command, &["stream version 2"]);
    }
    assert_eq!(sandbox.read("old/run.json"), saved.to_string());
}
