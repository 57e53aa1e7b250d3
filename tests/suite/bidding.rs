//! Bidding for the bank, against figures found without oddsmith.

use std::collections::BTreeMap;

use itertools::Itertools;
use oddsmith::{Driver, Question, Report, Result};
use serde_json::{Value, json};

use crate::common::figure;

/// Asks with these options, and with `file` as `mine.csv`.
fn ask(how: &str, mut options: Value, file: &str) -> Result<Report> {
    for (key, value) in [("ask", how), ("game", "bullfight"), ("scenario", "bidding")] {
        options[key] = value.into();
    }
    let files = BTreeMap::from([("mine.csv".to_owned(), file.as_bytes().to_vec())]);
    Driver::new().answer(&Question::from_json(&options.to_string())?, &files)
}

fn mean(report: &Report, measure: &str) -> f64 {
    figure(report, "summary", &[measure], "mean")
}

fn strategy(report: &Report) -> String {
    let mut bytes = Vec::new();
    report.table("strategy").unwrap().write_csv(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

#[test]
fn two_seats_find_the_equilibrium_and_read_it_back() {
    let report = ask("exact", json!({}), "").unwrap();
    assert!((0.0..0.001).contains(&mean(&report, "best-reply-gain")));
    for (bid, share) in [("0", 0.708), ("1", 0.0), ("2", 0.0), ("3", 0.048), ("4", 0.244)] {
        assert!((figure(&report, "bids", &[bid], "probability") - share).abs() < 0.002, "{bid}");
    }
    let against_simple = json!({"strategy": "simple", "own-strategy": "mine.csv"});
    let again = ask("exact", against_simple, &strategy(&report)).unwrap();
    assert!(strategy(&again) == strategy(&report));
    // What it wins and what a best reply would add are all that the simple strategy gives away.
    assert!(mean(&again, "net") > 0.5);
    assert!((mean(&again, "net") + mean(&again, "best-reply-gain") - 4.1975023329).abs() < 1e-9);
}

#[test]
fn five_simple_seats_cost_a_player_six_and_a_half_points() {
    let table =
        json!({"players": 5, "bids": "0,1", "strategy": "simple", "trials": "2e6", "seed": 1});
    let report = ask("simulate", table, "").unwrap();
    assert!((mean(&report, "net-as-player") + 6.5).abs() < 0.2);
    assert!((mean(&report, "banks") - 0.2).abs() < 0.002);
    assert!((figure(&report, "bids", &["1"], "probability") - 0.465).abs() < 0.002);
}

#[test]
fn a_holding_is_worth_about_what_its_bid_was_valued_at() {
    for (players, margin) in [(2, 0.015), (4, 0.025)] {
        let table = json!({"players": players, "strategy": "simple", "holding": "Ks,Qd,Jc,9h", "trials": "1e6", "seed": 1});
        let report = ask("simulate", table, "").unwrap();
        let valued = figure(&report, "choices", &["bid", "", "4"], "net");
        assert!(
            (mean(&report, "net") / valued - 1.0).abs() < margin,
            "{players}: {valued}, {}",
            mean(&report, "net")
        );
    }
}

#[test]
fn a_match_with_a_bankroll_fits_its_exact_table() {
    let table = json!({"rules": "judge", "strategy": "simple", "bankroll": 900, "rounds": 20, "trials": "5e4", "seed": 1, "exact": "always"});
    let report = ask("simulate", table, "").unwrap();
    assert!(report.fit().unwrap().is_good() && mean(&report, "ruin") > 0.1);
}

#[test]
fn a_bad_strategy_is_refused_at_its_line() {
    let holdings = "A23456789T".chars().combinations_with_replacement(4).map(String::from_iter);
    let good =
        format!("holding,bid,winning_bid,bet\n{}", holdings.map(|it| it + ",1,1,4\n").join(""));
    for (from, to, kind, line) in [
        ("winning_bid", "against", "strategy-header", Some(1)),
        (
            "holding,bid,winning_bid,bet\nAAAA",
            "Ours,,,\nholding,bid,winning_bid,bet\nAAAK",
            "strategy-bad-holding",
            Some(3),
        ),
        ("AAA2,", "AAAK,", "strategy-bad-holding", Some(3)),
        ("AAA2,", "AA12,", "strategy-bad-holding", Some(3)),
        ("AAA2,1,1,4", "AAA2,1,1,3", "strategy-not-allowed", Some(3)),
        ("AAA2,1,1,4", "AAA2,1,1", "strategy-not-allowed", Some(3)),
        ("AAA2,1", "AAAA,0", "strategy-two-bids", Some(3)),
        ("AAA3,", "2aaa,", "strategy-row-twice", Some(4)),
        ("AAA2,1", "AAA2,0", "strategy-bet-missing", Some(3)),
        ("AAA2,1,1,4\n", "", "strategy-holdings-missing", None),
    ] {
        let table = json!({"rules": "judge", "bids": "0,1", "strategy": "mine.csv"});
        let error = ask("exact", table, &good.replacen(from, to, 1)).unwrap_err();
        assert_eq!((error.cause().kind(), error.line()), (kind, line), "{to}");
    }
}
