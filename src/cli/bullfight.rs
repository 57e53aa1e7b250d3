//! The options of Bull Fight's scenarios. The question reads their values.

use clap::Args;
use serde::Serialize;

#[derive(Args, Serialize)]
#[command(next_help_heading = "Bull Fight options")]
pub struct BullfightOptions {
    /// round, match: whose view to take, `player` (seat 1) or `banker` [default: player]
    #[arg(long, value_name = "WHO")]
    seat: Option<String>,
    /// hand, round: one to five of the seat's cards, such as Aa,10b or As,10h (suits a b c d, or s h c d). holdings: four
    #[arg(long, value_name = "CARDS", num_args = 1)]
    holding: Vec<String>,
    /// hand, round, holdings: cards that cannot be dealt
    #[arg(long, value_name = "CARDS", num_args = 1)]
    dead: Vec<String>,
    /// match: how many rounds [default: 100]
    #[arg(long, value_name = "N")]
    rounds: Option<String>,
    /// match: the seat stops once it is this many points down
    #[arg(long, value_name = "POINTS")]
    bankroll: Option<String>,
    /// holdings: the bets allowed, as multiples of the base stake [default: 1,4]
    #[arg(long, value_name = "N,N", num_args = 1)]
    bets: Vec<String>,
}
