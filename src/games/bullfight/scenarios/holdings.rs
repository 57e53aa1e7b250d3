//! What to bet with four cards seen.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use itertools::Itertools;

use super::advice::{Adviser, by_holding, ensure_no_jokers};
use super::chart::chart;
use super::heading::{gain, known, stake};
use super::prospects::Prospects;
use super::round::as_found;
use crate::base::{Error, Fact, Result, Value, fact};
use crate::engine::{AnyKernel, Series, Tally};
use crate::game::{self, Files, ScenarioOptions};
use crate::games::bullfight::model::{self, BY_HOLDING, Deal, Held, MAX_PLAYERS};
use crate::games::bullfight::rules::{Card, Rules, Side, rank_order};
use crate::games::bullfight::{exact, simulate};
use crate::options;
use crate::scenario::{
    Evidence, Exact, Group, Layout, Measure, Model, Outcome, Quantity, Random, Scenario,
};
use crate::stats::{Budget, Law};
use crate::table::{Cell, Cells, Commentary};

options! {
    /// What to bet with four cards seen, against a fixed banker
#[option(zh = "固定庄家时，看了四张牌之后下多少注")]
    pub struct Holdings {
        /// Players: up to ten against a banker, and two or three in pairs
        #[option(zh = "人数：有庄家时最多十人，两两比牌时两到三人", range = 2..=MAX_PLAYERS)]
        players: u64 = 3,
        /// Bets allowed: they are multiples of the base stake
        #[option(zh = "可选的下注倍数：以底注为一倍", range = 0..=1000, placeholder = "N,N")]
        bets: Vec<u64> = vec![1, 4],
        /// Cards held: four cards, for advice on those alone, such as Aa,10b or As,10h (the suits are a b c d, or s h c d)
        #[option(zh = "手牌：四张牌，只对这手牌给出建议，如 Aa,10b 或 As,10h（花色写 a b c d 或 s h c d）", example = "Aa,2b,3c,9d")]
        holding: Vec<Card>,
        /// Dead cards: those that cannot be dealt
        #[option(zh = "死牌：不会再发出的牌")]
        dead: Vec<Card>,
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
    game::scenario(rules, options)
}

impl ScenarioOptions for Holdings {
    type Game = Rules;

    const NAME: &'static str = "holdings";
    // Its kernel is slow to build, and plays rounds.
    const IS_BENCHED: bool = false;

    fn build(&mut self, rules: &Rules, _: &dyn Files) -> Result<(Fact, impl Model + use<>)> {
        let Self { players, bets, holding, dead } = self;
        *bets = bets.iter().copied().sorted().dedup().collect();
        let (Some(&lowest), Some(&highest)) = (bets.first(), bets.last()) else {
            return Err(Error::invalid(fact!("holdings-no-bets")).about_setting("bets"));
        };
        if !matches!(holding.len(), 0 | 4) {
            return Err(Error::invalid(fact!("holdings-not-four", held = holding.len()))
                .about_setting("holding"));
        }
        ensure_no_jokers(rules)?;
        let deal = Deal::contested(rules, Side::Player, *players, holding, dead)?;
        let model = HoldingsModel {
            nets: Prospects::new(&deal).nets(None),
            adviser: Arc::new(Adviser::new(deal, [lowest, highest]).map_err(|error| {
                Error::invalid(fact!("holdings-need-exact", reason = error.cause().clone()))
                    .about_setting("players")
            })?),
        };
        let (bets, known) = (bets.iter().join(","), known(holding, dead));
        Ok((
            fact!(
                "holdings-title",
                players = *players,
                bets,
                known,
                has_banker = rules.has_banker()
            ),
            model,
        ))
    }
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
            let name = model::holding_name(ranks);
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

    fn trial(&self, random: &mut Random, outcome: &mut Outcome) {
        let deal = &self.adviser.deal;
        let drawn = deal.draw(random);
        let mut seen = [0, 1, 2, 3].map(|at| drawn[0][at].rank);
        seen.sort_unstable();
        let net = deal.outcome(&deal.strengths(drawn)).net();
        outcome.set(BY_HOLDING, Held::new(rank_order(seen).into(), net).0);
    }

    fn chunk_trials(&self) -> u64 {
        1 << 24
    }

    fn prepare(&self) {
        self.adviser.advice();
    }

    fn kernel(&self) -> Option<Box<dyn AnyKernel>> {
        Some(Box::new(simulate::HoldingsKernel::new(&self.adviser.deal)))
    }

    fn exact(&self, budget: Budget) -> Result<Exact> {
        let law = self.adviser.watched(budget)?.law.clone();
        Ok(Exact::new(fact!("round-by-counting"), [(BY_HOLDING, law)]))
    }

    fn tables(&self) -> Vec<Layout> {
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
            let (advised, flat) = (gain(&deal.rules, advised?), gain(&deal.rules, flat?));
            Some(match deal.holding() {
                Some(ranks) => {
                    let bet = self.adviser.bet(rank_order(ranks).into());
                    fact!("holdings-one", bet, flat, stake = stake(&deal.rules))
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
            [Some(if deal.rules.has_banker() {
                fact!("holdings-fixed-banker")
            } else {
                fact!("holdings-in-pairs")
            })],
            [],
        )
    }
}
