//! How the solutions' parsers treat untidy input and bad input.

use crate::sandbox::{entries, root};
use judge::compare::first_difference;
use judge::problems::built_in;
use judge::random::Random;
use std::fs;
use std::io::{self, Read};
use workspace_tests::solutions::{self, NAMES};

/// The input and the expected answer of each case in the problem's `cases/` folder. A case that is
/// not UTF-8 is left out.
pub fn committed(problem: &str) -> Vec<(String, String)> {
    let mut cases = Vec::new();
    for file in entries(&root().join(problem).join("cases")) {
        if file.extension() != Some("in".as_ref()) {
            continue;
        }
        let Ok(input) = fs::read_to_string(&file) else { continue };
        let Ok(expected) = fs::read_to_string(file.with_extension("out")) else { continue };
        cases.push((input, expected));
    }
    cases
}

/// Gives its bytes one at a time, as a slow pipe might.
struct ByteByByte<'a>(&'a [u8]);

impl Read for ByteByByte<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

/// The solution's answer or its error. Either must be the same if the input comes byte by byte.
fn solve(problem: &str, input: impl AsRef<[u8]>) -> Result<String, String> {
    let input = input.as_ref();
    let at_once = solutions::answer(problem, input).map_err(|error| error.to_string());
    let slowly = solutions::answer(problem, ByteByByte(input)).map_err(|error| error.to_string());
    assert_eq!(at_once, slowly, "{:?}", String::from_utf8_lossy(input));
    at_once
}

/// `text` as editors, shells and hasty typing might leave it.
fn untidy_versions(text: &str) -> [String; 9] {
    const BYTE_ORDER_MARK: char = '\u{feff}';
    const DOS_END_OF_FILE: char = '\x1A';
    let text = text.trim_start_matches(BYTE_ORDER_MARK);
    [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        format!("{BYTE_ORDER_MARK}{text}"),
        format!("\n\n{}\n", text.replace('\n', "\n \n")),
        text.replace(' ', "\t"),
        text.replace(' ', "   ").replace('\n', " \t\n  "),
        text.trim_end().into(),
        text.replace('O', "o"),
        format!("{text}{DOS_END_OF_FILE}"),
    ]
}

#[test]
fn an_untidy_file_gives_the_same_answer_as_a_tidy_one() {
    for problem in NAMES {
        let reference = built_in(problem).unwrap();
        for (tidy, expected) in committed(problem) {
            for input in untidy_versions(&tidy) {
                let answer = solve(problem, &input).unwrap();
                assert_eq!(first_difference(&expected, &answer), None, "{input:?}");
                assert_eq!(reference.answer(&input).unwrap(), answer, "{input:?}");
            }
        }
    }
}

#[test]
fn game_map_tells_its_forms_apart() {
    let reference = built_in("game-map").unwrap();
    for input in [
        "[[1,1,0],[0,1,1]]",
        "[[1, 1, 0], [0, 1, 1]],",
        " [ [ 1 ,1,\n0, ] ,\n[0,1,1,],\n] ;",
        "{{1,1,0},{0,1,1}};",
        "2 3\n110\n011",
        "2 3\n1 1 0\n0 1 1",
        "2 3\n110\n0\t1  1 ",
    ] {
        assert_eq!(solve("game-map", input).unwrap(), "4\n", "{input:?}");
        assert_eq!(reference.answer(input).unwrap(), "4\n", "{input:?}");
    }
}

/// An input, the line and column that its error must name, and some words of that error.
type Refusal<'a> = (&'a str, (usize, usize), &'a str);

#[track_caller]
fn assert_refused(problem: &str, refusals: &[Refusal]) {
    for &(input, (line, column), cause) in refusals {
        let error = solve(problem, input).unwrap_err();
        let place = format!("line {line}, column {column}: ");
        assert!(error.starts_with(&place), "{input:?}: {error}");
        assert!(error.contains(cause), "{input:?}: {error}");
    }
}

#[test]
fn a_bad_nested_list_is_refused_with_its_place_and_cause() {
    let too_wide = format!("[[{}1]]", "1,".repeat(2000));
    let too_tall = format!("[{}[1]]", "[1],\n".repeat(2000));
    let refusals = [
        ("", (1, 1), "found the end of the input"),
        ("[[1,2]]", (1, 5), "0 or 1 as cell 2"),
        ("[[1,1],[1]]", (1, 10), "0 or 1 as cell 2"),
        ("[[1,1],[1,1,1]]", (1, 13), "at most 2 items"),
        ("[[1,1],[1,11]]", (1, 12), "']'"),
        ("[[1,1],[1-1]]", (1, 10), "',' or ']'"),
        ("[[1 1]]", (1, 5), "',' or ']'"),
        ("[[1,,1]]", (1, 5), "0 or 1"),
        ("[[1,1}}", (1, 6), "',' or ']'"),
        ("[[1,1]", (1, 7), "the end of the input"),
        ("[]", (1, 2), "'[' to start a row"),
        ("[[]]", (1, 3), "0 or 1"),
        ("[[1]] 1", (1, 7), "expected the end of the input"),
        (&too_wide, (1, 4003), "at most 2000"),
        (&too_tall, (2001, 1), "at most 2000"),
    ];
    assert_refused("game-map", &refusals);
}

