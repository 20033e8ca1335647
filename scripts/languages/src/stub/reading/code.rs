//! Source text that is written line by line.

/// The most columns that a line should have.
pub const WIDTH: usize = 100;
const INDENT: &str = "    ";

#[derive(Default)]
pub struct Code {
    pub text: String,
    depth: usize,
}

impl Code {
    /// Adds one line or several, at the current depth.
    pub fn line(&mut self, lines: &str) {
        for line in lines.trim_end().split('\n').map(str::trim_end) {
            if !line.is_empty() {
                self.text += &INDENT.repeat(self.depth);
            }
            self.text += line;
            self.text.push('\n');
        }
    }

    /// Adds a line, and indents those after it.
    pub fn open(&mut self, line: &str) {
        self.line(line);
        self.depth += 1;
    }

    pub fn dedent(&mut self) {
        self.depth -= 1;
    }

    pub fn close(&mut self, line: &str) {
        self.dedent();
        self.line(line);
    }

    pub fn fits(&self, line: &str) -> bool {
        self.depth * INDENT.len() + line.len() <= WIDTH
    }

    /// Adds items between brackets: on one line if they fit, and otherwise on a line each.
    pub fn bracketed(&mut self, start: &str, items: &[String], end: &str) {
        let line = format!("{start}{}{end}", items.join(", "));
        if self.fits(&line) {
            self.line(&line);
        } else {
            self.one_to_a_line(start, items, end);
        }
    }

    pub fn one_to_a_line(&mut self, start: &str, items: &[String], end: &str) {
        self.open(start);
        for item in items {
            self.line(&format!("{item},"));
        }
        self.close(end.trim_start());
    }
}

/// A string literal for C++, Java or Python. The text has no control characters.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}
