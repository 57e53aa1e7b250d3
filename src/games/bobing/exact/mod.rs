//! Exact figures for a party. Turns are independent unless a TanChu skips one, so each question
//! is a small Markov chain over the few counts that it depends on.

mod crown;
mod length;
mod stock;

use std::collections::BTreeMap;
use std::sync::Arc;

use stock::Handout;

use super::model::party::{COST, CROWNED, PartyModel, RUNS_OUT, TURNS, VALUE, seat_and_column};
use super::rules::{Effect, Penalty, Prize, Prizes, Roll};
use crate::base::{Error, Fact, Result, fact};
use crate::engine::Series;
use crate::scenario::Exact;
use crate::stats::{Budget, Law, power};

/// The chance of each effect in one turn. A void roll has the effect of a LuoBang.
struct Chances(BTreeMap<Effect, f64>);

impl Chances {
    fn new(party: &PartyModel) -> Self {
        let mut counts = BTreeMap::<Effect, f64>::new();
        party
            .rules
            .effects()
            .into_iter()
            .for_each(|effect| *counts.entry(effect).or_default() += 1.0);
        counts.values_mut().for_each(|count| *count *= (1.0 - party.bounce) / Roll::COUNT as f64);
        *counts.entry(Effect::default()).or_default() += party.bounce;
        Self(counts)
    }

    fn of(&self, test: impl Fn(Effect) -> bool) -> f64 {
        self.0
            .iter()
            .filter(|(effect, _)| test(**effect))
            .fold(0.0, |sum, (_, chance)| sum + chance)
    }

    fn take_all(&self) -> f64 {
        self.of(|effect| effect.prizes == Prizes::TAKE_ALL)
    }
}

/// Turns by which `count` events of this chance have happened, but for a negligible chance.
fn horizon(count: u32, chance: f64) -> f64 {
    let count = f64::from(count);
    (count + 14.0 * count.sqrt() + 85.0) / chance
}

struct Figures {
    party: PartyModel,
    length: Law,
    handouts: Vec<Handout>,
    /// By seat; seats past the end have no chance.
    crowns: Option<Vec<f64>>,
    crowned: Option<f64>,
}

pub(super) fn party(party: &PartyModel, budget: Budget) -> Result<Exact> {
    if party.bounce > 0.0 && party.rules.setup.out_of_bowl == Penalty::VoidAndSkip {
        return Err(Error::no_exact_method(fact!("party-skips-not-exact")));
    }
    let chances = Chances::new(party);
    Prize::ALL.into_iter().try_for_each(|prize| Handout::admit(party, &chances, prize, budget))?;
    let length = match party.turns {
        Some(turns) => Law::certain(turns.into()),
        None => length::law(party, &chances, budget)?,
    };
    let handouts = Prize::ALL.into_iter().map(|prize| Handout::new(party, &chances, prize, budget));
    let figures = Figures {
        party: party.clone(),
        length,
        handouts: handouts.collect::<Result<_>>()?,
        crowns: party.turns.and_then(|turns| crown::by_seat(party, &chances, turns, budget).ok()),
        crowned: match party.turns {
            Some(turns) => Some(1.0 - power(1.0 - chances.of(|effect| effect.strength > 0), turns)),
            None => party.rules.setup.ending.wait_for_zhuangyuan.then_some(1.0),
        },
    };
    budget.poll()?;
    Ok(Exact {
        method: fact!("party-method"),
        gaps: figures.gaps(),
        law: Arc::new(move |series| figures.law(series)),
    })
}

impl Figures {
    fn gaps(&self) -> Vec<Fact> {
        let unknown = |test: fn(&Handout) -> bool| self.handouts.iter().any(test);
        let gaps = [
            (
                self.crowns.is_none(),
                if self.party.turns.is_none() {
                    fact!("party-gap-crown-open")
                } else {
                    fact!("party-gap-crown-size")
                },
            ),
            (self.crowned.is_none(), fact!("party-gap-crowned")),
            (unknown(|handout| handout.means.is_none()), fact!("party-gap-taken-back")),
            (
                unknown(|handout| handout.means.is_some() && handout.laws.is_none()),
                fact!("party-gap-spread"),
            ),
            (
                self.party.values.is_some(),
                if self.law(VALUE).is_some() {
                    fact!("party-gap-value-sd")
                } else {
                    fact!("party-gap-value")
                },
            ),
        ];
        gaps.into_iter().filter(|(is_gap, _)| *is_gap).map(|(_, gap)| gap).collect()
    }

    fn law(&self, series: Series) -> Option<Law> {
        if let Some((seat, column)) = seat_and_column(series) {
            return match column {
                0 => self.seat_mean(seat, 0).map(Law::event),
                _ => self.handouts[column - 1].law(seat),
            };
        }
        let index = series.index as usize;
        match series.at(0) {
            TURNS => Some(self.length.clone()),
            RUNS_OUT => Some(Law::event(self.handouts[index].runs_out)),
            CROWNED => self.crowned.map(Law::event),
            VALUE => self.worth(|column| self.seat_mean(index, column)),
            COST => self.worth(|column| {
                if column == 0 { self.crowned } else { Some(self.handouts[column - 1].total) }
            }),
            _ => None,
        }
    }

    fn seat_mean(&self, seat: usize, column: usize) -> Option<f64> {
        let means = if column == 0 { &self.crowns } else { &self.handouts[column - 1].means };
        Some(means.as_ref()?.get(seat).copied().unwrap_or(0.0))
    }

    fn worth(&self, mean: impl Fn(usize) -> Option<f64>) -> Option<Law> {
        let valued = self.party.values?.into_iter().enumerate().filter(|&(_, value)| value > 0);
        let worth = valued
            .map(|(column, value)| Some(value as f64 * mean(column)?))
            .sum::<Option<f64>>()?;
        Some(Law::mean(worth, None))
    }
}

#[cfg(test)]
mod tests;
