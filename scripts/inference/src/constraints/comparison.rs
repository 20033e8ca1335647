//! Makes rules of a sentence that is a formula, such as `1 ≤ A_i ≤ N (1 ≤ i ≤ M)`.

use super::formula::{is_free_index, Speller};
use super::meaning::Rule;
use super::mentions::KOREAN_SUFFIX;
use super::phrase::{match_whole, matches};
use crate::names::Names;
use crate::notation::{Kind, Mention, Token};
use judge_format::limits;

/// The ways to say for which indices a formula holds. The condition is the blank at this position.
const CONDITIONS: [(&str, usize); 6] = [
    ("@ ( @ )", 1),
    ("@ ,? for|where|if|when all|each|every|any? @", 1),
    ("if|when|for all|each|every|any? @ , then? either? @", 0),
    ("if|when @ then either? @", 0),
    ("정수 i , j 에 대해 @ 이면 @ 입니다?", 0),
    ("@ 이면 @ 입니다?", 0),
];

pub fn rules(tokens: &[Token], names: &Names) -> Option<Vec<Rule>> {
    if !tokens.iter().any(|token| token.is_relation() || token.is("in")) {
        return None;
    }
    for (phrase, position) in CONDITIONS {
        for found in matches(phrase, tokens).iter().filter(|it| it.rest.is_empty()) {
            if let Some(rules) =
                conditional(found.blanks[position], found.blanks[1 - position], names)
            {
                return Some(rules);
            }
        }
    }
    on_huge_numbers(tokens, names)
        .or_else(|| on_tuples(tokens, names))
        .or_else(|| several(tokens, names))
        .or_else(|| on_set(tokens, names))
        .or_else(|| chain(tokens, names))
}

/// Whether the tokens only say that each index runs through its list, as `1 ≤ i < j ≤ N` does.
pub fn is_range_of_indices(tokens: &[Token]) -> bool {
    let is_index = |token: &Token| {
        token.mention.is_none() && token.kind == Kind::Word && is_free_index(&token.text)
    };
    let is_other_word = |token: &Token| {
        token.kind == Kind::Word
            && token.mention.is_none()
            && token.text.len() > 1
            && !token.is_any("and valid")
    };
    let has_element = |token: &Token| {
        token.mention.as_ref().is_some_and(|it| !it.indices.is_empty() && !it.is_length)
    };
    tokens.iter().any(is_index)
        && !tokens.iter().any(|token| is_other_word(token) || has_element(token))
}

fn conditional(condition: &[Token], formula: &[Token], names: &Names) -> Option<Vec<Rule>> {
    if !formula.last().is_some_and(|last| last.kind != Kind::Symbol || last.is_any(") } |"))
        || formula.last()?.is_any("min max gcd")
    {
        return None;
    }
    let is_on_indices = is_range_of_indices(condition);
    if !is_on_indices && condition.iter().filter(|token| token.is_relation()).count() != 1 {
        return None;
    }
    let Some(exception) = exception(condition, formula, is_on_indices, names) else {
        return rules(formula, names).filter(|_| is_on_indices);
    };
    let either = [&exception[..], &[Token::new(Kind::Word, "or")], formula].concat();
    if is_on_indices {
        let spelled = Speller::new(names, true, 0).formula(&either)?;
        // `A[i][j] == A[j][i]` holds on the diagonal anyway, and can be checked only as it stands.
        let mut spellings = vec![spelled];
        spellings.extend(Speller::new(names, true, 0).formula(formula));
        return Some(vec![Rule::any_of(spellings)]);
    }
    chain(&either, names)
}

/// The opposite of the condition, unless the condition holds for every element that there is.
fn exception(
    condition: &[Token],
    formula: &[Token],
    is_on_indices: bool,
    names: &Names,
) -> Option<Vec<Token>> {
    let mentions = || formula.iter().filter_map(|token| token.mention.as_ref());
    let mut condition = condition;
    if is_on_indices {
        let has_plain_indices =
            mentions().all(|it| it.indices.iter().all(|index| is_free_index(index)));
        let first = mentions().find_map(|it| names.of(it).first_indices.first())?;
        let is_in_one_element = mentions().any(|it| it.indices.len() > 1);
        let starts_later = |number: &Token| number.text.parse::<i128>().is_ok_and(|it| it > *first);
        let is_partial = match condition {
            [_, _, other] if other.kind == Kind::Word && other.mention.is_none() => {
                is_in_one_element
            }
            [_, sign, number] => {
                number.kind == Kind::Number && (!sign.is(">=") || starts_later(number))
            }
            [number, sign, _, ..] if sign.is("<=") && starts_later(number) => {
                condition = &condition[..3];
                true
            }
            _ => false,
        };
        if !is_partial || !has_plain_indices {
            return None;
        }
    }
    let opposites =
        [("<", ">="), ("<=", ">"), (">", "<="), (">=", "<"), ("==", "!="), ("!=", "==")];
    let negated = |token: &Token| match opposites.iter().find(|(sign, _)| token.is(sign)) {
        Some((_, opposite)) => Token::symbol(opposite),
        None => token.clone(),
    };
    Some(condition.iter().map(negated).collect())
}

