//! Reading files as people save them, and writing without harm to what is there.

use super::{At, Error, Result};
use std::fs::{self, File};
use std::io::{ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

/// The largest input, answer or source that is read.
pub const SIZE_LIMIT: u64 = 1 << 30;

/// UTF-16 with a byte-order mark, as Windows PowerShell's `>` writes, turned into UTF-8. Any other
/// bytes stay as they are.
pub fn narrowed(bytes: Vec<u8>) -> Vec<u8> {
    let unit = match bytes[..] {
        [0xFF, 0xFE, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] => u16::from_be_bytes,
        _ => return bytes,
    };
    let units: Vec<u16> = bytes[2..].chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
    String::from_utf16_lossy(&units).into_bytes()
}

/// `bytes` narrowed, without a byte-order mark, and with LF line ends. It works in place.
pub fn tidy(bytes: Vec<u8>) -> Vec<u8> {
    let mut bytes = narrowed(bytes);
    while bytes.starts_with("\u{feff}".as_bytes()) {
        bytes.drain(..3);
    }
    if !bytes.contains(&b'\r') {
        return bytes;
    }
    if bytes.contains(&b'\n') {
        bytes.dedup_by(|next, kept| {
            let is_pair = (*kept, *next) == (b'\r', b'\n');
            if is_pair {
                *kept = b'\n';
            }
            is_pair
        });
    } else {
        bytes.iter_mut().filter(|byte| **byte == b'\r').for_each(|byte| *byte = b'\n');
    }
    bytes
}

/// For files that are only ever parsed or shown, never passed on.
pub fn text(bytes: Vec<u8>) -> String {
    String::from_utf8_lossy(&tidy(bytes)).into()
}

pub fn read_text(path: &Path) -> Result<String> {
    Ok(text(read(path)?))
}

fn too_large(name: &str) -> Error {
    Error::Usage(format!("{name} is over the limit of {} GB for one file", SIZE_LIMIT >> 30))
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    let mut file = File::open(path).at(path)?;
    if file.metadata().at(path)?.len() > SIZE_LIMIT {
        return Err(too_large(&short_path(path)));
    }
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes).at(path)?;
    Ok(bytes)
}

/// The bytes of a file that the command line names, or of stdin for `-`.
pub fn read_named(name: &str) -> Result<Vec<u8>> {
    let (mut bytes, most) = (Vec::new(), SIZE_LIMIT + 1);
    let (name, read) = match name {
        "-" => ("stdin", std::io::stdin().take(most).read_to_end(&mut bytes)),
        _ => (name, File::open(name).and_then(|file| file.take(most).read_to_end(&mut bytes))),
    };
    match read {
        Err(cause) => Err(Error::Usage(format!("cannot read {name}: {cause}"))),
        Ok(length) if length as u64 > SIZE_LIMIT => Err(too_large(name)),
        Ok(_) => Ok(bytes),
    }
}

/// `path` from the current directory, if it lies below it.
pub fn short_path(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    path.strip_prefix(here).unwrap_or(path).display().to_string()
}

/// The last part of `path`.
pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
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

/// The files in and below `folder`, each with its name from there, joined by `/`. Hidden ones are
/// left out: macOS, Git and editors put them everywhere.
pub fn walk(folder: &Path) -> Result<Vec<(String, PathBuf)>> {
    walk_where(folder, |_| true)
}

/// The same, but it goes only into the folders that `may_enter` accepts, and lists the others.
pub fn walk_where(
    folder: &Path,
    may_enter: impl Fn(&Path) -> bool,
) -> Result<Vec<(String, PathBuf)>> {
    const DEEPEST: usize = 16;
    let (mut found, mut waiting) = (Vec::new(), vec![(String::new(), folder.to_path_buf())]);
    while let Some((prefix, folder)) = waiting.pop() {
        if prefix.matches('/').count() > DEEPEST {
            let place = short_path(&folder);
            return Err(Error::Usage(format!("{place} is over {DEEPEST} folders deep")));
        }
        for path in list(&folder)? {
            match name_of(&path) {
                name if name.starts_with('.') => {}
                name if path.is_dir() && may_enter(&path) => {
                    waiting.push((format!("{prefix}{name}/"), path))
                }
                name => found.push((prefix.clone() + &name, path)),
            }
        }
    }
    found.sort();
    Ok(found)
}

/// A name that no other thread or process is using.
fn unique_name() -> String {
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    format!("{}-{}", std::process::id(), COUNT.fetch_add(1, Ordering::Relaxed))
}

/// Writes the file in one step, so that a reader sees the old text or the new.
pub fn replace(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let draft = path.with_extension(format!("{}.tmp", unique_name()));
    let written = fs::write(&draft, contents).and_then(|()| fs::rename(&draft, path));
    written.inspect_err(|_| drop(fs::remove_file(&draft))).at(path)
}

/// Writes a file that must not exist yet, and makes the folders above it.
pub fn create(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path)).at(path)?;
    File::create_new(path).and_then(|mut file| file.write_all(contents.as_ref())).at(path)
}

/// Writes a file that the command line names, unless that would lose what it holds.
pub fn write_named(name: &str, contents: &[u8], force: bool) -> Result<()> {
    let path = Path::new(name);
    let is_taken =
        path.is_file() && !fs::read(path).is_ok_and(|old| old.is_empty() || old == contents);
    if is_taken && !force {
        return Err(Error::Failed(format!(
            "{name} exists and is left as it is; add --force to replace it"
        )));
    }
    fs::write(path, contents).at(path)
}

/// A folder that is removed when it is dropped.
pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn new(parent: &Path) -> Result<Scratch> {
        let path = parent.join(format!(".scratch-{}", unique_name()));
        // One left by a killed process with the same id would hold stale files.
        let _ = fs::remove_dir_all(&path);
        fs::create_dir_all(&path).at(&path)?;
        Ok(Scratch(path))
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.0.join(name);
        create(&path, contents)?;
        Ok(path)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn tidying_keeps_every_other_byte() {
        let tidy = |bytes: &[u8]| super::tidy(bytes.into());
        assert_eq!(tidy(b"\xEF\xBB\xBF\xB0\xA1\r\n\r\n\nx\ry\r\n"), b"\xB0\xA1\n\n\nx\ry\n");
        assert_eq!(tidy(b"1\r2\r"), b"1\n2\n");
        assert_eq!(tidy(b"\xFF\xFE\x00\xAC\r\0\n\0"), "가\n".as_bytes());
    }
}
