use proptest::prelude::*;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::*;
use crate::Amount;
use crate::games::bullfight::rules::Strength;
use crate::games::bullfight::rules::tests::any_rules;
use crate::games::bullfight::scenarios::match_play::MatchModel;
use crate::games::bullfight::scenarios::round::Outcome;
use crate::games::bullfight::{self, Card, Hand, Match, Round, Rules};
use crate::stats::Budget;
use crate::testing::{assert_same_law, assert_simulation_fits, assert_sums_to_one, cases};

/// A deal from `live` cards of a few ranks, so that ties and special hands are common.
fn tiny_deal(rules: &Rules, players: u64, held: usize, live: usize, seed: u64) -> Deal {
    let (mut shoe, mut rng) = (rules.shoe(), Xoshiro256PlusPlus::seed_from_u64(seed));
    let mut ranks = (1..=rules.ranks()).collect_vec();
    ranks.shuffle(&mut rng);
    shoe.shuffle(&mut rng);
    shoe.sort_by_key(|card| !ranks[..5].contains(&card.rank));
    Deal::contested(rules, players, &shoe[..held], &shoe[live..]).unwrap()
}

/// Deals every hand in turn.
fn brute_force(
    deal: &Deal,
    cards: &[Card],
    hands: &mut Vec<Strength>,
    outcomes: &mut Vec<(i128, u128)>,
) {
    if hands.len() == deal.hands {
        return outcomes.push((Outcome::of(&deal.rules, hands).0, 1));
    }
    let held = if hands.is_empty() { &deal.held[..] } else { &[] };
    for places in (0..cards.len()).combinations(5 - held.len()) {
        let hand =
            held.iter().copied().chain(places.iter().map(|&at| cards[at])).collect_array().unwrap();
        hands.push(deal.rules.strength(hand));
        brute_force(
            deal,
            &(0..cards.len()).filter(|at| !places.contains(at)).map(|at| cards[at]).collect_vec(),
            hands,
            outcomes,
        );
        hands.pop();
    }
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn tiny_decks_equal_brute_force(rules in any_rules(), (players, held, live) in prop_oneof![(Just(2), 0..=5usize, Just(12)), (Just(3), 3..=5usize, Just(16))], seed: u64) {
        let (deal, mut outcomes) = (tiny_deal(&rules, players, held, live, seed), Vec::new());
        brute_force(&deal, &deal.unseen, &mut Vec::new(), &mut outcomes);
        let right = Law::counts(outcomes);
        prop_assert_eq!(&round(&deal, Budget::FULL).unwrap(), &right);
        assert_same_law(&hand(&deal), &right.map(|outcome| Some(outcome & 31)).unwrap());
    }

    #[test]
    fn simulation_fits(rules in any_rules(), players in 2..=3u64, held in 2..=5usize, seed: u64) {
        let mut shoe = rules.shoe();
        shoe.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        let (holding, dead) = (shoe[..held].to_vec(), shoe[5..5 + seed as usize % 9].to_vec());
        let hand = bullfight::hand(&rules, &Hand { holding: Vec::new(), dead: dead.clone() }).unwrap();
        assert_sums_to_one(&hand, "types");
        assert_simulation_fits(&hand, 300_000);
        assert_simulation_fits(&bullfight::round(&rules, &Round { players, holding, dead }).unwrap(), 200_000);
    }
}

#[test]
fn a_short_match_equals_brute_force() {
    let rules =
        Rules::from_toml("format = 1\nextends = 'judge'\nsettlement.rake-percent = 5").unwrap();
    let options = Match { players: 2, rounds: 4, bankroll: Some(Amount::from_units(45)) };
    let model = MatchModel {
        deal: tiny_deal(&rules, 2, 0, 18, 1),
        ..MatchModel::new(&rules, &options).unwrap()
    };
    let nets = round(&model.deal, Budget::FULL)
        .unwrap()
        .map(|outcome| Some(Outcome(outcome).net()))
        .unwrap()
        .probabilities()
        .unwrap();
    let paths = std::iter::repeat_n(&nets, 4).multi_cartesian_product().map(|path| {
        let total = path
            .iter()
            .fold(0, |total, (net, _)| if total <= -4500 { total } else { total + **net });
        (total, path.iter().map(|(_, chance)| **chance).product())
    });
    assert_same_law(&match_play(&model, Budget::FULL).unwrap(), &Law::chances(paths));
}
