//! Words for mistakes in an `input.format`.

use super::input::violation;
use super::rule::quoted;
use judge_format::{limits, DeadEnd, Error, ExpectedSyntax, Place, Side};

pub fn error(error: &Error) -> String {
    match error {
        Error::FileTooLarge { place } => {
            let lines = limits::LINES;
            let bytes = limits::LINE_BYTES;
            at(place, format!("the limits are {lines} lines of {bytes} bytes"))
        }
        Error::Syntax { place, expected, found } => {
            let found = match found {
                Some(word) => format!("{word:?}"),
                None => "the end of the line".into(),
            };
            at(place, format!("expected {}, found {found}", expected_syntax(*expected)))
        }
        Error::AmbiguousComma { place, as_number, as_list } => {
            let advice = format!("write `{as_number}` for one number, or `{as_list}` for a list");
            at(place, format!("the comma in this number could mean two things; {advice}"))
        }
        Error::AmbiguousPoint { place, digits } => {
            let advice = format!("write `{digits}` or `{}`", digits / 1000);
            at(place, format!("the point in this rule could mean two things; {advice}"))
        }
        Error::TwoRulesOnOneLine { place } => {
            at(place, "this comma seems to start another rule; give each rule its own line".into())
        }

        Error::TooManyNames { place } => at(place, format!("the limit is {} names", limits::NAMES)),
        Error::NameInUse { place, name } => {
            at(place, format!("expected a new name, found {name}, which is in use here"))
        }
        Error::NameNotVisible { place, name } => {
            let expected = "a name that the layout gives before here, and not in another list";
            at(place, format!("expected {expected}, found {name}"))
        }
        Error::UnknownName { place, name } => {
            at(place, format!("expected a name from the layout, found {name}"))
        }
        Error::DescribedTwice { place, name } => at(place, format!("{name} is described twice")),
        Error::StringWithoutPattern { name } => {
            format!("{name} is a string, so it needs a rule such as `{name} is [a-z]{{1,100}}`")
        }
        Error::CharWithoutClass { name } => {
            format!("{name} holds single characters, so it needs a rule such as `{name} is [a-z]`")
        }
        Error::SpacesBeforeLineEnd { place, name } => {
            at(place, format!("{name} may hold spaces, so it must end its line"))
        }

        Error::WordInFormula { place, name } => {
            at(place, format!("{name} is a word; write len({name}) for its length"))
        }
        Error::DecimalOperands { names } => format!(
            "`/`, `%` and `^` take whole numbers, and `*` {} decimals in all, near {}",
            limits::DECIMALS,
            names.join(", ")
        ),
        Error::DecimalCount { names } => {
            format!("a count must be a whole number, near {}", names.join(", "))
        }
        Error::TooManyComparisons => format!("the limit is {} comparisons", limits::COMPARISONS),

        Error::MisplacedIndex { place, name } => {
            at(place, format!("{name} takes one index for each list around it, and only in a rule"))
        }
        Error::UnlinkedElements { place, rule } => {
            let advice =
                "compare an element with one of its own row, an earlier row or an earlier list";
            at(place, format!("{} cannot be checked row by row; {advice}", quoted(rule)))
        }

        Error::NothingToSum { place } => at(place, "expected a name to sum".into()),
        Error::SumBoundNotKnown { place } => {
            at(place, "a sum's bound must be known before its terms".into())
        }
        Error::NotAListParameter { place, name } => {
            at(place, format!("expected a list that a function takes, found {name}"))
        }
        Error::NotInOneList { place, names } => {
            let found = names.join(" ");
            at(place, format!("expected a list, or names from one repeated line, found {found}"))
        }
        Error::UnsuitableNames { place, rule } => {
            at(place, format!("{} does not suit these names", quoted(rule)))
        }

        Error::Unbounded { place, name, side } => at(place, unbounded(name, *side)),
        Error::PrimeTooLarge { place, name } => {
            at(place, format!("{name} is a prime, so it needs an upper bound below 2^64"))
        }
        Error::AlwaysFalse { rule } => format!("no input can meet {}", quoted(rule)),
        Error::Contradiction { name, rule } => {
            format!("no value of {name} can meet {} along with the other rules", quoted(rule))
        }
        Error::NoInputFound(last) => {
            format!("found no input that meets all the rules; in the last try, {}", dead_end(last))
        }
    }
}

