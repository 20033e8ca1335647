//! Words for what has become of a problem's reading code.

use super::format;
use judge_languages::NoReadingCode;
use judge_problem::{Reading, WhyKept};
use judge_support::text::listed;

pub fn unsupported(why: &NoReadingCode) -> String {
    match why {
        NoReadingCode::Function => "it is a function, which is given its arguments".into(),
        NoReadingCode::Language(language) => {
            format!("there is some for rust, cpp, java, python and pypy, but none for {language}")
        }
        NoReadingCode::NoValues => "the layout has no value to read".into(),
        NoReadingCode::Count(names) if names.is_empty() => "a count is too large".into(),
        NoReadingCode::Count(names) => format!(
            "plain 64-bit arithmetic might get the count that uses {} wrong",
            listed(names, "and")
        ),
        NoReadingCode::Literal(word) => format!("the literal {word:?} has a control character"),
    }
}

/// What `new` says of a solution's start, if there is anything to say.
pub fn of_new_problem(reading: &Reading, problem: &str, solution: &str) -> Option<String> {
    Some(match reading {
        Reading::NotWanted => return None,
        Reading::Written => format!("{solution} reads the input, and leaves `solve` to you"),
        Reading::OwnTemplate => {
            format!("{solution} is your template; `cargo judge stub {problem}` prints reading code")
        }
        Reading::BadFormat(error) => {
            format!("no reading code: input.format: {}", format::error(error))
        }
        Reading::Unsupported(why) => format!("no reading code: {}", unsupported(why)),
    })
}

pub fn why_kept(why: &WhyKept, solution: &str) -> String {
    let cause = match why {
        WhyKept::UsersOwn => "has code of yours",
        WhyKept::OtherLanguage => "is in another language",
        WhyKept::Missing => "is not there",
    };
    format!("{solution} {cause}, so the reading code is printed and no file is changed")
}
