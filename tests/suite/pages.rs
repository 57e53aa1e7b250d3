//! The files that `--out` writes for people: the page, the charts and the workbook.

use itertools::Itertools;

use crate::common::{Sandbox, assert_has, rows};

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
    assert_has(line("measure"), &["Powerball", "Shuangseqiu"]);
    assert_has(line("cost"), &["$2", "¥2"]);

    let jackpots = "exact lottery --rules powerball --vary prize.5+1=0..1B:250M";
    sandbox.output(&format!("{jackpots} --out line"));
    assert_has(
        &sandbox.read("line/summary-return.svg"),
        &["return by prize for 5+1", ">100%<", ">1B<"],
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

/// Each bar of a histogram: the outcomes at its sides, going by the ticks, and its height.
fn bars(svg: &str) -> Vec<[f64; 3]> {
    let tick = |line: &str| {
        let parts = line.split(['"', '>', '<']).collect_vec();
        let value: f64 = parts[parts.len() - 3].replace(',', "").parse().ok()?;
        Some((parts[2].parse::<f64>().ok()?, value))
    };
    let ticks = svg.lines().filter(|line| line.contains("\"middle\">")).filter_map(tick);
    let ((x0, v0), (x1, v1)) = ticks.collect_vec()[..2].iter().copied().collect_tuple().unwrap();
    let outcome = |x: f64| v0 + (x - x0) / (x1 - x0) * (v1 - v0);
    let path = svg.lines().find(|line| line.contains("fill-opacity=\"0.55\"")).unwrap();
    let numbers = path.split_once(" d=").unwrap().1.split(['"', 'M', ' ', 'V', 'H', 'Z']);
    let numbers = numbers.filter_map(|it| it.parse::<f64>().ok()).tuples();
    numbers.map(|(left, foot, top, right, _)| [outcome(left), outcome(right), foot - top]).collect()
}

#[test]
fn each_bar_stands_over_the_outcomes_whose_chance_it_shows() {
    for (question, table, is_binned) in [
        ("bullfight round --rules bull-bull --players 2", "net", false),
        ("bullfight round --rules bull-bull-double --players 2", "net", false),
        ("bullfight round", "net", false),
        ("bullfight match --rules bull-bull --players 2 --rounds 25", "final", false),
        ("bullfight match --rules bull-bull-double --players 2 --rounds 9", "final", true),
        ("bobing party", "length", true),
    ] {
        let sandbox = Sandbox::new();
        sandbox.output(&format!("exact {question} --out run"));
        let bars = bars(&sandbox.read(&format!("run/{table}.svg")));
        let rows = rows(&sandbox.read(&format!("run/{table}.csv")));
        let rows = rows
            .iter()
            .map(|row| ["outcome", "probability"].map(|it| row[it].parse::<f64>().unwrap()))
            .collect_vec();
        // Bins are drawn half a pixel short at each side.
        let slack = if is_binned { (bars[bars.len() - 1][1] - bars[0][0]) / 600.0 } else { 0.0 };
        let under = |&[left, right, _]: &[f64; 3]| {
            rows.iter().filter(move |[it, _]| (left - slack..right + slack).contains(it))
        };
        let chances = bars.iter().map(|bar| under(bar).map(|it| it[1]).sum::<f64>()).collect_vec();
        let (total, height) =
            (chances.iter().sum::<f64>(), bars.iter().map(|it| it[2]).sum::<f64>());
        assert!(total > 0.997 && total < 1.000_001, "{question}: {total}");
        for (bar, chance) in bars.iter().zip(chances) {
            assert!((bar[2] - chance / total * height).abs() < 0.3, "{question}: {bar:?}");
            if !is_binned {
                let [value, _] = under(bar).collect_array::<1>().expect(question)[0];
                assert!(((bar[0] + bar[1]) / 2.0 - value).abs() < (bar[1] - bar[0]) / 4.0);
            }
        }
    }
}

#[test]
fn who_won_comes_before_any_chart() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "tickets.txt",
        "Dad: 1 2 3 4 5 + 6\nMum: 11 12 13 4 5 + 6\nGran: 11 12 13 14 5 + 6\n",
    );
    sandbox.output("backtest tickets.txt --rules powerball --draw 11,12,13,14,15,16 --out run");
    let page = sandbox.read("run/index.html");
    assert_has(page.split_once("<svg").unwrap().0, &[">Mum: ", ">Gran: "]);
}

