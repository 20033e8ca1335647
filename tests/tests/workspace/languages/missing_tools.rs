//! When a tool is missing, the error tells how to install it.

use crate::sandbox::{run, Sandbox};

#[test]
fn a_missing_interpreter_comes_with_the_command_that_installs_it() {
    let sandbox = Sandbox::new();
    let words = ["verify", "game-map", "--solution", "tests/functions/solution.js"];
    let folder_without_node = &sandbox.home;
    let ran = run(sandbox.command(&words).env("PATH", folder_without_node), b"");
    ran.expect(2, &["cannot run node", "apt install nodejs"]);
}

#[cfg(unix)]
#[test]
fn a_missing_wasm_target_comes_with_the_command_that_installs_it() {
    let sandbox = Sandbox::new();
    sandbox.script("rustc-without-targets", r#"exec rustc --sysroot /nowhere "$@""#);
    let ran = sandbox.judge("bundle game-map --for programmers --rustc ./rustc-without-targets");
    let ran = ran.expect(2, &["rustup target add wasm32-unknown-unknown"]);
    assert_eq!(ran.stdout, "");
}
