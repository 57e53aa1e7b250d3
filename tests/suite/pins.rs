//! What the first release counted, every later one must count.
//!
//! `PINS_PROGRAM` names another binary to test.

use std::process::Command;
use std::{env, fs};

use oddsmith::SimdLevel;
use serde_json::Value;

use crate::common::{Sandbox, data, streams};

#[path = "../pinned/pin.rs"]
mod pin;
use pin::{Pin, assert_no_faults, pins, sha256};

impl Pin {
    /// A saved run of this pin's scenario.
    fn saved(&self, kind: &str) -> Vec<u8> {
        let scenario = self.arguments.split(' ').nth(1).unwrap();
        fs::read(data(&format!("pins/saved/{scenario}-{kind}.json"))).unwrap()
    }

    fn fault_in(&self, sandbox: &Sandbox, folder: &str) -> Option<String> {
        let run: Value =
            serde_json::from_str(&sandbox.read(&format!("{folder}/run.json"))).unwrap();
        let chunk = run["simulation"]["chunk_trials"].as_u64().unwrap();
        Some(format!("{folder}: {}", self.fault(chunk, sandbox.files(folder, ".csv"))?))
    }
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

fn assert_pinned(file: &str) {
    let levels: Vec<_> = SimdLevel::available().iter().map(ToString::to_string).collect();
    assert_no_faults(pins(file).iter().filter_map(|pin| {
        let sandbox = sandbox();
        levels.iter().find_map(|level| {
            run(&sandbox, &format!("{} --simd {level} --out {level}", pin.command()));
            pin.fault_in(&sandbox, level)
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
        pin.fault_in(&sandbox, "resumed")
    }));
}

#[test]
fn saved_shards_of_the_release_merge_with_new_ones() {
    assert_no_faults(pins("two-chunks").iter().filter_map(|pin| {
        let sandbox = sandbox();
        run(&sandbox, &format!("{} --shard 2/2 --out new", pin.command()));
        run(sandbox.write("old/run.json", pin.saved("shard")), "merge old new --out merged");
        pin.fault_in(&sandbox, "merged")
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
