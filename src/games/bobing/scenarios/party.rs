//! The tables of a whole game.

use std::sync::Arc;

use itertools::Itertools;
use rand::RngExt;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::{commentary, describe, ranges};
use crate::base::{Result, fact};
use crate::engine::{AnyKernel, Series, Tally};
use crate::games::bobing::exact;
use crate::games::bobing::model::party::{COST, CROWNED, RUNS_OUT, TURNS, VALUE, WON, won};
use crate::games::bobing::model::{Ledger, Party, PartyModel};
use crate::games::bobing::rules::{Prize, Roll, Rules};
use crate::games::bobing::simulate::PartyKernel;
use crate::scenario::{Evidence, Exact, Group, Layout, Measure, Model, Scenario};
use crate::stats::Budget;
use crate::table::{Cell, Commentary, Unit};

/// A whole game: the tables `seats`, `length`, `winnings` and `summary`, and `value` where the
/// rules give the prizes values.
pub fn party(rules: &Rules, party: &Party) -> Result<Scenario> {
    let model = PartyModel::new(rules, party)?;
    let Party { players, turns, bounce, .. } = *party;
    let (stock, usual) = (model.stock, rules.setup.stock.with(None));
    let [duitang, four @ ..] = stock.0;
    let duitang = Some(duitang).filter(|&duitang| duitang != usual[Prize::DuiTang]);
    let options = Party { stock: Some(four), duitang, ..party.clone() };
    let description = describe(rules, "party", fact!("party-question", players, turns), options)
        .with("players", Some(players))
        .with("turns", turns)
        .with("stock", (stock != usual).then(|| duitang.into_iter().chain(four).join(",")))
        .with("bounce", (bounce > 0.0).then_some(bounce));
    Ok(Scenario::new(model, description))
}

impl PartyModel {
    fn summary(&self) -> Layout {
        let mut measures = vec![
            Measure::average("turns", ranges::turns(self)),
            Measure::percentile("turns-median", TURNS, 50),
            Measure::percentile("turns-p95", TURNS, 95),
            Measure::chance("ZhuangYuan-runs-out", ranges::crowned(self)),
        ];
        let runs_out = |prize: Prize| {
            Measure::chance(format!("{}-runs-out", prize.name()), ranges::runs_out(self, prize))
        };
        measures.extend(Prize::ALL.map(runs_out));
        if self.values.is_some() {
            let worth = self.full_worth().units();
            measures.push(Measure::average("cost", ranges::cost(self)));
            measures.push(Measure::fixed("stock-value", Some(worth)).shown_as(Unit::Money));
        }
        Layout::summary(measures)
    }
}

impl Model for PartyModel {
    fn series(&self) -> &[Series] {
        &[TURNS, WON, RUNS_OUT, CROWNED, VALUE, COST]
    }

    fn chunk_trials(&self) -> u64 {
        let rolls = if PartyKernel::fits_lanes(self) { 1 << 23 } else { 1 << 21 };
        let games = rolls / (self.typical_turns() as u64 + 32).next_power_of_two();
        games.max(if PartyKernel::fits_lanes(self) { 64 } else { 1 })
    }

    fn kernel(&self) -> Box<dyn AnyKernel> {
        Box::new(PartyKernel::new(self))
    }

    fn plain(&self, trials: u64, rng: &mut Xoshiro256PlusPlus) -> Tally {
        let (mut game, mut ledger) = (self.game(), Ledger::new(self));
        for _ in 0..trials {
            game.restart();
            while !self.is_over(&game) {
                if !game.skip_if_due() {
                    let bounced = self.bounce > 0.0 && rng.random_bool(self.bounce);
                    game.play((!bounced).then(|| self.rules.effect(Roll::random(rng))));
                }
            }
            ledger.record(&game);
        }
        ledger.finish()
    }

    fn exact(&self, budget: Budget) -> Result<Exact> {
        exact::party(self, budget)
    }

    fn layouts(&self) -> Vec<Layout> {
        let (party, columns) = (Arc::new(self.clone()), Prize::COLUMNS.len());
        let mean = {
            let party = party.clone();
            move |at: usize| {
                let (seat, name) = (at / columns, Prize::COLUMNS[at % columns]);
                let measure = match (at % columns).checked_sub(1) {
                    None => Measure::chance(name, ranges::crown(&party, seat)),
                    Some(prize) => {
                        Measure::average(name, ranges::prize(&party, seat, Prize::ALL[prize]))
                    }
                };
                measure.under(Cell::whole(seat + 1))
            }
        };
        let winnings = move |at: usize| Group {
            keys: vec![Cell::whole(at / columns + 1), Cell::text(Prize::COLUMNS[at % columns])],
            ..Group::numeric(won(at / columns, at % columns))
        };
        let value = move |seat: usize| {
            Measure::average("value", ranges::value(&party, seat)).under(Cell::whole(seat + 1))
        };
        let (keys, rows) = (&["seat", "prize"], self.players * columns);
        let mut layouts = vec![
            Layout::means("seats", fact!("party-seats-title"), keys, rows, mean),
            Layout::distribution(
                "length",
                fact!("party-length-title"),
                vec![Group::numeric(TURNS)],
            ),
            Layout::distributions("winnings", fact!("party-winnings-title"), keys, rows, winnings),
            self.summary(),
        ];
        if self.values.is_some() {
            layouts.push(Layout::means(
                "value",
                fact!("party-value-title"),
                &["seat", "measure"],
                self.players,
                value,
            ));
        }
        layouts
    }

    fn commentary(&self, evidence: &Evidence) -> Commentary {
        commentary::party(self, evidence)
    }
}
