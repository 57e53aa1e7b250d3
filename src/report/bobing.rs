//! Bo Bing's section.

use itertools::Itertools;

use super::page::{Shown, Writer};
use super::{Answered, Survey};
use crate::base::{Result, Value, fact};
use crate::games::bobing::{ChartLine, Party, Prize, Rules};
use crate::render::html::{Block, Piece};
use crate::table::{Plot, Table};

pub const TABLE: &str = "bobing-presets";

/// The preset that most tables play.
const USUAL: &str = "classic";

/// How many more ordinary prizes the first seat wins than the last, as a share.
fn first_seats_lead(party: &Answered) -> Option<f64> {
    let prizes = |seat: u64| {
        let won = |prize: &Prize| party.exact("seats", &[&seat.to_string(), prize.name()]);
        Prize::ALL.iter().map(won).sum::<Option<f64>>()
    };
    Some(prizes(1)? / prizes(Party::default().players)? - 1.0)
}

pub fn compare(survey: &Survey) -> Table {
    let row = |party: &Answered| {
        let roll = survey.one("bobing", "roll", party.part.preset);
        (party.preset_cell())
            .chance(roll.exact("types", &["LuoBang"]).map(|nothing| 1.0 - nothing))
            .chance(roll.exact("prizes", &["ZhuangYuan"]))
            .number(party.exact("summary", &["turns"]))
            .number(party.exact("summary", &["turns-p95"]))
            .chance(first_seats_lead(party))
    };
    let columns = ["rules", "any_prize", "ZhuangYuan", "turns", "turns_p95", "first_seat_lead"];
    let title = fact!("report-bobing-presets", players = Party::default().players);
    Table::plain(TABLE, title, &columns, survey.each("bobing", "party").map(row).collect())
        .with_plots(vec![Plot::Bars("turns"), Plot::Bars("first_seat_lead")])
}

pub fn tell(page: &mut Writer) -> Result<()> {
    let [roll, party] = ["roll", "party"].map(|it| page.survey.one("bobing", it, USUAL));
    let (players, crown) = (Party::default().players, roll.exact("prizes", &["ZhuangYuan"]));
    page.finding(crown.map(Value::odds), fact!("report-finding-crown"));
    let lead = first_seats_lead(party).map(Value::chance);
    page.finding(lead, fact!("report-finding-first-seat", players));

    page.add(Block::Text, fact!("report-bobing-how"));
    page.add(Block::Heading, fact!("report-bobing-roll"));
    page.answers(roll);
    let shown = |ChartLine { name, prize, stock, example, telling_dice, rule, .. }| {
        let dice = example.dice().into_iter().enumerate();
        Some(Shown {
            pieces: dice.map(|(at, face)| Piece::Die(face, at >= telling_dice)).collect(),
            name: name.into(),
            caption: Some(rule),
            prize: fact!("report-prize-and-stock", prize = Value::name(prize), stock).into(),
            chance: roll.exact("types", &[name])?,
        })
    };
    let rows = Rules::preset(USUAL)?.chart().into_iter().filter_map(shown).collect();
    let title = fact!("report-bobing-chart", rules = roll.preset_name());
    page.outcomes(roll, &roll.report.tables()[0], title, ["roll", "prize"], rows);

    page.add(Block::Heading, fact!("report-bobing-party", players));
    page.answers(party);
    page.charts(party, &["length", "seats"]);

    page.add(Block::Heading, fact!("report-bobing-rules"));
    let lengths =
        page.survey.each("bobing", "party").filter_map(|it| it.exact("summary", &["turns"]));
    if let Some((least, most)) = lengths.minmax().into_option() {
        let [least, most] = [least, most].map(|turns| Value::number(turns, 3));
        page.add(Block::Answer, fact!("report-bobing-lengths", least, most));
    }
    page.add(Block::Text, fact!("report-bobing-rules-differ"));
    page.comparison(page.survey.comparison(TABLE));
    Ok(())
}
