//! The options of a lottery's scenarios. The question reads their values.

use clap::Args;
use serde::Serialize;

#[derive(Args, Serialize)]
#[command(next_help_heading = "Lottery options")]
pub struct LotteryOptions {
    /// portfolio: how many times the tickets are bought [default: 1]
    #[arg(long, value_name = "N")]
    draws: Option<String>,
    /// How many other plays are sold, picked at random; a pool is then shared among its winners
    #[arg(long, value_name = "N")]
    sales: Option<String>,
    #[command(flatten)]
    #[serde(flatten)]
    money: Money,
}

/// What a backtest shares.
#[derive(Args, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct Money {
    /// A tier's amount, by its name or a pattern, such as 5+1=500M; may be repeated
    #[arg(long, value_name = "TIER=AMOUNT")]
    prize: Vec<String>,
    /// The price of one play
    #[arg(long, value_name = "AMOUNT")]
    price: Option<String>,
    /// What the top prize is worth in cash, such as 47
    #[arg(long, value_name = "PERCENT")]
    cash: Option<String>,
    /// The tax on the whole of any prize above --tax-over
    #[arg(long, value_name = "PERCENT")]
    tax: Option<String>,
    /// The largest prize that is not taxed [default: 0]
    #[arg(long, value_name = "AMOUNT")]
    tax_over: Option<String>,
}
