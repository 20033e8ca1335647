//! A part of the format's rules, with where it has come from.

#[derive(Clone)]
pub struct Entry {
    pub lines: Vec<Line>,
    pub source: Source,
}

#[derive(Clone)]
pub struct Line {
    pub text: String,
    /// The variable that it gives a pattern or decimals, if it does.
    pub describes: Option<usize>,
}

#[derive(Clone)]
pub enum Source {
    /// These words of the statement. They may need no line.
    Statement(String),
    NotUnderstood(String),
    /// These words seem to give this rule, but a sample breaks it.
    Contradicted {
        words: String,
        rule: String,
    },
    /// It only gives the input's form, as `edges holds u v` does.
    Shape,
    /// The constraints do not say it. This is the reason to believe it.
    Assumption(&'static str),
}

impl Entry {
    /// A sentence that has not been understood so far.
    pub fn open(words: &str) -> Entry {
        Entry { lines: Vec::new(), source: Source::NotUnderstood(words.into()) }
    }

    pub fn of_line(text: String, source: Source) -> Entry {
        Entry { lines: vec![Line { text, describes: None }], source }
    }

    pub fn is_understood(&self) -> bool {
        matches!(self.source, Source::Statement(_))
    }

    pub fn has(&self, rule: &str) -> bool {
        self.lines.iter().any(|line| line.text == rule)
    }

    /// Takes back the rules of a sentence, which is then not understood.
    pub fn retract(&mut self) {
        if let Source::Statement(words) = &self.source {
            *self = Entry::open(words);
        }
    }
}

pub fn lines(entries: &[Entry]) -> Vec<Line> {
    entries.iter().flat_map(|entry| entry.lines.clone()).collect()
}

pub fn texts(entries: &[Entry]) -> Vec<String> {
    lines(entries).into_iter().map(|line| line.text).collect()
}
