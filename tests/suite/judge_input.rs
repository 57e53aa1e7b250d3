//! Judge inputs: right answers, harmless respellings, and bad input.

use std::fs;

use oddsmith::{Input, Replay, Result, bobing, bullfight, lottery};
use proptest::prelude::*;

use crate::common::*;

const GAMES: [&str; 3] = ["bobing", "bullfight", "lottery"];

fn replay(game: &str, bytes: &[u8], strict: bool) -> Result<Replay> {
    let input = Input::new("in", bytes).strict(strict);
    match game {
        "bobing" => bobing::replay(&Default::default(), input),
        "bullfight" => bullfight::replay(&Default::default(), input),
        _ => lottery::replay(&Default::default(), input),
    }
}

fn generated(game: &str, seed: u64) -> String {
    let layout = if game == "bullfight" && seed.is_multiple_of(3) { "--layout luogu" } else { "" };
    Sandbox::new().output(&format!(
        "generate {game} --seed {seed} {layout} {}",
        if seed.is_multiple_of(2) { "--rare" } else { "" }
    ))
}

#[test]
fn every_case_is_byte_exact() {
    for game in GAMES {
        let paths =
            fs::read_dir(data("cases").join(game)).unwrap().map(|entry| entry.unwrap().path());
        let inputs: Vec<_> = paths.filter(|path| path.extension().unwrap() == "in").collect();
        assert!(inputs.len() >= 2);
        for path in inputs {
            let output =
                assert_cmd::Command::from_std(Sandbox::new().command(&format!("replay {game}")))
                    .current_dir(root())
                    .pipe_stdin(&path)
                    .unwrap()
                    .output();
            assert_eq!(
                streams(output.unwrap(), 0).0,
                fs::read_to_string(path.with_extension("out")).unwrap(),
                "{path:?}"
            );
        }
    }
}

fn respellings(text: &str, game: &str) -> Vec<Vec<u8>> {
    let widen = |it: char| {
        if it.is_ascii_digit() || it == '#' {
            char::from_u32(it as u32 + 0xFEE0).unwrap()
        } else {
            it
        }
    };
    let wide: String = text.replace(' ', "\u{3000}").chars().map(widen).collect();
    let is_cards = |line: &&str| game == "bullfight" && line.split(' ').count() >= 5;
    let recased = |recase: fn(&str) -> String| {
        text.lines()
            .map(|line| if is_cards(&line) { recase(line) } else { line.into() } + "\n")
            .collect()
    };
    let utf16 =
        || format!("\u{FEFF}{}", text.replace('\n', "\r\n")).encode_utf16().collect::<Vec<_>>();
    let texts = [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        format!("\u{FEFF}{text}"),
        text.trim_end().into(),
        format!("\n{}", text.replace('\n', "\n\n")),
        text.lines().filter(|line| !line.is_empty()).map(|line| format!("{line}\n")).collect(),
        text.replace(' ', " \t").replace('\n', " \n  "),
        text.replace(' ', "\u{A0}"),
        recased(str::to_uppercase),
        recased(str::to_lowercase),
        wide.clone(),
    ];
    let encoded = [
        utf16().into_iter().flat_map(u16::to_le_bytes).collect(),
        utf16().into_iter().flat_map(u16::to_be_bytes).collect(),
        encoding_rs::GBK.encode(&wide).0.into_owned(),
    ];
    texts.map(String::into_bytes).into_iter().chain(encoded).collect()
}

