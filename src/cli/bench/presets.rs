//! Each preset's rate beside that of its game's first.

use std::time::Duration;

use itertools::Itertools;

use super::timing::{Work, in_turns};
use crate::base::fact;
use crate::engine::Chunk;
use crate::{Cell, Game, Result, RuleChoice, Scenario, SimdLevel, Table};

pub const NAME: &str = "presets";

/// `build` makes a scenario of a game under some rules. Each figure is measured for `each`.
pub fn table(
    scenarios: &[(Game, &str)],
    build: impl Fn(Game, &str, &RuleChoice) -> Result<Scenario>,
    level: SimdLevel,
    each: Duration,
) -> Result<Table> {
    let mut rows = Vec::new();
    for &(game, name) in scenarios {
        let presets = game.presets().map(|(preset, _)| preset).collect_vec();
        let kernel =
            |preset| build(game, name, &RuleChoice::named(preset)).map(|it| it.model.kernel());
        let kernels: Vec<_> = presets.iter().map(kernel).try_collect()?;
        let works = kernels.iter().map(|kernel| {
            Box::new(|trials| kernel.run_at(level, &mut Chunk::first(1, trials)).trials) as Work
        });
        let rates = in_turns(each, works);
        rows.extend(presets.iter().zip(&rates).map(|(preset, rate)| {
            let figures = [Cell::whole(rate.median() as u64), super::share(rate.over(&rates[0]))];
            [[Cell::text(name), Cell::text(preset)], figures].concat()
        }));
    }
    let (title, columns) = (
        fact!("bench-presets", level = level.name()),
        ["scenario", "rules", "per_second", "share"],
    );
    Ok(Table::plain(NAME, title, &columns, rows))
}
