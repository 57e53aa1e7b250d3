//! `replay --explain`, `--expect`, `generate` and `check`.

use std::process::Command;

use crate::common::*;

fn awk(game: &str, mistake: &str) -> String {
    format!(
        "check {game} --seed 1 --time-limit 1m --solution 'awk -v mistake={mistake} -f \"{}\"'",
        data(&format!("solutions/{game}.awk")).display()
    )
}

#[test]
fn independent_solutions_agree_with_the_rules() {
    for game in ["bobing", "bullfight"] {
        assert_has(&Sandbox::new().output(&awk(game, "none")), &["passed all 200 cases"]);
    }
}

#[test]
fn planted_mistakes_are_found_and_shrunk_to_a_few_lines() {
    for (game, mistake, lines, word) in [
        ("bobing", "best", 5, "ZhuangYuan"),
        ("bobing", "no-erju", 2, "ErJu"),
        ("bullfight", "plate", 4, "score"),
    ] {
        let (sandbox, saved) = (Sandbox::new(), format!("{game}-failure-1.in"));
        assert_has(
            &sandbox.run(&awk(game, mistake), 1).0,
            &["wrong answer", word, &saved, "What the rules make of it"],
        );
        assert!(sandbox.read(&saved).lines().count() <= lines, "{}", sandbox.read(&saved));
        sandbox.output(&format!("replay {game} {saved} --strict --expect {game}-failure-1.out"));
        assert_has(&sandbox.run(&awk(game, mistake), 1).0, &["failure-2.in"]);
    }
}

#[test]
fn crashes_time_outs_and_floods_are_told_apart() {
    for (solution, verdict) in [
        ("echo oops >&2; exit 3", "crash: exit status: 3\n  | oops"),
        ("yes", "too much output"),
        ("true", "wrong answer"),
    ] {
        assert_has(
            &Sandbox::new()
                .run(&format!("check lottery --size 2 --time-limit 1m --solution '{solution}'"), 1)
                .0,
            &[verdict],
        );
    }
    assert_has(
        &Sandbox::new().run("check lottery --size 1 --time-limit 50ms --solution 'sleep 60'", 1).0,
        &["time-out"],
    );
    Sandbox::new().refuses("check lottery --solution ./missing", &["cannot run"]);
}

#[test]
#[cfg(target_os = "linux")]
fn no_process_is_left_behind() {
    let sandbox = Sandbox::new();
    sandbox.run("check lottery --size 1 --solution 'sleep 600 & echo $! >>pids; setsid sleep 600 & echo $! >>pids; sleep 0.1'", 1);
    assert_eq!(sandbox.read("pids").lines().count(), 2);
    for pid in sandbox.read("pids").lines() {
        assert!(
            !Command::new("sh")
                .args(["-c", &format!("kill -0 {pid}")])
                .output()
                .unwrap()
                .status
                .success()
        );
    }
}

#[test]
fn a_folder_is_checked_and_a_difference_is_named_in_the_games_words() {
    let sandbox = Sandbox::new();
    sandbox.output("generate bobing --seed 1 --players 2 --size 0 --out cases --cases 3");
    sandbox.refuses("generate bobing --seed 1 --out cases", &["--force"]);
    sandbox.write("cases/01.out", "0 0 0 0 0 0  \r\n0 0 0 0 0 0\r\n\r\n");
    assert_has(&sandbox.output("check bobing cases --strict"), &["3 of 3"]);
    sandbox.write("cases/02.out", "0 0 0 0 0 0\n0 0 0 0 7 0\n");
    let difference = "line 2, player 2's ErJu: expected `0`, got `7`";
    assert_has(&sandbox.run("check bobing cases", 1).0, &["02.out", difference, "2 of 3"]);
    assert_has(&sandbox.run("replay bobing cases/02.in --expect cases/02.out", 1).0, &[difference]);
    assert_has(
        &sandbox.run("check bobing cases --solution 'echo 1'", 1).0,
        &["01.in: wrong answer"],
    );
    sandbox.write("empty/notes.txt", "").refuses("check bobing empty", &["no cases"]);
}

#[test]
fn the_rare_mode_reaches_the_rare_branches() {
    let explained = |game: &str| -> String {
        let sandbox = Sandbox::new();
        sandbox.output(&format!("generate {game} --rare --seed 1 --out . --cases 30"));
        sandbox
            .files(".", ".in")
            .keys()
            .map(|name| sandbox.output(&format!("replay {game} {name} --explain --format csv")))
            .collect()
    };
    assert_has(
        &explained("bobing"),
        &["takes all", "is left", "TanChu", "Skipped", "made first", "higher dice"],
    );
    assert_has(&explained("bullfight"), &["higher Bomb", "IronPlate", "highest card by suit"]);
    assert_has(&explained("lottery"), &["Special", "NoPrize"]);
}

#[test]
fn an_explanation_adds_up_to_the_answer_from_a_file_or_a_pipe() {
    let (sandbox, case) = (Sandbox::new(), data("cases/bullfight/sample-1.in"));
    let from_file =
        sandbox.output(&format!("replay bullfight '{}' --explain --format csv", case.display()));
    let piped =
        assert_cmd::Command::from_std(sandbox.command("replay bullfight --explain --format csv"))
            .pipe_stdin(case)
            .unwrap()
            .output();
    assert_eq!(streams(piped.unwrap(), 0).0, from_file);
    let steps = rows(&from_file)
        .into_iter()
        .map(|row| format!("{} {} {}", row["type"], row["cow"], row["points"]));
    assert!(steps.eq(["Cow5 Aa 4d 5a -120", "Bomb  200", "Cow5IronPlate 9a 9b 9c -80"]));
}
