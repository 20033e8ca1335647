//! Makes rules of a sentence that is a formula, such as `1 ≤ A_i ≤ N (1 ≤ i ≤ M)`.

use super::chain::{chain, one_of_numbers};
use super::condition::{has_free_indices, implication, is_range_of_indices, narrowing_part};
use super::formula::Speller;
use super::meaning::Rule;
use super::phrase::{match_whole, matches};
use crate::names::Names;
use crate::notation::{has_any, Kind, Mention, Token};
use judge_format::limits;

/// The ways to say for which indices a formula holds. The condition is the blank at this position.
const CONDITIONS: [(&str, usize); 7] = [
    ("@ ( @ )", 1),
    ("@ ,? for|where|if|when all|each|every|any? @", 1),
    ("if|when|for all|each|every|any? @ , then? either? @", 0),
    ("if|when @ then either? @", 0),
    ("@ implies @", 0),
    ("정수 i , j 에 대해 @ 이면 @ 입니다?", 0),
    ("@ 이면 @ 입니다?", 0),
];
/// The search takes time that is exponential in the number of conditions on one formula.
const MOST_CONDITIONS: usize = 2;

/// The two sides of a `!=`.
type Sides<'a> = (&'a Token, &'a Token);

pub fn rules(tokens: &[Token], names: &Names) -> Option<Vec<Rule>> {
    rules_under(0, tokens, names)
}

/// `conditions` is how many have been taken off the formula so far.
fn rules_under(conditions: usize, tokens: &[Token], names: &Names) -> Option<Vec<Rule>> {
    if !tokens.iter().any(|token| token.is_relation() || token.is("in")) {
        return None;
    }
    with_condition(conditions, tokens, names)
        .or_else(|| on_huge_numbers(tokens, names))
        .or_else(|| on_two_elements(tokens, names))
        .or_else(|| with_fixed_end(tokens, names))
        .or_else(|| on_tuples(tokens, names))
        .or_else(|| several(conditions, tokens, names))
        .or_else(|| on_set(tokens, names))
        .or_else(|| chain(tokens, names))
}

fn with_condition(conditions: usize, tokens: &[Token], names: &Names) -> Option<Vec<Rule>> {
    if conditions == MOST_CONDITIONS {
        return None;
    }
    for (phrase, position) in CONDITIONS {
        for found in matches(phrase, tokens) {
            let condition = found.blanks[position];
            let formula = found.blanks[1 - position];
            if !found.rest.is_empty() || !is_complete(formula) {
                continue;
            }
            let rules = if !is_range_of_indices(condition) {
                for_some_values(condition, formula, names)
            } else if let Some(part) = narrowing_part(condition, formula, names) {
                for_some_indices(part, formula, names)
            } else {
                rules_under(conditions + 1, formula, names)
            };
            if rules.is_some() {
                return rules;
            }
        }
    }
    None
}

/// The brackets after `2 *` or `min` are a part of the formula, and not its condition.
fn is_complete(formula: &[Token]) -> bool {
    let Some(last) = formula.last() else { return false };
    let is_operator = last.kind == Kind::Symbol && !last.is_any(") } |");
    !is_operator && !last.is_any("min max gcd")
}

fn for_some_values(condition: &[Token], formula: &[Token], names: &Names) -> Option<Vec<Rule>> {
    // Only a single comparison is negated by turning its sign round.
    if count_relations(condition) != 1 {
        return None;
    }
    chain(&implication(condition, formula), names)
}

fn for_some_indices(condition: &[Token], formula: &[Token], names: &Names) -> Option<Vec<Rule>> {
    let speller = Speller::indexed(names);
    let mut spellings = vec![speller.formula(&implication(condition, formula))?];
    // `A[i][j] == A[j][i]` holds on the diagonal anyway, and can be checked only as it stands.
    spellings.extend(speller.formula(formula));
    Some(vec![Rule::any_of(spellings)])
}

fn count_relations(tokens: &[Token]) -> usize {
    tokens.iter().filter(|token| token.is_relation()).count()
}

/// A number of hundreds of digits is a word to a format. Its bound is left out, being one longer.
fn on_huge_numbers(tokens: &[Token], names: &Names) -> Option<Vec<Rule>> {
    let blanks = match_whole("0|1 <= @ <|<= 10 ^ {? # }?", tokens)?;
    let exponent: Vec<&Token> = blanks[1].iter().filter(|token| !token.is_any("{ }")).collect();
    let [exponent] = exponent[..] else { return None };
    let digits = exponent.text.parse::<u32>().ok().filter(|&it| it > limits::BOUND_EXPONENT)?;
    let or_zero = if tokens[0].is("0") { " | \"0\"" } else { "" };
    let pattern = format!("[1-9][0-9]{{0,{}}}{or_zero}", digits - 1);
    let mut rules = Vec::new();
    for token in blanks[0].iter().filter(|token| !token.is(",")) {
        let mention = token.mention.as_ref().filter(|it| !it.is_length)?;
        for &variable in &mention.variables {
            let name = &names.variables[variable].name;
            rules.push(Rule::describing(variable, format!("{name} is {pattern}")));
        }
    }
    Some(rules)
}

/// `S_i != S_j` says that a list is distinct, whether it holds numbers or words.
fn on_two_elements(tokens: &[Token], names: &Names) -> Option<Vec<Rule>> {
    let [left, sign, right] = tokens else { return None };
    let left = left.mention.as_ref().filter(|it| it.is_element() && has_free_indices(it))?;
    let right = right.mention.as_ref().filter(|it| it.is_element() && has_free_indices(it))?;
    let list = names.of(left);
    let are_two_elements = left.variables == right.variables && left.indices != right.indices;
    let is_plain_list = list.depth() == 1 && left.indices.len() == 1;
    (sign.is("!=") && are_two_elements && is_plain_list)
        .then(|| vec![Rule::new(format!("distinct {}", list.name))])
}

