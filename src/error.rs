//! The crate's one error type.

use std::path::Path;
use std::{fmt, io};

use crate::Report;
use crate::text::printable;

/// A result whose error is [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong, and where. Its `Display` form is meant for people: the file, the line, the
/// cause, the offending text and, where there is one, the remedy.
///
/// ```
/// use oddsmith::{ErrorKind, bobing};
///
/// let error = bobing::Rules::from_toml("format = 1\nextends = 'clasic'").unwrap_err();
/// assert_eq!((error.kind(), error.line()), (ErrorKind::Input, Some(2)));
/// assert!(error.to_string().contains("did you mean `classic`?"));
/// ```
#[derive(Debug)]
pub struct Error(Box<Details>);

/// The broad class of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A file or text does not hold what it should.
    Input,
    /// The request is impossible, or past a limit.
    Invalid,
    /// There is no exact method, or it would take too long. Simulate instead.
    NoExactMethod,
    /// Reading or writing failed.
    Io,
}

#[derive(Debug)]
struct Details {
    kind: ErrorKind,
    message: String,
    file: Option<String>,
    line: Option<u64>,
    excerpt: Option<String>,
    help: Vec<String>,
    io: Option<io::Error>,
    report: Option<Report>,
}

impl Error {
    /// The broad class of the error.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The line of the input that is at fault, from 1.
    pub fn line(&self) -> Option<u64> {
        self.0.line
    }

    /// The result of a run that was carried out but could not be saved, as on a full disk.
    pub fn unsaved_report(&self) -> Option<&Report> {
        self.0.report.as_ref()
    }

    fn new(kind: ErrorKind, message: String) -> Self {
        Self(Box::new(Details {
            kind,
            message,
            file: None,
            line: None,
            excerpt: None,
            help: Vec::new(),
            io: None,
            report: None,
        }))
    }

    pub(crate) fn invalid(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Invalid, message.into())
    }

    pub(crate) fn no_exact_method(reason: impl Into<String>) -> Self {
        Self::new(ErrorKind::NoExactMethod, reason.into()).help("use `simulate` instead")
    }

    /// Replaces the advice given so far.
    pub(crate) fn only_help(mut self, help: impl Into<String>) -> Self {
        self.0.help.clear();
        self.help(help)
    }

    pub(crate) fn input(file: impl fmt::Display, message: impl Into<String>) -> Self {
        let mut error = Self::new(ErrorKind::Input, message.into());
        error.0.file = Some(file.to_string());
        error
    }

    /// `action` completes "cannot ...".
    pub(crate) fn io(action: &str, path: &Path, cause: io::Error) -> Self {
        let message = format!("cannot {action} {}: {cause}", path.display());
        let mut error = Self::new(ErrorKind::Io, message);
        error.0.io = Some(cause);
        error
    }

    /// Names the file in an I/O error that came from a nameless writer.
    pub(crate) fn in_writing(mut self, path: &Path) -> Self {
        self.0.io.take().map_or(self, |cause| Self::io("write", path, cause))
    }

    pub(crate) fn at_line(mut self, line: u64) -> Self {
        self.0.line = Some(line);
        self
    }

    pub(crate) fn with_excerpt(mut self, excerpt: String) -> Self {
        self.0.excerpt = Some(excerpt);
        self
    }

    pub(crate) fn help(mut self, help: impl Into<String>) -> Self {
        self.0.help.push(help.into());
        self
    }

    pub(crate) fn with_report(mut self, report: Report) -> Self {
        self.0.report = Some(report);
        self
    }

    pub(crate) fn message(&self) -> &str {
        &self.0.message
    }

    pub(crate) fn io_kind(&self) -> Option<io::ErrorKind> {
        self.0.io.as_ref().map(io::Error::kind)
    }
}

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        Self::io("write", Path::new("the output"), cause)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { message, file, line, excerpt, help, .. } = &*self.0;
        match (file, line) {
            (Some(file), Some(line)) => write!(f, "{}:{line}: ", printable(file))?,
            (Some(file), None) => write!(f, "{}: ", printable(file))?,
            (None, _) => {}
        }
        f.write_str(&printable(message))?;
        if let Some(excerpt) = excerpt {
            write!(f, "\n{excerpt}")?;
        }
        help.iter().try_for_each(|help| write!(f, "\nhelp: {}", printable(help)))
    }
}

impl std::error::Error for Error {}

/// Refuses a `value` outside `range`, naming `what` and the limits.
pub(crate) fn ensure_within(
    what: &str,
    value: u64,
    range: std::ops::RangeInclusive<u64>,
) -> Result<()> {
    if range.contains(&value) {
        return Ok(());
    }
    Err(Error::invalid(crate::text::out_of_range(what, value, &range)))
}
