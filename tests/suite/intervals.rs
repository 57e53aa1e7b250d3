//! What a simulation claims, as its user sees it. Coverage is counted in `src/scenario`.

use crate::common::{Sandbox, assert_has};

/// The mean, sd and the ends of the interval in the first row of a table of means with one key.
fn first_row(arguments: &str) -> [f64; 4] {
    let csv = Sandbox::new().output(&format!("simulate {arguments} --seed 3 --format csv --quiet"));
    let cells: Vec<&str> = csv.lines().nth(1).unwrap().split(',').collect();
    [1, 2, 3, 4].map(|at| cells[at].parse().unwrap())
}

#[test]
fn a_hand_that_never_lost_is_not_taken_for_a_certainty() {
    let bomb = "bullfight round --players 2 --holding 9a,9b,9c,9d --trials 1000 --table summary";
    let [mean, sd, low, high] = first_row(bomb);
    assert_eq!((mean, sd, high), (100.0, 0.0, 100.0));
    assert!((99.0..99.5).contains(&low), "{low}");
    assert_has(&Sandbox::new().output(&format!("simulate {bomb} --seed 3")), &["rare outcomes"]);
}

#[test]
fn ordinary_runs_keep_the_usual_interval() {
    for (question, trials) in [
        ("bullfight round --players 2", 100_000.0),
        ("bullfight match --players 2 --rounds 10", 10_000.0),
        ("bobing party --stock 1,1,1,1", 10_000.0),
    ] {
        let [_, sd, low, high] =
            first_row(&format!("{question} --trials {trials} --table summary --exact never"));
        let ratio = (high - low) / (2.0 * 1.96 * sd / f64::sqrt(trials));
        assert!((1.0..1.1).contains(&ratio), "{question}: {ratio}");
    }
}

#[test]
fn people_see_exact_odds_and_no_row_that_cannot_have_a_value() {
    let question = "simulate lottery --rules powerball --prize 5+1=$1B --trials 1000 --seed 1";
    let shown = Sandbox::new().output(&format!("{question} --table all"));
    assert_has(&shown, &["292,201,338", "chance of profit", "$2"]);
    assert!(!shown.contains("break-even-jackpot"), "{shown}");
    let csv = Sandbox::new().output(&format!("{question} --table summary --format csv"));
    assert_has(&csv, &["\nbreak-even-jackpot,,", "\nprofit,", "\ncost,2,"]);
}
