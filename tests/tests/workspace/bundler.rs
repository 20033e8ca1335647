//! The bundler, on what breaks bundlers.

use crate::sandbox::{compile, root, run, Sandbox};
use std::process::Command;

fn bundle(source: &str) -> String {
    judge::bundle::bundle(source, &root().join("shared-io/src")).unwrap()
}

/// What the bundle of `source` prints for `input`.
fn output(source: &str, edition: &str, input: &str) -> String {
    let sandbox = Sandbox::new();
    sandbox.write("bundled.rs", bundle(source));
    let program = compile(&sandbox, &sandbox.root.join("bundled.rs"), edition);
    run(&mut Command::new(program), input.as_bytes()).expect(0, &[]).stdout
}

/// Items that must come through unchanged.
const AWKWARD: &str = r####"
const LINES: &str = "one
    /// two }
#[cfg(test)]
mod tests { \" shared_io::";
const RAW: &str = r##"a "# b // { \"##;
const CHARS: [char; 6] = ['{', '\'', '"', '/', '\\', 'é'];
const BYTES: (u8, &[u8]) = (b'}', br"/* \");
/* a /* nested } */ comment " */
fn first<'a, const N: usize>(words: &'a [&'static str; N]) -> &'a str {
    'found: loop { break 'found words[0]; }
}
#[cfg(not(test))]
const r#MODE: Sized2<{ 1 + 1 }> = Sized2 { name: "real" };
struct Sized2<const N: usize> { name: &'static str }
#[cfg(any(test, not(test)))]
fn both() -> Sized2<{ 4 >> 1 }> { MODE }
"####;

const AWKWARD_MAIN: &str = r#"
#[cfg(test)]
const MODE: u8 = { 0 };
mod inner {
    use shared_io::Scanner;
    pub struct Doubler;
    impl Doubler {
        #[cfg(test)]
        fn only_for_tests() {}
        pub fn read() -> i32 { 2 * Scanner::new(std::io::stdin()).read::<i32>().unwrap() }
    }
    #[cfg(all(unix, test))]
    mod only_for_tests { const BRACE: char = '}'; }
}
/// A test.
#[test]
fn only_for_tests() { assert_eq!("}", "{"); }
fn main() {
    let chars: String = CHARS.iter().collect();
    let all = format!("{}|{}|{}|{}|{}|{}", first(&[LINES]), RAW, chars, BYTES.0 as usize + BYTES.1.len(), both().name, inner::Doubler::read());
    ::shared_io::print_line(all).unwrap();
} // no final newline"#;

#[test]
fn awkward_source_survives() {
    let source = format!("//! Header.\nextern crate shared_io;\n{AWKWARD}{AWKWARD_MAIN}");
    let text = bundle(&source);
    assert!(text.starts_with("//! Header.\n") && text.contains(AWKWARD), "{text}");
    assert!(!text.contains("only_for_tests") && !text.contains("/// A test."));
    assert_eq!(bundle(&format!("\u{feff}{}", source.replace('\n', "\r\n"))), text);
    let expected = "one\n    /// two }\n#[cfg(test)]\nmod tests { \" shared_io::|a \"# b // { \\|{'\"/\\é|129|real|42\n";
    for edition in ["2015", "2024"] {
        assert_eq!(output(&source, edition, "21"), expected);
    }
}

const EVERY_INPUT: &str = include_str!("../../every-feature.in");
const EVERY_ANSWER: &str = include_str!("../../every-feature.out");

#[test]
fn the_small_bundle_gives_the_same_with_no_unsafe() {
    let sandbox = Sandbox::new();
    let every = sandbox.read("tests/every-feature.rs");
    sandbox.problem(
        "every",
        "small = true",
        &[("src/main.rs", &every), ("cases/a.in", EVERY_INPUT), ("cases/a.out", EVERY_ANSWER)],
    );
    sandbox.judge("verify every").expect(0, &[]);
    let text = sandbox.read("every/submit.rs");
    assert!(text.len() < 50_000 && !text.contains("unsafe"));
    let sum = "fn main() { shared_io::run(|s| { let (a, b): (i64, i64) = s.read()?; shared_io::print_line(a + b) }) }";
    sandbox.problem("sum", "", &[("src/main.rs", sum)]);
    let size = sandbox.judge("bundle sum --small").expect(0, &[]).stdout.len();
    assert!(size <= 10_000, "{size}");
    assert!(!sandbox.judge("bundle sum").expect(0, &["avx2"]).stdout.contains("decimal_bits"));
    sandbox.write("sum/src/main.rs", format!("{sum}//{}", "x".repeat(50_000)));
    sandbox
        .judge("bundle sum --for hackerrank")
        .expect(0, &["warning: sum/submit.rs is", "hackerrank takes about 50000"]);
}

#[test]
fn the_whole_library_works_once_bundled() {
    let source = crate::sandbox::read(root().join("tests/every-feature.rs"));
    for edition in ["2015", "2018", "2021", "2024"] {
        assert_eq!(output(&source, edition, EVERY_INPUT), EVERY_ANSWER);
    }
}

#[test]
fn each_part_of_the_library_works_alone() {
    for (body, expected, absent) in [
        ("Writer::new(std::io::stdout()).int(5).unwrap();", "5", "Scanner"),
        ("print_line(TOKEN_LIMIT).unwrap();", "268435456\n", "refill"),
        ("print!(\"{TOKEN_LIMIT}\");", "268435456", "enum Error"),
        ("run(|input| print_line(input.line()?.len()));", "3\n", "Readable"),
        ("run(|input| print_line(Scanner::token(input)?.len()));", "1\n", "fn line"),
        ("run(|input| print_line(f64::sqrt(input.read()?)));", "3\n", "fn fill"),
    ] {
        let source = format!("use shared_io::*;\nfn main() {{ {body} }}");
        assert_eq!(output(&source, "2021", "9 8"), expected);
        assert!(!bundle(&source).contains(absent), "{body} keeps {absent}");
    }
}

#[test]
fn a_source_without_the_library_gets_none() {
    let source = "// shared_io is not used here.\nfn main() {}\n";
    assert_eq!(bundle(source), source);
}

#[test]
fn source_that_is_cut_anywhere_keeps_its_text() {
    let source = format!("use shared_io::run;{AWKWARD}");
    for (end, _) in source.char_indices().step_by(3) {
        assert!(
            bundle(&source[..end]).starts_with(source[..end].trim_end()),
            "{:?}",
            &source[..end]
        );
    }
}

#[test]
fn bundle_prints_the_file_and_refreshes_it() {
    let sandbox = Sandbox::new();
    let fresh = bundle(&sandbox.read("ladder/src/main.rs"));
    sandbox.write("ladder/submit.rs", b"// my own \xB0\xA1 notes\r\n");
    let ran = sandbox.judge("bundle ladder").expect(0, &["refreshed ladder/submit.rs"]);
    assert!(ran.stdout == fresh && sandbox.read("ladder/submit.rs") == fresh);
    let copy = sandbox.root.join(ran.stderr.trim().split_once("the old text is in ").unwrap().1);
    assert_eq!(std::fs::read(copy).unwrap(), b"// my own \xB0\xA1 notes\r\n");
    sandbox
        .write("ladder/src/main.rs", sandbox.read("ladder/src/main.rs") + "// A routine change.\n");
    assert_eq!(sandbox.judge("bundle ladder --for boj").expect(0, &[]).stderr, "");
}

#[test]
fn a_broken_source_is_never_bundled() {
    let sandbox = Sandbox::new();
    let before = sandbox.read("ladder/submit.rs");
    for broken in ["mod elsewhere;\nfn main() {}", "fn main() { shared_io::run(|_| \"open }"] {
        sandbox.write("ladder/src/main.rs", broken);
        assert_eq!(sandbox.judge("bundle ladder").expect(1, &["does not compile"]).stdout, "");
        assert!(sandbox.read("ladder/submit.rs") == before);
    }
}

#[cfg(unix)]
#[test]
fn copy_uses_the_first_clipboard_tool_that_works() {
    let sandbox = Sandbox::new();
    let tool = |name: &str, body: &str| {
        sandbox.script(&format!("bin/{name}"), &format!("PATH=$REAL_PATH\n{body}"))
    };
    let copy = || {
        let mut command = sandbox.command(&["bundle", "ladder", "--copy"]);
        run(
            command
                .env("REAL_PATH", std::env::var_os("PATH").unwrap())
                .env("PATH", sandbox.root.join("bin")),
            b"",
        )
    };
    tool("rustc", "exec rustc \"$@\"");
    copy().expect(1, &["no clipboard tool found", "pbcopy", "wl-copy", "xclip", "clip.exe"]);
    tool("wl-copy", "exit 1");
    copy().expect(1, &["wl-copy could not reach a clipboard"]);
    tool("xclip", "test \"$*\" = '-selection clipboard' && cat > copied");
    assert_eq!(copy().expect(0, &["with xclip"]).stdout, "");
    assert!(sandbox.read("copied") == sandbox.read("ladder/submit.rs"));

    // clip.exe would copy a byte-order mark along with the text.
    tool("xclip", "exit 1");
    tool("clip.exe", "cat > copied");
    sandbox.write("ladder/src/main.rs", "// 가\nfn main() {}");
    copy().expect(0, &["with clip.exe"]);
    assert!(std::fs::read(sandbox.root.join("copied")).unwrap().starts_with(b"/\0/\0 \0\0\xAC"));
}
