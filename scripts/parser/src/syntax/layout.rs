//! Parses the layout, whose blocks are marked by indentation.
//!
//! ```text
//! statement = "one of" ":" block
//!           | ["until" ending "," "at most"] formula "times" ["as" name] ":" (statement | block)
//!           | item*
//! ending    = "end" | literal+
//! item      = literal | name | name "[" formula ["as" name] "]"
//! ```

use super::formula;
use super::tree::Node;
use crate::tokens::Cursor;
use judge_schema::errors::{Error, ExpectedSyntax};
use judge_schema::{limits, Ending, Role};

pub fn parse(lines: &[Cursor]) -> Result<Vec<Node>, Error> {
    let mut parser = Parser { lines };
    let statements = parser.block(0)?;
    match parser.lines.first() {
        Some(stray) => Err(stray.error(ExpectedSyntax::KnownIndentation)),
        None => Ok(concatenate(statements)),
    }
}

struct Parser<'a> {
    /// The lines that have not been parsed yet.
    lines: &'a [Cursor<'a>],
}

/// A line of the layout, with any lines that are indented below it.
struct Parsed<'a> {
    start: Cursor<'a>,
    nodes: Vec<Node>,
}

impl<'a> Parser<'a> {
    /// Parses statements for as long as they are indented like the first.
    fn block(&mut self, depth: usize) -> Result<Vec<Parsed<'a>>, Error> {
        let mut statements = Vec::new();
        let Some(first) = self.lines.first() else { return Ok(statements) };
        while let [start, rest @ ..] = self.lines {
            if start.indentation() != first.indentation() {
                break;
            }
            self.lines = rest;
            let nodes = self.statement(*start, depth)?;
            statements.push(Parsed { start: *start, nodes });
        }
        Ok(statements)
    }

    /// Parses the block below `header`, which stands after the colon that ends its line.
    fn block_below(&mut self, header: Cursor, depth: usize) -> Result<Vec<Parsed<'a>>, Error> {
        match self.lines.first() {
            Some(next) if next.indentation() > header.indentation() => self.block(depth + 1),
            _ => Err(header.error(ExpectedSyntax::Body)),
        }
    }

    fn statement(&mut self, mut cursor: Cursor, depth: usize) -> Result<Vec<Node>, Error> {
        if depth > limits::DEPTH {
            return Err(cursor.error(ExpectedSyntax::LessNesting));
        }
        let node = if cursor.eat("one of") {
            self.one_of(cursor, depth)?
        } else if cursor.eat("until") {
            let ending = ending(&mut cursor)?;
            cursor.expect(", at most")?;
            self.repeat(cursor, ending, depth)?
        } else if starts_repeat(cursor) {
            self.repeat(cursor, Ending::Count, depth)?
        } else {
            return items(cursor);
        };
        Ok(vec![node])
    }

    /// Parses what follows `one of`.
    fn one_of(&mut self, mut cursor: Cursor, depth: usize) -> Result<Node, Error> {
        cursor.expect(":")?;
        cursor.expect_end()?;
        let mut choices = Vec::new();
        let mut first_words: Vec<String> = Vec::new();
        for choice in self.block_below(cursor, depth)? {
            match choice.nodes.first() {
                Some(Node::Literal(word)) if !first_words.contains(word) => {
                    first_words.push(word.clone());
                }
                _ => return Err(choice.start.error(ExpectedSyntax::OwnLiteral)),
            }
            choices.push(choice.nodes);
        }
        Ok(Node::OneOf(choices))
    }

    /// Parses a repeat, from its count on.
    fn repeat(&mut self, mut cursor: Cursor, ending: Ending, depth: usize) -> Result<Node, Error> {
        let count = formula::parse(&mut cursor)?;
        cursor.expect("times")?;
        let counter = counter(&mut cursor)?;
        cursor.expect(":")?;
        let body = if cursor.is_at_end() {
            concatenate(self.block_below(cursor, depth)?)
        } else {
            self.statement(cursor, depth + 1)?
        };
        Ok(Node::Repeat { count, ending, counter, body })
    }
}

fn concatenate(statements: Vec<Parsed>) -> Vec<Node> {
    let mut nodes = Vec::new();
    for mut statement in statements {
        nodes.append(&mut statement.nodes);
    }
    nodes
}

/// Whether the word `times` comes before any quote, comment or colon. `N times` and `N M` start
/// alike, so the parser has to look this far ahead.
fn starts_repeat(mut cursor: Cursor) -> bool {
    loop {
        match cursor.eat_while(|c| !c.is_whitespace() && !matches!(c, '"' | '#' | ':')) {
            "times" => return true,
            "" => return false,
            _ => {}
        }
    }
}

/// Parses what follows `until`.
fn ending(cursor: &mut Cursor) -> Result<Ending, Error> {
    let mut words = Vec::new();
    while let Some(word) = cursor.eat_literal()? {
        let is_one_word = !word.contains(char::is_whitespace);
        if is_one_word {
            words.push(word.to_string());
        } else {
            words.extend(word.split_whitespace().map(String::from));
        }
    }
    if !words.is_empty() {
        Ok(Ending::ClosingLine(words))
    } else if cursor.eat("end") {
        Ok(Ending::EndOfInput)
    } else {
        Err(cursor.error(ExpectedSyntax::Ending))
    }
}

/// Parses `as i`, if it comes next.
fn counter(cursor: &mut Cursor) -> Result<Option<String>, Error> {
    if cursor.eat("as") {
        Ok(Some(cursor.expect_name()?))
    } else {
        Ok(None)
    }
}

/// Parses the items of one line of input.
fn items(mut cursor: Cursor) -> Result<Vec<Node>, Error> {
    let mut nodes = Vec::new();
    while !cursor.is_at_end() {
        if let Some(literal) = cursor.eat_literal()? {
            for word in literal.split_whitespace() {
                nodes.push(Node::Literal(word.to_string()));
            }
        } else {
            nodes.push(variable_or_list(&mut cursor)?);
        }
    }
    nodes.push(Node::LineEnd);
    Ok(nodes)
}

fn variable_or_list(cursor: &mut Cursor) -> Result<Node, Error> {
    let place = cursor.place();
    let Some(name) = cursor.eat_name() else { return Err(cursor.error(ExpectedSyntax::Item)) };
    let variable = Node::Variable { name: name.to_string(), role: Role::Plain, place };
    if !cursor.eat("[") {
        return Ok(variable);
    }
    let count = formula::parse(cursor)?;
    let counter = counter(cursor)?;
    cursor.expect("]")?;
    Ok(Node::Repeat { count, ending: Ending::Count, counter, body: vec![variable] })
}
