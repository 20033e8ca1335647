//! What the samples show of each number, length and word.

use super::checker::Checker;
use super::scaffold::lengths;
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
                match value {
                    NamedValue::Number { name, number } => {
                        observed.entry(name).values.push((position, number))
                    }
                    NamedValue::Word { name, word } => {
                        let measure = observed.entry(length_of_word(&name, names));
                        measure.values.push((position, word.len().to_string()));
                        let is_seen =
                            |letter: &u8| word.contains(letter) || measure.letters.contains(letter);
                        measure.letters = (b' '..=b'~').filter(is_seen).collect();
                    }
                }
            }
        }
        Some(observed)
    }

    fn entry(&mut self, name: String) -> &mut Measure {
        let position = self.measures.iter().position(|it| it.name == name).unwrap_or_else(|| {
            self.measures.push(Measure { name, values: Vec::new(), letters: Vec::new() });
            self.measures.len() - 1
        });
        &mut self.measures[position]
    }

    pub fn get(&self, name: &str) -> Option<&Measure> {
        self.measures.iter().find(|measure| measure.name == name)
    }
}

/// A `char` has no length that a rule could name, so it goes by its own name.
pub fn length_of_word(name: &str, names: &Names) -> String {
    let variable = names
        .variables
        .iter()
        .find(|it| it.name == name && !(names.is_function && it.length.is_some()));
    variable.and_then(|it| lengths(it, names).pop()).unwrap_or(name.into())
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
        is_single && self.values.iter().all(|value| other.values.contains(value))
    }
}
