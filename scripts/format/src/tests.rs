use super::Format;
use judge_signature::Signature;

const GRAPH: &str =
    "N M\nA[N]\nM times: u v w\nwhere\n2 <= N <= 10^5\n0 <= M <= min(2*10^5, N*(N-1)/2)
-10^9 <= A <= 10^9\n1 <= u, v <= N\n1 <= w <= 10\nsimple u v";
const QUERIES: &str = "T\nT times:\n  N Q\n  A[N]\n  Q times:\n    one of:\n      1 i x\n      2 l r\n\nwhere
1 <= T <= 10^4\n1 <= N, Q <= 2*10^5\nsum N <= 2*10^5\nsum Q <= 2*10^5\n0 <= A, x <= 10^9\n1 <= i <= N\n1 <= l <= r <= N";
const GRID: &str =
    "r c n\nr times: row # a comment\nwhere\n1 <= r, c <= 200\n1 <= n <= 10^9\nrow is [.#]{c}";
const TREE: &str = "N\nN-1 times: u v\nwhere\n1 <= N <= 10^5\ntree u v on N\nu < v";
const OTHERS: [&str; 14] = [
    "N M\nM times: u v\nwhere\n1 <= N <= 500\n0 <= M <= 10^5\nconnected u v on N\nsimple u v",
    "N\nP[N]\nB[N]\nwhere\n1 <= N <= 1000\npermutation P\n1 <= B <= N + 1\nsorted B\ndistinct B",
    "until 0 0, at most 100 times: a b\nwhere\n0 <= a, b <= 2",
    "until end, at most 9 times:\n\tk B[k]\n\t\"push\" x\nwhere\n0 <= k <= 5\n-1 <= B < 1\n-0.5 <= x <= 10\nx has 3 decimals",
    "N\nN times: x y\nwhere\n1 <= N <= 9\n1 <= x, y <= 3\ndistinct x y",
    "N M\nwhere\n1 <= N, M\nN*M <= 10^6\nN % 2 == 1\nN != M",
    "N\nN times: S\nwhere\n1 <= N <= 50\nS is [a-c]{1,3}\ndistinct S\nsum len(S) <= 100",
    "S\nl r\nwhere\nS is [1-9][0-9]{0,99} | \"none\"\n1 <= l < r <= len(S)",
    "N\nN times as i: A[i]\nP[N-1 as j]\nwhere\n1 <= N <= 30\n0 <= A <= 9\n1 <= P <= j",
    "h w\nh times: row\nwhere\n1 <= h, w <= 20\nrow is [.#SE]{w}\nonce \"SE\" in row",
    "x\nline\nwhere\n10^25 >= x > -10^25\nline is [a-z ]{1,20}",
    "N K\nK times: a b\nwhere\n1 <= N <= 6\n0 <= K <= 99\n1 <= a, b <= N\na != b\ndistinct a b",
    "until end, at most 5 times: S\nwhere\nS is [ab ]{0,4}",
    "N\nW[N]\nS x\nT\nwhere\n1 <= N, x <= 5\nW, S, T is [ab]{0,2}",
];

fn format(text: &str) -> Format {
    Format::parse(text, None).unwrap().unwrap()
}

fn function(rules: &str) -> Format {
    let signature = Signature::parse(
        "f(n: int, rows: [[int]], edges: [[int]], tags: [string], on: bool) -> int",
    )
    .unwrap();
    Format::parse(rules, Some(&signature)).unwrap().unwrap()
}

const FUNCTION: &str =
    "2 <= n <= 9\n0 <= len(rows), len(rows[]) <= 4\n0 <= rows <= n\nedges holds u v
