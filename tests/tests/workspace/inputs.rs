//! The solutions' parsers, on untidy input and on bad input.

use crate::sandbox::{entries, root};
use judge::problems::built_in;
use judge::random::Random;
use std::io::Read;
use workspace_tests::solutions::{self, NAMES};

/// The pairs in `cases/` that are UTF-8.
pub fn committed(problem: &str) -> Vec<(String, String)> {
    let mut files = entries(&root().join(problem).join("cases"));
    files.retain(|file| {
        file.extension().is_some_and(|found| found == "in") && file.with_extension("out").is_file()
    });
    let text = |file| String::from_utf8(std::fs::read(file).ok()?).ok();
    let pairs = files
        .iter()
        .filter_map(|file| Some((text(file.clone())?, text(file.with_extension("out"))?)));
    pairs.collect()
}

/// The answer or the error, which must be the same when the input arrives a byte at a time.
fn outcome(problem: &str, input: &[u8]) -> Result<String, String> {
    struct Trickle<'a>(&'a [u8]);
    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }
    let whole = solutions::answer(problem, input).map_err(|error| error.to_string());
    let trickled = solutions::answer(problem, Trickle(input)).map_err(|error| error.to_string());
    assert_eq!(whole, trickled, "{:?}", String::from_utf8_lossy(input));
    whole
}

#[test]
fn untidy_files_give_the_clean_answer() {
    let changes: [fn(&str) -> String; 9] = [
        |text| text.replace('\n', "\r\n"),
        |text| text.replace('\n', "\r"),
        |text| format!("\u{feff}{text}"),
        |text| format!("\n\n{}\n", text.replace('\n', "\n \n")),
        |text| text.replace(' ', "\t"),
        |text| text.replace(' ', "   ").replace('\n', " \t\n  "),
        |text| text.trim_end().into(),
        |text| text.replace('O', "o"),
        |text| format!("{text}\x1A"),
    ];
    for problem in NAMES {
        for (input, expected) in committed(problem) {
            for input in changes.map(|change| change(input.trim_start_matches('\u{feff}'))) {
                let answer = outcome(problem, input.as_bytes()).unwrap();
                assert_eq!(judge::compare::first_difference(&expected, &answer), None, "{input:?}");
                assert_eq!(built_in(problem).unwrap().answer(&input).unwrap(), answer, "{input:?}");
            }
        }
    }
}

#[test]
fn game_map_tells_its_forms_apart() {
    for input in [
        "[[1,1,0],[0,1,1]]",
        "[[1, 1, 0], [0, 1, 1]],",
        " [ [ 1 ,1,\n0, ] ,\n[0,1,1,],\n] ;",
        "{{1,1,0},{0,1,1}};",
        "2 3\n110\n011",
        "2 3\n1 1 0\n0 1 1",
        "2 3\n110\n0\t1  1 ",
    ] {
        assert_eq!(outcome("game-map", input.as_bytes()).unwrap(), "4\n", "{input:?}");
        assert_eq!(built_in("game-map").unwrap().answer(input).unwrap(), "4\n", "{input:?}");
    }
}

