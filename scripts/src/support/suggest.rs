//! What a mistyped name may have meant.

use super::Error;

/// The error for a name that is not among `known`. It suggests one, if one is close.
pub fn unknown<'a>(kind: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Error {
    let hint = nearest(name, known).map(|nearest| format!("; did you mean {nearest:?}?"));
    Error::Usage(format!("unknown {kind} {name:?}{}", hint.unwrap_or_default()))
}

fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = name.to_lowercase();
    let length = typed.trim_start_matches('-').chars().count();
    let distance = |known: &str| match known.to_lowercase() {
        known if length >= 3 && known.starts_with(&typed) => 0,
        known => edits(&typed, &known),
    };
    let closest = known.into_iter().min_by_key(|known| distance(known))?;
    (distance(closest) <= (length + 1) / 3).then_some(closest)
}

/// The Levenshtein distance.
fn edits(from: &str, to: &str) -> usize {
    let mut above: Vec<usize> = (0..=to.chars().count()).collect();
    for (i, a) in from.chars().enumerate() {
        let mut row = vec![i + 1];
        for (j, b) in to.chars().enumerate() {
            row.push((above[j] + usize::from(a != b)).min(above[j + 1] + 1).min(row[j] + 1));
        }
        above = row;
    }
    above[above.len() - 1]
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_close_name_is_suggested() {
        let nearest = |name| super::nearest(name, ["ladder", "game-map", "bomberman"]);
        assert_eq!(nearest("lader"), Some("ladder"));
        assert_eq!(nearest("GameMap"), Some("game-map"));
        assert_eq!(nearest("bomb"), Some("bomberman"));
        assert_eq!(nearest("mine.py"), None);
        assert_eq!(nearest("x"), None);
    }
}
