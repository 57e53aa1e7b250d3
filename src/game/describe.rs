//! How a question presents itself: in its title, its command and its saved form.

use std::sync::Arc;

use super::{Command, DefaultRules, Field, Files, Game, NO_FILES, ScenarioOptions, Settings};
use crate::base::{Fact, Result, Value, fact};
use crate::rules::{self, About, FORMAT, RuleText, Setup};
use crate::scenario::{Description, Scenario, Spec, StatedRules};
use crate::table::{Invocation, Report};

/// A scenario under these rules, for a game's own functions to give.
pub(crate) fn scenario<S: ScenarioOptions>(rules: &S::Game, options: &S) -> Result<Scenario> {
    Described::new(rules).scenario(rules, options.clone(), NO_FILES)
}

/// Rules in all the forms that a report and a saved run need. The points of a sweep share them.
pub(crate) struct Described {
    stated: Arc<StatedRules>,
    game: &'static str,
    /// The game's name and the rules', for a title.
    names: (Value, Fact),
    /// The preset or the file that a command names, and the `KEY=VALUE` changes to it.
    choice: (String, Vec<String>),
}

impl Described {
    pub fn new<G: Game>(rules: &G) -> Self {
        let (setup, game) = (rules.setup(), G::Setup::GAME);
        let (name, essence) = (&setup.about().name, setup.essence());
        let preset = RuleText::<G::Setup>::preset(name).and_then(|text| text.load()).ok();
        let is_changed = preset.as_ref().is_some_and(|preset| preset.essence() != essence);
        let is_known = preset.is_some() || *name == About::default().name;
        let title = if is_known { Value::name(name) } else { Value::text(name) };
        let changes = preset.and_then(|preset| rules::changes(&preset, setup));
        let file = if changes.as_ref().is_some_and(Vec::is_empty) { name } else { "rules" };

        let keys = toml::to_string(setup).expect("rules are plain data");
        let json = serde_json::to_value(setup).expect("rules are plain data");
        let stated = StatedRules {
            currency: json["currency"].as_str().map(Into::into),
            json: json.into(),
            essence: essence.to_string(),
            file: Some((
                format!("{file}.toml"),
                format!("format = {FORMAT}\ngame = \"{game}\"\n{keys}"),
            )),
            glosses: rules.glosses(),
        };
        Self {
            stated: stated.into(),
            game,
            names: (Value::name(G::Setup::TITLE), fact!("rules-label", name = title, is_changed)),
            choice: changes.map_or(("rules.toml".into(), Vec::new()), |it| (name.clone(), it)),
        }
    }

    /// The text of a rule file that has them all.
    pub fn text(&self) -> &str {
        self.stated.file.as_ref().map_or("", |(_, text)| text)
    }

    pub fn scenario<S: ScenarioOptions>(
        &self,
        rules: &S::Game,
        mut options: S,
        files: &dyn Files,
    ) -> Result<Scenario> {
        options.check()?;
        let (question, model) = options.build(rules, files)?;
        Ok(Scenario::new(model, self.description(&options, question)))
    }

    pub fn description<S: ScenarioOptions>(&self, options: &S, question: Fact) -> Description {
        let (fields, words) = (options.fields(), [self.game, S::NAME]);
        let words = &words[S::IS_COMMAND.into()..];
        let (command, attachments) = self.echo::<S::Game>(words, S::RULES, &fields);
        let options: Settings = fields.into_iter().map(|field| (field.name, field.value)).collect();
        Description {
            spec: Spec {
                game: self.game.into(),
                name: S::NAME.into(),
                rules: self.stated.json.clone(),
                options: Arc::new(options.into()),
            },
            rules: self.stated.clone(),
            title: self.title(question),
            command,
            is_command: S::IS_COMMAND,
            attachments,
            can_be_saved: true,
        }
    }

    /// Heads a command's report, whose title so far is the question alone. `options` are those that
    /// give the same report again.
    pub fn report<C: Command>(&self, options: &C, report: Report) -> Report {
        let (command, attachments) = self.echo::<C::Game>(&[C::NAME], C::RULES, &options.fields());
        let title = self.title(report.title.clone());
        let StatedRules { file, glosses, currency, .. } = &*self.stated;
        let mut report = Report { title, command, inputs: attachments, ..report };
        report.inputs.splice(..0, file.clone());
        report.glosses.extend(glosses.iter().cloned());
        report.in_currency(currency.as_deref())
    }

    fn title(&self, question: Fact) -> Fact {
        let (game, rules) = self.names.clone();
        fact!("scenario-title", game, question, rules)
    }

    /// The command that asks a question again, with the name and text of each file that it needs.
    fn echo<G: Game>(
        &self,
        words: &[&str],
        usual: DefaultRules,
        fields: &[Field],
    ) -> (Invocation, Vec<(String, String)>) {
        let (mut command, (rules, changes)) =
            (Invocation::new(words.iter().copied()), &self.choice);
        command.add("rules", Some(rules).filter(|&rules| Some(&rules[..]) != usual.preset::<G>()));
        command.add("set", changes);
        let attachments = fields.iter().filter_map(|field| field.echo(&mut command)).collect();
        (command, attachments)
    }
}
