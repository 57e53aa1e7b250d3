//! One hand of five cards.

use rand_xoshiro::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use super::deal::Deal;
use super::{describe, known, listed, sorted};
use crate::engine::{AnyKernel, Series, Tally};
use crate::games::bullfight::rules::{CLASSES, HandType};
use crate::games::bullfight::{Card, Rules, exact, simulate};
use crate::render::percent;
use crate::scenario::{Evidence, Exact, Group, Layout, Model, Quantity};
use crate::stats::Budget;
use crate::table::Commentary;
use crate::{Result, Scenario};

/// The hand's class under the run's rules.
pub const CLASS: Series = Series::new("class");

/// What is known before a [`hand`] is dealt.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Hand {
    /// Up to five of the hand's cards.
    pub holding: Vec<Card>,
    /// Cards that cannot be dealt.
    pub dead: Vec<Card>,
}

/// One hand: the table `types`.
pub fn hand(rules: &Rules, hand: &Hand) -> Result<Scenario> {
    let hand = Hand { holding: sorted(&hand.holding), dead: sorted(&hand.dead) };
    let model = HandModel(Deal::new(rules, 1, &hand.holding, &hand.dead)?);
    let question = format!("one hand{}", known(&hand.holding, &hand.dead));
    let description = describe(rules, "hand", &question, &hand)
        .with("holding", listed(&hand.holding))
        .with("dead", listed(&hand.dead));
    Ok(Scenario::new(model, description))
}

struct HandModel(Deal);

impl Model for HandModel {
    fn series(&self) -> &[Series] {
        &[CLASS]
    }

    fn chunk_trials(&self) -> u64 {
        1 << 24
    }

    fn kernel(&self) -> Box<dyn AnyKernel> {
        Box::new(simulate::HandKernel::new(&self.0))
    }

    fn plain(&self, trials: u64, rng: &mut Xoshiro256PlusPlus) -> Tally {
        let (mut deck, mut hands, mut classes) = (self.0.unseen.clone(), Vec::new(), [0; CLASSES]);
        for _ in 0..trials {
            self.0.shuffle(&mut deck, rng, &mut hands);
            classes[usize::from(hands[0].class)] += 1;
        }
        let mut tally = Tally::of(trials);
        tally.count_all(CLASS, (0..).zip(classes));
        tally
    }

    fn exact(&self, _: Budget) -> Result<Exact> {
        Ok(Exact::new("counting every hand", [(CLASS, exact::hand(&self.0))]))
    }

    fn layouts(&self) -> Vec<Layout> {
        let rules = &self.0.rules;
        let types =
            rules.types().into_iter().map(|kind| (kind.to_string(), rules.class(kind).into()));
        vec![Layout::distribution(
            "types",
            "How often each type of hand is dealt",
            vec![Group::named(CLASS, types)],
        )]
    }

    fn commentary(&self, evidence: &Evidence) -> Commentary {
        let niu_niu =
            i128::from(self.0.rules.class(HandType::Cow { value: 10, iron_plate: false }));
        let none = evidence.mean(Quantity::event(CLASS, |class| class == 0));
        let best = evidence.mean(Quantity::event(CLASS, move |class| class >= niu_niu));
        let answer = none.zip(best).map(|(none, best)| {
            format!(
                "{} of hands have no cow, and {} are NiuNiu or better.",
                percent(none),
                percent(best)
            )
        });
        Commentary::verbatim([answer], [], [])
    }
}
