//! One statement gives the same problem in every form that people save it in.

use super::support::{infer, lines};
use crate::{Caution, Error, Statement, MEGABYTES_LIMIT};
use judge_signature::Void;
use judge_support::random::Random;

const SAVED: &str = r#"<!DOCTYPE html><html><head><title>B - Gap</title>
<meta property="og:url" content="https://atcoder.jp/contests/x/tasks/x_b" />
<script>if (a<b) { s = "<h3>Sample Input 9</h3>"; }</script></head><body>
<p>Time Limit: 2.5 sec / Memory Limit: 1024 MiB</p>
<span class="lang-ja"><h3>入力例 1</h3><pre>9</pre><h3>出力例 1</h3><pre>9</pre></span>
<span class="lang-en"><h3>Constraints</h3><ul>
<li><var><span class="katex"><math><semantics><mrow><mn>2</mn></mrow><annotation>2 \le N \le 10^5</annotation></semantics></math><span class="katex-html"><span>2≤N≤105</span></span></span></var></li>
<li><var>1 \le A_i \le 10^9</var></li>
<li><var>A_i \neq A_j</var></li></ul>
<h3>Input</h3><p>The input is given in the following format:</p><pre><var>N</var>
<var>A_1</var> <var>\ldots</var> <var>A_N</var>
</pre><h3>Output</h3><p>An absolute error of at most <var>10^{-6}</var> is allowed.</p>
<h3>Sample Input 1 <span class="btn btn-copy">Copy</span></h3><pre>2
4 9
</pre><h3>Sample Output 1</h3><pre>5
</pre><p>Take the two of them.</p></span></body></html>"#;

const MARKDOWN: &str = r"# B - Gap

## Constraints

- $2 \le N
  \le 10^5$
- $1 \le A_i \le 10^9$
- $A_i \neq A_j$

## Input

```
N
A_1 ... A_N
```

## Sample Input 1

```text
2
4 9
```

## Sample Output 1

```
5
```
";

/// `·` stands for a blank, and `∘` for a space of no width.
const COPIED: &str = "Constraints\n2≤N≤10·\n5\n·\n1≤A·\ni\n∘\n·≤10·\n9\n·\n\
    A·\ni\n∘\n·\n\u{e020}\n=A·\nj\n∘\n·\n\
    Input\nThe input is given in the following format:\n\nN\nA·\n1\n∘\n··\n…·\nA·\nN\n∘\n·\n\
    Output\nPrint it.\n\nSample Input 1\nCopy\n2\n4 9\nSample Output 1\nCopy\n5\nTake the two of them.\n";

const TYPED: &str = "Constraints\n2 <= N <= 10⁵\n1 <= A_i <= 10^9\nA_i != A_j\n\n\
    Input\nN\nA_1 ... A_N\n\nSample Input 1\n2\n4 9\n\nSample Output 1\n5\n";

fn forms() -> [String; 6] {
    let copied = COPIED.replace('·', " ").replace('∘', "\u{200b}");
    [
        SAVED.into(),
        MARKDOWN.into(),
        copied,
        TYPED.into(),
        TYPED.replace('\n', " \n"),
        format!("// {}", TYPED.replace('\n', "\n// ")),
    ]
}

#[test]
fn every_form_gives_the_same_samples_and_rules() {
    for text in forms() {
        let inferred = infer(&text, None);
        let expected = "N / A[N] / where / 2 <= N <= 10^5 / 1 <= A <= 10^9 / distinct A";
        assert_eq!(lines(&inferred), expected, "{text}");
        let [sample] = &inferred.samples[..] else { panic!("{text}") };
        assert_eq!(String::from_utf8_lossy(&sample.input).replace(" \n", "\n"), "2\n4 9\n");
        assert_eq!(sample.answer, b"5\n", "{text}");
    }
}

#[test]
fn a_saved_page_gives_its_title_link_and_limits() {
    let statement = Statement::read(SAVED).unwrap();
    let facts = statement.facts();
    assert_eq!(facts.title.as_deref(), Some("B - Gap"));
    assert_eq!(facts.links[0], "https://atcoder.jp/contests/x/tasks/x_b");
    assert_eq!([facts.seconds, facts.megabytes, facts.tolerance], [2.5, 1024.0, 1e-6].map(Some));
}

