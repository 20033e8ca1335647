//! Reading code, run in each language that has it, with a `solve` that gives back what was read.

use crate::sandbox::Sandbox;

/// Every kind of layout that can be read word by word.
const WORDS: &str = r#"
T
T times:
  N n
  A[(N+1)/2]
  N times as i: B[i]
  n times: row
  2 times:
    one of:
      1 class x
      "a\b" "to" 개수
  until 0 0, at most 9 times: u v
"#;

/// These make the ends of lines matter.
const LINES: &str = r#"
  until "END", at most 9 times: text
  k maybe
"#;

const WORD_RULES: &str = "
where
1 <= T, N, n <= 9
-10^18 <= A, B <= 10^18
row is [.#]{N}
-10^25 <= class <= 10^25
x has 1 decimals
0 <= x <= 9
개수 is [a-z]
0 <= u, v <= N
";

const LINE_RULES: &str = "text is [a-zA-Z ]{0,20}\n1 <= k <= 9\nmaybe is [a-z]{0,3}\n";

const WORD_TEST: &str = "\
3 2
5 -1000000000000000000
1
2 3
4 5 6
..#
#..
a\\b to z
1 -10000000000000000000000000 2.5
0 3
1 2
0 0
";
const WORD_ANSWER: &str = "-1000000000000000000 5 #.. z -100000 2.5 2 3";

const LINE_TEST: &str = "END  of it\n\nEND\n7\n";
const LINE_ANSWER: &str = "2 <END  of it> <> 7 <>";

/// What a language's `solve` becomes. It prints a line for each part, and returns the field `n`.
struct Solve {
    language: &'static str,
    file: &'static str,
    unwritten: &'static str,
    print_words: &'static str,
    print_lines: &'static str,
    end: &'static str,
}

/// Judges two tests in one input.
#[track_caller]
fn assert_gives_back(solve: &Solve, has_lines: bool) {
    let of_lines = |text: &'static str| if has_lines { text } else { "" };
    let sandbox = Sandbox::empty();
    sandbox.judge(&format!("new it --language {}", solve.language)).expect(0, &[]);
    let format = [WORDS, of_lines(LINES), WORD_RULES, of_lines(LINE_RULES)].concat();
    sandbox.write("it/input.format", format);
    sandbox.judge("stub it").expect(0, &["Wrote"]);

    let file = format!("it/{}", solve.file);
    let body = [solve.print_words, of_lines(solve.print_lines), solve.end].concat();
    sandbox.write(&file, sandbox.read(&file).replace(solve.unwritten, &body));
    let input = format!("2\n{}", [WORD_TEST, of_lines(LINE_TEST)].concat().repeat(2));
    sandbox.write("input.txt", input);

    // A buffer may hold the answers back, so only the printed lines have a fixed order.
    let ran = sandbox.judge("run it input.txt --time-limit 30").expect(0, &[]);
    let (answers, printed): (Vec<&str>, Vec<&str>) = ran.stdout.lines().partition(|it| *it == "2");
    let of_one_test = if has_lines { vec![WORD_ANSWER, LINE_ANSWER] } else { vec![WORD_ANSWER] };
    assert_eq!(printed, of_one_test.repeat(2));
    assert_eq!(answers.len(), 2);
}

#[track_caller]
fn assert_reads(solve: &Solve) {
    assert_gives_back(solve, false);
    assert_gives_back(solve, true);
}

#[test]
fn rust_reads_every_kind_of_layout() {
    assert_reads(&Solve {
        language: "rust",
        file: "src/main.rs",
        unwritten: "todo!()",
        print_words: r#"
            if let [Query::AB { gaesu }, Query::Type1 { class, x }] = input.queries[..] {
                let row = String::from_utf8_lossy(&input.row[1]);
                print!("{} {} {row} {gaesu} ", input.a[1], input.b[2][1]);
                let edges = &input.edges;
                println!("{} {x} {} {}", class / 10i128.pow(20), edges.len(), edges[0].v);
            }"#,
        print_lines: r#"
            let text = &input.text;
            println!("{} <{}> <{}> {} <{}>", text.len(), text[0], text[1], input.k, input.maybe);"#,
        end: "input.n as i64",
    });
}

#[test]
#[ignore = "needs g++"]
fn cpp_reads_every_kind_of_layout() {
    assert_reads(&Solve {
        language: "cpp",
        file: "main.cpp",
        unwritten: r#"throw logic_error("solve is not written yet");"#,
        print_words: r#"
            cout << input.a[1] << ' ' << input.b[2][1] << ' ' << input.row[1] << ' '
                << input.queries[0].gaesu << ' '
                << (long long) (input.queries[1].class_ / 10000000000 / 10000000000) << ' '
                << input.queries[1].x << ' ' << input.edges.size() << ' ' << input.edges[0].v
                << '\n';"#,
        print_lines: r#"
            cout << input.text.size() << " <" << input.text[0] << "> <" << input.text[1] << "> "
                << input.k << " <" << input.maybe << ">\n";"#,
        end: "return input.n;",
    });
}

#[test]
#[ignore = "needs a JDK"]
fn java_reads_every_kind_of_layout() {
    assert_reads(&Solve {
        language: "java",
        file: "Main.java",
        unwritten: r#"throw new UnsupportedOperationException("solve is not written yet");"#,
        print_words: r#"
            System.out.println(input.a[1] + " " + input.b[2][1] + " " + input.row[1] + " "
                + input.queries[0].gaesu + " "
                + input.queries[1].class_.divide(BigInteger.TEN.pow(20)) + " "
                + input.queries[1].x + " " + input.edges.size() + " " + input.edges.get(0).v);"#,
        print_lines: r#"
            System.out.println(input.text.size() + " <" + input.text.get(0) + "> <"
                + input.text.get(1) + "> " + input.k + " <" + input.maybe + ">");"#,
        end: "return input.n;",
    });
}

#[test]
#[ignore = "needs Python"]
fn python_reads_every_kind_of_layout() {
    assert_reads(&Solve {
        language: "python",
        file: "main.py",
        unwritten: "raise NotImplementedError",
        print_words: r#"
    first, second = data.queries
    print(data.a[1], data.b[2][1], data.row[1], first.gaesu, second.class_ // 10**20, end=" ")
    print(second.x, len(data.edges), data.edges[0].v)"#,
        print_lines: r#"
    print(len(data.text), f"<{data.text[0]}> <{data.text[1]}>", data.k, f"<{data.maybe}>")"#,
        end: "\n    return data.n",
    });
}