/// A number of hundreds of digits is a word to a format. Its bound is left out, being one longer.
fn on_huge_numbers(tokens: &[Token], names: &Names) -> Option<Vec<Rule>> {
    let blanks = match_whole("0|1 <= @ <|<= 10 ^ {? # }?", tokens)?;
    let [exponent] = blanks[1].iter().filter(|it| !it.is_any("{ }")).collect::<Vec<_>>()[..] else {
        return None;
    };
    let digits = exponent.text.parse::<u32>().ok().filter(|&it| it > limits::BOUND_EXPONENT)?;
    let zero = if tokens[0].is("0") { " | \"0\"" } else { "" };
    let mut rules = Vec::new();
    for token in blanks[0].iter().filter(|token| !token.is(",")) {
        let mention = token.mention.as_ref().filter(|it| !it.is_length)?;
        let spelling =
            format!("{} is [1-9][0-9]{{0,{}}}{zero}", names.of(mention).name, digits - 1);
        rules.push(Rule { spellings: vec![spelling], describes: Some(mention.variables[0]) });
    }
    Some(rules)
}

/// `(x_i, y_i) != (x_j, y_j)`, in any of its forms.
fn on_tuples(tokens: &[Token], names: &Names) -> Option<Vec<Rule>> {
    let pairs: Vec<(&Token, &Token)> =
        if let Some(sides) = match_whole("(|{ @ )|} != (|{ @ )|}", tokens) {
            let items = |side: &'_ [Token]| {
                side.iter().all(|it| !it.is_relation())
                    && side.len() % 2 == 1
                    && side.iter().skip(1).step_by(2).all(|it| it.is(","))
            };
            if sides[0].len() != sides[1].len() || !items(sides[0]) || !items(sides[1]) {
                return None;
            }
            sides[0].iter().zip(sides[1]).step_by(2).collect()
        } else {
            let branches: Vec<&[Token]> = tokens.split(|token| token.is("or")).collect();
            let pair = |branch: &&'_ [Token]| matches!(branch, [_, sign, _] if sign.is("!="));
            if branches.len() < 2 || !branches.iter().all(pair) {
                return None;
            }
            branches.iter().map(|branch| (&branch[0], &branch[2])).collect()
        };

    let speller = Speller::new(names, false, 0);
    let spell = |token: &Token| speller.formula(std::slice::from_ref(token));
    let left: Vec<String> = pairs.iter().map(|pair| spell(pair.0)).collect::<Option<_>>()?;
    let right: Vec<String> = pairs.iter().map(|pair| spell(pair.1)).collect::<Option<_>>()?;
    let is_swapped = left.len() == 2 && left.iter().eq(right.iter().rev());
    if is_swapped || (left == right && tokens[0].is("{")) {
        return Some(vec![Rule::new(format!("simple {}", left.join(" ")))]);
    }
    if left == right {
        return Some(vec![Rule::new(format!("distinct {}", left.join(" ")))]);
    }
    let mut either = Vec::new();
    for (left, right) in pairs {
        either.extend([
            left.clone(),
            Token::symbol("!="),
            right.clone(),
            Token::new(Kind::Word, "or"),
        ]);
    }
    chain(&either[..either.len() - 1], names)
}

/// Formulas with a comma or `and` between them. The comma of `1 <= a, b <= 9` is not such a one.
fn several(tokens: &[Token], names: &Names) -> Option<Vec<Rule>> {
    let mut depth = 0;
    for (at, token) in tokens.iter().enumerate() {
        depth += i32::from(token.is_any("( {")) - i32::from(token.is_any(") }"));
        let (left, right) = (&tokens[..at], &tokens[at + 1..]);
        let relations = |part: &[Token]| part.iter().filter(|it| it.is_relation()).count();
        if depth != 0 || !token.is_any(", and &&") || relations(left) == 0 || relations(right) == 0
        {
            continue;
        }
        // After a lower bound alone, the names go on until the upper bound.
        let is_lower_bound = relations(left) == 1 && left.iter().any(|it| it.is_any("< <="));
        let starts_anew = right[0].kind == Kind::Number || right[0].is("-");
        let ends_in_number = left[at - 1].kind == Kind::Number;
        if !token.is(",") || !is_lower_bound || starts_anew || ends_in_number {
            return Some([rules(left, names)?, rules(right, names)?].concat());
        }
    }
    None
}

/// `x = 1 or 2`, `x = 1, 2, 3` and `x ∈ {1, 2}`.
fn on_set(tokens: &[Token], names: &Names) -> Option<Vec<Rule>> {
    let found = match_whole("# in { @ }", tokens).or(match_whole("# == @", tokens))?;
    one_of_numbers(found[0], found[1], names).filter(|_| found[1].len() > 2)
}

