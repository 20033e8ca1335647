//! Finds where a sentence speaks of the input, and makes one token of each such mention. That may
//! take several words: `nums[i].length`, `|S|`, `A_1, A_2, ..., A_N` or `arr의 각 원소`.

use super::phrase::matches;
use crate::names::Names;
use crate::notation::{tokens, Kind, Mention, Token, DOTS};

/// These say nothing about the input, wherever they stand.
const FILLERS: [&str; 14] = [
    "it is guaranteed that?",
    "it ' s guaranteed that?",
    "the? input|inputs is|are|will be? generated such? that",
    "the? test cases are generated such that",
    "you may|can assume that?",
    "guaranteed to",
    "( both? inclusive )",
    ", inclusive",
    "( added|fixed _ )",
    "^ { }",
    "the|given|inclusive|always|will|also|pairwise|mutually",
    "각각|항상|반드시|전부|단",
    "( 자릿수 )",
    "' s",
];

/// What may follow a name, with what it makes of the mention.
const SUFFIXES: [(&str, Step); 9] = [
    (". length|size ( )", Step::Length),
    (". length|size", Step::Length),
    ("배열|배열의|리스트|리스트의|문자열의", Step::Same),
    ("의? 각|모든? 원소|원소들|요소", Step::Element),
    ("의? 각|모든? 원소의|원소들의|요소의|문자열들의", Step::Element),
    ("의 모든|각 수|값", Step::Element),
    ("의? 각|모든? 행|행의", Step::Element),
    ("의? 길이|길이의|크기", Step::Length),
    ("의? 값", Step::Same),
];
/// Korean glues these to a noun. They are split off the nouns above, to be matched by themselves.
const PARTICLES: [&str; 9] = ["은", "는", "이", "가", "와", "과", "도", "보다", "에는"];
const NOUNS: &str = "원소 원소들 요소 길이 크기 값 수 행 배열 합 개수";

/// This is the text of a mention that ends in such nouns, which the names before it may share.
pub const KOREAN_SUFFIX: &str = "의 …";

/// Some tokens, and how many of the original ones they take the place of.
type Replacement = (Vec<Token>, usize);

#[derive(Clone, Copy)]
enum Step {
    Same,
    Element,
    Length,
}

pub fn read(sentence: &str, names: &Names) -> Vec<Token> {
    let sentence = sentence.strip_suffix('.').unwrap_or(sentence);
    let mut found = Vec::new();
    let tokens = tokens(sentence, names.style);
    let is_prose =
        tokens.iter().any(|token| token.is_any("is are")) && !tokens.iter().any(Token::is_relation);
    for token in tokens {
        found.append(&mut recognise(token, names, is_prose));
    }
    let without_fillers = rewrite(&found, &|rest| {
        let filler = FILLERS.iter().find_map(|phrase| matches(phrase, rest).into_iter().next())?;
        rest[0].mention.is_none().then(|| (Vec::new(), rest.len() - filler.rest.len()))
    });
    let whole = rewrite(&without_fillers, &|rest| {
        with_suffixes(rest, names).or_else(|| in_brackets(rest, names))
    });
    rewrite(&whole, &|rest| enumeration(rest).or_else(|| tuples(rest)).or_else(|| product(rest)))
}

/// Replaces each stretch that `rule` recognises at the start of the rest, by the tokens that it gives.
fn rewrite(tokens: &[Token], rule: &dyn Fn(&[Token]) -> Option<Replacement>) -> Vec<Token> {
    let mut rewritten = Vec::new();
    let mut rest = tokens;
    while let Some(first) = rest.first() {
        let (mut replacement, length) = rule(rest).unwrap_or_else(|| (vec![first.clone()], 1));
        rewritten.append(&mut replacement);
        rest = &rest[length..];
    }
    rewritten
}

fn recognise(token: Token, names: &Names, is_prose: bool) -> Vec<Token> {
    if token.kind != Kind::Word {
        return vec![token];
    }
    if let Some(mention) = names.look_up(&token).or_else(|| names.look_up_misspelt(&token)) {
        return vec![Token { mention: Some(mention), ..token }];
    }
    for particle in PARTICLES {
        if let Some(noun) =
            token.text.strip_suffix(particle).filter(|it| NOUNS.split(' ').any(|noun| noun == *it))
        {
            return vec![Token::new(Kind::Word, noun), Token::new(Kind::Word, particle)];
        }
    }
    // In a formula, `HW` is a product.
    let factor = |letter: char| {
        let word = Token::new(Kind::Word, &letter.to_string());
        let mention =
            names.look_up(&word).filter(|it| letter.is_uppercase() && names.of(it).depth() == 0)?;
        Some(Token { mention: Some(mention), is_glued: true, ..word })
    };
    let factors: Option<Vec<Token>> = token.text.chars().map(factor).collect();
    factors.filter(|_| token.indices.is_empty() && !is_prose).unwrap_or(vec![token])
}

