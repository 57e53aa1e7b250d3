//! The page, in each language: findings, a section for each game, and the evidence.

use itertools::Itertools;

use super::{Answered, Survey, bobing, bullfight, lottery, title};
use crate::base::{Fact, Result, Value, fact};
use crate::render::chart::{self, Chart};
use crate::render::html::{Block, Exhibit, Finding, Link, Page, Piece, Section, Telling};
use crate::render::{Detail, Dialect, File, Language, TableView, Voice, Wording};
use crate::table::Table;

/// Each language, with what its files' names end in and what it calls itself.
const EDITIONS: [(Language, &str, &str); 2] =
    [(Language::English, "", "English"), (Language::Chinese, ".zh", "中文")];

/// One row of a table of outcomes.
pub struct Shown {
    pub pieces: Vec<Piece>,
    pub name: String,
    pub caption: Option<Fact>,
    pub prize: Value,
    pub chance: f64,
}

/// Writes one language's page, a block at a time.
pub struct Writer<'a> {
    pub survey: &'a Survey,
    wording: Wording,
    suffix: &'static str,
    /// The section being written.
    game: (&'static str, String),
    blocks: Vec<Block>,
    findings: Vec<Finding>,
    charts: Vec<File<'static>>,
}

pub fn files(survey: &Survey) -> Result<Vec<File<'static>>> {
    let mut files = Vec::new();
    for (language, suffix, _) in EDITIONS {
        let mut writer = Writer {
            survey,
            wording: Wording::new(language, Dialect::CommandLine),
            suffix,
            game: Default::default(),
            blocks: Vec::new(),
            findings: Vec::new(),
            charts: Vec::new(),
        };
        let page = writer.page()?;
        files.append(&mut writer.charts);
        files.push(File::new(format!("index{suffix}.html"), move |out| page.write(out)));
    }
    Ok(files)
}

impl<'a> Writer<'a> {
    fn page(&mut self) -> Result<Page> {
        let mut sections = vec![
            self.section("bobing", fact!("report-bobing"), bobing::tell)?,
            self.section("bullfight", fact!("report-bullfight"), bullfight::tell)?,
            self.section("lottery", fact!("report-lottery"), lottery::tell)?,
            self.section("evidence", fact!("page-evidence"), Self::evidence)?,
        ];
        let link =
            |it: &Section| Some(Link { text: it.title.clone()?, target: format!("#{}", it.id) });
        let others = EDITIONS.into_iter().filter(|(_, suffix, _)| *suffix != self.suffix);
        let others = others.map(|(_, suffix, name)| Link {
            text: name.into(),
            target: format!("index{suffix}.html"),
        });
        let links = sections.iter().filter_map(link).chain(others).collect();
        let blocks = vec![Block::Findings(std::mem::take(&mut self.findings))];
        sections.insert(0, Section { id: "findings", title: None, blocks });
        let mut page = Page::new(self.wording, self.wording.say(&title()), sections);
        (page.lead, page.links) = (Some(self.wording.say(&fact!("report-lead"))), links);
        Ok(page)
    }

    fn section(
        &mut self,
        id: &'static str,
        title: Fact,
        tell: fn(&mut Self) -> Result<()>,
    ) -> Result<Section> {
        self.game = (id, self.wording.say(&title));
        tell(self)?;
        Ok(Section {
            id,
            title: Some(self.game.1.clone()),
            blocks: std::mem::take(&mut self.blocks),
        })
    }

