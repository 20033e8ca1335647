//! What a crate may be called, and a name for a title in any script.

use super::Workspace;
use crate::support::{files, Error, Result};

/// Names that Cargo or Windows gives a meaning of its own, and this workspace's other crates.
const RESERVED: &str =
    "alloc build core deps examples incremental proc-macro std target test judge prove \
    workspace-tests judge-under-test judge-bundler judge-compare judge-format judge-judging judge-languages judge-models judge-problem judge-process judge-signature judge-support aux con nul prn";
const KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn else enum extern false \
    final fn for gen if impl in let loop macro match mod move mut override priv pub ref return self Self static struct \
    super trait true try type typeof unsafe unsized use virtual where while yield";

pub fn is_keyword(name: &str) -> bool {
    KEYWORDS.split_whitespace().any(|word| word == name)
}

pub fn check(workspace: &Workspace, name: &str) -> Result<()> {
    let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-' || c == '_';
    // Cargo treats - and _ alike, and some file systems ignore case.
    let key = |name: &str| name.to_lowercase().replace('_', "-");
    let is_device = matches!(
        name.as_bytes(),
        [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']
    );
    let entries = files::list(&workspace.root)?;
    let why = if !name.starts_with(|c: char| c.is_ascii_lowercase())
        || !name.chars().all(is_allowed)
        || name.len() > 64
    {
        "use up to 64 of a-z, 0-9, - and _, and start with a letter, as in boj-1260"
    } else if is_device
        || is_keyword(name)
        || RESERVED.split_whitespace().any(|word| word == key(name))
    {
        "it is reserved"
    } else if entries
        .iter()
        .filter_map(|path| path.file_name()?.to_str())
        .any(|entry| key(entry) == key(name))
    {
        "it is taken"
    } else {
        return Ok(());
    };
    Err(Error::Usage(format!("cannot call a problem {name:?}: {why}")))
}

/// A free name that recalls `title`.
pub fn free_name(workspace: &Workspace, title: &str, site: &str) -> String {
    let name = match slug(title) {
        name if name.starts_with(|c: char| c.is_ascii_lowercase()) => name,
        name => slug(&format!("{} {name}", if site == "local" { "problem" } else { site })),
    };
    let numbered = (2..10_000).map(|number| format!("{name}-{number}"));
    [name.clone()]
        .into_iter()
        .chain(numbered)
        .find(|name| check(workspace, name).is_ok())
        .unwrap_or(name)
}

fn slug(title: &str) -> String {
    const LONGEST: usize = 48;
    let spelled: String =
        title.to_lowercase().replace('+', " plus ").chars().map(romanized).collect();
    let words: Vec<_> = spelled
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let name = words.join("-");
    name[..name.len().min(LONGEST)].trim_end_matches('-').into()
}

/// A Hangul syllable in Latin letters, by the Revised Romanization without its sound changes.
fn romanized(letter: char) -> String {
    const INITIALS: &str = "g kk n d tt r m b pp s ss  j jj ch k t p h";
    const VOWELS: &str = "a ae ya yae eo e yeo ye o wa wae oe yo u wo we wi yu eu ui i";
    const FINALS: &str = " k k k n n n t l k m l l l p l m p p t t ng t t k t p t";
    if !('가'..='힣').contains(&letter) {
        return letter.into();
    }
    let index = letter as usize - '가' as usize;
    let parts = [(INITIALS, index / 588), (VOWELS, index / 28 % 21), (FINALS, index % 28)];
    parts.iter().filter_map(|(sounds, at)| sounds.split(' ').nth(*at)).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn titles_become_plain_names() {
        assert_eq!(super::slug("미로 탐색"), "miro-tamsaek");
        assert_eq!(super::slug("한글 여행"), "hangeul-yeohaeng");
        assert_eq!(super::slug("A. \"Two\" ../Sums: A+B"), "a-two-sums-a-plus-b");
        assert_eq!(super::slug("問題"), "");
    }
}
