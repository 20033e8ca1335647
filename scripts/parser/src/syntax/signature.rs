//! Builds the layout that a function's signature stands for.
//!
//! Each parameter is one line. The length of each list is a variable that the JSON does not show.
//! So `A: [[int]]` becomes one of these:
//!
//! ```text
//! a rectangle:  len(A)  len(A[])  len(A) times: (len(A[]) times: A)
//! ragged:       len(A)  len(A) times: (len(A[])  len(A[]) times: A)
//! ```
//!
//! A linked list is a list of its values. A binary tree is a list of its nodes from left to right,
//! each of which is a row of its value and its depth. So `sorted` makes a search tree.

use super::formula_tree::Formula;
use super::tree::{Node, RuleLine, Statement};
use judge_schema::errors::Place;
use judge_schema::{length_name, Ending, Role};
use judge_signature::{Parameter, Scalar};

/// Whether the rows of a list of lists may differ in length.
#[derive(Clone, Copy, PartialEq)]
pub enum RowLengths {
    /// They may only in the lists that a `ragged` rule names.
    AsDeclared,
    /// They may in every list.
    Ragged,
}

pub fn layout_of_signature(
    parameters: &[&Parameter],
    rules: &[RuleLine],
    row_lengths: RowLengths,
) -> Vec<Node> {
    let mut layout = Vec::new();
    for &parameter in parameters {
        let Parameter { name, kind } = parameter;
        let is_ragged = row_lengths == RowLengths::Ragged || is_declared_ragged(parameter, rules);
        let item = vec![variable(name.clone(), role_of(kind.scalar, kind.depth))];
        let mut line = match (kind.scalar, fields_of(parameter, rules)) {
            (Scalar::ListNode, _) => inside_lists(item, name, kind.depth + 1, true),
            (Scalar::TreeNode, _) => inside_lists(tree_node(name), name, kind.depth + 1, true),
            // The row of fields takes the place of the innermost list.
            (_, Some(fields)) => {
                inside_lists(row_of_fields(fields, kind.scalar), name, kind.depth - 1, is_ragged)
            }
            (_, None) => inside_lists(item, name, kind.depth, is_ragged),
        };
        layout.append(&mut line);
        layout.push(Node::LineEnd);
    }
    layout
}

fn is_declared_ragged(parameter: &Parameter, rules: &[RuleLine]) -> bool {
    for rule in rules {
        if matches!(&rule.statement, Statement::Ragged { list } if *list == parameter.name) {
            return true;
        }
    }
    false
}

/// The names that a `holds` rule gives to the values in each row of a list of lists.
fn fields_of<'a>(parameter: &Parameter, rules: &'a [RuleLine]) -> Option<&'a [String]> {
    let has_rows = parameter.kind.depth >= 2;
    for rule in rules {
        match &rule.statement {
            Statement::Holds { list, fields } if has_rows && *list == parameter.name => {
                return Some(fields);
            }
            _ => {}
        }
    }
    None
}

/// The row starts with an empty literal, which tells the JSON reader and writer that the variables
/// after it form a list. A function's layout has no other literals.
fn row_of_fields(fields: &[String], scalar: Scalar) -> Vec<Node> {
    let mut row = vec![Node::Literal(String::new())];
    for field in fields {
        row.push(variable(field.clone(), role_of(scalar, 0)));
    }
    row
}

fn tree_node(name: &str) -> Vec<Node> {
    let mut row = row_of_fields(&[name.into()], Scalar::Int);
    row.push(variable(format!("depth({name})"), Role::NodeDepth));
    row
}

/// Wraps `body` in `depth` repeats, from the innermost outwards, and declares their lengths.
fn inside_lists(mut body: Vec<Node>, name: &str, depth: usize, is_ragged: bool) -> Vec<Node> {
    for level in (0..depth).rev() {
        let mut nodes = Vec::new();
        if is_ragged {
            nodes.push(variable(length_name(name, level), Role::Length { depth: 0 }));
        } else if level == 0 {
            // A rectangle's lengths are all declared outside it, so that its rows share them.
            for inner in 0..depth {
                nodes.push(variable(length_name(name, inner), Role::Length { depth: inner }));
            }
        }
        let count = Formula::Name { name: length_name(name, level), place: Place::Signature };
        nodes.push(Node::Repeat { count, ending: Ending::Count, counter: None, body });
        body = nodes;
    }
    body
}

fn role_of(scalar: Scalar, depth: usize) -> Role {
    match scalar {
        Scalar::Bool => Role::Bool,
        Scalar::Text => Role::Text { depth },
        Scalar::Char => Role::Char,
        Scalar::Int | Scalar::Long | Scalar::Double => Role::Plain,
        Scalar::ListNode | Scalar::TreeNode => Role::Plain,
    }
}

fn variable(name: String, role: Role) -> Node {
    Node::Variable { name, role, place: Place::Signature }
}
