//! `oddsmith report`: the standard tables of every game.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use itertools::Itertools;
use serde_json::json;

use super::output::{Format, View};
use super::question::{Threads, with};
use super::{Context, console, values};
use crate::base::ensure_within;
use crate::engine::MAX_TRIALS;
use crate::native::{Folder, thread_pool};
use crate::render::terminal;
use crate::{
    Amount, Input, Report, Result, Scenario, Simulation, Table, bobing, bullfight, lottery,
};

const TITLE: &str = "The odds of Bo Bing, Bull Fight and lotteries";
const INDEX: &str = "README.md";
const SEED: u64 = 1;
const BILLION: u64 = 1_000_000_000;

#[derive(Args)]
pub struct Command {
    /// Where to write the CSV files and index.html
    #[arg(long, value_name = "DIR", default_value = "reports")]
    out: PathBuf,
    /// Replace a different run in that folder
    #[arg(long)]
    force: bool,
    /// Exactly this many trials of each scenario [default: a billion rolls, hands, rounds or draws]
    #[arg(long, value_name = "N", value_parser = values::count)]
    trials: Option<u64>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    view: View,
}

/// One scenario of the report.
struct Part {
    /// What its tables' names start with.
    prefix: String,
    scenario: Scenario,
    /// `None` for exact figures alone.
    trials: Option<u64>,
}

/// Every scenario is simulated beside its exact odds, and then the other presets are exact.
fn parts() -> Result<Vec<Part>> {
    let (dice, cards, uk) = (
        bobing::Rules::default(),
        bullfight::Rules::default(),
        lottery::Rules::preset("uk-lotto-2018")?,
    );
    let (party, hand, round) =
        (bobing::Party::default(), bullfight::Hand::default(), bullfight::Round::default());
    let stakes = bullfight::Match { bankroll: Some(Amount::from_units(300)), ..Default::default() };
    let tickets = lottery::Tickets::read(
        &uk,
        Input::new("tickets", &include_bytes!("uk-27-tickets.txt")[..]),
    )?;
    let simulated = [
        (bobing::roll(&dice), BILLION),
        (bobing::party(&dice, &party)?, BILLION / 200),
        (bullfight::hand(&cards, &hand)?, BILLION),
        (bullfight::round(&cards, &round)?, BILLION),
        (bullfight::match_play(&cards, &stakes)?, BILLION / 100),
        (lottery::ticket(&lottery::Rules::default()), BILLION),
        (lottery::portfolio(&uk, &tickets, &lottery::Portfolio::default())?, BILLION),
    ];
    let part = |scenario: Scenario, preset: Option<&str>, trials| {
        let spec = &scenario.description.spec;
        let prefix =
            [Some(&spec.game[..]), preset, Some(&spec.name)].into_iter().flatten().join("-");
        Part { prefix, scenario, trials }
    };
    let mut parts = simulated
        .into_iter()
        .map(|(scenario, trials)| part(scenario, None, Some(trials)))
        .collect_vec();
    let mut add = |preset, scenario| parts.push(part(scenario, Some(preset), None));
    for preset in bobing::Rules::preset_names().skip(1) {
        add(preset, bobing::roll(&bobing::Rules::preset(preset)?));
        add(preset, bobing::party(&bobing::Rules::preset(preset)?, &party)?);
    }
    add("niuniu", bullfight::hand(&bullfight::Rules::preset("niuniu")?, &hand)?);
    for preset in bullfight::Rules::preset_names().skip(1) {
        add(preset, bullfight::round(&bullfight::Rules::preset(preset)?, &round)?);
    }
    for preset in lottery::Rules::preset_names().skip(1) {
        add(preset, lottery::ticket(&lottery::Rules::preset(preset)?));
    }
    Ok(parts)
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        let (parts, pool, subject) =
            (parts()?, thread_pool(self.threads.threads)?, json!("report"));
        ensure_within("the number of trials", self.trials.unwrap_or(1), 1..=MAX_TRIALS)?;
        let names = parts
            .iter()
            .flat_map(|part| {
                part.scenario
                    .table_names()
                    .into_iter()
                    .map(|name| format!("{}-{name}", part.prefix))
            })
            .collect_vec();
        self.view.choose(&names.iter().map(String::as_str).collect_vec())?;
        let folder = Folder::for_subject(
            &self.out,
            subject,
            &names.iter().map(String::as_str).collect_vec(),
            self.force,
        )?;
        let prints_each = self.view.format == Format::Table
            && self.view.table.as_deref().is_none_or(|table| table == "all");

        // A closed pipe must not cost the files.
        let (mut reports, mut printed) = (Vec::new(), Ok(()));
        for Part { prefix, scenario, trials } in &parts {
            let mut report = match trials {
                Some(trials) => {
                    let simulation = scenario
                        .simulation()
                        .seed(SEED)
                        .trials(self.trials.unwrap_or(*trials))
                        .with_convergence();
                    watch(
                        with(simulation, self.threads.threads, Simulation::threads),
                        &format!("{prefix} "),
                        context,
                    )?
                }
                None => pool.install(|| scenario.exact())?,
            };
            report
                .tables
                .iter_mut()
                .for_each(|table| table.name = format!("{prefix}-{}", table.name));
            if prints_each {
                printed = printed.and_then(|()| self.print(&report, trials.is_some(), context));
            }
            if context.signals.exit_code().is_some() {
                context.console.warn(&format!("stopped: {} is left as it was", self.out.display()));
                return Ok(());
            }
            reports.push(report);
        }
        context.signals.deferred(|_| {
            let (title, wording) = (TITLE.into(), context.console.wording);
            let edition = crate::render::Edition { wording, workbook: false };
            let mut files = crate::render::files_of_several(&title, &reports, edition);
            files.push(crate::render::File::new(INDEX, |out| write_index(&reports, out)));
            folder.publish(&files, None)
        })?;
        if !prints_each {
            printed = self.view.show(&combined(&reports), &context.console);
        }
        context.console.note(format_args!(
            "Wrote {} CSV files; open {}.",
            names.len(),
            self.out.join("index.html").display()
        ));
        printed
    }

    fn print(
        &self,
        report: &Report,
        is_simulated: bool,
        Context { console, .. }: &Context,
    ) -> Result<()> {
        let shown = if is_simulated || self.view.table.is_some() { report.tables.len() } else { 1 };
        let tables = report.tables.iter().take(shown).collect_vec();
        console::print_line(terminal::render(report, &tables, console.style()))?;
        report.warning_facts().iter().cloned().for_each(|warning| console.warn(warning));
        Ok(())
    }
}

