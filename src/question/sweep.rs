//! The scenarios of a study, and their reports put together.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::base::{Error, Fact, Result, Value, fact};
use crate::scenario::{Evidence, Finding, Scenario};
use crate::stats::Watch;
use crate::table::{Cell, Commentary, Invocation, Point, Report, Table};

/// The most points whose own answers are given, and the most notes or warnings of single points.
const MOST_TOLD: usize = 6;

/// A scenario for each combination of the axes' keys, the last axis moving fastest. A question
/// with nothing varied is a sweep of no axes and one point.
#[derive(Clone)]
pub(crate) struct Sweep {
    pub axes: Vec<Axis>,
    pub scenarios: Vec<Scenario>,
    /// The points that were asked for besides these, and that the time limit left no time to build.
    pub left_out: usize,
}

/// A setting that varies. It is part of the saved format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Axis {
    pub name: String,
    /// The values as they were asked for, such as `2..6`.
    pub written: String,
    pub keys: Vec<Key>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Key {
    Number(f64),
    Text(String),
}

impl Key {
    fn cell(&self) -> Cell {
        match *self {
            Self::Number(number) if number.fract() == 0.0 => Cell::Whole(number as i128),
            Self::Number(number) => Cell::Real(number),
            Self::Text(ref text) => Cell::text(text),
        }
    }
}

/// Names a point by its settings and their values.
pub(super) fn place<N: ToString, V: ToString>(point: impl Iterator<Item = (N, V)>) -> Value {
    let setting = |(name, value): (N, V)| {
        fact!("setting-at", name = setting_name(&name.to_string()), value = Value::name(value))
    };
    Value::list(point.map(setting))
}

fn setting_name(name: &str) -> Value {
    Value::name(format!("setting-{name}"))
}

pub(super) fn at_point<'a>(point: impl Iterator<Item = (&'a str, &'a str)>, error: Error) -> Error {
    error.reworded(|said| fact!("at-point", place = place(point), said))
}

/// A note is the same in any currency.
fn is_among(fact: &Fact, facts: &[Fact]) -> bool {
    let is_shared = |other: &Fact| {
        fact.values().all(|(name, value)| name == "currency" || other.get(name) == Some(value))
    };
    facts.iter().any(|other| other.kind() == fact.kind() && is_shared(other))
}

impl From<Scenario> for Sweep {
    fn from(scenario: Scenario) -> Self {
        Self { axes: Vec::new(), scenarios: vec![scenario], left_out: 0 }
    }
}

