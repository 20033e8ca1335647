//! What comes of reading a statement.

use crate::doubt::Doubt;
use crate::page::Sample;
use judge_signature::Signature;
use judge_statement::PasteError;

pub struct Inferred {
    pub samples: Vec<Sample>,
    /// A function's signature, if it was worked out and not given.
    pub signature: Option<Signature>,
    pub format: InputFormat,
    pub cautions: Vec<Caution>,
}

pub struct InputFormat {
    /// The text of the file.
    pub text: String,
    /// If this is false, the layout was not found, and the text has only comments.
    pub is_usable: bool,
    /// How many sentences of the constraints were understood.
    pub understood: usize,
    pub doubts: Vec<Doubt>,
}

/// Something that the user should check.
#[derive(Clone, PartialEq, Debug)]
pub enum Caution {
    /// A copied text does not show where an answer ends and its explanation starts.
    EndOfAnswerGuessed,
    /// The sample with this number has an empty answer.
    EmptyAnswer(usize),
    /// An answer has decimals, and no tolerance was found.
    NoTolerance,
    /// The text has several problems, of which only the first was read.
    SeveralProblems,
    /// This many inputs or answers had no partner, and were left out.
    UnpairedSamples(usize),
    /// The signature's types are those that the examples and the bounds need.
    TypesGuessed,
    /// The statement does not show the function's name, so it has this one.
    NameGuessed(String),
    /// A copied text shows 10⁵ as `105`. This sentence was read with such powers restored.
    PowerRestored(String),
    /// A number in this sentence may be such a power too, but was left as it is.
    MayBePower(String),
}

#[derive(Clone, PartialEq, Debug)]
pub enum Error {
    TooLarge,
    /// No samples were found, and some bytes were not UTF-8.
    NotUtf8,
    /// It has no samples that could be found.
    NoStatement,
    /// Its examples have no names for their arguments, or fit no type.
    NoSignature,
    /// The place in the error is within the examples, and not within the whole text.
    UnreadableExamples(Box<PasteError>),
}
