//! Command-line parsing, driven by the same table that `--help` prints.

use crate::support::suggest::unknown;
use crate::support::{Error, Result};
use std::str::FromStr;

/// A flag's name, the name of its value ("" if it takes none) and its help.
pub type Flag = (&'static str, &'static str, &'static str);

pub struct Command {
    pub name: &'static str,
    pub operands: &'static str,
    pub most_operands: usize,
    pub summary: &'static str,
    pub flags: &'static [&'static [Flag]],
    pub examples: &'static [&'static str],
    /// Returns whether everything passed.
    pub run: fn(&Args) -> Result<bool>,
}

impl Command {
    fn all_flags(&self) -> impl Iterator<Item = &'static Flag> {
        self.flags.iter().copied().flatten()
    }

    pub fn print_help(&self) {
        say!("{}\n\nUsage: cargo judge {} {}\n\nOptions:", self.summary, self.name, self.operands);
        for (name, value, help) in self.all_flags().chain(&[("--help", "", "Show this page")]) {
            say!("  {:<22} {help}", format!("{name} {value}"));
        }
        say!("\nExamples:");
        for example in self.examples {
            say!("  cargo judge {}", format!("{} {example}", self.name).trim_end());
        }
    }

    pub fn parse(&self, words: &[String]) -> Result<Args> {
        let mut args = Args { operands: Vec::new(), flags: Vec::new() };
        let mut words = words.iter();
        while let Some(word) = words.next() {
            if word == "--" {
                args.operands.extend(words.by_ref().cloned());
                continue;
            } else if word == "-" || !word.starts_with('-') {
                args.operands.push(word.clone());
                continue;
            }
            let (given, attached) =
                word.split_once('=').map_or((&word[..], None), |(a, b)| (a, Some(b)));
            let &(name, value_name, _) = self
                .all_flags()
                .find(|flag| flag.0 == given)
                .ok_or_else(|| unknown("option", given, self.all_flags().map(|flag| flag.0)))?;
            let value = match (value_name, attached) {
                _ if args.has(name) => Err(format!("{name} is given twice")),
                ("", None) => Ok(""),
                ("", Some(_)) => Err(format!("{name} takes no value")),
                _ => attached
                    .or_else(|| {
                        words.next().map(String::as_str).filter(|next| !next.starts_with("--"))
                    })
                    .filter(|value| !value.trim().is_empty())
                    .ok_or(format!("{name} needs a value: {name} {value_name}")),
            };
            args.flags.push((name, value.map_err(Error::Usage)?.into()));
        }
        match args.operands.get(self.most_operands) {
            Some(extra) => Err(Error::Usage(format!(
                "unexpected {extra:?}; usage: cargo judge {} {}",
                self.name, self.operands
            ))),
            None => Ok(args),
        }
    }
}

pub struct Args {
    pub operands: Vec<String>,
    flags: Vec<(&'static str, String)>,
}

impl Args {
    pub fn value(&self, name: &str) -> Option<&str> {
        self.flags.iter().find(|flag| flag.0 == name).map(|flag| flag.1.as_str())
    }

    pub fn has(&self, name: &str) -> bool {
        self.value(name).is_some()
    }

    /// The flag's value as a number that `is_valid` accepts. `wanted` describes such a number.
    pub fn number<T: FromStr>(
        &self,
        name: &str,
        wanted: &str,
        is_valid: fn(&T) -> bool,
    ) -> Result<Option<T>> {
        let parse = |text: &str| {
            let number = text.parse().ok().filter(is_valid);
            number.ok_or_else(|| Error::Usage(format!("{name} takes {wanted}, not {text:?}")))
        };
        self.value(name).map(parse).transpose()
    }

    /// Fails if more than one of these flags is given.
    pub fn at_most_one(&self, names: &[&str]) -> Result<()> {
        match names.iter().filter(|name| self.has(name)).collect::<Vec<_>>()[..] {
            [first, second, ..] => Err(Error::Usage(format!("give {first} or {second}, not both"))),
            _ => Ok(()),
        }
    }

    /// Those of `names` that were given, as words for another command line.
    pub fn repeat(&self, names: &[&str]) -> Vec<String> {
        let given = self.flags.iter().filter(|flag| names.contains(&flag.0));
        given
            .flat_map(|(name, value)| [name.to_string(), value.clone()])
            .filter(|word| !word.is_empty())
            .collect()
    }
}
