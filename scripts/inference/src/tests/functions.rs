//! Signatures and constraints in the manner of LeetCode and of Programmers.

use super::support::{assert_translates, infer, lines};
use crate::{Caution, Doubt};

fn leetcode(story: &str, example: &str, constraints: &str) -> String {
    let items = constraints.replace('<', "&lt;").replace(" / ", "</li><li>");
    format!(
        "<p>{story}</p><p>Example 1:</p><pre>Input: {example}\nOutput: 1</pre>\
         <p>Constraints:</p><ul><li>{items}</li></ul>"
    )
}

fn programmers(constraints: &str, table: &str) -> String {
    format!(
        "문제 설명\n풀어 보세요.\n제한사항\n{}\n입출력 예\n{table}\n",
        constraints.replace(" / ", "\n")
    )
}

#[test]
fn leetcodes_constraints_become_rules() {
    let example = r#"edges = [[0,1],[1,2]], n = 3, nums = [1,2,4], s = "ab c", t = "ab""#;
    let story = "Each edges[i] = [u_{i}, v_{i}] is a road.";
    let bounds = "1 <= n <= 9 / 0 <= u_{i}, v_{i} < n";
    assert_translates(
        &|constraint| infer(&leetcode(story, example, &format!("{bounds} / {constraint}")), None),
        &[
            ("edges[i].length == 2", "edges holds u v"),
            ("edges represents a valid tree.", "tree u v on n"),
            ("All the pairs [u_{i}, v_{i}] are distinct.", "distinct u v"),
            ("m == nums.length / 1 <= m <= 10^{5}", "1 <= len(nums) <= 10^5"),
            ("nums is sorted in strictly increasing order.", "sorted nums / distinct nums"),
            ("nums[0] == 1", "nums[0] == 1"),
            ("There is at least one 4 in nums.", "count(4 in nums) >= 1"),
            ("1 <= sum(nums) <= 99", "1 <= sum(nums) <= 99"),
            ("s consists of English letters and spaces ' '.", "s is [ A-Za-z]+"),
            ("t[i] is either 'a' or 'b'.", "t is [ab]+"),
            ("s != t", "?"),
            ("nums[0] is a prime.", "?"),
            ("1 <= t <= 99", "?"),
            ("The length of each word in s is at most 9.", "?"),
            ("The answer fits in a 32-bit integer.", "?"),
        ],
    );
}

#[test]
fn equal_lengths_are_of_several_lists_or_of_the_rows_of_one() {
    let example = r#"p = [1,2], q = [3,4], r = [5,6], words = ["ab","cd"]"#;
    assert_translates(
        &|constraint| infer(&leetcode("Solve it.", example, constraint), None),
        &[
            ("p, q and r have the same length.", "len(p) == len(q) == len(r)"),
            ("words[i].length == words[0].length", "len(words[i]) == len(words[0])"),
        ],
    );
}

