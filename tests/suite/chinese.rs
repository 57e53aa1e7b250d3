//! `--lang zh`.

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use crate::common::{Sandbox, assert_has};

#[test]
fn outcomes_have_their_players_names_in_columns_that_line_up() {
    let shown = Sandbox::new().output("exact bobing --lang zh");
    assert_has(&shown, &["博饼", "状元插金花", "概率"]);
    let rows =
        shown.lines().skip_while(|line| !line.starts_with('─')).take_while(|it| !it.is_empty());
    let ends = rows.filter_map(|row| Some(row[..row.find('%')?].width())).collect_vec();
    assert!(ends.len() == 12 && ends.iter().all_equal(), "{shown}");
}

#[test]
fn large_amounts_are_read_and_written_in_wan_and_yi() {
    let question =
        "exact lottery --rules eurojackpot --prize 一等奖=€1.2亿 --prize 二等奖=500万 --lang zh";
    let shown = Sandbox::new().output(&format!("{question} --table all"));
    assert_has(&shown, &["一等奖", "€500万", "€1.2亿"]);
    assert_eq!(shown.lines().find(|line| line.width() > 80), None);
}

#[test]
fn csv_is_the_same_in_both_languages() {
    let sandbox = Sandbox::new();
    for language in ["en", "zh"] {
        sandbox.output(&format!("exact lottery --rules ssq --lang {language} --out {language}"));
    }
    assert!(sandbox.files("en", ".csv") == sandbox.files("zh", ".csv"));
    assert_has(&sandbox.read("zh/index.html"), &["lang=\"zh-Hans\"", "一等奖", "依据"]);
}

#[test]
fn presets_and_a_wheels_comments_are_in_chinese() {
    let sandbox = Sandbox::new();
    let listed = sandbox.output("rules --lang zh");
    // A line has a name in its first 24 columns, and the last has the commands to type.
    let about = listed.lines().filter(|line| line.starts_with(' ')).map(|line| &line[24..]);
    assert_eq!(about.clone().find(|it| it.contains(|it: char| it.is_ascii_lowercase())), None);
    assert!(about.count() > 20);

    sandbox.output("wheel 1-8 --match 3 --if 3 --rules qlc --steps 100 --lang zh --out wheel");
    assert_has(&sandbox.read("wheel/wheel.txt"), &["# 彩票：", "七乐彩规则", "就保证至少有一注"]);
}

#[test]
fn no_heading_or_name_is_left_in_english() {
    let questions = [
        "bobing roll",
        "bobing party --players 2 --turns 4",
        "bullfight hand",
        "bullfight round --players 2",
        "bullfight match --players 2 --rounds 2",
        "lottery ticket --rules ssq",
    ];
    for question in questions {
        let command =
            format!("simulate {question} --trials 200 --exact never --table all --lang zh");
        let shown = Sandbox::new().output(&command);
        let lines = shown.lines().collect_vec();
        let tables = lines.split(|line| line.is_empty());
        let rows = tables
            .filter(|table| table.iter().any(|it| it.starts_with('─')))
            .flat_map(|it| &it[1..]);
        let is_english =
            |row: &&&str| row.split(|it: char| !it.is_ascii_lowercase()).any(|it| it.len() > 1);
        assert_eq!(rows.filter(|row| !row.contains("--")).find(is_english), None, "{question}");
    }
}

#[test]
fn a_parsers_complaint_is_not_quoted_in_english() {
    let sandbox = Sandbox::new();
    for (keys, wanted) in [
        ("price = ", "等号"),
        ("price = 2\nprice = 3", "两次"),
        ("one-jackpot = 'yes'", "`true`"),
        ("tiers = 3", "列表"),
        ("main = 3", "一组键和值"),
        ("currency = 3", "带引号"),
        ("valid-from = 'soon'", "日期"),
    ] {
        sandbox.write("ours.toml", format!("format = 1\nextends = 'ssq'\n{keys}\n"));
        let (_, error) = sandbox.run("exact lottery --rules ours.toml --lang zh", 2);
        assert_has(&error, &["ours.toml:", wanted]);
        assert!(!error.contains("expected") && !error.contains("duplicate"), "{error}");
    }
}
