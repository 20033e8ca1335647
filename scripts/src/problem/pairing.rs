//! Pairs inputs with answers, by the names that people and other tools give them.

use std::collections::HashMap;

/// Each number is an index into the names that were given.
#[derive(Default, PartialEq, Debug)]
pub struct Pairing {
    /// A case's name, its input and its answers, of which there should be one.
    pub cases: Vec<(String, usize, Vec<usize>)>,
    pub lone_answers: Vec<usize>,
    pub unused: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Half {
    Input,
    Answer,
}

/// Longer words come before the words that they start with.
const WORDS: [(&str, Half); 9] = [
    ("inputs", Half::Input),
    ("input", Half::Input),
    ("in", Half::Input),
    ("outputs", Half::Answer),
    ("output", Half::Answer),
    ("out", Half::Answer),
    ("answer", Half::Answer),
    ("ans", Half::Answer),
    ("expected", Half::Answer),
];

fn half_called(word: &str) -> Option<Half> {
    WORDS.iter().find(|known| known.0.eq_ignore_ascii_case(word)).map(|known| known.1)
}

/// Which half a file is, its name without endings, and what it shares with its other half.
fn classify(path: &str) -> Option<(Half, &str, String)> {
    let bare = path
        .rsplit_once('.')
        .filter(|parts| parts.1.eq_ignore_ascii_case("txt"))
        .map_or(path, |parts| parts.0);
    let by_ending =
        bare.rsplit_once('.').and_then(|(stem, ending)| Some((half_called(ending)?, stem)));
    let name = by_ending.map_or(bare, |found| found.1);
    let mut folders: Vec<&str> = name.split('/').collect();
    let file = folders.pop()?;
    let by_folder = folders.iter().rev().find_map(|folder| half_called(folder));
    folders.retain(|folder| half_called(folder).is_none());
    let rest = file.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let (half, key) = match (by_ending, half_called(&file[..file.len() - rest.len()])) {
        (Some((half, _)), _) => (half, file),
        _ if file.contains('.') && bare == path => return None,
        (_, Some(half)) => (half, rest),
        _ => (by_folder?, file),
    };
    Some((half, name, format!("{}/{key}", folders.join("/"))))
}

pub fn pair(names: &[&str]) -> Pairing {
    let mut pairing = Pairing::default();
    let (mut by_key, mut answers) = (HashMap::<String, Vec<(usize, String)>>::new(), Vec::new());
    for (index, path) in names.iter().enumerate() {
        match classify(path) {
            Some((Half::Input, name, key)) => {
                by_key.entry(key.to_lowercase()).or_default().push((pairing.cases.len(), key));
                pairing.cases.push((name.into(), index, Vec::new()));
            }
            Some((Half::Answer, _, key)) => answers.push((index, key)),
            None => pairing.unused.push(index),
        }
    }
    for (index, key) in answers {
        // Letter case tells cases apart only where it must.
        let alike = by_key.get(&key.to_lowercase()).map_or(&[][..], Vec::as_slice);
        match alike.iter().find(|input| input.1 == key).or(alike.first()) {
            Some(input) => pairing.cases[input.0].2.push(index),
            None => pairing.lone_answers.push(index),
        }
    }
    pairing
}

#[cfg(test)]
mod tests {
    use super::{pair, Pairing};

    #[test]
    fn what_people_have_is_paired() {
        for (input, answer, name) in [
            ("a.in", "a.out", "a"),
            ("a.b.in", "a.b.ans", "a.b"),
            ("Test1.IN", "test1.Out", "Test1"),
            ("1.in.txt", "1.ans.TXT", "1"),
            ("input1.txt", "output1.txt", "input1"),
            ("input.txt", "output.txt", "input"),
            ("input/input00.txt", "output/output00.txt", "input/input00"),
            ("in/7.txt", "out/7.txt", "in/7"),
            ("secret/big/1.in", "secret/big/1.ans", "secret/big/1"),
        ] {
            let expected = Pairing { cases: vec![(name.into(), 0, vec![1])], ..Pairing::default() };
            assert_eq!(pair(&[input, answer]), expected, "{input}");
        }
    }

    #[test]
    fn the_rest_is_accounted_for() {
        let found = pair(&[
            "a.in",
            "a.out",
            "a.ans",
            "A.in",
            "A.out",
            "x/a.out",
            "notes.txt",
            "input.py",
            "b.in",
        ]);
        let cases =
            vec![("a".into(), 0, vec![1, 2]), ("A".into(), 3, vec![4]), ("b".into(), 8, vec![])];
        assert_eq!(found, Pairing { cases, lone_answers: vec![5], unused: vec![6, 7] });
    }
}
