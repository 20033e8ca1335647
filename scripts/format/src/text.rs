//! An input as lines of text. Reading forgives extra blanks; writing gives none.

use super::check::check_value;
use super::expr::Span;
use super::layout::{Layout, Part, Repeat};
use super::Datum;
use crate::Checked;
use judge_support::text::readable;
use std::io::Write;

/// Empty lists take no text, so the passes through them need a limit of their own.
const MOST_EMPTY_PASSES: usize = 10_000_000;

#[derive(Clone, Copy)]
struct Place<'a> {
    rest: &'a [u8],
    line: usize,
}

struct Reader<'a> {
    layout: &'a Layout,
    at: Place<'a>,
    spans: Vec<Span>,
    passes_left: usize,
}

pub fn read(layout: &Layout, input: &[u8]) -> Checked<Vec<Datum>> {
    let at = Place { rest: input.trim_ascii_end(), line: 1 };
    let mut reader = Reader {
        layout,
        at,
        spans: layout.spans.clone(),
        passes_left: input.len() + MOST_EMPTY_PASSES,
    };
    let mut data = Vec::new();
    reader.block(&layout.parts, &mut data)?;
    if reader.at.rest.is_empty() {
        Ok(data)
    } else {
        reader.at.expected("the end of the input")
    }
}

/// A number with at most `decimals` decimals, as a count of the last, and how many it has.
pub fn number(word: &[u8], decimals: u32) -> Option<(i128, u32)> {
    let text = std::str::from_utf8(word).ok()?;
    let magnitude = text.strip_prefix('-').unwrap_or(text);
    let (whole, fraction) = magnitude.split_once('.').unwrap_or((magnitude, ""));
    let is_plain = !whole.is_empty()
        && (whole == "0" || !whole.starts_with('0'))
        && !magnitude.ends_with('.')
        && magnitude.len() <= 32;
    let mut digits = whole
        .bytes()
        .chain(fraction.bytes())
        .map(|byte| byte.is_ascii_digit().then(|| i128::from(byte - b'0')));
    let value =
        is_plain.then(|| digits.try_fold(0, |value, digit| Some(value * 10 + digit?)))??;
    let value = value
        .checked_mul(10i128.pow(decimals.checked_sub(fraction.len() as u32)?))
        .filter(|&value| Span::ALL.contains(value))?;
    Some((if text.starts_with('-') { -value } else { value }, fraction.len() as u32))
}

impl<'a> Place<'a> {
    fn take(&mut self, is_taken: fn(&u8) -> bool) -> &'a [u8] {
        let taken;
        (taken, self.rest) =
            self.rest.split_at(self.rest.iter().take_while(|byte| is_taken(byte)).count());
        taken
    }

    /// The next word of this line, which is empty if there is none.
    fn word(&mut self) -> &'a [u8] {
        self.take(|byte| matches!(byte, b' ' | b'\t' | b'\r'));
        self.take(|byte| !byte.is_ascii_whitespace())
    }

    fn end_line(&mut self) -> bool {
        let mut after = *self;
        let is_at_end = after.word().is_empty();
        if is_at_end {
            *self = Place { rest: after.rest.get(1..).unwrap_or_default(), line: self.line + 1 };
        }
        is_at_end
    }

    fn expected<T>(mut self, what: &str) -> Checked<T> {
        let found = match self.word() {
            [] if self.rest.is_empty() => "the end of the input".into(),
            [] => "the end of the line".into(),
            word => format!("\"{}\"", readable(&word[..word.len().min(40)])),
        };
        Err(format!("line {}: expected {what}, found {found}", self.line))
    }
}

