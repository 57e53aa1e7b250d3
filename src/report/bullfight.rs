//! Bull Fight's section.

use itertools::Itertools;

use super::page::{Shown, Writer};
use super::{Answered, Survey};
use crate::base::{Result, Value, fact};
use crate::games::bullfight::{Card, Rules};
use crate::render::html::{Block, Piece};
use crate::table::{Plot, Table};

pub const TABLE: &str = "bullfight-presets";

/// The preset that most tables play.
const USUAL: &str = "niuniu";

/// Hands to illustrate the types with; the rules say which is which. Where three cards make a cow,
/// they come before the bar.
const EXAMPLES: [&str; 14] = [
    "A♠ A♥ 2♣ 2♦ 3♠",
    "K♣ | 9♠ 9♥ 9♣ 9♦",
    "J♠ Q♥ K♣ K♦ J♥",
    "K♠ 3♥ 7♣ | 4♦ 6♠",
    "2♦ 8♣ Q♥ | 4♠ 5♥",
    "A♣ 9♦ 10♠ | 3♥ 5♣",
    "5♠ 5♦ J♣ | 9♥ 8♠",
    "4♥ 7♠ 9♣ | K♦ 6♥",
    "2♠ 3♦ 5♥ | 7♣ 8♦",
    "10♥ J♠ Q♦ | A♠ 3♣",
    "3♠ 8♥ 9♦ | 6♣ 7♥",
    "A♦ 4♣ 5♠ | Q♣ 2♥",
    "6♦ 7♠ 7♦ | 9♠ 2♣",
    "A♥ 2♠ 4♦ 8♣ 9♥",
];

/// An example's type, and its cards with those before the bar set back.
fn example(rules: &Rules, text: &str) -> Option<(String, Vec<Piece>)> {
    let spare = text.split(' ').position(|word| word == "|").unwrap_or(0);
    let words = || text.split(' ').filter(|&word| word != "|");
    let cards = words().filter_map(|word| word.parse::<Card>().ok()).collect_array()?;
    let piece = |(at, word): (usize, &str)| {
        let mut rank = word.to_owned();
        rank.pop().map(|suit| Piece::Card(rank, suit, at < spare))
    };
    Some((rules.classify(cards).to_string(), words().enumerate().filter_map(piece).collect()))
}

fn pays(round: &Answered, hand: &str) -> Option<f64> {
    round.row("par", &[hand])?.number("pays")
}

pub fn compare(survey: &Survey) -> Table {
    const HANDS: [&str; 4] = ["Cow1", "Cow7", "Cow9", "NiuNiu"];
    let row = |round: &Answered| {
        let lines = round.report.table("par").into_iter().flat_map(Table::rows);
        let top = lines.filter_map(|line| line.number("pays")).reduce(f64::max);
        (HANDS.iter().fold(round.preset_cell(), |cells, hand| cells.number(pays(round, hand))))
            .number(top)
            .chance(round.exact("summary", &["edge"]))
    };
    let columns = [&["rules"][..], &HANDS, &["best_hand", "edge"]].concat();
    let rows = survey.each("bullfight", "round").map(row).collect();
    Table::plain(TABLE, fact!("report-bullfight-presets"), &columns, rows)
        .with_plots(vec![Plot::Bars("edge")])
}

pub fn tell(page: &mut Writer) -> Result<()> {
    let survey = page.survey;
    let [hand, round] = ["hand", "round"].map(|it| survey.one("bullfight", it, USUAL));
    page.finding(hand.exact("types", &["NiuNiu"]).map(Value::odds), fact!("report-finding-niuniu"));
    let edges = survey.each("bullfight", "round");
    let edges = edges.filter_map(|round| Some((round.exact("summary", &["edge"])?, round)));
    let dearest = edges.max_by(|a, b| a.0.total_cmp(&b.0));
    let (edge, rules) = dearest.map(|(edge, it)| (Value::chance(edge), it.preset_name())).unzip();
    page.finding(edge.clone(), fact!("report-finding-edge", rules = rules.clone()));

    page.add(Block::Text, fact!("report-bullfight-how"));
    page.add(Block::Heading, fact!("report-bullfight-hand"));
    page.answers(hand);
    let (usual, types) = (Rules::preset(USUAL)?, &hand.report.tables()[0]);
    let shown = |text: &str| {
        let (name, pieces) = example(&usual, text)?;
        let prize = fact!("report-times", times = Value::number(pays(round, &name)?, 4)).into();
        Some(Shown { chance: hand.exact("types", &[&name])?, pieces, name, caption: None, prize })
    };
    let rows = EXAMPLES.into_iter().filter_map(shown).collect();
    let title = fact!("report-bullfight-chart", rules = hand.preset_name());
    page.outcomes(hand, types, title, ["hand", "pays"], rows);

    page.add(Block::Heading, fact!("report-bullfight-edges"));
    page.add(Block::Answer, fact!("report-bullfight-edge", edge, rules));
    page.comparison(survey.comparison(TABLE));

    let evening = survey.one("bullfight", "match", "judge");
    page.add(Block::Heading, fact!("report-bullfight-match"));
    page.add(Block::Aside, evening.report.title_fact().clone());
    page.answers(evening);
    page.charts(evening, &["final"]);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_type_of_hand_has_one_example_in_order() {
        let rules = Rules::preset(USUAL).unwrap();
        let shown = EXAMPLES.map(|text| example(&rules, text).unwrap().0);
        assert_eq!(shown[..], rules.types().iter().map(ToString::to_string).collect_vec());
    }
}