#[test]
fn bad_input_is_refused_with_its_place_and_cause() {
    let too_wide = format!("[[{}1]]", "1,".repeat(2000));
    let too_tall = format!("[{}[1]]", "[1],\n".repeat(2000));
    for (problem, input, place, cause) in [
        ("game-map", "", "1, column 1", "found the end of the input"),
        ("game-map", "[[1,2]]", "1, column 5", "0 or 1 as cell 2"),
        ("game-map", "[[1,1],[1]]", "1, column 10", "0 or 1 as cell 2"),
        ("game-map", "[[1,1],[1,1,1]]", "1, column 13", "at most 2 items"),
        ("game-map", "[[1,1],[1,11]]", "1, column 12", "']'"),
        ("game-map", "[[1,1],[1-1]]", "1, column 10", "',' or ']'"),
        ("game-map", "[[1 1]]", "1, column 5", "',' or ']'"),
        ("game-map", "[[1,,1]]", "1, column 5", "0 or 1"),
        ("game-map", "[[1,1}}", "1, column 6", "',' or ']'"),
        ("game-map", "[[1,1]", "1, column 7", "the end of the input"),
        ("game-map", "[]", "1, column 2", "'[' to start a row"),
        ("game-map", "[[]]", "1, column 3", "0 or 1"),
        ("game-map", "[[1]] 1", "1, column 7", "expected the end of the input"),
        ("game-map", &too_wide, "1, column 4003", "at most 2000"),
        ("game-map", &too_tall, "2001, column 1", "at most 2000"),
        ("game-map", "2 3\n11\n111\n", "2, column 3", "the end of the line"),
        ("game-map", "2 2\n1 1 1\n1\n", "2, column 5", "the end of the row"),
        ("game-map", "2 3\n10 1\n111\n", "2, column 4", "all packed or all spaced"),
        ("game-map", "2 2\n11\n", "3, column 1", "the end of the input"),
        ("game-map", "1 2\n11\n11\n", "3, column 1", "expected the end of the input"),
        ("game-map", "2001 1", "1, column 1", "from 1 to 2000"),
        ("game-map", "1 99999999999999999999", "1, column 3", "from 1 to 2000"),
        ("ladder", "33 0 1", "1, column 1", "from 2 to 32"),
        ("ladder", "2 0 1001", "1, column 5", "from 1 to 1000"),
        ("ladder", "2 -1 1", "1, column 3", "rungs M"),
        ("ladder", "3 1 2\n3 1", "2, column 1", "from 1 to 2"),
        ("ladder", "3 1 2\n1 3", "2, column 3", "from 1 to 2"),
        ("ladder", "3 1 2\n1 1x", "2, column 3", "\"1x\""),
        ("ladder", "3 2 2\n1 2\n1 1", "3, column 3", "touches no other on row 1"),
        ("ladder", "32 2 1\n1 30\n1 31", "3, column 3", "touches"),
        ("ladder", "3 2 2\n1 1\n", "3, column 1", "the end of the input"),
        ("ladder", "3 0 2\n1 1\n", "2, column 1", "expected the end of the input"),
        ("bomberman", "1 2 3\n.0", "2, column 2", "'.' or 'O' as cell 2 of 2"),
        ("bomberman", "2 2 3\n.\n...", "2, column 2", "the end of the line"),
        ("bomberman", "2 2 3\n...\n.", "2, column 3", "the end of the row"),
        ("bomberman", "2 2 3\n..\n", "3, column 1", "the end of the input"),
        ("bomberman", "1 1 3\n.\nO", "3, column 1", "expected the end of the input"),
        ("bomberman", "1 2001 3", "1, column 3", "from 1 to 2000"),
        ("bomberman", "1 1 1000000000000000001\n.", "1, column 5", "seconds n"),
    ] {
        let error = outcome(problem, input.as_bytes()).unwrap_err();
        assert!(
            error.starts_with(&format!("line {place}: ")) && error.contains(cause),
            "{input:?}: {error}"
        );
    }
}

#[test]
fn the_stated_limits_are_reached() {
    assert_eq!(outcome("game-map", b"[[1]]").unwrap(), "1\n");
    assert_eq!(
        outcome("game-map", format!("[[{}1]]", "1,".repeat(1999)).as_bytes()).unwrap(),
        "2000\n"
    );
    assert_eq!(
        outcome("game-map", format!("[{}]", "[1],".repeat(2000)).as_bytes()).unwrap(),
        "2000\n"
    );
    assert_eq!(outcome("ladder", b"32 1 1000\n1000 31").unwrap(), "1\n");
    assert_eq!(outcome("bomberman", b"1 2 1000000000000000000\nO.").unwrap(), "OO\n");
}

/// Whatever a solution accepts, the reference must read the same way.
#[test]
fn damaged_input_is_refused_or_answered_rightly() {
    let mut random = Random::new(1);
    for problem in NAMES {
        let (cases, reference, mut accepted) = (committed(problem), built_in(problem).unwrap(), 0);
        for _ in 0..5000 {
            let mut input = cases[random.below(cases.len())].0.clone().into_bytes();
            for _ in 0..random.within(1..=2) {
                let at = random.below(input.len());
                let bytes = [random.pick(b"0011239 \n\r\0,;[]{}.Oo-+x\xFF")];
                input.splice(at..at + random.below(2), bytes.into_iter().take(random.below(4)));
            }
            match outcome(problem, &input) {
                Ok(answer) => {
                    let input = String::from_utf8(input).unwrap();
                    assert_eq!(reference.answer(&input).ok(), Some(answer), "{input:?}");
                    accepted += 1;
                }
                Err(error) => assert!(
                    error.starts_with("line ") && !error.contains(char::is_control),
                    "{error:?}"
                ),
            }
        }
        assert!(accepted > 500, "{problem}: {accepted}");
    }
}
