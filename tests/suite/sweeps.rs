//! Varied settings, and targets.

use crate::common::*;

/// Each setting with its values, and the option that asks for one of them alone.
const SWEEPS: [(&str, &str, [&str; 2], &str); 5] = [
    ("bobing party --stock 1,1,2,2", "players", ["2", "3"], "--players "),
    ("bobing party --players 2 --turns 9", "stock.YiXiu", ["1", "2"], "--set stock.YiXiu="),
    (
        "bullfight round --players 2 --holding Aa,2a,3a",
        "settlement.ties",
        ["push", "highest-card"],
        "--set settlement.ties=",
    ),
    ("lottery ticket --rules powerball", "prize.5+1", ["0", "1000"], "--prize 5+1="),
    ("lottery ticket", "rules", ["powerball", "ssq"], "--rules "),
];

#[test]
fn each_point_equals_its_question_asked_alone() {
    let sandbox = Sandbox::new();
    for (question, name, values, alone) in SWEEPS {
        for verb in ["exact", "simulate --trials 3000 --seed 4"] {
            let start = format!("{verb} {question} --force --out");
            sandbox.output(&format!("{start} all --vary {name}={}", values.join(",")));
            for value in values {
                sandbox.output(&format!("{start} one {alone}{value}"));
                for (file, table) in sandbox.files("one", ".csv") {
                    let swept = sandbox.read(&format!("all/{file}"));
                    assert!(swept.starts_with(&format!("{name},")), "{file}");
                    let mut point = rows(&swept);
                    point.retain_mut(|row| row.remove(name).as_deref() == Some(value));
                    assert_eq!(point, rows(&table), "{verb} {question}, {name}={value}, {file}");
                }
            }
        }
    }
}

#[test]
fn two_settings_make_every_pair_with_the_second_moving_fastest() {
    let question = "exact lottery --prize First=9 --vary price=1..2 --vary prize.Sixth=0..1:0.5";
    let mut found =
        rows(&Sandbox::new().output(&format!("{question} --table summary --format csv")));
    found.retain(|row| row["measure"] == "cost");
    let pairs: Vec<_> =
        found.iter().map(|row| format!("{} {}", row["mean"], row["prize.Sixth"])).collect();
    assert_eq!(pairs, ["1 0", "1 0.5", "1 1", "2 0", "2 0.5", "2 1"]);
}

#[test]
fn a_sweep_is_saved_extended_and_sharded_like_any_run() {
    let sandbox = Sandbox::new();
    let sweep = "simulate bobing party --stock 1,1,1,1 --vary players=2..4 --seed 3 --exact never";
    sandbox.output(&format!("{sweep} --trials 140k --out whole"));
    sandbox.output(&format!("{sweep} --trials 70k --out grown"));
    sandbox.output("resume grown --trials 140k");
    for index in [1, 2] {
        sandbox.output(&format!("{sweep} --trials 140k --shard {index}/2 --out shards/{index}"));
    }
    sandbox.output("merge shards --out merged");
    for folder in ["grown", "merged"] {
        assert!(
            [".csv", ".html"]
                .iter()
                .all(|kind| sandbox.files(folder, kind) == sandbox.files("whole", kind))
        );
    }
    sandbox.refuses(
        &format!("{} --trials 140k --out whole", sweep.replace("2..4", "2..5")),
        &["different sweep"],
    );
}

#[test]
fn a_time_limit_leaves_no_point_without_trials() {
    let command =
        "simulate bobing party --vary players=2..5 --time-limit 1ms --exact never --out run";
    let summary = rows(&Sandbox::new().output(&format!("{command} --table summary --format csv")));
    let lengths = summary.iter().filter(|row| row["measure"] == "turns" && !row["mean"].is_empty());
    assert_eq!(lengths.count(), 4);
}