fn with_suffixes(tokens: &[Token], names: &Names) -> Option<Replacement> {
    if let Some(found) = matches("node . val", tokens).first() {
        let variables = names.positions_where(&|it| it.is_node);
        let mention = Mention { variables, indices: Vec::new(), is_length: false };
        return (!mention.variables.is_empty())
            .then(|| (vec![Token::of_mention(mention)], tokens.len() - found.rest.len()));
    }
    let mut mention = tokens[0].mention.clone()?;
    let mut rest = &tokens[1..];
    // A copied text has `xi+1` for `x_{i+1}`.
    if let ([sign, offset, later @ ..], [index], []) =
        (rest, &mut mention.indices[..], &tokens[0].indices[..])
    {
        if sign.is_any("+ -") && sign.is_glued && offset.is_glued && offset.kind == Kind::Number {
            *index += &format!("{}{}", sign.text, offset.text);
            rest = later;
        }
    }
    loop {
        let step =
            |(phrase, step): &(&str, Step)| Some((matches(phrase, rest).first()?.rest, *step));
        let Some((after, step)) = SUFFIXES.iter().find_map(step) else { break };
        rest = after;
        match step {
            Step::Same => {}
            Step::Element => {
                mention.indices.push(["i", "j", "k"][mention.indices.len().min(2)].into())
            }
            Step::Length => mention.is_length = true,
        }
    }
    let is_changed = Some(&mention) != tokens[0].mention.as_ref();
    let mut token = if is_changed { Token::of_mention(mention) } else { tokens[0].clone() };
    if is_changed && !tokens[1].text.is_ascii() {
        token.text = KOREAN_SUFFIX.into();
    }
    Some((vec![token], tokens.len() - rest.len()))
}

/// `|S|`, `len(S)` and `length of S` are lengths. The bars around a number stay.
fn in_brackets(tokens: &[Token], names: &Names) -> Option<Replacement> {
    let (inner, length) = match tokens {
        [open, inner, close, ..] if open.is("|") && close.is("|") => (
            Some(inner).filter(|it| it.mention.as_ref().is_some_and(|it| names.of(it).is_word))?,
            3,
        ),
        [name, open, inner, close, ..] if name.is("len") && open.is("(") && close.is(")") => {
            (inner, 4)
        }
        _ => return None,
    };
    let mention = Mention { is_length: true, ..inner.mention.clone()? };
    Some((vec![Token::of_mention(mention)], length))
}

/// `(x_1, y_1), ..., (x_N, y_N)` is any one of those pairs.
fn tuples(tokens: &[Token]) -> Option<Replacement> {
    let found = matches("( @ ) , _ ... ,? ( @ )", tokens).into_iter().next()?;
    let is_pair =
        matches!(found.blanks[0], [a, _, b] if a.mention.is_some() && b.mention.is_some());
    is_pair.then(|| (tokens[..5].to_vec(), tokens.len() - found.rest.len()))
}

/// `5 x 10^4` has a letter for its sign.
fn product(tokens: &[Token]) -> Option<Replacement> {
    let [left, sign, right, ..] = tokens else { return None };
    let is_product = left.kind == Kind::Number && sign.is("x") && right.is("10");
    is_product.then(|| (vec![left.clone(), Token::symbol("*")], 2))
}

/// A list that is written out with dots. Between commas it is any element, and between plus signs
/// their sum. Between `<` signs, it is any two neighbours.
fn enumeration(tokens: &[Token]) -> Option<Replacement> {
    let first = tokens[0].mention.as_ref().filter(|it| !it.indices.is_empty())?;
    let separator = tokens.get(1)?;
    let is_member =
        |token: &Token| token.mention.as_ref().is_some_and(|it| it.variables == first.variables);
    let belongs = |token: &&Token| {
        is_member(token) || token.is(DOTS) || token.is(&separator.text) || token.is(",")
    };
    let stretch = &tokens[..tokens.iter().take_while(belongs).count()];
    let length = stretch.iter().rposition(is_member)? + 1;
    if !stretch[..length].iter().any(|token| token.is(DOTS)) {
        return None;
    }
    let element = |index: &str| {
        let mut mention = first.clone();
        mention.indices.pop();
        mention.indices.push(index.into());
        Token::of_mention(mention)
    };
    let index = if first.indices.len() > 1 { "j" } else { "i" };
    let replacement = if separator.is("+") {
        vec![Token::new(Kind::Word, "sum"), element(index)]
    } else if separator.is_relation() {
        vec![element(index), separator.clone(), element(&format!("{index}+1"))]
    } else {
        vec![element(index)]
    };
    Some((replacement, length))
}
