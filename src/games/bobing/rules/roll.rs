//! Six dice.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use rand::{Rng, RngExt};

use crate::base::{Error, Result, Value, fact};
use crate::scenario::Random;

/// The faces of six dice, each from 1 to 6.
///
/// It is read from six digits, which may have spaces, commas or `#` among them, and is written as
/// the judge writes it.
///
/// ```
/// use oddsmith::bobing::Roll;
///
/// let roll: Roll = "4 4 4 1 2 6".parse()?;
/// assert_eq!((roll.count(4), roll.sum()), (3, 21));
/// assert_eq!(roll.to_string(), "#4#4#4#1#2#6");
/// # Ok::<(), oddsmith::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Roll(pub(crate) [u8; 6]);

impl Roll {
    pub(crate) const COUNT: usize = 46_656;

    /// Refuses a face that no die has.
    pub fn new(dice: [u8; 6]) -> Result<Self> {
        match dice.into_iter().find(|face| !(1..=6).contains(face)) {
            Some(face) => Err(Error::invalid(fact!("roll-no-such-face", face))),
            None => Ok(Self(dice)),
        }
    }

    /// All 46,656 rolls, which are equally likely.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self::from_index)
    }

    /// One of each set of rolls that differ only in their order, and how many the set has.
    pub(crate) fn unordered() -> &'static [(Self, usize)] {
        static SETS: LazyLock<Vec<(Roll, usize)>> = LazyLock::new(|| {
            let orders = |roll: Roll| {
                let alike = (1..=6).flat_map(|face| 1..=usize::from(roll.count(face)));
                (roll, 720 / alike.product::<usize>())
            };
            Roll::all().filter(|roll| roll.dice().is_sorted()).map(orders).collect()
        });
        &SETS
    }

    /// The faces, in the order that they were given or thrown.
    pub fn dice(self) -> [u8; 6] {
        self.0
    }

    /// A trial's roll. One pick names all six dice.
    #[inline]
    pub(crate) fn throw(random: &mut Random) -> Self {
        Self::from_index(random.below(Self::COUNT as u32) as usize)
    }

    pub(crate) fn random(rng: &mut impl Rng) -> Self {
        Self(std::array::from_fn(|_| rng.random_range(1..=6)))
    }

    #[inline]
    pub(crate) fn from_index(index: usize) -> Self {
        // With constant places, each division is a multiplication.
        let die = |place: u16| (index as u16 / place % 6) as u8 + 1;
        Self([die(7776), die(1296), die(216), die(36), die(6), die(1)])
    }

    /// The roll's place in [`all`](Self::all).
    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0.iter().fold(0, |index, &face| 6 * index + usize::from(face - 1))
    }

    /// How many dice show this face.
    #[inline]
    pub fn count(self, face: u8) -> u8 {
        self.counts().to_le_bytes().get(usize::from(face)).copied().unwrap_or(0)
    }

    /// How many dice show the commonest face, and that face.
    #[inline]
    pub(crate) fn most_alike(self) -> (u8, u8) {
        let best = (1..=6).map(|face| 8 * self.count(face) + face).fold(0, u8::max);
        (best / 8, best % 8)
    }

    pub(crate) fn faces_shown(self) -> usize {
        self.counts().to_le_bytes().iter().filter(|&&count| count > 0).count()
    }

    /// The sum of the faces.
    pub fn sum(self) -> u8 {
        self.0.iter().sum()
    }

    /// How many dice show each face, added up a byte to a face.
    #[inline]
    pub(super) fn counts(self) -> u64 {
        self.0.iter().map(|face| 1u64 << (8 * face)).sum()
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|face| write!(f, "#{face}"))
    }
}

impl FromStr for Roll {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let marks =
            text.chars().filter(|&mark| !mark.is_whitespace() && mark != '#' && mark != ',');
        let dice: Option<Vec<u8>> = marks.map(|mark| Some(mark.to_digit(10)? as u8)).collect();
        let unreadable = || Error::invalid(fact!("roll-unreadable", text = Value::token(text)));
        Self::new(dice.and_then(|dice| dice.try_into().ok()).ok_or_else(unreadable)?)
    }
}

/// What a roll is called. It has the first type that fits.
// Saved runs hold these numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RollType {
    /// 状元插金花: four 4s and two 1s.
    ZhuangYuanChaJinHua,
    /// 满堂彩: six 4s.
    ManTangCai,
    /// 满地锦: six alike.
    ManDiJin,
    /// 五红: five 4s.
    WuHong,
    /// 五子登科: five alike.
    WuZiDengKe,
    /// 四红: four 4s.
    SiHong,
    /// 对堂: 1 to 6, and under some rules two triples without 4s.
    DuiTang,
    /// 三红: three 4s.
    SanHong,
    /// 四进: four alike.
    SiJin,
    /// 二举: two 4s.
    ErJu,
    /// 一秀: one 4.
    YiXiu,
    /// 落榜: anything else.
    LuoBang,
}

impl RollType {
    pub(crate) const ALL: [Self; 12] = [
        Self::ZhuangYuanChaJinHua,
        Self::ManTangCai,
        Self::ManDiJin,
        Self::WuHong,
        Self::WuZiDengKe,
        Self::SiHong,
        Self::DuiTang,
        Self::SanHong,
        Self::SiJin,
        Self::ErJu,
        Self::YiXiu,
        Self::LuoBang,
    ];

    /// As in tables.
    pub fn name(self) -> &'static str {
        self.names().0
    }

    /// Whether such a roll competes for the ZhuangYuan.
    pub fn is_zhuangyuan(self) -> bool {
        self as u8 <= Self::SiHong as u8
    }

    pub(crate) fn chinese(self) -> &'static str {
        self.names().1
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::ZhuangYuanChaJinHua => ("ZhuangYuanChaJinHua", "状元插金花"),
            Self::ManTangCai => ("ManTangCai", "满堂彩"),
            Self::ManDiJin => ("ManDiJin", "满地锦"),
            Self::WuHong => ("WuHong", "五红"),
            Self::WuZiDengKe => ("WuZiDengKe", "五子登科"),
            Self::SiHong => ("SiHong", "四红"),
            Self::DuiTang => ("DuiTang", "对堂"),
            Self::SanHong => ("SanHong", "三红"),
            Self::SiJin => ("SiJin", "四进"),
            Self::ErJu => ("ErJu", "二举"),
            Self::YiXiu => ("YiXiu", "一秀"),
            Self::LuoBang => ("LuoBang", "落榜"),
        }
    }
}
