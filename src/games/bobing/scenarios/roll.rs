//! One roll of six dice.

use rand_xoshiro::Xoshiro256PlusPlus;

use super::{describe, random_roll};
use crate::engine::{AnyKernel, Series, Tally};
use crate::games::bobing::rules::{Prize, Prizes, Roll, RollType};
use crate::games::bobing::{Rules, simulate};
use crate::render::{odds, percent};
use crate::scenario::{Evidence, Exact, Group, Layout, Model, Quantity};
use crate::stats::{Budget, Law};
use crate::table::Commentary;
use crate::{Result, Scenario};

const TYPE: Series = Series::new("type");
/// Whether the roll claims each of the judge's six prizes, and then whether it takes all.
const CLAIMS: Series = Series::new("claims");
const TAKE_ALL: usize = Prize::COLUMNS.len();

/// One roll: the tables `types` and `prizes`.
pub fn roll(rules: &Rules) -> Scenario {
    Scenario::new(RollModel(rules.clone()), describe(rules, "roll", "one roll", ()))
}

struct RollModel(Rules);

/// The tally of rolls that each came up so many times.
pub fn tally(rules: &Rules, rolls: impl IntoIterator<Item = (Roll, u64)>) -> Tally {
    let (mut types, mut claims) = ([0; RollType::ALL.len()], [0; TAKE_ALL + 1]);
    for (roll, times) in rolls {
        let effect = rules.effect(roll);
        types[rules.roll_type(roll) as usize] += times;
        claims[0] += times * u64::from(effect.strength > 0);
        Prize::ALL.into_iter().for_each(|prize| {
            claims[prize.column()] += times * u64::from(effect.prizes.has(prize))
        });
        claims[TAKE_ALL] += times * u64::from(effect.prizes == Prizes::TAKE_ALL);
    }
    let mut tally = Tally::of(types.iter().sum());
    tally.count_all(TYPE, (0..).zip(types));
    claims.into_iter().enumerate().for_each(|(at, count)| tally.count(CLAIMS.at(at), 1, count));
    tally
}

impl Model for RollModel {
    fn series(&self) -> &[Series] {
        &[TYPE, CLAIMS]
    }

    fn chunk_trials(&self) -> u64 {
        1 << 24
    }

    fn kernel(&self) -> Box<dyn AnyKernel> {
        Box::new(simulate::RollKernel::new(&self.0))
    }

    fn plain(&self, trials: u64, rng: &mut Xoshiro256PlusPlus) -> Tally {
        let mut types = [0; RollType::ALL.len()];
        (0..trials).for_each(|_| types[self.0.roll_type(random_roll(rng)) as usize] += 1);
        let mut tally = Tally::of(trials);
        tally.count_all(TYPE, (0..).zip(types));
        tally
    }

    fn exact(&self, _: Budget) -> Result<Exact> {
        let every_roll = tally(&self.0, Roll::all().map(|roll| (roll, 1)));
        let series = (0..=TAKE_ALL).map(|at| CLAIMS.at(at)).chain([TYPE]);
        let laws = series.map(|series| (series, Law::Counts(every_roll.histogram(series))));
        Ok(Exact::new("going through all 46,656 rolls", laws))
    }

    fn layouts(&self) -> Vec<Layout> {
        let types = RollType::ALL.map(|(kind, _)| (format!("{kind:?}"), kind as i128));
        let claims = Prize::COLUMNS.iter().chain(&["ManTangHei"]).enumerate();
        let claims = claims.map(|(at, &name)| Group::named(CLAIMS.at(at), [(name.into(), 1)]));
        vec![
            Layout::distribution(
                "types",
                "How often each type of roll comes up",
                vec![Group::named(TYPE, types)],
            ),
            Layout::distribution(
                "prizes",
                "How often a roll claims each prize; one roll may claim two",
                claims.collect(),
            ),
        ]
    }

    fn commentary(&self, evidence: &Evidence) -> Commentary {
        let wins = evidence.mean(Quantity::event(TYPE, |kind| kind != RollType::LuoBang as i128));
        let answer =
            wins.zip(evidence.mean(CLAIMS).filter(|&chance| chance > 0.0)).map(|(wins, crown)| {
                format!(
                    "{} of rolls claim a prize, and {} is a ZhuangYuan.",
                    percent(wins),
                    odds(crown)
                )
            });
        Commentary::verbatim([answer], [], [])
    }
}
