//! The questions that the report asks.

use crate::base::{Amount, Result};
use crate::games::{bobing, bullfight, lottery};
use crate::scenario::Scenario;
use crate::text::Input;

pub(crate) const SEED: u64 = 1;
const BILLION: u64 = 1_000_000_000;

/// The preset of the sample tickets.
pub(super) const UK: &str = "uk-lotto-2018";

/// One scenario of the report.
pub(crate) struct Part {
    /// What its files' names start with.
    pub prefix: String,
    pub preset: &'static str,
    pub scenario: Scenario,
    /// `None` for exact figures alone.
    pub trials: Option<u64>,
}

impl Part {
    fn simulated(scenario: Scenario, preset: &'static str, trials: u64) -> Self {
        let spec = &scenario.description.spec;
        let prefix = format!("{}-{}-", spec.game, spec.name);
        Self { prefix, preset, scenario, trials: Some(trials) }
    }

    fn exact(scenario: Scenario, preset: &'static str) -> Self {
        let spec = &scenario.description.spec;
        let prefix = format!("{}-{preset}-{}-", spec.game, spec.name);
        Self { prefix, preset, scenario, trials: None }
    }

    /// The names of its CSV files, without the extension.
    pub fn tables(&self) -> impl Iterator<Item = String> {
        self.scenario.table_names().into_iter().map(|name| format!("{}{name}", self.prefix))
    }
}

/// Every scenario is simulated beside its exact odds, and then the other presets are exact.
pub(crate) fn parts() -> Result<Vec<Part>> {
    let (dice, cards) = (bobing::Rules::default(), bullfight::Rules::default());
    let (party, hand, round) =
        (bobing::Party::default(), bullfight::Hand::default(), bullfight::Round::default());
    let stakes = bullfight::Match { bankroll: Some(Amount::from_units(300)), ..Default::default() };
    let (uk, tickets) = (lottery::Rules::preset(UK)?, include_bytes!("uk-27-tickets.txt"));
    let tickets = lottery::Tickets::read(&uk, Input::new("tickets", &tickets[..]))?;
    let portfolio = lottery::portfolio(&uk, &tickets, &lottery::Portfolio::default())?;
    let judged = |scenario, trials| Part::simulated(scenario, "judge", trials);
    let mut parts = vec![
        judged(bobing::roll(&dice), BILLION),
        judged(bobing::party(&dice, &party)?, BILLION / 200),
        judged(bullfight::hand(&cards, &hand)?, BILLION),
        judged(bullfight::round(&cards, &round)?, BILLION),
        judged(bullfight::match_play(&cards, &stakes)?, BILLION / 100),
        judged(lottery::ticket(&lottery::Rules::default()), BILLION),
        Part::simulated(portfolio, UK, BILLION),
    ];
    for preset in bobing::Rules::preset_names().skip(1) {
        let rules = bobing::Rules::preset(preset)?;
        let scenarios = [bobing::roll(&rules), bobing::party(&rules, &party)?];
        parts.extend(scenarios.map(|scenario| Part::exact(scenario, preset)));
    }
    let niuniu = bullfight::Rules::preset("niuniu")?;
    parts.push(Part::exact(bullfight::hand(&niuniu, &hand)?, "niuniu"));
    for preset in bullfight::Rules::preset_names().skip(1) {
        let rules = bullfight::Rules::preset(preset)?;
        parts.push(Part::exact(bullfight::round(&rules, &round)?, preset));
    }
    for preset in lottery::Rules::preset_names().skip(1) {
        parts.push(Part::exact(lottery::ticket(&lottery::Rules::preset(preset)?), preset));
    }
    Ok(parts)
}