#[test]
fn korean_constraints_become_rules() {
    let table = "n\tarr\ts\tresult\n3\t[1, 2, 3]\t\"left\"\t1";
    assert_translates(
        &|constraint| infer(&programmers(constraint, table), None),
        &[
            ("사람의 수 n은 2 이상 1,000,000 이하인 자연수입니다.", "2 <= n <= 1000000"),
            ("n은 10억 이하의 자연수입니다.", "n <= 1000000000 / 1 <= n"),
            ("1 ≤ arr의 길이 = n ≤ 100", "1 <= len(arr) == n <= 100"),
            ("arr의 모든 원소는 0 이상 n 이하입니다.", "0 <= arr <= n"),
            ("arr의 원소는 1, 2, 3 중 하나이며, 등급을 의미합니다.", "arr in {1, 2, 3}"),
            ("arr는 중복된 원소를 갖지 않습니다.", "distinct arr"),
            ("s는 알파벳 소문자와 공백으로만 이루어져 있습니다.", "s is [ a-z]+"),
            (r#"s는 "left" 또는 "right" 입니다."#, r#"s in {"left", "right"}"#),
            ("1 ≤ s ≤ 20", "1 <= len(s) <= 20"),
            ("답이 없으면 -1을 return 합니다.", ""),
            (r#"s는 "방향 거리" 형태이며, 명령을 의미합니다."#, "?"),
            ("답이 있는 경우만 입력으로 주어집니다.", "?"),
            ("arr의 원소는 1 이상 9 이하입니다(중복 없음).", "?"),
        ],
    );
}

#[test]
fn the_examples_and_the_bounds_give_the_signature() {
    let table = "no\tn\trows\tword\ton\tresult\n예1\t3\t[[1.5], []]\t\"a\"\ttrue\t[2]";
    let signature = |bound: &str| infer(&programmers(bound, table), None).signature.unwrap();
    assert_eq!(
        signature("1 ≤ n ≤ 2,147,483,647").to_string(),
        "solution(n: int, rows: [[double]], word: string, on: bool) -> [int]"
    );
    assert_eq!(
        signature("1 ≤ n ≤ 2,147,483,648").to_string(),
        "solution(n: long, rows: [[double]], word: string, on: bool) -> [long]"
    );
}

#[test]
fn a_given_signature_may_have_other_names() {
    let text = leetcode("Solve it.", "nums = [1]", "1 <= nums.length <= 5 / 0 <= nums[i] <= 9");
    let inferred = infer(&text, Some("f(a: [int]) -> int"));
    assert_eq!(lines(&inferred), "1 <= len(a) <= 5 / 0 <= a <= 9");
    assert!(inferred.signature.is_none() && inferred.cautions.is_empty());
}

#[test]
fn what_only_the_story_or_the_samples_tell_is_assumed_aloud() {
    let text = "문제 설명\n서로 연결된 섬을 세어 보세요.\n제한사항\n1 ≤ n ≤ 50\nlinks[i][i]는 항상 1입니다.\n\
                입출력 예\nn\tlinks\treturn\n2\t[[1, 0], [0, 1]]\t2\n";
    let assumed = ["symmetric links", "len(links) == n", "len(links[]) == n", "0 <= links <= 1"];
    assert_eq!(infer(text, None).format.doubts, assumed.map(|it| Doubt::Assumed(it.into())));
}

#[test]
fn a_promise_in_the_story_is_a_constraint() {
    let bounds = "1 <= nums.length <= 5 / 0 <= nums[i] <= 9";
    assert_translates(
        &|story| infer(&leetcode(story, "nums = [1]", bounds), None),
        &[
            ("It is guaranteed that nums is sorted in ascending order.", "sorted nums"),
            ("You may assume that exactly one pair adds up to ten.", "?"),
            ("The test cases are generated so that the answer exists.", "?"),
        ],
    );
}

#[test]
fn a_function_of_booleans_gets_a_format_that_generates() {
    let inferred = infer(&programmers("", "a\tb\tresult\ntrue\tfalse\ttrue"), None);
    let parsed = judge_parser::parse(&inferred.format.text, inferred.signature.as_ref());
    assert!(parsed.unwrap().is_some());
}

#[test]
fn a_copy_has_its_powers_restored_aloud() {
    let text = "Example 1:\nInput: x = 5\nOutput: 1\n\nConstraints:\n\n-231 <= x <= 2 * 104\n";
    let inferred = infer(text, Some("f(x: int) -> int"));
    assert_eq!(lines(&inferred), "-2^31 <= x <= 2 * 10^4");
    assert_eq!(inferred.cautions, [Caution::PowerRestored("-2^31 <= x <= 2 * 10^4".into())]);

    let unsure =
        infer(&text.replace("-231 <= x <= 2 * 104", "1 <= x <= 220"), Some("f(x: int) -> int"));
    assert_eq!(unsure.cautions, [Caution::MayBePower("1 <= x <= 220".into())]);

    let in_markup = infer(&leetcode("Solve it.", "x = 5", "1 <= x <= 104"), None);
    assert_eq!(lines(&in_markup), "1 <= x <= 104");
}
