//! `new --from` and `listen`, on small packages written here.

use crate::sandbox::{entries, with_numbers, Sandbox};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Stdio;

const DOUBLE: &str = "println!(\"{}\", all[0] * 2)";

fn with_source(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::new();
    files.iter().for_each(|(file, text)| sandbox.write(&format!("../repo/source/{file}"), text));
    sandbox.write("right.rs", with_numbers(DOUBLE));
    sandbox
}

#[test]
fn a_folder_of_cases() {
    let sandbox = with_source(&[
        ("test/sample-1.in", "2"),
        ("test/sample-1.out", "4"),
        ("test/random-1.in", "3"),
        ("main.py", ""),
    ]);
    sandbox
        .judge("new it --from ../repo/source")
        .expect(0, &["took 1 case", "1 input with no answer", "did not take main.py"]);
    sandbox
        .judge("verify it --solution right.rs")
        .expect(0, &["2/2 committed", "1 case went unchecked"]);
}

#[test]
fn a_kattis_package() {
    let validator = "mod ends; fn main() { let got = std::io::read_to_string(std::io::stdin()).unwrap(); ends::with(got.trim().len() == 1) }";
    let sandbox = with_source(&[
        ("problem.yaml", "# A comment\nname: \"Twice: *it*\" # too\nvalidator_flags: float_tolerance 1e-3\nlimits:\n  memory: 64\n"),
        ("data/secret/group/1.in", "2"),
        ("data/secret/group/1.ans", "4.0001"),
        ("submissions/accepted/a.rs", &with_numbers(DOUBLE)),
    ]);
    sandbox
        .judge("new plain --from ../repo/source")
        .expect(0, &["a.rs as judge/reference.rs", "did not take a time limit"]);
    sandbox.judge("verify plain --solution right.rs").expect(0, &["2 s, 64 MB"]);
    assert!(sandbox.read("plain/README.md").starts_with("# Twice: \\*it\\*\n"));

    sandbox
        .write("../repo/source/problem.yaml", "name:\n  en: Twice\nlimits:\n  time_limit: 1.5\n");
    sandbox.write("../repo/source/output_validator/main.rs", validator);
    sandbox.write(
        "../repo/source/output_validator/ends.rs",
        "pub fn with(is_right: bool) { std::process::exit(43 - is_right as i32) }",
    );
    sandbox.judge("new custom --from ../repo/source").expect(0, &["as judge/checker/"]);
    sandbox.judge("verify custom --solution right.rs").expect(0, &["1.5 s"]);
    sandbox.write("custom/cases/secret/group/1.in", "20");
    sandbox.judge("verify custom --solution right.rs").expect(1, &["WA on secret/group/1"]);
}

#[test]
fn a_problem_of_testcase_ac() {
    let sandbox = with_source(&[
        ("metadata.yaml", "title: \"두 배\"\nexternalLink: \"https://www.acmicpc.net/problem/99\"\ntimeLimitMs: 500\nmemoryLimitMb: 128\n"),
        ("sample_1.in", "2"),
        ("sample_1.out", "4"),
        ("testcase_1.txt", "3"),
        ("correct_a.rs", &with_numbers(DOUBLE)),
        ("rejected_a.rs", &with_numbers("println!(\"{}\", all[0].min(999) * 2)")),
        ("generator_a.rs", "// No testlib.h is needed.\nfn main() { println!(\"{}\", std::env::args().nth(1).unwrap().len()) }"),
        ("singlegen_big.rs", "fn main() { println!(\"1000\") }"),
        ("../third_party/testlib/testlib.h", "// a stand-in"),
    ]);
    #[cfg(unix)]
    std::os::unix::fs::symlink(&sandbox.root, sandbox.home.join("repo/source/outside")).unwrap();
    sandbox
        .judge("new it --from ../repo/source")
        .expect(0, &["took testlib.h", "did not take rejected_a.rs"]);
    assert_eq!(entries(&sandbox.root.join("it/cases")).len(), 3);
    sandbox
        .judge("verify 99 --solution ../repo/source/rejected_a.rs")
        .expect(1, &["boj", "2/2 committed", "0.5 s, 128 MB", "WA on singlegen_big"]);
}

