//! Reads the pieces of one line of `input.format`: names, numbers, formulas and patterns.

use super::expr::Operator;
use super::pattern::{Pattern, Piece};
use crate::Checked;

/// An expression whose names are not yet tied to places in the layout.
#[derive(Clone, Debug)]
pub enum Formula {
    /// Its digits, and how many of them follow the point.
    Number(i128, u32),
    /// With its place in the file.
    Name(String, String),
    Apply(Operator, Box<(Formula, Formula)>),
}

impl Formula {
    pub fn names(&self) -> Vec<&str> {
        match self {
            Formula::Number(..) => Vec::new(),
            Formula::Name(name, _) => vec![name],
            Formula::Apply(_, pair) => [pair.0.names(), pair.1.names()].concat(),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub number: usize,
    pub line: &'a str,
    pub rest: &'a str,
}

fn is_name_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

impl<'a> Cursor<'a> {
    pub fn place(&self) -> String {
        let passed = &self.line[..self.line.len() - self.rest.trim_start().len()];
        format!("line {}, column {}", self.number, passed.chars().count() + 1)
    }

    pub fn expected<T>(&self, what: &str) -> Checked<T> {
        let found = self.rest.split_whitespace().next().filter(|_| !self.is_at_end());
        let found = found.map_or("the end of the line".into(), |word| format!("{word:?}"));
        Err(format!("{}: expected {what}, found {found}", self.place()))
    }

    pub fn is_at_end(&self) -> bool {
        self.rest.trim_start().chars().next().is_none_or(|c| c == '#')
    }

    pub fn end(&self) -> Checked<()> {
        if self.is_at_end() {
            Ok(())
        } else {
            self.expected("the end of the line")
        }
    }

    pub fn starts_with(&self, is_wanted: fn(char) -> bool) -> bool {
        self.rest.trim_start().starts_with(is_wanted)
    }

    /// Takes these symbols or whole words, with any spacing between them, if all come next.
    pub fn eat(&mut self, phrase: &str) -> bool {
        let after = phrase.split(' ').try_fold(self.rest, |rest, word| {
            let rest = rest.trim_start().strip_prefix(word)?;
            (!word.ends_with(is_name_char) || !rest.starts_with(is_name_char)).then_some(rest)
        });
        after.map(|rest| self.rest = rest).is_some()
    }

    pub fn take(&mut self, phrase: &str) -> Checked<()> {
        if self.eat(phrase) {
            Ok(())
        } else {
            self.expected(&format!("`{phrase}`"))
        }
    }

    pub fn take_while(&mut self, is_wanted: fn(char) -> bool) -> &'a str {
        let text = self.rest.trim_start();
        self.rest = text.trim_start_matches(is_wanted);
        &text[..text.len() - self.rest.len()]
    }

    pub fn name(&mut self) -> Checked<String> {
        if !self.starts_with(char::is_alphabetic) {
            return self.expected("a name");
        }
        Ok(self.take_while(is_name_char).into())
    }

    /// A quoted word or a number, which stands for itself, if one comes next.
    pub fn literal(&mut self) -> Checked<Option<String>> {
        if self.eat("\"") {
            let Some((word, rest)) = self.rest.split_once('"') else {
                return self.expected("a closing quote after this");
            };
            self.rest = rest;
            return Ok(Some(word.into()));
        }
        let is_number = self.starts_with(|c| c.is_ascii_digit() || c == '-');
        Ok(is_number
            .then(|| self.take_while(|c| c.is_ascii_digit() || c == '-' || c == '.').into()))
    }

    pub fn formula(&mut self) -> Checked<Formula> {
        self.chain(
            &[("+", Operator::Plus), ("-", Operator::Minus), ("−", Operator::Minus)],
            |cursor| {
                let operators = [
                    ("*", Operator::Times),
                    ("×", Operator::Times),
                    ("/", Operator::Over),
                    ("%", Operator::Modulo),
                ];
                cursor.chain(&operators, Cursor::power)
            },
        )
    }

    fn chain(
        &mut self,
        operators: &[(&str, Operator)],
        operand: fn(&mut Self) -> Checked<Formula>,
    ) -> Checked<Formula> {
        let mut formula = operand(self)?;
        while let Some(&(_, operator)) = operators.iter().find(|(symbol, _)| self.eat(symbol)) {
            formula = Formula::Apply(operator, Box::new((formula, operand(self)?)));
        }
        Ok(formula)
    }

    fn power(&mut self) -> Checked<Formula> {
        if self.eat("-") || self.eat("−") {
            return Ok(Formula::Apply(
                Operator::Minus,
                Box::new((Formula::Number(0, 0), self.power()?)),
            ));
        }
        let base = self.atom()?;
        Ok(if self.eat("^") {
            Formula::Apply(Operator::Power, Box::new((base, self.power()?)))
        } else {
            base
        })
    }

    fn atom(&mut self) -> Checked<Formula> {
        let place = self.place();
        let extreme = [("min (", Operator::Min), ("max (", Operator::Max)]
            .into_iter()
            .find(|(word, _)| self.eat(word));
        let formula = if let Some((_, operator)) = extreme {
            self.chain(&[(",", operator)], Cursor::formula)?
        } else if self.eat("len (") {
            let mut name = self.name()?;
            while self.eat("[ ]") {
                name += "[]";
            }
            Formula::Name(format!("len({name})"), place)
        } else if self.eat("(") {
            self.formula()?
        } else if self.starts_with(|c| c.is_ascii_digit()) {
            return self.numeral();
        } else if self.starts_with(char::is_alphabetic) {
            return Ok(Formula::Name(self.name()?, place));
        } else {
            return self.expected("a number or a name");
        };
        self.take(")").map(|()| formula)
    }

    fn numeral(&mut self) -> Checked<Formula> {
        let start = *self;
        let text = self.take_while(|c| is_name_char(c) || c == '.').replace('_', "");
        let (digits, exponent) = text.split_once('e').unwrap_or((&text, "0"));
        let decimals = digits.split_once('.').map_or(0, |parts| parts.1.len() as u32);
        let value = exponent.parse().ok().and_then(|power| {
            digits
                .replacen('.', "", 1)
                .parse::<i128>()
                .ok()?
                .checked_mul(10i128.checked_pow(power)?)
        });
        match value.filter(|&value| value <= 10i128.pow(30) && decimals <= 18) {
            Some(value) => Ok(Formula::Number(value, decimals)),
            None => start.expected("a number up to 10^30"),
        }
    }

    /// Alternatives between `|`, each a row of classes and literals.
    pub fn pattern(&mut self) -> Checked<Pattern<Formula>> {
        let (one, mut alternatives) = (|| Formula::Number(1, 0), vec![Vec::new()]);
        loop {
            let pieces = alternatives.last_mut().expect("there is always one");
            if self.eat("[") {
                let letters = self.class()?;
                let (mut least, mut most) = (one(), one());
                if self.eat("{") {
                    least = self.formula()?;
                    most = if self.eat(",") { self.formula()? } else { least.clone() };
                    self.take("}")?;
                }
                pieces.push(Piece { letters, least, most });
            } else if let Some(word) = self.literal()? {
                pieces.extend(word.bytes().map(|letter| Piece {
                    letters: vec![letter],
                    least: one(),
                    most: one(),
                }));
            } else if pieces.is_empty() {
                return self.expected("a class such as [a-z]{1,100}, or a quoted word");
            } else if self.eat("|") {
                alternatives.push(Vec::new());
            } else {
                return Ok(Pattern { alternatives });
            }
        }
    }

    /// The letters up to `]`, in order. A backslash takes the next one as it is.
    fn class(&mut self) -> Checked<Vec<u8>> {
        let (mut letters, mut is_range) = (Vec::new(), false);
        loop {
            let (letter, length) = match *self.rest.as_bytes() {
                [b']', ..] if !letters.is_empty() => break,
                [b'-', next, ..] if next != b']' && !letters.is_empty() && !is_range => {
                    (self.rest, is_range) = (&self.rest[1..], true);
                    continue;
                }
                [b'\\', letter @ b' '..=b'~', ..] => (letter, 2),
                [letter @ b' '..=b'~', ..] if letter != b']' => (letter, 1),
                _ => return self.expected("printable ASCII letters and then `]`"),
            };
            let first =
                letters.last().copied().filter(|_| std::mem::take(&mut is_range)).unwrap_or(letter);
            if first > letter {
                return self.expected("a range that goes upwards");
            }
            letters.extend(first..=letter);
            self.rest = &self.rest[length..];
        }
        self.rest = &self.rest[1..];
        letters.sort_unstable();
        letters.dedup();
        Ok(letters)
    }
}
