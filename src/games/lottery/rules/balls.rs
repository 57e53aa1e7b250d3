//! Sets of balls, and what tickets and draws make of them.

use std::fmt;

use itertools::Itertools;

use crate::Result;
use crate::base::quoted;
use crate::text::Line;

/// Balls of one drum, a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Balls(u128);

impl Balls {
    #[inline]
    pub fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    #[inline]
    pub fn has(self, ball: u8) -> bool {
        self.0 >> ball & 1 == 1
    }

    #[inline]
    pub fn shared(self, other: Self) -> u8 {
        Self(self.0 & other.0).len()
    }

    /// Lowest first.
    pub fn iter(self) -> impl Iterator<Item = u8> + Clone {
        let rests = std::iter::successors(Some(self.0), |rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as u8)
    }

    /// Adds a ball from a drum of `balls`, unless it is out of range or here already.
    #[inline]
    pub fn add(&mut self, ball: u64, balls: u8) -> bool {
        let is_new = (1..=balls.into()).contains(&ball) && !self.has(ball as u8);
        self.0 |= u128::from(is_new) << (ball % 128);
        is_new
    }

    /// Adds the ball that `token` names. `what` is its kind, such as "a main number".
    #[inline]
    pub fn read(&mut self, line: &Line, token: &str, what: &str, balls: u8) -> Result<()> {
        let is_new = self.add(line.whole(token, what, 1..=balls.into())?, balls);
        if is_new {
            Ok(())
        } else {
            Err(line.error_in(token, format!("the number {} is repeated", quoted(token))))
        }
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<u8> for Balls {
    fn from_iter<I: IntoIterator<Item = u8>>(balls: I) -> Self {
        Self(balls.into_iter().fold(0, |set, ball| set | 1 << ball))
    }
}

impl fmt::Display for Balls {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().format(" ").fmt(f)
    }
}

/// The numbers marked on a ticket. A system ticket marks more than the rules' picks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket {
    pub main: Balls,
    pub extra: Balls,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Draw {
    pub main: Balls,
    pub bonus: Balls,
    pub extra: Balls,
}

fn write_parts(f: &mut fmt::Formatter<'_>, parts: &[Balls]) -> fmt::Result {
    write!(f, "{}", parts.iter().filter(|part| part.len() > 0).format(" + "))
}

impl fmt::Display for Ticket {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_parts(f, &[self.main, self.extra])
    }
}

impl fmt::Display for Draw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_parts(f, &[self.main, self.bonus, self.extra])
    }
}