    fn telling(&self, Answered { part, report }: &'a Answered) -> Telling<'a> {
        let voice = Voice::new(self.wording, report);
        Telling { voice, report, folder: Some(&part.prefix), has_charts: false }
    }

    /// Adds to the findings that open the page.
    pub fn finding(&mut self, figure: Option<Value>, text: Fact) {
        let (id, game) = &self.game;
        self.findings.extend(figure.map(|figure| Finding {
            figure: Voice::from(self.wording).spell(&figure),
            text: self.wording.say(&text),
            more: Link { text: game.clone(), target: format!("#{id}") },
        }));
    }

    pub fn add(&mut self, block: fn(String) -> Block, text: Fact) {
        self.blocks.push(block(self.wording.say(&text)));
    }

    pub fn answers(&mut self, answered: &'a Answered) {
        self.blocks.extend(self.telling(answered).answers());
    }

    /// Folds away whatever `tell` adds.
    pub fn folded(
        &mut self,
        summary: Fact,
        tell: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let start = self.blocks.len();
        tell(self)?;
        let blocks = self.blocks.split_off(start);
        self.blocks.push(Block::Folded(self.wording.say(&summary), false, blocks));
        Ok(())
    }

    /// Shows charts, and keeps each as a file.
    fn show(&mut self, charts: impl IntoIterator<Item = (&'a str, Chart)>) {
        let mut shown = Vec::new();
        for (prefix, chart) in charts {
            let name = format!("{prefix}{}{}.svg", chart.name, self.suffix);
            self.charts.push(File::text(&name, chart.standalone()));
            shown.push((chart.view(), Some(Link::file(name))));
        }
        self.blocks.push(Block::Charts(shown));
    }

    /// The charts of some of a part's tables, and links to their figures.
    pub fn charts(&mut self, answered: &'a Answered, tables: &[&str]) {
        let telling = self.telling(answered);
        let charts = tables.iter().filter_map(|name| answered.report.table(name));
        let charts = charts.flat_map(|table| chart::of_table(telling.voice, table));
        self.show(charts.map(|chart| (&answered.part.prefix[..], chart)));
        self.links(answered, tables);
    }

    fn links(&mut self, answered: &'a Answered, tables: &[&str]) {
        let links = tables.iter().filter_map(|name| self.telling(answered).link(name, "csv"));
        self.blocks.push(Block::Links(self.wording.say(&fact!("page-in-full")), links.collect()));
    }

    /// A table of presets, after its charts.
    pub fn comparison(&mut self, table: &Table) {
        let voice = Voice::from(self.wording);
        self.show(chart::of_table(voice, table).into_iter().map(|chart| ("", chart)));
        let view = TableView::new(voice, table, usize::MAX, Detail::Figures);
        self.blocks.push(Block::table(
            voice,
            view,
            vec![Link::file(format!("{}.csv", table.name()))],
        ));
    }

    /// The outcomes of one of a part's tables, each with a picture and what it wins.
    pub fn outcomes(
        &mut self,
        answered: &'a Answered,
        table: &Table,
        title: Fact,
        headings: [&str; 2],
        rows: Vec<Shown>,
    ) {
        let telling = self.telling(answered);
        let voice = telling.voice.of(table);
        let line = |row: &Shown| {
            let odds = voice.spell(&Value::odds(row.chance));
            vec![voice.name(&row.name), voice.spell(&row.prize), odds]
        };
        let headings = headings.into_iter().chain(["chance"]).map(|it| voice.heading(it)).collect();
        let mut view = TableView::of_figures(headings, 1, rows.iter().map(line).collect());
        view.title = voice.say(&title);
        let links = telling.link(table.name(), "csv").into_iter().collect();
        let mut exhibit = Exhibit::new(voice, view, links);
        exhibit.captions =
            rows.iter().filter_map(|row| Some(voice.say(row.caption.as_ref()?))).collect();
        if rows.iter().all(|row| !row.pieces.is_empty()) {
            exhibit.pictures = rows.into_iter().map(|row| row.pieces).collect();
        }
        self.blocks.push(Block::Table(Box::new(exhibit)));
    }

    fn evidence(&mut self) -> Result<()> {
        let answers = &self.survey.answers;
        self.add(Block::Text, fact!("report-evidence"));
        self.add(Block::Heading, fact!("convergence-title"));
        self.add(Block::Aside, fact!("convergence-legend"));
        let convergence = |answered: &'a Answered| {
            let telling = self.telling(answered);
            let mut chart = chart::convergence(telling.voice, &answered.report)?;
            chart.title = telling.voice.say(answered.report.title_fact());
            chart.legend = telling.verdict();
            Some((&answered.part.prefix[..], chart))
        };
        self.show(answers.iter().filter_map(convergence).collect_vec());
        self.add(Block::Heading, fact!("report-every-question"));
        answers.iter().try_for_each(|answered| {
            self.folded(answered.report.title_fact().clone(), |page| {
                let telling = page.telling(answered);
                page.blocks
                    .extend(telling.answers().chain(telling.warnings()).chain(telling.notes()));
                page.links(
                    answered,
                    &answered.report.tables().iter().map(Table::name).collect_vec(),
                );
                page.blocks.push(Block::Text(telling.verdict()));
                page.blocks.extend(telling.particulars());
                Ok(())
            })
        })
    }
}
