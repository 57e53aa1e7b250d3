//! What a set of inputs puts to the test.

use itertools::{Either, Itertools};

use super::Limits;
use crate::base::{Fact, Value, fact};

/// The types and rulings that judge inputs reach, among those that the rules have.
///
/// ```
/// use oddsmith::{Input, lottery};
///
/// let judge = lottery::judge(&lottery::Rules::default());
/// let reach = judge.reach(Input::new("input", "1\n1 2 3 4 5 6 7\n1 2 3 4 5 6 8\n".as_bytes()))?;
/// assert!(reach.types().filter(|&(_, is_reached)| is_reached).eq([("First", true)]));
/// assert_eq!(reach.facts()[0].to_string(), "Largest: 1 ticket. The statement allows 999 tickets.");
/// # Ok::<(), oddsmith::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Reach {
    pub(crate) limits: Limits,
    /// The most in any input.
    pub(crate) players: Option<u64>,
    pub(crate) size: u64,
    pub(crate) types: Vec<(String, bool)>,
    pub(crate) rulings: Vec<(Fact, bool)>,
}

impl Reach {
    /// Each type of roll or hand, or each tier, and whether it came up.
    pub fn types(&self) -> impl Iterator<Item = (&str, bool)> {
        self.types.iter().map(|(name, is_reached)| (name.as_str(), *is_reached))
    }

    /// Each branch of the rules that a solution may get wrong, and whether it was taken.
    pub fn rulings(&self) -> impl Iterator<Item = (&Fact, bool)> {
        self.rulings.iter().map(|(ruling, is_reached)| (ruling, *is_reached))
    }

    /// What these inputs and those of `other` reach together.
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        Self {
            limits: self.limits,
            players: self.players.max(other.players),
            size: self.size.max(other.size),
            types: union(self.types, other.types),
            rulings: union(self.rulings, other.rulings),
        }
    }

    /// Such as "3 players and 20 rounds".
    pub(crate) fn largest(&self) -> Fact {
        self.limits.describe(self.players, self.size)
    }

    /// How large the inputs were, what they reached and what they did not.
    pub fn facts(&self) -> Vec<Fact> {
        let Limits { players, size, .. } = &self.limits;
        let allowed = (players.as_ref().map(|players| *players.end()), *size.end());
        let largest = self.largest();
        let mut facts = vec![if self.players >= allowed.0 && self.size >= allowed.1 {
            fact!("reach-limits", largest)
        } else {
            fact!(
                "reach-below-limits",
                largest,
                allowed = self.limits.describe(allowed.0, allowed.1)
            )
        }];
        let types = self.types().map(|(name, is_reached)| (Value::name(name), is_reached));
        let (reached, missed) = lists(types);
        facts.push(fact!("reach-types", reached, missed));
        let rulings =
            self.rulings().map(|(ruling, is_reached)| (ruling.clone().into(), is_reached));
        let (reached, missed) = lists(rulings);
        facts.push(fact!("reach-rulings", reached, missed));
        facts
    }
}

fn union<T: PartialEq>(mut all: Vec<(T, bool)>, more: Vec<(T, bool)>) -> Vec<(T, bool)> {
    for (item, is_reached) in more {
        match all.iter_mut().find(|(known, _)| *known == item) {
            Some((_, was_reached)) => *was_reached |= is_reached,
            None => all.push((item, is_reached)),
        }
    }
    all
}

/// What was reached and what was not, each absent if it is nothing.
fn lists(items: impl Iterator<Item = (Value, bool)>) -> (Option<Value>, Option<Value>) {
    let (reached, missed) =
        items.partition_map(
            |(item, is_reached)| {
                if is_reached { Either::Left(item) } else { Either::Right(item) }
            },
        );
    let list = |items: Vec<Value>| (!items.is_empty()).then_some(Value::List(items));
    (list(reached), list(missed))
}
