//! Keeps a new rung clear of the given ones, but not of other new ones.
//!
//! Verdict: WA

use std::io::Read;

fn is_solved(rungs: &[Vec<bool>], n: usize) -> bool {
    let step = |at: usize, row: &Vec<bool>| {
        (1..n).filter(|&b| row[b]).fold(at, |at, b| {
            if at == b || at == b + 1 {
                2 * b + 1 - at
            } else {
                at
            }
        })
    };
    (1..=n).all(|start| rungs.iter().fold(start, step) == start)
}

/// Whether `left` more rungs can solve the ladder, at the place numbered `from` or after it.
fn add(rungs: &mut [Vec<bool>], given: &[Vec<bool>], n: usize, left: usize, from: usize) -> bool {
    if left == 0 {
        return is_solved(rungs, n);
    }
    for place in from..rungs.len() * (n - 1) {
        let (a, b) = (place / (n - 1), place % (n - 1) + 1);
        if !given[a][b - 1] && !given[a][b] && !given[a][b + 1] {
            rungs[a][b] = true;
            if add(rungs, given, n, left - 1, place + 1) {
                return true;
            }
            rungs[a][b] = false;
        }
    }
    false
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let n = numbers[0];
    let h = numbers[2];
    let mut rungs = vec![vec![false; n + 1]; h];
    for rung in numbers[3..].chunks(2) {
        rungs[rung[0] - 1][rung[1]] = true;
    }
    let given = rungs.clone();
    let answer = (0..=3).find(|&count| add(&mut rungs, &given, n, count, 0));
    println!("{}", answer.map_or(-1, |count| count as i32));
}
