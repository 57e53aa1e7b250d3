//! A driver's settings as JSON, for front ends in other languages.

use serde::Deserialize;

use super::Driver;
use crate::base::{Error, Result, Value, fact, suggestion};
use crate::engine::SimdLevel;
use crate::question::Settings;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Format {
    Xlsx,
}

impl Driver<'_> {
    /// Takes any of `threads`, `simd`, `force`, `lang` and `format` (which may be `xlsx`) from a
    /// JSON object. Their values are read as a [`Question`](crate::Question)'s are.
    pub fn configure(mut self, json: &str) -> Result<Self> {
        Settings::read_json(json, |given| {
            self.threads = given.one("threads")?.or(self.threads);
            self.force = given.one("force")?.unwrap_or(self.force);
            if let Some(name) = given.one::<String>("simd")?.filter(|name| name != "auto") {
                self.level = Some(level(&name)?);
            }
            if let Some(language) = given.one("lang")? {
                self.edition.wording.language = language;
            }
            if let Some(Format::Xlsx) = given.one("format")? {
                self.edition.workbook = true;
            }
            if self.edition.workbook && self.folder.is_none() {
                return Err(Error::invalid(fact!("setting-missing", name = "out")));
            }
            Ok(self)
        })
    }
}

fn level(name: &str) -> Result<SimdLevel> {
    let levels = SimdLevel::available();
    levels.iter().copied().find(|level| level.name() == name).ok_or_else(|| {
        let suggestion = suggestion(name, levels.iter().map(|level| level.name()));
        let reason = fact!("unknown-value", value = Value::token(name), suggestion);
        Error::invalid(fact!("bad-setting", name = "simd", reason)).about_setting("simd")
    })
}
