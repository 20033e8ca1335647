//! What the samples show of each number, length and word.

use super::checker::Checker;
use super::shapes::lengths;
use crate::names::Names;
use judge_format::NamedValue;

pub struct Observed {
    pub measures: Vec<Measure>,
}

/// A number, or the length of a list or a word.
pub struct Measure {
    /// What a format calls it.
    pub name: String,
    /// Its values, each with the position of its sample. They are spelled as the samples have them.
    values: Vec<(usize, String)>,
    /// The letters of the word whose length it is, in rising order.
    pub letters: Vec<u8>,
}

impl Observed {
    pub fn of(checker: &Checker, rules: &[String], names: &Names) -> Option<Observed> {
        let format = checker.parse(rules).ok()?;
        let mut observed = Observed { measures: Vec::new() };
        for (position, sample) in checker.samples.iter().enumerate() {
            for value in format.values(&sample.input).ok()? {
                observed.add(position, value, names);
            }
        }
        Some(observed)
    }

    fn add(&mut self, sample: usize, value: NamedValue, names: &Names) {
        match value {
            NamedValue::Number { name, number } => self.entry(name).values.push((sample, number)),
            NamedValue::Word { name, word } => {
                let measure = self.entry(length_of_word(&name, names));
                measure.values.push((sample, word.len().to_string()));
                let is_seen = |it: &u8| word.contains(it) || measure.letters.contains(it);
                measure.letters = (b' '..=b'~').filter(is_seen).collect();
            }
        }
    }

    /// The measure of this name, which is added if it is new.
    fn entry(&mut self, name: String) -> &mut Measure {
        let count = self.measures.len();
        let position = self.measures.iter().position(|it| it.name == name).unwrap_or(count);
        if position == count {
            self.measures.push(Measure { name, values: Vec::new(), letters: Vec::new() });
        }
        &mut self.measures[position]
    }

    pub fn get(&self, name: &str) -> Option<&Measure> {
        self.measures.iter().find(|measure| measure.name == name)
    }
}

/// A `char` has no length that a rule could name, so it goes by its own name.
pub fn length_of_word(name: &str, names: &Names) -> String {
    let Some(word) = names.variables.iter().find(|it| it.name == name) else { return name.into() };
    let is_char = names.is_function && word.length.is_some();
    lengths(word, names).pop().filter(|_| !is_char).unwrap_or(name.into())
}

impl Measure {
    /// Its least and its greatest value.
    pub fn range(&self) -> Option<[&str; 2]> {
        let number = |text: &str| text.parse::<f64>().unwrap_or(0.0);
        // Whole numbers that differ only in their last digits are the same `f64`.
        let order = |a: &&str, b: &&str| match (a.parse::<i128>(), b.parse::<i128>()) {
            (Ok(a), Ok(b)) => a.cmp(&b),
            _ => number(a).total_cmp(&number(b)),
        };
        let texts = || self.values.iter().map(|(_, text)| &text[..]);
        Some([texts().min_by(order)?, texts().max_by(order)?])
    }

    /// Whether, in each sample, all its values are the one value of the other.
    pub fn follows(&self, other: &Measure) -> bool {
        let is_single = other.values.windows(2).all(|pair| pair[0].0 != pair[1].0);
        // The other's values are then in order, as their samples are.
        is_single && self.values.iter().all(|value| other.values.binary_search(value).is_ok())
    }
}
