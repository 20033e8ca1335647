//! scripts/verify.sh, which builds the judge and runs it from any directory.

use crate::sandbox::{run, Ran, Sandbox};

/// Runs a line of shell in the user's own directory.
fn shell(sandbox: &Sandbox, line: &str) -> Ran {
    run(sandbox.program("sh").args(["-c", line]).current_dir(&sandbox.home), b"")
}

#[test]
fn the_script_works_through_a_link_from_elsewhere_and_its_replay_command_runs() {
    let sandbox = Sandbox::new();
    std::os::unix::fs::symlink("work space/scripts/verify.sh", sandbox.home.join("link")).unwrap();
    // The replay command must quote this name, which holds a quote, a space and a dollar sign.
    sandbox.write("../it's $mine", "0\n");

    let ran = shell(&sandbox, r#"./link ladder --command 'cat "it'\''s \$mine"'"#);
    let failure = r#"ladder: WA on example-2: line 1, column 1: expected "1", got "0""#;
    let ran = ran.expect_lines(1, failure);

    let replay = shell(&sandbox, ran.after("replay:"));
    replay.expect_lines(1, failure).expect_lines(1, "0 passed, 1 failed");
}
