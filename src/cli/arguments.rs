//! The commands, each with its example. Their options are beside the code that uses them.

use clap::{Parser, Subcommand, ValueEnum};

use super::{audit, backtest, bench, check, generate, plan, replay, report, rules, tables, wheel};

pub const WELCOME: &str = "\
oddsmith: exact and simulated odds for Bo Bing, Bull Fight and lotteries.

Where to start:
  oddsmith report                                   every standard table
  oddsmith plan --guests 60 --minutes 70            plan a party
  oddsmith exact lottery ticket --rules powerball   price a ticket
  oddsmith exact bullfight hand --holding Aa,9b     weigh up a hand
  oddsmith replay bobing input.txt                  answer a judge input
  oddsmith check bobing --solution ./a.out          find a solution's mistake
  oddsmith rules                                    list the presets
  oddsmith --help                                   every command
";

/// Exact and simulated odds for Bo Bing, Bull Fight and lotteries
#[derive(Parser)]
#[command(
    name = "oddsmith",
    version,
    max_term_width = 80,
    after_help = "\
Examples:
  oddsmith report
  oddsmith simulate bobing party --players 12

Exit status: 0 done; 1 an answer differs, or nothing meets a target; 2 bad usage, bad input or an I/O error; 130 or 143 stopped by a signal."
)]
pub struct Arguments {
    /// Show no progress or notes; warnings and errors still appear
    #[arg(long, short, global = true, display_order = 900)]
    pub quiet: bool,
    /// The language of all that is meant for people; CSV, JSON keys and judge output have none
    #[arg(
        long,
        global = true,
        env = "ODDSMITH_LANG",
        hide_env_values = true,
        ignore_case = true,
        default_value = "en",
        display_order = 901
    )]
    pub lang: Lang,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Lang {
    #[value(alias = "")]
    En,
    #[value(aliases = ["zh-CN", "zh_CN", "zh-Hans"])]
    Zh,
}

#[derive(Subcommand)]
pub enum Command {
    /// Write the standard tables of every game, with a page that explains them
    #[command(after_help = "Example:\n  oddsmith report --out reports")]
    Report(report::Command),
    /// Compute a scenario's exact tables
    #[command(
        after_help = "Examples:\n  oddsmith exact bobing party --players 12\n  oddsmith exact lottery ticket --rules powerball --prize 5+1=500M\n  oddsmith exact lottery --vary rules=powerball,mega-millions,ssq"
    )]
    Exact(tables::Exact),
    /// Play a scenario many times, and compare it with the exact tables
    #[command(
        after_help = "Examples:\n  oddsmith simulate bullfight round --players 6 --trials 1e9\n  oddsmith simulate bobing party --precision 0.001 --out party"
    )]
    Simulate(tables::Simulate),
    /// Finish, extend or show a saved simulation
    #[command(after_help = "Example:\n  oddsmith resume my-run --trials 1e12")]
    Resume(tables::Resume),
    /// Add up the shards of a simulation
    #[command(after_help = "Example:\n  oddsmith merge shards --out whole")]
    Merge(tables::Merge),
    /// Turn the facts of a Bo Bing party into a shopping list
    #[command(
        after_help = "Example:\n  oddsmith plan --guests 60 --seats 10 --minutes 70 --budget 6000 --rules classic"
    )]
    Plan(plan::Command),
    /// Play lottery tickets against past draws
    #[command(
        after_help = "Example:\n  oddsmith backtest tickets.txt draws.csv --rules powerball --from 2024-01-01"
    )]
    Backtest(backtest::Command),
    /// Find the fewest lottery plays that guarantee a match, and print them as a ticket file
    #[command(
        after_help = "Example:\n  oddsmith wheel 1-12 --match 4 --if 4 --rules canada-649 > wheel.txt"
    )]
    Wheel(wheel::Command),
    /// Test a lottery's past draws for fairness
    #[command(after_help = "Example:\n  oddsmith audit draws.csv --rules canada-649")]
    Audit(audit::Command),
    /// List the presets, or print one as a rule file
    #[command(after_help = "Example:\n  oddsmith rules bobing classic > family.toml")]
    Rules(rules::Command),
    /// Turn a judge input into the judge's output
    #[command(
        after_help = "Examples:\n  oddsmith replay bobing input.txt\n  oddsmith replay bullfight input.txt --explain"
    )]
    Replay(replay::Command),
    /// Check a folder of judge cases, or find an input that breaks a solution
    #[command(
        after_help = "Examples:\n  oddsmith check bobing cases\n  oddsmith check bobing --solution 'python3 solve.py'"
    )]
    Check(check::Command),
    /// Write random, valid judge inputs
    #[command(
        after_help = "Example:\n  oddsmith generate bullfight --rare --seed 1 --out cases --cases 20"
    )]
    Generate(generate::Command),
    /// Measure this machine's speed
    #[command(after_help = "Example:\n  oddsmith bench bullfight round")]
    Bench(bench::Command),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(oddsmith completions bash)")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the man page
    #[command(after_help = "Example:\n  oddsmith man | man -l -")]
    Man,
}
