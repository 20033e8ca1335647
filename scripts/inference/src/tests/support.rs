//! Shorthand for the tests.

use crate::{Doubt, Inferred, Statement};
use judge_signature::{Signature, Void};

pub fn infer(text: &str, signature: Option<&str>) -> Inferred {
    let statement = Statement::read(text).unwrap();
    let signature = signature.map(|it| Signature::parse(it).unwrap());
    if statement.is_of_function() {
        statement.as_function(signature.as_ref(), Void::ChangesArgument).unwrap()
    } else {
        statement.as_program().unwrap()
    }
}

/// The lines of the format without their comments, with ` / ` between them.
pub fn lines(inferred: &Inferred) -> String {
    let lines = inferred.format.text.lines().filter(|line| !line.starts_with('#'));
    let rules = lines.map(|line| line.split("  # ").next().unwrap().trim_end());
    rules.filter(|rule| !rule.is_empty()).collect::<Vec<_>>().join(" / ")
}

/// Checks each constraint by itself. It must give these rules, or with `?`, not be understood.
#[track_caller]
pub fn assert_translates(infer_with: &dyn Fn(&str) -> Inferred, table: &[(&str, &str)]) {
    for (constraint, expected) in table {
        let inferred = infer_with(constraint);
        let text = &inferred.format.text;
        let is_open = |doubt: &Doubt| matches!(doubt, Doubt::NotUnderstood(_));
        assert_eq!(inferred.format.doubts.iter().any(is_open), *expected == "?", "{text}");
        let found = format!(" / {} / ", lines(&inferred));
        for rule in expected.split(" / ").filter(|rule| !["?", ""].contains(rule)) {
            assert!(found.contains(&format!(" / {rule} / ")), "{constraint}: no {rule} in\n{text}");
            assert!(!inferred.format.doubts.contains(&Doubt::Assumed(rule.into())), "{text}");
        }
    }
}

/// A `/` with blanks around it stands for a line break.
pub fn atcoder(constraints: &[&str], picture: &str, sample: &str) -> String {
    let items: String = constraints.iter().map(|it| format!("<li>{it}</li>")).collect();
    let pictures = picture.replace(" / ", "\n").replace(" // ", "</pre><p>Each is:</p><pre>");
    format!(
        "<h3>Problem Statement</h3><p>Solve it.</p><h3>Constraints</h3><ul>{items}</ul>\
         <h3>Input</h3><pre>{pictures}</pre><h3>Output</h3><p>Print it.</p>\
         <h3>Sample Input 1</h3><pre>{}\n</pre><h3>Sample Output 1</h3><pre>0\n</pre>",
        sample.replace(" / ", "\n")
    )
}
