//! A named source of text.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::{Error, Result};

/// Something to read, with the name that errors give it.
///
/// It may be UTF-8, UTF-16, GBK or Windows-1252, with any line ends.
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
}

impl<'a> Input<'a> {
    /// Reads from `source`, which needs no buffering.
    pub fn new(name: impl Into<String>, source: impl Read + 'a) -> Self {
        Self { name: name.into(), source: Box::new(source), strict: false }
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
}

impl std::fmt::Debug for Input<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Input").field("name", &self.name).finish_non_exhaustive()
    }
}
