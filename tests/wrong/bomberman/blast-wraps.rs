//! Keeps the grid in one flat array, so a blast at the end of a row reaches the start of the next.
//!
//! Verdict: WA

use std::io::Read;

/// What is left of a full grid once the bombs of `grid` have gone off.
fn blast(grid: &[Vec<u8>]) -> Vec<Vec<u8>> {
    let (r, c) = (grid.len(), grid[0].len());
    let mut next = vec![vec![b'O'; c]; r];
    for y in 0..r {
        for x in 0..c {
            if grid[y][x] != b'O' {
                continue;
            }
            let up = (y.wrapping_sub(1), x);
            let down = (y + 1, x);
            let left = (y, x.wrapping_sub(1));
            let right = ((y * c + x + 1) / c, (x + 1) % c);
            for (y, x) in [(y, x), up, down, left, right] {
                if y < r && x < c {
                    next[y][x] = b'.';
                }
            }
        }
    }
    next
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let n: u64 = words[2].parse().unwrap();
    let start: Vec<Vec<u8>> = words[3..].iter().map(|row| row.bytes().collect()).collect();
    let grid = match n % 4 {
        _ if n == 1 => start,
        3 => blast(&start),
        1 => blast(&blast(&start)),
        _ => vec![vec![b'O'; start[0].len()]; start.len()],
    };
    for row in grid {
        println!("{}", String::from_utf8_lossy(&row));
    }
}
