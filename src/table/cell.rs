//! One value of a table.

use std::fmt;

use crate::base::Amount;

/// One value in a table. Its `Display` form is the one in CSV files.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Cell {
    /// Not known.
    Empty,
    /// A name.
    Text(String),
    /// A whole number, never rounded.
    Whole(i128),
    /// Exact money or points.
    Amount(Amount),
    /// Any other number.
    Real(f64),
}

impl Cell {
    /// The value of a numeric cell.
    pub fn number(&self) -> Option<f64> {
        match *self {
            Self::Empty | Self::Text(_) => None,
            Self::Whole(value) => Some(value as f64),
            Self::Amount(amount) => Some(amount.units()),
            Self::Real(value) => Some(value),
        }
    }

    pub(crate) fn text(text: impl ToString) -> Self {
        Self::Text(text.to_string())
    }

    pub(crate) fn whole(value: impl TryInto<i128>) -> Self {
        value.try_into().map_or(Self::Empty, Self::Whole)
    }

    pub(crate) fn real(value: impl Into<Option<f64>>) -> Self {
        value.into().filter(|value| value.is_finite()).map_or(Self::Empty, Self::Real)
    }

    pub(crate) fn amount(amount: Option<Amount>) -> Self {
        amount.map_or(Self::Empty, Self::Amount)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => Ok(()),
            Self::Text(text) => f.write_str(text),
            Self::Whole(value) => value.fmt(f),
            Self::Amount(amount) => amount.fmt(f),
            Self::Real(0.0) => f.write_str("0"),
            Self::Real(value) => {
                // Twelve digits: all that a long chain of floats can vouch for.
                let value: f64 = format!("{value:.11e}").parse().map_err(|_| fmt::Error)?;
                if (1e-12..1e21).contains(&value.abs()) {
                    write!(f, "{value}")
                } else {
                    write!(f, "{value:e}")
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reals_have_twelve_digits_and_no_exponent_unless_extreme() {
        let printed = [1.0 / 3.0, -0.0, 1.0 / 292_201_338.0, 292_201_337.999_999_9, 2.5e-30]
            .map(|value| Cell::Real(value).to_string());
        assert_eq!(
            printed,
            ["0.333333333333", "0", "0.00000000342229781302", "292201338", "2.5e-30"]
        );
    }
}