tree u v on n\n1 <= len(tags) <= 3\ntags is [a\" ]{0,3}";

fn all() -> Vec<Format> {
    [GRAPH, QUERIES, GRID, TREE]
        .iter()
        .chain(&OTHERS)
        .map(|text| format(text))
        .chain([function(FUNCTION)])
        .collect()
}

fn numbers(input: &[u8]) -> Vec<i128> {
    String::from_utf8_lossy(input).split_whitespace().map(|word| word.parse().unwrap()).collect()
}

/// The first smaller input that `fails`, again and again.
fn shrunk(format: &Format, mut input: Vec<u8>, fails: impl Fn(&[i128]) -> bool) -> String {
    assert!(fails(&numbers(&input)));
    while let Some(next) = format.smaller(&input).find(|next| fails(&numbers(next))) {
        input = next;
    }
    String::from_utf8(input).unwrap()
}

fn shape(format: &Format, name: &str) -> usize {
    format.shapes().iter().position(|&shape| shape == name).unwrap()
}

#[test]
fn all_that_is_generated_is_valid_and_so_is_each_step_of_a_shrink() {
    for (index, format) in all().iter().enumerate() {
        let mut steps = 0;
        for (shape, size) in
            (0..format.shapes().len()).flat_map(|shape| [1, 2, 5, 12].map(|size| (shape, size)))
        {
            let generate = || format.generate(shape, Some(size), (shape * size) as u64).unwrap();
            let mut input = generate();
            assert_eq!(input, generate());
            for step in 0..4 {
                assert_eq!(
                    format.validate(&input),
                    Ok(()),
                    "{index}: {}",
                    String::from_utf8_lossy(&input)
                );
                let Some(next) = format.smaller(&input).nth(step) else { break };
                (input, steps) = (next, steps + 1);
            }
        }
        assert!(steps > 20, "{index}");
    }
}

#[test]
fn the_extremes_are_reached() {
    let largest = |text: &str, name: &str| {
        let format = format(text);
        numbers(&format.generate(shape(&format, name), None, 1).unwrap())
    };
    assert_eq!(largest(GRAPH, "smallest"), [2, 0, -1_000_000_000, -1_000_000_000]);
    assert_eq!(largest(GRAPH, "largest")[..3], [100_000, 200_000, 1_000_000_000]);
    assert_eq!(largest(QUERIES, "one-large")[..3], [1, 200_000, 200_000]);
    assert_eq!(largest(QUERIES, "many-small")[..3], [10_000, 1, 1]);
    assert_eq!(largest(OTHERS[4], "largest")[0], 9);
    assert_eq!(largest(OTHERS[11], "dense")[..2], [6, 30]);
    let mut values =
        largest("N\nA[N]\nwhere\n1 <= N <= 10^6\n1 <= A <= 200000\ndistinct A", "largest")
            .split_off(1);
    values.sort();
    assert!(values.into_iter().eq(1..=200_000));
    let star = largest(TREE, "lowest-values");
    let hub = [star[1], star[2]].into_iter().find(|end| star[3..5].contains(end)).unwrap();
    assert!(star[1..].chunks(2).all(|edge| edge.contains(&hub)));
}

#[test]
fn an_invalid_input_has_its_line_and_rule_named() {
    for (text, input, complaint) in [
        (GRAPH, "1 0\n5", "line 1: N = 1 breaks `2 <= N <= 10^5`"),
        (GRAPH, "2 0\n5", "line 2: expected the integer A, found the end of the input"),
        (GRAPH, "2 0\n5 05", "line 2: expected the integer A, found \"05\""),
        (GRAPH, "2 0\n5 5 5", "line 2: expected the end of the line, found \"5\""),
        (GRAPH, "2 0\n5 5\n1", "line 3: expected the end of the input, found \"1\""),
        (GRAPH, "3 2\n0 0 0\n1 2 1\n2 1 1", "line 4: u = 2, v = 1 breaks `simple u v`"),
        (GRAPH, "3 1\n0 0 0\n1 4 1", "line 3: v = 4 breaks `1 <= u, v <= N`"),
        (QUERIES, "1\n2 1\n0 0\n3 1 1", "line 4: expected one of 1, 2, found \"3\""),
        (QUERIES, "1\n2 1\n0 0\n2 2 1", "line 4: r = 1 breaks `1 <= l <= r <= N`"),
        (GRID, "1 2 1\n.O", "line 2: row = \".O\" breaks `row is [.#]{c}`"),
        (TREE, "4\n1 2\n2 3\n1 3", "line 4: u = 1, v = 3 breaks `tree u v on N`"),
        (OTHERS[0], "4 3\n1 2\n2 3\n1 3", "line 2: the values from here on break `connected u v on N`"),
        (OTHERS[1], "2\n2 2\n1 2", "line 2: P = 2 breaks `permutation P`"),
        (OTHERS[1], "2\n2 1\n2 1", "line 3: B = 1 breaks `sorted B`"),
        (OTHERS[2], "1 1\n", "line 2: expected the closing line 0 0 after at most 100 times, found the end of the input"),
        (OTHERS[3], "0\npush 1.50", "line 2: expected x, with 3 decimals, found \"1.50\""),
        ("T\nT times: N\nwhere\n1 <= T, N <= 5\nsum N <= 6", "2\n3\n4", "line 3: N = 4 breaks `sum N <= 6`"),
    ] {
        assert_eq!(format(text).read(input.as_bytes()).map(drop).unwrap_err(), complaint);
    }
    assert_eq!(format(GRAPH).validate(b"2  1 \r\n5\t5\n2 1 10\n\n"), Ok(()));
    let arguments = |rows: &str| {
        function(FUNCTION).validate(format!("2\n{rows}\n[[2,1]]\n[\"\"]\ntrue").as_bytes())
    };
    assert_eq!(arguments("[[0],[1,2]]"), Ok(()));
    assert_eq!(
        arguments("[[3]]").unwrap_err(),
        crate::Violation::Other("line 2: rows = 3 breaks `0 <= rows <= n`".into())
    );
}

#[test]
fn shrinking_keeps_counts_indices_and_trees() {
    let list = format("N\nA[N]\nwhere\n1 <= N <= 10^5\n0 <= A <= 10^9");
    let input = list.generate(shape(&list, "near-top"), Some(3000), 1).unwrap();
    let small = numbers(
        shrunk(&list, input, |all| all[1..].iter().sum::<i128>() > i32::MAX.into()).as_bytes(),
    );
    assert_eq!((small[0], small[1..].iter().sum::<i128>()), (3, 1 << 31));

    let lookup = format("N\nA[N]\ni\nwhere\n1 <= i <= N <= 99\n0 <= A <= 9");
    assert_eq!(
        shrunk(&lookup, "6\n1 2 3 4 7 5\n5\n".into(), |all| all[all[all.len() - 1] as usize] == 7),
        "1\n7\n1\n"
    );

    let tree = format(TREE);
    let has_a_fork = |all: &[i128]| {
        all[1..].iter().any(|vertex| all[1..].iter().filter(|&other| other == vertex).count() >= 3)
    };
    assert!(shrunk(
        &tree,
        tree.generate(shape(&tree, "near-top"), Some(200), 1).unwrap(),
        has_a_fork
    )
    .starts_with("4\n"));
}

#[test]
fn a_mistake_in_the_file_is_placed_or_named() {
    let complaint = |text: &str| {
        Format::parse(text, None)
            .and_then(|format| format.unwrap().generate(1, Some(5), 1))
            .unwrap_err()
    };
    for (text, expected) in [
        ("N\nA[N\nwhere", "line 2, column 4: expected `]`, found the end of the line"),
        ("N\nN times x", "line 2, column 9: expected `:`"),
        ("N\nwhere\n1 <= N <=", "line 3, column 10: expected a number or a name"),
        ("N\nwhere\n1 <= M <= 5", "line 3, column 6: expected a name that the layout gives"),
        ("A[N]\nN", "line 1, column 3: expected a name that the layout gives"),
        ("S x\nwhere\nS is [a ]{3}\nx == 1", "line 1, column 1: S may hold spaces"),
        ("N N", "line 1, column 3: expected a new name"),
        ("N\n  M", "line 2, column 3: expected a line that is indented like"),
        ("S\nwhere\nS is [z-a]", "line 3, column 9: expected a range that goes upwards"),
        ("N K\nwhere\n1 <= N <= 5\n1 <= K", "K has no upper bound"),
        ("N\nwhere\n5 <= N <= 4", "no value of N can meet `5 <= N <= 4`"),
        ("N\nA[N]\nwhere\n5 <= N <= 9\n1 <= A <= 4\ndistinct A", "no value of N can meet"),
        ("x\nwhere\n1 <= x <= 10^9\nx % 2 == 0\nx % 4 == 1", "no value of x met `x %"),
        ("N\nA[N]\nwhere\nN == 10^12\n0 <= A <= 1", "limit of 5 million numbers"),
    ] {
        assert!(complaint(text).0.contains(expected), "{text}: {}", complaint(text).0);
    }
    assert!(Format::parse("# nothing yet\n", None).unwrap().is_none());
}
