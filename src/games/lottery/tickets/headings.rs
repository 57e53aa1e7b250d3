//! What the headings of ticket files and histories say about their columns.

use itertools::Itertools;

use super::items;
use crate::base::parse_whole;
use crate::games::lottery::rules::MAX_BALLS;

/// Headings to know a kind of column by.
pub struct Vocabulary {
    parts: &'static [&'static str],
    /// Too short to look for inside a longer heading.
    wholes: &'static [&'static str],
}

/// Columns that may look like balls and are not.
pub const NOT_BALLS: Vocabulary = Vocabulary {
    parts: &[
        "multipl",
        "megaplier",
        "power play",
        "powerplay",
        "winners",
        "rollover",
        "machine",
        "ball set",
        "gewinner",
        "gagnants",
        "注数",
    ],
    wholes: &["#", "id", "no", "no.", "nr", "nr.", "day", "week", "month", "序号"],
};

/// Bonus and extra balls.
pub const SECOND_BALLS: Vocabulary = Vocabulary {
    parts: &[
        "bonus",
        "extra",
        "star",
        "powerball",
        "power ball",
        "mega",
        "euro",
        "blue",
        "back",
        "zusatz",
        "étoile",
        "etoile",
        "蓝",
        "后区",
        "特别",
    ],
    wholes: &["pb", "mb", "bb", "bn"],
};

impl Vocabulary {
    pub fn has(&self, heading: &str) -> bool {
        let heading = heading.to_lowercase();
        self.parts.iter().any(|part| heading.contains(part)) || self.wholes.contains(&&*heading)
    }
}

/// Whether headings differ only in their numbers, like `Ball 1` and `Ball 2`.
pub fn is_series<'a>(headings: impl Iterator<Item = &'a str> + Clone) -> bool {
    let stem = |heading: &str| heading.trim().replace(|it: char| it.is_ascii_digit(), "");
    headings.clone().all(|heading| numbers_in(heading).next().is_some())
        && headings.map(stem).all_equal()
}

/// Every run of digits, even inside a word.
fn numbers_in(text: &str) -> impl Iterator<Item = u64> {
    text.split(|it: char| !it.is_ascii_digit()).filter_map(parse_whole)
}

/// A ticket file's title or header, and not a ticket with a slip or a stray word in it.
pub fn is_heading(text: &str, picks: usize) -> bool {
    let is_number = |item: &str| parse_whole(item).is_some();
    let (numbers, words): (Vec<_>, Vec<_>) = items(text).partition(|item| is_number(item));
    let starts_with_word =
        items(text).next().is_some_and(|item| item.starts_with(|it: char| !it.is_ascii_digit()));
    let balls = numbers_in(text).filter(|&number| number <= MAX_BALLS).collect_vec();
    let numbers_columns = balls.iter().tuple_windows().all(|(&a, &b)| b == a + 1 || b == 1)
        && !items(text).tuple_windows().any(|(a, b)| is_number(a) && is_number(b));
    // A title may have a date, and the name of a game such as 6/49.
    let holds_ticket = balls.len() >= picks.max(5) && !numbers_columns;
    starts_with_word && !holds_ticket && (words.len() >= numbers.len() || numbers.len() + 1 < picks)
}

/// Whether a header has a column for each of so many `numbers`, and belies that the first `main`
/// of them are a ticket's main numbers.
pub fn belies(header: &str, numbers: usize, main: usize, picks: usize) -> bool {
    let columns = match header.contains([',', ';', '\t']) {
        true => header.split([',', ';', '\t']).filter(|it| !it.trim().is_empty()).collect_vec(),
        false if numbers_in(header).count() > 1 => items(header).collect(),
        false => return false,
    };
    let is_series = |columns: &[&str]| is_series(columns.iter().copied());
    columns.len() == numbers
        && !is_series(&columns[..main])
        && (main > picks || columns.windows(main).any(is_series))
}
