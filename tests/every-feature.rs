//! Uses all of shared-io, so that all of it is compiled in a bundle, also on Rust 1.59.

use shared_io::{Index, Result, Scanner, Writer};
use std::io::{self, Stdin, Write};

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
    out.int(row[0])?.byte(b' ')?.bytes(scanner.line()?)?.byte(b' ')?;
    let (Index(at), [a, b], bytes): (Index, [u8; 2], Vec<u8>) = scanner.read()?;
    write!(out, "{} {} {} ", at, a + b, bytes.len())?;
    out.join(scanner.read_rows::<i32>(2, 2)?.concat(), ",")?.byte(b' ')?;
    out.join(scanner.read_digit_rows(1, 3, 9)?.cells, "")?
        .join(scanner.read_digit_lists(9, 1)?.cells, "")?;
    out.byte(b' ')?.join(scanner.read_json::<Vec<String>>()?, "+")?.byte(b' ')?;
    out.fixed(scanner.read_rest::<f64>()?.iter().sum(), 2)?.flush()?;
    scanner.finish()?;
    shared_io::print_line("")
}

fn main() {
    match std::env::args().nth(1) {
        Some(_) => shared_io::call(|a: i32, b: i32| a + b),
        None => shared_io::deep(|| shared_io::run(echo)),
    }
}
