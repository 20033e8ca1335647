//! Runs a program, and checks what it printed.

use super::unindented;
use std::io::Write;
use std::process::{Command, Stdio};

/// What a program left behind.
#[derive(Debug)]
pub struct Ran {
    /// The exit status, or `None` if a signal ended the program.
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

/// Runs `command` to its end, with `input` on its stdin.
pub fn run(command: &mut Command, input: &[u8]) -> Ran {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // The write may fail, because a program may refuse its input before it has read all of it.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    Ran {
        code: output.status.code(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

impl Ran {
    /// Checks the exit status, and that each of `parts` is on stdout or stderr.
    #[track_caller]
    pub fn expect(self, code: i32, parts: &[&str]) -> Ran {
        let all = self.printed();
        assert_eq!(self.code, Some(code), "{all}");
        for part in parts {
            assert!(all.contains(part), "{part:?} is not in:\n{all}");
        }
        self
    }

    /// Checks that verify has succeeded, with exactly this many cases.
    #[track_caller]
    pub fn expect_passed(self, cases: usize) -> Ran {
        self.expect_lines(0, &format!("{cases} passed, 0 failed"))
    }

    /// Checks the exit status, and that `lines` are on stdout, whole and one after another. The
    /// indentation that they share does not count.
    #[track_caller]
    pub fn expect_lines(self, code: i32, lines: &str) -> Ran {
        let expected = unindented(lines);
        let printed: Vec<&str> = self.stdout.lines().collect();
        let mut runs = printed.windows(expected.lines().count());
        let is_there = runs.any(|run| unindented(&format!("\n{}\n", run.join("\n"))) == expected);
        assert!(is_there, "these lines:\n{expected}\nare not in:\n{}", self.printed());
        self.expect(code, &[])
    }

    /// Checks the exit status, and the rows of verify's table. See [`Ran::table`] for their form.
    #[track_caller]
    pub fn expect_table(self, code: i32, rows: &str) -> Ran {
        assert_eq!(self.table(), unindented(rows), "in:\n{}", self.printed());
        self.expect(code, &[])
    }

    /// Checks that the call was refused with exit status 2, and with nothing but this one line.
    #[track_caller]
    pub fn expect_error(self, message: &str) {
        assert_eq!(self.printed(), format!("error: {message}\n"));
        assert_eq!(self.stdout, "");
        assert_eq!(self.code, Some(2));
    }

    /// Checks that `part` is on neither stdout nor stderr.
    #[track_caller]
    pub fn expect_no(self, part: &str) -> Ran {
        let all = self.printed();
        assert!(!all.contains(part), "{part:?} is in:\n{all}");
        self
    }

    /// The rest of the first line of stdout that starts with `label`.
    #[track_caller]
    pub fn after(&self, label: &str) -> &str {
        for line in self.stdout.lines() {
            if let Some(rest) = line.trim_start().strip_prefix(label) {
                return rest.trim();
            }
        }
        panic!("no {label:?} in {self:?}");
    }

    /// The rows of verify's table, without the measured time and memory, which differ from run to
    /// run. A row reads `ladder | boj | 1/1 committed | AC | 2 s, 512 MB`.
    pub fn table(&self) -> String {
        let mut table = String::new();
        // The first line is the table's header.
        for line in self.stdout.lines().skip(1) {
            let cells: Vec<&str> = line.split("  ").filter(|cell| !cell.is_empty()).collect();
            let cells: Vec<&str> = cells.into_iter().map(str::trim).collect();
            let [problem, site, cases, verdict, _time, _memory, limits] = cells[..] else { break };
            table += &format!("{problem} | {site} | {cases} | {verdict} | {limits}\n");
        }
        table
    }

    fn printed(&self) -> String {
        format!("{}{}", self.stdout, self.stderr)
    }
}
