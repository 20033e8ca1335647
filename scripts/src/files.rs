//! Reading text as people save it, and writing without harm to what is there.

use crate::error::At;
use crate::{Error, Result};
use std::fs::{self, File};
use std::io::{ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

/// UTF-8, or UTF-16 with a byte-order mark, as Windows PowerShell's `>` writes.
pub fn decode(bytes: &[u8]) -> String {
    let unit = match bytes {
        [0xFF, 0xFE, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into(),
    };
    let units: Vec<u16> = bytes[2..].chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
    String::from_utf16_lossy(&units)
}

/// `text` without a byte-order mark, and with LF line ends.
pub fn tidy(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}');
    if text.contains('\n') {
        text.replace("\r\n", "\n")
    } else {
        text.replace('\r', "\n")
    }
}

pub fn read_text(path: &Path) -> Result<String> {
    Ok(tidy(&decode(&fs::read(path).at(path)?)))
}

/// The bytes of a file that the command line names, or of stdin for `-`.
pub fn read_named(name: &str) -> Result<Vec<u8>> {
    const MOST: u64 = 64 << 20;
    let mut bytes = Vec::new();
    let (name, read) = match name {
        "-" => ("stdin", std::io::stdin().take(MOST + 1).read_to_end(&mut bytes)),
        _ => (name, File::open(name).and_then(|file| file.take(MOST + 1).read_to_end(&mut bytes))),
    };
    match read {
        Err(cause) => Err(Error::Usage(format!("cannot read {name}: {cause}"))),
        Ok(length) if length as u64 > MOST => {
            Err(Error::Failed(format!("{name} is over the limit of 64 MB")))
        }
        Ok(_) => Ok(bytes),
    }
}

/// The entries of a folder in order of name. A missing folder has none.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = match fs::read_dir(folder) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => Vec::new(),
        entries => {
            entries.and_then(|all| all.map(|entry| Ok(entry?.path())).collect()).at(folder)?
        }
    };
    paths.sort();
    Ok(paths)
}

/// A name that no other thread or process is using.
fn unique_name() -> String {
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    format!("{}-{}", std::process::id(), COUNT.fetch_add(1, Ordering::Relaxed))
}

/// Writes the file in one step, so that a reader sees the old text or the new.
pub fn replace(path: &Path, text: &str) -> Result<()> {
    let draft = path.with_extension(format!("{}.tmp", unique_name()));
    let written = fs::write(&draft, text).and_then(|()| fs::rename(&draft, path));
    written.inspect_err(|_| drop(fs::remove_file(&draft))).at(path)
}

/// Writes a file that must not exist yet.
pub fn create(path: &Path, text: &str) -> Result<()> {
    File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes())).at(path)
}

/// Writes a file that the command line names, unless that would lose what it holds.
pub fn write_named(name: &str, text: &str, force: bool) -> Result<()> {
    let path = Path::new(name);
    let is_taken =
        path.is_file() && !fs::read(path).is_ok_and(|old| old.is_empty() || old == text.as_bytes());
    if is_taken && !force {
        return Err(Error::Failed(format!(
            "{name} exists and is left as it is; add --force to replace it"
        )));
    }
    fs::write(path, text).at(path)
}

/// A folder that is removed when it is dropped.
pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn new(parent: &Path) -> Result<Scratch> {
        let path = parent.join(format!("scratch-{}", unique_name()));
        // One left by a killed process with the same id would hold stale files.
        let _ = fs::remove_dir_all(&path);
        fs::create_dir_all(&path).at(&path)?;
        Ok(Scratch(path))
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.0.join(name);
        fs::write(&path, contents).at(&path)?;
        Ok(path)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
