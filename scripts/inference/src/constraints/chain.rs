//! Makes rules of one chain of comparisons, or of one list of the values that something can have.

use super::formula::{is_free_index, Speller};
use super::meaning::Rule;
use super::mentions::KOREAN_SUFFIX;
use crate::names::Names;
use crate::notation::{Mention, Token};

const JOINTS_OF_NUMBERS: &str = ", or and 또는 혹은 과 와 이나 나";

/// A chain of comparisons gives a rule for each of the variables that share a name in it.
pub fn chain(tokens: &[Token], names: &Names) -> Option<Vec<Rule>> {
    let tokens = &with_shared_suffixes(tokens, names);
    let mut rules = Vec::new();
    for namesake in 0..count_namesakes(tokens)? {
        let spellings = spellings(tokens, names, namesake);
        if spellings.is_empty() {
            return None;
        }
        let simplified: Vec<String> =
            spellings.iter().filter_map(|it| without_repeated_sides(it)).collect();
        if !simplified.is_empty() {
            rules.push(Rule::any_of(simplified));
        }
    }
    Some(rules)
}

/// The most variables that any one name stands for. Returns `None` if there is no name.
fn count_namesakes(tokens: &[Token]) -> Option<usize> {
    tokens.iter().filter_map(|token| Some(token.mention.as_ref()?.variables.len())).max()
}

/// The subject is one of the values, which are written like `-1, 0 or 1`.
pub fn one_of_numbers(subject: &[Token], values: &[Token], names: &Names) -> Option<Vec<Rule>> {
    let mut numbers = Vec::new();
    for value in values.split(|token| token.is_any(JOINTS_OF_NUMBERS)) {
        let number = match value {
            [] => continue,
            [number] => number.text.parse::<i64>().ok()?,
            [sign, number] if sign.is("-") => number.text.parse::<i64>().ok()?.checked_neg()?,
            _ => return None,
        };
        numbers.push(number.to_string());
    }
    let predicate = match &numbers[..] {
        [] => return None,
        [only] => format!("== {only}"),
        _ => format!("in {{{}}}", numbers.join(", ")),
    };
    let mut rules = Vec::new();
    for namesake in 0..count_namesakes(subject)? {
        let spelled = spellings(subject, names, namesake);
        rules.push(Rule::new(format!("{} {predicate}", spelled.first()?)));
    }
    Some(rules)
}

/// In `a, b의 길이`, the length is that of both.
pub fn with_shared_suffixes(tokens: &[Token], names: &Names) -> Vec<Token> {
    let mut shared = tokens.to_vec();
    for at in (2..shared.len()).rev() {
        let is_joined = shared[at - 1].is_any(", 와 과") && shared[at].text == KOREAN_SUFFIX;
        let Some(earlier) = &shared[at - 2].mention else { continue };
        let Some(later) = &shared[at].mention else { continue };
        let is_alike = names.of(earlier).depth() == names.of(later).depth();
        if is_joined && earlier.is_bare() && is_alike {
            let mention = Mention { variables: earlier.variables.clone(), ..later.clone() };
            shared[at - 2] = Token { mention: Some(mention), ..shared[at].clone() };
        }
    }
    shared
}

/// The formula without indices, if those add nothing, and then with them.
fn spellings(tokens: &[Token], names: &Names, namesake: usize) -> Vec<String> {
    let mut all = Vec::new();
    if !needs_indices(tokens, names) {
        all.extend(Speller::bare(names).for_namesake(namesake).formula(tokens));
    }
    all.extend(Speller::indexed(names).for_namesake(namesake).formula(tokens));
    all.dedup();
    all
}

/// Indices matter if they pick certain elements, or if two sides speak of different rows.
fn needs_indices(tokens: &[Token], names: &Names) -> bool {
    let mut earlier_rows: Vec<&String> = Vec::new();
    for side in tokens.split(Token::is_relation) {
        let mut rows = Vec::new();
        for token in side {
            let Some(mention) = &token.mention else { continue };
            if !is_any_element(mention, names) {
                return true;
            }
            if mention.is_element() {
                rows.push(&mention.indices[0]);
            }
        }
        if rows.iter().any(|row| earlier_rows.iter().any(|earlier| earlier != row)) {
            return true;
        }
        earlier_rows.append(&mut rows);
    }
    false
}

fn is_any_element(mention: &Mention, names: &Names) -> bool {
    let is_on_diagonal = mention.indices.windows(2).any(|pair| pair[0] == pair[1]);
    // A field's position is no index.
    let levels = if names.of(mention).fields.is_empty() { usize::MAX } else { 1 };
    let is_any = |index: &String| {
        // All the rows of a rectangle are as long as the first.
        is_running_index(index, names) || (mention.is_length && index == "0")
    };
    !is_on_diagonal && mention.indices.iter().take(levels).all(is_any)
}

/// The `n` of `A_n` is a value if the input has one of that name. `i` and `k` are indices even so.
fn is_running_index(index: &str, names: &Names) -> bool {
    matches!(index, "i" | "k")
        || (is_free_index(index) && names.look_up(&Token::word(index)).is_none())
}

/// Once `n` is spelled as `len(nums)`, `n == len(nums)` has two equal sides. One of them goes, and
/// a rule with only one side left says nothing.
fn without_repeated_sides(rule: &str) -> Option<String> {
    let mut pieces = rule.split(" == ");
    let mut text = pieces.next()?.to_string();
    for piece in pieces {
        let side = piece.split(" <").next().unwrap_or(piece);
        let is_repeated = text == side
            || text.ends_with(&format!("= {side}"))
            || text.ends_with(&format!("< {side}"));
        if is_repeated {
            text += &piece[side.len()..];
        } else {
            text += &format!(" == {piece}");
        }
    }
    text.contains(['<', '>', '=']).then_some(text)
}
