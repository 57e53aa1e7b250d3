//! Where a question's files come from.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};
use std::sync::{Arc, Mutex};

use crate::base::{Error, Result};
use crate::text::Input;

/// Opens the files that a [`Question`](super::Question) names. A map from names to bytes is one
/// such source, and `Disk` another.
pub trait Files: Sync {
    /// Opens a file.
    fn open(&self, name: &str) -> Result<Input<'_>>;

    /// Whether there is a file of this name.
    fn has(&self, name: &str) -> bool;
}

impl Files for BTreeMap<String, Vec<u8>> {
    fn open(&self, name: &str) -> Result<Input<'_>> {
        let bytes =
            self.get(name).ok_or_else(|| Error::reading(name, io::ErrorKind::NotFound.into()));
        Ok(Input::new(name, &bytes?[..]))
    }

    fn has(&self, name: &str) -> bool {
        self.contains_key(name)
    }
}

/// The most bytes of a file that a sweep holds.
const MAX_KEPT: u64 = 1 << 30;

/// A file's name in errors, and its bytes.
type Contents = (String, Arc<[u8]>);

/// Reads each file once, however many points ask for it: a pipe can be read no more often.
pub(super) struct Kept<'a> {
    files: &'a dyn Files,
    contents: Mutex<BTreeMap<String, Contents>>,
}

impl<'a> Kept<'a> {
    pub fn new(files: &'a dyn Files) -> Self {
        Self { files, contents: Mutex::default() }
    }
}

impl Files for Kept<'_> {
    fn open(&self, name: &str) -> Result<Input<'_>> {
        let mut contents = self.contents.lock().expect("reading does not panic");
        if !contents.contains_key(name) {
            let (input, mut bytes) = (self.files.open(name)?, Vec::new());
            match input.source.take(MAX_KEPT + 1).read_to_end(&mut bytes) {
                Ok(length) if length as u64 <= MAX_KEPT => {}
                Ok(_) => return Err(Error::reading(name, io::ErrorKind::FileTooLarge.into())),
                Err(cause) => return Err(Error::reading(name, cause)),
            }
            contents.insert(name.into(), (input.name, bytes.into()));
        }
        let (name, bytes) = contents[name].clone();
        Ok(Input::new(name, Cursor::new(bytes)))
    }

    fn has(&self, name: &str) -> bool {
        self.files.has(name)
    }
}
