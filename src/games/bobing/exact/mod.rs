//! Exact figures for a party. Each is worked out from the few counts that it hangs on, and one that
//! is out of reach leaves a gap without holding up the rest.

mod best;
mod bounds;
mod by_seat;
mod crown;
mod ending;
mod length;
mod needs;
mod progress;
mod quotas;
mod stock;
mod turns;

use std::sync::Arc;

use ending::Ending;
pub(super) use needs::Needs;
pub(super) use progress::Progress;
use stock::Handout;

use super::model::PartyModel;
use super::model::party::{COST, CROWNED, RUNS_OUT, TURNS, VALUE, seat_and_column};
use super::rules::Prize;
use crate::base::{Error, Fact, Result, Value, fact};
use crate::engine::Series;
use crate::scenario::Exact;
use crate::stats::{Budget, Law, within_reach};

struct Figures {
    party: PartyModel,
    ending: Ending,
    /// By prize.
    handouts: Vec<Option<Handout>>,
}

pub(super) fn party(party: &PartyModel, budget: Budget) -> Result<Exact> {
    let chances = &party.chances();
    let (ending, handouts) = budget.workers().join(
        || match party.turns {
            Some(turns) => ending::after_turns(party, chances, turns, budget),
            None => ending::by_the_rules(party, chances, budget),
        },
        || {
            let handout = |&prize: &_| within_reach(stock::handout(party, chances, prize, budget));
            let steps = Prize::ALL.map(|prize| stock::steps(party, chances, prize));
            budget.workers().map(steps.iter().sum(), &Prize::ALL, handout)
        },
    );
    let figures = Figures { party: party.clone(), ending: ending?, handouts: handouts? };
    let knows_seats = Prize::ALL.into_iter().any(|prize| figures.seats(prize).is_some());
    if figures.ending.length.is_none() && !knows_seats {
        return Err(Error::no_exact_method(fact!("party-out-of-reach")));
    }
    Ok(Exact {
        method: fact!("party-method"),
        gaps: figures.gaps(),
        law: Arc::new(move |series| figures.law(series)),
    })
}

impl Figures {
    fn gaps(&self) -> Vec<Fact> {
        let Self { party, ending, handouts } = self;
        let prizes = |lacks: &dyn Fn(Option<&Handout>) -> bool| {
            let lacking =
                Prize::ALL.into_iter().filter(|&prize| lacks(handouts[prize as usize].as_ref()));
            let names: Vec<_> = lacking.map(|prize| Value::name(prize.name())).collect();
            (!names.is_empty()).then_some(Value::List(names))
        };
        let only_means = |handout: &Handout| {
            handout.seats.iter().flatten().any(|law| matches!(law, Law::Moments(_)))
        };
        let crown = match ending::can_crown(party) {
            true => fact!("party-gap-crown-size"),
            false => fact!("party-gap-crown-open"),
        };
        let value = match self.law(VALUE) {
            Some(_) => fact!("party-gap-value-sd"),
            None => fact!("party-gap-value"),
        };
        let gaps = [
            ending.length.is_none().then(|| fact!("party-gap-length")),
            ending.crowns.is_none().then_some(crown),
            ending.crowned.is_none().then(|| fact!("party-gap-crowned")),
            prizes(&|it| it.is_none()).map(|prizes| fact!("party-gap-prizes", prizes)),
            prizes(&|it| it.is_some_and(|it| it.seats.is_none()))
                .map(|_| fact!("party-gap-taken-back", has_turns = party.turns.is_some())),
            prizes(&|it| it.is_some_and(only_means))
                .map(|prizes| fact!("party-gap-spread", prizes)),
            party.values.map(|_| value),
        ];
        gaps.into_iter().flatten().collect()
    }

    fn law(&self, series: Series) -> Option<Law> {
        if let Some((seat, column)) = seat_and_column(series) {
            return self.won(seat, column);
        }
        // A game that runs to the rules' ending hands out everything.
        let (index, is_open) = (series.index as usize, self.party.turns.is_none());
        let handout = |prize: usize| self.handouts[prize].as_ref();
        match series.at(0) {
            TURNS => self.ending.length.clone(),
            RUNS_OUT if is_open => Some(Law::certain(1)),
            RUNS_OUT => Some(Law::event(handout(index)?.runs_out)),
            CROWNED => self.ending.crowned.map(Law::event),
            VALUE => self.worth(|column| Some(self.won(index, column)?.moments()?.mean)),
            COST => self.worth(|column| match column {
                0 => self.ending.crowned,
                _ if is_open => Some(self.party.stock.0[column - 1].into()),
                _ => Some(handout(column - 1)?.total),
            }),
            _ => None,
        }
    }

    fn seats(&self, prize: Prize) -> Option<&[Law]> {
        self.handouts[prize as usize].as_ref()?.seats.as_deref()
    }

    fn won(&self, seat: usize, column: usize) -> Option<Law> {
        Some(match column.checked_sub(1) {
            None => Law::event(self.ending.crowns.as_ref()?.get(seat).copied().unwrap_or(0.0)),
            Some(prize) => {
                self.seats(Prize::ALL[prize])?.get(seat).cloned().unwrap_or(Law::certain(0))
            }
        })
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
