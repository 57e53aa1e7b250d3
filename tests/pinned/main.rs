//! The pinned seeds through the library alone, at the fastest level. With no process to start and
//! no file to write, they are quick enough to run on an emulated CPU.

mod pin;

use std::collections::BTreeMap;
use std::fs;

use itertools::Itertools;
use oddsmith::{Begun, Question, Run, Watch};
use pin::{FOLDER, Pin, assert_no_faults, pins};
use serde_json::{Value, json};

fn question(pin: &Pin) -> Value {
    let (command, mut question) = (pin.command(), json!({}));
    let mut parts = command.split(" --");
    let operands = parts.next().unwrap().split(' ');
    for (key, operand) in ["ask", "game", "scenario", "tickets"].into_iter().zip(operands) {
        question[key] = operand.into();
    }
    for (key, values) in parts.map(|option| option.split_once(' ').unwrap()).into_group_map() {
        question[key] =
            if matches!(key, "set" | "prize") { json!(values) } else { json!(values[0]) };
    }
    question
}

fn begin(question: &Value, files: &BTreeMap<String, Vec<u8>>) -> Run {
    let question = Question::from_json(&question.to_string()).unwrap();
    match question.begin(files, 0, &Watch::default()).unwrap() {
        Begun::Running(run) => run,
        Begun::Answered(_) => panic!("a pin is a simulation"),
    }
}

fn fault(pin: &Pin, files: &BTreeMap<String, Vec<u8>>) -> Option<String> {
    let mut question = question(pin);
    let mut run = begin(&question, files);
    let mut player = run.player();
    while let Some(chunk) = run.next_chunk() {
        run.record(player.play(chunk).unwrap()).unwrap();
    }
    let mut texts = BTreeMap::new();
    // A guarantee is a long search, and does not hang on the seed.
    for table in run.report().tables().iter().filter(|table| table.name() != "guarantee") {
        let mut bytes = Vec::new();
        table.write_csv(&mut bytes).unwrap();
        texts.insert(table.name().to_owned(), String::from_utf8(bytes).unwrap());
    }
    question["trials"] = "1e9".into();
    pin.fault(begin(&question, files).next_chunk().unwrap().trials(), texts)
}

fn assert_pinned(file: &str) {
    let inputs = fs::read_dir(format!("{FOLDER}/inputs")).unwrap().map(Result::unwrap);
    let read =
        |it: fs::DirEntry| (it.file_name().into_string().unwrap(), fs::read(it.path()).unwrap());
    let files = inputs.map(read).collect();
    assert_no_faults(pins(file).iter().filter_map(|pin| fault(pin, &files)));
}

#[test]
fn bobing() {
    assert_pinned("bobing");
}

#[test]
fn bullfight() {
    assert_pinned("bullfight");
}

#[test]
fn lottery() {
    assert_pinned("lottery");
}

#[test]
fn whole_chunks() {
    assert_pinned("two-chunks");
}
