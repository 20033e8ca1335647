//! Finds the lists that may be a graph's edges, and states what a sentence promises of them.

use super::english;
use super::formula::Speller;
use super::meaning::{GraphProperty, Predicate, Rule};
use super::phrase::match_whole;
use crate::names::Names;
use crate::notation::{has_any, Kind, Mention, Token};

/// Two neighbours in a row that the same number bounds.
pub struct GraphFact {
    pub ends: [usize; 2],
    /// That number, as a format spells it.
    pub vertices: String,
}

/// The likeliest graph comes first. `sentences` are the constraints.
pub fn graphs(sentences: &[Vec<Token>], names: &Names) -> Vec<GraphFact> {
    let mut graphs = Vec::new();
    for (first, pair) in names.variables.windows(2).enumerate() {
        let is_in_one_row = pair[0].row.is_some() && pair[0].row == pair[1].row;
        if !is_in_one_row || pair[0].is_word {
            continue;
        }
        let Some(vertices) = bound_of(first, sentences, names) else { continue };
        if bound_of(first + 1, sentences, names).as_ref() == Some(&vertices) {
            graphs.push(GraphFact { ends: [first, first + 1], vertices });
        }
    }
    graphs
}

/// The first single value or length that follows the variable in a sentence.
fn bound_of(variable: usize, sentences: &[Vec<Token>], names: &Names) -> Option<String> {
    let is_meant = |it: &Mention| {
        let has_it = it.variables.contains(&variable) || names.of(it).fields.contains(&variable);
        has_it && !it.is_length
    };
    let is_single = |it: &Mention| it.is_length || names.of(it).depth() == 0;
    sentences.iter().find_map(|tokens| {
        let start = tokens.iter().position(|token| token.mentions(&is_meant))?;
        // What stands in brackets bounds the index.
        let mut later = tokens[start..].iter().take_while(|token| !token.is("("));
        let bound = later.find(|token| token.mentions(&is_single))?;
        Speller::bare(names).token(bound)
    })
}

/// The rules of a sentence such as "The graph is simple and connected".
pub fn promise(tokens: &[Token], graphs: &[GraphFact], names: &Names) -> Option<Vec<Rule>> {
    if !tokens.iter().all(may_be_in_promise) {
        return None;
    }
    let graphs = graphs_meant(tokens, graphs, names);
    let mut rules = Vec::new();
    let mut promised = Vec::new();
    for &(phrase, predicate) in english::PROMISES {
        let Predicate::Graph(properties) = predicate else { continue };
        let Some(blanks) = match_whole(phrase, tokens) else { continue };
        let mut route = Vec::new();
        for end in blanks {
            route.push(Speller::bare(names).formula(end)?);
        }
        for &property in properties {
            // `acyclic` forbids only directed cycles.
            let is_forest = property == GraphProperty::Acyclic && is_undirected(tokens);
            let property = if is_forest { GraphProperty::Forest } else { property };
            rules.push(rule(property, &graphs, &route, names)?);
            promised.push(property);
        }
    }
    (!rules.is_empty() && !says_more(tokens, &promised)).then_some(rules)
}

fn is_undirected(tokens: &[Token]) -> bool {
    has_any(tokens, "undirected connected") && !has_any(tokens, "directed weakly")
}

/// Whether the sentence has a word for some property besides these.
fn says_more(tokens: &[Token], promised: &[GraphProperty]) -> bool {
    english::WORDS_OF_PROPERTIES.iter().any(|(words, properties)| {
        let is_promised = properties.iter().any(|property| promised.contains(property));
        !is_promised && has_any(tokens, words)
    })
}

fn may_be_in_promise(token: &Token) -> bool {
    let is_value = token.is_mention() || token.kind == Kind::Number;
    is_value || token.text.len() == 1 || token.is_any(english::GRAPH_WORDS)
}

/// A sentence that names a list speaks of that list's graph. Any other may speak of any graph.
fn graphs_meant<'a>(
    tokens: &[Token],
    graphs: &'a [GraphFact],
    names: &Names,
) -> Vec<&'a GraphFact> {
    for token in tokens {
        let Some(mention) = &token.mention else { continue };
        let fields = &names.of(mention).fields;
        if !fields.is_empty() {
            return among_fields(graphs, fields);
        }
    }
    graphs.iter().collect()
}

pub fn among_fields<'a>(graphs: &'a [GraphFact], fields: &[usize]) -> Vec<&'a GraphFact> {
    graphs.iter().filter(|graph| fields.contains(&graph.ends[0])).collect()
}

/// A spelling for each graph that the promise may be about. `route` has the ends of a route.
pub fn rule(
    property: GraphProperty,
    graphs: &[&GraphFact],
    route: &[String],
    names: &Names,
) -> Option<Rule> {
    let mut spellings = Vec::new();
    for GraphFact { ends, vertices } in graphs {
        let [u, v] = ends.map(|end| &names.variables[end].name);
        match property {
            GraphProperty::Tree => spellings.push(format!("tree {u} {v} on {vertices}")),
            GraphProperty::Connected => spellings.push(format!("connected {u} {v} on {vertices}")),
            GraphProperty::Simple => {
                spellings.push(format!("simple {u} {v}"));
                // A directed graph may have an edge each way.
                spellings.push(format!("distinct {u} {v}"));
            }
            GraphProperty::NoLoops => spellings.push(format!("{u} != {v}")),
            GraphProperty::Forest => spellings.push(format!("forest {u} {v}")),
            GraphProperty::Acyclic => spellings.push(format!("acyclic {u} {v}")),
            GraphProperty::Route => {
                let [from, to] = route else { return None };
                // A directed route is one in an undirected graph too, so it is the safer reading.
                spellings.push(format!("route from {from} to {to} along {u} -> {v}"));
                spellings.push(format!("route from {from} to {to} along {u} {v}"));
            }
        }
    }
    (!spellings.is_empty()).then(|| Rule::any_of(spellings))
}
