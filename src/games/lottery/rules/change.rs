//! Rules that are stated by how they differ from others, as an era's and a bet's are.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};

use super::Setup;
use crate::base::{Value, fact, suggestion};
use crate::rules::{Flaw, unreadable};

/// Keys of a rule file. Tables merge key by key, and all else replaces what was there.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Change(Map<String, Json>);

impl Change {
    pub fn has(&self, key: &str) -> bool {
        self.0.contains_key(key)
    }

    /// `setup` without the keys `removed` and with these, all of which must be among the `allowed`.
    pub fn apply(
        &self,
        setup: &Setup,
        removed: &[String],
        allowed: &[&str],
    ) -> Result<Setup, Flaw> {
        if let Some(key) = self.0.keys().chain(removed).find(|key| !allowed.contains(&&key[..])) {
            let suggestion = suggestion(key, allowed.iter().copied());
            Flaw::at(&[key], fact!("unknown-key", key = Value::token(key), suggestion))?;
        }
        let mut keys = serde_json::to_value(setup).expect("rules are plain data");
        keys.as_object_mut().into_iter().for_each(|it| it.retain(|key, _| !removed.contains(key)));
        for (key, value) in &self.0 {
            match (keys[key].as_object_mut(), value) {
                (Some(table), Json::Object(more)) => table.extend(more.clone()),
                _ => keys[key] = value.clone(),
            }
        }
        Setup::deserialize(keys)
            .or_else(|cause| Flaw::at(&[], unreadable(&cause.to_string())).map(|()| setup.clone()))
    }
}
