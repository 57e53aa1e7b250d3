use std::collections::VecDeque;

use itertools::Itertools;
use proptest::prelude::*;

use super::*;
use crate::engine::{Tally, WIDTH, with_simd};
use crate::games::lottery::Tickets;
use crate::games::lottery::model::Ledger;
use crate::games::lottery::model::{Kind, Wager};
use crate::games::lottery::rules::tests::{any_rules, some_tickets};
use crate::games::lottery::rules::{Draw, Drum};
use crate::stats::Law;
use crate::testing::cases;
use crate::{Fit, SimdLevel};

/// Takes the picked balls out of real drums, and keeps each trial's draws.
struct Umpire {
    drums: Drums,
    /// The main drum's balls in the order drawn, for each draw.
    orders: Vec<Vec<u8>>,
    trials: Vec<Vec<Draw>>,
    multipliers: VecDeque<u32>,
}

impl Umpire {
    fn new(drums: Drums) -> Self {
        Self { drums, orders: Vec::new(), trials: Vec::new(), multipliers: VecDeque::new() }
    }

    fn tally(mut self, wager: &Wager) -> Tally {
        let (rules, mut ledger, plays) =
            (&wager.rules, Ledger::new(wager), wager.tickets.expanded().collect_vec());
        let mut multiplier = || self.multipliers.pop_front().unwrap();
        if wager.kind == Kind::Ticket {
            // A ticket's multipliers are drawn once its trials are sorted by their matches.
            let code = |&draw: &Draw| {
                rules.drums.code(crate::games::lottery::rules::Matches::of(plays[0], draw))
            };
            self.trials.sort_by_key(|draws| draws.iter().map(code).collect_vec());
        }
        for draws in &self.trials {
            let tiers = draws
                .iter()
                .cartesian_product(&plays)
                .map(|(&draw, &play)| rules.tier(play, draw))
                .collect_vec();
            let mut wins = vec![0; rules.tiers.len() + 1];
            tiers.iter().for_each(|&tier| wins[tier] += 1);
            match wager.kind {
                Kind::Ticket => ledger.record_ticket(&tiers, 1, &mut multiplier),
                Kind::Portfolio => ledger.record(&wins, 1, &mut multiplier),
            }
        }
        assert!(self.multipliers.is_empty());
        ledger.finish(self.trials.len() as u64)
    }
}

impl Watch for Umpire {
    fn drawn(&mut self, drawing: u64, picks: &Picks) {
        let (Drums { main, bonus, extra }, count) = (self.drums, picks.valid.lanes().count());
        self.trials.resize(self.trials.len() + if drawing == 0 { count } else { 0 }, Vec::new());
        for (trial, lane) in (self.trials.len() - count..).zip(picks.valid.lanes()) {
            let mut places = picks.rows.iter().map(|row| usize::from(row.0[lane % WIDTH]));
            let mut take = |drum: Drum, count: u8| {
                let mut drum = drum.numbers().collect_vec();
                places.by_ref().take(count.into()).map(|place| drum.remove(place)).collect_vec()
            };
            let (order, extra) = (take(main, main.drawn + bonus), take(extra, extra.drawn));
            let (drawn, bonus) = order.split_at(main.drawn.into());
            let [main, bonus, extra] =
                [drawn, bonus, &extra].map(|balls| balls.iter().copied().collect());
            self.trials[trial].push(Draw { main, bonus, extra });
            self.orders.push(order);
        }
    }

    fn multiplier(&mut self, value: u32) {
        self.multipliers.push_back(value);
    }
}

fn assert_equals_the_rules(wager: &Wager, trials: u64) {
    for level in SimdLevel::available() {
        let (mut umpire, chunk) = (Umpire::new(wager.rules.drums), &mut Chunk::first(4, trials));
        let tally = match wager.kind {
            Kind::Ticket => {
                with_simd!(level, simd => TicketKernel::new(wager).play(simd, chunk, &mut umpire))
            }
            Kind::Portfolio => {
                with_simd!(level, simd => PortfolioKernel::new(wager).play(simd, chunk, &mut umpire))
            }
        };
        assert_eq!(tally, umpire.tally(wager), "{level}");
    }
}

proptest! {
    #![proptest_config(cases(64))]

    #[test]
    fn kernels_equal_the_rules(rules in prop_oneof![any_rules(12), any_rules(100)], count in prop_oneof![4 => 1..40usize, 1 => 250..520usize], draws in 1..3u64, seed: u64) {
        assert_equals_the_rules(&Wager::new(&rules, Kind::Ticket, Tickets::single(rules.drums), 1), 1501);
        assert_equals_the_rules(&Wager::new(&rules, Kind::Portfolio, some_tickets(&rules, count, seed), draws), 601);
    }
}

#[test]
fn every_preset_equals_the_rules() {
    for rules in Rules::preset_names().map(|name| Rules::preset(name).unwrap()) {
        assert_equals_the_rules(
            &Wager::new(&rules, Kind::Ticket, Tickets::single(rules.drums), 1),
            5000,
        );
        assert_equals_the_rules(
            &Wager::new(&rules, Kind::Portfolio, some_tickets(&rules, 27, 1), 1),
            2000,
        );
    }
}

#[test]
fn every_ball_is_equally_likely_in_every_place_of_first_and_later_draws() {
    let rules = Rules::preset("uk-lotto").unwrap();
    let (kernel, mut umpire) = (
        TicketKernel::new(&Wager::new(&rules, Kind::Ticket, Tickets::single(rules.drums), 1)),
        Umpire::new(rules.drums),
    );
    with_simd!(SimdLevel::fastest(), simd => kernel.play(simd, &mut Chunk::first(1, 150_000), &mut umpire));
    for place in 0..7 {
        let seen = Law::counts(umpire.orders.iter().map(|order| (order[place].into(), 1)));
        assert!(
            Fit::test("", &seen, &Law::counts((1..=59).map(|ball| (ball, 1)))).unwrap().is_good(),
            "place {place}"
        );
    }
}
