//! Tests that use the program and the library as users do. They are one binary, to link once.

mod backtest;
mod command_line;
mod common;
#[cfg(unix)]
mod documents;
mod judge_input;
mod known_values;
mod rule_files;
mod saved_runs;
mod seeds;
mod tickets;
#[cfg(unix)]
mod workbench;
