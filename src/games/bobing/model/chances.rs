//! What one roll may do, and how likely that is.

use std::collections::BTreeMap;

use crate::games::bobing::rules::{Effect, Prize, Prizes, Roll, Rules};

/// The chance of each effect.
#[derive(Clone)]
pub struct Chances(BTreeMap<Effect, f64>);

impl Chances {
    /// Of a roll that is void with chance `void`, which has the effect of a LuoBang.
    pub fn new(rules: &Rules, void: f64) -> Self {
        let mut chances = BTreeMap::<Effect, f64>::new();
        for &(roll, orders) in Roll::unordered() {
            *chances.entry(rules.effect(roll)).or_default() += orders as f64;
        }
        chances.values_mut().for_each(|count| *count *= (1.0 - void) / Roll::COUNT as f64);
        *chances.entry(Effect::default()).or_default() += void;
        Self(chances)
    }

    /// Of the rolls that pass the test.
    pub fn given(&self, test: impl Fn(Effect) -> bool) -> Self {
        let (total, kept) = (self.of(&test), self.iter().filter(|&(effect, _)| test(effect)));
        Self(kept.map(|(effect, chance)| (effect, chance / total)).collect())
    }

    pub fn iter(&self) -> impl Iterator<Item = (Effect, f64)> + Clone {
        self.0.iter().map(|(&effect, &chance)| (effect, chance))
    }

    pub fn of(&self, test: impl Fn(Effect) -> bool) -> f64 {
        self.iter().filter(|&(effect, _)| test(effect)).fold(0.0, |sum, (_, chance)| sum + chance)
    }

    pub fn claim(&self, prize: Prize) -> f64 {
        self.of(|effect| effect.prizes.has(prize))
    }

    pub fn crown(&self) -> f64 {
        self.of(|effect| effect.strength > 0)
    }

    /// Of a roll that takes all that remains of this prize.
    pub fn sweep(&self, prize: Prize) -> f64 {
        self.of(|effect| effect.prizes.sweeps(prize))
    }

    pub fn take_all(&self) -> f64 {
        self.of(|effect| effect.prizes == Prizes::TAKE_ALL)
    }
}
