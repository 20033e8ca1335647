//! The committed files that people paste, as processes.

use crate::sandbox::{compile, read, root, run, Sandbox};
use judge::workspace::Workspace;
use std::io::Write;
use std::process::{Command, Stdio};
use workspace_tests::solutions::NAMES;

#[test]
fn no_submit_file_is_stale() {
    let workspace = Workspace::locate().unwrap();
    for problem in NAMES {
        let fresh = workspace.bundle(&workspace.main_source(problem).unwrap()).unwrap();
        assert!(
            read(workspace.root.join(problem).join("submit.rs")).replace("\r\n", "\n") == fresh,
            "{problem}/submit.rs is stale; refresh it with `cargo judge bundle {problem}`"
        );
    }
}

#[test]
fn submit_files_are_lean() {
    for problem in NAMES {
        let text = read(root().join(problem).join("submit.rs"));
        let library = text
            .strip_prefix(&read(root().join(problem).join("src/main.rs")))
            .expect("the solution comes first");
        assert!(text.len() <= 16_000, "{problem}: {} bytes", text.len());
        for unwanted in
            ["///", "//!", "cfg(test)", "Writer", "avx2", &format!("{}/", root().display())]
        {
            assert!(!library.contains(unwanted), "{problem}: {unwanted}");
        }
    }
}

#[test]
fn submit_files_behave_in_every_edition() {
    let sandbox = Sandbox::new();
    for (problem, edition) in
        NAMES.into_iter().flat_map(|name| ["2015", "2018", "2021", "2024"].map(|year| (name, year)))
    {
        let program = compile(&sandbox, &root().join(problem).join("submit.rs"), edition);
        let command = || {
            let mut command = Command::new(&program);
            command.env_remove("OUTPUT_PATH");
            command
        };
        let example = |extension: &str| {
            read(root().join(problem).join(format!("cases/example-2.{extension}")))
        };
        let ran = run(&mut command(), example("in").as_bytes());
        assert_eq!((ran.code, ran.stdout, &*ran.stderr), (Some(0), example("out"), ""));

        for (input, cause) in [(&b"2 2 x"[..], "found \"x\""), (b"\xFF\xFE2\0", "UTF-16")] {
            let ran = run(&mut command(), input).expect(1, &["error: line 1, column ", cause]);
            assert_eq!((&*ran.stdout, ran.stderr.lines().count()), ("", 1));
        }

        let mut child = command()
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        drop(child.stdout.take());
        child.stdin.take().unwrap().write_all(example("in").as_bytes()).unwrap();
        let closed = child.wait_with_output().unwrap();
        assert_eq!((closed.status.code(), &*closed.stderr), (Some(0), &b""[..]));
    }
}

#[test]
fn bomberman_answers_through_output_path() {
    let sandbox = Sandbox::new();
    let program = compile(&sandbox, &root().join("bomberman/submit.rs"), "2021");
    let file = sandbox.home.join("answer");
    let with_path =
        |path: &std::path::Path, input| run(Command::new(&program).env("OUTPUT_PATH", path), input);
    assert_eq!(with_path(&file, b"1 2 5\nO.").expect(0, &[]).stdout, "");
    with_path(&file, b"1 2 5\nx.").expect(1, &[]);
    assert_eq!(read(&file), "OO\n", "bad input must leave the file alone");
    with_path(&file.join("below"), b"1 2 5\nO.").expect(1, &["cannot write the answer", "below"]);
    assert_eq!(with_path("".as_ref(), b"1 2 5\nO.").stdout, "OO\n");
}
