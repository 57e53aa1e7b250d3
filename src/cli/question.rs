//! `GAME [SCENARIO] [OPTIONS]`, as `exact` and `simulate` share it.

use std::path::PathBuf;

use clap::Args;
use itertools::Itertools;

use super::game::{Game, RulesOption, open};
use super::values;
use crate::base::{quoted, suggestion};
use crate::bullfight::Card;
use crate::{Amount, Error, Result, Scenario, bobing, bullfight, lottery};

/// Each game's scenarios, the default first, with the options that each takes.
pub const SCENARIOS: [(Game, &str, &[&str]); 7] = [
    (Game::Bobing, "roll", &[]),
    (Game::Bobing, "party", &["--players", "--turns", "--stock", "--bounce"]),
    (Game::Bullfight, "hand", &["--holding", "--dead"]),
    (Game::Bullfight, "round", &["--players", "--holding", "--dead"]),
    (Game::Bullfight, "match", &["--players", "--rounds", "--bankroll"]),
    (Game::Lottery, "ticket", &["--prize", "--price"]),
    (Game::Lottery, "portfolio", &["FILE", "--prize", "--price", "--draws"]),
];

#[derive(Args)]
pub struct Question {
    /// The game
    game: Game,
    /// bobing: roll, party. bullfight: hand, round, match. lottery: ticket, portfolio [default: the first]
    scenario: Option<String>,
    /// The tickets of a portfolio, one a line
    file: Option<PathBuf>,
    #[command(flatten)]
    rules: RulesOption,
    #[command(flatten)]
    options: Options,
}

#[derive(Args)]
#[command(next_help_heading = "Scenario options")]
struct Options {
    /// party, round, match: how many play [default: 10 at a party, else 3]
    #[arg(long, value_name = "N", value_parser = values::count)]
    players: Option<u64>,
    /// party: play exactly this many turns, instead of until the rules' ending
    #[arg(long, value_name = "N", value_parser = values::count)]
    turns: Option<u64>,
    /// party: the stock of SanHong, SiJin, ErJu and YiXiu [default: the rules', 4,8,16,32]
    #[arg(long, value_name = "A,B,C,D", value_parser = values::stock)]
    stock: Option<[u32; 4]>,
    /// party: the chance that a roll is a TanChu [default: 0]
    #[arg(long, value_name = "P", value_parser = values::fraction, allow_negative_numbers = true)]
    bounce: Option<f64>,
    /// hand, round: one to five of seat 1's cards, such as Aa,10b or As,10h (suits a b c d, or s h c d)
    #[arg(long, value_name = "CARDS", num_args = 1)]
    holding: Vec<String>,
    /// hand, round: cards that cannot be dealt
    #[arg(long, value_name = "CARDS", num_args = 1)]
    dead: Vec<String>,
    /// match: how many rounds [default: 100]
    #[arg(long, value_name = "N", value_parser = values::count)]
    rounds: Option<u64>,
    /// match: seat 1 stops once it is this many points down
    #[arg(long, value_name = "POINTS")]
    bankroll: Option<Amount>,
    /// portfolio: how many times the tickets are bought [default: 1]
    #[arg(long, value_name = "N", value_parser = values::count)]
    draws: Option<u64>,
    #[command(flatten)]
    money: Money,
}

#[derive(Args)]
pub struct Money {
    /// lottery: a tier's amount, by its name or a pattern, such as 5+1=500M; may be repeated
    #[arg(long, value_name = "TIER=AMOUNT", value_parser = values::prize)]
    prize: Vec<(String, Amount)>,
    /// lottery: the price of one play
    #[arg(long, value_name = "AMOUNT")]
    price: Option<Amount>,
}

impl Money {
    pub fn apply(&self, rules: lottery::Rules) -> Result<lottery::Rules> {
        let rules = self
            .prize
            .iter()
            .try_fold(rules, |rules, (tier, amount)| rules.with_prize(tier, *amount))?;
        self.price.into_iter().try_fold(rules, lottery::Rules::with_price)
    }
}

fn cards(lists: &[String]) -> Result<Vec<Card>> {
    if lists.iter().any(|list| values::words(list).is_empty()) {
        return Err(Error::invalid("--holding and --dead need at least one card, such as Aa,10b"));
    }
    lists.iter().flat_map(|list| values::words(list)).map(|card| card.parse()).collect()
}

