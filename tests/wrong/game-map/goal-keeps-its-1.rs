//! Writes costs over the map and prints the goal's cell, which is still 1 if it was never reached.
//!
//! Verdict: WA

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

    let mut cost = map;
    let mut queue = VecDeque::from([(0usize, 0usize)]);
    while let Some((r, c)) = queue.pop_front() {
        for (y, x) in [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)] {
            if y < n && x < m && y + x > 0 && cost[y][x] == 1 {
                cost[y][x] = cost[r][c] + 1;
                queue.push_back((y, x));
            }
        }
    }
    println!("{}", cost[n - 1][m - 1]);
}
