//! The series that one roll is measured in.

use crate::engine::{Series, Tally};
use crate::games::bobing::rules::{Prize, Prizes, Roll, RollType, Rules};

pub const TYPE: Series = Series::new("type");
/// Whether the roll claims each of the judge's six prizes, and then whether it takes all.
pub const CLAIMS: Series = Series::new("claims");
pub const TAKE_ALL: usize = Prize::COLUMNS.len();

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