proptest! {
    #![proptest_config(cases(90))]

    #[test]
    fn generated_inputs_are_strict_and_replay_the_same_in_any_spelling(game in prop::sample::select(&GAMES[..]), seed: u64) {
        let text = generated(game, seed);
        let clean = replay(game, text.as_bytes(), true).unwrap();
        prop_assert!(clean.warnings().is_empty());
        for (at, bytes) in respellings(&text, game).into_iter().enumerate() {
            prop_assert_eq!(replay(game, &bytes, false).unwrap().to_string(), clean.to_string(), "respelling {}", at);
            prop_assert!(bytes == text.as_bytes() || replay(game, &bytes, true).is_err(), "respelling {}", at);
        }
    }

    /// A space after each line keeps the reader off its short cut for clean lines.
    #[test]
    fn damaged_inputs_never_panic_and_read_the_same_without_the_short_cut(
        game in prop::sample::select(&GAMES[..]),
        seed: u64,
        edits in prop::collection::vec((any::<prop::sample::Index>(), prop_oneof![any::<u8>(), prop::sample::select(&b"0179#aAdK \n"[..])]), 20),
    ) {
        let text = generated(game, seed);
        for (at, byte) in edits {
            let mut bytes = text.clone().into_bytes();
            bytes[at.index(text.len())] = byte;
            let spaced: Vec<u8> = bytes.iter().flat_map(|&byte| if byte == b'\n' { vec![b' ', byte] } else { vec![byte] }).collect();
            let [quick, slow] = [bytes, spaced].map(|bytes| replay(game, &bytes, false).map(|it| it.to_string()).map_err(|error| error.line().unwrap()));
            prop_assert_eq!(quick, slow);
        }
    }
}

#[test]
fn bad_input_names_the_file_the_line_and_the_cause() {
    let hands = "1 Aa 2a 3a 4a 5a\n2 Ab 2b 3b 4b 5b\n";
    let table = [
        ("bobing", String::new(), 1, "ends where"),
        (
            "bobing",
            "1000000000000000000 1 1 1 1 1\n".into(),
            1,
            "players must be from 1 to 10,000,000",
        ),
        ("bobing", "2 1 1 1 1 1\n#1#2#3#4#5#7\n".into(), 2, "from 0 to 6"),
        ("bobing", "2 1 1 1 1 1\n#1#2#3#4#5\n".into(), 2, "has 5"),
        (
            "bobing",
            "1 3 1 1 1 1\n#0#1#1#1#1#1\n#1#1#1#1#1#2\n#1#1#1#1#1#2\n".into(),
            3,
            "too many rolls",
        ),
        ("bobing", "2 3 1 1 1 1\n#1#1#1#1#1#2\n\n#1#1#1#1#1#2\n".into(), 3, "too few rolls"),
        ("bobing", format!("3 1\n{hands}"), 1, "looks like Bull Fight"),
        ("bullfight", format!("3 1\n{hands}1 Ac 2c 3c 4c 5c\n"), 4, "player 1 plays twice"),
        ("bullfight", format!("3 1\n{hands}4 Ac 2c 3c 4c 5c\n"), 4, "from 1 to 3"),
        ("bullfight", format!("3 1\n{hands}3 Ac 2c 3c 4c Kc\n"), 4, "`Kc` is not in the deck"),
        ("bullfight", format!("3 1\n{hands}3 Ac 2c 3c 4c 1c\n"), 4, "`1c` is not a card"),
        ("bullfight", format!("3 0\n{hands}"), 2, "data past"),
        ("bullfight", "0 1 3\nA\nB\nA\n".into(), 4, "two players are named"),
        ("bullfight", "0 1 3\nA\nB\nC\nD\n".into(), 5, "not among the players"),
        ("bullfight", "1\n1 2 3 4 5 6 7\n".into(), 1, "looks like Lottery"),
        ("lottery", "1\n1 2 3 4 5 6 06\n".into(), 2, "repeated"),
        ("lottery", "1\n1 2 3 4 5 6 7\n1 2 3 4 5 6 34\n".into(), 3, "from 1 to 33"),
        ("lottery", "1\n1 2 3 4 5 6 7\n1 2 3 4 5 6\n".into(), 3, "has 6 items"),
        ("lottery", "1\n1 2 3 4 5 6 \u{1b}[2J\n".into(), 2, "\\u{1b}[2J"),
        ("lottery", "\0\u{1}\u{2}".into(), 1, "binary"),
        ("lottery", "2 0 1 1 1 1\n".into(), 1, "looks like Bo Bing"),
    ];
    for (game, text, line, cause) in table {
        Sandbox::new().write("bad.in", text).refuses(
            &format!("replay {game} bad.in --explain"),
            &[&format!("bad.in:{line}: "), cause],
        );
    }
    Sandbox::new().refuses("replay bobing .", &["folder"]);
}

