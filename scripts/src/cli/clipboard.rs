//! Puts text on the clipboard, through whichever of the system's tools is there.

use super::error::{Error, Result};
use std::io::{self, ErrorKind, Write};
use std::process::{Command, Stdio};

struct Tool {
    name: &'static str,
    flags: &'static [&'static str],
    /// Whether it takes any input but UTF-16 to be in the console's code page.
    needs_utf16: bool,
}

const TOOLS: [Tool; 4] = [
    Tool { name: "pbcopy", flags: &[], needs_utf16: false },
    Tool { name: "wl-copy", flags: &[], needs_utf16: false },
    Tool { name: "xclip", flags: &["-selection", "clipboard"], needs_utf16: false },
    Tool { name: "clip.exe", flags: &[], needs_utf16: true },
];

/// Returns the name of the tool that has taken the text.
pub fn copy(text: &str) -> Result<&'static str> {
    let mut failed = Vec::new();
    for tool in TOOLS {
        match send(&tool, text) {
            Ok(true) => return Ok(tool.name),
            Err(cause) if cause.kind() == ErrorKind::NotFound => {}
            Ok(false) | Err(_) => failed.push(tool.name),
        }
    }
    if failed.is_empty() {
        Err(Error::NoClipboardTool)
    } else {
        Err(Error::ClipboardUnreachable(failed))
    }
}

/// Returns whether the tool has taken all of the text.
fn send(tool: &Tool, text: &str) -> io::Result<bool> {
    let bytes: Vec<u8> = if tool.needs_utf16 && !text.is_ascii() {
        // There is no byte-order mark, because clip.exe would put it on the clipboard too.
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else {
        text.into()
    };
    // xclip and wl-copy stay behind to serve the text, and must not hold our output open.
    let mut child = Command::new(tool.name)
        .args(tool.flags)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    let is_sent = child.stdin.take().is_some_and(|mut stdin| stdin.write_all(&bytes).is_ok());
    Ok(child.wait()?.success() && is_sent)
}
