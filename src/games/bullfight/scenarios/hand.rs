//! One hand of five cards.

use itertools::Itertools;
use rand_xoshiro::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use super::heading::{canonical, describe, known, listed};
use crate::base::{Result, Value, fact};
use crate::engine::{AnyKernel, Series, Tally};
use crate::games::bullfight::model::{CLASS, Deal};
use crate::games::bullfight::rules::{Card, HandType, Rules, Side};
use crate::games::bullfight::{exact, simulate};
use crate::scenario::{Evidence, Exact, Group, Layout, Model, Quantity, Scenario};
use crate::stats::Budget;
use crate::table::Commentary;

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
pub fn hand(rules: &Rules, Hand { holding, dead }: &Hand) -> Result<Scenario> {
    let model = HandModel(Deal::new(rules, Side::Player, 1, holding, dead)?);
    let options = Hand { holding: canonical(holding), dead: canonical(dead) };
    let description =
        describe(rules, "hand", fact!("hand-title", known = known(holding, dead)), options)
            .with("holding", listed(holding))
            .with("dead", listed(dead));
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
        self.0.tally_plainly(CLASS, trials, |deck, hands| {
            self.0.shuffle(deck, rng, hands);
            hands[0].class.into()
        })
    }

    fn exact(&self, _: Budget) -> Result<Exact> {
        Ok(Exact::new(fact!("hand-by-counting"), [(CLASS, exact::hand(&self.0))]))
    }

    fn layouts(&self) -> Vec<Layout> {
        let rules = &self.0.rules;
        let types =
            rules.types().into_iter().map(|kind| (kind.to_string(), rules.class(kind).into()));
        vec![Layout::distribution(
            "types",
            fact!("hand-types-title"),
            vec![Group::named(CLASS, types)],
        )]
    }

    fn commentary(&self, evidence: &Evidence) -> Commentary {
        let rules = &self.0.rules;
        if let Some(cards) = self.0.held.iter().copied().collect_array() {
            let reading = rules.read_cards(cards);
            let cow = reading.cow.and_then(|places| listed(&places.map(|at| cards[at])));
            return Commentary::new(
                [Some(fact!("hand-known", hand = Value::name(reading.kind), cow))],
                [],
                [],
            );
        }
        let niu_niu = i128::from(rules.class(HandType::Cow { value: 10, iron_plate: false }));
        let none = evidence.figure(Quantity::event(CLASS, |class| class == 0));
        let best = evidence.figure(Quantity::event(CLASS, move |class| class >= niu_niu));
        let answer = none.zip(best).map(|(none, best)| {
            fact!("hand-answer", none = Value::chance(none), best = Value::chance(best))
        });
        Commentary::new([answer], [], [])
    }
}
