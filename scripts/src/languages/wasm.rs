//! Packs a Rust function into JavaScript, for a site that takes a function and not Rust.

use super::cache::Compilation;
use super::rust::without_main;
use super::signature::Scalar;
use super::{Order, Signature, Toolbox, RUST};
use crate::bundler::{source_text, Bundle, Options};
use crate::support::{files, Error, Result};

const TARGET: &str = "wasm32-unknown-unknown";
/// The site's Node may be old. Before version 17 it refuses the padded table indices that the
/// linker writes unless relocations are compressed.
const FLAGS: &str = "--crate-type cdylib -A warnings -C opt-level=s -C codegen-units=1 -C lto -C panic=abort -C strip=symbols \
    -C target-cpu=mvp -C link-arg=--compress-relocations --remap-path-prefix Main.rs=main.rs -o solver.wasm";

/// `title` is the problem's name.
pub fn javascript(
    toolbox: &Toolbox,
    order: &Order,
    signature: &Signature,
    title: &str,
) -> Result<String> {
    let (name, edition) = (&order.source.name, toolbox.edition.as_deref().unwrap_or(order.edition));
    let source = source_text(order.source.bytes.clone(), name)?;
    let mut exports = include_str!("drivers/exports.rs").replace("FUNCTION", &signature.name);
    if edition == "2024" {
        exports = exports.replace("#[no_mangle]", "#[unsafe(no_mangle)]");
    }
    let bundle = |keeps_all: bool| {
        order.project.bundle(
            &format!("{}\n{exports}", without_main(&source)),
            name,
            Options { is_small: true, keeps_all },
        )
    };
    let lean = bundle(false)?;
    let is_deep = lean.text.contains("fn deep<");
    let module = match compile(toolbox, &lean, edition, is_deep) {
        Err(Error::Compile(_)) => compile(toolbox, &bundle(true)?, edition, is_deep),
        built => built,
    }?;
    let encoded = base64(&module);
    let lines: Vec<_> = encoded
        .chunks(100)
        .map(|line| format!("  \"{}\",", String::from_utf8_lossy(line)))
        .collect();
    let call = if is_deep { include_str!("drivers/deep.js") } else { "" };
    let wrapper = include_str!("drivers/wrapper.js")
        .replace("CALL", if is_deep { "callSolverDeep" } else { "callSolver" })
        .replace("HAS_LONGS", &(signature.result.scalar == Scalar::Long).to_string())
        .replace("SIGNATURE", &signature.to_string())
        .replace("FUNCTION", &signature.name)
        .replace("PROBLEM", &title.escape_default().to_string());
    Ok(wrapper.replace("  // MODULE", &lines.join("\n")) + call)
}

fn compile(toolbox: &Toolbox, bundle: &Bundle, edition: &str, is_deep: bool) -> Result<Vec<u8>> {
    let (tool, stack) = (toolbox.tool(RUST)?, if is_deep { 256 << 20 } else { 8 << 20 });
    let flags = format!(
        "--edition {edition} --target {TARGET} {FLAGS} -C link-arg=-zstack-size={stack} Main.rs"
    );
    let command = [tool.path.clone().into()]
        .into_iter()
        .chain(flags.split_whitespace().map(Into::into))
        .collect();
    let sources = [("Main.rs".into(), bundle.text.clone().into())];
    match (Compilation { tool: &tool, command, files: &sources }).run(&toolbox.cache) {
        Ok(folder) => Ok(files::read(&folder.join("solver.wasm"))?),
        // "Can't find crate for `std`".
        Err(Error::Compile(message)) if message.contains("E0463") => Err(Error::Usage(format!(
            "this compiler lacks the {TARGET} target; run `rustup target add {TARGET}`, or name another with --rustc"
        ))),
        Err(Error::Compile(message)) => Err(Error::Compile(bundle.lines.restate(&message, "main.rs"))),
        Err(other) => Err(other),
    }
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
