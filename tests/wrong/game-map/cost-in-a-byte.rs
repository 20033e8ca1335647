//! Keeps costs in a byte, which only a long, winding walk overflows.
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

    let mut cost = vec![vec![-1; m]; n];
    cost[0][0] = 1;
    let mut queue = VecDeque::from([(0usize, 0usize)]);
    while let Some((r, c)) = queue.pop_front() {
        for (y, x) in [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)] {
            if y < n && x < m && map[y][x] == 1 && cost[y][x] == -1 {
                cost[y][x] = (cost[r][c] as u8).wrapping_add(1) as i32;
                queue.push_back((y, x));
            }
        }
    }
    println!("{}", cost[n - 1][m - 1]);
}
