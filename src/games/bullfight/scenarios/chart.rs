//! The advice boiled down to what a player can work out at the table: how near the four cards are
//! to a cow, and the last digit of their sum, which with a 10 or a picture to come is its value.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::advice::Adviser;
use super::heading;
use crate::base::{Value, fact};
use crate::games::bullfight::model::holdings;
use crate::games::bullfight::rules::{HandType, Rules, points};
use crate::table::{Grid, Square};

/// A line of the chart. Later ones are better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Prospect {
    /// So many of the ten values that a fifth card can have make a cow or better.
    Outs(usize),
    /// Any does. Cows tie so often that it matters whether the highest card is one of the top two.
    Cow { has_high_card: bool },
}

impl Prospect {
    fn of(rules: &Rules, [a, b, c, d]: [u8; 4]) -> Self {
        match (1..=10)
            .filter(|&fifth| rules.reading([a, b, c, d, fifth]).kind != HandType::NoCow)
            .count()
        {
            10 => Self::Cow { has_high_card: d + 1 >= rules.ranks() },
            outs => Self::Outs(outs),
        }
    }

    fn label(self, rules: &Rules) -> Value {
        let high = if rules.ranks() == 10 { "9/10" } else { "Q/K" };
        match self {
            Self::Outs(outs) => fact!("chart-outs", outs).into(),
            Self::Cow { has_high_card } => fact!("chart-cow", has_high_card, high).into(),
        }
    }
}

pub fn chart(adviser: &Adviser) -> Grid {
    let (rules, worths) = (&adviser.deal.rules, &adviser.advice().worths);
    let mut lines = BTreeMap::<_, [Option<f64>; 10]>::new();
    for (ranks, holding) in holdings(rules.ranks()).filter(|&(_, holding)| worths[holding] != 0.0) {
        let digit = usize::from(ranks.map(points).iter().sum::<u8>() % 10);
        *lines.entry(Reverse(Prospect::of(rules, ranks))).or_default()[digit].get_or_insert(0.0) +=
            worths[holding];
    }
    let followed = |worth: &f64| adviser.bet_on(*worth) as f64 * worth;
    let by_chart: f64 = lines.values().flatten().flatten().map(followed).sum();
    let by_table: f64 = worths.iter().map(followed).sum();
    let square =
        |worth: f64| Square { text: adviser.bet_on(worth).into(), shade: f64::from(worth > 0.0) };
    Grid {
        title: fact!("chart-title"),
        down: (fact!("chart-down"), lines.keys().map(|line| line.0.label(rules)).collect()),
        across: (fact!("chart-across"), (0..10).map(Value::Label).collect()),
        squares: lines.values().map(|line| line.map(|worth| worth.map(square)).into()).collect(),
        legend: Some(fact!(
            "chart-legend",
            by_chart = heading::points(rules, by_chart),
            by_table = heading::points(rules, by_table)
        )),
    }
}