#[test]
fn inputs_past_the_statements_limits_are_played_unless_strict() {
    let many = format!("1000\n{}", "1 2 3 4 5 6 7\n".repeat(1001));
    for (game, text) in
        [("lottery", &many[..]), ("bobing", "1 0 0 1 1 2000000000\n"), ("bullfight", "100001 0\n")]
    {
        assert!(
            replay(game, text.as_bytes(), false).is_ok()
                && replay(game, text.as_bytes(), true).is_err()
        );
    }
}

#[test]
fn names_may_be_long_or_chinese_and_a_repeated_card_warns_once() {
    let names = ["张三", "a-name-of-more-than-twelve-bytes", "twelve-bytes"];
    let round: String = names
        .iter()
        .zip(["a2 a3 a5 b9 b10", "a2 b3 b5 c8 c10", "aA bA c2 d2 d3"])
        .map(|(name, cards)| format!("{name}\n{cards}\n"))
        .collect();
    let text = format!("0 2 3\n{}\n{round}{round}", names.join("\n"));
    let replay = replay("bullfight", &encoding_rs::GBK.encode(&text).0, false).unwrap();
    assert_eq!(
        replay.to_string(),
        "张三 80\na-name-of-more-than-twelve-bytes 0\ntwelve-bytes -80\n"
    );
    assert_eq!(replay.warnings().len(), 1);
}

/// One round in Luogu's layout, which the first player wins.
fn round_of(names: [&str; 3]) -> String {
    let hands = names.iter().zip(["a2 a3 a5 b9 b10", "b2 b3 b5 c8 c10", "aA bA c2 d2 d3"]);
    let hands: String = hands.map(|(name, cards)| format!("{name}\n{cards}\n")).collect();
    format!("0 1 3\n{}\n{hands}", names.join("\n"))
}

#[test]
fn control_characters_in_a_name_reach_only_the_plain_output() {
    let (sandbox, names) = (Sandbox::new(), ["a\u{1b}[2J", "b\u{9b}2J\u{7f}", "c\u{202e}d"]);
    sandbox.write("cases/1.in", round_of(names)).write("cases/1.out", "0");
    assert!(
        sandbox
            .output("replay bullfight cases/1.in")
            .starts_with("a\u{1b}[2J 40\nb\u{9b}2J\u{7f} 0\n")
    );
    for (command, status) in [
        ("replay bullfight cases/1.in --explain", 0),
        ("replay bullfight cases/1.in --explain --lang zh", 0),
        ("replay bullfight cases/1.in --explain --format csv", 0),
        ("replay bullfight cases/1.in --explain --format json", 0),
        ("replay bullfight cases/1.in --expect cases/1.out", 1),
        ("check bullfight cases --time-limit 1m --solution 'echo 0'", 1),
    ] {
        let (output, errors) = sandbox.run(command, status);
        assert_has(&output, &["u{1b}[2J"]);
        assert!(
            !(output + &errors).contains(['\u{1b}', '\u{9b}', '\u{7f}', '\u{202e}']),
            "{command}"
        );
    }
}

#[test]
fn an_encoding_overrules_the_guess() {
    let (sandbox, round) = (Sandbox::new(), round_of(["Ω", "b", "c"]));
    sandbox.write("cases/1.in", encoding_rs::MACINTOSH.encode(&round).0);
    sandbox.write("cases/1.out", "Ω 40\nb 0\nc -40\n").run("check bullfight cases", 1);
    assert_has(&sandbox.output("check bullfight cases --encoding macintosh"), &["1 of 1"]);
    let explained = sandbox.output("replay bullfight cases/1.in --encoding macintosh --explain");
    assert_has(&explained, &["round 1, Ω:", "\nΩ 40\n"]);
    sandbox.refuses("replay bullfight cases/1.in --encoding klingon", &["not an encoding"]);
}
