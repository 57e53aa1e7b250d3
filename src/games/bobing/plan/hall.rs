//! Many tables that play at once, and when the last of them ends.

use crate::base::Result;
use crate::games::bobing::exact::length;
use crate::games::bobing::model::Chances;
use crate::games::bobing::rules::{ByPrize, Rules};
use crate::stats::{Budget, power};

pub struct Hall<'a> {
    pub chances: Chances,
    /// One size of table, or two that differ by one guest.
    pub groups: Vec<Group>,
    waits: bool,
    budget: Budget<'a>,
}

/// The tables of one size.
pub struct Group {
    pub tables: u64,
    pub guests: u64,
    /// A game here lasts a multiple of so many turns.
    period: u64,
}

/// When the tables end with some stock.
pub struct Ending<'a> {
    groups: &'a [Group],
    /// By the turns played: the chance that one table's needs are met.
    met: Vec<f64>,
}

impl<'a> Hall<'a> {
    pub fn new(rules: &Rules, guests: u64, seats: u64, budget: Budget<'a>) -> Self {
        let (tables, ending) = (guests.div_ceil(seats), rules.setup.ending);
        let (size, larger) = (guests / tables, guests % tables);
        let group = |(tables, guests)| {
            let period = if ending.finish_circle { guests } else { 1 };
            (tables > 0).then_some(Group { tables, guests, period })
        };
        Self {
            chances: Chances::new(rules, 0.0),
            groups: [(tables - larger, size), (larger, size + 1)]
                .into_iter()
                .filter_map(group)
                .collect(),
            waits: ending.wait_for_zhuangyuan,
            budget,
        }
    }

    pub fn tables(&self) -> u64 {
        self.groups.iter().map(|group| group.tables).sum()
    }

    /// With `most`, it is good for no more turns than that, and is less work.
    pub fn ending(&self, stock: ByPrize<u32>, most: Option<u64>) -> Result<Ending<'_>> {
        let most = most.map_or(f64::INFINITY, |most| most as f64);
        let ends = length::in_rolls(&self.chances, stock, self.waits, most, self.budget)?;
        let met = (0..ends.counts().end).scan(0.0, |met, turn| {
            *met += ends.at(turn);
            Some(f64::min(*met, 1.0))
        });
        Ok(Ending { groups: &self.groups, met: met.collect() })
    }
}

impl Ending<'_> {
    /// The chance that every table has ended within so many turns.
    pub fn all_by(&self, turns: u64) -> f64 {
        let ended = |group: &Group| {
            let last_checkpoint = (turns - turns % group.period) as usize;
            power(self.met[last_checkpoint.min(self.met.len() - 1)], group.tables)
        };
        self.groups.iter().map(ended).product()
    }

    /// The fewest turns within which every table ends with this chance.
    pub fn turns_for(&self, chance: f64) -> u64 {
        let surely = self.met.len() as u64 + self.groups.iter().map(|it| it.period).sum::<u64>();
        (0..surely).find(|&turns| self.all_by(turns) >= chance).unwrap_or(surely)
    }
}
