//! Uses all of shared-io, so that all of it is compiled in a bundle, also on Rust 1.59. It reads
//! `every-feature.in`, and prints something of each value on one line.

use shared_io::{Index, Result, Scanner, Writer};
use std::io::{self, Stdin, Stdout, Write};

type Input = Scanner<Stdin>;
type Output = Writer<Stdout>;

fn echo_values(scanner: &mut Input, out: &mut Output) -> Result<()> {
    let count = scanner.read_in("N", 0..=9)?;
    let mut numbers = vec![0i64; count];
    scanner.fill(&mut numbers)?;
    out.int(numbers.iter().sum::<i64>())?.byte(b' ')?;

    let half: f64 = scanner.read()?;
    let letter: char = scanner.read()?;
    let word: String = scanner.read()?;
    out.bytes(format!("{} {} {} ", 2.0 * half, letter, word).as_bytes())?;
    Ok(())
}

fn echo_text(scanner: &mut Input, out: &mut Output) -> Result<()> {
    if !scanner.eat(b'[')? {
        return Err(scanner.reject("a word before a bracket"));
    }
    out.bytes(scanner.token()?)?.byte(b' ')?;

    let mut row = [0];
    scanner.read_bits(&mut row, 2, b'.', b'O')?;
    out.int(row[0])?.byte(b' ')?;

    scanner.peek()?;
    out.bytes(scanner.line()?)?.byte(b' ')?;
    Ok(())
}

fn echo_lists(scanner: &mut Input, out: &mut Output) -> Result<()> {
    let (Index(at), [a, b], bytes): (Index, [u8; 2], Vec<u8>) = scanner.read()?;
    write!(out, "{} {} {} ", at, a + b, bytes.len())?;

    let rows = scanner.read_rows::<i32>(2, 2)?;
    out.join(rows.concat(), ",")?.byte(b' ')?;

    let packed = scanner.read_digit_rows(1, 3, 9)?;
    let nested = scanner.read_digit_lists(9, 1)?;
    out.join(packed.cells, "")?.join(nested.cells, "")?.byte(b' ')?;

    let strings = scanner.read_json::<Vec<String>>()?;
    out.join(strings, "+")?.byte(b' ')?;

    let decimals = scanner.read_rest::<f64>()?;
    out.fixed(decimals.iter().sum(), 2)?;
    Ok(())
}

fn echo(scanner: &mut Input) -> Result<()> {
    let mut out = Writer::new(io::stdout());
    echo_values(scanner, &mut out)?;
    echo_text(scanner, &mut out)?;
    echo_lists(scanner, &mut out)?;
    out.flush()?;
    scanner.finish()?;
    shared_io::print_line("")
}

fn main() {
    // A program has only one frame, so an argument chooses the other, to have it compiled too.
    match std::env::args().nth(1) {
        Some(_) => shared_io::call(|a: i32, b: i32| a + b),
        None => shared_io::deep(|| shared_io::run(echo)),
    }
}
