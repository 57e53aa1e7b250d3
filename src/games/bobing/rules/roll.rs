//! Six dice.

use std::fmt;

/// The faces of six dice, each from 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll(pub [u8; 6]);

impl Roll {
    pub const COUNT: usize = 46_656;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self::from_index)
    }

    pub fn from_index(index: usize) -> Self {
        Self([7776, 1296, 216, 36, 6, 1].map(|place| (index / place % 6) as u8 + 1))
    }

    /// The roll's place in [`all`](Self::all).
    #[inline]
    pub fn index(self) -> usize {
        self.0.iter().fold(0, |index, &face| 6 * index + usize::from(face - 1))
    }

    #[inline]
    pub fn count(self, face: u8) -> u8 {
        self.counts()[usize::from(face)]
    }

    /// How many dice show the commonest face, and that face.
    #[inline]
    pub fn most_alike(self) -> (u8, u8) {
        let best = (1..=6).map(|face| 8 * self.count(face) + face).fold(0, u8::max);
        (best / 8, best % 8)
    }

    pub fn faces_shown(self) -> usize {
        self.counts().iter().filter(|&&count| count > 0).count()
    }

    pub fn sum(self) -> u8 {
        self.0.iter().sum()
    }

    /// How many dice show each face, added up a byte to a face.
    #[inline]
    fn counts(self) -> [u8; 8] {
        self.0.iter().map(|face| 1u64 << (8 * face)).sum::<u64>().to_le_bytes()
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|face| write!(f, "#{face}"))
    }
}

/// The name of a roll. The first six are kinds of ZhuangYuan. Saved runs hold these numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RollType {
    ZhuangYuanChaJinHua,
    ManTangCai,
    ManDiJin,
    WuHong,
    WuZiDengKe,
    SiHong,
    DuiTang,
    SanHong,
    SiJin,
    ErJu,
    YiXiu,
    LuoBang,
}

impl RollType {
    /// Each type with its Chinese name.
    pub const ALL: [(Self, &str); 12] = [
        (Self::ZhuangYuanChaJinHua, "状元插金花"),
        (Self::ManTangCai, "满堂彩"),
        (Self::ManDiJin, "满地锦"),
        (Self::WuHong, "五红"),
        (Self::WuZiDengKe, "五子登科"),
        (Self::SiHong, "四红"),
        (Self::DuiTang, "对堂"),
        (Self::SanHong, "三红"),
        (Self::SiJin, "四进"),
        (Self::ErJu, "二举"),
        (Self::YiXiu, "一秀"),
        (Self::LuoBang, "落榜"),
    ];
}
