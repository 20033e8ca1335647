//! Finds what a mistyped name may have meant.

/// A name that is not among the known ones.
#[derive(Clone, PartialEq, Debug)]
pub struct UnknownName {
    pub name: String,
    /// The known name that is closest to it, if one is close.
    pub suggestion: Option<String>,
}

impl UnknownName {
    pub fn new(name: &str, known: &[&str]) -> UnknownName {
        UnknownName { name: name.into(), suggestion: nearest(name, known).map(String::from) }
    }
}

/// A name is close if about a third of its letters or fewer must change.
fn nearest<'a>(name: &str, known: &[&'a str]) -> Option<&'a str> {
    let typed = name.to_lowercase();
    let length = typed.trim_start_matches('-').chars().count();
    let distance = |known: &str| {
        let known = known.to_lowercase();
        let is_abbreviation = length >= 3 && known.starts_with(&typed);
        if is_abbreviation {
            0
        } else {
            edit_distance(&typed, &known)
        }
    };
    let closest = known.iter().copied().min_by_key(|known| distance(known))?;
    (distance(closest) <= (length + 1) / 3).then_some(closest)
}

/// The Levenshtein distance, computed one row of its table at a time.
fn edit_distance(from: &str, to: &str) -> usize {
    let mut above: Vec<usize> = (0..=to.chars().count()).collect();
    for (i, a) in from.chars().enumerate() {
        let mut row = vec![i + 1];
        for (j, b) in to.chars().enumerate() {
            let replace = above[j] + usize::from(a != b);
            let delete = above[j + 1] + 1;
            let insert = row[j] + 1;
            row.push(replace.min(delete).min(insert));
        }
        above = row;
    }
    above[above.len() - 1]
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_close_name_is_suggested() {
        let nearest = |name| super::nearest(name, &["ladder", "game-map", "bomberman"]);
        assert_eq!(nearest("lader"), Some("ladder"));
        assert_eq!(nearest("GameMap"), Some("game-map"));
        assert_eq!(nearest("bomb"), Some("bomberman"));
        assert_eq!(nearest("mine.py"), None);
        assert_eq!(nearest("x"), None);
    }
}
