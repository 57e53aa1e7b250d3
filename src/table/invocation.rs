//! How to ask for a report again.

/// A question as a command and its settings, which each front end spells in its own way.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Invocation {
    /// The command and its operands, such as `exact lottery portfolio tickets.txt`.
    pub words: Vec<String>,
    /// Each setting's name and value. A name may come more than once.
    pub settings: Vec<(&'static str, String)>,
}

impl Invocation {
    pub fn new(words: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { words: words.into_iter().map(Into::into).collect(), settings: Vec::new() }
    }

    /// Adds a setting where it has a value.
    pub fn with(mut self, name: &'static str, value: Option<impl ToString>) -> Self {
        self.settings.extend(value.map(|value| (name, value.to_string())));
        self
    }
}
