//! Reads n into 16 bits.
//!
//! Verdict: RE

use std::io::Read;

fn blast(grid: &[Vec<u8>]) -> Vec<Vec<u8>> {
    let (r, c) = (grid.len(), grid[0].len());
    let mut next = vec![vec![b'O'; c]; r];
    for (y, x) in (0..r * c).map(|at| (at / c, at % c)).filter(|&(y, x)| grid[y][x] == b'O') {
        for (y, x) in
            [(y, x), (y.wrapping_sub(1), x), (y + 1, x), (y, x.wrapping_sub(1)), (y, x + 1)]
        {
            if y < r && x < c {
                next[y][x] = b'.';
            }
        }
    }
    next
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let n: u16 = words[2].parse().unwrap();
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