impl Reader<'_> {
    fn block(&mut self, parts: &[Part], data: &mut Vec<Datum>) -> Checked<()> {
        for part in parts {
            let start = self.at;
            data.push(match part {
                Part::Literal(word) if self.at.word() == word.as_bytes() => Datum::Nothing,
                Part::Literal(word) => return start.expected(&format!("{word:?}")),
                Part::LineEnd if self.at.end_line() => Datum::Nothing,
                Part::LineEnd => return start.expected("the end of the line"),
                Part::Value(name) => self.value(*name)?,
                Part::Repeat(index, body) => self.rows(*index, body)?,
                Part::OneOf(choices) => {
                    let firsts: Vec<&str> =
                        choices.iter().map(|choice| first_word(choice)).collect();
                    let word = { start }.word();
                    let Some(chosen) = firsts.iter().position(|first| first.as_bytes() == word)
                    else {
                        return start.expected(&format!("one of {}", firsts.join(", ")));
                    };
                    let mut inner = Vec::new();
                    self.block(&choices[chosen], &mut inner)?;
                    Datum::Choice(chosen, inner.into())
                }
            });
        }
        Ok(())
    }

    fn value(&mut self, index: usize) -> Checked<Datum> {
        let (name, start) = (&self.layout.names[index], self.at);
        let datum = match &name.pattern {
            Some((pattern, _)) if pattern.has_spaces() => {
                Datum::Word(self.at.take(|&byte| byte != b'\n').trim_ascii().into())
            }
            Some(_) => Datum::Word(self.at.word().into()),
            None => match number(self.at.word(), name.decimals) {
                Some((value, decimals)) if decimals == name.decimals || !name.has_all_decimals => {
                    Datum::Number(value)
                }
                _ if name.decimals == 0 => {
                    return start.expected(&format!("the integer {}", name.text))
                }
                _ => {
                    return start
                        .expected(&format!("{}, with {} decimals", name.text, name.decimals))
                }
            },
        };
        self.spans[index] = Span::at(datum.measure());
        // A wrong count is the cause of whatever would go wrong after it.
        if name.is_size {
            check_value(self.layout, index, &datum, &self.spans, start.line)?;
        }
        Ok(datum)
    }

    fn rows(&mut self, index: usize, body: &[Part]) -> Checked<Datum> {
        let (repeat, mut rows) = (&self.layout.repeats[index], Vec::new());
        let count = repeat.count.value(&self.spans);
        for pass in 1.. {
            let mut after = self.at;
            let is_done = match repeat.until.as_deref() {
                None => pass > count,
                Some([]) => after.rest.is_empty(),
                Some(closing) => {
                    closing.iter().all(|word| after.word() == word.as_bytes()) && after.end_line()
                }
            };
            if is_done {
                self.at = after;
                break;
            } else if let Some(closing) = repeat
                .until
                .as_ref()
                .filter(|_| after.rest.is_empty() && self.at.rest.is_empty() || pass > count)
            {
                let end = if closing.is_empty() {
                    "the end of the input".into()
                } else {
                    format!("the closing line {}", closing.join(" "))
                };
                return self.at.expected(&format!("{end} after at most {count} times"));
            }
            self.passes_left = self
                .passes_left
                .checked_sub(1)
                .map_or_else(|| self.at.expected("more input"), Ok)?;
            repeat.counter.into_iter().for_each(|counter| self.spans[counter] = Span::at(pass));
            self.block(body, &mut rows)?;
        }
        Ok(Datum::Rows(rows))
    }
}

fn first_word(choice: &[Part]) -> &str {
    if let Some(Part::Literal(word)) = choice.first() {
        word
    } else {
        ""
    }
}

pub fn write(layout: &Layout, data: &[Datum]) -> Vec<u8> {
    written(layout, &layout.parts, data)
}

pub fn written(layout: &Layout, parts: &[Part], data: &[Datum]) -> Vec<u8> {
    let mut text = Vec::new();
    write_block(layout, parts, data, &mut text);
    text
}

/// Whether a pass through `body` would be taken for the end of its repeat.
pub fn is_closing_line(layout: &Layout, repeat: &Repeat, body: &[Part], row: &[Datum]) -> bool {
    repeat
        .closing_line()
        .is_some_and(|closing| written(layout, body, row).starts_with(closing.as_bytes()))
}

fn write_block(layout: &Layout, parts: &[Part], data: &[Datum], text: &mut Vec<u8>) {
    for (part, datum) in parts.iter().cycle().zip(data) {
        if matches!(part, Part::Literal(_) | Part::Value(_))
            && text.last().is_some_and(|&last| last != b'\n')
        {
            text.push(b' ');
        }
        match (part, datum) {
            (Part::Literal(word), _) => text.extend(word.bytes()),
            (Part::Value(name), Datum::Number(value)) if layout.names[*name].decimals > 0 => {
                text.extend(layout.spelled(*name, *value).bytes())
            }
            (_, Datum::Number(value)) => drop(write!(text, "{value}")),
            (_, Datum::Word(word)) => text.extend(word),
            (Part::OneOf(choices), Datum::Choice(chosen, inner)) => {
                write_block(layout, &choices[*chosen], inner, text)
            }
            (Part::Repeat(index, body), Datum::Rows(rows)) => {
                write_block(layout, body, rows, text);
                text.extend(layout.repeats[*index].closing_line().unwrap_or_default().bytes());
            }
            _ => text.push(b'\n'),
        }
    }
}