fn at(place: &Place, message: String) -> String {
    match place {
        Place::File { line, column } => format!("line {line}, column {column}: {message}"),
        Place::Signature => format!("the signature: {message}"),
        Place::Layout => format!("the layout: {message}"),
    }
}

fn expected_syntax(expected: ExpectedSyntax) -> String {
    let words = match expected {
        ExpectedSyntax::Phrase(phrase) => &format!("`{phrase}`"),
        ExpectedSyntax::EndOfLine => "the end of the line",
        ExpectedSyntax::Name => "a name",
        ExpectedSyntax::ClosingQuote => "a closing quote after this",

        ExpectedSyntax::OnlyRules => "only rules, since a function's signature is its layout",
        ExpectedSyntax::KnownIndentation => "a line that is indented like one above it",
        ExpectedSyntax::Body => "a line after the colon, or indented lines below",
        ExpectedSyntax::LessNesting => &format!("at most {} levels", limits::DEPTH),
        ExpectedSyntax::Ending => "`end`, or the closing line",
        ExpectedSyntax::OwnLiteral => "a line that starts with a literal of its own",
        ExpectedSyntax::Item => "a name, a number or a quoted word",

        ExpectedSyntax::Operand => "a number or a name",
        ExpectedSyntax::NumberWithinLimit => {
            &format!("a number up to 10^{}", limits::BOUND_EXPONENT)
        }
        ExpectedSyntax::GroupsOfThree => {
            "a number such as `1,500,000` or `1.5`, or a list such as `1, 5`"
        }
        ExpectedSyntax::NoGapAtComma => {
            "one number with no blank at its comma, such as `1,500`, or a rule for each number"
        }
        ExpectedSyntax::RaisedNumber => "a whole number as the exponent",
        ExpectedSyntax::NegativePowerOfTen => {
            &format!("an exponent that is not negative, or 10^-1 to 10^-{}", limits::DECIMALS)
        }
        ExpectedSyntax::Comparison => "a comparison such as `<=`, or `is` or `has`",
        ExpectedSyntax::QuotedLetters => "quoted letters",
        ExpectedSyntax::Cell => "one quoted letter, or a whole number",
        ExpectedSyntax::DecimalsWithinLimit => &format!("a count from 1 to {}", limits::DECIMALS),

        ExpectedSyntax::PatternPiece => "a class such as [a-z]{1,100}, or a quoted word",
        ExpectedSyntax::ClassLetter => "printable ASCII letters and then `]`",
        ExpectedSyntax::RisingRange => "a range that goes upwards",
    };
    words.into()
}

fn unbounded(name: &str, side: Side) -> String {
    let side = match side {
        Side::Lower => "lower",
        Side::Upper => "upper",
    };
    format!(
        "{name} has no {side} bound within 10^{}; give it a rule such as `1 <= {name} <= 100`",
        limits::BOUND_EXPONENT
    )
}

fn dead_end(dead_end: &DeadEnd) -> String {
    match dead_end {
        DeadEnd::NoValue { name, rule } => format!("no value of {name} met {}", quoted(rule)),
        DeadEnd::TooManyNumbers => {
            let millions = limits::GENERATED_NUMBERS / 1_000_000;
            format!("it passed the limit of {millions} million numbers")
        }
        DeadEnd::WordTooLong { name } => format!("{name} was too long to write"),
        DeadEnd::Invalid(why) => violation(why),
    }
}
