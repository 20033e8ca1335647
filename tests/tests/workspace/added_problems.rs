//! The journey of a problem that the user adds.

use crate::sandbox::{entries, run, Sandbox};

const GENERATOR: &str = r#"fn main() {
    let numbers: Vec<u64> = std::env::args().skip(1).map(|word| word.parse().unwrap()).collect();
    let values: Vec<String> = (0..numbers[1] + 3).map(|index| (numbers[0] * (index + 7) % 211).to_string()).collect();
    println!("{}\n{}", values.len(), values.join(" "));
}"#;

/// A program that reads all the numbers into `all`, and then runs `body`.
fn with_numbers(body: &str) -> String {
    let read = "std::io::read_to_string(std::io::stdin()).unwrap().split_whitespace().map(|word| word.parse().unwrap()).collect()";
    format!("fn main() {{ let all: Vec<i64> = {read}; {body} }}")
}

fn with_sum_problem() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.judge("new my-sum").expect(0, &["Added my-sum"]);
    sandbox.write("my-sum/cases/one.in", "3\n1 2 -7\n");
    sandbox.write("my-sum/cases/one.out", "-4\n");
    sandbox
}

#[test]
fn a_new_problem_verifies_bundles_and_builds() {
    let sandbox = with_sum_problem();
    sandbox.judge("new no-cases").expect(0, &[]);
    sandbox.judge("verify no-cases").expect(1, &["no cases"]);
    sandbox.judge("verify my-sum").expect(0, &["1/1 committed", "2 s, 512 MB"]);
    assert!(
        sandbox.judge("bundle my-sum").expect(0, &["mod shared_io"]).stdout
            == sandbox.read("my-sum/submit.rs")
    );
    assert!(sandbox.read("my-sum/README.md").starts_with("# my-sum"));
    let mut cargo = sandbox.program(env!("CARGO"));
    run(cargo.args(["run", "--quiet", "--offline", "--locked", "--package", "my-sum"]), b"2 20 22")
        .expect(0, &["42"]);
    sandbox.judge("explain my-sum").expect(2, &["no explanation"]);
}

#[test]
fn limits_come_from_the_manifest() {
    let sandbox = with_sum_problem();
    let manifest = sandbox.read("my-sum/Cargo.toml");
    sandbox.write(
        "my-sum/Cargo.toml",
        manifest.replace("= 2\n", "=1.5 # slow\n").replace("512", "64").replace('\n', "\r\n"),
    );
    sandbox.judge("verify my-sum").expect(0, &["1.5 s, 64 MB"]);
    sandbox.write("my-sum/Cargo.toml", manifest.replace("512", "\"lots\""));
    sandbox.judge("verify my-sum").expect(2, &["Cargo.toml, line 9"]);
}

#[test]
fn stress_works_with_a_generator_and_a_reference() {
    let sandbox = with_sum_problem();
    sandbox.judge("stress my-sum").expect(2, &["--generator"]);
    sandbox.write("gen.rs", GENERATOR);
    sandbox.judge("stress my-sum --generator gen.rs").expect(2, &["--reference"]);
    sandbox.write("right.rs", with_numbers("println!(\"{}\", all[1..].iter().sum::<i64>());"));
    let stress = "stress my-sum --runs 20 --generator gen.rs --reference right.rs";
    sandbox.judge(stress).expect(0, &["No difference"]);

    sandbox.write(
        "wrong.rs",
        with_numbers(
            "println!(\"{}\", all[1..].iter().map(|&value| value as i8 as i64).sum::<i64>());",
        ),
    );
    sandbox
        .judge(&format!("{stress} --solution wrong.rs"))
        .expect(1, &["WA", "give a --validator"]);
    sandbox.write(
        "valid.rs",
        with_numbers("assert!(all[0] > 0 && all[0] as usize == all.len() - 1);"),
    );
    sandbox
        .judge(&format!("{stress} --solution wrong.rs --validator valid.rs --save"))
        .expect(1, &["nothing more can go"]);
    assert_eq!(
        [sandbox.read("my-sum/cases/stress-1.in"), sandbox.read("my-sum/cases/stress-1.out")],
        ["1\n128\n", "128\n"]
    );

    sandbox.write("my-sum/stress/generator.rs", GENERATOR);
    sandbox.write("my-sum/stress/reference.rs", sandbox.read("right.rs"));
    sandbox.judge("stress my-sum --runs 5").expect(0, &[]);
    sandbox.judge("verify my-sum").expect(0, &["2/2 committed", " generated "]);
}

#[cfg(unix)]
#[test]
fn helpers_may_be_commands() {
    let sandbox = with_sum_problem();
    let stress = |reference| {
        run(
            &mut sandbox.command(&[
                "stress",
                "my-sum",
                "--runs",
                "9",
                "--generator",
                "echo 2",
                "--reference",
                reference,
            ]),
            b"",
        )
    };
    stress("read n a b; echo $((a + b))").expect(0, &["No difference"]);
    stress("echo broken >&2; exit 4").expect(2, &["the reference exited with status 4", "broken"]);
}

#[test]
fn a_bad_name_touches_nothing() {
    let sandbox = Sandbox::new();
    let state = || (entries(&sandbox.home), entries(&sandbox.root), sandbox.read("Cargo.toml"));
    let before = state();
    let taken = [
        "ladder",
        "game_map",
        "shared_io",
        "scripts",
        "tests",
        "judge",
        "target",
        "workspace-tests",
    ];
    let unsafe_names = [
        "../out",
        "a/b",
        ".",
        "",
        "a b",
        "a\"b",
        "Ladder",
        "1260",
        "né",
        "fn",
        "std",
        "con",
        "com1",
        &"a".repeat(65),
    ];
    for name in taken.into_iter().chain(unsafe_names) {
        sandbox.judge_with("new", name).expect(2, &["cannot call a problem"]);
    }
    assert_eq!(state(), before);
}
