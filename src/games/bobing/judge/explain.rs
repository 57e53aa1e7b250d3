//! Each turn of a Bo Bing input, in words and as a row.

use itertools::Itertools;

use super::Event;
use crate::Cell;
use crate::games::bobing::Rules;
use crate::games::bobing::rules::{Effect, Game, Penalty, Prize, Prizes, Roll, Turn};
use crate::judge::Step;

pub const COLUMNS: [&str; 12] = [
    "turn",
    "line",
    "player",
    "roll",
    "type",
    "ZhuangYuan",
    "DuiTang",
    "SanHong",
    "SiJin",
    "ErJu",
    "YiXiu",
    "note",
];

pub fn turn(rules: &Rules, &Event { turn, player, throw }: &Event) -> Step {
    let (line, dice, outcome) = match throw {
        Some((line, throw, outcome)) => (Cell::whole(line), Roll(throw.0).to_string(), outcome),
        None => (Cell::Empty, String::new(), Turn::default()),
    };
    let (kind, note) = match throw.map(|(_, throw, _)| throw.roll()) {
        Some(Some(roll)) => {
            (format!("{:?}", rules.roll_type(roll)), consequences(rules.effect(roll), outcome))
        }
        Some(None) => ("TanChu".into(), penalty(rules.setup.out_of_bowl).into()),
        None => ("Skipped".into(), "the turn is forfeit after a TanChu".into()),
    };
    let words = format!(
        "turn {turn}, player {}: {}: {note}",
        player + 1,
        format!("{dice} {kind}").trim_start()
    );
    let mut cells = vec![
        Cell::whole(turn),
        line,
        Cell::whole(player + 1),
        Cell::Text(dice),
        Cell::Text(kind),
        Cell::Whole(0),
    ];
    cells.extend(outcome.gained.0.map(Cell::whole));
    cells.push(Cell::Text(note));
    Step { cells, words, details: Vec::new() }
}

fn penalty(penalty: Penalty) -> &'static str {
    match penalty {
        Penalty::RollAgain => "void; rolls again",
        Penalty::Void => "void",
        Penalty::VoidAndSkip => "void; skips the next turn",
    }
}

fn consequences(effect: Effect, Turn { gained, recorded }: Turn) -> String {
    let mut parts = Vec::new();
    if effect.strength > 0 {
        parts.push(
            if recorded {
                "now the player's ZhuangYuan"
            } else {
                "the player's earlier ZhuangYuan stands"
            }
            .into(),
        );
    }
    let won = Prize::ALL.into_iter().filter(|&prize| gained[prize] > 0);
    let won = won.map(|prize| format!("{} {}", gained[prize], prize.name())).join(", ");
    if effect.prizes == Prizes::TAKE_ALL {
        parts.push(format!("takes all: {}", if won.is_empty() { "none is left" } else { &won }));
    } else if !won.is_empty() {
        parts.push(format!("wins {won}"));
    }
    let missed =
        Prize::ALL.into_iter().filter(|&prize| effect.prizes.has(prize) && gained[prize] == 0);
    parts.extend(missed.map(|prize| format!("no {} is left", prize.name())));
    if parts.is_empty() { "no prize".into() } else { parts.join("; ") }
}

/// The last step: who gets the ZhuangYuan, and by which rule.
pub fn crowning(game: &Game) -> Step {
    let leader = game.leader(None);
    let note = match (leader, game.leader(leader)) {
        (None, _) => "nobody rolled a ZhuangYuan".into(),
        (Some(leader), rival) => {
            let reason = rival.map_or("nobody else holds one".into(), |rival| {
                let rule =
                    Rules::deciding_rule(game.seats[leader].strength, game.seats[rival].strength);
                format!(
                    "it beats player {}'s of turn {} as {rule}",
                    rival + 1,
                    game.seats[rival].rolled_at
                )
            });
            format!(
                "player {} wins the ZhuangYuan with turn {}: {reason}",
                leader + 1,
                game.seats[leader].rolled_at
            )
        }
    };
    let player = leader.map_or(Cell::Empty, |leader| Cell::whole(leader + 1));
    let mut cells = vec![Cell::Empty, Cell::Empty, player, Cell::Empty, Cell::text("End")];
    cells.extend([leader.is_some().into(), 0, 0, 0, 0, 0].map(Cell::Whole));
    cells.push(Cell::text(&note));
    Step { cells, words: format!("end: {note}"), details: Vec::new() }
}
