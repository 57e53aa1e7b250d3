//! A question's named values, before they have types.

use std::cell::Cell;

use serde::de::value::MapDeserializer;
use serde::de::{self, DeserializeOwned, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value as Json};

use super::lenient::{Lenient, Misread, typed};
use crate::base::{Error, Result, Value, fact, suggestion};

/// Each part of a question takes its own settings out, and what is left over is an error.
pub(crate) struct Settings {
    given: Map<String, Json>,
    known: Vec<&'static str>,
}

impl Settings {
    /// A null or an empty list is as good as nothing, and `_` as good as `-`.
    pub fn new(json: Json) -> Result<Self> {
        let Json::Object(given) = json else {
            return Err(Error::invalid(fact!("question-not-object")));
        };
        let is_given =
            |value: &Json| !value.is_null() && value.as_array().is_none_or(|it| !it.is_empty());
        let given = given.into_iter().filter(|(_, value)| is_given(value));
        let given = given.map(|(name, value)| (name.replace('_', "-"), value)).collect();
        Ok(Self { given, known: Vec::new() })
    }

    /// What `read` makes of an object, none of whose settings may be left over.
    pub fn read<T>(json: Json, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let mut settings = Self::new(json)?;
        let value = read(&mut settings)?;
        settings.finish().map(|()| value)
    }

    pub fn read_json<T>(text: &str, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let not_json =
            |cause| Error::invalid(fact!("question-not-json", reason = Value::text(cause)));
        Self::read(serde_json::from_str(text).map_err(not_json)?, read)
    }

    pub fn one<T: DeserializeOwned>(&mut self, name: &'static str) -> Result<Option<T>> {
        self.known.push(name);
        let value = self.given.remove(name).map(|value| T::deserialize(Lenient(value)));
        value.transpose().map_err(|misread| bad(name, misread))
    }

    pub fn required<T: DeserializeOwned>(&mut self, name: &'static str) -> Result<T> {
        let missing = || Error::invalid(fact!("setting-missing", name)).about_setting(name);
        self.one(name)?.ok_or_else(missing)
    }

    /// Reads the settings that are fields of the struct `T`, all of which must have defaults.
    pub fn take<T: DeserializeOwned>(&mut self) -> Result<T> {
        let (names, current) = (fields::<T>(), Cell::new(""));
        self.known.extend(names);
        let given =
            names.iter().filter_map(|&name| Some((name, Lenient(self.given.remove(name)?))));
        T::deserialize(MapDeserializer::new(given.inspect(|(name, _)| current.set(name))))
            .map_err(|misread| bad(current.get(), misread))
    }

    /// The settings that `read` looks for.
    pub fn asked_by<T>(read: fn(&mut Self) -> Result<T>) -> Vec<&'static str> {
        let mut nothing = Self { given: Map::new(), known: Vec::new() };
        _ = read(&mut nothing);
        nothing.known
    }

    pub fn has(&self, name: &str) -> bool {
        self.given.contains_key(name)
    }

    fn finish(self) -> Result<()> {
        let Some(name) = self.given.keys().next() else { return Ok(()) };
        let suggestion = suggestion(name, self.known.into_iter().filter(|&known| known != "ask"));
        Err(Error::invalid(fact!("no-such-setting", name, suggestion)).about_setting(name))
    }
}

fn bad(name: &str, Misread(reason): Misread) -> Error {
    Error::invalid(fact!("bad-setting", name, reason)).about_setting(name)
}

/// The names of a struct's fields, which its `Deserialize` tells any deserializer first of all.
pub(super) fn fields<T: DeserializeOwned>() -> &'static [&'static str] {
    struct Listener<'a>(&'a mut &'static [&'static str]);

    impl<'de> Deserializer<'de> for Listener<'_> {
        type Error = de::value::Error;

        fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Self::Error> {
            Err(de::Error::custom(""))
        }

        fn deserialize_struct<V: Visitor<'de>>(
            self,
            _: &str,
            fields: &'static [&'static str],
            visitor: V,
        ) -> Result<V::Value, Self::Error> {
            *self.0 = fields;
            self.deserialize_any(visitor)
        }

        serde::forward_to_deserialize_any! {
            bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
            unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
        }
    }

    let mut fields: &[_] = &[];
    _ = T::deserialize(Listener(&mut fields));
    fields
}

/// Names with values as they are typed, in order.
///
/// In JSON it is a list of `"NAME=VALUE"` texts. A list of pairs is read too, and so is an object,
/// in the order of its keys' names.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Assignments(Vec<(String, String)>);

impl Assignments {
    /// Adds one at the end.
    pub fn push(&mut self, name: impl Into<String>, value: impl ToString) {
        self.0.push((name.into(), value.to_string()));
    }

    /// Each name with its value.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (&name[..], &value[..]))
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Serialize for Assignments {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter().map(|(name, value)| format!("{name}={value}")))
    }
}

impl<'de> Deserialize<'de> for Assignments {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let items = match Json::deserialize(deserializer)? {
            Json::Array(items) => items,
            Json::Object(all) => all.into_iter().map(|(a, b)| vec![a.into(), b].into()).collect(),
            single => vec![single],
        };
        let read = |item: &Json| {
            let pair = match item.as_array().map(Vec::as_slice) {
                Some([name, value]) => Some((typed(name), typed(value))),
                _ => item
                    .as_str()
                    .and_then(|text| text.split_once(['=', '＝']))
                    .map(|(name, value)| (name.trim().into(), value.trim().into())),
            };
            pair.ok_or_else(|| {
                de::Error::custom(fact!("expected-assignment", value = Value::token(typed(item))))
            })
        };
        items.iter().map(read).collect::<Result<_, _>>().map(Self)
    }
}