#[test]
fn a_bad_table_of_digits_is_refused_with_its_place_and_cause() {
    let refusals = [
        ("2 3\n11\n111\n", (2, 3), "the end of the line"),
        ("2 2\n1 1 1\n1\n", (2, 5), "the end of the row"),
        ("2 3\n10 1\n111\n", (2, 4), "all packed or all spaced"),
        ("2 2\n11\n", (3, 1), "the end of the input"),
        ("1 2\n11\n11\n", (3, 1), "expected the end of the input"),
        ("2001 1", (1, 1), "from 1 to 2000"),
        ("1 99999999999999999999", (1, 3), "from 1 to 2000"),
    ];
    assert_refused("game-map", &refusals);
}

#[test]
fn a_bad_ladder_is_refused_with_its_place_and_cause() {
    let refusals = [
        ("33 0 1", (1, 1), "from 2 to 32"),
        ("2 0 1001", (1, 5), "from 1 to 1000"),
        ("2 -1 1", (1, 3), "rungs M"),
        ("3 1 2\n3 1", (2, 1), "from 1 to 2"),
        ("3 1 2\n1 3", (2, 3), "from 1 to 2"),
        ("3 1 2\n1 1x", (2, 3), "\"1x\""),
        ("3 2 2\n1 2\n1 1", (3, 3), "touches no other on row 1"),
        ("32 2 1\n1 30\n1 31", (3, 3), "touches"),
        ("3 2 2\n1 1\n", (3, 1), "the end of the input"),
        ("3 0 2\n1 1\n", (2, 1), "expected the end of the input"),
    ];
    assert_refused("ladder", &refusals);
}

#[test]
fn a_bad_bomberman_game_is_refused_with_its_place_and_cause() {
    let refusals = [
        ("1 2 3\n.0", (2, 2), "'.' or 'O' as cell 2 of 2"),
        ("2 2 3\n.\n...", (2, 2), "the end of the line"),
        ("2 2 3\n...\n.", (2, 3), "the end of the row"),
        ("2 2 3\n..\n", (3, 1), "the end of the input"),
        ("1 1 3\n.\nO", (3, 1), "expected the end of the input"),
        ("1 2001 3", (1, 3), "from 1 to 2000"),
        ("1 1 1000000000000000001\n.", (1, 5), "seconds n"),
    ];
    assert_refused("bomberman", &refusals);
}

#[test]
fn an_input_at_the_stated_limits_is_answered() {
    let widest = format!("[[{}1]]", "1,".repeat(1999));
    let tallest = format!("[{}]", "[1],".repeat(2000));
    for (problem, input, expected) in [
        ("game-map", "[[1]]", "1\n"),
        ("game-map", &widest, "2000\n"),
        ("game-map", &tallest, "2000\n"),
        ("ladder", "32 1 1000\n1000 31", "1\n"),
        ("bomberman", "1 2 1000000000000000000\nO.", "OO\n"),
    ] {
        assert_eq!(solve(problem, input).unwrap(), expected);
    }
}

/// Inserts, replaces or removes a byte, in one or two places.
fn damage(input: &mut Vec<u8>, random: &mut Random) {
    const LIKELY_BYTES: &[u8] = b"0011239 \n\r\0,;[]{}.Oo-+x\xFF";
    for _ in 0..random.within(1..=2) {
        let position = random.below(input.len());
        let new_byte = random.pick(LIKELY_BYTES);
        let removes = random.below(2) > 0;
        let inserts = random.below(4) > 0;
        if removes {
            input.remove(position);
        }
        if inserts {
            input.insert(position, new_byte);
        }
    }
}

/// Whatever a solution accepts, the reference must read in the same way.
#[test]
fn damaged_input_is_refused_or_answered_rightly() {
    const TRIES: usize = 5000;
    let mut random = Random::new(1);
    for problem in NAMES {
        let cases = committed(problem);
        let reference = built_in(problem).unwrap();
        let mut accepted = 0;
        for _ in 0..TRIES {
            let (undamaged, _) = &cases[random.below(cases.len())];
            let mut input = undamaged.clone().into_bytes();
            damage(&mut input, &mut random);
            match solve(problem, &input) {
                Ok(answer) => {
                    let input = String::from_utf8(input).unwrap();
                    assert_eq!(reference.answer(&input).ok(), Some(answer), "{input:?}");
                    accepted += 1;
                }
                Err(error) => {
                    assert!(error.starts_with("line "), "{error:?}");
                    assert!(!error.contains(char::is_control), "{error:?}");
                }
            }
        }
        // If nearly every input were refused, the comparison above would show little.
        assert!(accepted > TRIES / 10, "{problem}: {accepted}");
    }
}
