//! The signature of a function-style problem, such as `solution(n: int, rows: [[int]]) -> int`.

use crate::support::json::Json;
use crate::support::Checked;
use std::fmt;

const DEEPEST: usize = 16;
const MOST_PARAMETERS: usize = 12;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Scalar {
    Int,
    Long,
    Double,
    Bool,
    Text,
}

const SCALARS: [(Scalar, &str); 5] = [
    (Scalar::Int, "int"),
    (Scalar::Long, "long"),
    (Scalar::Double, "double"),
    (Scalar::Bool, "bool"),
    (Scalar::Text, "string"),
];

#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Type {
    pub scalar: Scalar,
    /// How many lists are around it.
    pub depth: usize,
}

#[derive(Clone, PartialEq, Debug)]
pub struct Signature {
    pub name: String,
    pub parameters: Vec<(String, Type)>,
    pub result: Type,
}

impl Type {
    fn parse(text: &str) -> Checked<Type> {
        let text: String = text.split_whitespace().collect();
        let name = text.trim_start_matches('[').trim_end_matches(']');
        let depth = (text.len() - name.len()) / 2;
        let found = SCALARS
            .iter()
            .find(|scalar| scalar.1 == name)
            .map(|scalar| Type { scalar: scalar.0, depth });
        found.filter(|kind| depth <= DEEPEST && kind.to_string() == text).ok_or_else(|| {
            format!("{text:?} is no type; use int, long, double, bool, string, or a list such as [[int]]")
        })
    }

    /// In a language that calls the five scalars `names`, and a list of `T` what `list` says.
    pub fn spelled(self, names: [&str; 5], list: &str) -> String {
        (0..self.depth)
            .fold(names[self.scalar as usize].into(), |inner: String, _| list.replace('T', &inner))
    }

    pub fn in_rust(self) -> String {
        self.spelled(["i32", "i64", "f64", "bool", "String"], "Vec<T>")
    }

    /// The first part of `value` that is not of this type.
    fn misfit(self, value: &Json) -> Option<&Json> {
        let fits = match (self.depth, self.scalar, value) {
            (1.., _, Json::List(items)) => {
                return items
                    .iter()
                    .find_map(|item| Type { depth: self.depth - 1, ..self }.misfit(item));
            }
            (0, Scalar::Int, _) => value.number::<i32>().is_some(),
            (0, Scalar::Long, _) => value.number::<i64>().is_some(),
            (0, Scalar::Double, Json::Number(_))
            | (0, Scalar::Bool, Json::Bool(_))
            | (0, Scalar::Text, Json::Text(_)) => true,
            _ => false,
        };
        (!fits).then_some(value)
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.spelled(SCALARS.map(|scalar| scalar.1), "[T]"))
    }
}

/// Names go into generated source, so they are plain identifiers.
fn identifier(text: &str) -> Checked<String> {
    let text = text.trim();
    let is_plain = text.starts_with(|c: char| c.is_ascii_alphabetic())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    is_plain
        .then(|| text.into())
        .ok_or_else(|| format!("{text:?} is no name; use letters, digits and _"))
}

impl Signature {
    pub fn parse(text: &str) -> Checked<Signature> {
        let form =
            || "expected a signature such as solution(n: int, rows: [[int]]) -> int".to_string();
        let (name, rest) = text.split_once('(').ok_or_else(form)?;
        let (list, rest) = rest.split_once(')').ok_or_else(form)?;
        let result = rest.trim().strip_prefix("->").ok_or_else(form)?;
        let mut parameters: Vec<(String, Type)> = Vec::new();
        for parameter in list.split(',').filter(|part| !part.trim().is_empty()) {
            let (name, kind) = parameter.split_once(':').ok_or_else(form)?;
            let name = identifier(name)?;
            if parameters.iter().any(|other| other.0 == name) {
                return Err(format!("two parameters are called {name}"));
            }
            parameters.push((name, Type::parse(kind)?));
        }
        if parameters.len() > MOST_PARAMETERS {
            return Err(format!("a function may have at most {MOST_PARAMETERS} parameters"));
        }
        Ok(Signature { name: identifier(name)?, parameters, result: Type::parse(result)? })
    }

    /// The values in a case: one for each parameter, of its type.
    pub fn arguments(&self, input: &[u8]) -> Checked<Vec<Json>> {
        let values = Json::parse_all(input)?;
        if values.len() != self.parameters.len() {
            let names: Vec<_> =
                self.parameters.iter().map(|parameter| parameter.0.as_str()).collect();
            return Err(format!(
                "expected one JSON value a line for {}, found {}",
                names.join(", "),
                values.len()
            ));
        }
        for ((name, kind), value) in self.parameters.iter().zip(&values) {
            if let Some(part) = kind.misfit(value) {
                return Err(format!("{name} is {kind}, so it cannot hold {}", part.brief()));
            }
        }
        Ok(values)
    }

    /// A case in the compact form that the drivers read.
    pub fn restate(&self, input: &[u8]) -> Checked<Vec<u8>> {
        Ok(self
            .arguments(input)?
            .iter()
            .flat_map(|value| format!("{value}\n").into_bytes())
            .collect())
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let parameters: Vec<_> =
            self.parameters.iter().map(|(name, kind)| format!("{name}: {kind}")).collect();
        write!(f, "{}({}) -> {}", self.name, parameters.join(", "), self.result)
    }
}

#[cfg(test)]
mod tests {
    use super::Signature;

    #[test]
    fn signatures_and_their_cases_are_checked() {
        let signature = Signature::parse(" f ( n:int,rows : [ [string] ], )->[long]").unwrap();
        assert_eq!(signature.to_string(), "f(n: int, rows: [[string]]) -> [long]");
        assert_eq!(signature.restate(b" 1\n[[ \"a\" ], []]").unwrap(), b"1\n[[\"a\"],[]]\n");
        for (case, complaint) in
            [("1", "found 1"), ("2147483648 []", "n is int"), ("1 [[2]]", "cannot hold 2")]
        {
            assert!(signature.restate(case.as_bytes()).unwrap_err().contains(complaint));
        }
        for bad in [
            "f(n) -> int",
            "f(n: [int) -> int",
            "f() -> void",
            "f(a: int, a: int) -> int",
            "a;b() -> int",
            "f()",
        ] {
            assert!(Signature::parse(bad).is_err(), "{bad}");
        }
    }
}
