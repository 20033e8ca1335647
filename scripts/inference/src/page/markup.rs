//! Cuts HTML, Markdown or plain text into blocks. Markdown often has HTML inside it, so one reader
//! takes both.
//!
//! Inline markup becomes the notation of plain text: `<sup>5</sup>` is `^{5}`, and `<code>` is a
//! pair of backticks.

use super::entity;
use super::tag::Tag;
use std::ops::RangeInclusive;

/// Inside these, a line break is a blank.
const PARAGRAPHS: [&str; 4] = ["p", "li", "dt", "dd"];
const CONTAINERS: [&str; 11] =
    ["div", "section", "ul", "ol", "dl", "table", "hr", "blockquote", "details", "body", "footer"];
/// These hold nothing that is read. A rendered formula also has its source, which is.
const HIDDEN_TAGS: [&str; 8] =
    ["script", "style", "svg", "button", "nav", "select", "mrow", "mjx-math"];
const HIDDEN_CLASSES: [&str; 7] = [
    "katex-html",
    "MathJax",
    "MathJax_Preview",
    "MathJax_CHTML",
    "btn-copy",
    "btn",
    "input-output-copier",
];
/// Markdown may have a backslash before each of these.
const ESCAPED: [char; 9] = ['[', ']', '_', '*', '-', '.', '<', '>', '~'];
/// These turn the direction of the text that follows, so a terminal would show other words.
const DIRECTION_MARKS: [RangeInclusive<char>; 2] =
    ['\u{202a}'..='\u{202e}', '\u{2066}'..='\u{2069}'];
const FENCE: &str = "```";

#[derive(Clone, Copy, PartialEq, Default)]
pub enum Kind {
    /// A paragraph, an item of a list, a row of a table or a line of plain text. A row has tabs
    /// between its cells, and a blank line of plain text is an empty block.
    #[default]
    Text,
    Heading,
    /// Its lines and blanks are kept as they are.
    Code,
}

#[derive(Clone, Default)]
pub struct Block {
    pub kind: Kind,
    pub text: String,
}

#[derive(Default)]
pub struct Document {
    pub blocks: Vec<Block>,
    /// What the page's head says its title and its address are.
    pub title: Option<String>,
    pub address: Option<String>,
}

pub fn has_markup(text: &str) -> bool {
    has_tags(text) || text.contains(FENCE)
}

fn has_tags(text: &str) -> bool {
    ["</p>", "</li>", "</pre>", "</div>", "</sup>", "</td>"].iter().any(|tag| text.contains(tag))
}

pub fn read(text: &str) -> Document {
    let mut reader = Reader {
        rest: text,
        has_tags: has_tags(text),
        is_markdown: text.lines().any(|line| {
            line.starts_with("## ") || line.starts_with("### ") || line.starts_with("| ")
        }),
        has_english: text.contains("class=\"lang-en\""),
        document: Document::default(),
        block: Block::default(),
        is_in_paragraph: false,
        is_in_row: false,
    };
    while let Some(letter) = reader.rest.chars().next() {
        reader.step(letter);
    }
    reader.end_block();
    reader.document
}

struct Reader<'a> {
    rest: &'a str,
    has_tags: bool,
    is_markdown: bool,
    /// AtCoder's pages have the statement in Japanese, and then again in English.
    has_english: bool,
    document: Document,
    block: Block,
    is_in_paragraph: bool,
    is_in_row: bool,
}

