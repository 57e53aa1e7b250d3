//! The rule book: what a roll is, and what it wins. [`Game`] plays rolls in turn.

mod game;
mod prize;
mod roll;
mod setup;

pub(super) use game::{Game, Seat, Turn};
pub(super) use prize::{ByPrize, Prize, Prizes};
pub(super) use roll::{Roll, RollType};
pub(super) use setup::{Counting, MAX_STOCK, Penalty, Setup};
use setup::{Crown, FiveAlikeTie, SixAlike};

use crate::rules::rules_constructors;

/// One table's rules for Bo Bing, known to make sense.
#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    pub(super) setup: Setup,
}

rules_constructors!();

/// What a roll does to a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Effect {
    pub prizes: Prizes,
    /// Zero unless the roll is a ZhuangYuan; of two, the higher wins.
    pub strength: u8,
}

/// The strengths that each place in the ranking has room for.
const STRENGTHS_IN_A_PLACE: u8 = 36;

impl Rules {
    fn new(setup: Setup) -> Self {
        Self { setup }
    }

    pub(super) fn roll_type(&self, roll: Roll) -> RollType {
        let (fours, (most, _)) = (roll.count(4), roll.most_alike());
        match (fours, most) {
            (6, _) => RollType::ManTangCai,
            (_, 6) => RollType::ManDiJin,
            (5, _) => RollType::WuHong,
            (_, 5) => RollType::WuZiDengKe,
            (4, _) if roll.count(1) == 2 => RollType::ZhuangYuanChaJinHua,
            (4, _) => RollType::SiHong,
            (_, 4) => RollType::SiJin,
            (_, 1) => RollType::DuiTang,
            (3, _) => RollType::SanHong,
            (2, _) => RollType::ErJu,
            (1, _) => RollType::YiXiu,
            (_, 3) if self.setup.two_triples && roll.faces_shown() == 2 => RollType::DuiTang,
            _ => RollType::LuoBang,
        }
    }

    pub(super) fn effect(&self, roll: Roll) -> Effect {
        let kind = self.roll_type(roll);
        Effect { prizes: self.prizes(roll, kind), strength: self.strength(roll, kind).unwrap_or(0) }
    }

    fn prizes(&self, roll: Roll, kind: RollType) -> Prizes {
        let with_fours = match roll.count(4) {
            1 if self.setup.multi_award => Prize::YiXiu.into(),
            2 if self.setup.multi_award => Prize::ErJu.into(),
            _ => Prizes::NONE,
        };
        match kind {
            RollType::DuiTang => Prize::DuiTang.into(),
            RollType::SanHong => Prize::SanHong.into(),
            RollType::SiJin => with_fours.and(Prize::SiJin),
            RollType::ErJu => Prize::ErJu.into(),
            RollType::YiXiu => Prize::YiXiu.into(),
            RollType::WuZiDengKe => with_fours,
            RollType::ManTangCai | RollType::ManDiJin => {
                let (_, face) = roll.most_alike();
                if self.setup.take_all.rolls.contains(&SixAlike::of(face)) {
                    Prizes::TAKE_ALL
                } else {
                    Prizes::NONE
                }
            }
            _ => Prizes::NONE,
        }
    }

    fn strength(&self, roll: Roll, kind: RollType) -> Option<u8> {
        let rules = &self.setup.zhuangyuan;
        let (most, face) = roll.most_alike();
        let others = roll.sum() - most * face;
        let (crown, tie_break) = match kind {
            RollType::ZhuangYuanChaJinHua => (Crown::ZhuangYuanChaJinHua, 0),
            RollType::ManTangCai => (Crown::ManTangCai, 0),
            RollType::ManDiJin if face == 1 && rules.ranking.contains(&Crown::SixOnes) => {
                (Crown::SixOnes, 0)
            }
            RollType::ManDiJin => (Crown::ManDiJin, face),
            RollType::WuHong => (Crown::WuHong, others),
            RollType::WuZiDengKe => match rules.five_alike_tie {
                FiveAlikeTie::FaceThenOddDie => (Crown::WuZiDengKe, 6 * (face - 1) + others - 1),
                FiveAlikeTie::OddDie => (Crown::WuZiDengKe, others),
            },
            RollType::SiHong => (Crown::SiHong, others),
            _ => return None,
        };
        let places_below = rules.ranking.iter().rev().position(|&other| other == crown)? as u8;
        Some(1 + STRENGTHS_IN_A_PLACE * places_below + tie_break)
    }

    /// Which rule puts a ZhuangYuan of strength `winner` before one of `loser`.
    pub(super) fn deciding_rule(winner: u8, loser: u8) -> &'static str {
        match [winner, loser].map(|strength| (strength - 1) / STRENGTHS_IN_A_PLACE) {
            _ if winner == loser => "an equal roll, made first",
            [a, b] if a == b => "the same type with higher dice",
            _ => "a higher type",
        }
    }

    /// The effect of every roll, by [`Roll::index`].
    pub(super) fn effects(&self) -> Vec<Effect> {
        Roll::all().map(|roll| self.effect(roll)).collect()
    }
}

#[cfg(test)]
pub(super) mod tests;
