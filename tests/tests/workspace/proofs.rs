//! The quick part of `cargo prove`, and checks on the references, generators and validators that
//! the proofs rely on.

use crate::inputs::committed;
use judge::compare::first_difference;
use judge::problems::ladder::{reference, Ladder};
use judge::problems::{built_in, Checked, Recipe, Size};
use workspace_tests::proofs::{self, Depth};
use workspace_tests::solutions::NAMES;

#[test]
fn the_solution_is_right_on_every_small_map() {
    proofs::every_small_map(Depth::Quick).unwrap();
}

#[test]
fn the_solution_is_right_on_every_small_bomberman_grid() {
    proofs::every_small_game(Depth::Quick).unwrap();
}

#[test]
fn the_solution_is_right_on_every_small_ladder() {
    proofs::every_small_ladder(Depth::Quick).unwrap();
}

#[test]
fn the_solution_is_right_on_random_ladders_of_every_class() {
    proofs::random_ladders(Depth::Quick).unwrap();
}

#[test]
fn the_solutions_are_right_on_what_every_generator_makes() {
    proofs::every_generator(Depth::Quick).unwrap();
}

#[test]
fn the_references_give_the_committed_answers() {
    for name in NAMES {
        let problem = built_in(name).unwrap();
        let cases = committed(name);
        assert!(cases.len() > 5);
        for (input, expected) in cases {
            let answer = problem.answer(&input).unwrap();
            assert_eq!(first_difference(&expected, &answer), None, "{input}");
        }
    }
}

/// The ladder's rungs as a set, with one bit for each place.
fn rung_bits(ladder: &Ladder) -> u64 {
    ladder.rungs.iter().map(|(row, gap)| 1 << (row * ladder.lines + gap)).sum()
}

/// The rungs must be listed from top to bottom.
fn is_solved(ladder: &Ladder) -> bool {
    let mut walkers: Vec<usize> = (0..ladder.lines).collect();
    for &(_, gap) in &ladder.rungs {
        walkers.swap(gap, gap + 1);
    }
    walkers.is_sorted()
}

/// The reference prunes a little. This test reads the statement literally instead: it lists every
/// solved ladder, and looks among them for those that hold the given rungs.
#[test]
fn the_ladder_reference_agrees_with_a_search_that_prunes_nothing() {
    for (lines, rows) in [(2, 7), (3, 7), (4, 5), (5, 4), (7, 2)] {
        let all = proofs::ladders(lines, rows);
        let solved: Vec<u64> = all.iter().filter(|each| is_solved(each)).map(rung_bits).collect();
        for ladder in &all {
            let given = rung_bits(ladder);
            let fixes = solved.iter().filter(|&&fixed| fixed & given == given);
            let added_counts = fixes.map(|fixed| (fixed ^ given).count_ones() as usize);
            let expected = added_counts.filter(|&count| count <= 3).min();

            let found = reference::fewest_rungs(ladder).map(|added| added.len());
            assert_eq!(found, expected, "{:?}", ladder.rungs);
        }
    }
}

#[test]
fn every_shape_exists_at_full_size_and_is_the_same_each_time() {
    for name in NAMES {
        let problem = built_in(name).unwrap();
        let judge = &problem.judges()[0];
        for (shape, shape_name) in problem.shapes().into_iter().enumerate() {
            let recipe = Recipe { shape, size: Size::Full, twin: 0, seed: 1 };
            let first = problem.generate(judge, recipe).unwrap();
            let second = problem.generate(judge, recipe).unwrap();
            assert!(first.is_some(), "{name}: {shape_name}");
            assert_eq!(first, second, "{name}: {shape_name}");
        }
    }
}

fn validate(name: &str, judge: &str, input: &str) -> Checked<()> {
    let problem = built_in(name).unwrap();
    let judge = problem.judge(name, Some(judge)).unwrap();
    problem.validate(&judge, input).unwrap()
}

const UNTIDY: &str = "it is not laid out exactly as the judge does it";

/// `refused` pairs each input with the complaint that it must get.
#[track_caller]
fn assert_refused(name: &str, judge: &str, refused: &[(&str, &str)]) {
    for &(input, complaint) in refused {
        assert_eq!(validate(name, judge, input), Err(complaint.into()), "{input:?}");
    }
}

#[test]
fn a_map_that_programmers_would_not_give_is_refused() {
    assert_eq!(validate("game-map", "programmers", "[[1,1]]\n"), Ok(()));
    let too_wide = format!("[[{}1]]\n", "1,".repeat(100));
    let refused = [
        ("[[1]]\n", "the map is 1 by 1"),
        ("[[0,1]]\n", "the start or the goal is a wall"),
        ("[[1,0]]\n", "the start or the goal is a wall"),
        ("[[1, 1]]\n", UNTIDY),
        ("[[1,2]]\n", "row 1 holds '2'"),
        ("1 2\n11\n", UNTIDY),
        (&too_wide, "the number of columns is 101, outside 1 to 100"),
    ];
    assert_refused("game-map", "programmers", &refused);
}

#[test]
fn a_map_that_boj_would_not_give_is_refused() {
    assert_eq!(validate("game-map", "boj", "2 2\n10\n11\n"), Ok(()));
    let refused = [
        ("2 2\n10\n01\n", "the goal cannot be reached"),
        ("1 2\n11\n", "the number of rows is 1, outside 2 to 100"),
        ("2 2\n1 0\n1 1\n", UNTIDY),
        ("2 2\n10\n11", UNTIDY),
        ("2 2\n10\n1\n", "row 2 is not as long as the first"),
    ];
    assert_refused("game-map", "boj", &refused);
}

#[test]
fn a_ladder_that_boj_would_not_give_is_refused() {
    assert_eq!(validate("ladder", "boj", "3 1 2\n1 1\n"), Ok(()));
    let refused = [
        ("11 0 2\n", "N is 11, outside 2 to 10"),
        ("2 0 31\n", "H is 31, outside 1 to 30"),
        ("3 2 2\n1 1\n1 2\n", "two rungs touch"),
        ("3 2 2\n1 1\n1 1\n", UNTIDY),
        ("3 1 2\n1 3\n", "b is 3, outside 1 to 2"),
    ];
    assert_refused("ladder", "boj", &refused);
}

#[test]
fn a_bomberman_game_that_boj_would_not_give_is_refused() {
    assert_eq!(validate("bomberman", "boj", "1 2 5\nO.\n"), Ok(()));
    let too_tall = format!("201 1 5\n{}", ".\n".repeat(201));
    let too_wide = format!("1 201 5\n{}\n", ".".repeat(201));
    let refused = [
        (too_tall.as_str(), "r is 201, outside 1 to 200"),
        (too_wide.as_str(), "c is 201, outside 1 to 200"),
        ("1 2 0\nO.\n", "n is 0, outside 1 to 1000000000"),
        ("1 2 1000000001\nO.\n", "n is 1000000001, outside 1 to 1000000000"),
        ("1 2 5\no.\n", UNTIDY),
        ("1 2 5\nO.\r\n", UNTIDY),
        ("1 2 5\nO\n", "the grid is not r by c"),
    ];
    assert_refused("bomberman", "boj", &refused);
}
