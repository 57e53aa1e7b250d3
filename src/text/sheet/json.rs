//! JSON records as rows of cells.
//!
//! Each list of records is a sheet, named by the keys that lead to it. The values at the top of
//! the file are the records of one more, which is how JSON Lines are read. A record's cells are
//! headed by its keys, with dots between nested ones, and a list in it is one cell.

use std::cell::Cell;
use std::collections::HashMap;
use std::fmt;
use std::io::{self, Read};

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::{Form, Row};
use crate::base::{Error, Fact, Result, fact};
use crate::text::Lines;

const MAX_RECORD: usize = 1 << 20;
const MAX_KEYS: usize = 1000;
const MAX_PATH: usize = 1000;

/// Whether text starts like records. `[1, 2, 3]` on each line is left to be read as text.
pub(super) fn is_json(start: &str) -> bool {
    let mut marks = start.chars().filter(|it| !it.is_whitespace() && *it != '\u{FEFF}');
    matches!((marks.next(), marks.next()), (Some('{'), Some('"')) | (Some('['), Some('{' | '[')))
}

pub(super) fn read(lines: Lines, mut give: impl FnMut(&str, &Row) -> Result<()>) -> Result<()> {
    let (file, place) = (lines.name().to_owned(), Place::default());
    let mut source = Source { lines, block: Vec::new().into_iter(), place: &place };
    let mut walk = Walk {
        file: &file,
        give: &mut give,
        place: &place,
        keys: HashMap::new(),
        row: Row::default(),
    };
    let mut json = serde_json::Deserializer::from_reader(&mut source);
    while json.end().is_err() {
        if let Err(error) = walk.record("", true, |node| node.deserialize(&mut json)) {
            let reason = error.to_string();
            let broken = || Error::input(&file, fact!("json-broken", reason)).at_line(place.line());
            return Err(place.fault.take().unwrap_or_else(broken));
        }
    }
    place.fault.take().map_or(Ok(()), Err)
}

/// What the parser's source and its visitor tell each other, since serde has no way to.
#[derive(Default)]
struct Place {
    newlines: Cell<u64>,
    /// The bytes since a record last ended.
    length: Cell<usize>,
    /// An error of ours, while serde passes up one of its own.
    fault: Cell<Option<Error>>,
}

impl Place {
    fn line(&self) -> u64 {
        self.newlines.get() + 1
    }

    fn fail(&self, error: Error) -> &'static str {
        self.fault.set(self.fault.take().or(Some(error)));
        "stopped"
    }
}

struct Source<'a> {
    lines: Lines<'a>,
    block: std::vec::IntoIter<u8>,
    place: &'a Place,
}

/// A byte at a time, as the parser asks, so that the line is always known.
impl Read for Source<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let place = self.place;
        let fail = |error| io::Error::other(place.fail(error));
        if self.block.len() == 0 {
            self.block = self.lines.next_block().map_err(fail)?.into_bytes().into_iter();
        }
        let Some(slot) = buffer.first_mut() else { return Ok(0) };
        let Some(byte) = self.block.next() else { return Ok(0) };
        *slot = byte;
        place.newlines.update(|count| count + u64::from(byte == b'\n'));
        place.length.update(|length| length + 1);
        if place.length.get() > MAX_RECORD {
            let cause = fact!("json-long-record", most = MAX_RECORD);
            return Err(fail(self.lines.error_at(place.line(), cause)));
        }
        Ok(1)
    }
}

struct Walk<'a> {
    file: &'a str,
    give: &'a mut dyn FnMut(&str, &Row) -> Result<()>,
    place: &'a Place,
    /// Each sheet's keys, in the order in which they first came.
    keys: HashMap<String, Vec<String>>,
    row: Row,
}

/// A record's cells, each with its key. A record that is a list has no keys.
#[derive(Default)]
struct Record {
    line: Option<u64>,
    cells: Vec<(Option<String>, String)>,
}

