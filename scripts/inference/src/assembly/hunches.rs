//! The rules that the story's words suggest. A story often promises what the constraints omit.

use crate::constraints;
use crate::names::Names;
use crate::notation::{has_any, Mention, Token};

/// If one of these words stands near a list in the story, the keyword may hold of that list.
const HINTS: [(&str, &str); 3] = [
    ("sorted 정렬된", "sorted"),
    ("distinct unique", "distinct"),
    ("permutation permutations 순열", "permutation"),
];
/// How many tokens before and after a list's name count as near it.
const NEAR: usize = 4;
/// A sentence that starts so speaks of the answer or of a possibility, and promises nothing.
const STARTS_OF_REQUEST: &str = "return find print if";

/// The samples have still to agree with these rules.
pub fn of_story(constraints: &[String], task: &[String], names: &Names) -> Vec<String> {
    let mut story = constraints::read_tokens(task, names);
    story.retain(|tokens| tokens.first().is_some_and(|first| !first.is_any(STARTS_OF_REQUEST)));
    let mut rules = Vec::new();
    for sentence in &story {
        rules.append(&mut on_lists(sentence, names));
    }
    let story = story.concat();
    if has_any(&story, "tree 트리~") {
        rules.extend(on_tree(constraints, names));
    }
    rules.append(&mut on_tables(&story, names));
    rules
}

fn on_lists(sentence: &[Token], names: &Names) -> Vec<String> {
    let mut rules = Vec::new();
    for (at, token) in sentence.iter().enumerate() {
        let Some(mention) = &token.mention else { continue };
        let list = names.of(mention);
        if mention.is_length || list.depth() != 1 || list.row.is_some() {
            continue;
        }
        let near = &sentence[at.saturating_sub(NEAR)..sentence.len().min(at + NEAR)];
        for (words, keyword) in HINTS {
            if has_any(near, words) {
                rules.push(format!("{keyword} {}", list.name));
            }
        }
    }
    rules
}

/// The tree of the story is the likeliest graph.
fn on_tree(constraints: &[String], names: &Names) -> Option<String> {
    let graphs = constraints::graphs(&constraints::read_tokens(constraints, names), names);
    let graph = graphs.first()?;
    let [u, v] = graph.ends.map(|end| &names.variables[end].name);
    Some(format!("tree {u} {v} on {}", graph.vertices))
}

/// A table may be a graph's adjacency matrix, and a list of words may be a grid.
fn on_tables(story: &[Token], names: &Names) -> Vec<String> {
    let mut rules = Vec::new();
    for (position, variable) in names.variables.iter().enumerate() {
        let name = &variable.name;
        let is_table = variable.depth() == 2 && variable.fields.is_empty();
        if is_table && has_any(story, "undirected adjacency 연결~") {
            rules.push(format!("symmetric {name}"));
        }
        let is_list_of_words = names.is_function && variable.depth() == 1 && variable.is_word;
        let is_width = |it: &Mention| it.variables == [position] && it.indices.len() == 1;
        let has_named_width = names.aliases.iter().any(|(_, length)| is_width(length));
        if is_list_of_words && (has_named_width || has_any(story, "grid matrix 격자~")) {
            rules.push(format!("len({name}[i]) == len({name}[0])"));
        }
    }
    rules
}
