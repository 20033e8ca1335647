//! The entries under `[[package.metadata.judge.sites]]`, each of which lists a problem on one site.

use crate::programs::ECHO;
use crate::sandbox::{read, root, Ran, Sandbox};
use judge_support::fixture::replaced;

/// A problem with these settings, whose solution prints its input and passes its one case.
fn with_settings(settings: &str) -> Sandbox {
    let sandbox = Sandbox::empty();
    sandbox.problem("it", settings, &[("src/main.rs", ECHO)]);
    sandbox.case("it", "a", "1\n", "1\n");
    sandbox
}

/// Checks the listing and the limits that verify uses when `words` choose the problem.
#[track_caller]
fn assert_judged_as(sandbox: &Sandbox, words: &str, listing: &str, limits: &str) {
    let row = format!("it | {listing} | 1/1 committed | AC | {limits}");
    sandbox.judge(&format!("verify {words}")).expect_table(0, &row);
}

const TWO_SITES: &str = r#"
    [[package.metadata.judge.sites]]
    site = "codeforces"
    url = "https://codeforces.com/problemset/problem/4/A"
    time-limit-seconds = 1
    memory-limit-mb = 64

    [[package.metadata.judge.sites]]
    site = "boj"
    url = "https://www.acmicpc.net/problem/1000"
    time-limit-seconds = 3
    memory-limit-mb = 128
"#;

#[test]
fn for_chooses_an_entry_with_its_limits_and_the_first_is_the_default() {
    let sandbox = with_settings(TWO_SITES);
    assert_judged_as(&sandbox, "it", "codeforces", "1 s, 64 MB");
    assert_judged_as(&sandbox, "it --for codeforces", "codeforces", "1 s, 64 MB");
    assert_judged_as(&sandbox, "it --for boj", "boj", "3 s, 128 MB");
}

#[test]
fn the_end_of_an_entrys_link_chooses_that_entry() {
    let sandbox = with_settings(TWO_SITES);
    assert_judged_as(&sandbox, "A", "codeforces", "1 s, 64 MB");
    assert_judged_as(&sandbox, "1000", "boj", "3 s, 128 MB");
}

#[test]
fn a_site_with_no_entry_gets_the_limits_of_the_first() {
    assert_judged_as(&with_settings(TWO_SITES), "it --for atcoder", "atcoder", "1 s, 64 MB");
}

#[test]
fn a_limit_at_the_top_holds_for_each_entry_that_does_not_set_it() {
    let sandbox = with_settings(
        r#"
        time-limit-seconds = 4
        memory-limit-mb = 256

        [[package.metadata.judge.sites]]
        site = "codeforces"
        time-limit-seconds = 1

        [[package.metadata.judge.sites]]
        site = "boj"
        memory-limit-mb = 128
        "#,
    );
    assert_judged_as(&sandbox, "it --for codeforces", "codeforces", "1 s, 256 MB");
    assert_judged_as(&sandbox, "it --for boj", "boj", "4 s, 128 MB");
}

#[test]
fn a_link_at_the_top_holds_for_each_entry_that_has_none() {
    let sandbox = with_settings(
        r#"
        url = "https://www.acmicpc.net/problem/1000"

        [[package.metadata.judge.sites]]
        site = "codeforces"
        url = "https://codeforces.com/problemset/problem/4/A"

        [[package.metadata.judge.sites]]
        site = "boj"
        "#,
    );
    assert_judged_as(&sandbox, "A", "codeforces", "2 s, 512 MB");
    assert_judged_as(&sandbox, "1000", "boj", "2 s, 512 MB");
}

#[test]
fn a_site_at_the_top_makes_its_entry_the_default() {
    let sandbox = with_settings(&format!("site = \"boj\"\n{TWO_SITES}"));
    assert_judged_as(&sandbox, "it", "boj", "3 s, 128 MB");
}

#[test]
fn a_site_at_the_top_that_has_no_entry_is_the_default_beside_the_entries() {
    let sandbox = with_settings(&format!("site = \"atcoder\"\n{TWO_SITES}"));
    assert_judged_as(&sandbox, "it", "atcoder", "2 s, 512 MB");
    assert_judged_as(&sandbox, "it --for boj", "boj", "3 s, 128 MB");
}

