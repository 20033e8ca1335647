//! A word, a number or a sign of a statement.

/// Every way to write an ellipsis becomes this symbol.
pub const DOTS: &str = "...";

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Kind {
    Word,
    /// It has no marks between its groups of digits.
    Number,
    /// It is spelled as an `input.format` would spell it.
    Symbol,
    /// It was in quotes, which are left off.
    Literal,
}

#[derive(Clone, PartialEq, Debug)]
pub struct Token {
    pub kind: Kind,
    pub text: String,
    /// A word's subscripts, or its indices in brackets. They have no blanks.
    pub indices: Vec<String>,
    /// Whether no blank comes before it.
    pub is_glued: bool,
    /// What it stands for, once it is known to speak of the input.
    pub mention: Option<Mention>,
}

/// A value, a list or a length of the input.
#[derive(Clone, PartialEq, Debug)]
pub struct Mention {
    /// These are positions among the problem's variables. A name may stand for several.
    pub variables: Vec<usize>,
    pub indices: Vec<String>,
    pub is_length: bool,
}

impl Mention {
    /// The variable at this position, with no indices.
    pub fn of(variable: usize) -> Mention {
        Mention::of_all(vec![variable], &[])
    }

    pub fn of_all(variables: Vec<usize>, indices: &[String]) -> Mention {
        Mention { variables, indices: indices.to_vec(), is_length: false }
    }

    pub fn length(&self) -> Mention {
        Mention { is_length: true, ..self.clone() }
    }

    /// Level 0 is the length of the whole list, and level 1 is that of any of its rows.
    pub fn length_at(&self, level: usize) -> Mention {
        Mention { indices: vec!["i".into(); level], ..self.length() }
    }

    /// Whether it is like `A`, and not like `A_i` or `|A|`.
    pub fn is_bare(&self) -> bool {
        self.indices.is_empty() && !self.is_length
    }

    /// Whether it is like `A_i`, and not like `A` or `|A_i|`.
    pub fn is_element(&self) -> bool {
        !self.indices.is_empty() && !self.is_length
    }
}

impl Token {
    pub fn new(kind: Kind, text: &str) -> Token {
        Token { kind, text: text.into(), indices: Vec::new(), is_glued: false, mention: None }
    }

    pub fn symbol(text: &str) -> Token {
        Token::new(Kind::Symbol, text)
    }

    pub fn word(text: &str) -> Token {
        Token::new(Kind::Word, text)
    }

    pub fn of_mention(mention: Mention) -> Token {
        Token { mention: Some(mention), ..Token::new(Kind::Word, "") }
    }

    /// Whether it is this word or symbol, in either case.
    pub fn is(&self, text: &str) -> bool {
        self.kind != Kind::Literal
            && self.indices.is_empty()
            && self.text.eq_ignore_ascii_case(text)
    }

    /// `words` has blanks between its words. One that ends in `~` stands for any that starts so.
    pub fn is_any(&self, words: &str) -> bool {
        words.split(' ').any(|word| self.fits(word))
    }

    pub fn fits(&self, word: &str) -> bool {
        match word.strip_suffix('~').filter(|stem| !stem.is_empty()) {
            Some(stem) => self.kind == Kind::Word && self.text.to_lowercase().starts_with(stem),
            None => self.is(word),
        }
    }

    pub fn is_mention(&self) -> bool {
        self.mention.is_some()
    }

    /// Whether it is a mention that passes the test.
    pub fn mentions(&self, test: &dyn Fn(&Mention) -> bool) -> bool {
        self.mention.as_ref().is_some_and(test)
    }

    /// Whether it is a word that does not speak of the input.
    pub fn is_plain_word(&self) -> bool {
        self.kind == Kind::Word && !self.is_mention()
    }

    /// How many brackets it opens. A closing bracket counts as -1.
    pub fn nesting(&self) -> i32 {
        i32::from(self.is_any("( {")) - i32::from(self.is_any(") }"))
    }

    pub fn is_relation(&self) -> bool {
        self.is_any("< <= > >= == !=")
    }
}

/// Whether some token is one of the words, which are given as for [`Token::is_any`].
pub fn has_any(tokens: &[Token], words: &str) -> bool {
    tokens.iter().any(|token| token.is_any(words))
}
