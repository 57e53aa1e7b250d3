//! Values that a file may give as a number or as text.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, de};

use super::{Error, Result};

/// Deserializes a number, a string or a TOML date through `T`'s own parser.
pub(crate) fn parse_scalar<'de, D: Deserializer<'de>, T: FromStr<Err = Error>>(
    deserializer: D,
    expected: &'static str,
) -> Result<T, D::Error> {
    struct Scalar<T>(&'static str, std::marker::PhantomData<T>);

    impl<'de, T: FromStr<Err = Error>> de::Visitor<'de> for Scalar<T> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str(self.0)
        }
        fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
            text.parse().map_err(|error: Error| E::custom(error.cause()))
        }
        fn visit_i64<E: de::Error>(self, value: i64) -> Result<T, E> {
            self.visit_str(&value.to_string())
        }
        fn visit_u64<E: de::Error>(self, value: u64) -> Result<T, E> {
            self.visit_str(&value.to_string())
        }
        fn visit_f64<E: de::Error>(self, value: f64) -> Result<T, E> {
            self.visit_str(&value.to_string())
        }
        fn visit_map<A: de::MapAccess<'de>>(self, map: A) -> Result<T, A::Error> {
            match toml::value::Datetime::deserialize(de::value::MapAccessDeserializer::new(map)) {
                Ok(date) => self.visit_str(&date.to_string()),
                Err(_) => Err(de::Error::invalid_type(de::Unexpected::Map, &self)),
            }
        }
    }

    deserializer.deserialize_any(Scalar(expected, std::marker::PhantomData))
}
