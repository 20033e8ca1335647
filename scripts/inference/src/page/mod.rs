//! Makes one kind of document out of a saved page, Markdown, or text copied from a browser.
//!
//! `markup` cuts the text into blocks, with the help of `tag` and `entity`. `copied` mends the
//! formulas that a browser tears apart. `sections` sorts the blocks under the statement's headings,
//! from which `samples` takes a program's samples, and `facts` the title, the link and the limits.

mod copied;
mod entity;
mod facts;
mod markup;
mod samples;
mod sections;
mod tag;

pub use facts::Facts;
pub use markup::{Block, Kind};
pub use samples::{Sample, Samples};
pub use sections::Topic;

use sections::Section;

pub struct Page {
    sections: Vec<Section>,
    pub facts: Facts,
    /// Whether it has no markup at all. A copy from a browser then shows 10⁴ as `104`.
    pub is_plain: bool,
    /// Whether other problems follow the first, which is the only one that is read.
    pub has_more_problems: bool,
}

impl Page {
    pub fn read(text: &str) -> Page {
        let is_plain = !markup::has_markup(text);
        let mended = if is_plain { copied::mend(text) } else { text.into() };
        let document = markup::read(&mended);
        let facts = Facts::of(text, &document);
        let mut sections = sections::split(document.blocks);
        let second_problem = sections::start_of_second_problem(&sections);
        sections.truncate(second_problem.unwrap_or(sections.len()));
        Page { sections, facts, is_plain, has_more_problems: second_problem.is_some() }
    }

    /// The blocks of each section on this topic.
    pub fn blocks(&self, topic: Topic) -> Vec<&Block> {
        let sections = self.sections.iter().filter(|section| section.topic == topic);
        sections.flat_map(|section| &section.blocks).collect()
    }

    pub fn text(&self, topic: Topic) -> String {
        let lines: Vec<&str> = self.blocks(topic).iter().map(|block| &block.text[..]).collect();
        lines.join("\n")
    }

    pub fn samples(&self) -> Samples {
        samples::read(&self.sections)
    }

    pub fn has_labelled_examples(&self) -> bool {
        self.blocks(Topic::Examples).iter().any(|block| block.text.contains("Input"))
    }

    /// A function's examples, as `case` would take them. Of a table, only its rows are kept.
    pub fn examples(&self) -> String {
        let blocks = self.blocks(Topic::Examples);
        let is_row = |block: &&Block| block.text.contains('\t') || block.text.starts_with('|');
        let is_table = !self.has_labelled_examples() && blocks.iter().any(is_row);
        let mut text = String::new();
        for block in blocks.into_iter().filter(|block| !is_table || is_row(block)) {
            text += &block.text.replace(['`', '\u{200b}'], "");
            text.push('\n');
        }
        text
    }

    /// The blocks of code anywhere in the page.
    pub fn code(&self) -> Vec<&str> {
        let blocks = self.sections.iter().flat_map(|section| &section.blocks);
        blocks.filter(|block| block.kind == Kind::Code).map(|block| &block.text[..]).collect()
    }
}
