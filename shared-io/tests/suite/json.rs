//! JSON values are read, checked and written.

use super::{outcome, FromJson, ToJson};

/// `text`, read as a `T` and written again.
fn rewritten<T: FromJson + ToJson>(text: &str) -> Result<String, String> {
    outcome(text, |scanner| {
        let mut written = String::new();
        scanner.read_json::<T>()?.to_json(&mut written);
        Ok(written)
    })
}

#[test]
fn a_list_may_be_longer_than_the_token_limit() {
    let long = format!("[{}]", ["-123456789"; 500].join(","));
    assert_eq!(rewritten::<Vec<i32>>(&long).unwrap(), long);
}

#[test]
fn lists_may_be_nested_empty_and_spaced() {
    let written = rewritten::<Vec<Vec<bool>>>(" [ [true ,false], [ ] ]");
    assert_eq!(written.unwrap(), "[[true,false],[]]");
}

#[test]
fn escapes_are_read_and_written() {
    let written = rewritten::<String>(r#""가 \ud83d\ude00\n\"""#);
    assert_eq!(written.unwrap(), r#""가 😀\u000a\u0022""#);
}

#[test]
fn a_number_that_does_not_fit_names_its_place() {
    assert_eq!(
        rewritten::<Vec<u8>>("[1,256]").unwrap_err(),
        "line 1, column 4: expected a value of type u8, found \"256]\""
    );
}

#[test]
fn broken_lists_and_strings_are_refused() {
    for list in ["[1 2]", "[1", "1", "[,]"] {
        assert!(rewritten::<Vec<u8>>(list).is_err(), "{list}");
    }
    for string in [r#""\ud83d""#, r#""open"#] {
        assert!(rewritten::<String>(string).is_err(), "{string}");
    }
}
