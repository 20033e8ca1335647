//! A solution leaves no process running, and no file for the next case to find. The scripts here
//! save a process's id in the file `id`.

use super::{judge_script, judge_script_with};
use crate::sandbox::{run, Sandbox};
use std::process::Stdio;
use std::time::{Duration, Instant};

/// Whether `condition` comes to hold. This waits for far longer than that should take, but not
/// for as long as the scripts sleep.
fn eventually(condition: impl Fn() -> bool) -> bool {
    let deadline = Instant::now() + Duration::from_secs(20);
    while Instant::now() < deadline {
        if condition() {
            return true;
        }
        std::thread::sleep(Duration::from_millis(20));
    }
    false
}

fn has_saved_id(sandbox: &Sandbox) -> bool {
    sandbox.root.join("id").metadata().is_ok_and(|file| file.len() > 0)
}

/// Whether the process whose id was saved still exists. Signal 0 only checks for that.
fn is_running(sandbox: &Sandbox) -> bool {
    assert!(has_saved_id(sandbox), "the script saved no id");
    let ran = run(sandbox.program("sh").args(["-c", "kill -0 $(cat id)"]), b"");
    ran.code == Some(0)
}

#[test]
fn a_child_is_stopped_with_a_solution_that_exceeds_the_time_limit() {
    let script = "
        sleep 100 &
        echo $! > id
        wait
    ";
    let sandbox = Sandbox::new();
    judge_script_with(&sandbox, "--time-limit 0.3", script).expect(1, &["TLE on example-1"]);
    assert!(eventually(|| !is_running(&sandbox)));
}

#[test]
fn a_child_is_stopped_when_the_solution_ends() {
    let script = "
        sleep 100 &
        echo $! > id
        echo 0
    ";
    let sandbox = Sandbox::new();
    judge_script(&sandbox, script).expect_passed(1);
    assert!(eventually(|| !is_running(&sandbox)));
}

#[cfg(target_os = "linux")]
#[test]
fn a_child_that_leaves_its_process_group_is_stopped() {
    let script = "
        setsid sh -c 'echo $$ > id; exec sleep 100' &
        until test -s id; do sleep 0.01; done
        echo 0
    ";
    let sandbox = Sandbox::new();
    judge_script(&sandbox, script).expect_passed(1);
    assert!(!is_running(&sandbox));
}

#[test]
fn a_solution_does_not_outlive_a_judge_that_is_killed() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(&["verify", "ladder", "--case", "example-1"]);
    command.args(["--time-limit", "100", "--command", "echo $$ > id; exec sleep 100"]);
    let mut judge = command.stdout(Stdio::null()).spawn().unwrap();
    assert!(eventually(|| has_saved_id(&sandbox)));
    assert!(is_running(&sandbox));

    judge.kill().unwrap();
    judge.wait().unwrap();
    assert!(eventually(|| !is_running(&sandbox)));
}

/// On one processor, both cases go through the same launcher, and so run in the same folder.
#[cfg(target_os = "linux")]
#[test]
fn a_file_that_one_case_leaves_is_gone_before_the_next() {
    let program = r#"
        fn main() {
            let is_new = std::fs::File::create_new("notes").is_ok();
            println!("{is_new}");
        }
    "#;
    let cases = [
        ("cases/a.in", "1"),
        ("cases/a.out", "true"),
        ("cases/b.in", "2"),
        ("cases/b.out", "true"),
    ];
    let sandbox = Sandbox::new();
    sandbox.problem("it", "", &cases);
    sandbox.write("mine.rs", judge_support::fixture::unindented(program));
    let mut judge = super::on_one_processor(&sandbox, env!("CARGO_BIN_EXE_judge-under-test"));
    judge.args(["verify", "it", "--solution", "mine.rs"]);
    run(&mut judge, b"").expect_passed(2);
}