/// In `0 = A_1 < ... < A_N = L`, each equation is about one end of the list, and bounds the rest.
fn with_fixed_end(tokens: &[Token], names: &Names) -> Option<Vec<Rule>> {
    let is_next_element = |token: &Token| token.mentions(&|it| it.indices == ["i+1"]);
    let next = tokens.iter().position(is_next_element).filter(|&at| at >= 2)?;
    let mention = tokens[next].mention.as_ref()?;
    let list = names.of(mention);
    let element_at =
        |index: String| Token::of_mention(Mention::of_all(mention.variables.clone(), &[index]));
    let mut bounds = tokens.to_vec();
    let mut rules = Vec::new();
    if let [value @ .., sign] = &tokens[..next - 2] {
        if sign.is("==") {
            let first = element_at(list.first_indices.first()?.to_string());
            rules.append(&mut chain(&[value, &[sign.clone(), first]].concat(), names)?);
            bounds[next - 3] = Token::symbol("<=");
        }
    }
    if tokens.get(next + 1).is_some_and(|sign| sign.is("==")) {
        let last = element_at(list.count.clone().filter(|_| list.first_indices == [1])?);
        rules.append(&mut chain(&[&[last], &tokens[next + 1..]].concat(), names)?);
        bounds[next + 1] = Token::symbol("<=");
    }
    if rules.is_empty() || !tokens[next - 1].is_any("< <=") {
        return None;
    }
    Some([chain(&bounds, names)?, rules].concat())
}

/// `(x_i, y_i) != (x_j, y_j)`, in any of its forms.
fn on_tuples(tokens: &[Token], names: &Names) -> Option<Vec<Rule>> {
    let pairs = match match_whole("(|{ @ )|} != (|{ @ )|}", tokens) {
        Some(tuples) => sides_of_tuples(tuples[0], tuples[1])?,
        None => sides_of_alternatives(tokens)?,
    };
    let speller = Speller::bare(names);
    let mut left = Vec::new();
    let mut right = Vec::new();
    for pair in &pairs {
        left.push(speller.token(pair.0)?);
        right.push(speller.token(pair.1)?);
    }
    let is_swapped = left.len() == 2 && left.iter().eq(right.iter().rev());
    // `(x_i, y_i) != (x_{i+1}, y_{i+1})` speaks of neighbours only.
    let is_of_any_rows =
        tokens.iter().all(|token| token.mention.as_ref().is_none_or(has_free_indices));
    if is_of_any_rows && (is_swapped || left == right) {
        let is_unordered = is_swapped || tokens[0].is("{");
        let keyword = if is_unordered { "simple" } else { "distinct" };
        return Some(vec![Rule::new(format!("{keyword} {}", left.join(" ")))]);
    }
    let mut alternatives = Vec::new();
    for (left, right) in pairs {
        alternatives.push(vec![left.clone(), Token::symbol("!="), right.clone()]);
    }
    chain(&alternatives.join(&Token::word("or")), names)
}

/// The items of two tuples, side by side. Each item must be one token.
fn sides_of_tuples<'a>(left: &'a [Token], right: &'a [Token]) -> Option<Vec<Sides<'a>>> {
    let is_tuple = |items: &[Token]| {
        let has_commas = items.iter().skip(1).step_by(2).all(|token| token.is(","));
        has_commas && items.len() % 2 == 1 && count_relations(items) == 0
    };
    let are_alike = left.len() == right.len() && is_tuple(left) && is_tuple(right);
    are_alike.then(|| left.iter().zip(right).step_by(2).collect())
}

/// `x_i != x_j or y_i != y_j`.
fn sides_of_alternatives(tokens: &[Token]) -> Option<Vec<Sides<'_>>> {
    let mut pairs = Vec::new();
    for alternative in tokens.split(|token| token.is("or")) {
        match alternative {
            [left, sign, right] if sign.is("!=") => pairs.push((left, right)),
            _ => return None,
        }
    }
    (pairs.len() > 1).then_some(pairs)
}

/// Formulas with a comma or `and` between them.
fn several(conditions: usize, tokens: &[Token], names: &Names) -> Option<Vec<Rule>> {
    let mut depth = 0;
    for (at, token) in tokens.iter().enumerate() {
        depth += token.nesting();
        let left = &tokens[..at];
        let right = &tokens[at + 1..];
        if depth == 0 && joins_formulas(left, token, right) {
            let mut rules = rules_under(conditions, left, names)?;
            rules.append(&mut rules_under(conditions, right, names)?);
            return Some(rules);
        }
    }
    None
}

fn joins_formulas(left: &[Token], joint: &Token, right: &[Token]) -> bool {
    if !joint.is_any(", and &&") || count_relations(left) == 0 || count_relations(right) == 0 {
        return false;
    }
    // In `1 <= a, b <= 9`, the names go on after the lower bound until the upper bound.
    let is_lower_bound = count_relations(left) == 1 && has_any(left, "< <=");
    let starts_anew = right[0].kind == Kind::Number || right[0].is("-");
    let ends_in_number = left[left.len() - 1].kind == Kind::Number;
    !joint.is(",") || !is_lower_bound || starts_anew || ends_in_number
}

/// `x = 1 or 2`, `x = 1, 2, 3` and `x ∈ {1, 2}`.
fn on_set(tokens: &[Token], names: &Names) -> Option<Vec<Rule>> {
    let blanks = match_whole("# in { @ }", tokens).or(match_whole("# == @", tokens))?;
    let has_several_values = blanks[1].len() > 2;
    if !has_several_values {
        return None;
    }
    one_of_numbers(blanks[0], blanks[1], names)
}
