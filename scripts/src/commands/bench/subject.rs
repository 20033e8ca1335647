//! The program that the tokenizer and writer benchmarks run: `subject MODE COUNT`. It is bundled
//! and compiled like a solution. Readers print the sum of COUNT integers; writers print COUNT
//! integers, going round those on stdin.

use shared_io::{Result, Scanner, Writer};
use std::io::{self, BufWriter, Read, Write};

fn split() -> i64 {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).expect("stdin is text");
    text.split_ascii_whitespace()
        .fold(0, |sum, word| sum.wrapping_add(word.parse().expect("an integer")))
}

fn read(scanner: &mut Scanner<io::Stdin>, count: usize) -> Result<i64> {
    let mut sum = 0i64;
    for _ in 0..count {
        sum = sum.wrapping_add(scanner.read()?);
    }
    Ok(sum)
}

fn fill(scanner: &mut Scanner<io::Stdin>, count: usize) -> Result<i64> {
    let (mut sum, mut values) = (0i64, [0i64; 1000]);
    for _ in 0..count / values.len() {
        scanner.fill(&mut values)?;
        sum = values.iter().fold(sum, |sum, &value| sum.wrapping_add(value));
    }
    Ok(sum)
}

fn write(scanner: &mut Scanner<io::Stdin>, count: usize, is_baseline: bool) -> Result<()> {
    let mut sample: Vec<i64> = Vec::new();
    while scanner.peek()?.is_some() {
        sample.push(scanner.read()?);
    }
    let (stdout, values) = (io::stdout(), sample.iter().cycle().take(count));
    if is_baseline {
        let mut out = BufWriter::new(stdout.lock());
        for value in values {
            writeln!(out, "{value}").map_err(shared_io::Error::Write)?;
        }
        return out.flush().map_err(shared_io::Error::Write);
    }
    let mut out = Writer::new(stdout.lock());
    for &value in values {
        out.int(value)?.byte(b'\n')?;
    }
    out.flush()
}

fn main() {
    let words: Vec<String> = std::env::args().collect();
    let count = words[2].parse().expect("a count");
    shared_io::run(|scanner| match words[1].as_str() {
        "split" => shared_io::print_line(split()),
        "read" => shared_io::print_line(read(scanner, count)?),
        "fill" => shared_io::print_line(fill(scanner, count)?),
        mode => write(scanner, count, mode == "writeln"),
    });
}
