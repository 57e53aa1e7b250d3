//! The amounts that a history says were paid, and the pool that each draw left.

use foldhash::HashMap;
use itertools::Itertools;

use super::History;
use super::columns::{find_column, name_of};
use super::record::Record;
use crate::base::{Amount, Error, Result, parse_whole};
use crate::games::lottery::rules::{PoolState, Rules, numeral};
use crate::games::lottery::tickets::headings::{AMOUNT, NOT_AN_AMOUNT, POOL, RANK, TIER_KEYS};

/// What an amount is of.
#[derive(Clone, Debug, PartialEq)]
pub enum Label {
    /// What the draw left for the next.
    Pool,
    /// A tier, and the id of any bet that is named with it.
    Tier(TierKey, Option<String>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum TierKey {
    /// From 0 for the best.
    Rank(usize),
    /// As [`Rules::with_prize`] takes it.
    Name(String),
}

impl Label {
    /// The tier of these rules that it names.
    pub fn tier(&self, rules: &Rules) -> Option<usize> {
        let Self::Tier(key, bet) = self else { return None };
        // Where each bet has its own tiers, an amount that names none is the usual bet's.
        let is_of_bet = bet.is_some() || rules.setup.tiers_of.is_some();
        let bet = bet.clone().or(rules
            .lottery
            .bet
            .as_ref()
            .and_then(|it| Some(rules.lottery.bet_called(it)?.id())));
        let rank = match key {
            TierKey::Rank(rank) => Some(*rank).filter(|&rank| rank < rules.tiers.len()),
            TierKey::Name(name) => rules.setup.tier_named(name).ok(),
        };
        rank.filter(|_| !is_of_bet || bet == rules.bet_id())
    }

    /// Whether the amount is what an add-on pays on top of the plain prize.
    pub fn is_addition(&self, rules: &Rules) -> bool {
        matches!(self, Self::Tier(_, Some(_))) && rules.setup.tiers_of.is_none()
    }
}

/// An amount, with the place of its label in the top bits.
#[derive(Clone, Copy)]
pub struct Paid(u64);

impl Paid {
    const AMOUNT_BITS: u32 = 48;

    pub fn parts(self) -> (usize, Amount) {
        let amount = self.0 & ((1 << Self::AMOUNT_BITS) - 1);
        ((self.0 >> Self::AMOUNT_BITS) as usize, Amount(amount.into()))
    }
}

/// What says whose amount a column has.
enum Source {
    Heading(Label),
    /// This other column, as in a JSON list of tiers.
    Cell(usize),
}

pub struct PrizeColumns {
    columns: Vec<(usize, Source)>,
    /// The rules of every era and bet.
    variants: Vec<Rules>,
    /// What cells have been found to say.
    known: HashMap<String, Option<Label>>,
    /// The first line with an amount that cannot be read.
    pub first_unreadable: Option<u64>,
}

impl PrizeColumns {
    /// The columns that the user has `named`, or else those whose headings say that they hold amounts.
    pub fn new(
        file: &str,
        rules: &Rules,
        headings: &[String],
        width: usize,
        named: &[String],
    ) -> Result<Self> {
        let mut all = Self {
            columns: Vec::new(),
            variants: rules.variants(Some(PoolState::High)),
            known: HashMap::default(),
            first_unreadable: None,
        };
        let blame = |error: Error| error.about_setting("prize-columns");
        for (rank, item) in named.iter().enumerate() {
            let (label, name) = match item.split_once('=') {
                None => (Label::Tier(TierKey::Rank(rank), None), &item[..]),
                Some((key, name)) if POOL.has(key.trim()) => (Label::Pool, name),
                Some((key, name)) => (all.named(rules, key.trim()).map_err(blame)?, name),
            };
            all.columns.push((
                find_column(file, headings, width, name).map_err(blame)?,
                Source::Heading(label),
            ));
        }
        if named.is_empty() {
            all.find(headings);
        }
        Ok(all)
    }

    fn named(&self, rules: &Rules, key: &str) -> Result<Label> {
        let as_name = |rules: &Rules| {
            let bet = rules.setup.tiers_of.as_ref().map(|bet| bet.id());
            rules.setup.tier_named(key).map(|_| Label::Tier(TierKey::Name(key.into()), bet))
        };
        as_name(rules).or_else(|cause| {
            let elsewhere = self.variants.iter().find_map(|rules| as_name(rules).ok());
            elsewhere.or(self.label(key).map(|it| it.0)).ok_or(Error::invalid(cause))
        })
    }

    /// Where two columns are of one tier, the later is a side game's or a second draw's.
    pub fn find(&mut self, headings: &[String]) {
        self.columns.clear();
        let has_pool = self.variants.iter().any(|rules| rules.setup.high_pool.is_some());
        let is_pool = |heading: &String| {
            POOL.has(heading)
                && self.label(heading).is_none()
                && !["before", "前", "上期"].iter().any(|it| heading.to_lowercase().contains(it))
        };
        let pools = headings.iter().positions(|heading| has_pool && is_pool(heading));
        let pool = pools.min_by_key(|&at| !headings[at].to_lowercase().contains("after"));
        self.columns.extend(pool.map(|at| (at, Source::Heading(Label::Pool))));
        for (at, heading) in headings.iter().enumerate() {
            // In a list of tiers, a heading is such as `prizes.2.amount`.
            let listed = heading.rsplit_once('.').filter(|(item, _)| {
                item.rsplit('.').next().and_then(parse_whole).is_some() && item.contains('.')
            });
            let (item, key) = listed.unwrap_or(("", heading));
            if !AMOUNT.has(key)
                || NOT_AN_AMOUNT.has(&key.to_lowercase().replace("per winner", ""))
                || TIER_KEYS.has(key)
            {
                continue;
            }
            let source = match listed {
                None => self.label(heading).map(|(label, _)| Source::Heading(label)),
                Some(_) => {
                    let sibling = |key: &str| {
                        headings
                            .iter()
                            .position(|it| it.eq_ignore_ascii_case(&format!("{item}.{key}")))
                    };
                    TIER_KEYS.wholes().find_map(sibling).map(Source::Cell)
                }
            };
            self.columns.extend(source.map(|source| (at, source)));
        }
    }

    /// The tier that some words name, and whether they say nothing else.
    fn label(&self, words: &str) -> Option<(Label, bool)> {
        // The operator's `x10z9` is short for 选10中9.
        let is_pinyin =
            words.starts_with('x') && words[1..].split('z').map(parse_whole).all(|it| it.is_some());
        let mut words = if is_pinyin {
            words.replace('x', "选").replace('z', "中")
        } else {
            words.to_lowercase()
        };
        let bets = self.variants.iter().filter_map(|rules| rules.bet.as_deref()).collect_vec();
        let bet = words.char_indices().find_map(|(at, _)| {
            let is_start = !words[..at].ends_with(|it: char| it.is_ascii_alphabetic());
            let named = bets.iter().filter_map(|bet| Some((bet.named_by(&words[at..])?, bet.id())));
            named.max().filter(|_| is_start).map(|(length, id)| (at..at + length, id))
        });
        bet.iter().for_each(|(name, _)| words.replace_range(name.clone(), " "));
        let (key, rest) = self.own_name(&words).or_else(|| usual_name(&words))?;
        let is_all = rest
            .split(|it: char| !it.is_alphanumeric())
            .all(|it| ["", "奖", "prize"].contains(&it));
        Some((Label::Tier(key, bet.map(|it| it.1)), is_all))
    }

    /// A name that the rules give a tier, such as 福运奖, and the other words.
    fn own_name(&self, words: &str) -> Option<(TierKey, String)> {
        let tiers = self.variants.iter().flat_map(|rules| &rules.setup.tiers);
        let names = tiers
            .flat_map(|tier| tier.name.iter().chain(&tier.name_zh))
            .map(|it| it.to_lowercase());
        let has = |name: &String| match name.is_ascii() {
            true => words.split(|it: char| !it.is_alphanumeric()).contains(&&name[..]),
            false => words.contains(name),
        };
        let name = names.filter(has).max_by_key(String::len)?;
        Some((TierKey::Name(name.clone()), words.replacen(&name, " ", 1)))
    }

    /// Adds a row's amounts to the history. One of zero says only that nobody won.
    pub fn read(&mut self, record: &Record, headings: &[String], history: &mut History) {
        let first = history.paid.len();
        for at in 0..self.columns.len() {
            let (column, cell) = (self.columns[at].0, record.row.cell(self.columns[at].0));
            let label = match &self.columns[at].1 {
                _ if !cell.contains(|it: char| matches!(it, '1'..='9'))
                    || cell.starts_with('-') =>
                {
                    None
                }
                Source::Heading(label) => Some(label.clone()),
                &Source::Cell(beside) => self.label_in(record.row.cell(beside)),
            };
            let Some(label) = label else { continue };
            let Some(Amount(amount)) = money(cell) else {
                self.first_unreadable.get_or_insert(record.row.line);
                continue;
            };
            let place = history.labels.iter().position(|it| it.0 == label).unwrap_or_else(|| {
                history.labels.push((label, name_of(headings, column)));
                history.labels.len() - 1
            });
            if history.paid[first..].iter().all(|paid| paid.parts().0 != place) {
                history.paid.push(Paid((place as u64) << Paid::AMOUNT_BITS | amount as u64));
            }
        }
    }

    fn label_in(&mut self, cell: &str) -> Option<Label> {
        if let Some(known) = self.known.get(cell) {
            return known.clone();
        }
        let label = match parse_whole(cell) {
            Some(rank @ 1..=255) => Some(Label::Tier(TierKey::Rank(rank as usize - 1), None)),
            _ => self.label(cell).filter(|(_, is_all)| *is_all).map(|it| it.0),
        };
        // No lottery has so many tiers, and a label's place must fit its bits.
        (self.known.len() < 1000).then(|| self.known.entry(cell.into()).or_insert(label).clone())?
    }
}

/// A tier by its rank or its matches, as operators write those, and the other words.
fn usual_name(words: &str) -> Option<(TierKey, String)> {
    let mut words = words.to_owned();
    const ORDINALS: [&str; 9] =
        ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"];
    for (number, ordinal) in (1..).zip(ORDINALS) {
        words = words.replace(&format!("{ordinal} prize"), &format!("rank {number}"));
    }
    for number in (0..=20).rev() {
        let numeral = numeral(number).expect("it is below 100");
        words = words
            .replace(&format!("{numeral}等"), &format!("{number}等"))
            .replace(&format!("中{numeral}"), &format!("中{number}"));
    }
    let Some(start) = words.find(|it: char| it.is_ascii_digit()) else {
        let name = ["jackpot", "头奖"].into_iter().find(|name| words.contains(name))?;
        return Some((TierKey::Rank(0), words.replacen(name, " ", 1)));
    };
    let length = words[start..].find(|it: char| !it.is_ascii_digit() && !" +".contains(it));
    let (before, rest) = words.split_at(start);
    let (number, after) = rest.split_at(length.unwrap_or(rest.len()));
    let (number, before) =
        (number.replace(' ', ""), before.trim_end_matches([' ', '_', '-', '.', '#']));
    let lead = before.rsplit(|it: char| !it.is_alphabetic()).next().unwrap_or_default();
    let suffix =
        ["等", "등", "st", "nd", "rd", "th"].into_iter().find_map(|it| after.strip_prefix(it));
    let unit = ["acertos", "aciertos", "richtige", "numbers", "matches"]
        .into_iter()
        .find_map(|it| after.strip_prefix(it));
    let unled = before.strip_suffix(lead).unwrap_or(before);
    match (suffix, unit) {
        _ if number.contains('+') || lead == "match" || lead == "中" => {
            Some((TierKey::Name(number), format!("{unled} {after}")))
        }
        (_, Some(after)) => Some((TierKey::Name(number), format!("{before} {after}"))),
        (Some(after), _) => Some((rank(&number)?, format!("{before} {after}"))),
        _ => RANK.has(lead).then_some((rank(&number)?, format!("{unled} {after}"))),
    }
}

fn rank(number: &str) -> Option<TierKey> {
    Some(TierKey::Rank(usize::try_from(parse_whole(number)?).ok()?.checked_sub(1)?))
}

/// An amount as any operator writes it. Money has at most two decimals, so a point or a comma with
/// three digits after it parts thousands.
fn money(cell: &str) -> Option<Amount> {
    let digits = cell.trim_start_matches(|it: char| !it.is_ascii_digit());
    let length = digits.find(|it: char| !it.is_ascii_digit() && !"., '".contains(it));
    let (number, unit) = digits.split_at(length.unwrap_or(digits.len()));
    let (number, unit) = (number.trim_end(), unit.trim_end_matches(['元', '円', '원']));
    let is_currency =
        |unit: &str| unit.chars().count() <= 3 && !unit.contains(|it: char| it.is_ascii_digit());
    if let Ok(scaled) = format!("{number}{unit}").parse()
        && unit.contains(char::is_alphabetic)
    {
        return Some(scaled);
    }
    let (whole, fraction) = match number.rsplit_once(['.', ',']) {
        Some((whole, fraction)) if fraction.len() != 3 => (whole, fraction),
        _ => (number, "0"),
    };
    let mut groups = whole.split(['.', ',', ' ', '\'']);
    let whole = groups.clone().join("");
    let is_grouped = groups.next().is_some() && groups.all(|group| group.len() == 3);
    format!("{whole}.{fraction}").parse().ok().filter(|_| is_grouped && is_currency(unit))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_are_read_as_operators_write_them() {
        for cell in [
            "1234500",
            "1,234,500",
            "1.234.500",
            "R$ 1.234.500,00",
            "1 234 500 €",
            "$1,234,500.00",
            "1234500,0",
            "123.45万元",
            "1234500円",
            "1'234'500 CHF",
        ] {
            assert_eq!(money(cell), Some(Amount::from_units(1_234_500)), "{cell}");
        }
        for cell in ["1,23,45", "5 (10 winners)", "12 million dollars", "3 4"] {
            assert_eq!(money(cell), None, "{cell}");
        }
    }
}
