//! A report as people see it, with every word and digit chosen. The terminal, the page and other
//! front ends only lay it out.

mod bands;
mod rows;
mod sweep;

use serde::Serialize;

use super::{Voice, Wording, chart};
use crate::table::{Grid, Report};
pub(super) use bands::{bulk, pooled, sum};
pub(crate) use rows::Detail;
pub(super) use rows::{SCAN, cell, unit};
pub(super) use sweep::{Comparison, point_name};

/// The most rows of a table that a front end is given.
const ROWS: usize = 500;

/// A [`Report`] in words, for a front end to lay out.
///
/// ```
/// use oddsmith::{Wording, bobing};
///
/// let view = bobing::roll(&bobing::Rules::default()).exact()?.view(Wording::default());
/// assert_eq!(view.tables[0].headings, ["outcome", "count", "chance", "1 in"]);
/// assert!(view.charts[0].svg.starts_with("<svg"));
/// # Ok::<(), oddsmith::Error>(())
/// ```
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ReportView {
    /// The question.
    pub title: String,
    /// How the figures were reached.
    pub method: String,
    /// How well a simulation fits the exact table.
    pub fit: Option<String>,
    /// The main findings.
    pub answers: Vec<String>,
    /// Reasons not to take a figure at face value.
    pub warnings: Vec<String>,
    /// What the figures leave out or assume.
    pub notes: Vec<String>,
    /// The command line that repeats it.
    pub command: String,
    /// The name and text of each file behind the command.
    pub inputs: Vec<(String, String)>,
    /// The name and text of each file that the question makes.
    pub outputs: Vec<(String, String)>,
    /// The main one first.
    pub charts: Vec<ChartView>,
    /// The main one first.
    pub tables: Vec<TableView>,
}

/// A chart to put in a page.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ChartView {
    /// Its SVG file's name, without the extension.
    pub name: String,
    /// What it shows.
    pub title: String,
    /// How to read it.
    pub legend: String,
    /// An `<svg>` element without the title and legend, in the text colour of its surroundings.
    pub svg: String,
}

/// A table rounded for people, and summarised if it is long.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct TableView {
    /// The table's identifier.
    pub name: String,
    /// What it answers.
    pub title: String,
    /// A heading for each column.
    pub headings: Vec<String>,
    /// Whether each column holds figures, which are best set to the right.
    pub numeric: Vec<bool>,
    /// How many leading columns name a row.
    pub keys: usize,
    /// None where there are grids.
    pub rows: Vec<Vec<CellView>>,
    /// For a distribution, each row's chance as a share of the largest.
    pub bars: Vec<f64>,
    /// Says what was left out or grouped.
    pub abridged: Option<String>,
    /// What else a reader of this table should know.
    pub notes: Vec<String>,
    /// What to show in place of rows.
    pub grids: Vec<GridView>,
}

/// The text of a cell.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum CellView {
    /// All alike.
    Text(String),
    /// In pieces, of which the `true` ones stand out.
    Marked(Vec<(String, bool)>),
}

/// A table's gist as a small chart of squares.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct GridView {
    /// What it shows.
    pub title: String,
    /// How to read it.
    pub legend: Option<String>,
    /// What the rows stand for, and the name of each.
    pub down: (String, Vec<String>),
    /// What the columns stand for, and the name of each.
    pub across: (String, Vec<String>),
    /// Row by row.
    pub squares: Vec<Vec<Option<SquareView>>>,
}

/// One square of a [`GridView`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct SquareView {
    /// A few characters.
    pub text: String,
    /// How strongly to tint it, from 0 to 1.
    pub shade: f64,
}

impl Report {
    /// The report's sentences, charts and tables in this wording.
    pub fn view(&self, wording: Wording) -> ReportView {
        let voice = Voice::new(wording, self);
        let table = |table| TableView::new(voice, table, ROWS, Detail::Checks);
        ReportView {
            title: voice.say(self.title_fact()),
            method: voice.say(self.method_fact()),
            fit: self.fit().map(|fit| voice.say(&fit.verdict())),
            answers: voice.say_all(self.answer_facts()),
            warnings: voice.say_all(self.warning_facts()),
            notes: voice.say_all(self.note_facts()),
            command: self.command.to_string(),
            inputs: self.inputs.clone(),
            outputs: self.outputs.clone(),
            charts: chart::of_report(voice, self).iter().map(chart::Chart::view).collect(),
            tables: self.tables.iter().map(table).collect(),
        }
    }
}

impl From<String> for CellView {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl CellView {
    /// As plain text, with brackets around what is marked.
    pub(crate) fn plain(&self) -> String {
        let piece = |(text, is_marked): &(String, bool)| match is_marked {
            true => format!("[{text}]"),
            false => text.clone(),
        };
        match self {
            Self::Text(text) => text.clone(),
            Self::Marked(pieces) => pieces.iter().map(piece).collect(),
        }
    }

    fn is_empty(&self) -> bool {
        matches!(self, Self::Text(text) if text.is_empty())
    }
}

impl GridView {
    pub(super) fn new(voice: Voice, grid: &Grid) -> Self {
        let side = |(label, names): &(_, Vec<_>)| {
            (voice.say(label), names.iter().map(|name| voice.spell(name)).collect())
        };
        let square = |square: &Option<crate::table::Square>| {
            let square = square.as_ref()?;
            Some(SquareView {
                text: voice.spell(&square.text),
                shade: square.shade.clamp(0.0, 1.0),
            })
        };
        Self {
            title: voice.say(&grid.title),
            legend: grid.legend.as_ref().map(|legend| voice.say(legend)),
            down: side(&grid.down),
            across: side(&grid.across),
            squares: grid.squares.iter().map(|row| row.iter().map(square).collect()).collect(),
        }
    }
}
