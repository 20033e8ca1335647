//! Finds where a sentence speaks of the input, and makes one token of each such mention. That may
//! take several words: `nums[i].length`, `|S|`, `A_1, A_2, ..., A_N` or `arr의 각 원소`.

use super::phrase::first_match;
use crate::names::Names;
use crate::notation::{has_any, tokens, Kind, Token, DOTS};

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

pub fn read_all(sentences: &[String], names: &Names) -> Vec<Vec<Token>> {
    sentences.iter().map(|sentence| read(sentence, names)).collect()
}

pub fn read(sentence: &str, names: &Names) -> Vec<Token> {
    let sentence = sentence.strip_suffix('.').unwrap_or(sentence);
    let tokens = tokens(sentence, names.style);
    let has_verb = has_any(&tokens, "is are");
    let is_prose = has_verb && !tokens.iter().any(Token::is_relation);
    let mut found = Vec::new();
    for token in tokens {
        found.append(&mut recognise(token, names, is_prose));
    }
    found = rewrite(&found, &filler);
    found = rewrite(&found, &|rest| {
        node_value(rest, names).or_else(|| with_suffixes(rest)).or_else(|| in_brackets(rest, names))
    });
    rewrite(&found, &|rest| {
        enumeration(rest, names).or_else(|| pairs(rest)).or_else(|| product(rest))
    })
}

/// Tries the rule at each position, and replaces each stretch that it recognises.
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

/// Marks a word that is a name, or splits one that is several words.
fn recognise(token: Token, names: &Names, is_prose: bool) -> Vec<Token> {
    if token.kind != Kind::Word {
        return vec![token];
    }
    if let Some(mention) = names.look_up(&token).or_else(|| names.look_up_misspelt(&token)) {
        return vec![Token { mention: Some(mention), ..token }];
    }
    for particle in PARTICLES {
        let Some(stem) = token.text.strip_suffix(particle) else { continue };
        if NOUNS.split(' ').any(|noun| noun == stem) {
            return vec![Token::word(stem), Token::word(particle)];
        }
    }
    if is_prose || !token.indices.is_empty() {
        return vec![token];
    }
    factors(&token.text, names).unwrap_or(vec![token])
}

/// In a formula, `HW` is a product.
fn factors(word: &str, names: &Names) -> Option<Vec<Token>> {
    let mut factors = Vec::new();
    for letter in word.chars() {
        let factor = Token::word(&letter.to_string());
        let mention = names.look_up(&factor)?;
        if !letter.is_uppercase() || names.of(&mention).depth() > 0 {
            return None;
        }
        factors.push(Token { mention: Some(mention), is_glued: true, ..factor });
    }
    Some(factors)
}

fn filler(tokens: &[Token]) -> Option<Replacement> {
    if tokens[0].is_mention() {
        return None;
    }
    let found = FILLERS.iter().find_map(|phrase| first_match(phrase, tokens))?;
    Some((Vec::new(), tokens.len() - found.rest.len()))
}

/// `Node.val` is any value of any tree or linked list.
fn node_value(tokens: &[Token], names: &Names) -> Option<Replacement> {
    let found = first_match("node . val", tokens)?;
    let mention = names.mention_where(&|it| it.is_node, &[])?;
    Some((vec![Token::of_mention(mention)], tokens.len() - found.rest.len()))
}

fn with_suffixes(tokens: &[Token]) -> Option<Replacement> {
    let name = &tokens[0];
    let mut mention = name.mention.clone()?;
    let mut rest = &tokens[1..];
    // A copied text has `xi+1` for `x_{i+1}`.
    let has_flattened_index = name.indices.is_empty() && mention.indices.len() == 1;
    if let Some(offset) = glued_offset(rest).filter(|_| has_flattened_index) {
        mention.indices[0] += &offset;
        rest = &rest[2..];
    }
    while let Some((step, after)) = suffix(rest) {
        rest = after;
        match step {
            Step::Same => {}
            Step::Element => {
                let index = ["i", "j", "k"][mention.indices.len().min(2)];
                mention.indices.push(index.into());
            }
            Step::Length => mention.is_length = true,
        }
    }
    let length = tokens.len() - rest.len();
    if name.mention.as_ref() == Some(&mention) {
        return Some((vec![name.clone()], length));
    }
    let mut token = Token::of_mention(mention);
    if !tokens[1].text.is_ascii() {
        token.text = KOREAN_SUFFIX.into();
    }
    Some((vec![token], length))
}

