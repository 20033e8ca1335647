//! Starts a child process, and waits for it.

use super::calls;
use super::process_tree::ProcessTree;
use crate::outcome::{Ending, Usage};
use std::ffi::{c_int, OsStr, OsString};
use std::io;
use std::os::unix::process::{parent_id, CommandExt, ExitStatusExt};
use std::process::{Child, Command};

/// The command that has the shell run `line`, with `arguments` added at its end.
pub fn shell(line: &OsStr, arguments: &[OsString]) -> Command {
    let mut script = line.to_owned();
    if !arguments.is_empty() {
        script.push(r#" "$@""#);
    }
    let mut command = Command::new("/bin/sh");
    // The word after the script becomes `$0`, and the rest become `$@`.
    command.arg("-c").arg(script).arg("sh").args(arguments);
    command
}

/// Keeps Ctrl-C from a launcher, which must outlive the judge in order to kill its program.
pub fn shield_from_ctrl_c(launcher: &mut Command) {
    launcher.process_group(0);
}

/// Whether the process that started this one has ended. An orphan is given another parent.
pub fn has_parent_ended(original_parent: u32) -> bool {
    parent_id() != original_parent
}

/// The size of the stack that a program gets when `wanted` bytes are asked for.
pub fn stack_allowed(wanted: u64) -> u64 {
    wanted.min(calls::hard_stack_limit() as _)
}

/// Starts a program with a stack of this many bytes. With 0, it gets the same size as we have.
pub fn spawn(command: &mut Command, stack: u64) -> io::Result<(Child, ProcessTree)> {
    let stack = if stack > 0 { Some(stack_allowed(stack)) } else { None };
    calls::start_in_new_session(command, stack);
    let child = command.spawn()?;
    // The leader of a new session also leads a new process group, which has the leader's id.
    let tree = ProcessTree::new(child.id() as c_int);
    Ok((child, tree))
}

/// Waits for the program to end. The usage has no wall time.
pub fn wait(child: Child) -> io::Result<(Ending, Usage)> {
    let (status, usage) = calls::wait_for(child.id() as c_int)?;
    let ending = match status.signal() {
        Some(signal) => Ending::Signal(signal),
        None => Ending::Exit(status.code().unwrap_or(-1)),
    };
    Ok((ending, usage))
}
