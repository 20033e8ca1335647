//! What a phrase can mean, and the rules that come of it.

/// One thing that a sentence says.
#[derive(Clone, PartialEq)]
pub struct Rule {
    /// The ways in which a format might say it. The first that the samples meet is taken.
    pub spellings: Vec<String>,
    /// The variable that it gives a pattern or decimals, if it does.
    pub describes: Option<usize>,
}

impl Rule {
    pub fn new(spelling: String) -> Rule {
        Rule::any_of(vec![spelling])
    }

    pub fn any_of(spellings: Vec<String>) -> Rule {
        Rule { spellings, describes: None }
    }

    pub fn describing(variable: usize, spelling: String) -> Rule {
        Rule { spellings: vec![spelling], describes: Some(variable) }
    }
}

/// What is said of a sentence's subject. `A` and `B` stand for a phrase's first and second blank.
#[derive(Clone, Copy, PartialEq)]
pub enum Predicate {
    Nothing,
    /// The subject is `X` in this formula.
    Holds(&'static str),
    /// This is a lower bound only where the sentence gives no other.
    AtLeast(&'static str),
    /// The formula that is A holds.
    Satisfies,
    /// The rest of the sentence speaks of the subject's length.
    OfLength,
    /// The rest of the sentence speaks of its letters.
    IsString,
    /// The table has A rows and B columns.
    HasSize,
    EqualLengths,
    /// The subject is several lengths, which are equal.
    Equal,
    Prime,
    Distinct,
    /// This keyword gives the order, and `true` forbids equal neighbours.
    Ordered(&'static str, bool),
    /// It is a permutation of the numbers from A to B, or of some range if there are none.
    Permutation,
    /// Its values or letters are among those in A.
    MadeOf,
    /// Its letters are among these.
    SpelledWith(&'static str),
    /// It is one of the values, the words or the letters in A.
    OneOf,
    /// The value that is its phrase's last blank occurs so often, where `N` is that count.
    Occurs(&'static str),
    Decimals(&'static str),
    /// Each row has the values that are named in A.
    HasFields,
    NoLeadingZero,
    SearchTree,
    Graph(&'static [GraphProperty]),
}

#[derive(Clone, Copy, PartialEq)]
pub enum GraphProperty {
    Tree,
    Connected,
    Simple,
    NoLoops,
    Forest,
    Acyclic,
    /// The phrase's two blanks are its ends.
    Route,
}

/// A phrase, in the notation of `phrase`, and what it means.
pub type Entry = (&'static str, Predicate);
