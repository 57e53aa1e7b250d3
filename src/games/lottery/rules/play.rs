//! Plays and draws that callers make, checked against the drums.

use std::fmt;

use super::{Balls, Draw, Drum, Matches, Rules, Ticket, Tier};
use crate::base::{Error, Fact, Result, Value, fact, out_of_range};

/// One line of a ticket: as many numbers as the rules pick from each drum.
///
/// ```
/// use oddsmith::lottery::Rules;
///
/// let rules = Rules::preset("powerball")?;
/// let play = rules.play(&[3, 11, 27, 36, 62], &[24])?;
/// let draw = rules.draw(&[3, 11, 27, 36, 69], &[], &[24])?;
/// assert_eq!(play.matches(&draw).main, 4);
/// assert_eq!(rules.tier_of(&play, &draw).unwrap().name(), "4+1");
/// # Ok::<(), oddsmith::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Play(pub(crate) Ticket);

impl Play {
    /// The numbers picked from the main drum, lowest first.
    pub fn main(&self) -> impl Iterator<Item = u8> + Clone + use<> {
        self.0.main.iter()
    }

    /// The numbers picked from the second drum, lowest first.
    pub fn extra(&self) -> impl Iterator<Item = u8> + Clone + use<> {
        self.0.extra.iter()
    }

    /// How many of the draw's balls it has.
    pub fn matches(&self, draw: &Draw) -> Matches {
        Matches::of(self.0, *draw)
    }
}

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Rules {
    /// The play of these numbers, in any order. `extra` is empty where there is one drum.
    pub fn play(&self, main: &[u8], extra: &[u8]) -> Result<Play> {
        let (drums, none) = (self.drums, Balls::default());
        Ok(Play(Ticket {
            main: take(main, drums.main.picks, drums.main, none, fact!("lottery-main-number"))?,
            extra: take(
                extra,
                drums.extra.picks,
                drums.extra,
                none,
                fact!("lottery-extra-number"),
            )?,
        }))
    }

    /// The draw of these balls, in any order. What the lottery does not draw is empty.
    pub fn draw(&self, main: &[u8], bonus: &[u8], extra: &[u8]) -> Result<Draw> {
        let (drums, none) = (self.drums, Balls::default());
        let main = take(main, drums.main.drawn, drums.main, none, fact!("lottery-main-number"))?;
        Ok(Draw {
            main,
            bonus: take(bonus, drums.bonus, drums.main, main, fact!("lottery-bonus-number"))?,
            extra: take(
                extra,
                drums.extra.drawn,
                drums.extra,
                none,
                fact!("lottery-extra-number"),
            )?,
        })
    }

    /// The tier that a play wins in a draw, if any.
    pub fn tier_of(&self, play: &Play, draw: &Draw) -> Option<&Tier> {
        // A play or a draw of another lottery may match in a way that has no code here.
        let (matches, drums) = (play.matches(draw), self.drums);
        let most = |drum: Drum| drum.picks.min(drum.drawn);
        let has_code = matches.main <= most(drums.main)
            && matches.bonus <= drums.bonus
            && matches.extra <= most(drums.extra);
        self.tiers.get(has_code.then(|| self.tier_of_matches(matches))?)
    }
}

/// Exactly `count` different balls of the drum, none of which is `gone`.
fn take(numbers: &[u8], count: u8, drum: Drum, gone: Balls, what: Fact) -> Result<Balls> {
    if numbers.len() != usize::from(count) {
        let cause = fact!("lottery-wrong-count", what, count, given = numbers.len());
        return Err(Error::invalid(cause));
    }
    let mut balls = gone;
    let Some(&bad) = numbers.iter().find(|&&number| !balls.add(number.into(), drum)) else {
        return Ok(balls.without(gone));
    };
    Err(Error::invalid(match drum.numbers().contains(&bad) {
        true => fact!("lottery-repeated-number", number = Value::token(bad.to_string())),
        false => out_of_range(fact!("lottery-a-number", what), bad, &drum.range()),
    }))
}
