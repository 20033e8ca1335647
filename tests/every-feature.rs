//! Uses all of shared-io, so that all of it is compiled in a bundle, also on Rust 1.59.

use shared_io::{Result, Scanner, Writer};
use std::io::{self, Stdin};

fn echo(scanner: &mut Scanner<Stdin>) -> Result<()> {
    let mut out = Writer::new(io::stdout());
    let mut numbers = vec![0i64; scanner.read_in("N", 0..=9)?];
    scanner.fill(&mut numbers)?;
    out.int(numbers.iter().sum::<i64>())?.byte(b' ')?;
    let (half, letter, word): (f64, char, String) =
        (scanner.read()?, scanner.read()?, scanner.read()?);
    out.bytes(format!("{} {} {} ", 2.0 * half, letter, word).as_bytes())?;
    if !scanner.eat(b'[')? {
        return Err(scanner.reject("a word before a bracket"));
    }
    out.bytes(scanner.token()?)?.byte(b' ')?;
    let mut row = [0];
    scanner.read_bits(&mut row, 2, b'.', b'O')?;
    scanner.peek()?;
    out.int(row[0])?.byte(b' ')?.bytes(scanner.line()?)?.flush()?;
    scanner.finish()?;
    shared_io::print_line("")
}

fn main() {
    shared_io::run(echo);
}