#[test]
fn a_failed_import_leaves_nothing() {
    let sandbox = with_source(&[
        ("a.in", ""),
        ("a.out", ""),
        ("a.ans", ""),
        ("empty/notes.txt", ""),
        ("bad.json", "{\"name\": 1"),
    ]);
    let state = || (entries(&sandbox.root), sandbox.read("Cargo.toml"));
    let before = state();
    for (source, complaint) in [
        ("", "two answers"),
        ("empty", "holds no cases"),
        ("bad.json", "line 1, column 11"),
        ("missing", "cannot read"),
    ] {
        sandbox.judge(&format!("new it --from ../repo/source/{source}")).expect(2, &[complaint]);
    }
    assert_eq!(state(), before);
}

fn companion(title: &str, url: &str) -> String {
    format!(
        r#"{{"name": "{title}", "url": "{url}", "timeLimit": 1500, "memoryLimit": 256, "tests": [{{"input": "2\n", "output": "4\n"}}]}}"#
    )
}

#[test]
fn listen_takes_an_extensions_problems_and_nothing_else() {
    struct Listener(std::process::Child);
    impl Drop for Listener {
        fn drop(&mut self) {
            let _ = (self.0.kill(), self.0.wait());
        }
    }
    let sandbox = with_source(&[]);
    let mut listener = Listener(
        sandbox
            .command(&["listen", "--port", "0"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap(),
    );
    let greeting =
        BufReader::new(listener.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    let address = greeting.split(' ').nth(2).unwrap().trim_end_matches('.');
    assert!(address.starts_with("127.0.0.1:"));
    let _stalled = TcpStream::connect(address).unwrap();
    let send = |head: &str, body: &str| {
        let (mut stream, mut reply) = (TcpStream::connect(address).unwrap(), [0; 12]);
        stream
            .write_all(format!("{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len()).as_bytes())
            .unwrap();
        stream.read_exact(&mut reply).unwrap();
        String::from_utf8_lossy(&reply[9..]).into_owned()
    };
    let post = "POST / HTTP/1.1\r\nHost: localhost:10045\r\nContent-Type: application/json";
    let maze =
        companion(r#"미로 \"탐색\"\n{name} [x]"#, r#"https://www.acmicpc.net/problem/7?\"\n[lib]"#);
    for (head, status) in [
        (format!("{post}\r\nOrigin: https://example.com"), "403"),
        (format!("{post}\r\nOrigin: null"), "403"),
        (post.replace("localhost", "example.com"), "403"),
        (post.replace("application/json", "text/plain"), "415"),
        (post.replace("POST", "OPTIONS"), "405"),
        (format!("{post}\r\nContent-Length: 999999999"), "413"),
    ] {
        assert_eq!(send(&head, &maze), status, "{head}");
    }
    assert_eq!(send(post, "{}"), "400");
    let name = "miro-tamsaek-name-x";
    assert!(!sandbox.root.join(name).exists());

    assert_eq!(send(&format!("{post}\r\nOrigin: moz-extension://abc"), &maze), "200");
    assert!(sandbox
        .read(&format!("{name}/README.md"))
        .starts_with("# 미로 \"탐색\" {name} \\[x\\]\n"));
    sandbox.write(&format!("{name}/src/main.rs"), with_numbers(DOUBLE));
    assert_eq!(send(post, &maze), "200");
    sandbox.judge("verify 7").expect(0, &["boj", "1.5 s, 256 MB"]);
    for letter in ["A", "B"] {
        assert_eq!(
            send(
                post,
                &companion(
                    "1. Ladder",
                    &format!("https://codeforces.com/contest/1/problem/{letter}")
                )
            ),
            "200"
        );
    }
    assert!(sandbox.read("codeforces-1-ladder-2/Cargo.toml").contains("site = \"codeforces\""));
    assert!(!sandbox.root.join(format!("{name}-2")).exists());
}
