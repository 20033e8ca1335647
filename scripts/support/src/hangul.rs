//! Writes Korean in Latin letters.

/// A Hangul syllable in Latin letters, by the Revised Romanization without its sound changes. Any
/// other character stays as it is.
pub fn romanized(letter: char) -> String {
    const INITIALS: [&str; 19] = [
        "g", "kk", "n", "d", "tt", "r", "m", "b", "pp", "s", "ss", "", "j", "jj", "ch", "k", "t",
        "p", "h",
    ];
    const VOWELS: [&str; 21] = [
        "a", "ae", "ya", "yae", "eo", "e", "yeo", "ye", "o", "wa", "wae", "oe", "yo", "u", "wo",
        "we", "wi", "yu", "eu", "ui", "i",
    ];
    const FINALS: [&str; 28] = [
        "", "k", "k", "k", "n", "n", "n", "t", "l", "k", "m", "l", "l", "l", "p", "l", "m", "p",
        "p", "t", "t", "ng", "t", "t", "k", "t", "p", "t",
    ];
    if !('가'..='힣').contains(&letter) {
        return letter.into();
    }
    // Unicode orders the syllables by initial, then by vowel, and then by final.
    let index = letter as usize - '가' as usize;
    let initial = INITIALS[index / FINALS.len() / VOWELS.len()];
    let vowel = VOWELS[index / FINALS.len() % VOWELS.len()];
    [initial, vowel, FINALS[index % FINALS.len()]].concat()
}
