//! If Cargo runs it, the pasted file behaves the same; otherwise the refusal names the cause.

use crate::sandbox::{compile, run, Sandbox};
use std::process::Command;

const ALGO: [(&str, &str); 10] = [
    ("src/lib.rs", "#![no_std]\n#![deny(missing_docs)]\n//! Docs.\nextern crate alloc;\n#[macro_use]\nmod macros;\npub mod graph;\npub mod unused;\nmod extend;\nmod operators;
        pub use graph::{paths::Path, Graph as Net};\npub use unused::Unused;\n/// All.\npub mod prelude { pub use crate::{extend::*, Net, Unused}; }
        /// Which.\npub fn which() -> bool { cfg!(feature = \"on\") && !cfg!(feature = \"off\") }\n#[cfg(test)]\nmod tests;"),
    ("src/macros.rs", "/// Twice.\n#[macro_export]\nmacro_rules! twice { ($x:expr) => { $crate::graph::add($x, $x) }; }
        /// Four times.\n#[macro_export]\nmacro_rules! four { ($x:expr) => { $crate::twice!($crate::twice!($x)) }; }"),
    ("src/graph/mod.rs", "//! Graphs.\npub mod paths;\npub(crate) type Option = u8;\n/// A graph.\npub struct Graph(pub i32);
        /// Adds.\npub fn add(a: i32, b: i32) -> i32 { base::id(a) + b }\n#[test]\nfn only_for_tests() {}"),
    ("src/graph/paths.rs", "//! Paths.\n/// A path.\npub struct Path;\nimpl Path { /// Its length.\npub fn len() -> usize { assert!(true); alloc::vec![0 as super::Option; twice!(2) as usize].len() } }"),
    ("src/unused.rs", "//! Unused.\n/// Unused.\npub struct Unused;"),
    ("src/extend.rs", "/// Squares.\npub trait Square { /// Its square.\nfn square(self) -> i32; }\nimpl Square for i32 { fn square(self) -> i32 { self * self } }"),
    ("src/operators.rs", "impl core::ops::Neg for crate::Net { type Output = i32; fn neg(self) -> i32 { -self.0 } }"),
    ("src/tests.rs", "fn only_for_tests() {}"),
    ("../base/src/lib.rs", "pub fn id(x: i32) -> i32 { x }\npub fn read() -> i32 { shared_io::Scanner::new(std::io::stdin()).read().unwrap() }"),
    ("../it/src/data.txt", "가\"\n"),
];

/// Each prints something that depends on the feature that it tries.
const PROGRAMS: [&str; 12] = [
    "use algo::{Net, Path};\nfn main() { println!(\"{} {} {}\", -Net(3), Path::len(), algo::which()) }",
    "use algo::prelude::*;\nmod inner { pub fn go() -> i32 { let n = ::ground::read(); algo::four!(n) } }\nfn main() { println!(\"{}\", inner::go().square()) }",
    "#[macro_use]\nextern crate algo as lib;\nmod inner { pub fn go() -> i32 { twice!(lib::graph::add(1, 2)) } }\nfn main() { println!(\"{}\", inner::go()) }",
    "use algo::graph::*;\nuse algo::twice;\nfn main() { let x: Option<i32> = Some(twice!(add(1, 1))); println!(\"{x:?}\") }",
    "//! Docs.\n#![allow(unused_macros)]\nmacro_rules! assert { ($($t:tt)*) => { panic!() }; }\nmacro_rules! writeln { ($($t:tt)*) => { Ok(()) }; }
        fn main() { shared_io::print_line(algo::Path::len()).unwrap() }",
    "#![forbid(unsafe_code)]\n#![deny(warnings)]\nfn main() { shared_io::run(|s| shared_io::print_line(s.read::<i64>()?)) }",
    "use shared_io::{self, Result};\nfn f() -> Result<()> { shared_io::print_line(1) }\nfn main() { f().unwrap() }",
    "macro_rules! out { ($e:expr) => { shared_io::print_line($e) }; }\nmod solve { pub fn go() -> shared_io::Result<()> { out!(2) } }\nfn main() { solve::go().unwrap() }",
    "macro_rules! get { ($s:expr, $m:ident) => { $s.$m()? }; }\nfn main() { shared_io::run(|s| { let n = get!(s, token).len(); shared_io::print_line(n) }) }",
    "extern crate shared_io as io;\nmod flat;\n#[path = \"else/where.rs\"]\nmod moved;\nfn main() { io::print_line(flat::deep::N + moved::next::N).unwrap() }",
    "include!(\"else/next.rs\");\nfn main() { print!(\"{N} {} {:?} {} {}\", include_str!(\"data.txt\"), std::include_bytes!(\"data.txt\"), line!(), module_path!()) }",
    "fn main() { shared_io::run(|s| { let limit = std::time::Duration::from_secs(9).as_secs() as _; let x = s.read()?; shared_io::print_line(core::primitive::f64::min(x, limit)) }) }",
];

fn with_libraries() -> Sandbox {
    let sandbox = Sandbox::new();
    for line in ["new algo --lib", "new base --lib", "new it"] {
        sandbox.judge(line).expect(0, &[]);
    }
    let append = |name: &str, lines: &str| {
        let file = format!("{name}/Cargo.toml");
        sandbox.write(
            &file,
            sandbox.read(&file).replace("[dependencies]\n", &format!("[dependencies]\n{lines}\n")),
        );
    };
    append(
        "algo",
        "base = { path = \"../base\" }\n[features]\ndefault = [\"on\"]\non = []\noff = []",
    );
    append("base", "shared-io.workspace = true");
    append(
        "it",
        "algo = { path = \"../algo\" }\nground = { path = \"../base\", package = \"base\" }",
    );
    ALGO.iter().for_each(|(file, text)| sandbox.write(&format!("algo/{file}"), text));
    for (file, text) in [
        ("flat.rs", "pub mod deep;"),
        ("flat/deep.rs", "pub const N: u8 = 1;"),
        ("else/where.rs", "pub mod next;"),
        ("else/next.rs", "pub const N: u8 = 2; // last"),
    ] {
        sandbox.write(&format!("it/src/{file}"), text);
    }
    sandbox
}

#[test]
fn each_program_behaves_the_same_both_ways() {
    let sandbox = with_libraries();
    for (index, source) in PROGRAMS.iter().enumerate() {
        sandbox.write("it/src/main.rs", source);
        let mut cargo = sandbox.program(env!("CARGO"));
        cargo.env("CARGO_TARGET_DIR", sandbox.home.join("target")).args([
            "run",
            "--quiet",
            "--offline",
            "--package",
            "it",
        ]);
        let expected = run(&mut cargo, b"3\n").expect(0, &[]).stdout;
        let text = sandbox.judge("bundle it").expect(0, &[]).stdout;
        let program = compile(&sandbox, &sandbox.root.join("it/submit.rs"), "2021");
        assert_eq!(
            run(&mut Command::new(program), b"3\n").expect(0, &[]).stdout,
            expected,
            "{source}"
        );
        assert!(
            !expected.is_empty()
                && !text.contains("only_for_tests")
                && !text.contains("struct Unused"),
            "{index}: {text}"
        );
    }
}

#[test]
fn a_refusal_names_its_cause_and_an_error_its_place() {
    let sandbox = with_libraries();
    sandbox.write(
        "it/Cargo.toml",
        sandbox
            .read("it/Cargo.toml")
            .replace("[dependencies]", "[dependencies]\nproconio = \"0.4\""),
    );
    sandbox.write("base/src/lib.rs", "/// Docs.\n\npub fn id(x: i32) -> i32 { y }");
    for (source, cause) in [
        ("use proconio::input;\nfn main() {}", "proconio is not a path dependency"),
        (
            "fn main() {\nprintln!(env!(\"CARGO_PKG_NAME\")) }",
            "it/src/main.rs:2: env!(\"CARGO_PKG_NAME\")",
        ),
        ("mod lost;\nfn main() {}", "it/src/main.rs:1: cannot read"),
        ("#[cfg(test)]\nmod tests {\n}\nmod flat;\nfn main() { oops }", "it/src/main.rs:5:13"),
        ("fn main() { ground::id(1); }", "base/src/lib.rs:3"),
    ] {
        sandbox.write("it/src/main.rs", source);
        assert_eq!(sandbox.judge("bundle it").expect(1, &[cause]).stdout, "");
    }
}
