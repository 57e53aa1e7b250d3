//! Tables as CSV.

use std::fmt::Write as _;
use std::io::{self, Write};

use crate::base::Result;
use crate::table::{Cell, Table};

pub(crate) struct CsvWriter<W: Write> {
    writer: csv::Writer<W>,
    field: String,
}

/// Keeps the kind of an I/O error, by which a closed pipe is told from a full disk.
fn unwrapped(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}

/// Copies `text`, with a `'` wherever a spreadsheet could start a cell and run it as a formula. One
/// that expects semicolons or tabs does not see the quotes, and splits at those and at line ends.
fn guard(text: &str, field: &mut String) {
    for piece in text.split_inclusive([';', '\t', '\r', '\n']) {
        let start = piece.trim_start_matches(|it: char| it.is_whitespace() || it == '"');
        if start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
            field.push('\'');
        }
        field.push_str(piece);
    }
}

impl<W: Write> CsvWriter<W> {
    pub fn new(columns: &[impl AsRef<str>], out: W) -> io::Result<Self> {
        let mut writer = Self { writer: csv::Writer::from_writer(out), field: String::new() };
        writer.row(&columns.iter().map(|name| Cell::text(name.as_ref())).collect::<Vec<_>>())?;
        Ok(writer)
    }

    pub fn row(&mut self, cells: &[Cell]) -> io::Result<()> {
        for cell in cells {
            self.field.clear();
            match cell {
                Cell::Text(text) => guard(text, &mut self.field),
                _ => write!(self.field, "{cell}").map_err(io::Error::other)?,
            }
            self.writer.write_field(&self.field).map_err(unwrapped)?;
        }
        self.writer.write_record(None::<&[u8]>).map_err(unwrapped)
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

impl Table {
    /// Writes the table as CSV. Text that a spreadsheet would take for a formula gets a leading `'`.
    pub fn write_csv(&self, out: impl Write) -> Result<()> {
        let mut writer = CsvWriter::new(&self.columns, out)?;
        self.rows().try_for_each(|row| writer.row(&row.cells))?;
        Ok(writer.finish()?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_part_of_a_text_can_start_a_formula() {
        let cases = [
            ("=1+1", "'=1+1"),
            (" ＝1", "' ＝1"),
            ("＠a;＋b", "'＠a;'＋b"),
            ("a\t-1", "a\t'-1"),
            ("a;\"=1", "a;'\"=1"),
            ("a\n=1", "a\n'=1"),
            ("5+1; a-b", "5+1; a-b"),
        ];
        for (text, right) in cases {
            let mut field = String::new();
            guard(text, &mut field);
            assert_eq!(field, right);
        }
    }
}
