//! After building a rung it goes on from the next row.
//!
//! Verdict: WA

use std::io::Read;

fn is_solved(rungs: &[Vec<bool>], n: usize) -> bool {
    // A rung on the right moves a walker to the next line, and one on the left moves it back.
    let step = |at: usize, row: &Vec<bool>| at + row[at] as usize - row[at - 1] as usize;
    (1..=n).all(|start| rungs.iter().fold(start, step) == start)
}

/// Whether `left` more rungs can solve the ladder, at the place numbered `from` or after it.
fn add(rungs: &mut [Vec<bool>], n: usize, left: usize, from: usize) -> bool {
    if left == 0 {
        return is_solved(rungs, n);
    }
    for place in from..rungs.len() * (n - 1) {
        let (a, b) = (place / (n - 1), place % (n - 1) + 1);
        if !rungs[a][b - 1] && !rungs[a][b] && !rungs[a][b + 1] {
            rungs[a][b] = true;
            if add(rungs, n, left - 1, (a + 1) * (n - 1)) {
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
    let answer = (0..=3).find(|&count| add(&mut rungs, n, count, 0));
    println!("{}", answer.map_or(-1, |count| count as i32));
}
