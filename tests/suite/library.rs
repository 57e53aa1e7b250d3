//! A run driven by hand, a user's own questions, and the order of the layers.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use oddsmith::{
    Begun, ErrorKind, ExactMode, Hand, Question, Run, RunOptions, Watch, bobing, bullfight,
};
use rand::SeedableRng;
use rand::seq::SliceRandom;

use crate::common::*;

#[test]
fn a_crew_gives_the_tables_that_threads_do() {
    let tickets =
        (1..=30).map(|at| format!("{at} {} {} {} {} + 1\n", at + 1, at + 9, at + 20, 69 - at / 2));
    let files = BTreeMap::from([("mine".into(), tickets.collect::<String>().into_bytes())]);
    for question in [
        r#""ask": "exact", "game": "lottery", "scenario": "portfolio", "rules": "powerball", "tickets": "mine""#,
        r#""ask": "exact", "game": "bullfight", "scenario": "round", "vary": "players=2,3""#,
        r#""ask": "exact", "game": "bobing", "scenario": "party", "stock": "150,300,600,1200""#,
        r#""ask": "wheel", "numbers": "1-14", "picks": 6, "match": 4, "if": 4, "steps": 3e5"#,
    ] {
        let question = Question::from_json(&format!("{{{question}}}")).unwrap();
        let answer = |watch: &Watch| match question.begin(&files, 1, watch)? {
            Begun::Answered(report) => Ok(csv(&report)),
            Begun::Running(_) => unreachable!("it is no simulation"),
        };
        let mut hands = [Hand::default(), Hand::default()];
        assert!(hands[0].pass(0, 0, answer).unwrap().is_none(), "{question:?} is too small");
        let shared = loop {
            if let Some(tables) = hands[0].pass(0, 2, answer).unwrap() {
                break tables;
            }
            hands[1].pass(1, 2, answer).unwrap();
            let shares = hands.each_ref().map(Hand::share);
            hands.iter_mut().for_each(|hand| shares.iter().for_each(|share| hand.receive(share)));
        };
        assert!(shared == answer(&Watch::default()).unwrap(), "{question:?}");
    }
}

#[test]
fn tallies_may_come_in_any_order_twice_and_as_json() {
    let ((party, chunk), mut options) = (scenarios().swap_remove(1), RunOptions::default());
    (options.trials, options.exact) = (Some(4 * chunk + 9), Some(ExactMode::Auto));
    let mut run = Run::new(&party, &options, 3).unwrap();
    let chunks: Vec<_> = std::iter::from_fn(|| run.next_chunk()).collect();
    let mut player = Run::new(&party, &options, 3).unwrap().player();
    let tallies = chunks
        .iter()
        .rev()
        .map(|&chunk| serde_json::to_string(&player.play(chunk).unwrap()).unwrap());
    let mut tallies: Vec<String> = tallies.flat_map(|tally| [tally.clone(), tally]).collect();
    tallies.shuffle(&mut rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1));

    let mut other = Run::new(&party, &options, 4).unwrap();
    assert!(other.record(serde_json::from_str(&tallies[0]).unwrap()).is_err());
    assert!(other.player().play(chunks[0]).is_err());
    for tally in &tallies {
        run = std::thread::scope(|scope| scope.spawn(move || run).join().unwrap());
        run.record(serde_json::from_str(tally).unwrap()).unwrap();
        assert_eq!(run.report().is_partial(), !run.is_finished());
    }
    run.compare(&Watch::default()).unwrap();
    let usual = party.simulation().trials(4 * chunk + 9).seed(3).run().unwrap();
    assert!(csv(&run.report()) == csv(&usual));
}

