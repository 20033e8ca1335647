//! What users stored, and wrote, for earlier releases.

use crate::sandbox::{with_numbers, Sandbox};
use judge::problems::{built_in, Function, Judge, Limits};

/// Format 1: paired cases, two limits, and the three programs in `stress/`.
#[test]
fn a_problem_in_format_1_opens_whole() {
    let sandbox = Sandbox::new();
    let manifest = "[package]\nname = \"old\"\nversion.workspace = true\nedition.workspace = true\n\n[package.metadata.judge]\n\
        time-limit-seconds = 3\nmemory-limit-mb = 64\n\n[dependencies]\nshared-io.workspace = true\n";
    let generator = "fn main() { let words: Vec<u64> = std::env::args().skip(1).map(|word| word.parse().unwrap()).collect();
        assert!(words.len() == 2 && words[0] < 1 << 31 && (2..=100).contains(&words[1])); println!(\"{}\", words[0] % 50 + words[1] + 30) }";
    let double = with_numbers("println!(\"{}\", all[0] * 2)");
    let files = [
        ("Cargo.toml", manifest),
        ("src/main.rs", &with_numbers("println!(\"{}\", all[0] % 30 * 2)")),
        ("cases/one.in", "4\n"),
        ("cases/one.out", "8\n"),
        ("stress/generator.rs", generator),
        ("stress/reference.rs", &double),
        ("stress/validator.rs", &with_numbers("assert!(all.len() == 1 && all[0] != 30)")),
    ];
    sandbox.problem("old", "", &files);
    sandbox.judge("verify old").expect(1, &["1/1 committed", "3 s, 64 MB", "WA on generated-2a"]);
    sandbox.judge("stress old --out small.in").expect(1, &["nothing more can go"]);
    assert_eq!(sandbox.read("small.in"), "31\n");
}

/// The other tests use the rest of what the crate exports.
#[test]
fn the_released_types_keep_their_shape() {
    let judge = built_in("game-map").unwrap().judge("game-map", None).unwrap();
    let Judge { name, limits, has_output_path, forbids_stderr: _, function: _ } = judge;
    let Function { python, javascript: _, java: _, cpp: _, exports: _, wrapper: _ } =
        judge.needs_function("game-map").unwrap();
    assert!(name == "programmers" && !has_output_path && python.contains("OUTPUT_PATH"));
    assert_eq!(limits.on_the_clock(), Limits::new(2, 512).on_the_clock());
    let workspace = judge::workspace::Workspace {
        root: crate::sandbox::root().into(),
        cache: std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("judge-cache"),
    };
    assert_eq!(workspace.problem(Some(&"./ladder/".into())).unwrap(), "ladder");
    assert!(judge::bundle::needs_library("use shared_io::run;") && built_in("other").is_none());
    assert_eq!(judge::random::hash("a"), 0xAF63_DC4C_8601_EC8C);
    let (judge::Error::Usage(text) | judge::Error::Failed(text) | judge::Error::Compile(text)) =
        workspace.problem(Some(&"zzz".into())).unwrap_err();
    assert_eq!(text, "unknown problem \"zzz\"");
}
