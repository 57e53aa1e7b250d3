//! The options of a lottery's scenarios. The question reads their values.

use clap::Args;
use serde::Serialize;

#[derive(Args, Serialize)]
#[command(next_help_heading = "Lottery options")]
pub struct LotteryOptions {
    /// portfolio: how many times the tickets are bought [default: 1]
    #[arg(long, value_name = "N")]
    draws: Option<String>,
    #[command(flatten)]
    #[serde(flatten)]
    money: Money,
}

/// What a backtest shares.
#[derive(Args, Serialize)]
pub struct Money {
    /// A tier's amount, by its name or a pattern, such as 5+1=500M; may be repeated
    #[arg(long, value_name = "TIER=AMOUNT")]
    prize: Vec<String>,
    /// The price of one play
    #[arg(long, value_name = "AMOUNT")]
    price: Option<String>,
}
