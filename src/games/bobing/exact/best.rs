//! Which roll wins the ZhuangYuan, where the best counts and the game runs to the rules' ending.
//!
//! A roll wins if the game reaches it, all before it are below it, and no stronger one comes before
//! the end. The end can come only at a *checkpoint*: after any roll, or after a whole circle where
//! circles are finished. So for each strength and roll:
//!
//! ```text
//! wins = leads at the next checkpoint - is beaten after some checkpoint at which stock is left
//! ```
//!
//! Whether stock is left hangs on two numbers alone: the *plain* rolls, which are no ZhuangYuan, and
//! the *extras*, the ZhuangYuan rolls that also win a YiXiu. The chance of each such state is
//! carried forward to the roll, and what follows from each is carried back from the end.

use itertools::Itertools;

use super::bounds::{horizon, width};
use super::crown::Level;
use super::length::TAIL;
use super::needs::Needs;
use super::progress::Progress;
use crate::base::{Result, fact};
use crate::games::bobing::model::{Chances, PartyModel};
use crate::games::bobing::rules::{Effect, Prize, Prizes};
use crate::stats::Dense;
use crate::stats::{Budget, NEGLIGIBLE, power};

struct Race<'a> {
    chances: &'a Chances,
    /// The chance of a plain roll.
    plain: f64,
    /// Whether the stock is gone, by the number of extras and then of plain rolls. More extras than
    /// the last here do not come, or change nothing.
    emptied: Vec<Progress>,
    /// The rolls from one checkpoint to the next.
    period: usize,
    waits: bool,
    /// The steps in carrying one roll forward.
    steps_a_roll: f64,
}

/// The chance that each roll, from 1, wins.
pub fn by_roll(party: &PartyModel, chances: &Chances, budget: Budget) -> Result<Dense> {
    let (levels, period) = (Level::all(chances), party.period() as usize);
    let (most, plain) = (horizon(1, chances.take_all()), chances.given(|it| it.strength == 0));
    let needs = |extras: usize| {
        let mut stock = party.stock;
        stock[Prize::YiXiu] -= extras as u32;
        Needs::new(&plain, stock, false, [0.0, most])
    };
    let rolls = (needs(0).most() as f64).max(horizon(1, chances.crown()));
    let extras = Dense::binomial(rolls.min(1e9) as usize, chances.of(is_extra)).counts().end;
    let states = extras.min(party.stock[Prize::YiXiu] as usize + 1);

    let steps_a_roll = states as f64 * width(rolls * chances.crown()) / 2.0;
    // The way back is priced for its memory.
    let race = levels.len() as f64 * rolls * (steps_a_roll + 100.0 * (states * period) as f64);
    // This is one figure of many, and must not make the others wait long.
    let budget = Budget { steps: budget.steps / 5.0, ..budget };
    let emptying = states as f64 * needs(0).steps();
    budget.admit(emptying + race, fact!("party-work"))?;

    let workers = budget.workers();
    let emptied = |&extras: &_| needs(extras).progress(NEGLIGIBLE, budget);
    let contest = Race {
        chances,
        plain: 1.0 - chances.crown(),
        emptied: workers.map(emptying, &(0..states).collect_vec(), emptied)?,
        period,
        waits: party.rules.setup.ending.wait_for_zhuangyuan,
        steps_a_roll,
    };
    let by_level = workers.map(race, &levels, |&level| contest.wins(level, budget))?;
    let mut wins = Dense::default();
    by_level.iter().for_each(|level| wins.add(level, 1.0));
    // The tail is long, and would be much work to carry over to turns.
    let last = wins.chances.iter().rposition(|&chance| chance > TAIL);
    wins.chances.truncate(last.map_or(0, |last| last + 1));
    Ok(wins)
}

fn is_extra(effect: Effect) -> bool {
    effect.strength > 0 && effect.prizes.has(Prize::YiXiu)
}

