//! Finds the package and the classes of a Java or Kotlin source.

use crate::scan::Scan;

#[derive(Default, PartialEq, Debug)]
pub struct Outline {
    pub package: Option<String>,
    /// Java wants the file named after this class.
    pub public_class: Option<String>,
    /// The classes that declare the method that was looked for, as `Outer$Inner`. An empty name
    /// stands for the top level of the file, where Kotlin allows functions.
    pub owners: Vec<String>,
}

impl Outline {
    pub fn new(scan: &Scan, method: &str) -> Outline {
        let words: Vec<&str> = scan.words.iter().map(String::as_str).collect();
        let mut outline = Outline::default();
        // For each brace that is open, the class whose body it opens, if it opens one.
        let mut open: Vec<Option<&str>> = Vec::new();
        // The class whose body the next brace opens.
        let mut declared = None;
        let mut is_public = false;
        for (at, &word) in words.iter().enumerate() {
            let before = if at > 0 { words[at - 1] } else { "" };
            let after = words.get(at + 1).copied().unwrap_or_default();
            match word {
                "package" if open.is_empty() => outline.package = dotted_name(&words[at + 1..]),
                "public" => is_public = true,
                _ if declares_class(before, word, after) => {
                    declared = Some(after);
                    if is_public && open.is_empty() && outline.public_class.is_none() {
                        outline.public_class = Some(after.into());
                    }
                }
                // In Kotlin, a class may end without a body.
                "fun" => declared = None,
                "{" => open.push(declared.take()),
                "}" => {
                    open.pop();
                    is_public = false;
                }
                _ if word == method && declares_method(before, after) => {
                    // Inside any brace that is not a class's, this is a call after all.
                    let classes: Option<Vec<&str>> = open.iter().copied().collect();
                    if let Some(classes) = classes {
                        outline.owners.push(classes.join("$"));
                    }
                }
                _ => {}
            }
        }
        outline
    }
}

/// `Pair.class` and Kotlin's `Pair::class` declare nothing.
fn declares_class(before: &str, word: &str, after: &str) -> bool {
    let is_keyword = matches!(word, "class" | "interface" | "enum" | "record" | "object");
    is_keyword && !matches!(before, "." | ":") && after.starts_with(char::is_alphabetic)
}

fn declares_method(before: &str, after: &str) -> bool {
    let is_in_expression = matches!(before, "." | "=" | "(" | "," | "new");
    after == "(" && !is_in_expression
}

/// The name that `words` start with, such as `a.b.c`.
fn dotted_name(words: &[&str]) -> Option<String> {
    let mut length = 1;
    while words.get(length) == Some(&".") {
        length += 2;
    }
    Some(words.get(..length)?.concat())
}

#[cfg(test)]
mod tests {
    use super::{Outline, Scan};
    use crate::language::Comments;

    fn outline(source: &str) -> Outline {
        Outline::new(&Scan::new(source.as_bytes(), Comments::Slashes), "main")
    }

    #[test]
    fn main_is_found_among_other_classes_comments_and_strings() {
        let source = r#"
            package a.b;
            /* public class No { */
            class Pair { char c = '{'; String s = "void main("; }
            public final class Mine {
                static class In { int x = Pair.class.hashCode(); }
                public static void main(String[] a) { main(a); }
            }
        "#;
        let expected = Outline {
            package: Some("a.b".into()),
            public_class: Some("Mine".into()),
            owners: vec!["Mine".into()],
        };
        assert_eq!(outline(source), expected);
    }

    #[test]
    fn a_kotlin_class_with_no_body_does_not_own_the_next_function() {
        let source = "
            data class Point(val x: Int)
            fun main() {}
        ";
        assert_eq!(outline(source).owners, [""]);
    }
}
