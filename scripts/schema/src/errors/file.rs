//! The mistakes that an `input.format` may have.

use super::input::Violation;
use super::rule::Rule;

/// A mistake in the file, or rules that no input can meet.
#[derive(Clone, Debug)]
pub enum Error {
    /// The line is too long, or it is the first beyond the limit on lines.
    FileTooLarge { place: Place },
    /// `found` is the next word, or `None` at the end of the line.
    Syntax { place: Place, expected: ExpectedSyntax, found: Option<String> },
    /// Digits with commas may be one number or several. Both fields write them with no such doubt.
    AmbiguousComma { place: Place, as_number: String, as_list: String },
    /// A bound on whole numbers has these digits, with a point before the last three.
    AmbiguousPoint { place: Place, digits: i128 },
    /// A comma inside a chain of comparisons seems to start another rule.
    TwoRulesOnOneLine { place: Place },

    /// The layout goes beyond the limit on variables here.
    TooManyNames { place: Place },
    /// The layout declares a name where another variable of that name is visible.
    NameInUse { place: Place, name: String },
    /// A formula uses a name that is not declared, or is declared later or in another list.
    NameNotVisible { place: Place, name: String },
    /// An `is` or `has` rule describes a name that the layout lacks.
    UnknownName { place: Place, name: String },
    /// A name has two `is` or `has` rules.
    DescribedTwice { place: Place, name: String },
    /// A function's string has no `is` rule.
    StringWithoutPattern { name: String },
    /// A function takes a `char`, and no `is` rule gives it exactly one letter.
    CharWithoutClass { name: String },
    /// A word that may hold spaces is not the last on its line.
    SpacesBeforeLineEnd { place: Place, name: String },

    /// A formula uses a word where it could only use the word's length.
    WordInFormula { place: Place, name: String },
    /// An operator cannot take these decimals. `names` are those in its operands.
    DecimalOperands { names: Vec<String> },
    /// A count or a length has decimals. `names` are those in its formula.
    DecimalCount { names: Vec<String> },
    /// The rules go beyond the limit on comparisons.
    TooManyComparisons,

    /// A name has more indices than it has lists around it, or has them where none can stand.
    MisplacedIndex { place: Place, name: String },
    /// A rule compares two elements, of which neither can be looked up when the other is reached.
    UnlinkedElements { place: Place, rule: Rule },

    /// The term of a `sum` is a constant.
    NothingToSum { place: Place },
    /// The bound of a `sum` uses a variable that is repeated, or that comes after the term.
    SumBoundNotKnown { place: Place },
    /// The name in a `ragged` or `holds` rule is not a list that the function takes.
    NotAListParameter { place: Place, name: String },
    /// The names in a rule such as `distinct` are not all in one list or repeated line.
    NotInOneList { place: Place, names: Vec<String> },
    /// A rule such as `tree` names a variable twice, or confuses words with numbers.
    UnsuitableNames { place: Place, rule: Rule },

    /// A variable has no bound on that side within the limit.
    Unbounded { place: Place, name: String, side: Side },
    /// A prime may exceed 64 bits.
    PrimeTooLarge { place: Place, name: String },
    /// The rule compares constants, and is false.
    AlwaysFalse { rule: Rule },
    /// The rules leave a variable no value. `rule` is the one that took the last away.
    Contradiction { name: String, rule: Rule },
    /// Every attempt to generate an input failed. This is how the last one ended.
    NoInputFound(DeadEnd),
}

/// Where something was declared, or where a mistake is.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Place {
    /// Lines and columns count from 1, and a column counts characters.
    File { line: usize, column: usize },
    /// A function's parameters are declared in its signature, and not in the file.
    Signature,
    /// The counter in `N times as i` is only known to be somewhere in the layout.
    Layout,
}

/// What should have come next on a line of the file.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum ExpectedSyntax {
    /// These very symbols or keywords.
    Phrase(&'static str),
    EndOfLine,
    Name,
    ClosingQuote,

    /// A function's file has no layout.
    OnlyRules,
    /// The line's indentation matches that of no open block.
    KnownIndentation,
    /// Something must follow a colon, on its line or below.
    Body,
    LessNesting,
    /// `end`, or a closing line, after `until`.
    Ending,
    /// Each choice of a `one of` starts with a different literal.
    OwnLiteral,
    /// A name or a literal, in a line of the layout.
    Item,

    /// A number or a name, in a formula.
    Operand,
    NumberWithinLimit,
    /// The commas in a number are three digits apart.
    GroupsOfThree,
    /// A comma in a number has no blank beside it.
    NoGapAtComma,
    /// Raised characters make a whole number.
    RaisedNumber,
    /// Only ten may have a negative exponent, which is within the limit on decimals.
    NegativePowerOfTen,
    /// A comparison, or another way to go on after a rule's first formula.
    Comparison,
    /// The letters of a `once` rule.
    QuotedLetters,
    /// One quoted letter, or a whole number.
    Cell,
    DecimalsWithinLimit,

    /// A class or a literal, in a pattern.
    PatternPiece,
    /// A letter of a class, or the bracket that ends it.
    ClassLetter,
    RisingRange,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Side {
    Lower,
    Upper,
}

/// Why one attempt to generate an input failed.
#[derive(Clone, Debug)]
pub enum DeadEnd {
    /// The earlier values left this variable none that meets the rule.
    NoValue { name: String, rule: Rule },
    /// The rules force the input far beyond the limit on its size.
    TooManyNumbers,
    /// One word alone would be far beyond that limit.
    WordTooLong { name: String },
    /// The input was finished, but it is not valid.
    Invalid(Box<Violation>),
}
