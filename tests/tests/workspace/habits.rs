//! The habits of people who write for a site, which scripts/SITES.md lists. The judge tests the
//! logic, and then says what to change before pasting.

use crate::sandbox::{replaced, Ran, Sandbox};

fn with_ladder() -> Sandbox {
    Sandbox::with_problems(&["ladder"])
}

/// Judges a file on BOJ, on a case whose input is `2 0 3` and whose answer is 0.
fn verify_file(sandbox: &Sandbox, file: &str) -> Ran {
    sandbox.judge(&format!("verify ladder --case example-1 --solution {file}"))
}

/// Writes `source` to `file`, and judges it as [`verify_file`] does.
fn verify(sandbox: &Sandbox, file: &str, source: &str) -> Ran {
    sandbox.fixture(file, source);
    verify_file(sandbox, file)
}

#[test]
#[ignore = "needs a C and C++ compiler"]
fn cpp_may_open_input_txt_only_where_online_judge_is_not_defined() {
    let sandbox = with_ladder();
    sandbox.write("input.txt", "2 0 3");
    let source = r#"
        #include <cstdio>
        int main() {
        #ifndef ONLINE_JUDGE
            freopen("input.txt", "r", stdin);
        #endif
            int rungs = 9;
            scanf("%*d %d", &rungs);
            printf("%d", rungs);
        }
    "#;
    verify(&sandbox, "a.cpp", source).expect_passed(1);

    let unguarded = replaced(source, "ONLINE_JUDGE", "NEVER_DEFINED");
    verify(&sandbox, "a.cpp", &unguarded).expect(1, &["it gives the input on stdin"]);
}

#[test]
#[ignore = "needs a C and C++ compiler"]
fn cpp_is_compiled_in_a_new_standard() {
    let source = r#"
        #include <cstdio>
        consteval int zero() { return 0; }
        int main() { printf("%d", zero()); }
    "#;
    verify(&with_ladder(), "a.cpp", source).expect_passed(1).expect_no("only as C++");
}

#[test]
#[ignore = "needs a C and C++ compiler"]
fn cpp_that_compiles_only_in_an_older_standard_earns_a_note() {
    let source = r#"
        #include <cstdio>
        int main() {
            int concept = 0;
            printf("%d", concept);
        }
    "#;
    verify(&with_ladder(), "a.cpp", source).expect(0, &["only as C++17"]);
}

