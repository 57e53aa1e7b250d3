use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use super::*;

/// Any valid rules.
pub fn any_rules() -> impl Strategy<Value = Rules> {
    let suits = Just(vec!["spades", "hearts", "clubs", "diamonds"]).prop_shuffle();
    let specials =
        subsequence(vec!["Bomb", "FiveSmall", "FiveFlower", "FourFlower"], 0..=4).prop_shuffle();
    let settlement = (
        select(vec!["highest-card", "push", "banker", "banker-at-base"]),
        select(vec![0.0, 0.0, 5.0, 2.75]),
    );
    let multipliers = [1..4u32, 1..6, 1..12, 1..40]
        .prop_map(Vec::from)
        .prop_union([1..2u32, 1..2, 1..2, 200..2000].prop_map(Vec::from));
    (any::<[bool; 7]>(), select(vec![1, 1, 1, 2, 3, 8]), suits, specials, settlement, multipliers).prop_map(
        |([pictures, plates, plate_rank, under_five, tens, banker, on_net], decks, suits, mut specials, (ties, rake), stakes)| {
            specials.retain(|special| pictures || !special.ends_with("Flower"));
            let banker = banker || ties.starts_with("banker");
            let either = |choice: bool, yes: &'static str, no: &'static str| if choice { yes } else { no };
            let (ranks, tie_break) = (either(pictures, "A-K", "A-10"), either(plate_rank, "plate-rank", "highest-card"));
            let (mode, rake_on) = (either(banker, "banker", "pairs"), either(banker && on_net, "banker-net", "winnings"));
            let [a, b, c, d] = stakes[..] else { unreachable!() };
            Rules::from_toml(&format!(
                "format = 1
                extends = 'judge'
                deck = {{ ranks = '{ranks}', decks = {decks}, suits = {suits:?} }}
                iron-plate = {{ enabled = {plates}, tie-break = '{tie_break}' }}
                specials = {{ ranking = {specials:?}, five-small-under-five = {under_five}, five-flower-allows-tens = {tens} }}
                multipliers = {{ Cow3 = {a}, NiuNiu = {b}, Bomb = {c}, FiveSmall = {d}, FiveFlower = 5, FourFlower = 4 }}
                settlement = {{ mode = '{mode}', ties = '{ties}', rake-percent = {rake}, rake-on = '{rake_on}' }}"
            ))
            .unwrap()
        },
    )
}

fn hand(rules: &Rules, cards: &str) -> Strength {
    rules.strength(cards.split(' ').map(|card| card.parse().unwrap()).collect_array().unwrap())
}

/// The statement, read literally, over every order of the cards.
fn naive(ranks: [u8; 5]) -> String {
    if ranks.iter().counts().values().any(|&alike| alike >= 4) {
        return "Bomb".into();
    }
    let readings = ranks.into_iter().permutations(5).filter_map(|order| {
        let (is_plate, score) = (order[..3].iter().all_equal(), (order[3] + order[4]) % 10);
        (is_plate || order[..3].iter().sum::<u8>() % 10 == 0)
            .then_some((if score == 0 { 10 } else { score }, is_plate))
    });
    readings.max().map_or("NoCow".into(), |(score, is_plate)| {
        (if score == 10 { "NiuNiu".into() } else { format!("Cow{score}") })
            + if is_plate { "IronPlate" } else { "" }
    })
}

#[test]
fn every_hand_is_what_a_naive_reading_makes_it() {
    let rules = Rules::default();
    for ranks in (1..=10).combinations_with_replacement(5) {
        let right = naive(ranks[..].try_into().unwrap());
        for order in ranks.into_iter().permutations(5) {
            assert_eq!(
                rules.reading(order[..].try_into().unwrap()).kind.to_string(),
                right,
                "{order:?}"
            );
        }
    }
}

#[test]
fn a_banker_who_wins_100_and_loses_60_pays_2_in_rake() {
    let rules = Rules::from_toml("format = 1\nextends = 'niuniu'\nsettlement = { base = 20, rake-percent = 5, rake-on = 'banker-net' }").unwrap();
    let [cow_9, none, cow_1] =
        ["Ka Qa Ja 4a 5a", "Ab 2b 4b Kb Qb", "Kc Qc Jc 10c Ac"].map(|cards| hand(&rules, cards));
    let hands = [cow_9, none, none, none, none, none, cow_1];
    assert_eq!(
        [0, 1, 6].map(|seat| rules.settle(&hands, seat)),
        [60, -20, 38].map(Amount::from_units)
    );
}

#[test]
fn large_stakes_do_not_overflow() {
    let rules = Rules::from_toml(
        "format = 1\nextends = 'judge'\nsettlement.base = 2_684_355\nmultipliers.Bomb = 800",
    )
    .unwrap();
    let hands = ["9a 9b 9c 9d Aa", "Ab 2b 3b 4b 8b"].map(|cards| hand(&rules, cards));
    assert_eq!(rules.settle(&hands, 0), Amount::from_units(2_147_484_000));
}

#[test]
fn each_rule_for_equal_types_pays_as_it_says() {
    for (ties, paid) in [("highest-card", 3), ("push", 0), ("banker", -3), ("banker-at-base", -1)] {
        let rules = Rules::from_toml(&format!(
            "format = 1\nextends = 'niuniu'\nsettlement.ties = '{ties}'"
        ))
        .unwrap();
        assert_eq!(
            rules.showdown(hand(&rules, "Ka Qa Ja 4a 5a"), hand(&rules, "Kb Qb Jb 4b 5b")),
            paid,
            "{ties}"
        );
    }
}

#[test]
fn cards_are_read_in_each_usual_spelling() {
    for (spellings, card) in [
        (&["Aa", "aa", "AS", "A♠", "♠A"][..], "Aa"),
        (&["10b", "Th", "b10", "１０Ｂ"], "10b"),
        (&["Ad", "dA"], "Ad"),
    ] {
        assert!(
            spellings.iter().all(|text| text.parse::<Card>().unwrap().to_string() == card),
            "{card}"
        );
    }
    assert!(
        ["", "1a", "11a", "Ae", "a", "10", "0b"].iter().all(|text| text.parse::<Card>().is_err())
    );
}

proptest! {
    #![proptest_config(crate::testing::cases(300))]

    #[test]
    fn points_sum_to_minus_the_rake(rules in any_rules(), players in 2..=8usize, seed: u64) {
        let mut shoe = rules.shoe();
        rand::seq::SliceRandom::shuffle(&mut shoe[..], &mut <rand_xoshiro::Xoshiro256PlusPlus as rand::SeedableRng>::seed_from_u64(seed));
        let hands = shoe.as_chunks().0[..players].iter().map(|&cards| rules.strength(cards)).collect_vec();
        let (settlement, mut winnings, mut banker) = (rules.setup.settlement, vec![0; players], 0);
        for (a, b) in (0..players).tuple_combinations().filter(|&(_, b)| settlement.mode == Mode::Pairs || b == players - 1) {
            let paid = settlement.base.0 * i128::from(rules.showdown(hands[a], hands[b]));
            winnings[if paid > 0 { a } else { b }] += paid.abs();
            banker -= paid;
        }
        let raked = if settlement.rake_on == RakeOn::BankerNet { vec![banker.max(0)] } else { winnings };
        let rake: i128 = raked.iter().map(|gain| gain * settlement.rake_percent.0 / 10_000).sum();
        prop_assert_eq!((0..players).map(|seat| rules.settle(&hands, seat).0).sum::<i128>(), -rake);
    }
}
