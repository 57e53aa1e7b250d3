use std::collections::HashMap;

use itertools::Itertools;
use proptest::prelude::*;

use super::*;
use crate::games::bobing::model::party::won;
use crate::games::bobing::rules::Game;
use crate::games::bobing::rules::tests::any_rules;
use crate::games::bobing::{self, Party, Rules};
use crate::testing::{assert_same_law, assert_simulation_fits, assert_sums_to_one, cases};

/// Plays every effect from every state through the rules. With `ranks`, who holds which ZhuangYuan
/// is part of the state. Returns each finished game with its chance.
fn brute_force(party: &PartyModel, ranks: bool) -> Vec<(Game<'_>, f64)> {
    let mut effects = BTreeMap::<Effect, f64>::new();
    for (effect, chance) in Chances::new(party).0 {
        *effects
            .entry(Effect {
                strength: if ranks { effect.strength } else { effect.strength.min(1) },
                ..effect
            })
            .or_default() += chance;
    }
    let (mut open, mut finished) = (vec![(party.game(), 1.0)], Vec::new());
    loop {
        finished.extend(open.extract_if(.., |(game, _)| party.is_over(game)));
        if open.iter().map(|(_, chance)| chance).sum::<f64>() < 1e-15 {
            return finished;
        }
        let mut next = HashMap::new();
        for ((game, chance), (&effect, weight)) in open.iter().cartesian_product(&effects) {
            let mut game = game.clone();
            game.play(Some(effect));
            let seats = game
                .seats
                .iter()
                .map(|seat| (seat.won.0, ranks.then_some((seat.strength, seat.rolled_at))));
            next.entry((seats.collect_vec(), game.leader(None).is_some()))
                .or_insert((game, 0.0))
                .1 += chance * weight;
        }
        open = next.into_values().collect();
    }
}

fn assert_equals_brute_force(rules: &Rules, party: &Party) {
    let model = PartyModel::new(rules, party).unwrap();
    let (exact, games) =
        (super::party(&model, Budget::FULL).unwrap(), brute_force(&model, party.turns.is_some()));
    let check = |series, value: &dyn Fn(&Game) -> i128| {
        let right = Law::chances(games.iter().map(|(game, chance)| (value(game), *chance)));
        assert_same_law(&(exact.law)(series).unwrap(), &right);
    };
    check(TURNS, &|game| game.turns.into());
    for (seat, prize) in (0..model.players).cartesian_product(Prize::ALL) {
        check(RUNS_OUT.at(prize as usize), &|game| (game.stock[prize] == 0).into());
        if party.turns.is_some() || !rules.setup.take_all.takes_prizes_won {
            check(won(seat, prize.column()), &|game| {
                game.seats.get(seat).map_or(0, |seat| seat.won[prize].into())
            });
        }
    }
    for seat in (0..model.players).filter(|_| party.turns.is_some()) {
        check(won(seat, 0), &|game| (game.leader(None) == Some(seat)).into());
    }
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn a_few_turns_equal_brute_force(rules in any_rules(), players in 1..4u64, turns in 0..4u64) {
        assert_equals_brute_force(&rules, &Party { players, turns: Some(turns), ..Party::default() });
    }

    #[test]
    fn simulation_fits(rules in any_rules(), players in 1..6u64, turns in prop::option::of(0..80u64)) {
        let party = bobing::party(&rules, &Party { players, turns, ..Party::default() }).unwrap();
        assert_sums_to_one(&party, "length");
        assert_simulation_fits(&party, 20_000);
        assert_sums_to_one(&bobing::roll(&rules), "types");
        assert_simulation_fits(&bobing::roll(&rules), 1_000_000);
    }
}

#[test]
fn tiny_whole_games_equal_brute_force() {
    for changes in [
        "",
        "ending = { wait-for-zhuangyuan = false, finish-circle = true }",
        "multi-award = false\ntake-all.rolls = []",
    ] {
        let rules = Rules::from_toml(&format!(
            "format = 1\nextends = 'judge'\nstock.DuiTang = 0\n{changes}"
        ))
        .unwrap();
        assert_equals_brute_force(
            &rules,
            &Party { players: 2, stock: Some([0, 1, 1, 2]), ..Party::default() },
        );
    }
}

#[test]
fn a_void_roll_has_an_exact_method_and_a_lost_turn_has_none() {
    let party = Party { players: 3, bounce: 0.2, ..Party::default() };
    let void = Rules::from_toml("format = 1\nextends = 'judge'\nout-of-bowl = 'void'").unwrap();
    assert_simulation_fits(&bobing::party(&void, &party).unwrap(), 50_000);
    let error = bobing::party(&Rules::default(), &party).unwrap().exact().unwrap_err();
    assert_eq!(error.kind(), crate::ErrorKind::NoExactMethod);
}
