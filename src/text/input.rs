//! A named source of text.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::Encoding;

use super::decode::Declared;
use crate::base::{Error, Result, Value, fact};

/// Something to read, with the name that errors give it.
///
/// Text may have any line ends, and its encoding is guessed unless it is [given](Self::encoding).
/// Tickets and histories may also be workbooks or JSON.
///
/// ```
/// use oddsmith::{Input, lottery};
///
/// let input = Input::new("tickets", "1 2 3 4 5 6 7\n1 2 3 4 5 6 34\n".as_bytes());
/// let error = lottery::Tickets::read(&lottery::Rules::default(), input).unwrap_err();
/// assert!(error.to_string().starts_with("tickets:2: "));
/// ```
pub struct Input<'a> {
    pub(crate) name: String,
    pub(crate) source: Box<dyn Read + 'a>,
    pub(crate) strict: bool,
    pub(super) encoding: Declared,
    pub(super) sheet: Option<String>,
}

impl<'a> Input<'a> {
    /// Reads from `source`, which needs no buffering.
    pub fn new(name: impl Into<String>, source: impl Read + 'a) -> Self {
        let (name, source) = (name.into(), Box::new(source));
        Self { name, source, strict: false, encoding: Declared::Nothing, sheet: None }
    }

    /// Opens a file.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        if path.is_dir() {
            let cause = io::Error::new(io::ErrorKind::IsADirectory, "it is a folder, not a file");
            return Err(Error::reading(path.display(), cause));
        }
        let file = File::open(path).map_err(|cause| Error::reading(path.display(), cause))?;
        Ok(Self::new(path.display().to_string(), file))
    }

    /// Holds a judge input to its statement's exact layout and limits, as a validator would.
    #[must_use]
    pub fn strict(mut self, strict: bool) -> Self {
        self.strict = strict;
        self
    }

    /// Names the text's encoding, by a label that browsers know, such as `gbk`, `shift_jis` or
    /// `windows-1252`. A byte-order mark outranks it.
    pub fn encoding(mut self, label: &str) -> Result<Self> {
        let unknown = || {
            let cause = fact!("text-no-such-encoding", label = Value::token(label));
            Error::invalid(cause).about_setting("encoding")
        };
        let encoding = Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(unknown)?;
        self.encoding = Declared::Certain(encoding);
        Ok(self)
    }

    /// Lets UTF-8 be read as such, since the encoding may have been named for another file.
    pub(crate) fn or_utf8(mut self) -> Self {
        if let Declared::Certain(encoding) = self.encoding {
            self.encoding = Declared::UnlessUtf8(encoding);
        }
        self
    }

    /// Picks a workbook's sheet, by name or by position from 1. Without this, just one must fit.
    #[must_use]
    pub fn sheet(mut self, name: impl Into<String>) -> Self {
        self.sheet = Some(name.into());
        self
    }
}

impl std::fmt::Debug for Input<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Input").field("name", &self.name).finish_non_exhaustive()
    }
}
