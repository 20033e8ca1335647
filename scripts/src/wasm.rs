//! Packs a Rust solver into JavaScript, for a judge that takes a function and not Rust.

use crate::compile::Rustc;
use crate::error::At;
use crate::problems::Function;
use crate::workspace::Workspace;
use crate::{Error, Result};

const TARGET: &str = "wasm32-unknown-unknown";
const MOST_BYTES: usize = 50_000;

pub fn javascript(
    workspace: &Workspace,
    rustc: &Rustc,
    problem: &str,
    function: &Function,
) -> Result<String> {
    let source =
        workspace.bundle(&format!("{}\n{}", workspace.main_source(problem)?, function.exports))?;
    // The judge's Node may be old. Before version 17 it refuses the padded table indices that the
    // linker writes unless relocations are compressed.
    let flags = format!(
        "--edition 2021 --target {TARGET} --crate-type cdylib -A warnings -C opt-level=3 -C lto -C panic=abort \
         -C strip=symbols -C target-cpu=mvp -C link-arg=--compress-relocations -o solver.wasm Main.rs"
    );
    let flags: Vec<_> = flags.split(' ').collect();
    let built = rustc.tool()?.build(
        workspace,
        &[("Main.rs", &source)],
        &flags,
        &format!("{problem}/src/main.rs"),
    );
    let path = match built {
        // "Can't find crate for `std`".
        Err(Error::Compile(message)) if message.contains("E0463") => Err(Error::Usage(format!(
            "this compiler lacks the {TARGET} target; run `rustup target add {TARGET}`, or name another with --rustc"
        ))),
        other => other,
    }?
    .join("solver.wasm");
    let encoded = base64(&std::fs::read(&path).at(&path)?);
    let lines: Vec<_> = encoded
        .chunks(100)
        .map(|line| format!("  \"{}\",", String::from_utf8_lossy(line)))
        .collect();
    let text = function.wrapper.replace("  // MODULE", &lines.join("\n"));
    if text.len() >= MOST_BYTES {
        return Err(Error::Failed(format!(
            "the file would be {} bytes, and the limit is {MOST_BYTES}",
            text.len()
        )));
    }
    Ok(text)
}

/// Base64 without padding.
fn base64(bytes: &[u8]) -> Vec<u8> {
    const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let encode = |three: &[u8]| {
        let bits =
            (0..3).fold(0, |bits, index| bits << 8 | usize::from(*three.get(index).unwrap_or(&0)));
        (0..=three.len()).map(move |index| DIGITS[bits >> (18 - 6 * index) & 63])
    };
    bytes.chunks(3).flat_map(encode).collect()
}
