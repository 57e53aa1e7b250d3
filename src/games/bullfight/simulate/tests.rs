use itertools::Itertools;
use proptest::prelude::*;

use super::*;
use crate::engine::with_simd;
use crate::games::bullfight::rules::Strength;
use crate::games::bullfight::rules::tests::any_rules;
use crate::games::bullfight::scenarios::round::Outcome;
use crate::games::bullfight::{Card, Match, Rules};
use crate::stats::Law;
use crate::testing::cases;
use crate::{Amount, Fit, SimdLevel};

/// The hands of each lane that counts, once they are known to be a possible deal.
fn dealt(deal: &Deal, cards: &Cards) -> Vec<Vec<Strength>> {
    let (rules, mut supply) = (&deal.rules, [0u8; 52]);
    deal.unseen
        .iter()
        .chain(&deal.held)
        .for_each(|&card| supply[usize::from(rules.height(card))] += 1);
    let hands = |lane: usize| {
        let (hands, mut left) = (
            cards.hands.iter().map(|hand| hand.each_ref().map(|row| row.0[lane])).collect_vec(),
            supply,
        );
        for &height in hands.as_flattened() {
            left[usize::from(height)] = left[usize::from(height)]
                .checked_sub(1)
                .expect("the card is dead, or dealt too often");
        }
        assert!(deal.held.iter().all(|&card| hands[0].contains(&rules.height(card))));
        hands
            .into_iter()
            .map(|hand| rules.strength(hand.map(|height| rules.card_at(height))))
            .collect()
    };
    cards.valid.lanes().map(hands).collect()
}

fn assert_lanes_read_every_hand<S: Simd>(simd: S, rules: &Rules) {
    let (reader, mut rows) = (Reader::new(rules), [Row::ZERO; 5]);
    for hands in
        (1..=rules.ranks()).combinations_with_replacement(5).collect_vec().chunks(S::u8s::LEN)
    {
        for (lane, ranks) in hands.iter().enumerate() {
            rows.iter_mut()
                .zip(ranks)
                .for_each(|(row, rank)| row.0[lane] = 4 * (rank - 1) + lane as u8 % 4);
        }
        let [classes, tie_breaks] = reader.read(simd, &rows, 0);
        for (lane, ranks) in hands.iter().enumerate() {
            let reading = rules.reading(ranks[..].try_into().unwrap());
            assert_eq!(
                (classes[lane], tie_breaks[lane]),
                (rules.class(reading.kind), reading.rank),
                "{ranks:?}"
            );
        }
    }
}

fn tally_of(series: crate::engine::Series, values: impl Iterator<Item = i128>) -> Tally {
    let mut tally = Tally::default();
    tally.count_all(series, values.map(|value| (value, 1)));
    tally
}

proptest! {
    #![proptest_config(cases(48))]

    #[test]
    fn hands_and_rounds_equal_the_rules(rules in any_rules(), players in 2..=8u64, held in 0..=5usize, dead in 0..6usize, stride in 1..4usize) {
        let known: Vec<Card> = rules.shoe().into_iter().rev().step_by(stride).collect();
        let dead = &known[5..5 + if players == 8 { 0 } else { dead }];
        let (alone, deal) = (Deal::new(&rules, 1, &known[..held], dead).unwrap(), Deal::contested(&rules, players, &known[..held], dead).unwrap());
        for level in SimdLevel::available() {
            with_simd!(level, simd => assert_lanes_read_every_hand(simd, &rules));
            let mut seen = Vec::new();
            let tally = with_simd!(level, simd => HandKernel::new(&alone).play(simd, &mut Chunk::first(1, 2001), |cards| seen.extend(dealt(&alone, cards))));
            prop_assert_eq!((seen.len(), tally), (2001, tally_of(CLASS, seen.drain(..).map(|hands| hands[0].class.into()))));
            let tally = with_simd!(level, simd => RoundKernel::new(&deal).play(simd, &mut Chunk::first(1, 3001), |cards| seen.extend(dealt(&deal, cards))));
            prop_assert_eq!((seen.len(), tally), (3001, tally_of(OUTCOME, seen.iter().map(|hands| Outcome::of(&rules, hands).0))));
        }
    }

    #[test]
    fn matches_equal_the_rules(rules in any_rules(), players in 2..=8u64, rounds in 1..40u64, bankroll in prop::option::of(1..200i64)) {
        let model = MatchModel::new(&rules, &Match { players, rounds, bankroll: bankroll.map(Amount::from_units) }).unwrap();
        for level in SimdLevel::available() {
            let mut seen = Vec::new();
            let tally = with_simd!(level, simd => MatchKernel::new(&model).play(simd, &mut Chunk::first(1, 101), |cards| seen.extend(dealt(&model.deal, cards))));
            let mut nets = seen.iter().map(|hands| rules.settle(hands, 0).0);
            let is_ruined = |total: i128| bankroll.is_some_and(|bankroll| total <= -100 * i128::from(bankroll));
            let play = |_| (0..rounds).fold(0, |total, _| if is_ruined(total) { total } else { total + nets.next().unwrap() });
            prop_assert_eq!(tally, tally_of(FINAL, (0..101).map(play)));
        }
    }
}

/// Hands come out sorted, so a place in a hand has the law of an order statistic.
#[test]
fn every_card_is_as_likely_as_it_should_be_in_every_place_of_every_hand() {
    for (decks, hands) in [(1, 8), (3, 4)] {
        let rules =
            Rules::from_toml(&format!("format = 1\nextends = 'judge'\ndeck.decks = {decks}"))
                .unwrap();
        let (deal, mut counts) =
            (Deal::new(&rules, hands, &[], &[]).unwrap(), vec![[0; 40]; 5 * hands]);
        let watch = |cards: &Cards| {
            for (counts, row) in counts.iter_mut().zip(cards.hands.as_flattened()) {
                cards.valid.lanes().for_each(|lane| counts[usize::from(row.0[lane])] += 1);
            }
        };
        with_simd!(SimdLevel::fastest(), simd => RoundKernel::new(&deal).play(simd, &mut Chunk::first(1, 500_000), watch));
        let law = |counts: &mut dyn Iterator<Item = u128>| Law::counts((0..).zip(counts));
        for (at, seen) in counts.iter().enumerate() {
            let ways = |place: usize| {
                crate::stats::choose(place, at % 5)
                    * crate::stats::choose(40 * decks - 1 - place, 4 - at % 5)
            };
            let right =
                law(&mut (0..40).map(|card| (card * decks..(card + 1) * decks).map(ways).sum()));
            assert!(
                Fit::test("", &law(&mut seen.iter().copied()), &right).unwrap().p_value > 1e-4,
                "place {at}"
            );
        }
        for hand in counts.chunks(5) {
            let by_card =
                law(&mut (0..40).map(|card| hand.iter().map(|counts| counts[card]).sum()));
            assert!(Fit::test("", &by_card, &law(&mut [1; 40].into_iter())).unwrap().is_good());
        }
    }
}
