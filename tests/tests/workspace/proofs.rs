//! The quick part of `cargo prove`, and checks on the references and validators themselves.

use judge::problems::ladder::{reference, Ladder};
use judge::problems::{built_in, Recipe, Size};
use workspace_tests::proofs::{self, Depth};
use workspace_tests::solutions::NAMES;

#[test]
fn every_small_map() {
    proofs::every_small_map(Depth::Quick).unwrap();
}

#[test]
fn every_small_bomberman_grid() {
    proofs::every_small_game(Depth::Quick).unwrap();
}

#[test]
fn every_small_ladder() {
    proofs::every_small_ladder(Depth::Quick).unwrap();
}

#[test]
fn random_ladders() {
    proofs::random_ladders(Depth::Quick).unwrap();
}

#[test]
fn every_generator() {
    proofs::every_generator(Depth::Quick).unwrap();
}

#[test]
fn the_references_give_the_committed_answers() {
    for name in NAMES {
        let cases = crate::inputs::committed(name);
        assert!(cases.len() > 5);
        for (input, expected) in cases {
            let answer = built_in(name).unwrap().answer(&input).unwrap();
            assert_eq!(judge::compare::first_difference(&expected, &answer), None, "{input}");
        }
    }
}

/// The reference prunes a little. This twin reads the statement literally: of all ladders, find
/// the solved ones that hold the given rungs.
#[test]
fn the_ladder_reference_agrees_with_a_search_that_prunes_nothing() {
    for (lines, rows) in [(2, 7), (3, 7), (4, 5), (5, 4), (7, 2)] {
        let bits = |ladder: &Ladder| {
            ladder.rungs.iter().map(|(row, gap)| 1u64 << (row * lines + gap)).sum::<u64>()
        };
        let is_solved = |ladder: &&Ladder| {
            let mut order: Vec<usize> = (0..lines).collect();
            ladder.rungs.iter().for_each(|&(_, gap)| order.swap(gap, gap + 1));
            order.is_sorted()
        };
        let all = proofs::ladders(lines, rows);
        let solved: Vec<u64> = all.iter().filter(is_solved).map(bits).collect();
        for (ladder, given) in all.iter().map(|ladder| (ladder, bits(ladder))) {
            let fewest = solved
                .iter()
                .filter(|&&full| full & given == given)
                .map(|full| (full ^ given).count_ones() as usize)
                .min();
            assert_eq!(
                reference::fewest_rungs(ladder).map(|added| added.len()),
                fewest.filter(|&count| count <= 3),
                "{:?}",
                ladder.rungs
            );
        }
    }
}

#[test]
fn every_shape_exists_at_full_size_and_follows_its_seed() {
    for name in NAMES {
        let problem = built_in(name).unwrap();
        for (shape, shape_name) in problem.shapes().into_iter().enumerate() {
            let generate = || {
                problem
                    .generate(
                        &problem.judges()[0],
                        Recipe { shape, size: Size::Full, twin: 0, seed: 1 },
                    )
                    .unwrap()
            };
            assert!(generate().is_some() && generate() == generate(), "{name}: {shape_name}");
        }
    }
}

#[test]
fn validators_refuse_what_the_judge_would_not_give() {
    let wide = format!("[[{}1]]\n", "1,".repeat(100));
    for (name, judge, valid, invalid) in [
        (
            "game-map",
            "programmers",
            "[[1,1]]\n",
            &["[[1]]\n", "[[0,1]]\n", "[[1, 1]]\n", "[[1,2]]\n", "1 2\n11\n", &wide][..],
        ),
        (
            "game-map",
            "boj",
            "2 2\n10\n11\n",
            &["2 2\n10\n01\n", "1 2\n11\n", "2 2\n1 0\n1 1\n", "2 2\n10\n11", "2 2\n10\n1\n"],
        ),
        (
            "ladder",
            "boj",
            "3 1 2\n1 1\n",
            &["11 0 2\n", "2 0 31\n", "3 2 2\n1 1\n1 2\n", "3 2 2\n1 1\n1 1\n", "3 1 2\n1 3\n"],
        ),
        (
            "bomberman",
            "boj",
            "1 2 5\nO.\n",
            &["1 2 0\nO.\n", "1 2 1000000001\nO.\n", "1 2 5\no.\n", "1 2 5\nO.\r\n", "1 2 5\nO\n"],
        ),
    ] {
        let problem = built_in(name).unwrap();
        let judge = problem.judge(name, Some(judge)).unwrap();
        assert_eq!(problem.validate(&judge, valid).unwrap(), Ok(()));
        for input in invalid {
            assert!(problem.validate(&judge, input).unwrap().is_err(), "{input:?}");
        }
    }
}
