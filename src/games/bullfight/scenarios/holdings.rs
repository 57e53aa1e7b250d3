//! What to bet with four cards seen.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use itertools::Itertools;
use rand::seq::SliceRandom;
use rand_xoshiro::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use super::advice::{Adviser, by_holding};
use super::chart::chart;
use super::heading::{canonical, describe, known, listed, points};
use super::prospects::Prospects;
use super::round::as_found;
use crate::base::{Error, Result, Value, ensure_within, fact};
use crate::engine::{AnyKernel, Series, Tally};
use crate::games::bullfight::model::{self, BY_HOLDING, Deal, Held};
use crate::games::bullfight::rules::{Card, Rules, Side, rank_order};
use crate::games::bullfight::{exact, simulate};
use crate::scenario::{Evidence, Exact, Group, Layout, Measure, Model, Quantity, Scenario};
use crate::stats::{Budget, Law};
use crate::table::{Cell, Cells, Commentary};

const MAX_BET: u64 = 1000;

/// The choice that [`holdings`] advises on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Holdings {
    /// From 2 to 10 against a banker, and 2 or 3 in pairs. The default is 3.
    pub players: u64,
    /// What seat 1 may multiply its round by, each from 0 to 1,000. The default is 1 and 4.
    pub bets: Vec<u64>,
    /// Four cards, for advice on those alone; or none.
    pub holding: Vec<Card>,
    /// Cards that cannot be dealt.
    pub dead: Vec<Card>,
}

impl Default for Holdings {
    fn default() -> Self {
        Self { players: 3, bets: vec![1, 4], holding: Vec::new(), dead: Vec::new() }
    }
}

/// The best bet for each set of four ranks that seat 1 may see before its fifth card: the tables
/// `holdings` and `summary`.
///
/// ```
/// use oddsmith::bullfight::{self, Holdings, Rules};
///
/// let mut seen = Holdings::default();
/// seen.holding = ["Ks", "Qh", "Jc", "9d"].map(|card| card.parse().unwrap()).into();
/// let report = bullfight::holdings(&Rules::preset("niuniu")?, &seen)?.exact()?;
/// assert_eq!(report.table("holdings").unwrap().row(&["9JQK"]).unwrap().number("bet"), Some(4.0));
/// # Ok::<(), oddsmith::Error>(())
/// ```
pub fn holdings(rules: &Rules, options: &Holdings) -> Result<Scenario> {
    let Holdings { players, ref holding, ref dead, .. } = *options;
    let bets = options.bets.iter().copied().sorted().dedup().collect_vec();
    let (Some(&lowest), Some(&highest)) = (bets.first(), bets.last()) else {
        return Err(Error::invalid(fact!("holdings-no-bets")).about_setting("bets"));
    };
    ensure_within(fact!("holdings-a-bet"), highest, 0..=MAX_BET)
        .map_err(|error| error.about_setting("bets"))?;
    if !matches!(holding.len(), 0 | 4) {
        return Err(Error::invalid(fact!("holdings-not-four", held = holding.len()))
            .about_setting("holding"));
    }
    let deal = Deal::contested(rules, Side::Player, players, holding, dead)?;
    let model = HoldingsModel {
        nets: Prospects::new(&deal).nets(None),
        adviser: Arc::new(Adviser::new(deal, [lowest, highest]).map_err(|error| {
            Error::invalid(fact!("holdings-need-exact", reason = error.cause().clone()))
                .about_setting("players")
        })?),
    };
    let (listed_bets, known) = (bets.iter().join(","), known(holding, dead));
    let question = fact!("holdings-title", players, bets = &listed_bets, known);
    let options = Holdings { players, bets, holding: canonical(holding), dead: canonical(dead) };
    let description = describe(rules, "holdings", question, options)
        .with("players", Some(players))
        .with("bets", Some(listed_bets))
        .with("holding", listed(holding))
        .with("dead", listed(dead));
    Ok(Scenario::new(model, description))
}

#[derive(Clone)]
struct HoldingsModel {
    adviser: Arc<Adviser>,
    /// What a round can net at a bet of one.
    nets: RangeInclusive<i128>,
}

impl HoldingsModel {
    /// A function of the advised bet, and of the net at a bet of one.
    fn of_advice(&self, view: impl Fn(i128, i128) -> i128 + Send + Sync + 'static) -> Quantity {
        let adviser = self.adviser.clone();
        Quantity::of(BY_HOLDING, move |value| {
            Some(view(adviser.bet(Held(value).holding()).into(), Held(value).net()))
        })
    }

    fn net_at_one(&self) -> Quantity {
        Quantity::of(BY_HOLDING, |value| Some(Held(value).net())).money().within(self.nets.clone())
    }

    fn net_as_advised(&self) -> Quantity {
        let ends =
            [self.nets.start(), self.nets.end()].into_iter().cartesian_product(self.adviser.bets);
        let (least, most) =
            ends.map(|(net, bet)| net * i128::from(bet)).minmax().into_option().unwrap_or_default();
        self.of_advice(|bet, net| bet * net).money().within(least..=most)
    }

    fn bets_high(&self) -> Quantity {
        let highest = i128::from(self.adviser.bets[1]);
        self.of_advice(move |bet, _| (bet == highest).into()).within(0..=1)
    }

