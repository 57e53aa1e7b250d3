//! How long a party lasts.
//!
//! The game ends when each of several needs is met: so many claims of each prize, and perhaps one
//! ZhuangYuan. Needs that no single roll serves together form separate groups. Each group is a
//! small chain over its own rolls, and the groups are then interleaved binomially, which is far
//! less work than one chain over every count at once.

use std::collections::BTreeMap;

use super::{Chances, horizon};
use crate::base::{Result, fact};
use crate::games::bobing::model::PartyModel;
use crate::games::bobing::rules::{Effect, Prize, Prizes};
use crate::stats::{Budget, Law, NEGLIGIBLE};

/// Five ordinary prizes, then the ZhuangYuan.
const NEEDS: usize = 6;
const MAX_STATES: f64 = 5e6;

/// After each number of rolls: the chance that all needs are met, and the chance that they are
/// not. Both are kept so that neither tail comes from a subtraction.
type Progress = Vec<[f64; 2]>;

struct Group {
    /// Each need's bit, with how many times it must be served.
    needs: Vec<(u8, usize)>,
    /// The needs that a roll may serve, with the chance of that given that it serves some.
    moves: Vec<(u8, f64)>,
    chance: f64,
    /// The turns after which the group is sure to be done.
    turns: f64,
}

pub(super) fn law(party: &PartyModel, chances: &Chances, budget: Budget) -> Result<Law> {
    let groups = groups(party, chances);
    let turns = groups.iter().map(|group| group.turns).fold(0.0, f64::max);
    let steps: f64 = groups.iter().map(|group| group.steps() + 2.0 * turns * turns).sum();
    budget.admit(steps, fact!("party-work-length"))?;

    // Start from the rolls that serve no need.
    let turns = turns as usize;
    let mut chance = (1.0 - groups.iter().map(|group| group.chance).sum::<f64>()).max(0.0);
    let mut progress = vec![[1.0, 0.0]; turns + 1];
    for group in &groups {
        chance += group.chance;
        progress =
            interleave(&progress, &group.progress(turns, budget)?, group.chance / chance, budget)?;
    }

    // A take-all is a ZhuangYuan that empties the stock, so it ends the game by itself.
    let (sweep, mut unswept) = (chances.take_all(), 1.0);
    let circle = if party.rules.setup.ending.finish_circle { party.players as u64 } else { 1 };
    let ends = progress.array_windows().zip(1u64..).map(
        |(&[[met, unmet], [met_now, unmet_now]], turn)| {
            let completes = if met_now < 0.5 { met_now - met } else { unmet - unmet_now };
            let chance = unswept * (sweep * unmet + (1.0 - sweep) * completes.max(0.0));
            unswept *= 1.0 - sweep;
            (turn.next_multiple_of(circle).into(), chance)
        },
    );
    Ok(Law::chances(ends))
}

fn groups(party: &PartyModel, chances: &Chances) -> Vec<Group> {
    let mut counts = [u32::from(party.rules.setup.ending.wait_for_zhuangyuan); NEEDS];
    counts[..Prize::ALL.len()].copy_from_slice(&party.stock.0);
    let needed: u8 = (0..NEEDS).filter(|&need| counts[need] > 0).map(|need| 1 << need).sum();
    let served =
        |effect: &Effect| needed & (effect.prizes.0 | u8::from(effect.strength > 0) << (NEEDS - 1));

    let mut moves = BTreeMap::<u8, f64>::new();
    let mut linked: Vec<u8> = Vec::new();
    let rolls = chances
        .0
        .iter()
        .filter(|(effect, _)| effect.prizes != Prizes::TAKE_ALL && served(effect) != 0);
    for (effect, chance) in rolls {
        let served = served(effect);
        *moves.entry(served).or_default() += chance / (1.0 - chances.take_all());
        let joined = linked.extract_if(.., |group| *group & served != 0).fold(served, |a, b| a | b);
        linked.push(joined);
    }
    let group = |members: u8| {
        let serving = |bits: u8| moves.iter().filter(move |(served, _)| *served & bits != 0);
        let chance_of = |bits: u8| serving(bits).map(|(_, chance)| chance).sum::<f64>();
        let needs = (0..NEEDS)
            .filter(|need| members >> need & 1 == 1)
            .map(|need| (1 << need, counts[need]));
        Group {
            needs: needs.clone().map(|(bit, count)| (bit, count as usize)).collect(),
            moves: serving(members)
                .map(|(&served, chance)| (served, chance / chance_of(members)))
                .collect(),
            chance: chance_of(members),
            turns: needs.map(|(bit, count)| horizon(count, chance_of(bit))).fold(0.0, f64::max),
        }
    };
    linked.into_iter().map(group).collect()
}

impl Group {
    fn steps(&self) -> f64 {
        let states: f64 = self.needs.iter().map(|&(_, count)| count as f64 + 1.0).product();
        // Most states are empty at any one time, and cost only a look.
        let steps = states * self.turns * self.chance * (1.0 + self.moves.len() as f64 / 8.0);
        if states > MAX_STATES { steps.max(1e12) } else { steps }
    }

    /// By the number of this group's own rolls. A state holds what each need still lacks, in
    /// mixed radix, so every move leads to a lower state and zero is done.
    fn progress(&self, most: usize, budget: Budget) -> Result<Progress> {
        let states: usize = self.needs.iter().map(|(_, count)| count + 1).product();
        let target = |state: usize, served: u8| {
            let (mut target, mut place) = (state, 1);
            for &(bit, count) in &self.needs {
                target -= place
                    * usize::from(served & bit != 0 && !(state / place).is_multiple_of(count + 1));
                place *= count + 1;
            }
            target as u32
        };
        let targets: Vec<u32> = (0..states)
            .flat_map(|state| self.moves.iter().map(move |&(served, _)| target(state, served)))
            .collect();

        let mut weights = vec![0.0; states];
        weights[states - 1] = 1.0;
        let mut progress = vec![[0.0, 1.0]];
        while progress.len() <= most && progress[progress.len() - 1][1] > NEGLIGIBLE {
            budget.poll()?;
            for (state, targets) in targets.chunks(self.moves.len()).enumerate().skip(1) {
                let weight = std::mem::take(&mut weights[state]);
                if weight > NEGLIGIBLE * 1e-8 {
                    targets.iter().zip(&self.moves).for_each(|(&target, (_, chance))| {
                        weights[target as usize] += weight * chance
                    });
                }
            }
            progress.push([weights[0], weights[1..].iter().sum()]);
        }
        progress.resize(most + 1, [1.0, 0.0]);
        Ok(progress)
    }
}

/// The progress of two groups together, when each roll goes to the second with chance `share`.
fn interleave(first: &Progress, second: &Progress, share: f64, budget: Budget) -> Result<Progress> {
    let mut binomial = vec![1.0];
    let after = |rolls: usize| {
        budget.poll()?;
        let (mut sums, mut carried) = ([0.0; 2], 0.0);
        for (theirs, weight) in binomial.iter_mut().enumerate() {
            let ([a_met, a_unmet], [b_met, b_unmet]) = (first[rolls - theirs], second[theirs]);
            sums = [
                sums[0] + *weight * a_met * b_met,
                sums[1] + *weight * (a_unmet + a_met * b_unmet),
            ];
            let next = *weight * (1.0 - share) + std::mem::replace(&mut carried, *weight * share);
            *weight = if next > NEGLIGIBLE * NEGLIGIBLE { next } else { 0.0 };
        }
        binomial.push(carried);
        Ok(sums)
    };
    (0..first.len()).map(after).collect()
}
