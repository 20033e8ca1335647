//! Spells the format's names in a language's style, and keeps them apart.
//!
//! Every name comes out in ASCII, because old compilers take nothing else.

use judge_schema::arithmetic::VariableId;
use judge_schema::Schema;
use judge_support::hangul::romanized;

/// A longer name is cut, so that lines keep a sensible length.
const MAX_LENGTH: usize = 24;

/// How a language spells a variable.
pub struct Naming {
    pub is_camel_case: bool,
    /// Its keywords, and the names that its reading code uses itself, with spaces between them.
    pub reserved: &'static str,
}

pub struct Names {
    naming: &'static Naming,
    /// The spelling of each of the format's variables.
    of_variables: Vec<String>,
    /// The names that are in use where the planner is now.
    pub in_scope: Vec<String>,
}

impl Names {
    pub fn new(schema: &Schema, naming: &'static Naming) -> Names {
        let mut of_variables = Vec::new();
        for variable in &schema.variables {
            let mut name = snake_case(&variable.name);
            let lowered = variable.name.to_lowercase();
            let has_lower_twin = schema.variables.iter().any(|other| other.name == lowered);
            if variable.name != lowered && has_lower_twin {
                name = format!("big_{name}");
            }
            of_variables.push(naming.spell(&name));
        }
        Names { naming, of_variables, in_scope: Vec::new() }
    }

    /// Takes the name of one of the format's variables.
    pub fn take_own(&mut self, id: VariableId) -> String {
        let name = &self.of_variables[id];
        if self.in_scope.contains(name) {
            return self.take_spare(&name.clone());
        }
        self.in_scope.push(name.clone());
        name.clone()
    }

    /// Takes a name for something that the format does not name.
    pub fn take_new(&mut self, wanted: &str) -> String {
        self.take_spare(&self.naming.spell(wanted))
    }

    pub fn take_index(&mut self) -> String {
        let free = ["i", "j", "k"].into_iter().find(|name| !self.is_taken(name));
        self.take_spare(free.unwrap_or("index"))
    }

    fn take_spare(&mut self, wanted: &str) -> String {
        let name = numbered(wanted, &|name| self.is_taken(name));
        self.in_scope.push(name.clone());
        name
    }

    fn is_taken(&self, name: &str) -> bool {
        let is_in_use = self.in_scope.iter().chain(&self.of_variables).any(|other| other == name);
        is_in_use || self.naming.is_reserved(name)
    }
}

impl Naming {
    fn spell(&self, snake_name: &str) -> String {
        let name = match snake_name.split_once('_') {
            Some((first, rest)) if self.is_camel_case => format!("{first}{}", pascal_case(rest)),
            _ => snake_name.to_string(),
        };
        if self.is_reserved(&name) {
            name + "_"
        } else {
            name
        }
    }

    fn is_reserved(&self, name: &str) -> bool {
        self.reserved.split(' ').any(|word| word == name)
    }
}

/// `wanted`, or else `wanted` with the lowest number after it that makes it free.
pub fn numbered(wanted: &str, is_taken: &dyn Fn(&str) -> bool) -> String {
    let mut name = wanted.to_string();
    let mut number = 1;
    while is_taken(&name) {
        number += 1;
        name = format!("{wanted}{number}");
    }
    name
}

/// The name of the variant that starts with this literal.
pub fn variant_name(literal: &str) -> String {
    let name = match literal {
        "+" => "Plus".into(),
        "-" => "Minus".into(),
        "*" => "Star".into(),
        "?" => "Question".into(),
        "!" => "Bang".into(),
        _ => pascal_case(&ascii_words(&literal.replace('-', " minus "))),
    };
    if name.starts_with(char::is_alphabetic) && name != "Self" {
        name
    } else {
        format!("Type{name}")
    }
}

fn snake_case(name: &str) -> String {
    let words = ascii_words(name);
    if words.starts_with(char::is_alphabetic) {
        words
    } else {
        format!("value{words}")
    }
}

/// The words of a text in lower case, with `_` between them. `maxW` has two.
fn ascii_words(text: &str) -> String {
    let mut spaced = String::new();
    let mut follows_lower_case = false;
    for letter in text.chars() {
        if follows_lower_case && letter.is_uppercase() {
            spaced.push(' ');
        }
        follows_lower_case = letter.is_lowercase();
        spaced += &romanized(letter);
    }
    spaced.retain(|c| c.is_ascii());
    spaced.truncate(MAX_LENGTH);
    spaced.make_ascii_lowercase();
    let words = spaced.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("_")
}

fn pascal_case(snake_name: &str) -> String {
    let mut name = String::new();
    for word in snake_name.split('_') {
        let mut letters = word.chars();
        name.extend(letters.next().map(|first| first.to_ascii_uppercase()));
        name += letters.as_str();
    }
    name
}

/// What the rows of a repeat are called.
pub struct Noun {
    pub one: &'static str,
    pub many: &'static str,
    pub record: &'static str,
}

pub const QUERY: Noun = Noun { one: "query", many: "queries", record: "Query" };

/// The noun for a record whose numbers and words have these names, in lower case.
pub fn noun_for(names: &[String]) -> Noun {
    let starts_with = |pair: [&str; 2]| names.len() >= 2 && names[..2] == pair;
    if starts_with(["u", "v"]) || starts_with(["from", "to"]) {
        Noun { one: "edge", many: "edges", record: "Edge" }
    } else if starts_with(["x", "y"]) {
        Noun { one: "point", many: "points", record: "Point" }
    } else if starts_with(["l", "r"]) {
        Noun { one: "segment", many: "segments", record: "Segment" }
    } else {
        Noun { one: "item", many: "items", record: "Item" }
    }
}
