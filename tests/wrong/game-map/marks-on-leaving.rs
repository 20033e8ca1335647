//! Marks a cell when it leaves the queue, so a cell joins once for each shortest walk to it. The
//! answers are right, but on an open map the queue explodes.
//!
//! Verdict: MLE
//! Flags: --for boj --time-limit 20

use std::collections::VecDeque;
use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let rows: Vec<&str> = if text.starts_with('[') {
        text.split("],").collect()
    } else {
        text.lines().skip(1).collect()
    };
    let cells = |row: &&str| row.chars().filter_map(|c| c.to_digit(2)).map(|c| c as i32).collect();
    let map: Vec<Vec<i32>> = rows.iter().map(cells).collect();
    let (n, m) = (map.len(), map[0].len());

    let mut cost = vec![vec![-1; m]; n];
    let mut queue = VecDeque::from([(0usize, 0usize, 1i64)]);
    while let Some((r, c, walked)) = queue.pop_front() {
        cost[r][c] = walked;
        for (y, x) in [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)] {
            if y < n && x < m && map[y][x] == 1 && cost[y][x] == -1 {
                queue.push_back((y, x, walked + 1));
            }
        }
    }
    println!("{}", cost[n - 1][m - 1]);
}
