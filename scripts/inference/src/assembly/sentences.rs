//! The sentences of a statement that bear on its format.

use crate::constraints::{may_hide_power, restore_powers, sentences};
use crate::outcome::Caution;
use crate::page::{Block, Kind, Page, Topic};

/// Only the start of the story is searched for names, and only its sentences of ordinary length.
const MOST_TASK_SENTENCES: usize = 60;
const LONGEST_SENTENCE: usize = 1000;
/// A format has room for no more rules than this.
const MOST_CONSTRAINTS: usize = 200;
/// A sentence of the story with such words is a constraint, wherever it stands.
const WORDS_OF_PROMISE: [&str; 6] =
    ["guaranteed", "may assume", "generated so", "generated such", "generated in such", "보장"];

pub struct Sentences {
    pub constraints: Vec<Constraint>,
    pub task: Vec<String>,
}

pub struct Constraint {
    pub written: String,
    /// This is the same, but for powers that a copy has flattened. It is empty if the sentence is
    /// too long, or one too many, to be read.
    pub meant: String,
}

impl Sentences {
    pub fn of(page: &Page, cautions: &mut Vec<Caution>) -> Sentences {
        let mut task = sentences(&page.blocks(Topic::Task));
        let mut written = sentences(&blocks_of_constraints(page));
        written.extend(task.iter().filter(|sentence| is_promise(sentence)).cloned());
        let may_have_lost_powers = page.is_plain && !written.iter().any(|it| it.contains('^'));
        let mut constraints = Vec::new();
        for written in written {
            let is_read = written.len() <= LONGEST_SENTENCE && constraints.len() < MOST_CONSTRAINTS;
            let mut meant = if is_read { written.clone() } else { String::new() };
            if may_have_lost_powers {
                if let Some(restored) = restore_powers(&meant) {
                    cautions.push(Caution::PowerRestored(restored.clone()));
                    meant = restored;
                } else if may_hide_power(&meant) {
                    cautions.push(Caution::MayBePower(meant.clone()));
                }
            }
            constraints.push(Constraint { written, meant });
        }
        task.retain(|sentence| sentence.len() <= LONGEST_SENTENCE);
        task.truncate(MOST_TASK_SENTENCES);
        Sentences { constraints, task }
    }

    /// The constraints that are to be read, as they are meant.
    pub fn meant(&self) -> Vec<String> {
        self.constraints.iter().take(MOST_CONSTRAINTS).map(|it| it.meant.clone()).collect()
    }
}

fn is_promise(sentence: &str) -> bool {
    WORDS_OF_PROMISE.iter().any(|words| sentence.contains(words))
}

fn blocks_of_constraints(page: &Page) -> Vec<&Block> {
    let blocks = page.blocks(Topic::Constraints);
    if blocks.iter().any(|block| !block.text.trim().is_empty()) {
        return blocks;
    }
    // Many sites have their constraints in the description of the input.
    let mut blocks = page.blocks(Topic::Input);
    blocks.retain(|block| block.kind != Kind::Code && !block.text.contains("following format"));
    blocks
}
