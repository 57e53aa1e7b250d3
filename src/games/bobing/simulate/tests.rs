use itertools::Itertools;
use proptest::prelude::*;

use super::dice::{EffectTables, Faces};
use super::party::Watch;
use super::throws::Throws;
use super::*;
use crate::SimdLevel;
use crate::engine::with_simd;
use crate::games::bobing::Party;
use crate::games::bobing::rules::Game;
use crate::games::bobing::rules::tests::any_rules;
use crate::games::bobing::scenarios::party::PartyModel;
use crate::testing::cases;

fn roll_at(dice: &[Row; 6], lane: usize) -> Roll {
    Roll(dice.each_ref().map(|die| die.0[lane] + 1))
}

fn assert_lanes_read_every_roll<S: Simd>(simd: S, rules: &Rules) {
    let tables = EffectTables::new(rules);
    for first in (0..Roll::COUNT).step_by(S::u8s::LEN) {
        let mut dice = [Row::ZERO; 6];
        for (lane, (die, row)) in (0..S::u8s::LEN)
            .cartesian_product(0..6)
            .map(|(lane, die)| (lane, (die, Roll::from_index(first + lane))))
        {
            dice[die].0[lane] = row.0[die] - 1;
        }
        let ([prizes, strengths], shapes) =
            (tables.effects(simd, &dice, 0), Faces::count(simd, &dice, 0).shape());
        for lane in 0..S::u8s::LEN {
            let (roll, effect) = (roll_at(&dice, lane), rules.effect(roll_at(&dice, lane)));
            assert_eq!(
                (prizes[lane], strengths[lane]),
                (effect.prizes.0, effect.strength),
                "{roll}"
            );
            assert_eq!(
                rules.roll_type(SHAPES[usize::from(shapes[lane])]),
                rules.roll_type(roll),
                "{roll}"
            );
        }
    }
}

/// Plays each lane's dice through the rules.
struct Umpire<'a> {
    party: &'a PartyModel,
    games: Vec<Game<'a>>,
    ledger: Ledger<'a>,
}

impl Watch for Umpire<'_> {
    fn turn(&mut self, lane: usize, throws: &Throws, at: usize) {
        let game = &mut self.games[lane];
        assert!(!self.party.is_over(game));
        if !game.skip_if_due() {
            game.play(
                throws.effect(at).map(|_| self.party.rules.effect(roll_at(&throws.dice, at))),
            );
        }
    }

    fn end(&mut self, lane: usize) {
        assert!(self.party.is_over(&self.games[lane]));
        self.ledger.record(&self.games[lane]);
        self.games[lane].restart();
    }
}

fn assert_party_equals_the_rules(rules: &Rules, party: &Party, trials: u64) {
    let party = &PartyModel::new(rules, party).unwrap();
    for level in SimdLevel::available() {
        let mut umpire =
            Umpire { party, games: vec![party.game(); 64], ledger: Ledger::new(party) };
        let tally = with_simd!(level, simd => PartyKernel::new(party).play(simd, &mut Chunk::first(3, trials), &mut umpire));
        assert_eq!((tally.trials, &tally), (trials, &umpire.ledger.finish()), "{level}");
    }
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn rolls_in_lanes_equal_the_rules(rules in any_rules()) {
        for level in SimdLevel::available() {
            with_simd!(level, simd => assert_lanes_read_every_roll(simd, &rules));
            let mut rolls = Vec::new();
            let watch = |dice: &[Row; 6], valid: &Row| rolls.extend(valid.lanes().map(|lane| (roll_at(dice, lane), 1)));
            let counted = with_simd!(level, simd => RollKernel::new(&rules).play(simd, &mut Chunk::first(2, 50_001), watch));
            prop_assert_eq!((counted.trials, counted), (50_001, tally(&rules, rolls)));
        }
    }

    #[test]
    fn parties_equal_the_rules(
        rules in any_rules(),
        players in prop_oneof![4 => 1..13u64, 1 => 125..131u64],
        turns in prop::option::of(0..300u64),
        stock in prop::option::weighted(0.2, [0..3u32, 0..3, 0..9, 250..260]),
        bounce in prop::sample::select(vec![0.0, 0.0, 0.01, 0.4]),
    ) {
        assert_party_equals_the_rules(&rules, &Party { players, turns, stock, bounce }, 700);
    }
}

#[test]
fn long_parties_keep_the_order_of_their_zhuangyuan() {
    for players in [3, 127] {
        assert_party_equals_the_rules(
            &Rules::default(),
            &Party { players, turns: Some(30_000), ..Party::default() },
            70,
        );
    }
}

#[test]
fn a_bounce_of_one_voids_every_roll() {
    let party = PartyModel::new(
        &Rules::default(),
        &Party { turns: Some(5000), bounce: 1.0, ..Party::default() },
    )
    .unwrap();
    let tally = with_simd!(SimdLevel::fastest(), simd => PartyKernel::new(&party).play(simd, &mut Chunk::first(1, 64), &mut ()));
    assert_eq!(
        tally.histogram(crate::games::bobing::scenarios::party::won(0, 5)),
        [(0, 64)].into()
    );
}