#[test]
fn nothing_gets_no_chart_and_no_bare_header_except_in_csv() {
    let sandbox = Sandbox::new();
    sandbox.write("tickets.txt", "1 2 3 4 5 + 6\n");
    let command = "backtest tickets.txt --rules powerball --draw 11,12,13,14,15,16 --table wins";
    let shown = sandbox.output(&format!("{command} --out run"));
    assert!(shown.contains("\nNone.\n") && !shown.contains('─'), "{shown}");
    assert_eq!(sandbox.files("run", ".svg").keys().collect_vec(), [""; 0]);
    assert!(!sandbox.read("run/index.html").contains("<tbody>\n</tbody>"));
    assert_eq!(sandbox.output(&format!("{command} --format csv")).lines().count(), 1);
}

#[test]
fn what_xml_forbids_reaches_no_chart_or_workbook() {
    let sandbox = Sandbox::new();
    let name = r#""a\uFFFE\uFFFF""#;
    let rules = format!(
        "format = 1\ngame = 'lottery'\n[about]\nname = {name}\n[main]\nballs = 9\npicks = 2\n\
         [[tiers]]\nname = 'b\u{FFFE}\u{FFFF}'\nmatch = ['2']\n"
    );
    sandbox
        .write("mine.toml", rules)
        .output("exact lottery --rules mine.toml --format xlsx --out run");
    let mut book =
        zip::ZipArchive::new(std::fs::File::open(sandbox.path("run/tables.xlsx")).unwrap())
            .unwrap();
    let texts = std::io::read_to_string(book.by_name("xl/sharedStrings.xml").unwrap()).unwrap();
    let chart = sandbox.read("run/tiers.svg");
    assert_has(&chart, &[r"b\u{fffe}\u{ffff}"]);
    for text in [chart, texts] {
        assert!(!text.contains(['\u{FFFE}', '\u{FFFF}']), "{text}");
    }
}

#[test]
fn a_file_that_was_edited_is_replaced_only_by_force() {
    let plan = "plan --guests 20 --minutes 60 --out run";
    let run = "simulate bobing --trials 1k --seed 1 --out run";
    for (command, file) in
        [(plan, "run/plan.toml"), (plan, "run/index.html"), (run, "run/types.csv")]
    {
        let sandbox = Sandbox::new();
        sandbox.output(command);
        sandbox.output(&format!("{command} --lang zh"));
        let edited = sandbox.read(file) + "# mine\n";
        sandbox.write(file, &edited).refuses(command, &[&file[4..], "your edits"]);
        assert_eq!(sandbox.read(file), edited);
        sandbox.output(&format!("{command} --force"));
        std::fs::remove_file(sandbox.path(file)).unwrap();
        sandbox.output(command);
    }
}

#[test]
fn an_edited_plan_is_kept_in_a_folder_without_checksums() {
    let (sandbox, plan) = (Sandbox::new(), "plan --guests 20 --minutes 60 --out run");
    for _ in 0..2 {
        sandbox.output(plan);
        std::fs::remove_file(sandbox.path("run/.oddsmith-sha256")).unwrap();
    }
    let (_, errors) = sandbox.write("run/plan.toml", "# mine").run(plan, 2);
    assert_has(&errors, &["plan.toml", "your edits"]);
    assert_eq!(sandbox.read("run/plan.toml"), "# mine");
}