#[test]
fn points_that_a_time_limit_leaves_no_time_to_build_are_left_out_and_counted() {
    // Each point reads rules of its own, so all of them would take a minute.
    let sweep =
        "simulate lottery --rules powerball --vary tiers.2.prize=1..2500 --vary sales=1,2,3,4";
    let (csv, warnings) =
        Sandbox::new().run(&format!("{sweep} --time-limit 1ms --table summary --format csv"), 0);
    let points = rows(&csv).into_iter().filter(|row| row["measure"] == "cost").collect::<Vec<_>>();
    assert_has(&warnings, &["time for only the first", "of 10,000 points"]);
    assert_has(&warnings.replace(',', ""), &[&format!("first {} of", points.len())]);
    for (at, point) in points.iter().enumerate() {
        let place = [at / 4 + 1, at % 4 + 1].map(|value| value.to_string());
        assert_eq!([&point["tiers.2.prize"], &point["sales"]], place.each_ref());
    }
    assert!(points.len() < 4 || points.len().is_multiple_of(4));
}

#[test]
fn a_point_that_ends_at_the_time_limit_is_a_run_of_its_own_length_and_can_play_on() {
    let sandbox = Sandbox::new();
    let sweep =
        "simulate bullfight hand --vary deck.decks=1..8 --seed 1 --exact never --format csv";
    let hurried = rows(&sandbox.output(&format!("{sweep} --time-limit 1ms --out run")));
    let last = hurried.last().unwrap();
    let alone = rows(&sandbox.output(&format!("{sweep} --trials {}", last["total"])));
    assert_eq!(alone.last(), Some(last));
    let longer = rows(&sandbox.output("resume run --trials 40M --format csv"));
    assert!(longer.iter().all(|row| row["total"] == "40000000"));
}

#[test]
fn a_target_is_met_by_its_value_and_missed_one_step_away() {
    let sandbox = Sandbox::new();
    let start = "exact lottery --rules powerball --table summary --vary prize.5+1";
    for (target, value) in [
        ("return>=1", "490936628"),
        ("payout<=1", "198735290"),
        ("return<=99.9999999%", "490936627"),
    ] {
        let found = rows(&sandbox.output(&format!("{start}=0..2B --target {target} --format csv")));
        assert!(
            !found.is_empty() && found.iter().all(|row| row["prize.5+1"] == value),
            "{found:?}"
        );
    }
    let (output, errors) = sandbox.run(&format!("{start}=0..1M --target return>=1"), 1);
    assert_eq!(output, "");
    assert_has(&errors, &["neither of its ends meets", "for 5+1=0", "for 5+1=1000000"]);
    assert_has(
        &sandbox.output(&format!("{start}=1B..2B --target return>=1")),
        &["Both ends of the range meet"],
    );
}

#[test]
fn a_target_claims_only_what_was_computed() {
    let sandbox = Sandbox::new();
    let said = |question: &str| sandbox.output(&format!("exact {question} --format json"));
    let evening = "bullfight match --rules bull-bull --players 2";
    let zigzag = said(&format!("{evening} --vary rounds=1..9 --target 'ahead>=0.45'"));
    assert_has(&zigzag, &["is met only at rounds=1, 3, 5, 7, 9."]);
    assert_has(
        &said(&format!("{evening} --vary rounds=1..9 --target 'ahead>=0.2'")),
        &["Every value"],
    );
    let long = said("lottery --rules powerball --vary prize.5+1=1B..2B --target 'return>=1'");
    assert_has(&long, &["Both ends of the range meet", "Only 2 of the 1,000,000,001 values"]);
}

#[test]
fn impossible_sweeps_and_targets_are_refused_with_the_cause() {
    let sandbox = Sandbox::new();
    for (options, cause) in [
        ("--vary players=1..1e15", "at most 10,000 points"),
        ("--vary players=1..101 --vary turns=1..100", "10100"),
        ("--vary players=2 --vary players=3", "two different"),
        ("--vary players=0..2", "players=0: --players must be"),
        ("--vary rounds=1,2", "does not apply"),
        ("--vary playres=1,2", "did you mean `players`"),
        ("--vary stock.YiXu=1,2", "did you mean `YiXiu`"),
        ("--vary players=5..2", "rising range"),
        ("--vary players=2,3 --target turns>=1", "with a range"),
        ("--vary players=2..3 --target turns=1", "not a target"),
        ("--vary players=2..3 --target turn>=1", "did you mean `turns`"),
    ] {
        sandbox.refuses(&format!("exact bobing party {options}"), &[cause]);
    }
}
