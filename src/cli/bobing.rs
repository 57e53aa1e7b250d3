//! The options of Bo Bing's scenarios. The question reads their values.

use clap::Args;
use serde::Serialize;

#[derive(Args, Serialize)]
#[command(next_help_heading = "Bo Bing options")]
pub struct BobingOptions {
    /// party: play exactly this many turns, instead of until the rules' ending
    #[arg(long, value_name = "N")]
    turns: Option<String>,
    /// party: the stock of SanHong, SiJin, ErJu and YiXiu, or five numbers from DuiTang on [default: the rules', 4,8,16,32]
    #[arg(long, value_name = "A,B,C,D")]
    stock: Option<String>,
    /// party: the chance that a roll is a TanChu [default: 0]
    #[arg(long, value_name = "P", allow_negative_numbers = true)]
    bounce: Option<String>,
}
