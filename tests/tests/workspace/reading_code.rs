//! When a problem gets reading code. `languages/reading.rs` runs that code.

use crate::sandbox::Sandbox;
use judge_languages::{Language, NoReadingCode};
use judge_problem::{add_problem, Defaults, Draft, Place, Reading, Workspace};

const FORMAT: &str = "N\nA[N]\nwhere\n1 <= N, A <= 9\n";

/// Adds a problem that comes with a format.
fn add(sandbox: &Sandbox, name: &str, language: &str, format: &str) -> Reading {
    let workspace = Workspace { root: sandbox.root.clone(), cache: sandbox.home.join("cache") };
    let mut draft = Draft::default();
    draft.language = Some(Language::named(language).unwrap());
    draft.format = Some(format.into());
    let defaults = Defaults::read(&workspace).unwrap();
    let new = add_problem(&workspace, &defaults, &Place::parse(name).unwrap(), &mut draft).unwrap();
    assert_eq!(sandbox.read(&format!("{name}/input.format")), format);
    new.reading
}

#[test]
fn a_new_problem_starts_from_its_format_if_it_can() {
    let sandbox = Sandbox::empty();
    assert!(matches!(add(&sandbox, "good", "python", FORMAT), Reading::Written));
    assert!(sandbox.read("good/main.py").contains("    a: list[int]\n"));

    assert!(matches!(add(&sandbox, "blank", "python", "# N\n"), Reading::NotWanted));
    assert!(matches!(add(&sandbox, "bad", "python", "N\n"), Reading::BadFormat(_)));
    assert_eq!(sandbox.read("bad/main.py"), sandbox.read("blank/main.py"));

    let in_go = add(&sandbox, "in-go", "go", FORMAT);
    assert!(matches!(in_go, Reading::Unsupported(NoReadingCode::Language("go"))));
}

#[test]
fn the_users_template_is_never_replaced() {
    let sandbox = Sandbox::empty();
    sandbox.write("start.py", "# mine\n");
    sandbox.defaults("python = { template = \"start.py\" }");
    assert!(matches!(add(&sandbox, "it", "python", FORMAT), Reading::OwnTemplate));
    sandbox.judge("stub it").expect(0, &["def parse(", "it/main.py has code of yours"]);
    assert_eq!(sandbox.read("it/main.py"), "# mine\n");
}

#[test]
fn a_change_of_line_ends_is_no_edit() {
    let sandbox = Sandbox::empty();
    sandbox.judge("new it --language pypy").expect(0, &[]);
    sandbox.write("it/input.format", FORMAT);
    // The first round finds the starter, and the second finds reading code.
    for _ in 0..2 {
        sandbox.write("it/main.py", sandbox.read("it/main.py").replace('\n', "\r\n"));
        sandbox.judge("stub it").expect(0, &["Wrote"]);
    }
}

#[test]
fn points_are_a_list_and_not_several_tests() {
    let sandbox = Sandbox::empty();
    add(&sandbox, "it", "cpp", "N\nN times: x y\nwhere\n1 <= N, x, y <= 9\n");
    assert!(sandbox.read("it/main.cpp").contains("    vector<Point> points;\n"));
}

#[test]
fn swea_gets_its_class_and_its_numbered_answers() {
    let sandbox = Sandbox::empty();
    sandbox.judge("new it --language java --for swea").expect(0, &[]);
    sandbox.write("it/input.format", "10 times: N\nwhere\n1 <= N <= 9\n");
    sandbox.judge("stub it").expect(0, &["Wrote"]);
    let java = sandbox.read("it/Solution.java");
    assert!(java.contains("public class Solution {") && java.contains("append('#')"), "{java}");
    sandbox.judge("stub it --language python").expect(0, &["#{test}"]).expect_no("sys");
}
