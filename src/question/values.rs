//! The values that a varied setting takes: `a,b,c`, `a..b` or `a..b:STEP`.

use serde_json::Value as Json;

use crate::base::{Error, Result, Value, fact, parse_decimal};
use crate::game::typed;
use crate::text::plain;

/// Ranges are counted in billionths, so that `0..1:0.1` lands on each tenth.
const DECIMALS: u32 = 9;
const UNIT: u128 = 10u128.pow(DECIMALS);

pub(super) enum Values {
    List(Vec<String>),
    Range { first: u128, last: u128, step: u128, suffix: &'static str },
}

impl Values {
    pub fn parse(written: &str) -> Result<Self> {
        let bad = || Error::invalid(fact!("bad-values", values = Value::token(written)));
        if let Ok(Json::Array(items)) = serde_json::from_str(written) {
            let items: Vec<String> = items.iter().map(typed).collect();
            return if items.is_empty() { Err(bad()) } else { Ok(Self::List(items)) };
        }
        let text: String = written.chars().filter_map(plain).collect();
        // A path such as `../house.toml` is no range.
        let Some((first, rest)) = text.split_once("..").filter(|_| !text.contains(['/', '\\']))
        else {
            let items: Vec<String> = text.split(',').map(|item| item.trim().into()).collect();
            return if items.iter().any(String::is_empty) {
                Err(bad())
            } else {
                Ok(Self::List(items))
            };
        };
        let (last, step) =
            rest.split_once(':').map_or((rest, None), |(last, step)| (last, Some(step)));
        let suffix = if last.trim().ends_with('%') { "%" } else { "" };
        let number = |text: &str| {
            let digits = text.trim().strip_suffix(suffix).unwrap_or(text);
            parse_decimal(digits, DECIMALS)
                .filter(|number| number / UNIT <= u64::MAX.into())
                .ok_or_else(bad)
        };
        let (first, last) = (number(first)?, number(last)?);
        // By default the last decimal place that the ends use, and at most 1.
        let places = (0..=DECIMALS).rev().map(|exponent| 10u128.pow(exponent));
        let usual = { places }.find(|place| first % place == 0 && last % place == 0).unwrap_or(1);
        let step = step.map_or(Ok(usual), number)?;
        if step == 0 || first > last {
            return Err(bad());
        }
        Ok(Self::Range { first, last, step, suffix })
    }

    pub fn count(&self) -> u128 {
        match self {
            Self::List(items) => items.len() as u128,
            Self::Range { first, last, step, .. } => (last - first).div_ceil(*step) + 1,
        }
    }

    /// The value at `index`, as it would be typed. A range's last step may be a short one.
    pub fn get(&self, index: u128) -> String {
        match self {
            Self::List(items) => items[index as usize].clone(),
            Self::Range { first, last, step, suffix } => {
                decimal(step.saturating_mul(index).saturating_add(*first).min(*last), suffix)
            }
        }
    }

    /// How the first so many of them are written.
    pub fn first(&self, count: usize) -> String {
        match self {
            Self::List(items) => Json::from(&items[..count]).to_string(),
            Self::Range { step, suffix, .. } => {
                format!(
                    "{}..{}:{}",
                    self.get(0),
                    self.get(count as u128 - 1),
                    decimal(*step, suffix)
                )
            }
        }
    }
}

fn decimal(billionths: u128, suffix: &str) -> String {
    let digits = format!("{}.{:09}", billionths / UNIT, billionths % UNIT);
    format!("{}{suffix}", digits.trim_end_matches('0').trim_end_matches('.'))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn all(text: &str) -> String {
        let values = Values::parse(text).unwrap();
        (0..values.count()).map(|index| values.get(index)).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn ranges_include_both_ends_and_do_not_drift() {
        for (text, right) in [
            ("8..11", "8 9 10 11"),
            ("0..0.3", "0 0.1 0.2 0.3"),
            ("0..2B:500M", "0 500000000 1000000000 1500000000 2000000000"),
            ("1..10:4", "1 5 9 10"),
            ("0..5%:2.5%", "0% 2.5% 5%"),
            ("3..3", "3"),
            ("a, ../b.toml", "a ../b.toml"),
            ("[2, \"x\"]", "2 x"),
        ] {
            assert_eq!(all(text), right);
            for (count, last) in (1..).zip(right.split(' ')) {
                let first = all(&Values::parse(text).unwrap().first(count));
                assert!(right.starts_with(&first) && first.ends_with(last), "{first}");
            }
        }
    }

    #[test]
    fn what_is_no_list_or_range_is_refused() {
        for text in ["", "1,,2", "5..1", "1..5:0", "a..b", "1..", "1..1e30", "[]", "1%..5"] {
            assert!(Values::parse(text).is_err(), "{text}");
        }
    }
}
