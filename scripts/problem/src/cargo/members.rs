//! Edits the lists of members in the workspace's manifest, as text, so that the rest is untouched.

use std::ops::Range;

/// The manifest with `name` first among its members, or `None` if it has no list of members.
pub fn with_member(manifest: &str, name: &str) -> Option<String> {
    let list = list_range(manifest, "members")?;
    if manifest[list.clone()].contains(&format!("\"{name}\"")) {
        return Some(manifest.into());
    }
    let line_break = if manifest.contains("\r\n") { "\r\n" } else { "\n" };
    let (before, after) = manifest.split_at(list.start);
    Some(format!("{before}{line_break}    \"{name}\",{after}"))
}

/// The manifest without any of the keys that name members.
pub fn without_members(manifest: &str) -> String {
    let mut text = manifest.to_string();
    for key in ["members", "default-members", "exclude"] {
        if let Some(list) = list_range(&text, key) {
            let line_start = text[..list.start].rfind('\n').unwrap_or(0);
            text.replace_range(line_start..=list.end, "");
        }
    }
    text
}

/// Where the text between the brackets of `key = [...]` is.
fn list_range(manifest: &str, key: &str) -> Option<Range<usize>> {
    let sets_key = |line: &str| {
        let after_key = line.trim_start().strip_prefix(key);
        after_key.is_some_and(|rest| rest.trim_start().starts_with('='))
    };
    let lines_before = manifest.split_inclusive('\n').take_while(|line| !sets_key(line));
    let line_start: usize = lines_before.map(str::len).sum();
    let start = line_start + manifest[line_start..].find('[')? + 1;

    let mut is_in_comment = false;
    for (offset, c) in manifest[start..].char_indices() {
        match c {
            '#' => is_in_comment = true,
            '\n' => is_in_comment = false,
            ']' if !is_in_comment => return Some(start..start + offset),
            _ => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::{with_member, without_members};

    const MANIFEST: &str = "[workspace]\r\nmembers = [ # [old]\r\n    \"a\",\r\n]\r\nx = 1\r\n";

    #[test]
    fn a_member_is_added_first_with_the_files_own_line_break() {
        let expected = MANIFEST.replace("= [", "= [\r\n    \"b\",");
        assert_eq!(with_member(MANIFEST, "b").unwrap(), expected);
        assert_eq!(with_member(MANIFEST, "a").unwrap(), MANIFEST);
        assert_eq!(with_member("[workspace]\n", "a"), None);
    }

    #[test]
    fn a_bracket_in_a_comment_does_not_end_the_list() {
        assert_eq!(without_members(MANIFEST), "[workspace]\r\r\nx = 1\r\n");
    }
}
