//! Presets and users' rule files.

use std::fs;

use oddsmith::{Input, bobing, bullfight, lottery};
use proptest::prelude::*;

use crate::common::*;

fn presets() -> Vec<(&'static str, &'static str)> {
    let dice = bobing::Rules::preset_names().map(|name| ("bobing", name));
    let cards = bullfight::Rules::preset_names().map(|name| ("bullfight", name));
    dice.chain(cards).chain(lottery::Rules::preset_names().map(|name| ("lottery", name))).collect()
}

#[test]
fn every_preset_is_listed_and_prints_a_file_that_works_unchanged() {
    let sandbox = Sandbox::new();
    let listed = sandbox.output("rules");
    for (game, name) in presets() {
        assert_has(&listed, &[name]);
        let text = sandbox.output(&format!("rules {game} {name}"));
        assert_has(&text, &[&format!("name = \"{name}\""), "source = ", "as-of = "]);
        let utf16: Vec<u8> = format!("\u{FEFF}{}", text.replace('\n', "\r\n"))
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        // GBK has no £ or ¥, so a preset with one of those has no such copy.
        let (gbk, _, is_lossy) = encoding_rs::GBK.encode(&text);
        sandbox.write("mine.toml", &text).write("utf16.toml", utf16).write("gbk.toml", gbk);
        let files =
            ["mine.toml", "utf16.toml"].into_iter().chain((!is_lossy).then_some("gbk.toml"));
        let tables = |rules: &str| {
            sandbox.output(&format!(
                "simulate {game} --rules {rules} --trials 1000 --seed 1 --format json"
            ))
        };
        for file in files {
            assert!(tables(file) == tables(name), "{name} as {file}");
        }
    }
}