#[test]
fn exact_work_reports_its_progress_and_can_be_stopped() {
    let party = Question::from_json(r#"{"ask": "exact", "game": "bobing", "scenario": "party"}"#);
    let (party, watch) = (party.unwrap(), Watch::default());
    party.begin(&BTreeMap::new(), 0, &watch).unwrap();
    let (done, planned) = watch.progress();
    assert!(0 < done && done <= planned);
    watch.stop();
    assert_eq!(party.begin(&BTreeMap::new(), 0, &watch).unwrap_err().kind(), ErrorKind::Stopped);
}

#[test]
fn a_closure_is_exact_where_its_trials_are_few() {
    let high = bobing::rolls(&bobing::Rules::default()).chance("high", |roll| roll.sum() >= 30);
    assert_eq!(figure(&high.exact().unwrap(), "summary", &["high"], "mean"), 918.0 / 46_656.0);
    let (rules, mut alone) = (bullfight::Rules::default(), bullfight::Round::default());
    alone.players = 1;
    let hands = bullfight::deals(&rules, &alone).unwrap();
    let bomb = hands.chance("bomb", move |hands| rules.classify(hands[0]).to_string() == "Bomb");
    assert_eq!(figure(&bomb.exact().unwrap(), "summary", &["bomb"], "mean"), 360.0 / 658_008.0);
    let deals = bullfight::deals(&Default::default(), &Default::default()).unwrap();
    assert_eq!(deals.chance("any", |_| true).exact().unwrap_err().kind(), ErrorKind::NoExactMethod);
}

#[test]
fn a_closure_sees_the_listed_trials_on_any_threads() {
    let (rolls, trials) = (bobing::rolls(&bobing::Rules::default()), 150_000);
    let sum = |roll: &bobing::Roll| roll.dice().into_iter().map(i64::from).sum::<i64>();
    let listed =
        rolls.iter(8).take(trials).map(|roll| sum(&roll)).sum::<i64>() as f64 / trials as f64;
    for threads in [1, 3] {
        let simulation = rolls.mean("sum", 6..=36, sum).simulation().trials(trials as u64);
        let report = simulation.seed(8).threads(threads).run().unwrap();
        let [mean, low, high] =
            ["mean", "ci_low", "ci_high"].map(|it| figure(&report, "summary", &["sum"], it));
        assert!((mean - listed).abs() < 1e-9 && low < 21.0 && 21.0 < high && high - low < 0.05);
    }
    let narrow = rolls.mean("sum", 10..=30, sum).simulation().trials(10_000).seed(8);
    assert_has(&narrow.run().unwrap().warnings().said(), &["outside its stated range"]);
    let unsaved = rolls
        .chance("six", |roll| roll.dice()[0] == 6)
        .simulation()
        .save_to(Sandbox::new().path("run"));
    assert_has(&unsaved.run().unwrap_err().to_string(), &["cannot be saved"]);
}

const LAYERS: [&str; 17] = [
    "base", "text", "engine", "stats", "table", "scenario", "rules", "judge", "game", "audit",
    "games", "question", "run", "render", "native", "report", "cli",
];
const PARTS_OF_A_GAME: [&str; 6] = ["rules", "tickets", "model", "simulate", "exact", "scenarios"];

/// The code under `path` that is no test or comment, by file.
fn code(path: &Path) -> BTreeMap<String, String> {
    if let Ok(entries) = fs::read_dir(path) {
        return entries.flat_map(|entry| code(&entry.unwrap().path())).collect();
    }
    let name = path.strip_prefix(root()).unwrap().to_str().unwrap().replace('\\', "/");
    let text =
        fs::read_to_string(path).ok().filter(|_| name.ends_with(".rs") && !name.contains("tests"));
    let lines = text
        .iter()
        .flat_map(|text| text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines());
    [(
        name,
        lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n"),
    )]
    .into()
}

/// The names that directly follow `prefix`, alone or in braces.
fn named_after<'a>(code: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    code.split(prefix).skip(1).flat_map(|rest| {
        let names = rest
            .strip_prefix('{')
            .map_or(vec![rest], |list| list.split('}').next().unwrap().split(',').collect());
        names.into_iter().filter_map(|name| {
            name.trim_start().split(|it: char| !it.is_alphanumeric() && it != '_').next()
        })
    })
}

#[test]
fn each_layer_uses_only_those_before_it_and_only_one_names_a_game_or_a_flag() {
    let layers = LAYERS.map(|layer| code(&root().join("src").join(layer)));
    let defines = |layer: &BTreeMap<String, String>, name: &str| {
        let kinds = ["pub struct ", "pub enum ", "pub trait ", "pub type ", "pub mod "];
        layer
            .values()
            .any(|code| kinds.iter().any(|kind| named_after(code, kind).any(|it| it == name)))
    };
    let mut faults = Vec::new();
    for (at, files) in layers.iter().enumerate() {
        for (file, code) in files {
            for name in named_after(code, "crate::").filter(|name| !name.is_empty()) {
                let home = LAYERS.iter().position(|layer| *layer == name);
                if home.or_else(|| layers.iter().position(|layer| defines(layer, name))) > Some(at)
                {
                    faults.push(format!("{file} uses {name}"));
                }
            }
            let part = file
                .split(['/', '.'])
                .nth(3)
                .and_then(|it| PARTS_OF_A_GAME.iter().position(|part| *part == it));
            if let Some(part) = part.filter(|_| LAYERS[at] == "games") {
                let game = format!("games::{}::", file.split('/').nth(2).unwrap());
                let used = named_after(code, &game).chain(named_after(code, "super::super::"));
                faults.extend(
                    used.filter(|it| PARTS_OF_A_GAME[part + 1..].contains(it))
                        .map(|it| format!("{file} uses {it}")),
                );
            }
            // Help may give a game as an example.
            if LAYERS[at] != "games" && file != "src/cli/arguments.rs" {
                let games =
                    oddsmith::games().iter().filter(|it| code.to_lowercase().contains(it.name()));
                faults.extend(games.map(|game| format!("{file} names {game}")));
            }
            let flags =
                ["\"--", " --", "`--"].into_iter().flat_map(|start| named_after(code, start));
            let flags = flags.filter(|flag| LAYERS[at] != "cli" && !["", "name"].contains(flag));
            faults.extend(flags.map(|flag| format!("{file} names --{flag}")));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