impl Reader<'_> {
    fn step(&mut self, letter: char) {
        if self.rest.starts_with(FENCE) && self.is_at_line_start() {
            return self.fenced_code();
        }
        if self.has_tags {
            if let Some(tag) = Tag::at_start(self.rest) {
                self.rest = &self.rest[tag.length..];
                return self.tag(&tag);
            }
            if let Some((letter, length)) = entity::at_start(self.rest) {
                self.rest = &self.rest[length..];
                return self.push(letter);
            }
        }
        let escaped = self.rest.strip_prefix('\\').filter(|rest| rest.starts_with(ESCAPED));
        if let Some(rest) = escaped.filter(|_| self.is_markdown && self.block.kind != Kind::Code) {
            self.block.text += &rest[..1];
            self.rest = &rest[1..];
            return;
        }
        self.rest = &self.rest[letter.len_utf8()..];
        let is_flowing = self.is_in_paragraph && self.block.kind != Kind::Code;
        match letter {
            '\n' | '\t' if is_flowing => self.push(' '),
            '\n' if self.block.kind != Kind::Code => self.end_line(),
            _ => self.push(letter),
        }
    }

    fn is_at_line_start(&self) -> bool {
        self.block.kind == Kind::Text && self.block.text.trim().is_empty()
    }

    fn push(&mut self, letter: char) {
        if !DIRECTION_MARKS.iter().any(|marks| marks.contains(&letter)) {
            self.block.text.push(if letter == '\u{a0}' { ' ' } else { letter });
        }
    }

    fn end_line(&mut self) {
        if self.is_at_line_start() && !self.has_tags {
            self.document.blocks.push(Block::default());
        }
        self.end_block();
    }

    fn end_block(&mut self) {
        let Block { kind, text } = std::mem::take(&mut self.block);
        if kind == Kind::Code {
            let text = text.strip_prefix('\n').unwrap_or(&text).into();
            self.document.blocks.push(Block { kind, text });
        } else if !text.trim().is_empty() {
            // A line of plain text may be a sample's, whose blanks matter.
            let text = if self.has_tags { text.trim().into() } else { text };
            self.document.blocks.push(Block { kind, text });
        }
    }

    fn fenced_code(&mut self) {
        let from_code = self.rest.split_once('\n').map_or("", |(_, code)| code);
        let (code, rest) = from_code.split_once(FENCE).unwrap_or((from_code, ""));
        self.block = Block { kind: Kind::Code, text: code.into() };
        self.end_block();
        self.rest = rest.trim_start_matches('`');
    }

    fn tag(&mut self, tag: &Tag) {
        let name = tag.name.as_str();
        if !tag.is_closing && self.is_hidden(tag) {
            return self.skip_element(tag);
        }
        if self.block.kind == Kind::Code {
            return self.tag_in_code(tag);
        }
        match name {
            "sup" | "sub" => self.script(tag),
            "code" => self.push('`'),
            "td" | "th" if tag.is_closing => self.push('\t'),
            "td" | "th" => self.is_in_paragraph = true,
            "title" if tag.is_closing => {
                let title = std::mem::take(&mut self.block.text);
                self.document.title.get_or_insert(title.trim().into());
            }
            "meta" if tag.attribute("property") == Some("og:url") => {
                self.document.address = tag.attribute("content").map(String::from);
            }
            "br" if self.is_in_row => self.push(' '),
            "br" => self.end_block(),
            "tr" => {
                self.start_block(Kind::Text, tag);
                self.is_in_row = !tag.is_closing;
            }
            "pre" | "textarea" => self.start_block(Kind::Code, tag),
            "title" | "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => {
                self.start_block(Kind::Heading, tag)
            }
            _ if PARAGRAPHS.contains(&name) => self.start_block(Kind::Text, tag),
            _ if CONTAINERS.contains(&name) => {
                self.end_block();
                self.is_in_paragraph = false;
            }
            _ => {}
        }
    }

    /// A closing tag only ends the block before it.
    fn start_block(&mut self, kind: Kind, tag: &Tag) {
        self.end_block();
        self.is_in_paragraph = !tag.is_closing;
        if !tag.is_closing {
            self.block.kind = kind;
        }
    }

    fn tag_in_code(&mut self, tag: &Tag) {
        match tag.name.as_str() {
            "pre" | "textarea" if tag.is_closing => self.start_block(Kind::Text, tag),
            "sup" | "sub" => self.script(tag),
            "br" => self.push('\n'),
            // Some sites give each line of a sample an element of its own.
            "div" | "li" if tag.is_closing && !self.block.text.ends_with('\n') => self.push('\n'),
            _ => {}
        }
    }

    fn script(&mut self, tag: &Tag) {
        self.block.text += match (tag.is_closing, tag.name.as_str()) {
            (true, _) => "}",
            (false, "sup") => "^{",
            (false, _) => "_{",
        };
    }

    fn is_hidden(&self, tag: &Tag) -> bool {
        let is_formula = tag.attribute("type").is_some_and(|kind| kind.starts_with("math/tex"));
        let is_translation = self.has_english && tag.has_class("lang-ja");
        (HIDDEN_TAGS.contains(&tag.name.as_str()) && !is_formula)
            || is_translation
            || HIDDEN_CLASSES.iter().any(|class| tag.has_class(class))
    }

    /// Moves past the tag that closes this one.
    fn skip_element(&mut self, opening: &Tag) {
        let mut depth = usize::from(!opening.attributes.ends_with('/') && opening.name != "input");
        // The text of a script has no tags of its own.
        let is_raw = matches!(opening.name.as_str(), "script" | "style");
        let start = if is_raw { "</" } else { "<" };
        while depth > 0 {
            self.rest = self.rest.find(start).map_or("", |at| &self.rest[at..]);
            match Tag::at_start(self.rest) {
                Some(tag) => {
                    if tag.name == opening.name {
                        depth = if tag.is_closing { depth - 1 } else { depth + 1 };
                    }
                    self.rest = &self.rest[tag.length..];
                }
                None if self.rest.is_empty() => return,
                None => self.rest = &self.rest[1..],
            }
        }
    }
}
