//! Each hard shape makes the method that it is built against take quadratic work, or more. The work
//! is counted in steps.

use super::fixtures;
use super::support::{numbers, parse, parse_function};
use crate::{Format, Sizing};
use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap, VecDeque};

const SIZE: usize = 3000;
/// This is a hundredth of `SIZE` squared, and three times `SIZE log SIZE`.
const QUADRATIC: usize = SIZE * SIZE / 100;

const GRAPH: &str = "
    N M
    M times: u v w
    where
    2 <= N, M <= 3000
    1 <= u, v <= N
    1 <= w <= 10^9
";
const LIST: &str = "N\nA[N]\nwhere\n1 <= N <= 3000\n1 <= A <= 10^9";

fn hard_names(format: &Format) -> Vec<&'static str> {
    format.hard_shapes().iter().map(|shape| shape.name).collect()
}

fn text(format: &Format, name: &str) -> String {
    let shape = format.hard_shapes().into_iter().find(|shape| shape.name == name).unwrap();
    String::from_utf8(format.generate_hard(shape.index, None, 1).unwrap()).unwrap()
}

fn hard(fixture: &str, name: &str) -> Vec<usize> {
    numbers(&text(&parse(fixture), name)).into_iter().map(|number| number as usize).collect()
}

/// The edges that leave each vertex, with their weights.
fn leaving(input: &[usize]) -> Vec<Vec<(usize, usize)>> {
    let mut graph = vec![Vec::new(); input[0] + 1];
    for edge in input[2..].chunks(3) {
        graph[edge[0]].push((edge[1], edge[2]));
    }
    graph
}

/// The steps that it takes, and whether the goal is reached.
fn bellman_ford(edges: &[usize], start: usize, goal: usize) -> (usize, bool) {
    let mut best = vec![usize::MAX; SIZE + 1];
    best[start] = 0;
    for round in 1.. {
        let before = best.clone();
        for edge in edges.chunks(3) {
            best[edge[1]] = best[edge[1]].min(best[edge[0]].saturating_add(edge[2]));
        }
        if best == before {
            return (round * edges.len() / 3, best[goal] < usize::MAX);
        }
    }
    unreachable!()
}

#[test]
fn every_hard_shape_gives_a_valid_input_and_the_same_one_each_time() {
    let mut made = 0;
    for fixture in fixtures::all() {
        let format = &fixture.format;
        for shape in format.hard_shapes() {
            for size in [1, 2, 3, 7, 40] {
                let input = format.generate_hard(shape.index, Some(size), 5);
                assert_eq!(format.generate_hard(shape.index, Some(size), 5), input);
                let Some(input) = input else { continue };
                assert_eq!(format.validate(&input), Ok(()), "{} {}", fixture.name, shape.name);
                made += 1;
            }
        }
    }
    assert!(made > 200, "{made}");
}

#[test]
fn a_format_gets_only_the_shapes_that_it_has_the_parts_for() {
    let names = |fixture: &str| hard_names(&parse(fixture)).join(" ");
    assert_eq!(names(GRAPH), "long-path reversed-path narrow-grid layers hub detours dense-core");
    assert_eq!(names(fixtures::TREE), "long-path reversed-path hub");
    assert_eq!(
        names(LIST),
        "peak against-middle against-median primes cpp-hash dict-hash set-hash"
    );
    assert_eq!(names("A B\nwhere\n1 <= A, B <= 10^9"), "primes");
    let rules = "edges holds u v\n2 <= n <= 99\n1 <= len(edges) <= 99\n0 <= u, v < n";
    let function = parse_function("f(n: int, edges: [[int]]) -> int", rules);
    assert!(text(&function, "long-path").starts_with("99\n[[0,1],[1,2],"));
}

#[test]
fn a_graph_keeps_its_structure_under_every_rule() {
    for rules in ["simple u v", "connected u v on N", "u < v\ndistinct u v", "u > v", "u != v"] {
        for edges in [99, 150, 4950] {
            let bounds = format!("2 <= N <= 100\n1 <= M <= {edges}\n1 <= u, v <= N");
            let format = parse(&format!("N M\nM times: u v\nwhere\n{bounds}\n{rules}"));
            assert_eq!(format.hard_shapes().len(), 6, "{rules}");
            for name in hard_names(&format) {
                assert_eq!(numbers(&text(&format, name))[..2], [100, edges], "{rules}: {name}");
            }
        }
    }
}

