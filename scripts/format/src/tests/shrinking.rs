//! What an input shrinks to.

use super::fixtures::{self, TREE};
use super::support::{generate, numbers, parse};
use crate::Format;
use judge_support::fixture::unindented;

/// Takes the first smaller input whose numbers still `fail`, until there is none.
fn shrink(format: &Format, input: &str, fail: fn(&[i128]) -> bool) -> String {
    assert!(fail(&numbers(input)));
    let mut smallest = input.to_string();
    while let Some(next) = candidates(format, &smallest).find(|next| fail(&numbers(next))) {
        smallest = next;
    }
    smallest
}

fn candidates<'a>(format: &'a Format, input: &str) -> impl Iterator<Item = String> + 'a {
    format.smaller(input.as_bytes()).map(|bytes| String::from_utf8(bytes).unwrap())
}

#[test]
fn each_step_of_a_shrink_is_valid() {
    for fixture in fixtures::all() {
        let format = &fixture.format;
        let mut steps = 0;
        for shape in 0..format.shapes().len() {
            for size in [1, 2, 5, 12] {
                let mut input = format.generate(shape, Some(size), (shape * size) as u64).unwrap();
                // Each step takes a later candidate, so that several kinds of edit are tried.
                for step in 0..4 {
                    let Some(next) = format.smaller(&input).nth(step) else { break };
                    let text = String::from_utf8_lossy(&next);
                    assert_eq!(format.validate(&next), Ok(()), "{}:\n{text}", fixture.name);
                    input = next;
                    steps += 1;
                }
            }
        }
        assert!(steps > 20, "{} hardly shrinks", fixture.name);
    }
}

#[test]
fn an_overflowing_sum_comes_down_to_three_numbers_that_just_overflow() {
    let list = "
        N
        A[N]
        where
        1 <= N <= 10^5
        0 <= A <= 10^9
    ";
    let format = parse(list);
    let input = generate(&format, "near-top", Some(3000));
    let overflows = |all: &[i128]| all[1..].iter().sum::<i128>() > i32::MAX.into();

    let smallest = numbers(&shrink(&format, &input, overflows));
    assert_eq!(smallest[0], 3);
    assert_eq!(smallest[1..].iter().sum::<i128>(), 1 << 31);
}

#[test]
fn an_index_follows_the_element_that_it_points_at() {
    let lookup = "
        N
        A[N]
        i
        where
        1 <= i <= N <= 99
        0 <= A <= 9
    ";
    let input = "
        6
        1 2 3 4 7 5
        5
    ";
    let points_at_seven = |all: &[i128]| {
        let index = all[all.len() - 1];
        all[index as usize] == 7
    };
    assert_eq!(shrink(&parse(lookup), &unindented(input), points_at_seven), "1\n7\n1\n");
}

#[test]
fn a_tree_with_a_fork_comes_down_to_four_vertices() {
    let format = parse(TREE);
    let input = generate(&format, "near-top", Some(200));
    let has_fork = |all: &[i128]| {
        let ends = &all[1..];
        let degree = |vertex: &i128| ends.iter().filter(|&end| end == vertex).count();
        ends.iter().any(|vertex| degree(vertex) >= 3)
    };
    assert_eq!(numbers(&shrink(&format, &input, has_fork))[0], 4);
}
