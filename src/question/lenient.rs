//! Reads a setting from JSON, or from text as people type it, by the type that is wanted.

use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{self, Deserializer, IntoDeserializer, Visitor};
use serde_json::Value as Json;

use crate::base::{Fact, Value, fact, parse_decimal, suggestion};
use crate::text::plain;

/// A value that is read as a count from `"2.5B"`, as a fraction from `"1%"`, as a list from
/// `"Aa,10b"`, and as text from a number.
pub(super) struct Lenient(pub Json);

/// Why a value could not be read.
#[derive(Debug)]
pub(super) struct Misread(pub Fact);

impl std::fmt::Display for Misread {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Misread {}

impl de::Error for Misread {
    fn custom<T: std::fmt::Display>(message: T) -> Self {
        Self(fact!("verbatim", text = message.to_string()))
    }

    fn unknown_variant(name: &str, choices: &'static [&'static str]) -> Self {
        let suggestion = suggestion(name, choices.iter().copied());
        Self(fact!("unknown-value", value = Value::token(name), suggestion))
    }
}

/// A value as it would be typed.
pub(super) fn typed(value: &Json) -> String {
    value.as_str().map_or_else(|| value.to_string(), Into::into)
}

/// `0.01`, `1e-4`, `1%` or `2.5B`.
pub(super) fn fraction(text: &str) -> Option<f64> {
    let (digits, scale) = text.strip_suffix('%').map_or((text, 1.0), |digits| (digits, 100.0));
    let suffixed = || Some(parse_decimal(digits, 0)? as f64);
    digits.trim().parse().ok().or_else(suffixed).map(|value| value / scale)
}

impl Lenient {
    fn whole(&self, most: u64) -> Result<u64, Misread> {
        let text = typed(&self.0);
        let value = Value::token(&text);
        match parse_decimal(&text, 0) {
            Some(whole) if whole <= most.into() => Ok(whole as u64),
            Some(_) => Err(Misread(fact!("past-the-limit", value))),
            None => Err(Misread(fact!("expected-whole", value))),
        }
    }

    /// The items of a list, whose texts may each hold several with `separators` between.
    fn items(self, separators: &[char]) -> Result<Vec<Self>, Misread> {
        let parts = match self.0 {
            Json::Array(parts) => parts,
            single => vec![single],
        };
        let mut items = Vec::new();
        for part in parts {
            let Json::String(text) = part else {
                items.push(Self(part));
                continue;
            };
            let (text, before): (String, _) =
                (text.chars().filter_map(plain).collect(), items.len());
            let words = text.split(separators).filter(|word| !word.is_empty());
            items.extend(words.map(|word| Self(word.into())));
            if items.len() == before {
                return Err(Misread(fact!("expected-items")));
            }
        }
        Ok(items)
    }
}

fn visit_items<'de, V: Visitor<'de>>(items: Vec<Lenient>, visitor: V) -> Result<V::Value, Misread> {
    SeqDeserializer::new(items.into_iter()).deserialize_any(visitor)
}

macro_rules! wholes {
    ($($method:ident: $type:ty),*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misread> {
            visitor.visit_u64(self.whole(<$type>::MAX.into())?)
        }
    )*};
}

impl<'de> Deserializer<'de> for Lenient {
    type Error = Misread;

    wholes!(deserialize_u8: u8, deserialize_u16: u16, deserialize_u32: u32, deserialize_u64: u64);

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misread> {
        match self.0 {
            Json::Array(items) => visit_items(items.into_iter().map(Self).collect(), visitor),
            Json::Object(fields) => {
                let fields = fields.into_iter().map(|(name, value)| (name, Self(value)));
                MapDeserializer::new(fields).deserialize_any(visitor)
            }
            scalar => scalar.deserialize_any(visitor).map_err(de::Error::custom),
        }
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misread> {
        let text = typed(&self.0);
        let misread = || Misread(fact!("expected-number", value = Value::token(&text)));
        visitor.visit_f64(fraction(&text).ok_or_else(misread)?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misread> {
        match self.0 {
            Json::Number(number) => visitor.visit_string(number.to_string()),
            _ => self.deserialize_any(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misread> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misread> {
        visit_items(self.items(&[',', ' ', '\t'])?, visitor)
    }

    fn deserialize_tuple<V: Visitor<'de>>(
        self,
        count: usize,
        visitor: V,
    ) -> Result<V::Value, Misread> {
        let items = self.items(&[',', ' ', '\t', '/'])?;
        if items.len() != count {
            return Err(Misread(fact!("expected-count", count, found = items.len())));
        }
        visit_items(items, visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Misread> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Misread> {
        visitor.visit_enum(typed(&self.0).into_deserializer())
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 f32 char str bytes byte_buf unit unit_struct tuple_struct map struct
        identifier ignored_any
    }
}

impl IntoDeserializer<'_, Misread> for Lenient {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
