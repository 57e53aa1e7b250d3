//! Who holds the ZhuangYuan after a set number of turns: for each turn and strength, the chance
//! that this very roll is made, stands, and beats every other.

use std::collections::BTreeMap;

use super::{Chances, horizon};
use crate::base::{Result, fact};
use crate::games::bobing::model::PartyModel;
use crate::games::bobing::rules::Counting;
use crate::stats::{Budget, NEGLIGIBLE, power};

/// The chances, in one turn, of a ZhuangYuan of some strength, of a weaker one, and of none.
#[derive(Clone, Copy)]
struct Level {
    equal: f64,
    weaker: f64,
    none: f64,
}

pub(super) fn by_seat(
    party: &PartyModel,
    chances: &Chances,
    turns: u64,
    budget: Budget,
) -> Result<Vec<f64>> {
    let mut strengths = BTreeMap::<u8, f64>::new();
    chances
        .0
        .iter()
        .for_each(|(effect, chance)| *strengths.entry(effect.strength).or_default() += chance);
    let none = strengths.remove(&0).unwrap_or(0.0);
    strengths.retain(|_, chance| *chance > 0.0);
    // Only so many circles can hold a player's last ZhuangYuan, and so many turns the first best.
    let span = match party.rules.setup.zhuangyuan.counts {
        Counting::Last => horizon(1, 1.0 - none) * party.players as f64,
        Counting::Best => horizon(1, strengths.values().copied().fold(1.0, f64::min)),
    };
    budget.admit(20.0 * span.min(turns as f64) * strengths.len() as f64, fact!("party-work"))?;

    let mut by_seat = vec![0.0; turns.min(party.players as u64) as usize];
    let mut weaker = 0.0;
    for equal in strengths.into_values().filter(|_| turns > 0) {
        budget.poll()?;
        let level = Level { equal, weaker, none };
        match party.rules.setup.zhuangyuan.counts {
            Counting::Best => add_best(&mut by_seat, level, turns),
            Counting::Last => add_last(&mut by_seat, level, turns),
        }
        weaker += equal;
    }
    Ok(by_seat)
}

/// The winner is the first roll of the greatest strength in the game.
fn add_best(by_seat: &mut [f64], Level { equal, weaker, none }: Level, turns: u64) {
    let (below, at_most) = (none + weaker, (none + weaker + equal).min(1.0));
    let mut chance = equal * power(at_most, turns - 1);
    for (_, seat) in (0..turns).zip((0..by_seat.len()).cycle()) {
        if chance < NEGLIGIBLE {
            break;
        }
        by_seat[seat] += chance;
        chance *= below / at_most;
    }
}

/// Each player's last ZhuangYuan stands, and those are independent.
fn add_last(by_seat: &mut [f64], Level { equal, weaker, none }: Level, turns: u64) {
    let players = by_seat.len() as u64;
    // The first `longer` seats have one turn more than the rest.
    let (circles, longer) = (turns / players, turns % players);
    for circle in (0..turns.div_ceil(players)).rev() {
        if power(none, circles.saturating_sub(circle + 1)) < NEGLIGIBLE {
            break;
        }
        // A rival who has had `used` of `all` turns loses with no ZhuangYuan, with a weaker last
        // one, or with an equal one that is yet to come.
        let loses = |all: u64, used: u64| {
            let (never, not_again) = (power(none, all), power(none, all.saturating_sub(used)));
            (never + ((1.0 - never) * weaker + (1.0 - not_again) * equal) / (1.0 - none)).min(1.0)
        };
        let rivals = [
            loses(circles + 1, circle + 1),
            loses(circles, circle + 1),
            loses(circles + 1, circle),
            loses(circles, circle),
        ];
        if power(rivals.into_iter().fold(0.0, f64::max), players - 1) < NEGLIGIBLE {
            continue;
        }
        for seat in 0..players.min(turns - circle * players) {
            let (before, after) = (seat.min(longer), longer.saturating_sub(seat + 1));
            let counts = [before, seat - before, after, players - 1 - seat - after];
            let all_lose: f64 =
                rivals.into_iter().zip(counts).map(|(loses, count)| power(loses, count)).product();
            let stands = power(none, circles + u64::from(seat < longer) - circle - 1);
            by_seat[seat as usize] += equal * stands * all_lose;
        }
    }
}