#[test]
#[ignore = "needs a C and C++ compiler"]
fn a_c_source_that_is_not_utf_8_is_compiled_as_it_is() {
    let sandbox = with_ladder();
    // The string holds two bytes of EUC-KR, and its closing zero.
    let source = b"
        #include <stdio.h>
        int main() { printf(\"%d\", (int)sizeof \"\xB0\xA1\" - 3); }
    ";
    sandbox.write("a.c", source);
    verify_file(&sandbox, "a.c").expect_passed(1);
}

#[test]
#[ignore = "needs a C and C++ compiler"]
fn a_compile_error_in_c_names_the_users_file_and_line() {
    let source = "
        int main() {
            oops;
        }
    ";
    verify(&with_ladder(), "a.c", source).expect(1, &["CE", "a.c:2"]);
}

#[test]
#[ignore = "needs a C and C++ compiler"]
fn a_header_beside_the_file_earns_a_note_and_an_edit_to_it_counts() {
    let sandbox = with_ladder();
    let source = r#"
        #include <stdio.h>
        #include "mine.h"
        int main() { puts(ANSWER); }
    "#;
    sandbox.write("mine.h", r#"#define ANSWER "0""#);
    verify(&sandbox, "a.c", source).expect(0, &["a.c uses mine.h, which the site will not have"]);

    sandbox.write("mine.h", r#"#define ANSWER "10""#);
    verify_file(&sandbox, "a.c").expect(1, &[r#"expected "0", got "10""#]);
}

#[test]
#[ignore = "needs a C and C++ compiler"]
fn a_debug_build_of_c_names_an_overflow_with_its_line() {
    let sandbox = with_ladder();
    sandbox.fixture(
        "a.c",
        "
        int main(int count, char **words) {
            int side = 100000 * count;
            return side * side;
        }
        ",
    );
    let ran = sandbox.judge("run ladder ladder/cases/example-1.in --debug --solution a.c");
    ran.expect(1, &["a.c:3", "signed integer overflow"]);
}

#[test]
#[ignore = "needs a C and C++ compiler"]
fn a_stack_overflow_in_c_is_named_with_the_size_of_the_stack() {
    let sandbox = Sandbox::empty();
    sandbox.problem("it", "", &[]);
    sandbox.case("it", "a", "", "");
    sandbox.fixture(
        "a.c",
        "
        int descend(int depth) {
            volatile int padding[9] = {depth};
            return descend(depth + 1) + padding[0];
        }
        int main() { return descend(0); }
        ",
    );
    let ran = sandbox.judge("verify it --solution a.c");
    ran.expect(1, &["RE on a: stack overflow: the stack is 8 MB"]);
}

/// A Java program as an IDE lays it out, with `statement` on line 4.
fn java_in_a_package(statement: &str) -> String {
    let template = "
        package study;
        public class Ladder {
            public static void main(String[] words) {
                STATEMENT
            }
        }
    ";
    replaced(template, "STATEMENT", statement)
}

#[test]
#[ignore = "needs a JDK"]
fn java_with_a_package_and_any_class_name_is_judged_with_a_note() {
    let source = java_in_a_package("System.out.println(0);");
    let ran = verify(&with_ladder(), "study/Ladder.java", &source);
    ran.expect(0, &["`package study` removed", "class Ladder renamed to Main"]);
}

#[test]
#[ignore = "needs a JDK"]
fn an_error_in_java_names_the_users_file_and_line() {
    let sandbox = with_ladder();
    for (statement, verdict) in [("oops();", "CE"), ("words[1] = null;", "RE")] {
        let ran = verify(&sandbox, "study/x.java", &java_in_a_package(statement));
        ran.expect(1, &[verdict, "study/x.java:4"]);
    }
}

#[test]
#[ignore = "needs a JDK"]
fn a_java_class_beside_the_file_earns_a_note_and_an_edit_to_it_counts() {
    let sandbox = with_ladder();
    let help = "
        package study;
        class Help { static int answer = 0; }
    ";
    sandbox.fixture("study/Help.java", help);
    let source = java_in_a_package("System.out.println(Help.answer);");
    verify(&sandbox, "study/Ladder.java", &source).expect(0, &["files beside it"]);

    sandbox.fixture("study/Help.java", &replaced(help, "= 0", "= 10"));
    let ran = verify_file(&sandbox, "study/Ladder.java");
    ran.expect(1, &["files beside it", r#"expected "0", got "10""#]);
}

#[test]
#[ignore = "needs Python"]
fn a_python_module_beside_the_file_earns_a_note_and_an_edit_to_it_counts() {
    let sandbox = with_ladder();
    // The site has the standard module of this name, so this file must not take its place.
    sandbox.write("heapq.py", "raise SystemExit('the site has its own')");
    let source = "
        import heapq, help
        print(help.ANSWER)
    ";
    let note = "a.py uses help.py, which the site will not have";
    sandbox.write("help.py", "ANSWER = 0");
    verify(&sandbox, "a.py", source).expect(0, &[note]);

    sandbox.write("help.py", "ANSWER = 10");
    verify_file(&sandbox, "a.py").expect(1, &[note, r#"expected "0", got "10""#]);
}

#[test]
#[ignore = "needs Node.js"]
fn a_javascript_module_beside_the_file_earns_a_note_and_an_edit_to_it_counts() {
    let sandbox = with_ladder();
    let note = "a.js uses lib/help.js, which the site will not have";
    sandbox.write("lib/help.js", "module.exports = 0");
    verify(&sandbox, "a.js", "console.log(require('./lib/help'))").expect(0, &[note]);

    sandbox.write("lib/help.js", "module.exports = 10");
    verify_file(&sandbox, "a.js").expect(1, &[note, r#"expected "0", got "10""#]);
}

#[test]
#[ignore = "needs Python"]
fn python_that_opens_input_txt_fails_once_with_a_hint() {
    let sandbox = with_ladder();
    sandbox.fixture(
        "a.py",
        "
        import sys
        sys.stdin = open('input.txt')
        ",
    );
    let ran = sandbox.judge("verify ladder --solution a.py");
    ran.expect(1, &["0 passed, 1 failed", r#""a.py", line 2"#, "on stdin"]);
}

#[test]
#[ignore = "needs Python"]
fn a_python_function_may_stand_alone_or_have_a_test_or_a_program_after_it() {
    let sandbox = Sandbox::with_problems(&["bomberman"]);
    let alone = "
        def bomberMan(n, grid):
            return ['OO'] if (n, grid) == (5, ['O.']) else None
    ";
    let with_a_test = "
        def bomberMan(n, grid):
            return ['OO'] if (n, grid) == (5, ['O.']) else None
        print(bomberMan(5, []))
    ";
    let with_a_program = "
        def bomberMan(n, grid):
            return ['OO'] if (n, grid) == (5, ['O.']) else None
        r, c, n = input().split()
        print(*bomberMan(int(n), [input()]))
    ";
    for source in [alone, with_a_test, with_a_program] {
        sandbox.fixture("a.py", source);
        let ran =
            sandbox.judge("verify bomberman --case second-5-is-not-the-start --solution a.py");
        ran.expect_passed(1);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_crash_in_a_python_function_shows_the_users_line_and_not_the_driver() {
    let sandbox = Sandbox::with_problems(&["game-map"]);
    sandbox.fixture(
        "a.py",
        "
        def solution(maps):
            return maps[99]
        ",
    );
    let ran = sandbox.judge("verify game-map --solution a.py");
    let ran = ran.expect(1, &[r#"a.py", line 2"#]).expect_no("driver");
    assert_eq!(ran.stdout.matches("File \"").count(), 1, "{}", ran.stdout);
}