#[test]
fn a_bad_rule_file_points_at_its_line() {
    let tiers =
        |patterns: &str| format!("[[tiers]]\nmatch = ['7']\n[[tiers]]\nmatch = [{patterns}]");
    for (game, text, line, cause) in [
        ("bobing", "multi-awards = true".into(), 3, "did you mean `multi-award`"),
        ("bobing", "[zhuangyuan]\ncounts = 'bests'".into(), 4, "did you mean `best`"),
        (
            "bobing",
            "[zhuangyuan]\nranking = ['SiHong']".into(),
            4,
            "leaves out ZhuangYuanChaJinHua",
        ),
        ("bobing", "[stock]\nYiXiu = -1".into(), 4, "whole number"),
        ("bobing", "game = 'lottery'".into(), 3, "are for `lottery`"),
        ("bullfight", "[deck]\ndecks = 9".into(), 4, "from 1 to 8"),
        ("bullfight", "[deck]\nsuits = ['spades']".into(), 4, "leaves out hearts"),
        ("bullfight", "[multipliers]\nCow77 = 2".into(), 4, "did you mean `Cow7`"),
        ("bullfight", "[specials]\nranking = ['FiveSmall']".into(), 4, "leaves out FiveSmall"),
        ("bullfight", "[settlement]\nties = 'banker'".into(), 4, "names a banker"),
        ("lottery", tiers("'6', '7'"), 6, "overlap"),
        ("lottery", tiers("'8'"), 6, "cannot happen"),
        ("lottery", tiers("'6+1'"), 6, "cannot happen"),
        ("lottery", "[main]\npicks = 34".into(), 4, "more than the 33"),
        ("lottery", "[main]\nballs = 101".into(), 4, "from 1 to 100"),
        ("lottery", "price = 1.005".into(), 3, "two decimals"),
        ("lottery", "[prizes]\nSpecail = 5".into(), 4, "did you mean `Special`"),
        ("lottery", "price = = 2".into(), 3, "^"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("r.toml", format!("format = 1\nextends = 'judge'\n{text}\n"));
        sandbox.refuses(
            &format!("exact {game} --rules r.toml"),
            &[&format!("r.toml:{line}: "), cause],
        );
    }
    Sandbox::new()
        .write("r.toml", "format = 2")
        .refuses("exact bobing --rules r.toml", &["r.toml:1: ", "newer oddsmith"]);
    Sandbox::new().refuses("exact lottery --rules powerbal", &["did you mean `powerball`"]);
}

#[test]
fn replay_follows_the_rules_given() {
    let sandbox = Sandbox::new();
    sandbox.write("dice", "2 3 1 1 1 1\n#4#4#4#4#1#1\n#4#4#4#4#4#2\n#4#4#4#4#2#3\n");
    assert_eq!(sandbox.output("replay bobing dice --rules classic"), "1 0 0 0 0 0\n0 0 0 0 0 0\n");
    sandbox.write("cards", "3 1\n1 Ka Qa Ja Kb Qb\n2 Aa 2a 4a Kc Qc\n3 Kd Qd Jd 4b 5b\n");
    assert_eq!(sandbox.output("replay bullfight cards --rules niuniu"), "50\n-30\n-20\n");
    sandbox
        .write("balls", "4\n1 2 3 4 5 6\n5 4 3 2 1 6\n1 2 3 9 10 5\n1 2 3 9 10 5\n1 2 3 9 10 5\n");
    assert_eq!(sandbox.output("replay lottery balls --rules powerball"), "1 0 0 0 0 3 0 0 0\n");
}

#[test]
fn a_users_names_stay_text_in_html_and_spreadsheets() {
    let sandbox = Sandbox::new();
    sandbox.write("r.toml", "format = 1\nextends = 'judge'\nabout.name = '</title><script>'\n[[tiers]]\nname = '=1+<img src=x>'\nmatch = ['3']");
    sandbox.output("simulate lottery --rules r.toml --trials 1000 --out run");
    let page = sandbox.read("run/index.html");
    assert!(!page.contains("<script") && !page.contains("<img") && page.contains("img src=x"));
    assert_eq!(rows(&sandbox.read("run/tiers.csv"))[0]["outcome"], "'=1+<img src=x>");
}

#[test]
fn format_1_rule_files_still_mean_the_same() {
    for (game, scenario) in [
        ("bobing", "party --players 3 --turns 20"),
        ("bullfight", "round --holding Ka,Kb,4c"),
        ("lottery", "ticket"),
    ] {
        let file = data(&format!("format-1/{game}.toml"));
        let found = rows(&Sandbox::new().output(&format!(
            "exact {game} {scenario} --rules '{}' --table summary --format csv",
            file.display()
        )));
        assert_includes(&found, &rows(&fs::read_to_string(file.with_extension("csv")).unwrap()));
    }
}

#[test]
fn a_weight_of_zero_drops_a_presets_multiplier() {
    let payout = |weight_of_2: u8| {
        let text = format!(
            "format = 1\nextends = 'mega-millions'\nmultipliers = {{ 2 = {weight_of_2}, 3 = 0, 4 = 0, 5 = 0, 10 = 0 }}"
        );
        let report = lottery::ticket(&lottery::Rules::from_toml(&text).unwrap()).exact().unwrap();
        figure(&report, "summary", &["payout"], "mean")
    };
    assert!((payout(1) / payout(0) - 2.0).abs() < 1e-9);
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn damaged_rule_files_never_panic((game, name) in prop::sample::select(presets()), edits in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(&b"0159+\"[]=#\n\xE5"[..])), 30)) {
        let text = fs::read_to_string(root().join(format!("src/games/{game}/presets/{name}.toml"))).unwrap();
        let text: String = text.lines().filter(|line| !line.starts_with('#')).map(|line| format!("{line}\n")).collect();
        for (at, byte) in edits {
            let mut bytes = text.clone().into_bytes();
            bytes[at.index(text.len())] = byte;
            let input = Input::new("rules", &bytes[..]);
            let error = match game {
                "bobing" => bobing::Rules::read(input).err(),
                "bullfight" => bullfight::Rules::read(input).err(),
                _ => lottery::Rules::read(input).and_then(|rules| lottery::ticket(&rules).exact()).err(),
            };
            prop_assert!(error.as_ref().is_none_or(|error| error.line().is_some()), "{:?}", error);
        }
    }
}