#[test]
fn a_reversed_path_costs_bellman_ford_a_round_for_each_edge() {
    let (steps, has_reached) = bellman_ford(&hard(GRAPH, "reversed-path")[2..], 1, SIZE);
    assert!(has_reached && steps > SIZE * SIZE / 2, "{steps}");

    let named = "N s t\nN times: a b c\nwhere\n2 <= N <= 3000\n0 <= s, t, a, b < N\n0 <= c <= 9";
    let input = hard(named, "reversed-path");
    let (steps, has_reached) = bellman_ford(&input[3..], input[1], input[2]);
    assert!(has_reached && steps > SIZE * SIZE / 2, "{steps}");
}

#[test]
fn a_queue_takes_the_vertices_of_a_hub_and_of_a_grid_again_and_again() {
    for (name, is_undirected) in [("hub", false), ("narrow-grid", true)] {
        let mut input = hard(GRAPH, name);
        let reversed: Vec<usize> =
            input[2..].chunks(3).flat_map(|it| [it[1], it[0], it[2]]).collect();
        if is_undirected {
            input.extend(reversed);
        }
        let graph = leaving(&input);
        let mut best = vec![usize::MAX; graph.len()];
        best[1] = 0;
        let mut waiting = VecDeque::from([1]);
        let mut steps = 0;
        while let Some(vertex) = waiting.pop_front() {
            for &(next, weight) in &graph[vertex] {
                steps += 1;
                if best[vertex] + weight < best[next] {
                    best[next] = best[vertex] + weight;
                    if !waiting.contains(&next) {
                        waiting.push_back(next);
                    }
                }
            }
        }
        assert!(steps > QUADRATIC, "{name}: {steps}");
    }
}

/// The entries that are pushed, and the edges that are looked at, if no stale entry is skipped.
fn stale_dijkstra(input: &[usize]) -> (usize, usize) {
    let graph = leaving(input);
    let mut best = vec![usize::MAX; graph.len()];
    let mut heap = BinaryHeap::from([(Reverse(0), 1)]);
    let (mut pushes, mut steps) = (0, 0);
    while let Some((Reverse(distance), vertex)) = heap.pop().filter(|it| it.1 != input[0]) {
        for &(next, weight) in &graph[vertex] {
            steps += 1;
            if distance + weight < best[next] {
                best[next] = distance + weight;
                heap.push((Reverse(best[next]), next));
                pushes += 1;
            }
        }
    }
    (pushes, steps)
}

#[test]
fn stale_entries_are_many_before_the_goal_is_reached() {
    assert!(stale_dijkstra(&hard(GRAPH, "hub")).1 > QUADRATIC);
    assert!(stale_dijkstra(&hard(GRAPH, "dense-core")).0 > SIZE * 9 / 10);
}

#[test]
fn layers_have_more_shortest_paths_than_can_be_followed() {
    let graph = leaving(&hard(GRAPH, "layers"));
    let mut ways = vec![(1, 1u128)];
    for _ in 0..100 {
        let mut next = std::collections::BTreeMap::new();
        for (vertex, count) in ways {
            graph[vertex].iter().for_each(|(to, _)| *next.entry(*to).or_insert(0u128) += count);
        }
        ways = next.into_iter().collect();
    }
    assert!(ways.iter().any(|(_, count)| *count >= 1 << 99));
}

#[test]
fn unions_make_a_chain_whichever_root_stays_and_the_queries_walk_it() {
    let unions =
        "N Q\nQ times:\n one of:\n  0 a b\n  1 a b\nwhere\n1 <= N, Q <= 3000\n1 <= a, b <= N";
    for (name, [child, root]) in [("long-path", [0, 1]), ("reversed-path", [1, 0])] {
        let mut parent: Vec<usize> = (0..=SIZE).collect();
        let mut steps = 0;
        for query in hard(unions, name)[2..].chunks(3) {
            let roots = [query[1], query[2]].map(|mut at| {
                while parent[at] != at {
                    at = parent[at];
                    steps += 1;
                }
                at
            });
            if query[0] == 0 {
                parent[roots[child]] = roots[root];
            }
        }
        assert!(steps > SIZE * SIZE / 8, "{name}: {steps}");
    }
}

/// The values that are compared with a pivot, which `pivot_of` takes from each part.
fn quicksort(values: &mut [usize], pivot_of: fn(&[usize]) -> usize) -> usize {
    let mut parts = vec![values];
    let mut steps = 0;
    while let Some(part) = parts.pop() {
        if part.len() < 2 {
            continue;
        }
        let pivot = pivot_of(part);
        let (mut left, mut right) = (0, part.len());
        while left < right {
            left += part[left..].iter().take_while(|&&value| value < pivot).count();
            right -= part[..right].iter().rev().take_while(|&&value| value > pivot).count();
            if left < right {
                part.swap(left, right - 1);
                left += 1;
                right -= 1;
            }
        }
        steps += part.len();
        let (lower, upper) = part.split_at_mut(left);
        parts.extend([&mut lower[..right], upper]);
    }
    steps
}

