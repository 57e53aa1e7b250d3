//! Tables as CSV.

use std::fmt::Write as _;
use std::io::{self, Write};

use crate::{Cell, Result, Table};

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

impl<W: Write> CsvWriter<W> {
    pub fn new(columns: &[impl AsRef<[u8]>], out: W) -> io::Result<Self> {
        let mut writer = csv::Writer::from_writer(out);
        writer.write_record(columns).map_err(unwrapped)?;
        Ok(Self { writer, field: String::new() })
    }

    pub fn row(&mut self, cells: &[Cell]) -> io::Result<()> {
        for cell in cells {
            self.field.clear();
            // A spreadsheet would run such text as a formula.
            if matches!(cell, Cell::Text(text) if text.trim_start().starts_with(['=', '+', '-', '@']))
            {
                self.field.push('\'');
            }
            write!(self.field, "{cell}").map_err(io::Error::other)?;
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