impl Race<'_> {
    /// The chances of a ZhuangYuan whose strength passes the test: one that leaves the stock alone,
    /// and an extra. A take-all is neither, since it leaves no stock.
    fn moves(&self, test: impl Fn(u8) -> bool) -> [f64; 2] {
        let passes = |effect: Effect| effect.strength > 0 && test(effect.strength);
        [
            self.chances.of(|effect| passes(effect) && effect.prizes == Prizes::NONE),
            self.chances.of(|effect| passes(effect) && is_extra(effect)),
        ]
    }

    fn one_more(&self, extras: usize) -> usize {
        (extras + 1).min(self.emptied.len() - 1)
    }

    /// By the extras, and then by `plain * period + rolls % period`: the mean number of checkpoints
    /// from here on at which stock is left and nothing stronger than `level` has come.
    fn exposure(&self, level: Level) -> Vec<Vec<f64>> {
        let ([idle, extra], period) = (self.moves(|it| it <= level.strength), self.period);
        let end = self.emptied[0].end();
        let mut table = vec![vec![0.0; (end + 1) * period]; self.emptied.len()];
        for extras in (0..table.len()).rev() {
            let (row, later) = table[extras..].split_first_mut().expect("the row is there");
            let stays = if later.is_empty() { idle + extra } else { idle };
            for plain in (0..end).rev() {
                let (here, left) = (plain * period, self.emptied[extras].at(plain)[1]);
                // Rolls that change neither number lead round the circle and back. So go round once
                // from zero, solve for the value at the checkpoint, and go round again from that.
                let mut value = 0.0;
                for _ in 0..2 {
                    value /= 1.0 - power(stays, period as u64);
                    for phase in (0..period).rev() {
                        let next = here + (phase + 1) % period;
                        value = stays * value
                            + self.plain * row[next + period]
                            + later.first().map_or(0.0, |later| extra * later[next])
                            + if phase == 0 { left } else { 0.0 };
                        row[here + phase] = value;
                    }
                }
            }
        }
        table
    }

    /// The chance that each roll, from 1, has this strength and wins.
    fn wins(&self, level: Level, budget: Budget) -> Result<Dense> {
        let (period, exposure) = (self.period, self.exposure(level));
        let ([idle, extra], equal) =
            (self.moves(|it| it < level.strength), self.moves(|it| it == level.strength));
        let beaten_in_a_period = 1.0 - power(level.at_most(), period as u64);
        // The states after the rolls so far, all of them below the level and none a take-all.
        let mut states = vec![Dense::default(); self.emptied.len()];
        states[0] = Dense::certain(0);
        let (mut wins, mut reached) = (Vec::new(), 0.0);
        for rolls in 0.. {
            budget.advance(self.steps_a_roll)?;
            reached = if rolls % period == 0 {
                self.goes_on(&states, rolls)
            } else {
                reached * level.below()
            };
            if reached < NEGLIGIBLE {
                break;
            }
            let phase = (rolls + 1) % period;
            let leads =
                reached * level.equal * power(level.at_most(), ((period - phase) % period) as u64);
            let mut exposed = 0.0;
            for (extras, band) in states.iter().enumerate() {
                for (row, chance) in [extras, self.one_more(extras)].into_iter().zip(equal) {
                    let later =
                        exposure[row].iter().skip(band.first * period + phase).step_by(period);
                    exposed +=
                        chance * band.chances.iter().zip(later).map(|(a, b)| a * b).sum::<f64>();
                }
            }
            wins.push((leads - exposed * beaten_in_a_period).max(0.0));

            for extras in (0..states.len()).rev() {
                let (earlier, band) = states.split_at_mut(extras);
                let stays = if band.len() == 1 { idle + extra } else { idle };
                band[0].step(stays, self.plain);
                earlier.last().into_iter().for_each(|earlier| band[0].add(earlier, extra));
            }
        }
        Ok(Dense { first: 1, chances: wins })
    }

    /// The chance of these states with the game not over: stock is left, or all the rolls were plain
    /// and the table waits for a ZhuangYuan.
    fn goes_on(&self, states: &[Dense], rolls: usize) -> f64 {
        let left = |(band, emptied): (&Dense, &Progress)| {
            band.iter().map(|(plain, chance)| chance * emptied.at(plain)[1]).sum::<f64>()
        };
        let waiting = states[0].at(rolls) * self.emptied[0].at(rolls)[0];
        states.iter().zip(&self.emptied).map(left).sum::<f64>()
            + if self.waits { waiting } else { 0.0 }
    }
}
