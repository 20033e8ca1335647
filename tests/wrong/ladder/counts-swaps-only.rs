//! Prints how many swaps the ladder is from solved, without asking whether the rungs fit.
//!
//! Verdict: WA

use std::io::Read;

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
    let mut order: Vec<usize> = (0..=n).collect();
    for row in &rungs {
        for b in 1..n {
            if row[b] {
                order.swap(b, b + 1);
            }
        }
    }
    let mut swaps = 0;
    while let Some(line) = (1..=n).find(|&line| order[line] != line) {
        let home = order[line];
        order.swap(line, home);
        swaps += 1;
    }
    let answer = if swaps <= 3 { Some(swaps) } else { None };
    println!("{}", answer.map_or(-1, |count| count as i32));
}