#[test]
fn each_usual_pivot_has_an_order_against_it() {
    let middle: fn(&[usize]) -> usize = |part| part[(part.len() - 1) / 2];
    let median: fn(&[usize]) -> usize = |part| {
        let (first, last) = (part[0], part[part.len() - 1]);
        part[part.len() / 2].clamp(first.min(last), first.max(last))
    };
    for (name, pivot_of) in [("against-middle", middle), ("against-median", median)] {
        let steps = quicksort(&mut hard(LIST, name)[1..], pivot_of);
        assert!(steps > SIZE * SIZE / 10, "{name}: {steps}");
    }

    // A quicksort that copies its parts keeps their order, and here loses one value each time.
    let mut values = hard(LIST, "peak").split_off(1);
    while !values.is_empty() {
        let pivot = values.remove(values.len() / 2);
        assert!(values.iter().all(|&value| value < pivot));
    }
}

#[test]
fn queries_are_long_and_come_in_turn_with_updates_in_one_large_test() {
    let input = hard(fixtures::QUERIES, "long-ranges");
    assert_eq!(input[..3], [1, 200_000, 200_000]);
    let queries: Vec<&[usize]> = input[200_003..].chunks(3).collect();
    assert!(queries.windows(2).all(|pair| pair[0][0] != pair[1][0]));
    let ranges: BTreeSet<_> = queries.iter().filter(|query| query[0] == 2).collect();
    assert!(ranges.len() > 90_000 && ranges.iter().all(|it| it[2] - it[1] > 190_000));

    let same = hard(fixtures::QUERIES, "same-query");
    assert_eq!(same[200_003..].chunks(3).collect::<BTreeSet<_>>().len(), 2);
}

#[test]
fn two_sizes_come_in_each_ratio() {
    let lists = "N M\nA[N]\nB[M]\nwhere\n1 <= N, M <= 900\n0 <= A, B <= 9";
    let names = ["second-half", "second-root", "first-half", "first-root"];
    let sizes = names.map(|name| hard(lists, name)[..2].to_vec());
    assert_eq!(sizes, [[900, 450], [900, 30], [450, 900], [30, 900]]);
    let window = "N K\nA[N]\nwhere\n1 <= K <= N <= 900\n0 <= A <= 9";
    assert_eq!(hard(window, "second-half")[..2], [900, 450]);
}

#[test]
fn a_plain_search_compares_long_stretches_whichever_word_comes_first() {
    let format = parse("S\nT\nwhere\nS, T is [a-z]{1,3000}");
    for (name, longer) in [("second-half", 0), ("first-half", 1), ("near-palindrome", 0)] {
        let input = text(&format, name);
        let words: Vec<&[u8]> = input.lines().map(str::as_bytes).collect();
        let word = words[1 - longer];
        let matched = |part: &[u8]| part.iter().zip(word).take_while(|(a, b)| a == b).count();
        let steps: usize = words[longer].windows(word.len()).map(matched).sum();
        assert!(steps > SIZE * SIZE / 16, "{name}: {steps}");
    }
}

#[test]
fn keys_share_a_bucket_of_the_table_that_they_grow() {
    // libstdc++ has 5087 buckets from 2358 keys on.
    for fixture in [LIST.to_string(), format!("{LIST}\ndistinct A")] {
        let keys: BTreeSet<usize> = hard(&fixture, "cpp-hash").into_iter().skip(1).collect();
        assert_eq!(keys.len(), SIZE);
        assert!(keys.iter().all(|key| key % 5087 == 1));
    }
}

#[test]
fn one_key_probes_past_all_the_others_in_python() {
    // With 1501 keys, a dict has 4096 slots, and a set has 8192 and tries 10 at each probe.
    for (name, slots, run) in [("dict-hash", 4096, 1), ("set-hash", 8192, 10)] {
        let mut table = vec![None; slots];
        let mut steps = 0;
        for &key in &hard(LIST, name)[1..] {
            let (mut probe, mut perturb) = (key % slots, key);
            loop {
                let length = if probe + run <= slots { run } else { 1 };
                let is_home = |slot: &usize| table[*slot].is_none_or(|other| other == key);
                if let Some(slot) = (probe..probe + length).find(is_home) {
                    table[slot] = Some(key);
                    break;
                }
                steps += length;
                perturb >>= 5;
                probe = (5 * probe + 1 + perturb) % slots;
            }
        }
        assert!(steps > SIZE * SIZE / 5, "{name}: {steps}");
    }
}

