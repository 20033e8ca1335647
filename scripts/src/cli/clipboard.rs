//! Puts text on the clipboard, through whichever system tool is there.

use crate::support::{Error, Result};
use std::io::{ErrorKind, Write};
use std::process::{Command, Stdio};

const TOOLS: [(&str, &[&str]); 4] =
    [("pbcopy", &[]), ("wl-copy", &[]), ("xclip", &["-selection", "clipboard"]), ("clip.exe", &[])];

/// Returns the name of the tool that took the text.
pub fn copy(text: &str) -> Result<&'static str> {
    let mut failed = Vec::new();
    for (tool, flags) in TOOLS {
        // clip.exe reads anything but UTF-16 in the console's code page. It would put a
        // byte-order mark on the clipboard too, and knows UTF-16 without one.
        let bytes = if tool == "clip.exe" && !text.is_ascii() {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else {
            text.as_bytes().to_vec()
        };
        // xclip and wl-copy stay behind to serve the text, and must not hold our output open.
        let mut command = Command::new(tool);
        command.args(flags).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let copied = command.spawn().and_then(|mut child| {
            let sent = child.stdin.take().map(|mut input| input.write_all(&bytes));
            Ok(child.wait()?.success() && matches!(sent, Some(Ok(()))))
        });
        match copied {
            Ok(true) => return Ok(tool),
            Err(cause) if cause.kind() == ErrorKind::NotFound => {}
            _ => failed.push(tool),
        }
    }
    Err(Error::Failed(if failed.is_empty() {
        "no clipboard tool found: install pbcopy, wl-copy (package wl-clipboard), xclip or clip.exe, or leave out --copy".into()
    } else {
        format!("{} could not reach a clipboard; is there a display? Leave out --copy to print the file", failed.join(" and "))
    }))
}