pub fn one_of_numbers(subject: &[Token], values: &[Token], names: &Names) -> Option<Vec<Rule>> {
    let mut numbers = Vec::new();
    for value in values
        .split(|token| token.is_any(", or and 또는 혹은 과 와 이나 나"))
        .filter(|it| !it.is_empty())
    {
        numbers.push(match value {
            [number] => number.text.parse::<i64>().ok()?,
            [sign, number] if sign.is("-") => -number.text.parse::<i64>().ok()?,
            _ => return None,
        });
    }
    let listed: Vec<String> = numbers.iter().map(i64::to_string).collect();
    let mut rules = Vec::new();
    for spelled in spellings(subject, names, 0).into_iter().take(1) {
        rules.push(Rule::new(match &listed[..] {
            [] => return None,
            [only] => format!("{spelled} == {only}"),
            _ => format!("{spelled} in {{{}}}", listed.join(", ")),
        }));
    }
    (!rules.is_empty()).then_some(rules)
}

/// A chain of comparisons gives a rule for each of the variables that share a name in it.
pub fn chain(tokens: &[Token], names: &Names) -> Option<Vec<Rule>> {
    let tokens = &with_shared_suffixes(tokens, names);
    let mentions = tokens.iter().filter_map(|token| token.mention.as_ref());
    let namesakes = mentions.map(|mention| mention.variables.len()).max()?;
    let mut rules = Vec::new();
    for namesake in 0..namesakes {
        let spellings = spellings(tokens, names, namesake);
        let simplified: Vec<String> =
            spellings.iter().filter_map(|it| without_repeated_sides(it)).collect();
        if spellings.is_empty() {
            return None;
        }
        if simplified.len() == spellings.len() {
            rules.push(Rule::any_of(simplified));
        }
    }
    Some(rules)
}

/// In `a, b의 길이`, the length is that of both.
pub fn with_shared_suffixes(tokens: &[Token], names: &Names) -> Vec<Token> {
    let mut shared = tokens.to_vec();
    for at in (2..shared.len()).rev() {
        let is_joined = shared[at - 1].is_any(", 와 과") && shared[at].text == KOREAN_SUFFIX;
        let last = shared[at].mention.clone().filter(|_| is_joined);
        if let (Some(last), Some(mention)) = (last, &shared[at - 2].mention) {
            if mention.indices.is_empty()
                && !mention.is_length
                && names.of(mention).depth() == names.of(&last).depth()
            {
                let mention = Some(Mention { variables: mention.variables.clone(), ..last });
                shared[at - 2] = Token { mention, ..shared[at].clone() };
            }
        }
    }
    shared
}

/// The formula without indices, if those add nothing, and then with them.
fn spellings(tokens: &[Token], names: &Names, namesake: usize) -> Vec<String> {
    let is_any_row = |mention: &Mention| {
        let variable = names.of(mention);
        // A field's position is no index, and all the rows of a rectangle have one length.
        let count = if variable.fields.is_empty() { usize::MAX } else { 1 };
        let is_any = |index: &String| {
            is_free_index(index)
                && names
                    .look_up(&Token::new(Kind::Word, index))
                    .is_none_or(|_| index == "k" || index == "i")
        };
        let is_on_diagonal = mention.indices.windows(2).any(|pair| pair[0] == pair[1]);
        !is_on_diagonal
            && mention
                .indices
                .iter()
                .take(count)
                .all(|it| is_any(it) || (mention.is_length && it == "0"))
    };
    let mut first_indices: Vec<Vec<&String>> = Vec::new();
    let mut may_go_bare = true;
    for side in tokens.split(|token| token.is_relation()) {
        let mentions: Vec<&Mention> = side.iter().filter_map(|it| it.mention.as_ref()).collect();
        let own: Vec<&String> = mentions
            .iter()
            .filter(|it| !it.is_length)
            .filter_map(|it| it.indices.first())
            .collect();
        let is_other_row =
            first_indices.iter().flatten().any(|earlier| own.iter().any(|it| it != earlier));
        may_go_bare &= !is_other_row && mentions.into_iter().all(is_any_row);
        first_indices.push(own);
    }
    let mut all = Vec::new();
    for has_indices in [false, true].into_iter().filter(|&has_indices| has_indices || may_go_bare) {
        all.extend(
            Speller::new(names, has_indices, namesake)
                .formula(tokens)
                .filter(|it| !all.contains(it)),
        );
    }
    all
}

/// Once `n` is spelled as `len(nums)`, `n == len(nums)` has two equal sides. One of them goes, and a
/// rule with only one side left says nothing.
fn without_repeated_sides(rule: &str) -> Option<String> {
    let mut pieces = rule.split(" == ");
    let mut text = pieces.next()?.to_string();
    for piece in pieces {
        let side = piece.split(" <").next().unwrap_or(piece);
        let is_repeated = text == side
            || text.ends_with(&format!("= {side}"))
            || text.ends_with(&format!("< {side}"));
        text += &if is_repeated { piece[side.len()..].into() } else { format!(" == {piece}") };
    }
    text.contains(['<', '>', '=']).then_some(text)
}
