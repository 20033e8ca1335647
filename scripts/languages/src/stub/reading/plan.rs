//! What reading code does, in terms that suit every language. Its names are already spelled.

pub struct Plan {
    /// Each comes after those that it uses, so `Input` is the last.
    pub records: Vec<Record>,
    /// The block that `parse` reads. That is one test, if there are several.
    pub input: Block,
    pub tests: Option<Tests>,
    /// Whether each test's answer follows `#` and the test's number.
    pub numbers_answers: bool,
    /// Whether the ends of lines matter. If they do not, the input is read as a row of words.
    pub reads_lines: bool,
}

/// How many tests an input has.
#[derive(Clone, Copy)]
pub enum Tests {
    /// Its first line says so.
    Stated,
    Fixed(i128),
}

#[derive(Clone, PartialEq)]
pub enum Type {
    /// A count or an index. It is not negative, and fits 31 bits.
    Size,
    Long,
    /// A whole number that may not fit 64 bits.
    Big,
    Decimal,
    Letter,
    Word,
    /// A word that is a row of a grid, and so is likely to be indexed.
    GridRow,
    /// The rest of a line, which may have spaces.
    Text,
    Record(String),
    List {
        item: Box<Type>,
        /// Whether its length, or that of the lists that are its items, is unknown at its start.
        grows: bool,
    },
}

/// A place for a value: a field of a record, or the variable for one item of a list.
#[derive(Clone)]
pub struct Field {
    pub name: String,
    pub kind: Type,
    /// The expression for the record that it is in, if it is in one.
    pub owner: Option<String>,
}

pub struct Record {
    pub name: String,
    /// For a `one of`, these are the fields of all its variants, each once.
    pub fields: Vec<Field>,
    /// Only a `one of` has any.
    pub variants: Vec<Record>,
}

/// The steps that read one pass through a block of the layout.
#[derive(Default)]
pub struct Block {
    pub steps: Vec<Step>,
    pub fields: Vec<Field>,
    /// The variable for the record of those fields. A lone field needs none.
    pub record: Option<Field>,
}

pub enum Step {
    Read(Field),
    /// Passes over a literal.
    Skip,
    EndLine,
    /// Leaves the loop if these fields have these values, which are those of its closing line.
    StopIf(Vec<(Field, i32)>),
    /// Gives `counter` the number of the row that is about to join `list`.
    CountRow {
        counter: String,
        list: Field,
    },
    Repeat(Box<Repeat>),
    Choose {
        field: Field,
        choices: Vec<Choice>,
    },
}

pub struct Repeat {
    /// There is no list if the rows hold only literals.
    pub list: Option<Field>,
    pub rows: Rows,
    /// A name for the loop's variable.
    pub index: String,
    /// Whether a count in the body uses that variable, which must then start at 1.
    pub has_counter: bool,
    pub body: Block,
}

/// How many rows a repeat has.
pub enum Rows {
    Counted(Count),
    UntilEnd,
    /// Up to this line, which has one space between its words.
    UntilLine(String),
    /// Up to a [`Step::StopIf`] in the body.
    UntilStop,
}

pub struct Choice {
    pub literal: String,
    pub variant: String,
    pub body: Block,
}

pub struct Count {
    pub term: Term,
    /// Whether it must be worked out in [`Type::Long`], and not in [`Type::Size`].
    pub is_wide: bool,
}

pub enum Term {
    Number(i128),
    Value(Field),
    Length(Field),
    Parenthesized(Box<Term>),
    /// The sign is one of `+ - * / %`. A division rounds towards zero.
    Infix(char, Box<Term>, Box<Term>),
    /// The function is `min` or `max`.
    Call(&'static str, Box<Term>, Box<Term>),
    Power(Box<Term>, Box<Term>),
}

impl Plan {
    /// Whether some field has values of this type, alone or in lists.
    pub fn has_type(&self, kind: &Type) -> bool {
        let mut fields = self.records.iter().flat_map(|record| &record.fields);
        fields.any(|field| field.kind.innermost() == kind)
    }
}

impl Type {
    pub fn innermost(&self) -> &Type {
        match self {
            Type::List { item, .. } => item.innermost(),
            other => other,
        }
    }

    pub fn grows(&self) -> bool {
        matches!(self, Type::List { grows: true, .. })
    }
}

impl Field {
    /// What it is called in a language that fills a record in place.
    pub fn path(&self) -> String {
        match &self.owner {
            Some(owner) => format!("{owner}.{}", self.name),
            None => self.name.clone(),
        }
    }
}

impl Block {
    pub fn field_names(&self) -> Vec<String> {
        self.fields.iter().map(|field| field.name.clone()).collect()
    }

    /// The variable that holds all that the block has read.
    pub fn value(&self) -> Option<&Field> {
        self.record.as_ref().or(self.fields.first())
    }
}

impl Repeat {
    /// Its count and its item, if it is a counted list whose rows are one word each.
    pub fn as_plain_list(&self) -> Option<(&Count, &Field)> {
        match (&self.rows, &self.body.steps[..]) {
            (Rows::Counted(count), [Step::Read(item)]) if item.kind != Type::Text => {
                Some((count, item))
            }
            _ => None,
        }
    }
}
