//! `input.format`, through the commands. The language has its own tests, beside its code.

use crate::sandbox::{run, with_numbers, Sandbox};

fn with_sum(solution: &str) -> Sandbox {
    let (sandbox, format) = (Sandbox::new(), "N\nA[N]\n\nwhere\n1 <= N <= 5000\n0 <= A <= 10^9\n");
    sandbox.problem(
        "sum",
        "",
        &[("input.format", format), ("src/main.rs", &with_numbers(solution))],
    );
    sandbox
}

const RIGHT: &str = "println!(\"{}\", all[1..].iter().sum::<i64>())";

#[test]
fn the_format_alone_finds_crashes_and_says_what_it_cannot() {
    let sandbox = with_sum(RIGHT);
    sandbox.judge("verify sum").expect(0, &["went unchecked", "there is no reference"]);
    sandbox.write("mine.rs", with_numbers("assert!(all[0] < 5000)"));
    sandbox.judge("verify sum --solution mine.rs").expect(1, &["RE on", "-full-"]);
    run(&mut sandbox.command(&["verify", "sum", "--input", "-"]), b"2\n1 -1")
        .expect(2, &["line 2: A = -1 breaks `0 <= A <= 10^9`"]);
    sandbox.write("sum/cases/a.in", "1 5");
    sandbox.write("sum/cases/a.out", "5");
    sandbox
        .judge("verify sum --case a")
        .expect(1, &["the case a is not valid: input.format: line 1"]);
    sandbox.write("sum/input.format", "N\nA[N\n");
    sandbox.judge("verify sum").expect(2, &["sum/input.format: line 2, column 4"]);
}

#[test]
fn generate_follows_its_seed_and_size() {
    let sandbox = with_sum(RIGHT);
    let generate =
        |flags: &str| sandbox.judge(&format!("generate sum {flags}")).expect(0, &[]).stdout;
    assert!(
        generate("--seed 2") == generate("--seed 2")
            && generate("--seed 2") != generate("--seed 3")
    );
    assert!(
        (4999..=5000).contains(&generate("--size full").lines().next().unwrap().parse().unwrap())
    );
    assert!((2..=3).contains(&generate("--size 3").lines().next().unwrap().parse().unwrap()));
}

#[test]
fn a_32_bit_overflow_comes_down_to_three_numbers() {
    let sandbox = with_sum("println!(\"{}\", all[1..].iter().sum::<i64>() as i32)");
    sandbox.write("sum/judge/reference.rs", with_numbers(RIGHT));
    sandbox
        .judge("stress sum --out small.in")
        .expect(1, &["expected \"2147483648\"", "nothing more can go"]);
    assert!(sandbox.read("small.in").starts_with("3\n"));
}

#[test]
fn a_slow_reference_is_used_on_the_small_inputs_and_a_validator_filters() {
    let sandbox = with_sum(&format!("assert!(all[1] % 3 != 1); {RIGHT}"));
    sandbox.write("sum/judge/validator.rs", with_numbers("assert!(all[1] % 3 != 1)"));
    sandbox.write(
        "sum/judge/reference.rs",
        with_numbers(&format!("while std::hint::black_box(all[0]) > 4000 {{}} {RIGHT}")),
    );
    sandbox.judge("verify sum").expect(0, &["went unchecked", "the reference is too slow"]);
}
