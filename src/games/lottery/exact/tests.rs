use proptest::prelude::*;

use super::*;
use crate::games::lottery::model::Kind;
use crate::games::lottery::rules::tests::{any_rules, every_draw, some_tickets};
use crate::games::lottery::{self, Portfolio};
use crate::testing::{assert_same_law, assert_simulation_fits, assert_sums_to_one, cases};

proptest! {
    #![proptest_config(cases(48))]

    #[test]
    fn one_draw_equals_brute_force(rules in any_rules(9), count in prop_oneof![1..5usize, 63..70usize], seed: u64) {
        let wager = Wager::new(&rules, Kind::Portfolio, some_tickets(&rules, count, seed), 1);
        let (counts, plays) = (one_draw(&wager, Budget::FULL).unwrap(), wager.tickets.expanded().collect_vec());
        let draws = every_draw(rules.drums).map(|draw| plays.iter().map(|&play| rules.tier(play, draw)).collect_vec()).collect_vec();
        let law = |value: &dyn Fn(&[usize]) -> i128| Law::counts(draws.iter().map(|tiers| (value(tiers), 1)));
        let won = |tiers: &[usize]| tiers.iter().filter_map(|&tier| rules.tiers.get(tier)).collect_vec();
        prop_assert_eq!(counts.law(BEST), law(&|tiers| *tiers.iter().min().unwrap() as i128));
        prop_assert_eq!(counts.law(WINNERS), law(&|tiers| won(tiers).iter().filter(|tier| tier.is_win()).count() as i128));
        prop_assert_eq!(counts.law(PAYOUT), law(&|tiers| won(tiers).iter().filter_map(|tier| Some(tier.amount?.0)).sum()));
        prop_assert_eq!(counts.law(IN_TIER), law(&|tiers| tiers.iter().filter(|&&tier| tier == 0).count() as i128));
    }

    #[test]
    fn simulation_fits(rules in any_rules(24), count in 1..4usize, draws in 1..3u64, seed: u64) {
        assert_sums_to_one(&lottery::ticket(&rules), "tiers");
        assert_simulation_fits(&lottery::ticket(&rules), 100_000);
        let portfolio = lottery::portfolio(&rules, &some_tickets(&rules, count, seed), &Portfolio { draws }).unwrap();
        assert_sums_to_one(&portfolio, "winners");
        assert_simulation_fits(&portfolio, 30_000);
    }
}

#[test]
fn multipliers_and_repeated_draws_equal_brute_force() {
    let text = "format = 1\nmain = { balls = 4, picks = 2 }\nmultipliers = { 2 = 2, 5 = 1 }
        tiers = [{ match = ['2'], prize = 10, multiplied = false }, { match = ['1'], prize = 1 }]";
    let rules = Rules::from_toml(text).unwrap();
    let wager = Wager::new(&rules, Kind::Portfolio, some_tickets(&rules, 3, 5), 2);
    let one_play = |(play, draw)| {
        [2, 2, 5].map(|multiplier| [1000, 100 * multiplier, 0][rules.tier(play, draw)])
    };
    let all_plays = |draw| {
        wager
            .tickets
            .expanded()
            .map(|play| one_play((play, draw)))
            .multi_cartesian_product()
            .map(|paid| paid.iter().sum())
            .collect_vec()
    };
    let payouts: Vec<i128> = every_draw(rules.drums).flat_map(all_plays).collect();
    let right = Law::counts(payouts.iter().cartesian_product(&payouts).map(|(a, b)| (a + b, 1)));
    assert_same_law(&(super::wager(&wager, Budget::FULL).unwrap().law)(PAYOUT).unwrap(), &right);
}
