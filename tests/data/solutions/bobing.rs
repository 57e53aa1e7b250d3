//! Bo Bing as a contestant would write it. Its argument plants a mistake that small inputs miss:
//!
//! - `short-array`: room for 10^5 players, not 10^6
//! - `overflow`: all the stock that is left, counted in 32 bits
//! - `quadratic`: finds the best ZhuangYuan again after every turn

use std::io::{BufWriter, Write, read_to_string, stdin, stdout};

/// A ZhuangYuan's strength or zero, and which of the five other prizes the roll claims.
fn read(dice: &[usize]) -> (usize, [bool; 5]) {
    let mut count = [0; 7];
    dice.iter().for_each(|&die| count[die] += 1);
    let face = (1..=6).max_by_key(|&face| count[face]).unwrap();
    let (most, fours) = (count[face], count[4]);
    let rest = dice.iter().sum::<usize>() - most * face;
    let strength = match (most, face) {
        (4, 4) if count[1] == 2 => 600,
        (6, 4) => 500,
        (6, _) => 400 + face,
        (5, 4) => 300 + rest,
        (5, _) => 200 + 10 * face + rest,
        (4, 4) => 100 + rest,
        _ => 0,
    };
    (strength, [most == 1, fours == 3, most == 4 && face != 4, fours == 2, fours == 1 && most > 1])
}

/// `held` has each player's strength, and the turns that were left after it.
fn leader(held: &[(usize, usize)]) -> Option<usize> {
    (0..held.len()).filter(|&player| held[player].0 > 0).max_by_key(|&player| held[player])
}

fn main() {
    let mistake = std::env::args().nth(1).unwrap_or_default();
    let text = read_to_string(stdin()).unwrap();
    let mut lines = text.lines();
    let header: Vec<usize> =
        lines.next().unwrap().split(' ').map(|it| it.parse().unwrap()).collect();
    let (players, turns) = (header[0], header[1]);
    let mut stock = [2, header[2], header[3], header[4], header[5]];
    let room = if mistake == "short-array" { players.min(100_005) } else { players };
    let (mut won, mut held) = (vec![[0; 5]; room], vec![(0, 0); room]);

    for (turn, line) in
        lines.enumerate().filter(|(_, line)| !line.is_empty() && !line.contains('0'))
    {
        let dice: Vec<usize> =
            line.bytes().skip(1).step_by(2).map(|it| usize::from(it - b'0')).collect();
        let (player, (strength, claims)) = (turn % players, read(&dice));
        let is_empty = mistake == "overflow" && stock.iter().sum::<usize>() as i32 <= 0;
        for prize in (0..5).filter(|_| !is_empty) {
            let wanted = if dice == [6; 6] { usize::MAX } else { claims[prize].into() };
            let given = stock[prize].min(wanted);
            stock[prize] -= given;
            won[player][prize] += given;
        }
        if strength > 0 {
            held[player] = (strength, turns - turn);
        }
        if mistake == "quadratic" {
            std::hint::black_box(leader(std::hint::black_box(&held)));
        }
    }

    let (leader, mut out) = (leader(&held), BufWriter::new(stdout().lock()));
    for player in 0..players {
        let [a, b, c, d, e] = won[player];
        writeln!(out, "{} {a} {b} {c} {d} {e}", u8::from(leader == Some(player))).unwrap();
    }
}
