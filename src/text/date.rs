//! Dates as publishers and spreadsheets write them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::base::{Error, Result, Value, fact, parse_whole};

/// A calendar day, written `2025-04-08`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(jiff::civil::Date);

/// The order of the parts in a date such as `01/02/03`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum DateOrder {
    /// Day, month, year.
    Dmy,
    /// Month, day, year.
    Mdy,
    /// Year, month, day.
    Ymd,
}

impl DateOrder {
    pub(crate) const ALL: [Self; 3] = [Self::Dmy, Self::Mdy, Self::Ymd];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Dmy => "dmy",
            Self::Mdy => "mdy",
            Self::Ymd => "ymd",
        }
    }
}

/// The three numbers of something shaped like a date, before their order is known.
#[derive(Clone, Copy, Debug)]
pub(crate) struct DateParts {
    numbers: [u64; 3],
    /// Where the month was spelled out.
    named_month: Option<usize>,
}

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
const WEEKDAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

/// The position, from 1, of the name that `word` is or abbreviates.
fn position(names: &[&str], word: &str) -> Option<u64> {
    let word = word.trim_end_matches(['.', ',']).to_ascii_lowercase();
    (1..).zip(names).find(|(_, name)| word.len() >= 3 && name.starts_with(&word)).map(|(at, _)| at)
}

pub(crate) fn is_month(word: &str) -> bool {
    position(&MONTHS, word).is_some()
}

pub(crate) fn is_weekday(word: &str) -> bool {
    position(&WEEKDAYS, word).is_some()
}

impl DateParts {
    /// Reads a date, less any weekday before it and time of day after it.
    pub fn parse(text: &str) -> Option<Self> {
        let text = match text.find(':') {
            Some(colon) => text[..colon].trim_end_matches(|it: char| it.is_ascii_digit()),
            None => text.split(['(', '（']).next()?,
        };
        let text = text.trim_end_matches('T').trim();
        if text.len() == 8
            && let Some(digits @ 19_000_000..21_000_000) = parse_whole(text)
        {
            let numbers = [digits / 10_000, digits / 100 % 100, digits % 100];
            return Some(Self { numbers, named_month: None });
        }
        let mut parts = Self { numbers: [0; 3], named_month: None };
        let mut words = text
            .split(['-', '/', '.', ',', ' ', '年', '月', '日'])
            .filter(|word| !word.is_empty() && !is_weekday(word));
        for (at, number) in parts.numbers.iter_mut().enumerate() {
            let word = words.next()?;
            let digits = ["st", "nd", "rd", "th"].iter().find_map(|end| word.strip_suffix(end));
            *number = match parse_whole(digits.unwrap_or(word)) {
                Some(value) => value,
                None => position(&MONTHS, word).inspect(|_| parts.named_month = Some(at))?,
            };
        }
        // Three small numbers are a date only between slashes or dots: `1 2 3` are balls.
        let marked = text.contains(['/', '.', '年']) || parts.named_month.is_some();
        let has_year = parts.numbers[0] > 1000 || parts.numbers[2] > 1000;
        (words.next().is_none() && (marked || has_year)).then_some(parts)
    }

    /// The date, if there is one, when the parts are in this order. A year that comes first or a
    /// month in words speaks for itself.
    pub fn read(self, order: DateOrder) -> Option<Date> {
        let [first, second, third] = self.numbers;
        let (year, month, day) = match (self.named_month, order) {
            _ if first > 1000 => (first, second, third),
            (Some(0), _) | (None, DateOrder::Mdy) => (third, first, second),
            (Some(1), _) | (None, DateOrder::Dmy) => (third, second, first),
            _ => (first, second, third),
        };
        let year = match year {
            0..69 => year + 2000,
            69..100 => year + 1900,
            100..1000 => return None,
            _ => year,
        };
        let date = jiff::civil::Date::new(
            year.try_into().ok()?,
            month.try_into().ok()?,
            day.try_into().ok()?,
        );
        date.ok().map(Date)
    }
}

impl FromStr for Date {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        DateParts::parse(text)
            .filter(|parts| parts.numbers[0] > 1000)
            .and_then(|parts| parts.read(DateOrder::Ymd))
            .ok_or_else(|| Error::invalid(fact!("text-not-a-date", text = Value::token(text))))
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Date {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Date {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        crate::base::parse_scalar(deserializer, "a date")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn readings(text: &str) -> Vec<String> {
        let parts = DateParts::parse(text);
        let mut dates: Vec<_> = DateOrder::ALL
            .iter()
            .filter_map(|&order| Some(parts?.read(order)?.to_string()))
            .collect();
        dates.dedup();
        dates
    }

    #[test]
    fn clear_dates_have_one_reading() {
        let spellings = [
            "2020-09-26",
            "2020/9/26",
            "20200926",
            "2020年9月26日",
            "2020-09-26T21:25:00",
            "09/26/2020",
            "26.09.2020",
            "26-Sep-20",
            "Sat, Sept 26th, 2020",
            "9/26/20 0:00",
            "2020-09-26(六)",
        ];
        for text in spellings {
            assert_eq!(readings(text), ["2020-09-26"], "{text}");
        }
    }

    #[test]
    fn day_and_month_are_never_guessed() {
        assert_eq!(readings("01/02/2024"), ["2024-02-01", "2024-01-02"]);
        assert!("01/02/2024".parse::<Date>().is_err());
    }

    #[test]
    fn balls_and_impossible_days_are_not_dates() {
        for text in ["1 2 3", "01-02-03", "01-02-03-04-05", "2023-02-29", "2003001"] {
            assert!(readings(text).is_empty(), "{text}");
        }
    }
}