impl<'a> Walk<'a> {
    /// Reads one record of `sheet` with `parse`, and gives its row.
    fn record<T, E: de::Error>(
        &mut self,
        sheet: &str,
        is_top: bool,
        parse: impl FnOnce(Node<'_, 'a>) -> Result<T, E>,
    ) -> Result<T, E> {
        let mut record = Record::default();
        let parsed = parse(Node { walk: self, record: &mut record, path: None, is_top })?;
        self.give(sheet, record).map(|()| parsed).map_err(|error| E::custom(self.place.fail(error)))
    }

    fn give(&mut self, sheet: &str, record: Record) -> Result<()> {
        let Some(line) = record.line.filter(|_| !record.cells.is_empty()) else { return Ok(()) };
        self.place.length.set(0);
        let keys = self.keys.entry(sheet.into()).or_default();
        let (known, mut cells) = (keys.len(), vec![String::new(); keys.len()]);
        for (place, (key, text)) in record.cells.into_iter().enumerate() {
            let column = key.map_or(place, |key| {
                keys.iter().position(|known| *known == key).unwrap_or_else(|| {
                    keys.push(key);
                    keys.len() - 1
                })
            });
            if column >= MAX_KEYS {
                let cause = fact!("json-many-keys", most = MAX_KEYS);
                return Err(Error::input(self.file, cause).at_line(line));
            }
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column].extend([" ", &text]);
        }
        let new_keys = (keys.len() > known).then_some((Form::Keys, &*keys));
        for (form, cells) in new_keys.into_iter().chain([(Form::Cells, &cells)]) {
            self.row.restart(line, form);
            cells.iter().for_each(|cell| self.row.push(cell.trim_start()));
            (self.give)(if sheet.is_empty() { "." } else { sheet }, &self.row)?;
        }
        Ok(())
    }

    fn refuse<E: de::Error>(&self, cause: Fact) -> E {
        E::custom(self.place.fail(Error::input(self.file, cause).at_line(self.place.line())))
    }
}

/// One value, on its way into a record.
struct Node<'n, 'a> {
    walk: &'n mut Walk<'a>,
    record: &'n mut Record,
    /// The keys that lead here from the record. `None` outside any object.
    path: Option<&'n str>,
    /// Whether the record is at the top of the file, so that a list in it may be a sheet.
    is_top: bool,
}

impl Node<'_, '_> {
    fn cell<E>(self, text: impl ToString) -> Result<(), E> {
        self.record.line.get_or_insert(self.walk.place.line());
        self.record.cells.push((self.path.map(Into::into), text.to_string()));
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for Node<'_, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<(), D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Node<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        self.cell("")
    }

    fn visit_bool<E>(self, truth: bool) -> Result<(), E> {
        self.cell(truth)
    }

    fn visit_i64<E>(self, number: i64) -> Result<(), E> {
        self.cell(number)
    }

    fn visit_u64<E>(self, number: u64) -> Result<(), E> {
        self.cell(number)
    }

    fn visit_f64<E>(self, number: f64) -> Result<(), E> {
        self.cell(number)
    }

    fn visit_str<E>(self, text: &str) -> Result<(), E> {
        self.cell(text)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let Self { walk, record, path, is_top } = self;
        record.line.get_or_insert(walk.place.line());
        while let Some(key) = map.next_key::<String>()? {
            let path = path.map_or(key.clone(), |path| format!("{path}.{key}"));
            if path.len() > MAX_PATH {
                return Err(walk.refuse(fact!("json-long-key", most = MAX_PATH)));
            }
            map.next_value_seed(Node { walk, record, path: Some(&path), is_top })?;
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        let Self { walk, record, path, is_top } = self;
        if !is_top {
            while list.next_element_seed(Node { walk, record, path, is_top })?.is_some() {}
            return Ok(());
        }
        // An item with more than a bare value is a record of its own.
        let mut take = |item: Node| {
            let Node { walk, record: item, .. } = item;
            let more =
                list.next_element_seed(Node { walk, record: item, path: None, is_top: false })?;
            if let [(None, _)] = item.cells[..] {
                record.line = record.line.or(item.line);
                record.cells.extend(item.cells.pop().map(|(_, text)| (path.map(Into::into), text)));
            }
            Ok::<_, A::Error>(more.is_some())
        };
        while walk.record(path.unwrap_or_default(), false, &mut take)? {}
        Ok(())
    }
}
