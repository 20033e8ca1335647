//! Makes plain names of titles in any script.

use judge_support::hangul::romanized;

/// Whether a contest may call one of its problems so, as in `C`, `d2` or AtCoder's `Ex`.
pub fn is_letter(word: &str) -> bool {
    match word.as_bytes() {
        [letter] | [letter, b'0'..=b'9'] => letter.is_ascii_alphabetic(),
        _ => word.eq_ignore_ascii_case("ex"),
    }
}

/// The title's Latin letters and digits, with `-` between its words.
pub fn slug(title: &str) -> String {
    const LONGEST: usize = 48;
    let latin: String =
        title.to_lowercase().replace('+', " plus ").chars().map(romanized).collect();
    let words = latin.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut slug = words.collect::<Vec<_>>().join("-");
    slug.truncate(LONGEST);
    slug.trim_end_matches('-').into()
}

#[cfg(test)]
mod tests {
    use super::slug;

    #[test]
    fn hangul_is_romanized() {
        assert_eq!(slug("미로 탐색"), "miro-tamsaek");
        assert_eq!(slug("한글 여행"), "hangeul-yeohaeng");
    }

    #[test]
    fn punctuation_and_other_scripts_are_dropped() {
        assert_eq!(slug("A. \"Two\" ../Sums: A+B"), "a-two-sums-a-plus-b");
        assert_eq!(slug("問題"), "");
    }
}
