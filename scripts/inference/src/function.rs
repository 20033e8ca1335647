//! Infers a problem whose solution is a function.

use crate::assembly::{self, Checker, Sentences};
use crate::names::Names;
use crate::outcome::{Caution, Error, Inferred};
use crate::page::{Page, Sample, Topic};
use judge_signature::{Scalar, Signature, Type, Void};
use judge_statement::{guess_signature, read_examples, Declaration, Example};

/// What Programmers calls every function.
const USUAL_NAME: &str = "solution";

pub fn infer(page: &Page, given: Option<&Signature>, void: Void) -> Result<Inferred, Error> {
    let examples = page.examples();
    if examples.trim().is_empty() {
        return Err(Error::NoStatement);
    }
    let mut cautions = Vec::new();
    let shown = if given.is_none() { shown_signature(page, &examples, void) } else { None };
    let is_guessed = given.is_none() && shown.is_none();
    let mut signature = match given.cloned().or(shown) {
        Some(signature) => signature,
        None => guessed_signature(page, &examples, void).ok_or(Error::NoSignature)?,
    };
    let samples = samples(&examples, &signature, void)?;

    let sentences = Sentences::of(page, &mut cautions);
    let checker = Checker { layout: String::new(), signature: Some(&signature), samples: &samples };
    let mut names = Names::of_signature(&signature);
    names.words_mean_lengths = !page.has_labelled_examples();
    // The rules use the signature's names, which need not be the statement's.
    if let Some(written) = guess_signature(&examples, USUAL_NAME) {
        names.take_written_names(&written);
    }
    let format = assembly::assemble(&checker, names, &sentences, false);
    let format = format.unwrap_or_else(|| assembly::only_comments(&sentences));
    if is_guessed {
        widen(&mut signature, &format.text);
        cautions.push(Caution::TypesGuessed);
        if page.has_labelled_examples() {
            cautions.push(Caution::NameGuessed(signature.name.clone()));
        }
    }
    Ok(Inferred { samples, signature: given.is_none().then_some(signature), format, cautions })
}

fn samples(examples: &str, signature: &Signature, void: Void) -> Result<Vec<Sample>, Error> {
    // What a function prints is taken as the text that the example shows.
    let answer = signature.answer(void).kind().unwrap_or(Type::of(Scalar::Text));
    let read = read_examples(examples, signature, answer).ok_or(Error::NoStatement)?;
    let read = read.map_err(|why| Error::UnreadableExamples(Box::new(why)))?;
    Ok(read.into_iter().map(|Example { input, answer }| Sample { input, answer }).collect())
}

/// An example's output may be what the function makes of its first argument.
fn guessed_signature(page: &Page, examples: &str, void: Void) -> Option<Signature> {
    let mut signature = guess_signature(examples, USUAL_NAME)?;
    let task = page.text(Topic::Task).to_lowercase();
    let is_in_place =
        (task.contains("in-place") || task.contains("in place")) && !task.contains("return");
    if is_in_place
        && void == Void::ChangesArgument
        && signature.result == Some(signature.parameters[0].kind)
    {
        signature.result = None;
    }
    Some(signature)
}

/// The signature of a piece of code in the page, if the examples fit it. Python's is passed over,
/// as its `int` has no size.
fn shown_signature(page: &Page, examples: &str, void: Void) -> Option<Signature> {
    let is_stub = |code: &&str| {
        (code.contains("class Solution") || code.contains(" solution(")) && !code.contains("def ")
    };
    let declared = page
        .code()
        .into_iter()
        .filter(is_stub)
        .filter_map(|code| Declaration::parse(code, Scalar::Int).ok());
    declared.map(|it| it.signature).find(|signature| samples(examples, signature, void).is_ok())
}

/// Makes a `long` of each `int` whose bounds need one. The result follows, as it is likely to be as
/// large.
fn widen(signature: &mut Signature, format: &str) {
    let Ok(Some(parsed)) = judge_parser::parse(format, Some(signature)) else { return };
    let schema = parsed.schema;
    let mut is_widened = false;
    for (parts, &position) in schema.parameters().iter().zip(&schema.argument_order) {
        let kind = &mut signature.parameters[position].kind;
        let exceeds_int = |&id: &usize| {
            let bounds = schema.bounds[id];
            i32::try_from(bounds.low).is_err() || i32::try_from(bounds.high).is_err()
        };
        if kind.scalar == Scalar::Int && schema.plain_variables(parts).iter().any(exceeds_int) {
            kind.scalar = Scalar::Long;
            is_widened = true;
        }
    }
    if let Some(result) =
        signature.result.as_mut().filter(|it| is_widened && it.scalar == Scalar::Int)
    {
        result.scalar = Scalar::Long;
    }
}
