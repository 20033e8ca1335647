//! The program that the tokenizer and writer benchmarks run: `subject MODE TYPE COUNT`. It is
//! bundled and compiled like a solution, and writes to the file `OUTPUT_PATH`. Readers give a
//! checksum of COUNT numbers; writers give COUNT numbers, going round those on stdin.

use shared_io::{Readable, Result, Scanner, Writer};
use std::fs::File;
use std::io::{self, BufWriter, Read, Stdin, Write};
use std::str::FromStr;

trait Number: Readable + FromStr + Copy + Default {
    fn bits(self) -> u64;
    fn write_plainly(self, out: &mut BufWriter<File>) -> io::Result<()>;
    fn write(self, out: &mut Writer<File>) -> Result<&mut Writer<File>>;
}

impl Number for i64 {
    fn bits(self) -> u64 {
        self as u64
    }
    fn write_plainly(self, out: &mut BufWriter<File>) -> io::Result<()> {
        writeln!(out, "{self}")
    }
    fn write(self, out: &mut Writer<File>) -> Result<&mut Writer<File>> {
        out.int(self)
    }
}

impl Number for f64 {
    fn bits(self) -> u64 {
        self.to_bits()
    }
    fn write_plainly(self, out: &mut BufWriter<File>) -> io::Result<()> {
        writeln!(out, "{self:.6}")
    }
    fn write(self, out: &mut Writer<File>) -> Result<&mut Writer<File>> {
        out.fixed(self, 6)
    }
}

fn all_text() -> String {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).expect("stdin is text");
    text
}

fn parsed<T: Number>(word: &str) -> T {
    word.parse().ok().expect("a number")
}

#[inline(never)]
fn split<T: Number>() -> u64 {
    all_text()
        .split_ascii_whitespace()
        .fold(0, |sum, word| sum.wrapping_add(parsed::<T>(word).bits()))
}

#[inline(never)]
fn read<T: Number>(scanner: &mut Scanner<Stdin>, count: usize) -> Result<u64> {
    let mut sum = 0u64;
    for _ in 0..count {
        sum = sum.wrapping_add(scanner.read::<T>()?.bits());
    }
    Ok(sum)
}

#[inline(never)]
fn tuples<T: Number>(scanner: &mut Scanner<Stdin>, count: usize) -> Result<u64> {
    let mut sum = 0u64;
    for _ in 0..count / 2 {
        let (a, b): (T, T) = scanner.read()?;
        sum = sum.wrapping_add(a.bits()).wrapping_add(b.bits());
    }
    Ok(sum)
}

#[inline(never)]
fn fill<T: Number>(scanner: &mut Scanner<Stdin>, count: usize) -> Result<u64> {
    let mut sum = 0u64;
    let mut values = [T::default(); 1000];
    for _ in 0..count / values.len() {
        scanner.fill(&mut values)?;
        sum = values.iter().fold(sum, |sum, &value| sum.wrapping_add(value.bits()));
    }
    Ok(sum)
}

#[inline(never)]
fn split_sums(file: File) -> Result<()> {
    let text = all_text();
    let mut out = BufWriter::new(file);
    let mut numbers = text.split_ascii_whitespace().map(parsed::<i64>);
    while let (Some(a), Some(b)) = (numbers.next(), numbers.next()) {
        writeln!(out, "{}", a + b)?;
    }
    Ok(out.flush()?)
}

#[inline(never)]
fn sums(scanner: &mut Scanner<Stdin>, count: usize, file: File) -> Result<()> {
    let mut out = Writer::new(file);
    for _ in 0..count / 2 {
        let (a, b): (i64, i64) = scanner.read()?;
        out.int(a + b)?.byte(b'\n')?;
    }
    out.flush()
}

#[inline(never)]
fn write<T: Number>(sample: &[T], count: usize, file: File, is_baseline: bool) -> Result<()> {
    let values = sample.iter().cycle().take(count);
    if is_baseline {
        let mut out = BufWriter::new(file);
        for value in values {
            value.write_plainly(&mut out)?;
        }
        return Ok(out.flush()?);
    }
    let mut out = Writer::new(file);
    for value in values {
        value.write(&mut out)?.byte(b'\n')?;
    }
    out.flush()
}

fn measured<T: Number>(scanner: &mut Scanner<Stdin>, mode: &str, count: usize) -> Result<()> {
    let mut file = File::create(std::env::var_os("OUTPUT_PATH").expect("a file to write"))?;
    let sum = match mode {
        "split" => split::<T>(),
        "read" => read::<T>(scanner, count)?,
        "tuples" => tuples::<T>(scanner, count)?,
        "fill" => fill::<T>(scanner, count)?,
        "split-sums" => return split_sums(file),
        "sums" => return sums(scanner, count, file),
        _ => return write(&scanner.read_rest::<T>()?, count, file, mode == "writeln"),
    };
    Ok(writeln!(file, "{sum}")?)
}

fn main() {
    let words: Vec<String> = std::env::args().collect();
    let count = words[3].parse().expect("a count");
    shared_io::run(|scanner| match words[2].as_str() {
        "f64" => measured::<f64>(scanner, &words[1], count),
        _ => measured::<i64>(scanner, &words[1], count),
    });
}