#[test]
fn a_name_tells_two_entries_for_one_site_apart() {
    let sandbox = with_settings(
        r#"
        [[package.metadata.judge.sites]]
        site = "hackerrank"

        [[package.metadata.judge.sites]]
        site = "hackerrank"
        name = "hard"
        memory-limit-mb = 64
        "#,
    );
    // Five seconds are what HackerRank allows to Rust, so both entries follow that site's rules.
    assert_judged_as(&sandbox, "it --for hackerrank", "hackerrank", "5 s, 512 MB");
    assert_judged_as(&sandbox, "it --for hard", "hard", "5 s, 64 MB");
}

/// Gives the listing an input that is text, and so no argument for a function that takes a number.
fn verify_text(sandbox: &Sandbox, listing: &str) -> Ran {
    sandbox.judge_reading(&format!("verify it --for {listing} --input -"), r#""text""#)
}

#[test]
fn a_function_in_an_entry_holds_for_that_entry_alone() {
    let sandbox = with_settings(
        r#"
        [[package.metadata.judge.sites]]
        site = "programmers"
        function = "solution(n: int) -> int"

        [[package.metadata.judge.sites]]
        site = "boj"
        "#,
    );
    verify_text(&sandbox, "programmers").expect(2, &["n is int, so it cannot hold"]);
    verify_text(&sandbox, "boj").expect(0, &["1/1 given"]);
}

#[test]
fn a_function_at_the_top_holds_for_each_entry_that_has_none() {
    let sandbox = with_settings(
        r#"
        function = "solution(n: int) -> int"

        [[package.metadata.judge.sites]]
        site = "programmers"

        [[package.metadata.judge.sites]]
        site = "hackerrank"
        function = "echo(word: string) -> string"
        "#,
    );
    verify_text(&sandbox, "programmers").expect(2, &["n is int, so it cannot hold"]);
    verify_text(&sandbox, "hackerrank").expect(0, &["1/1 given"]);
}

#[test]
fn with_takes_program_a_site_that_has_a_function_takes_a_whole_program_too() {
    let sandbox = Sandbox::new();
    sandbox.settings(
        "bomberman",
        r#"
        model = "bomberman"

        [[package.metadata.judge.sites]]
        site = "hackerrank"
        function = "play(n: int, grid: [string]) -> [string]"
        takes-program = true
        "#,
    );
    // After two seconds the grid is full of bombs, and this case asks for no more than that.
    sandbox.case("bomberman", "full", "1 2 2\nO.\n", "OO\n");
    sandbox.fixture(
        "function.rs",
        r#"
        fn play(_seconds: i32, grid: Vec<String>) -> Vec<String> {
            grid.iter().map(|row| "O".repeat(row.len())).collect()
        }
        "#,
    );
    for solution in ["function.rs", "tests/plain/bomberman.rs"] {
        let ran = sandbox.judge(&format!("verify bomberman --case full --solution {solution}"));
        ran.expect_table(0, "bomberman | hackerrank | 1/1 committed | AC | 5 s, 512 MB");
    }
}

/// Checks that verify refuses these settings with one line, which places `reason` in the manifest.
#[track_caller]
fn assert_refused(settings: &str, reason: &str) {
    let manifest = std::path::Path::new("it").join("Cargo.toml");
    let message = format!("{}, [package.metadata.judge]: {reason}", manifest.display());
    with_settings(settings).judge("verify it").expect_error(&message);
}

/// The same for an entry that holds these lines, and follows a right one.
#[track_caller]
fn assert_second_entry_refused(lines: &[&str], reason: &str) {
    let heading = "[[package.metadata.judge.sites]]";
    let settings = format!("{heading}\nsite = \"boj\"\n{heading}\n{}", lines.join("\n"));
    assert_refused(&settings, reason);
}

const ATCODER: &str = r#"site = "atcoder""#;

#[test]
fn an_entry_needs_a_site_that_the_judge_knows() {
    assert_second_entry_refused(
        &["memory-limit-mb = 64"],
        "entry 2 of sites: it needs the key site",
    );
    let sites: Vec<&str> = judge_languages::SITES.iter().map(|site| site.name).collect();
    let unknown = r#"entry 2 of sites: unknown site "atcodr"; did you mean "atcoder"?"#;
    let reason = format!("{unknown} (the sites are {})", sites.join(", "));
    assert_second_entry_refused(&[r#"site = "atcodr""#], &reason);
}

#[test]
fn a_wrong_value_in_an_entry_is_named_with_the_entry_and_the_key() {
    for (line, reason) in [
        ("url = 1", "url takes a string, not 1"),
        ("name = 1", "name takes a string, not 1"),
        (
            "time-limit-seconds = 0.0001",
            "time-limit-seconds takes a number from 0.001 to 1000000, not 0.0001",
        ),
        (
            r#"memory-limit-mb = "64""#,
            r#"memory-limit-mb takes a number from 0.001 to 1000000, not "64""#,
        ),
        (r#"takes-program = "yes""#, r#"takes-program takes true or false, not "yes""#),
        (
            r#"function = "f""#,
            "function: expected a signature such as solution(n: int, rows: [[int]]) -> int",
        ),
    ] {
        assert_second_entry_refused(&[ATCODER, line], &format!("entry 2 of sites: {reason}"));
    }
}

#[test]
fn a_misspelt_key_in_an_entry_gets_a_suggestion() {
    assert_second_entry_refused(
        &[ATCODER, "takes-programs = true"],
        r#"entry 2 of sites: unknown key "takes-programs"; did you mean "takes-program"?"#,
    );
}

#[test]
fn a_key_is_refused_outside_the_table_that_it_belongs_in() {
    let in_an_entry = r#"entry 2 of sites: unknown key "ignore-case""#;
    assert_second_entry_refused(&[ATCODER, "ignore-case = true"], in_an_entry);
    assert_refused("takes-program = true", r#"unknown key "takes-program""#);
}

#[test]
fn two_entries_may_not_have_one_name_in_any_letter_case() {
    let reason =
        |name| format!("two entries of sites are called {name}; give one a name of its own");
    assert_second_entry_refused(&[r#"site = "boj""#], &reason("boj"));
    assert_second_entry_refused(&[ATCODER, r#"name = "BOJ""#], &reason("BOJ"));
}

#[test]
fn sites_must_be_a_list_of_tables() {
    assert_refused(
        r#"sites = "boj""#,
        r#"sites takes tables, each under [[package.metadata.judge.sites]], not "boj""#,
    );
    assert_refused(r#"sites = ["boj"]"#, r#"entry 1 of sites: expected a table, found "boj""#);
}

#[test]
fn takes_program_needs_a_model() {
    assert_second_entry_refused(
        &[ATCODER, r#"function = "f(n: int) -> int""#, "takes-program = true"],
        "takes-program needs a model, which turns a program's input into the function's arguments",
    );
}

#[test]
fn a_model_refuses_an_entry_whose_input_it_does_not_know() {
    assert_refused(
        r#"
        model = "game-map"

        [[package.metadata.judge.sites]]
        site = "atcoder"
        "#,
        "the model knows the input on programmers and boj, and not on atcoder",
    );
}

#[test]
fn a_model_refuses_a_function_that_its_inputs_do_not_fit() {
    let bomberman_without_takes_program = r#"
        model = "bomberman"

        [[package.metadata.judge.sites]]
        site = "hackerrank"
        function = "bomberMan(n: int, grid: [string]) -> [string]"
    "#;
    assert_refused(
        bomberman_without_takes_program,
        "the model's inputs on hackerrank are not arguments of that entry's function",
    );

    let ladder_as_a_function = r#"
        model = "ladder"

        [[package.metadata.judge.sites]]
        site = "boj"
        function = "solution(n: int) -> int"
        takes-program = true
    "#;
    assert_refused(
        ladder_as_a_function,
        "the model's inputs on boj are not arguments of that entry's function",
    );
}

#[test]
fn an_entrys_name_must_be_one_word() {
    assert_second_entry_refused(
        &[ATCODER, r#"name = """#],
        r#"entry 2 of sites: name takes one word, such as "boj-easy", not """#,
    );
}

const EASY_AND_HARD: &str = r#"
    [[package.metadata.judge.sites]]
    site = "atcoder"
    name = "easy"

    [[package.metadata.judge.sites]]
    site = "boj"
    name = "harder"
    time-limit-seconds = 3
"#;

#[test]
fn the_site_at_the_top_chooses_its_entry_even_if_that_has_a_name() {
    let sandbox = with_settings(&format!("site = \"boj\"\n{EASY_AND_HARD}"));
    assert_judged_as(&sandbox, "it", "harder", "3 s, 512 MB");
}

#[test]
fn a_mistyped_entry_gets_its_name_suggested() {
    let ran = with_settings(EASY_AND_HARD).judge("verify it --for hardr");
    ran.expect_error(r#"unknown judge "hardr"; did you mean "harder"? (it is on easy and harder)"#);
}

/// What the commands show of a shipped problem's listings, each of which is named by its number.
fn describe(sandbox: &Sandbox, problem: &str, numbers: &[&str]) -> String {
    // This error names every listing.
    let unknown_site = sandbox.judge(&format!("verify {problem} --for nowhere"));
    let mut description = unknown_site.expect(2, &[" is on "]).stderr;
    for words in [&[problem], numbers].concat() {
        let verified = sandbox.judge(&format!("verify {words} --case example-1"));
        description += &verified.expect(0, &["1/1 committed"]).table();
        description += &sandbox.judge(&format!("generate {words}")).expect(0, &[]).stdout;
    }
    description
}

#[track_caller]
fn assert_model_alone_is_as_shipped(problem: &str, numbers: &[&str]) {
    let sandbox = Sandbox::with_problems(&[problem]);
    // A format would add inputs of its own, which is no matter of the sites.
    sandbox.write(&format!("{problem}/input.format"), "");
    let shipped = describe(&sandbox, problem, numbers);

    sandbox.settings(problem, &format!("model = \"{problem}\""));
    assert_eq!(describe(&sandbox, problem, numbers), shipped);
}

#[test]
fn a_limit_added_to_a_shipped_manifest_takes_the_place_of_its_entrys() {
    let sandbox = Sandbox::with_problems(&["ladder"]);
    let shipped = read(root().join("ladder/Cargo.toml"));
    let model = "model = \"ladder\"";
    let edited = replaced(&shipped, model, &format!("{model}\ntime-limit-seconds = 30"));
    sandbox.fixture("ladder/Cargo.toml", &edited);
    let row = "ladder | boj | 1/1 committed | AC | 30 s, 512 MB";
    sandbox.judge("verify ladder --case example-1").expect_table(0, row);
}

#[test]
fn a_manifest_with_only_the_model_behaves_as_the_shipped_one() {
    assert_model_alone_is_as_shipped("ladder", &["15684"]);
    assert_model_alone_is_as_shipped("game-map", &["1844", "2178"]);
    assert_model_alone_is_as_shipped("bomberman", &["bomber-man", "16919", "16918"]);
}

#[test]
fn a_manifest_with_only_the_model_has_the_shipped_functions() {
    let sandbox = Sandbox::with_problems(&["bomberman", "game-map"]);
    // Each function is right only on a case as simple as the one below.
    let game_map = "
        fn solution(maps: Vec<Vec<i32>>) -> i32 {
            maps[0].len() as i32
        }
    ";
    let bomberman = "
        #[allow(non_snake_case)]
        fn bomberMan(_seconds: i32, grid: Vec<String>) -> Vec<String> {
            grid
        }
    ";
    sandbox.case("game-map", "a", "[[1, 1, 1]]\n", "3\n");
    sandbox.case("bomberman", "a", "1 2 1\nO.\n", "O.\n");

    for (problem, function) in [("game-map", game_map), ("bomberman", bomberman)] {
        sandbox.fixture("function.rs", function);
        let verify = format!("verify {problem} --case a --solution function.rs");
        let shipped = sandbox.judge(&verify).expect_passed(1).table();

        sandbox.settings(problem, &format!("model = \"{problem}\""));
        sandbox.judge(&verify).expect_table(0, &shipped);
    }
}