#[test]
fn only_the_pages_own_link_is_taken() {
    let links = |text: &str| Statement::read(text).unwrap().facts().links.clone();
    assert_eq!(links("[문제 링크](https://a.kr/lessons/1)"), ["https://a.kr/lessons/1"]);
    assert!(links("This question is the same as 7: https://a.com/problems/b").is_empty());
    assert!(links(r#"<p>See <a href="https://a.jp/tasks/b">B</a></p>"#).is_empty());
}

#[test]
fn a_limit_may_have_groups_of_digits() {
    let statement = Statement::read("Time limit: 1,500 ms, memory limit: 262,144 KB").unwrap();
    assert_eq!([statement.facts().seconds, statement.facts().megabytes], [1.5, 256.0].map(Some));
}

#[test]
fn markdowns_escapes_are_undone() {
    let text = "## 입출력 예\n| my\\_list | result |\n|---|---|\n| \\[1, 2\\] | 3 |\n";
    let signature = infer(text, None).signature.unwrap();
    assert_eq!(signature.to_string(), "solution(my_list: [int]) -> int");
}

#[test]
fn what_may_be_wrong_with_the_samples_is_named() {
    let cautions = |text: &str| infer(text, None).cautions;
    assert_eq!(cautions(&MARKDOWN.replace("\n5\n", "\n")), [Caution::EmptyAnswer(1)]);
    assert_eq!(cautions(&MARKDOWN.replace("\n5\n", "\n0.5\n")), [Caution::NoTolerance]);
    let twice = infer(&MARKDOWN.repeat(2), None);
    assert_eq!((twice.samples.len(), twice.cautions), (1, vec![Caution::SeveralProblems]));
}

#[test]
fn other_sites_give_their_samples() {
    for text in [
        "<h2>예제 입력 1 <button>복사</button></h2><pre>1 2\n</pre><h2>예제 출력 1</h2><pre>3</pre>",
        "<div>Examples</div><div>Input</div><pre><div>1 2</div></pre><div>Output</div><pre>3<br></pre>",
        "<table><tr><th>Sample Input 1</th><th>Sample Output 1</th></tr>\
         <tr><td><pre>1 2</pre></td><td><pre>3</pre></td></tr></table>",
    ] {
        let inferred = infer(text, None);
        let [sample] = &inferred.samples[..] else { panic!("{text}") };
        assert_eq!([&sample.input[..], &sample.answer], [&b"1 2\n"[..], b"3\n"], "{text}");
    }
}

#[test]
fn a_text_that_is_no_statement_is_refused() {
    let outcome = |text: &str| Statement::read(text)?.as_program().map(|_| ());
    for text in ["", "fn main() {}", "<p>Constraints</p>"] {
        assert_eq!(outcome(text), Err(Error::NoStatement));
    }
    assert_eq!(outcome(&" ".repeat((MEGABYTES_LIMIT << 20) + 1)), Err(Error::TooLarge));
}

#[test]
fn a_damaged_statement_never_gives_a_format_that_its_samples_break() {
    let mut random = Random::new(1);
    let mut usable = 0;
    for text in forms().iter().cycle().take(150) {
        let mut letters: Vec<char> = text.chars().collect();
        for _ in 0..3 {
            let at = random.below(letters.len());
            letters[at] = random.pick(&['_', '{', '<', '\n', '9', '.', '(', '가', '\\', '|', '`']);
        }
        let statement = Statement::read(&String::from_iter(letters)).unwrap();
        let _ = statement.as_function(None, Void::Prints);
        let Some(inferred) = statement.as_program().ok().filter(|it| it.format.is_usable) else {
            continue;
        };
        let parsed = judge_parser::parse(&inferred.format.text, None).unwrap().unwrap();
        let format = judge_format::Format::new(parsed);
        assert!(inferred.samples.iter().all(|sample| format.validate(&sample.input).is_ok()));
        usable += 1;
    }
    assert!(usable > 50, "{usable}");
}
