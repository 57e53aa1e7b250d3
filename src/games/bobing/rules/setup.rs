//! The keys of a Bo Bing rule file. `presets/judge.toml` explains each.

use serde::{Deserialize, Serialize};

use super::{ByPrize, Prize};
use crate::Amount;
use crate::games::bobing;
use crate::rules::GameInfo;
use crate::rules::file::{self, About, Flaw};

/// The most of one prize in a rule file or a party.
pub const MAX_STOCK: u64 = 1_000_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Setup {
    pub multi_award: bool,
    pub two_triples: bool,
    pub out_of_bowl: Penalty,
    #[serde(default)]
    pub about: About,
    pub stock: Stock,
    pub zhuangyuan: ZhuangYuan,
    pub take_all: TakeAll,
    pub ending: Ending,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub values: Option<Values>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Penalty {
    RollAgain,
    Void,
    VoidAndSkip,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "PascalCase")]
pub struct Stock {
    dui_tang: u32,
    san_hong: u32,
    si_jin: u32,
    er_ju: u32,
    yi_xiu: u32,
}

impl Stock {
    /// The stock, with SanHong, SiJin, ErJu and YiXiu replaced where `four` gives them.
    pub fn with(self, four: Option<[u32; 4]>) -> ByPrize<u32> {
        let [a, b, c, d] = four.unwrap_or([self.san_hong, self.si_jin, self.er_ju, self.yi_xiu]);
        ByPrize([self.dui_tang, a, b, c, d])
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "PascalCase")]
pub struct Values {
    zhuang_yuan: Amount,
    dui_tang: Amount,
    san_hong: Amount,
    si_jin: Amount,
    er_ju: Amount,
    yi_xiu: Amount,
}

impl Values {
    /// In the order of [`Prize::COLUMNS`].
    pub fn by_column(self) -> [Amount; 6] {
        [self.zhuang_yuan, self.dui_tang, self.san_hong, self.si_jin, self.er_ju, self.yi_xiu]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct ZhuangYuan {
    /// Best first.
    pub ranking: Vec<Crown>,
    pub five_alike_tie: FiveAlikeTie,
    pub counts: Counting,
}

/// A place in the ranking of ZhuangYuan rolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Crown {
    ZhuangYuanChaJinHua,
    ManTangCai,
    /// The ManDiJin of 1s, where it ranks apart from the others.
    SixOnes,
    ManDiJin,
    WuHong,
    WuZiDengKe,
    SiHong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FiveAlikeTie {
    FaceThenOddDie,
    OddDie,
}

/// Which of a player's several ZhuangYuan rolls stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Counting {
    Last,
    Best,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct TakeAll {
    pub rolls: Vec<SixAlike>,
    pub takes_prizes_won: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SixAlike {
    #[serde(rename = "six-1s")]
    Ones,
    #[serde(rename = "six-2s")]
    Twos,
    #[serde(rename = "six-3s")]
    Threes,
    #[serde(rename = "six-4s")]
    Fours,
    #[serde(rename = "six-5s")]
    Fives,
    #[serde(rename = "six-6s")]
    Sixes,
}

impl SixAlike {
    pub fn of(face: u8) -> Self {
        [Self::Ones, Self::Twos, Self::Threes, Self::Fours, Self::Fives, Self::Sixes]
            [usize::from(face - 1)]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Ending {
    pub wait_for_zhuangyuan: bool,
    pub finish_circle: bool,
}

impl file::Setup for Setup {
    const GAME: &'static GameInfo = &bobing::INFO;

    fn about(&self) -> &About {
        &self.about
    }

    fn check(&self) -> Result<(), Flaw> {
        use Crown::{ManDiJin, ManTangCai, SiHong, WuHong, WuZiDengKe, ZhuangYuanChaJinHua};
        for prize in Prize::ALL {
            Flaw::unless_within(
                &format!("stock.{}", prize.name()),
                self.stock.with(None)[prize].into(),
                0..=MAX_STOCK,
            )?;
        }
        let required = [ZhuangYuanChaJinHua, ManTangCai, ManDiJin, WuHong, WuZiDengKe, SiHong];
        Flaw::unless_each_once("zhuangyuan.ranking", &self.zhuangyuan.ranking, &required)?;
        Flaw::unless_each_once("take-all.rolls", &self.take_all.rolls, &[])
    }
}