impl Sweep {
    pub fn table_names(&self) -> Vec<&'static str> {
        self.scenarios.iter().flat_map(Scenario::table_names).unique().collect()
    }

    pub(super) fn exact(&self, watch: &Watch) -> Result<Report> {
        Ok(self
            .combine(self.each(watch, |scenario, _| Ok(self.abridged(scenario.compute(watch)?)))?))
    }

    /// Does `work` at every point, in parallel. An error says which point it was.
    pub fn each<T: Clone + Send + 'static>(
        &self,
        watch: &Watch,
        work: impl Fn(&Scenario, usize) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        watch.side_by_side(self.scenarios.len(), |at| {
            work(&self.scenarios[at], at).map_err(|it| it.reworded(|cause| self.about(at, cause)))
        })
    }

    /// The key cells of a point.
    fn keys(&self, mut at: usize) -> Vec<Cell> {
        let mut keys = Vec::new();
        for axis in self.axes.iter().rev() {
            keys.insert(0, axis.keys[at % axis.keys.len()].cell());
            at /= axis.keys.len();
        }
        keys
    }

    /// A fact that holds at one point.
    fn about(&self, at: usize, said: Fact) -> Fact {
        if self.scenarios.len() == 1 {
            return said;
        }
        let names = self.axes.iter().map(|axis| &axis.name);
        fact!("at-point", place = place(names.zip(self.keys(at))), said)
    }

    /// As much of a point's finding as [`combine`](Self::combine) uses.
    pub fn abridged(&self, mut finding: Finding) -> Finding {
        if self.scenarios.len() > MOST_TOLD {
            finding.said.commentary.answers = Vec::new();
        }
        finding
    }

    /// One report from each point's finding.
    pub fn combine(&self, mut findings: Vec<Finding>) -> Report {
        if self.axes.is_empty() {
            return self.scenarios[0].report(findings.swap_remove(0));
        }
        let (reports, evidence): (Vec<_>, Vec<_>) =
            findings.into_iter().map(|it| (it.said, it.evidence)).unzip();
        let (first, count) = (&reports[0], reports.len());
        let method = match reports.iter().map(Report::method).all_equal_value() {
            Ok(method) => fact!("sweep-method", count, method = method.clone()),
            Err(_) => fact!("sweep-methods", count, method = first.method().clone()),
        };
        let mut report = Report::new(self.title(&reports), method, self.tables(&evidence));
        report.commentary = self.commentary(&reports);
        report.command = self.command(first.command.clone());
        let scenarios = || self.scenarios.iter();
        report.inputs =
            scenarios().flat_map(Scenario::inputs).unique_by(|it| &it.0).cloned().collect();
        report.glosses = scenarios().flat_map(Scenario::glosses).unique().collect();
        report.sample = first.sample.clone().map(|mut sample| {
            sample.trials = reports.iter().filter_map(Report::trials).fold(0, u64::saturating_add);
            sample.partial = reports.iter().any(Report::is_partial);
            sample
        });
        report
    }

    /// The points' tables of each name, one under another.
    fn tables(&self, evidence: &[Evidence]) -> Vec<Table> {
        let mut by_name: Vec<(&str, Vec<Point>)> = Vec::new();
        for (at, (scenario, evidence)) in self.scenarios.iter().zip(evidence).enumerate() {
            for (place, name) in scenario.table_names().into_iter().enumerate() {
                let (scenario, evidence) = (scenario.clone(), evidence.clone());
                let table = move || scenario.table(&scenario.model.tables()[place], &evidence);
                let point = Point { values: self.keys(at), table: Box::new(table) };
                match by_name.iter_mut().find(|(known, _)| *known == name) {
                    Some((_, points)) => points.push(point),
                    None => by_name.push((name, vec![point])),
                }
            }
        }
        let names = self.axes.iter().map(|axis| &axis.name[..]).collect_vec();
        let currency =
            self.scenarios.iter().map(Scenario::currency).all_equal_value().ok().flatten();
        by_name
            .into_iter()
            .map(|(_, points)| Table::stacked(&names, points.into(), currency))
            .collect()
    }

    /// As much of the points' titles as they share, with what varies.
    fn title(&self, reports: &[Report]) -> Fact {
        let shared = |name| {
            let values = reports.iter().map(|report| report.title().get(name));
            { values }.all_equal_value().ok().flatten().cloned()
        };
        let scenario = Value::name(format!("scenario-{}", self.scenarios[0].description.spec.name));
        let question = shared("question").unwrap_or(scenario);
        let names = Value::list(self.axes.iter().map(|axis| setting_name(&axis.name)));
        fact!("sweep-title", game = shared("game"), question, rules = shared("rules"), names)
    }

    fn commentary(&self, reports: &[Report]) -> Commentary {
        let told = |of: fn(&Report) -> &[Fact]| -> Vec<Fact> {
            let is_shared = |fact: &Fact| reports.iter().all(|report| is_among(fact, of(report)));
            let shared =
                of(&reports[0]).iter().filter(|fact| is_shared(fact)).cloned().collect_vec();
            let own = reports
                .iter()
                .enumerate()
                .flat_map(|(at, it)| of(it).iter().map(move |fact| (at, fact)));
            let own = own.filter(|(_, fact)| !is_among(fact, &shared)).collect_vec();
            let more = own
                .len()
                .checked_sub(MOST_TOLD + 1)
                .map(|count| fact!("sweep-more", count = count + 1));
            let own =
                own.into_iter().take(MOST_TOLD).map(|(at, fact)| self.about(at, fact.clone()));
            shared.iter().cloned().chain(own).chain(more).collect()
        };
        let answers = reports.iter().enumerate();
        let answers = answers
            .flat_map(|(at, it)| it.answers().iter().map(move |fact| self.about(at, fact.clone())));
        let mut commentary = Commentary {
            headline: None,
            answers: answers.collect(),
            notes: told(Report::notes),
            warnings: told(Report::warnings),
        };
        let (built, asked) = (reports.len(), reports.len() + self.left_out);
        commentary.warnings.extend((built < asked).then(|| fact!("sweep-cut-short", built, asked)));
        // Among many points some fit badly by luck alone, so the bar drops with their number.
        let fits =
            reports.iter().enumerate().filter_map(|(at, it)| Some((at, it.fit()?))).collect_vec();
        match fits.iter().min_by(|a, b| a.1.p_value.total_cmp(&b.1.p_value)) {
            Some((at, worst)) if worst.p_value * (fits.len() as f64) < 0.001 => {
                commentary.warnings.push(self.about(*at, worst.verdict()))
            }
            Some(_) => commentary.notes.push(fact!("sweep-fits", count = fits.len())),
            None => {}
        }
        commentary
    }

    /// The first point's command, with what varies in place of that point's values.
    fn command(&self, mut command: Invocation) -> Invocation {
        for Axis { name, written, .. } in &self.axes {
            let assigns = |name: &str, value: &str| value.starts_with(&format!("{name}="));
            command.settings.retain(|(known, value)| match &known[..] {
                "set" => !assigns(name, value),
                known => known != name && !assigns(name, &format!("{known}.{value}")),
            });
            command.add("vary", [format!("{name}={written}")]);
        }
        command
    }
}
