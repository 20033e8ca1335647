//! Writes tokens out, and remembers where each line came from.

use super::lexer::{is_word_char, tokens, Kind, Token};

/// For each line of a bundle, the file and the line that it is a copy of.
#[derive(Default, Clone)]
pub struct LineMap {
    pub(super) files: Vec<String>,
    lines: Vec<Option<(usize, usize)>>,
}

pub fn print(source: &[Token], files: Vec<String>) -> (String, LineMap) {
    let (mut text, mut lines) = (String::new(), vec![None]);
    for token in source {
        for (offset, part) in token.text.split('\n').enumerate() {
            if offset > 0 {
                lines.push(None);
            }
            if let Some(origin @ None) = lines.last_mut().filter(|_| !part.trim().is_empty()) {
                *origin = token.origin.map(|(file, line)| (file, line + offset));
            }
        }
        text += &token.text;
    }
    (text, LineMap { files, lines })
}

impl LineMap {
    fn origin(&self, line: &str) -> Option<(&str, usize)> {
        let (file, line) = (*self.lines.get(line.parse::<usize>().ok()?.checked_sub(1)?)?)?;
        Some((&self.files[file], line))
    }

    /// A message of rustc's or a panic's about `bundled`, in terms of the user's own files.
    pub fn restate(&self, message: &str, bundled: &str) -> String {
        let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
        let restate_line = |line: &str| {
            // A quoted line of source has its number in front of a bar.
            let indent = line.len() - line.trim_start().len();
            let (number, rest) = line[indent..].split_at(digits(&line[indent..]));
            let is_quote = [" |", " +", " -", " ~"].iter().any(|bar| rest.starts_with(bar));
            if let Some((_, own)) = self.origin(number).filter(|_| is_quote) {
                return format!("{own:>0$}{rest}", indent + number.len());
            }
            let Some((before, after)) = line.split_once(&format!("{bundled}:")) else {
                return line.into();
            };
            let (number, rest) = after.split_at(digits(after));
            match self.origin(number) {
                Some((file, own)) => format!("{before}{file}:{own}{rest}"),
                None => format!("{before}the bundle:{after}"),
            }
        };
        let restated: String = message.split_inclusive('\n').map(restate_line).collect();
        restated.replace(bundled, self.files.first().map_or(bundled, String::as_str))
    }
}

/// Without doc comments or runs of blank lines, and indented with tabs, which saves a sixth.
pub fn plain(source: Vec<Token>) -> Vec<Token> {
    let mut kept: Vec<Token> = Vec::new();
    for mut token in source.into_iter().filter(|token| token.kind != Kind::DocComment) {
        if token.kind == Kind::Space {
            let follows_space = kept.last().is_some_and(|last| last.kind == Kind::Space);
            let earlier = follows_space
                .then(|| kept.pop())
                .flatten()
                .map_or(String::new(), |space| space.text);
            let opens = kept.last().is_none_or(|last| last.text == "{");
            let breaks = earlier.matches('\n').count().max(token.text.matches('\n').count());
            let indent = token.text.rsplit('\n').next().unwrap_or_default().replace("    ", "\t");
            token.text = "\n".repeat(breaks.min(if opens { 1 } else { 2 })) + &indent;
        } else if let Some(space) =
            kept.last_mut().filter(|last| last.kind == Kind::Space && token.text == "}")
        {
            space.text = space.text.replace("\n\n", "\n");
        }
        kept.push(token);
    }
    kept
}

/// With no comment, and no space that the compiler can do without.
pub fn compact(source: Vec<Token>) -> Vec<Token> {
    const WIDTH: usize = 110;
    let is_wordy = |c: char| is_word_char(c) || "\"'#$".contains(c);
    let is_operator = |c: char| !is_wordy(c) && !"()[]{},;".contains(c);
    let (mut kept, mut column, mut has_gap): (Vec<Token>, _, _) = (Vec::new(), 0, false);
    for token in source {
        if !token.is_code() {
            has_gap = true;
            continue;
        }
        let last = kept.last().map_or("{", |last| &last.text);
        let would_join = |is_kind: &dyn Fn(char) -> bool| {
            last.ends_with(is_kind) && token.text.starts_with(is_kind)
        };
        if has_gap && column > WIDTH {
            kept.extend(tokens("\n"));
            column = 0;
        } else if has_gap && (would_join(&is_wordy) || would_join(&is_operator)) {
            kept.extend(tokens(" "));
        }
        (column, has_gap) = (column + token.text.len(), false);
        kept.push(token);
    }
    kept
}
