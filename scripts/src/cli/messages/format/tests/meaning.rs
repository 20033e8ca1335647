//! The words for a file that parses, but whose names or rules make no sense.

use super::support::{mistake, mistake_in_rule, parse, parse_function};
use crate::cli::messages::format::error;

fn mistake_for_function(rules: &str) -> String {
    error(&parse_function("f(n: int) -> int", rules).err().expect("the file is refused"))
}

/// Why the last attempt to generate an input failed, for a file that is accepted.
fn dead_end(fixture: &str) -> String {
    let message = error(&parse(fixture).unwrap().generate(1, Some(5), 1).unwrap_err());
    let start = "found no input that meets all the rules; in the last try, ";
    message.strip_prefix(start).expect(&message).to_string()
}

#[test]
fn an_element_that_cannot_be_checked_is_refused() {
    let refusal = |rule: &str| mistake(&format!("N\nA[N]\nN times: B[N]\nwhere\n{rule}"));
    assert_eq!(
        refusal("N[1] == 0"),
        "line 5, column 1: N takes one index for each list around it, and only in a rule"
    );
    for rule in ["A[5] <= A[i]", "B[i][j] < B[j][i]", "A[i] < A[j]", "A[B] == 1"] {
        assert!(refusal(rule).contains("cannot be checked row by row"), "{rule}");
    }
    assert!(refusal("A[n-1] == 0").ends_with("found n"));
    assert!(refusal("symmetric A").ends_with("does not suit these names"));
    assert!(refusal("count(\"a\" in A) == 1").ends_with("does not suit these names"));
}

#[test]
fn a_prime_has_at_most_64_bits() {
    assert_eq!(
        mistake("p\nwhere\nprime p\np <= 10^20"),
        "line 1, column 1: p is a prime, so it needs an upper bound below 2^64"
    );
}

#[test]
fn a_name_must_be_declared_before_it_is_used() {
    let expected = "expected a name that the layout gives before here, and not in another list";
    let undeclared = "
        N
        where
        1 <= M <= 5
    ";
    assert_eq!(mistake(undeclared), format!("line 3, column 6: {expected}, found M"));

    let declared_later = "
        A[N]
        N
    ";
    assert_eq!(mistake(declared_later), format!("line 1, column 3: {expected}, found N"));

    let in_another_list = "
        A[3] B[3]
        where
        A <= B
    ";
    assert_eq!(mistake(in_another_list), format!("line 3, column 1: {expected}, found A"));

    assert_eq!(
        mistake_in_rule("T is [a-z]"),
        "line 4, column 1: expected a name from the layout, found T"
    );
}

#[test]
fn a_name_may_be_declared_and_described_only_once() {
    assert_eq!(
        mistake("N N"),
        "line 1, column 3: expected a new name, found N, which is in use here"
    );
    assert_eq!(
        mistake("N A[N as N]"),
        "the layout: expected a new name, found N, which is in use here"
    );
    let file = "
        x
        where
        x has 2 decimals
        x is [0-9]
    ";
    assert_eq!(mistake(file), "line 4, column 1: x is described twice");
}

#[test]
fn a_word_with_spaces_must_end_its_line() {
    let file = "
        S x
        where
        S is [a ]{3}
        x == 1
    ";
    assert_eq!(mistake(file), "line 1, column 1: S may hold spaces, so it must end its line");
}

#[test]
fn a_formula_can_use_only_the_length_of_a_word() {
    let file = "
        S
        where
        S is [a-z]{1,9}
        1 <= S
    ";
    assert_eq!(mistake(file), "line 4, column 6: S is a word; write len(S) for its length");
}

#[test]
fn decimals_are_refused_where_a_whole_number_is_needed() {
    assert_eq!(mistake("N A[N * 0.5]"), "a count must be a whole number, near N");
    assert_eq!(
        mistake_in_rule("(A + N) / 0.5 <= 9"),
        "`/`, `%` and `^` take whole numbers, and `*` 18 decimals in all, near A, N"
    );
}

#[test]
fn a_sum_needs_a_name_and_a_bound_that_is_known_in_time() {
    let too_late = "line 4, column 1: a sum's bound must be known before its terms";
    assert_eq!(mistake_in_rule("sum (1) <= 9"), "line 4, column 1: expected a name to sum");
    assert_eq!(mistake_in_rule("sum N <= S"), too_late);
    assert_eq!(mistake_in_rule("sum A <= A"), too_late);
}

#[test]
fn a_rule_on_a_list_needs_names_that_suit_it() {
    assert_eq!(
        mistake_in_rule("distinct N A"),
        "line 4, column 1: expected a list, or names from one repeated line, found N A"
    );
    assert_eq!(
        mistake_in_rule("simple A A"),
        "line 4, column 1: `simple A A` does not suit these names"
    );
    assert_eq!(
        mistake_in_rule(r#"once "x" in A"#),
        r#"line 4, column 1: `once "x" in A` does not suit these names"#
    );
}

#[test]
fn a_function_has_mistakes_of_its_own() {
    let with_layout = "
        n
        where
    ";
    assert_eq!(
        mistake_for_function(with_layout),
        "line 1, column 1: expected only rules, since a function's signature is its layout, \
         found \"n\""
    );
    assert_eq!(
        mistake_for_function("ragged n"),
        "line 1, column 1: expected a list that a function takes, found n"
    );
    assert_eq!(
        mistake_for_function("n <= 9"),
        "the signature: n has no lower bound within 10^30; give it a rule such as `1 <= n <= 100`"
    );
    assert_eq!(
        error(&parse_function("f(s: string) -> int", "len(s) <= 9").err().unwrap()),
        "s is a string, so it needs a rule such as `s is [a-z]{1,100}`"
    );
}

#[test]
fn a_number_needs_both_bounds() {
    let file = "
        N K
        where
        1 <= N <= 5
        1 <= K
    ";
    assert_eq!(
        mistake(file),
        "line 1, column 3: K has no upper bound within 10^30; \
         give it a rule such as `1 <= K <= 100`"
    );
}

#[test]
fn rules_that_contradict_each_other_are_named() {
    assert_eq!(mistake_in_rule("2 < 1 # never"), "no input can meet `2 < 1`");

    let empty_range = "
        N
        where
        5 <= N <= 4
    ";
    assert_eq!(
        mistake(empty_range),
        "no value of N can meet `5 <= N <= 4` along with the other rules"
    );

    let too_few_values = "
        N
        A[N]
        where
        5 <= N <= 9
        1 <= A <= 4
        distinct A
    ";
    assert_eq!(
        mistake(too_few_values),
        "no value of N can meet `distinct A` along with the other rules"
    );
}

#[test]
fn a_contradiction_that_bounds_cannot_show_is_found_by_generating() {
    let file = "
        x
        where
        1 <= x <= 10^9
        x % 2 == 0
        x % 4 == 1
    ";
    assert_eq!(dead_end(file), "no value of x met `x % 2 == 0`");

    let only_blank_lines = "
        until end, at most 1 times: S
        where
        S is [a]{0}
    ";
    assert_eq!(dead_end(only_blank_lines), "line 2: an empty line at the end cannot be seen");
}

#[test]
fn an_input_that_must_be_huge_is_not_generated() {
    let huge_list = "
        N
        A[N]
        where
        N == 10^12
        0 <= A <= 1
    ";
    assert_eq!(dead_end(huge_list), "it passed the limit of 5 million numbers");

    let huge_word = "
        S
        where
        S is [a]{10^9}
    ";
    assert_eq!(dead_end(huge_word), "S was too long to write");
}