#[test]
fn a_series_grows_in_proportion_but_a_minor_size_goes_first() {
    let bounds = "1 <= N <= 1000\n1 <= M <= 2000\n1 <= K <= 5\n0 <= A, B, C <= 9";
    let format = parse(&format!("N M K\nA[N]\nB[M]\nC[K]\nwhere\n{bounds}"));
    let sizes = |sizing| format.generate_at(1, sizing, 1).unwrap().sizes;
    assert_eq!((format.dimension_names().join(" "), format.top_level()), ("N M K".into(), 2000));
    assert_eq!(sizes(Sizing::at(100)), [50, 100, 5]);
    assert_eq!(sizes(Sizing { level: 2000, cut: Some((1, 0.5)) }), [1000, 1000, 5]);
}

#[test]
fn sizes_with_a_joint_bound_are_large_together() {
    let grid = parse("H W\nH times: A[W]\nwhere\n1 <= H, W <= 10^4\nH * W <= 10^4\n0 <= A <= 9");
    let sizes = grid.generate_at(1, Sizing::at(grid.top_level()), 1).unwrap().sizes;
    assert_eq!(sizes, [100, 100]);
    assert_eq!(numbers(&text(&grid, "second-half"))[..2], [100, 50]);
}

#[test]
fn a_graph_takes_no_memory_for_the_labels_that_it_leaves_out() {
    for rule in ["-10^18 <= x, y <= N", "1 <= x, y <= N * N * N", "1 <= x, y <= 10^9\nsimple x y"] {
        let format = parse(&format!("N\nN times: x y\nwhere\n1 <= N <= 3000\n{rule}"));
        for name in hard_names(&format) {
            assert_eq!(format.validate(text(&format, name).as_bytes()), Ok(()));
        }
        assert!(hard_names(&format).contains(&"hub"), "{rule}");
    }
}

#[test]
fn keys_and_weights_are_found_wherever_they_stand_in_a_row() {
    let table = "Q\nQ times:\n one of:\n  0 k v\n  1 k\nwhere\n1 <= Q <= 3000\n0 <= k, v <= 10^18";
    assert!(hard(table, "cpp-hash")[1..].chunks(3).all(|row| row[1] % 5087 == 0));
    for (row, column) in [("w u v", 0), ("u v w", 2)] {
        let graph =
            format!("N\nN times: {row}\nwhere\n2 <= N <= 300\n1 <= u, v <= N\n1 <= w <= 300");
        assert_eq!(hard(&graph, "long-path")[1 + column], 1);
    }
}

#[test]
fn a_single_number_is_the_largest_prime_of_its_level() {
    let format = parse("N\nwhere\n1 <= N <= 10^30");
    assert_eq!(format.top_level(), 10u128.pow(30));
    let primes = format.hard_shapes()[0].index;
    assert_eq!(format.generate_at(primes, Sizing::at(1000), 1).unwrap().sizes, [997]);
    assert_eq!(hard("N\nwhere\n1 <= N <= 1000", "primes"), [997]);
}

#[test]
fn detours_punish_a_heap_whose_keys_are_never_lowered() {
    let graph = leaving(&hard(GRAPH, "detours"));
    let mut best = vec![usize::MAX; graph.len()];
    best[1] = 0;
    let mut is_waiting = vec![false; graph.len()];
    let mut heap = BinaryHeap::from([(Reverse(0), 1)]);
    let mut steps = 0;
    while let Some((_, vertex)) = heap.pop().filter(|_| steps <= 10 * QUADRATIC) {
        is_waiting[vertex] = false;
        for &(next, weight) in &graph[vertex] {
            steps += 1;
            if best[vertex] + weight < best[next] {
                best[next] = best[vertex] + weight;
                if !std::mem::replace(&mut is_waiting[next], true) {
                    heap.push((Reverse(best[next]), next));
                }
            }
        }
    }
    assert!(steps > 10 * QUADRATIC, "{steps}");
}

#[test]
fn parents_make_two_long_arms() {
    let parents = "N\nP[N-1 as i]\nwhere\n2 <= N <= 7\n1 <= P <= i";
    assert_eq!(hard(parents, "two-arms"), [7, 1, 1, 2, 3, 4, 5]);
}

#[test]
fn rules_that_allow_only_tiny_inputs_are_noticed() {
    let tree = |ends| format!("N\nN-1 times: a b\nwhere\n1 <= N <= 999\n{ends}\ntree a b on N");
    assert!(!parse(&tree("1 <= a, b < N")).gives_large_inputs());
    assert!(parse(&tree("1 <= a, b <= N")).gives_large_inputs());
    assert!(fixtures::all().iter().all(|fixture| fixture.format.gives_large_inputs()));
}