impl Question {
    pub fn scenario(&self) -> Result<Scenario> {
        let Options {
            players,
            turns,
            stock,
            bounce,
            rounds,
            bankroll,
            draws,
            ref holding,
            ref dead,
            ref money,
        } = self.options;
        let (holding, dead, rules) = (cards(holding)?, cards(dead)?, &self.rules);
        match self.name()? {
            "roll" => Ok(bobing::roll(&rules.bobing()?)),
            "party" => {
                let usual = bobing::Party::default();
                let party = bobing::Party {
                    players: players.unwrap_or(usual.players),
                    turns,
                    stock,
                    bounce: bounce.unwrap_or(usual.bounce),
                };
                bobing::party(&rules.bobing()?, &party)
            }
            "hand" => bullfight::hand(&rules.bullfight()?, &bullfight::Hand { holding, dead }),
            "round" => {
                let players = players.unwrap_or(bullfight::Round::default().players);
                bullfight::round(&rules.bullfight()?, &bullfight::Round { players, holding, dead })
            }
            "match" => {
                let usual = bullfight::Match::default();
                let options = bullfight::Match {
                    players: players.unwrap_or(usual.players),
                    rounds: rounds.unwrap_or(usual.rounds),
                    bankroll,
                };
                bullfight::match_play(&rules.bullfight()?, &options)
            }
            "ticket" => Ok(lottery::ticket(&money.apply(rules.lottery()?)?)),
            _ => {
                let rules = money.apply(rules.lottery()?)?;
                let file = self.file.as_ref().ok_or_else(|| {
                    Error::invalid("a portfolio needs a file of tickets: lottery portfolio FILE")
                })?;
                let portfolio = lottery::Portfolio {
                    draws: draws.unwrap_or(lottery::Portfolio::default().draws),
                };
                lottery::portfolio(
                    &rules,
                    &lottery::Tickets::read(&rules, open(file)?)?,
                    &portfolio,
                )
            }
        }
    }

    /// The scenario's name, once it is known to take every option given.
    fn name(&self) -> Result<&'static str> {
        let (game, options) = (self.game.info().id, &self.options);
        let scenarios = SCENARIOS.into_iter().filter(|&(game, ..)| game == self.game).collect_vec();
        let wanted = self.scenario.as_deref().unwrap_or(scenarios[0].1);
        let &(_, name, takes) =
            scenarios.iter().find(|&&(_, name, _)| name == wanted).ok_or_else(|| {
                Error::invalid(format!(
                    "{game} has no scenario {}; {}",
                    quoted(wanted),
                    suggestion(wanted, scenarios.iter().map(|&(_, name, _)| name))
                ))
            })?;
        let given = [
            ("FILE", self.file.is_some()),
            ("--players", options.players.is_some()),
            ("--turns", options.turns.is_some()),
            ("--stock", options.stock.is_some()),
            ("--bounce", options.bounce.is_some()),
            ("--holding", !options.holding.is_empty()),
            ("--dead", !options.dead.is_empty()),
            ("--rounds", options.rounds.is_some()),
            ("--bankroll", options.bankroll.is_some()),
            ("--draws", options.draws.is_some()),
            ("--prize", !options.money.prize.is_empty()),
            ("--price", options.money.price.is_some()),
        ];
        let Some((stray, _)) =
            given.into_iter().find(|(option, is_given)| *is_given && !takes.contains(option))
        else {
            return Ok(name);
        };
        if let Some(file) = self.file.as_ref().filter(|_| stray == "FILE") {
            let error = Error::invalid(format!(
                "`{game} {name}` takes no file, and {} is left over",
                quoted(&file.to_string_lossy())
            ));
            return Err(
                error.help("put commas between the items of a list, such as --holding Aa,10b")
            );
        }
        let takers = SCENARIOS
            .iter()
            .filter(|(.., takes)| takes.contains(&stray))
            .map(|(game, name, _)| format!("`{} {name}`", game.info().id));
        Err(Error::invalid(format!("{stray} does not apply to `{game} {name}`"))
            .help(format!("it is for {}", { takers }.join(", "))))
    }
}
