//! Finds the lists that may be a graph's edges, and states what a sentence promises of them.

use super::formula::Speller;
use super::meaning::{GraphProperty, Rule};
use crate::names::Names;
use crate::notation::Token;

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
        if pair[0].row.is_none() || pair[0].row != pair[1].row || pair[0].is_word {
            continue;
        }
        let own_bound = bound_of(first, sentences, names)
            .filter(|it| Some(it) == bound_of(first + 1, sentences, names).as_ref());
        if let Some(vertices) = own_bound {
            graphs.push(GraphFact { ends: [first, first + 1], vertices });
        }
    }
    graphs
}

/// The last single value or length in a sentence that bounds the variable.
fn bound_of(variable: usize, sentences: &[Vec<Token>], names: &Names) -> Option<String> {
    let is_meant = |token: &Token| {
        let Some(mention) = token.mention.as_ref().filter(|it| !it.is_length) else { return false };
        mention.variables.contains(&variable) || names.of(mention).fields.contains(&variable)
    };
    sentences.iter().find_map(|tokens| {
        let later = &tokens[tokens.iter().position(is_meant)?..];
        let is_single = |it: &&Token| {
            it.mention.as_ref().is_some_and(|it| it.is_length || names.of(it).depth() == 0)
        };
        let bound = later.iter().take_while(|it| !it.is("(")).find(is_single)?;
        Speller::new(names, false, 0).formula(std::slice::from_ref(bound))
    })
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
        spellings.append(&mut match (property, route) {
            (GraphProperty::Tree, _) => vec![format!("tree {u} {v} on {vertices}")],
            (GraphProperty::Connected, _) => vec![format!("connected {u} {v} on {vertices}")],
            // A directed graph may have an edge each way.
            (GraphProperty::Simple, _) => {
                vec![format!("simple {u} {v}"), format!("distinct {u} {v}")]
            }
            (GraphProperty::NoLoops, _) => vec![format!("{u} != {v}")],
            (GraphProperty::Forest, _) => vec![format!("forest {u} {v}")],
            (GraphProperty::Acyclic, _) => vec![format!("acyclic {u} {v}")],
            // A directed route is a route in an undirected graph too, so it is the safer reading.
            (GraphProperty::Route, [from, to]) => ["-> ", ""]
                .map(|arrow| format!("route from {from} to {to} along {u} {arrow}{v}"))
                .into(),
            (GraphProperty::Route, _) => return None,
        });
    }
    (!spellings.is_empty()).then(|| Rule::any_of(spellings))
}
