//! The files that `--out` writes for people: the page, the charts and the workbook.

use crate::common::{Sandbox, assert_has};

#[test]
fn a_page_gives_the_answer_first_and_the_evidence_last() {
    let sandbox = Sandbox::new();
    sandbox.output("simulate bobing roll --trials 20k --seed 1 --out run");
    let page = sandbox.read("run/index.html");
    let marks =
        ["class=\"answer\"", "<svg", "href=\"types.csv\"", "The evidence", ">z<", "--seed 1"];
    let places = marks.map(|mark| page.find(mark).expect(mark));
    assert!(places.is_sorted(), "{places:?}");
    assert!(!page.contains("<script") && !page.contains("http"));
    let chart = sandbox.read("run/types.svg");
    assert_has(&chart, &["<svg xmlns", "<title>", ">outcome<", ">chance (log scale)<"]);
}

#[test]
fn a_sweep_is_compared_side_by_side_and_drawn() {
    let sandbox = Sandbox::new();
    let shown = sandbox.output("exact lottery --vary rules=powerball,ssq --out bars");
    let line = |start| shown.lines().find(|line| line.starts_with(start)).expect(&shown);
    assert_has(line("measure"), &["powerball", "ssq"]);
    assert_has(line("cost"), &["$2", "¥2"]);

    let jackpots = "exact lottery --rules powerball --vary prize.5+1=0..1B:250M";
    sandbox.output(&format!("{jackpots} --out line"));
    assert_has(
        &sandbox.read("line/summary-return.svg"),
        &["return by prize.5+1", ">100%<", ">1B<"],
    );
    sandbox.output(&format!("{jackpots} --vary price=1,2 --out map"));
    assert_has(&sandbox.read("map/summary-return.svg"), &[">price<", ">16.0%<"]);
}

#[test]
fn a_users_names_stay_text_in_the_page_and_the_charts() {
    let sandbox = Sandbox::new();
    let rules = "format = 1\ngame = 'lottery'\n[main]\nballs = 9\npicks = 2\n\
                 [[tiers]]\nname = '<b>&'\nmatch = ['2']\n";
    sandbox.write("mine.toml", rules);
    sandbox.output("exact lottery --rules mine.toml --out run");
    for file in ["run/index.html", "run/tiers.svg"] {
        let text = sandbox.read(file);
        assert!(text.contains("&#60;b&#62;&#38;") && !text.contains("<b>"), "{file}");
    }
}

#[test]
fn a_workbook_needs_a_folder_and_has_a_sheet_for_each_table() {
    use calamine::{Reader, Xlsx, open_workbook};

    let sandbox = Sandbox::new();
    assert_has(&sandbox.run("exact bobing --format xlsx", 2).1, &["needs --out"]);
    sandbox.output("exact bobing --format xlsx --out run");
    let book: Xlsx<_> = open_workbook(sandbox.path("run/tables.xlsx")).unwrap();
    assert_eq!(book.sheet_names(), ["types", "prizes"]);
}

#[test]
fn a_backtest_charts_money_unless_a_win_has_no_amount() {
    let sandbox = Sandbox::new();
    sandbox.write("tickets.txt", "1 2 3 4 5 + 6\n");
    for (draw, chart, label) in
        [("1,2,3,4,9,6", "won", ">$50,000<"), ("1,2,3,4,5,6", "count", ">5+1<")]
    {
        sandbox
            .run(&format!("backtest tickets.txt --rules powerball --draw {draw} --out {chart}"), 0);
        assert_has(&sandbox.read(&format!("{chart}/tiers-{chart}.svg")), &[label]);
    }
}
