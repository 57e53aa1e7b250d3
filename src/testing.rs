//! What the unit tests share.

use proptest::test_runner::{Config, RngSeed};

use crate::stats::Law;
use crate::{ExactMode, Scenario, Table};

/// So many cases, the same on every run.
pub fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Simulates, and checks each table against the exact figures.
pub fn assert_simulation_fits(scenario: &Scenario, trials: u64) {
    let report = scenario
        .simulation()
        .trials(trials)
        .seed(1)
        .threads(1)
        .exact(ExactMode::Always)
        .run()
        .unwrap();
    // Looser than a user's verdict, since the tests make thousands of comparisons.
    match report.fit() {
        Some(fit) => assert!(fit.p_value > 1e-6, "{scenario:?}: {fit:?}"),
        // Only a run with next to nothing left to chance may go untested.
        None => {
            let rows = report.tables().iter().flat_map(Table::rows);
            let mut chances =
                rows.filter_map(|row| row.number("probability").and(row.number("exact")));
            let doubt = |chance: f64| chance.min(1.0 - chance) * trials as f64;
            assert!(chances.all(|chance| doubt(chance) < 20.0), "{scenario:?} has no fit");
            let mut rows = report.tables().iter().flat_map(Table::rows);
            assert!(
                rows.any(|row| row.number("exact").is_some()),
                "{scenario:?} has nothing exact"
            );
        }
    }
    for table in report.tables() {
        for row in table.rows() {
            assert!(
                row.number("z").is_none_or(|z| z.abs() < 6.0),
                "{scenario:?}, {}: {row:?}",
                table.name()
            );
            let seen = row.number("count").is_some_and(|count| count > 0.0);
            assert!(
                !seen || row.number("exact") != Some(0.0),
                "{scenario:?}, {}: {row:?}",
                table.name()
            );
        }
    }
}

/// Checks that the exact probabilities of a table sum to one.
pub fn assert_sums_to_one(scenario: &Scenario, table: &str) {
    let sum: f64 = scenario
        .exact()
        .unwrap()
        .table(table)
        .unwrap()
        .rows()
        .map(|row| row.number("probability").unwrap())
        .sum();
    assert!((sum - 1.0).abs() < 1e-11, "{scenario:?}, {table}: {sum}");
}

/// Checks that two laws give every value the same chance.
pub fn assert_same_law(found: &Law, right: &Law) {
    let [found, right] = [found, right].map(|law| law.probabilities().unwrap());
    for value in found.keys().chain(right.keys()) {
        let [a, b] = [&found, &right].map(|law| law.get(value).copied().unwrap_or(0.0));
        assert!((a - b).abs() <= 1e-14 + 1e-10 * b, "at {value}: {a}, not {b}");
    }
}
