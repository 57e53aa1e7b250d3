//! The advice boiled down to what a player can work out at the table: how near the four cards are
//! to a cow, and the last digit of their sum, which with a 10 or a picture to come is its value.

use std::collections::BTreeMap;

use super::advice::Adviser;
use super::heading;
use crate::base::{Value, fact};
use crate::games::bullfight::model::holdings;
use crate::games::bullfight::rules::{HandType, Rules, points};
use crate::table::{Grid, Square};

/// A line of the chart, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Prospect {
    /// Any fifth card makes a cow or better.
    Cow,
    /// A 10 or a picture does, and no other value is as likely.
    WaitsForTen,
    Neither,
}

impl Prospect {
    fn of(rules: &Rules, [a, b, c, d]: [u8; 4]) -> Self {
        let makes_cow = |fifth| rules.reading([a, b, c, d, fifth]).kind != HandType::NoCow;
        match ((1..=10).all(makes_cow), makes_cow(10)) {
            (true, _) => Self::Cow,
            (false, true) => Self::WaitsForTen,
            (false, false) => Self::Neither,
        }
    }

    fn label(self) -> Value {
        Value::Fact(match self {
            Self::Cow => fact!("chart-cow"),
            Self::WaitsForTen => fact!("chart-waits-for-ten"),
            Self::Neither => fact!("chart-neither"),
        })
    }
}

pub fn chart(adviser: &Adviser) -> Grid {
    let (rules, worths) = (&adviser.deal.rules, &adviser.advice().worths);
    let mut lines = BTreeMap::<_, [Option<f64>; 10]>::new();
    for (ranks, holding) in holdings(rules.ranks()).filter(|&(_, holding)| worths[holding] != 0.0) {
        let digit = usize::from(ranks.map(points).iter().sum::<u8>() % 10);
        *lines.entry(Prospect::of(rules, ranks)).or_default()[digit].get_or_insert(0.0) +=
            worths[holding];
    }
    let followed = |worth: &f64| adviser.bet_on(*worth) as f64 * worth;
    let by_chart: f64 = lines.values().flatten().flatten().map(followed).sum();
    let by_table: f64 = worths.iter().map(followed).sum();
    let square =
        |worth: f64| Square { text: adviser.bet_on(worth).into(), shade: f64::from(worth > 0.0) };
    Grid {
        title: fact!("chart-title"),
        down: (fact!("chart-down"), lines.keys().map(|line| line.label()).collect()),
        across: (fact!("chart-across"), (0..10).map(Value::Label).collect()),
        squares: lines.values().map(|line| line.map(|worth| worth.map(square)).into()).collect(),
        legend: Some(fact!(
            "chart-legend",
            by_chart = heading::points(rules, by_chart),
            by_table = heading::points(rules, by_table)
        )),
    }
}
