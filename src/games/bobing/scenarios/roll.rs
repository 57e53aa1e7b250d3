//! One roll of six dice.

use rand_xoshiro::Xoshiro256PlusPlus;

use super::describe;
use crate::base::{Result, Value, fact};
use crate::engine::{AnyKernel, Series, Tally};
use crate::games::bobing::model::roll::{CLAIMS, TAKE_ALL, TYPE, tally};
use crate::games::bobing::rules::{Prize, Roll, RollType, Rules};
use crate::games::bobing::simulate::RollKernel;
use crate::scenario::{Evidence, Exact, Group, Layout, Model, Quantity, Scenario, Trials};
use crate::stats::{Budget, Law};
use crate::table::Commentary;

/// One roll: the tables `types` and `prizes`.
pub fn roll(rules: &Rules) -> Scenario {
    Scenario::new(RollModel(rules.clone()), describe(rules, "roll", fact!("roll-question"), ()))
}

/// Real rolls of six fair dice, to list or to ask a question of your own about.
///
/// ```
/// use oddsmith::bobing::{self, Rules};
///
/// let rolls = bobing::rolls(&Rules::default());
/// let high = rolls.chance("high", |roll| roll.sum() >= 30);
/// let report = high.simulation().trials(1_000_000).seed(1).run()?;
/// let chance = report.table("summary").unwrap().row(&["high"]).unwrap().number("mean").unwrap();
/// assert!((chance - 918.0 / 46_656.0).abs() < 0.001);
/// # Ok::<(), oddsmith::Error>(())
/// ```
pub fn rolls(rules: &Rules) -> Trials<Roll> {
    Trials::new(describe(rules, "roll", fact!("roll-question"), ()), |chance| {
        Roll::from_index(chance.below(Roll::COUNT as u32) as usize)
    })
}

struct RollModel(Rules);

impl Model for RollModel {
    fn series(&self) -> &[Series] {
        &[TYPE, CLAIMS]
    }

    fn chunk_trials(&self) -> u64 {
        1 << 24
    }

    fn kernel(&self) -> Box<dyn AnyKernel> {
        Box::new(RollKernel::new(&self.0))
    }

    fn plain(&self, trials: u64, rng: &mut Xoshiro256PlusPlus) -> Tally {
        let mut types = [0; RollType::ALL.len()];
        (0..trials).for_each(|_| types[self.0.roll_type(Roll::random(rng)) as usize] += 1);
        let mut tally = Tally::of(trials);
        tally.count_all(TYPE, (0..).zip(types));
        tally
    }

    fn exact(&self, _: Budget) -> Result<Exact> {
        let every_roll = tally(&self.0, Roll::all().map(|roll| (roll, 1)));
        let series = (0..=TAKE_ALL).map(|at| CLAIMS.at(at)).chain([TYPE]);
        let laws = series.map(|series| (series, Law::Counts(every_roll.histogram(series))));
        Ok(Exact::new(fact!("roll-method", rolls = Roll::COUNT), laws))
    }

    fn layouts(&self) -> Vec<Layout> {
        let types = RollType::ALL.map(|kind| (kind.name().into(), kind as i128));
        let claims = Prize::COLUMNS.iter().chain(&["ManTangHei"]).enumerate();
        let claims = claims.map(|(at, &name)| Group::named(CLAIMS.at(at), [(name.into(), 1)]));
        vec![
            Layout::distribution(
                "types",
                fact!("roll-types-title"),
                vec![Group::named(TYPE, types)],
            ),
            Layout::distribution("prizes", fact!("roll-prizes-title"), claims.collect()),
        ]
    }

    fn commentary(&self, evidence: &Evidence) -> Commentary {
        let wins = evidence.figure(Quantity::event(TYPE, |kind| kind != RollType::LuoBang as i128));
        let crown = evidence
            .figure(Quantity::event(CLAIMS, |claims| claims == 1))
            .filter(|chance| chance.value > 0.0);
        let answer = wins.zip(crown).map(|(wins, crown)| {
            fact!("roll-answer", wins = Value::chance(wins), crown = Value::odds(crown))
        });
        Commentary::new([answer], [], [])
    }
}