/// Runs a simulation with a progress bar. A signal stops it with a partial report.
fn watch(
    simulation: Simulation<'static>,
    label: &str,
    Context { console, signals }: &Context,
) -> Result<Report> {
    let mut meter = console.meter(label, "trials");
    signals.deferred(|stop| {
        simulation.stop_on(stop).on_progress(|progress| meter.follow(progress)).run()
    })
}

fn combined(reports: &[Report]) -> Report {
    let method = format!("Exact, or simulated with seed {SEED} where a table has intervals.");
    Report::new(
        TITLE.into(),
        method.into(),
        reports.iter().flat_map(Report::tables).cloned().collect(),
    )
}

fn write_index(reports: &[Report], out: &mut dyn Write) -> Result<()> {
    writeln!(out, "# {TITLE}\n")?;
    writeln!(
        out,
        "`oddsmith report` writes this folder. [index.html](index.html) has the answers in words, the charts,"
    )?;
    writeln!(
        out,
        "and the rules and command behind each table. Simulated tables have the exact figures beside them.\n"
    )?;
    writeln!(out, "| File | What it answers |\n|---|---|")?;
    let (simulated, exact): (Vec<_>, Vec<_>) =
        reports.iter().partition(|report| report.sample.is_some());
    for report in simulated {
        writeln!(out, "| **{}** | {} |", report.title(), report.method())?;
        report.tables.iter().try_for_each(|table| {
            let (name, title) = (table.name(), table.title());
            writeln!(out, "| [{name}.csv]({name}.csv) | {title} |")
        })?;
    }
    writeln!(
        out,
        "\nThe other presets have the same tables, exact.\n\n| Question | Tables |\n|---|---|"
    )?;
    for report in exact {
        let link = |(table, part): (&Table, &str)| format!("[{part}]({}.csv)", table.name);
        let stem = report.tables[0].name.rfind('-').map_or(0, |dash| dash + 1);
        writeln!(
            out,
            "| {} | {} |",
            report.title(),
            report.tables.iter().map(|table| link((table, &table.name[stem..]))).format(", ")
        )?;
    }
    Ok(())
}
