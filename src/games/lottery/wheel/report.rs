//! What is said of a wheel, and its ticket file.

use itertools::Itertools;

use super::Wheel;
use super::check::Guarantee;
use super::order::Order;
use crate::base::{Amount, Fact, Value, fact};
use crate::games::lottery::Rules;
use crate::games::lottery::rules::Balls;
use crate::rules::describe;
use crate::table::{Cell, Cells, Commentary, Invocation, Report, Table};

pub(crate) const WHEEL_TABLES: [&str; 2] = ["plays", "summary"];

/// A wheel that has passed its check.
pub struct Found<'a> {
    pub rules: Option<&'a Rules>,
    pub wheel: &'a Wheel,
    pub order: Order,
    pub lines: Vec<Balls>,
    pub steps: u64,
    pub is_cut_short: bool,
}

impl Found<'_> {
    pub fn report(&self) -> Report {
        let Guarantee { numbers, matched, drawn, .. } = self.order.guarantee;
        let question = fact!("wheel-question", numbers = numbers.len(), matched, drawn);
        let (seed, steps) = (Value::Label(self.wheel.seed), self.steps);
        let method = fact!("wheel-method", seed, steps = (steps > 0).then_some(steps));
        let title = fact!("wheel-title", question = question.clone());
        let mut report = Report::new(title, method, vec![self.plays(), self.summary()]);
        let mut settings = Vec::new();
        if let Some(rules) = self.rules {
            let description = describe(&rules.setup, "wheel", question, ());
            (report.heading[0], report.inputs) = (description.title, description.inputs);
            settings = description.command.settings;
        }
        (report.command, report.commentary) = (self.command(settings), self.commentary());
        report = report.in_currency(self.rules.and_then(|rules| rules.setup.currency.as_deref()));
        report.outputs = vec![("wheel.txt".into(), ticket_file(&report, Fact::to_string))];
        report
    }

    fn size(&self) -> u64 {
        self.order.plays(self.lines.len() as u128)
    }

    fn cost(&self) -> Option<Amount> {
        Some(Amount(self.order.price?.0 * i128::from(self.size())))
    }

    fn plays(&self) -> Table {
        let text = |balls: Balls| Cells::default().said(Cell::text(balls), Value::text(balls));
        let row = |(at, &line)| {
            Cells::from(vec![Cell::Whole(at)]).then(text(line)).then(text(self.order.extra))
        };
        let rows = (1..).zip(&self.lines).map(row).collect_vec();
        Table::plain(
            WHEEL_TABLES[0],
            fact!("wheel-plays-title"),
            &["line", "numbers", "extra"],
            rows,
        )
    }

    fn summary(&self) -> Table {
        let rows = [
            ("plays", Cell::Whole(self.size().into())),
            ("lower-bound", Cell::Whole(self.order.lower_bound().into())),
            ("cost", self.cost().map_or(Cell::Empty, Cell::Amount)),
        ];
        let rows = rows.map(|(measure, value)| vec![Cell::text(measure), value]).to_vec();
        Table::plain(WHEEL_TABLES[1], fact!("summary-title"), &["measure", "value"], rows)
    }

    fn commentary(&self) -> Commentary {
        let Guarantee { numbers, matched, drawn, bankers, bankers_drawn } = self.order.guarantee;
        let (plays, least, lines) = (self.size(), self.order.lower_bound(), self.lines.len());
        let has_bankers = bankers.len() > 0;
        let played: Balls = self.lines.iter().flat_map(|line| line.iter()).collect();
        let unplayed = Some(numbers.without(played)).filter(|unplayed| unplayed.len() > 0);
        let is_forced = bankers_drawn > 0 && self.wheel.bankers_drawn.is_none();
        let could_assume = has_bankers && self.wheel.bankers_drawn.is_none() && !is_forced;
        let (numbers, all_bankers, bankers) = (spelled(numbers), bankers.len(), spelled(bankers));
        let bankers_drawn = Some(bankers_drawn).filter(|&count| count > 0);
        let answers = [
            Some(fact!("wheel-guarantee", numbers, matched, drawn, bankers_drawn)),
            has_bankers.then(|| fact!("wheel-bankers", bankers)),
            Some(fact!("wheel-cost", plays, cost = self.cost())),
            Some(fact!("wheel-bound", least, is_met = plays == least, has_bankers)),
        ];
        let notes = [
            (self.order.plays_a_line > 1)
                .then(|| fact!("wheel-systems", lines, each = self.order.plays_a_line)),
            unplayed.map(|numbers| fact!("wheel-unplayed", numbers = spelled(numbers))),
            could_assume.then(|| fact!("wheel-assume-bankers", count = all_bankers.min(drawn))),
            Some(fact!("wheel-same-return")),
        ];
        let warning = is_forced.then(|| fact!("wheel-needs-bankers", matched, bankers_drawn));
        Commentary::new(answers, notes, [warning])
    }

    /// `settings` are those that give the rules.
    fn command(&self, settings: Vec<(&'static str, String)>) -> Invocation {
        let Guarantee { numbers, matched, drawn, bankers, .. } = self.order.guarantee;
        let listed = |balls: Balls| (balls.len() > 0).then(|| spelled(balls));
        let stated_price = self.rules.and_then(|rules| rules.setup.price);
        Invocation { words: vec!["wheel".into(), spelled(numbers)], settings }
            .with("picks", self.wheel.picks.filter(|_| self.rules.is_none()))
            .with("match", Some(matched))
            .with("if", Some(drawn))
            .with("extra", listed(self.order.extra))
            .with("bankers", listed(bankers))
            .with("bankers-drawn", self.wheel.bankers_drawn)
            .with("price", self.order.price.filter(|&it| Some(it) != stated_price))
            .with("seed", Some(self.wheel.seed))
            .with("steps", self.wheel.steps.filter(|_| !self.is_cut_short))
    }
}

/// As numbers are typed: `1-5,8,9`.
fn spelled(balls: Balls) -> String {
    let runs =
        balls.iter().map(|ball| (ball, ball)).coalesce(|run, next| match run.1 + 1 == next.0 {
            true => Ok((run.0, next.1)),
            false => Err((run, next)),
        });
    let spell = |(first, last): (u8, u8)| match last - first {
        0 => first.to_string(),
        1 => format!("{first},{last}"),
        _ => format!("{first}-{last}"),
    };
    runs.map(spell).join(",")
}

/// A wheel's lines, under what its report says as comments.
pub(crate) fn ticket_file(report: &Report, say: impl Fn(&Fact) -> String) -> String {
    let Commentary { answers, notes, .. } = &report.commentary;
    let said = report.heading.iter().chain(answers.iter()).chain(notes.iter()).map(say).join("\n");
    let comments = said.lines().map(|line| format!("# {line}\n"));
    let tickets = report.tables[0].rows().map(|row| {
        let parts = row.cells[1..].iter().map(Cell::to_string);
        parts.filter(|part| !part.is_empty()).join(" + ") + "\n"
    });
    comments.chain(tickets).collect()
}
