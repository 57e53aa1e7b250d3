//! Round values for the prizes that come close to a budget without passing it.

use itertools::Itertools;

use crate::base::{Amount, Error, Result, fact};
use crate::games::bobing::rules::{ByPrize, Prize, Values};

/// The share of the budget that is close enough.
const CLOSE: f64 = 0.97;

/// The amounts that count as round, roundest first. The first ladder that comes close is used.
const LADDERS: [Ladder; 5] = [
    Ladder { by_fives: true, least_step: 100, stretch: 1.15 },
    Ladder { by_fives: false, least_step: 100, stretch: 1.15 },
    Ladder { by_fives: false, least_step: 10, stretch: 1.15 },
    Ladder { by_fives: false, least_step: 1, stretch: 1.15 },
    Ladder { by_fives: false, least_step: 1, stretch: f64::INFINITY },
];

/// Amounts in hundredths, of at most two significant digits.
#[derive(Clone, Copy)]
struct Ladder {
    /// Whether the digits go 20, 25, 30 and so on after 10 to 19.
    by_fives: bool,
    least_step: i128,
    /// How far a value may be from its ideal, as a factor.
    stretch: f64,
}

/// One kind of prize that is in stock.
#[derive(Clone, Copy)]
struct Item {
    column: usize,
    /// At all the tables together.
    count: i128,
    /// The value in hundredths that would use up the budget exactly.
    ideal: f64,
}

/// In the order of [`Prize::COLUMNS`]. They follow `values`, or else give each kind an equal share.
pub fn within(
    budget: Amount,
    tables: u64,
    stock: ByPrize<u32>,
    values: Option<Values>,
) -> Result<[Amount; 6]> {
    let counts = [1].into_iter().chain(stock.0).enumerate().filter(|&(_, count)| count > 0);
    let values = values.map(Values::by_column);
    let values =
        values.filter(|values| counts.clone().any(|(column, _)| values[column] > Amount::ZERO));
    let item = |(column, count): (usize, u32)| Item {
        column,
        count: i128::from(count) * i128::from(tables),
        ideal: values.map_or(f64::from(count).recip(), |values| values[column].units()),
    };
    let mut items = counts.map(item).collect_vec();
    // A better prize is never worth less.
    for at in (1..items.len()).rev() {
        items[at - 1].ideal = items[at - 1].ideal.max(items[at].ideal);
    }
    let whole: f64 = items.iter().map(|item| item.ideal * item.count as f64).sum();
    let cheapest = items.iter().map(|item| item.ideal).filter(|&it| it > 0.0).fold(whole, f64::min);
    let least = Amount((whole / cheapest).ceil() as i128);
    if budget < least {
        return Err(Error::invalid(fact!("plan-budget-too-small", budget, least)));
    }
    items.iter_mut().for_each(|item| item.ideal *= budget.0 as f64 / whole);

    let mut found = [Amount::ZERO; Prize::COLUMNS.len()];
    for ladder in LADDERS {
        let values = ladder.climb(&items, budget.0);
        items.iter().zip(&values).for_each(|(item, &value)| found[item.column] = Amount(value));
        let is_faithful =
            |(item, &value): (&Item, &i128)| value as f64 * ladder.stretch >= item.ideal;
        if cost(&items, &values) as f64 >= CLOSE * budget.0 as f64
            && items.iter().zip(&values).all(is_faithful)
        {
            break;
        }
    }
    Ok(found)
}

fn cost(items: &[Item], values: &[i128]) -> i128 {
    items.iter().zip(values).map(|(item, value)| item.count * value).sum()
}

impl Ladder {
    /// The distance from one rung to the next around `value`.
    fn step(self, value: i128) -> i128 {
        let place = 10i128.pow(value.max(10).ilog10() - 1);
        (if self.by_fives && value >= 20 * place { 5 * place } else { place }).max(self.least_step)
    }

    /// Rounds every value down. Then, while the money lasts, raises the one that would be least
    /// above its ideal.
    fn climb(self, items: &[Item], budget: i128) -> Vec<i128> {
        let floor = |value: i128| value - value % self.step(value);
        let mut values = items.iter().map(|item| floor(item.ideal as i128)).collect_vec();
        loop {
            let spare = budget - cost(items, &values);
            let raise = |(at, item): (usize, &Item)| {
                let step = self.step(values[at]);
                let (raised, better) = (values[at] + step, at.checked_sub(1).map(|at| values[at]));
                let excess = raised as f64 / item.ideal;
                let is_allowed = excess < self.stretch && better.is_none_or(|it| raised <= it);
                (is_allowed && step * item.count <= spare).then_some((at, raised, excess))
            };
            let raises = items.iter().enumerate().filter_map(raise);
            match raises.min_by(|a, b| a.2.total_cmp(&b.2)) {
                Some((at, raised, _)) => values[at] = raised,
                None => return values,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::cases;

    proptest! {
        #![proptest_config(cases(500))]

        #[test]
        fn values_are_round_and_in_order_and_come_close_to_the_budget(
            per_table in prop_oneof![1000..5000i64, 1000..1_000_000i64],
            tables in 1..40u64,
            stock in [1..9u32, 1..20, 1..20, 1..90, 1..200],
            weights in prop::option::of([1..300i64, 1..99, 1..50, 1..20, 1..9, 1..5]),
        ) {
            let budget = Amount::from_units(per_table * tables as i64);
            let weights = weights.map(|weights| Values::new(weights.map(Amount::from_units)));
            let values = within(budget, tables, ByPrize(stock), weights).unwrap().map(Amount::hundredths);
            let counts = [1].into_iter().chain(stock).map(|count| i128::from(count) * i128::from(tables));
            let cost: i128 = counts.zip(values).map(|(count, value)| count * value).sum();
            prop_assert!((budget.0 * 95 / 100..=budget.0).contains(&cost), "{cost}");
            prop_assert!(values.is_sorted_by(|a, b| a >= b) && values[5] > 0);
            prop_assert!(values.iter().all(|value| value.to_string().trim_end_matches('0').len() <= 2));
        }
    }

    #[test]
    fn values_that_fit_the_budget_are_kept() {
        let values = [200, 80, 40, 20, 10, 5].map(Amount::from_units);
        let found = within(
            Amount::from_units(3 * 1000),
            3,
            ByPrize([2, 4, 8, 16, 32]),
            Some(Values::new(values)),
        );
        assert_eq!(found.unwrap(), values);
    }
}
