/// A scanner that stays on its line until it is told to go on, since lines matter in this input.
pub struct Lines {
    lines: Vec<String>,
    row: usize,
    column: usize,
}

impl Lines {
    pub fn new<R: Read>(scanner: &mut Scanner<R>) -> Result<Lines> {
        let mut lines = Vec::new();
        while scanner.skip_while(|_| false)?.is_some() {
            lines.push(String::from_utf8_lossy(scanner.line()?).trim_end().to_string());
        }
        while lines.last() == Some(&String::new()) {
            lines.pop();
        }
        Ok(Lines { lines, row: 0, column: 0 })
    }

    /// The next word of this line, which is empty if the line has no more.
    pub fn word(&mut self) -> &str {
        let line = self.lines.get(self.row).map_or("", String::as_str);
        let rest = line[self.column..].trim_start();
        let word = rest.split_whitespace().next().unwrap_or("");
        self.column = line.len() - rest.len() + word.len();
        word
    }

    pub fn token(&mut self) -> Result<&[u8]> {
        Ok(self.word().as_bytes())
    }

    pub fn read<T: Readable>(&mut self) -> Result<T> {
        T::from_token(self.word()).ok_or_else(|| self.reject(T::EXPECTED))
    }

    pub fn read_vec<T: Readable>(&mut self, count: usize) -> Result<Vec<T>> {
        (0..count).map(|_| self.read()).collect()
    }

    pub fn rest_of_line(&mut self) -> String {
        let rest = self.line()[self.column..].trim_start().to_string();
        self.column = self.line().len();
        rest
    }

    pub fn end_line(&mut self) {
        self.row += 1;
        self.column = 0;
    }

    pub fn has_token(&self) -> Result<bool> {
        Ok(self.row < self.lines.len())
    }

    /// Takes the line if it has just these words. The end of the input closes a list too.
    pub fn eat_closing_line(&mut self, words: &str) -> bool {
        let is_closing = self.line().split_whitespace().eq(words.split_whitespace());
        if is_closing {
            self.end_line();
        }
        is_closing || self.row >= self.lines.len()
    }

    pub fn finish(&self) -> Result<()> {
        if self.has_token()? {
            return Err(self.reject("the end of the input"));
        }
        Ok(())
    }

    pub fn reject(&self, expected: &str) -> Error {
        let found = format!("the line {:?}", self.line().chars().take(40).collect::<String>());
        let expected = expected.to_string();
        Error::Input { line: self.row + 1, column: self.column + 1, expected, found }
    }

    fn line(&self) -> &str {
        self.lines.get(self.row).map_or("", String::as_str)
    }
}