/// A `+1` or the like, with no blank before it or in it.
fn glued_offset(tokens: &[Token]) -> Option<String> {
    let [sign, number, ..] = tokens else { return None };
    let is_offset = sign.is_any("+ -") && number.kind == Kind::Number;
    (is_offset && sign.is_glued && number.is_glued).then(|| format!("{}{}", sign.text, number.text))
}

/// The step of the suffix that the tokens start with, and the tokens that follow it.
fn suffix(tokens: &[Token]) -> Option<(Step, &[Token])> {
    SUFFIXES.iter().find_map(|&(phrase, step)| Some((step, first_match(phrase, tokens)?.rest)))
}

/// `|S|` and `len(S)` are lengths. The bars around a number stay.
fn in_brackets(tokens: &[Token], names: &Names) -> Option<Replacement> {
    let is_word = |token: &Token| token.mentions(&|it| names.of(it).is_word);
    let (inner, length) = match tokens {
        [open, inner, close, ..] if open.is("|") && is_word(inner) && close.is("|") => (inner, 3),
        [name, open, inner, close, ..] if name.is("len") && open.is("(") && close.is(")") => {
            (inner, 4)
        }
        _ => return None,
    };
    let mention = inner.mention.as_ref()?;
    Some((vec![Token::of_mention(mention.length())], length))
}

/// `(x_1, y_1), ..., (x_N, y_N)` is any one of those pairs.
fn pairs(tokens: &[Token]) -> Option<Replacement> {
    let (first_pair, later) = tokens.split_at_checked(5)?;
    let [open, x, _, y, close] = first_pair else { return None };
    if !(open.is("(") && x.is_mention() && y.is_mention() && close.is(")")) {
        return None;
    }
    let found = first_match(", _ ... ,? ( @ )", later)?;
    Some((first_pair.to_vec(), tokens.len() - found.rest.len()))
}

/// `5 x 10^4` has a letter for its sign.
fn product(tokens: &[Token]) -> Option<Replacement> {
    let [left, sign, right, ..] = tokens else { return None };
    let is_product = left.kind == Kind::Number && sign.is("x") && right.is("10");
    is_product.then(|| (vec![left.clone(), Token::symbol("*")], 2))
}

/// A list that is written out, with dots or in full. Between commas it is any element, and between
/// plus signs their sum. Between `<` signs, it is any two neighbours.
fn enumeration(tokens: &[Token], names: &Names) -> Option<Replacement> {
    let first = tokens[0].mention.as_ref().filter(|it| !it.indices.is_empty())?;
    let separator = tokens.get(1)?;
    let is_member = |token: &Token| token.mentions(&|it| it.variables == first.variables);
    let belongs =
        |token: &&Token| is_member(token) || token.is(&separator.text) || token.is_any("... , and");
    let stretch = &tokens[..tokens.iter().take_while(belongs).count()];
    let length = stretch.iter().rposition(is_member)? + 1;
    // No rule can speak of a product, or of any other operation but a sum.
    let is_known = separator.is_any(", + ...") || separator.is_relation() || is_member(separator);
    let has_dots = stretch[..length].iter().any(|token| token.is(DOTS));
    let members = stretch[..length].iter().filter(|token| is_member(token)).count();
    let is_whole_list =
        first.indices.len() == 1 && names.of(first).count == Some(members.to_string());
    if !is_known || !(has_dots || is_whole_list) {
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
        vec![Token::word("sum"), element(index)]
    } else if separator.is_relation() {
        vec![element(index), separator.clone(), element(&format!("{index}+1"))]
    } else {
        vec![element(index)]
    };
    Some((replacement, length))
}
