//! What the shapes give.

use super::fixtures::{self, DIRECTED_GRAPH, DISTINCT_POINTS, GRAPH, QUERIES, TREE};
use super::support::{generate, numbers, parse};

/// The numbers of the shape's input when no size is requested.
fn at_full_size(fixture: &str, shape: &str) -> Vec<i128> {
    numbers(&generate(&parse(fixture), shape, None))
}

#[test]
fn every_shape_gives_a_valid_input_and_the_same_one_each_time() {
    for fixture in fixtures::all() {
        let format = &fixture.format;
        for shape in 0..format.shapes().len() {
            for size in [1, 2, 5, 12] {
                let seed = (shape * size) as u64;
                let input = format.generate(shape, Some(size), seed).unwrap();
                let text = String::from_utf8_lossy(&input);
                assert_eq!(format.validate(&input), Ok(()), "{}:\n{text}", fixture.name);
                assert_eq!(format.generate(shape, Some(size), seed).unwrap(), input);
            }
        }
    }
}

#[test]
fn the_smallest_input_has_every_value_at_its_lower_bound() {
    assert_eq!(at_full_size(GRAPH, "smallest"), [2, 0, -1_000_000_000, -1_000_000_000]);
}

#[test]
fn the_largest_input_reaches_the_upper_bounds() {
    assert_eq!(at_full_size(GRAPH, "largest")[..3], [100_000, 200_000, 1_000_000_000]);
}

#[test]
fn a_sum_goes_to_one_huge_test_or_to_many_tiny_ones() {
    assert_eq!(at_full_size(QUERIES, "one-large")[..3], [1, 200_000, 200_000]);
    assert_eq!(at_full_size(QUERIES, "many-small")[..3], [10_000, 1, 1]);
}

#[test]
fn distinct_rows_can_use_up_every_pair() {
    assert_eq!(at_full_size(DISTINCT_POINTS, "largest")[0], 9);
    assert_eq!(at_full_size(DIRECTED_GRAPH, "dense")[..2], [6, 30]);
}

#[test]
fn a_distinct_list_can_use_up_every_value() {
    let list = "
        N
        A[N]
        where
        1 <= N <= 10^6
        1 <= A <= 200000
        distinct A
    ";
    let mut values = at_full_size(list, "largest").split_off(1);
    values.sort();
    assert!(values.into_iter().eq(1..=200_000));
}

#[test]
fn one_shape_of_tree_is_a_star() {
    let input = at_full_size(TREE, "lowest-values");
    let edges: Vec<&[i128]> = input[1..].chunks(2).collect();
    let hub = edges[0].iter().find(|end| edges[1].contains(end)).unwrap();
    assert!(edges.iter().all(|edge| edge.contains(hub)));
}