    fn rows(&self, evidence: &Evidence) -> Vec<Cells> {
        let deal = &self.adviser.deal;
        let mut nets =
            as_found(evidence).law(BY_HOLDING).map_or_else(Vec::new, |law| by_holding(&law));
        nets.resize(model::HOLDINGS, BTreeMap::new());
        let ways = exact::holding_counts(deal);
        let counts = match evidence.tally {
            Some(_) => nets.iter().map(|nets| nets.values().sum()).collect(),
            None => ways.clone(),
        };
        let total: u128 = counts.iter().sum();
        let row = |(ranks, holding): ([u8; 4], usize)| {
            let name: String = ranks
                .iter()
                .map(|&rank| char::from(b"A23456789TJQK"[usize::from(rank - 1)]))
                .collect();
            let alone = narrowed(evidence, holding, &nets[holding]);
            Cells::default()
                .said(Cell::text(&name), Value::text(&name))
                .then(vec![Cell::whole(counts[holding]), Cell::whole(total)])
                .money(alone.figure(self.net_at_one()))
                .chance(alone.figure(Quantity::event(BY_HOLDING, |value| Held(value).net() > 0)))
                .cell(Cell::whole(self.adviser.bet(holding)))
        };
        model::holdings(deal.rules.ranks())
            .filter(|&(_, holding)| ways[holding] > 0)
            .map(row)
            .collect()
    }
}

/// Evidence of the same kind, but of one holding's deals or trials alone.
fn narrowed(evidence: &Evidence, holding: usize, nets: &BTreeMap<i128, u128>) -> Evidence {
    let counts = nets.iter().map(|(&net, &count)| (Held::new(holding, net).0, count));
    if evidence.tally.is_none() {
        let exact = Exact::new(fact!("round-by-counting"), [(BY_HOLDING, Law::counts(counts))]);
        return Evidence { tally: None, exact: Some(exact) };
    }
    let mut tally = Tally::of(nets.values().sum::<u128>() as u64);
    tally.count_all(BY_HOLDING, counts.map(|(value, count)| (value, count as u64)));
    Evidence { tally: Some(Arc::new(tally)), exact: None }
}

impl Model for HoldingsModel {
    fn series(&self) -> &[Series] {
        &[BY_HOLDING]
    }

    fn chunk_trials(&self) -> u64 {
        1 << 24
    }

    fn kernel(&self) -> Box<dyn AnyKernel> {
        Box::new(simulate::HoldingsKernel::new(&self.adviser.deal))
    }

    fn plain(&self, trials: u64, rng: &mut Xoshiro256PlusPlus) -> Tally {
        let deal = &self.adviser.deal;
        deal.tally_plainly(BY_HOLDING, trials, |deck, hands| {
            let (drawn, _) = deck.partial_shuffle(rng, deal.drawn());
            let first = deal.held.iter().chain(&*drawn).take(4).map(|card| card.rank);
            let seen: [u8; 4] =
                first.sorted().collect_array().expect("a hand has four cards and more");
            hands.clear();
            hands.extend(deal.hands_of(drawn).map(|cards| deal.rules.strength(cards)));
            Held::new(rank_order(seen).into(), deal.outcome(hands).net()).0
        })
    }

    fn exact(&self, budget: Budget) -> Result<Exact> {
        let law = self.adviser.watched(budget)?.law.clone();
        Ok(Exact::new(fact!("round-by-counting"), [(BY_HOLDING, law)]))
    }

    fn layouts(&self) -> Vec<Layout> {
        let (model, adviser) = (self.clone(), self.adviser.clone());
        let columns = &["holding", "count", "total", "net", "win", "bet"];
        let holdings = Layout::custom(
            "holdings",
            fact!("holdings-table-title"),
            columns,
            1,
            move |evidence| model.rows(evidence),
        );
        let summary = vec![
            Measure::average("net", self.net_as_advised()),
            Measure::chance("bet-high", self.bets_high()),
        ];
        let mut layouts = vec![
            holdings.with_grids(move |_| {
                Vec::from_iter(adviser.deal.held.is_empty().then(|| chart(&adviser)))
            }),
            Layout::summary(summary),
        ];
        if self.adviser.deal.holding().is_some() {
            let nets = vec![Group::numeric(self.net_as_advised())];
            layouts.push(Layout::distribution("net", fact!("holdings-net-title"), nets));
        }
        layouts
    }

    fn commentary(&self, evidence: &Evidence) -> Commentary {
        let ([low, high], deal) = (self.adviser.bets, &self.adviser.deal);
        let answer = || {
            let [advised, flat] =
                [self.net_as_advised(), self.net_at_one()].map(|net| evidence.figure(net));
            let (advised, flat) = (points(&deal.rules, advised?), points(&deal.rules, flat?));
            Some(match deal.holding() {
                Some(ranks) => {
                    fact!("holdings-one", bet = self.adviser.bet(rank_order(ranks).into()), flat)
                }
                None if low == high => fact!("holdings-no-choice", bet = low, advised),
                None => fact!(
                    "holdings-answer",
                    low,
                    high,
                    advised,
                    flat,
                    share = Value::chance(evidence.figure(self.bets_high())?)
                ),
            })
        };
        Commentary::new(
            [answer()],
            [(!deal.rules.has_banker()).then(|| fact!("holdings-in-pairs"))],
            [],
        )
    }
}
