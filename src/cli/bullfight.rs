//! The options of Bull Fight's scenarios. The question reads their values.

use clap::Args;
use serde::Serialize;

#[derive(Args, Serialize)]
#[command(next_help_heading = "Bull Fight options")]
pub struct BullfightOptions {
    /// hand, round: one to five of seat 1's cards, such as Aa,10b or As,10h (suits a b c d, or s h c d)
    #[arg(long, value_name = "CARDS", num_args = 1)]
    holding: Vec<String>,
    /// hand, round: cards that cannot be dealt
    #[arg(long, value_name = "CARDS", num_args = 1)]
    dead: Vec<String>,
    /// match: how many rounds [default: 100]
    #[arg(long, value_name = "N")]
    rounds: Option<String>,
    /// match: seat 1 stops once it is this many points down
    #[arg(long, value_name = "POINTS")]
    bankroll: Option<String>,
}
