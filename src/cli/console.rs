//! Standard output for results, and standard error for all else.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};

use crate::base::{Fact, Value, fact, printable};
use crate::render::terminal::{Style, wrapped};
use crate::{Dialect, Error, Language, Progress, Result, Wording};

pub struct Console {
    quiet: bool,
    pub wording: Wording,
}

/// Writes to standard output, and reports a failure to flush it.
pub fn print<T>(write: impl FnOnce(&mut BufWriter<StdoutLock>) -> Result<T>) -> Result<T> {
    let mut out = BufWriter::with_capacity(64 << 10, io::stdout().lock());
    let written = write(&mut out)?;
    out.flush()?;
    Ok(written)
}

pub fn print_line(line: impl Display) -> Result<()> {
    print(|out| Ok(writeln!(out, "{line}")?))
}

/// There is nowhere to report a failure of standard error.
fn aside(line: impl Display) {
    _ = writeln!(io::stderr(), "{line}");
}

fn warning(wording: Wording, warning: Fact) -> String {
    let line = wording.say(&fact!("console-warning", warning));
    if io::stderr().is_terminal() { wrapped(&line) } else { line }
}

impl Console {
    pub fn new(quiet: bool, language: Language) -> Self {
        Self { quiet, wording: Wording::new(language, Dialect::CommandLine) }
    }

    pub fn style(&self) -> Style {
        let is_refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let is_dumb = std::env::var_os("TERM").is_some_and(|value| value == "dumb");
        Style {
            colour: io::stdout().is_terminal() && !is_refused && !is_dumb,
            wording: self.wording,
        }
    }

    pub fn note(&self, message: impl Display) {
        if !self.quiet {
            aside(printable(&message.to_string()));
        }
    }

    pub fn warn(&self, fact: Fact) {
        aside(warning(self.wording, fact));
    }

    pub fn error(&self, error: &Error) {
        aside(format_args!(
            "{}{}",
            self.wording.say(&fact!("error-prefix")),
            self.wording.explain(error)
        ));
    }

    /// Shows on a terminal only.
    pub fn meter(&self, label: &str, unit: &'static str) -> Meter {
        let target =
            if self.quiet { ProgressDrawTarget::hidden() } else { ProgressDrawTarget::stderr() };
        let meter = Meter {
            bar: ProgressBar::with_draw_target(None, target).with_message(label.to_owned()),
            unit,
            wording: self.wording,
            start: None,
            parts: 1,
            has_overrun: false,
            has_warned: false,
        };
        meter.restyle("{msg}{spinner} {elapsed}");
        if !meter.bar.is_hidden() {
            meter.bar.enable_steady_tick(Duration::from_millis(100));
        }
        meter
    }
}

/// A progress bar that clears itself.
pub struct Meter {
    bar: ProgressBar,
    unit: &'static str,
    wording: Wording,
    /// The trials that were done when it was first told.
    start: Option<u64>,
    /// The steps of the bar in one unit.
    parts: u64,
    has_overrun: bool,
    has_warned: bool,
}

impl Meter {
    fn restyle(&self, template: &str) {
        let Self { unit, parts, wording, .. } = *self;
        let done = move |state: &ProgressState, out: &mut dyn std::fmt::Write| {
            _ = out.write_str(&crate::base::grouped(state.pos() / parts))
        };
        let rate = move |state: &ProgressState, out: &mut dyn std::fmt::Write| {
            _ = write!(out, "{} {unit}/s", wording.brief(state.per_sec() / parts as f64))
        };
        let style = ProgressStyle::with_template(template).expect("the templates are constants");
        self.bar.set_style(style.with_key("rate", rate).with_key("done", done));
    }

    pub fn advance(&self, done: u64, total: Option<u64>) {
        let is_first = self.bar.length().is_none();
        self.bar.set_position(done);
        if is_first {
            self.bar.set_length(total.unwrap_or(u64::MAX));
            // What earlier sittings did says nothing of the rate.
            self.bar.reset_eta();
            self.restyle(if total.is_some() {
                "{msg}{wide_bar} {percent:>3}% {rate}, {eta} left"
            } else {
                "{msg}{spinner} {done}, {rate}, {elapsed}"
            });
        }
    }

    fn follow_steps(&self, Progress { done, total, status, .. }: Progress) {
        status.inspect(|status| self.bar.set_message(self.wording.say(status) + " "));
        let Some(total) = total else { return };
        if self.bar.length().is_none() {
            self.restyle("{msg}{wide_bar} {percent:>3}% {elapsed}");
        }
        self.bar.set_length(total);
        self.bar.set_position(done);
    }

    pub fn follow(&mut self, progress: Progress) {
        if !progress.counts_trials {
            return self.follow_steps(progress);
        }
        self.parts = 1000;
        // The rate is that of the trials, not of the work before the first of them.
        let start = *self.start.get_or_insert(progress.done);
        if progress.done > start || progress.under_way > 0.0 {
            let parts = |trials: u64| trials.saturating_mul(self.parts);
            let under_way = (progress.under_way * self.parts as f64) as u64;
            self.advance(parts(progress.done) + under_way, progress.total.map(parts));
        }
        if let Some(time) = progress.overrun.filter(|_| !self.has_overrun) {
            let overrun =
                fact!("run-overrun", seconds = Value::number(time.as_secs_f64().ceil(), 2));
            self.bar.suspend(|| aside(warning(self.wording, overrun)));
            self.has_overrun = true;
        }
        if let Some(error) = progress.save_error.filter(|_| !self.has_warned) {
            let retried = fact!("run-save-retried", cause = error.cause().clone());
            self.bar.suspend(|| aside(warning(self.wording, retried)));
        }
        self.has_warned = progress.save_error.is_some();
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
