//! `cargo judge new`

use super::args::{Args, Command};
use crate::languages::Site;
use crate::problem::{import, Draft, Workspace};
use crate::support::term::printable;
use crate::support::{Error, Result};

pub const COMMAND: Command = Command {
    name: "new",
    operands: "NAME [OPTIONS]",
    most_operands: 1,
    summary: "Add a problem of your own to the workspace, or a library",
    flags: &[&[
        ("--for", "SITE", "boj, hackerrank, programmers, atcoder, codeforces or local (default)"),
        (
            "--function",
            "SIGNATURE",
            "Make it a function, for programmers unless --for says otherwise",
        ),
        (
            "--from",
            "PATH",
            "Import cases, Companion's JSON, a Kattis package or a testcase-ac problem",
        ),
        ("--lib", "", "Add a library that solutions can use"),
    ]],
    examples: &[
        "two-sum --for boj",
        "network --function 'solution(n: int, computers: [[int]]) -> int'",
        "boj-1260 --from ../testcase-ac/testcase/boj/1260",
        "algo --lib",
    ],
    run,
};

fn run(args: &Args) -> Result<bool> {
    let workspace = Workspace::locate()?;
    let name = args
        .operands
        .first()
        .ok_or_else(|| Error::Usage("name the problem: cargo judge new NAME".into()))?;
    if args.has("--lib") {
        ["--for", "--function", "--from"]
            .iter()
            .try_for_each(|&flag| args.at_most_one(&["--lib", flag]))?;
        judge_problem::add_library(&workspace, name)?;
        say!("Added {name}. Write {name}/src/lib.rs, and add this to a problem's [dependencies]:\n  {name} = {{ path = \"../{name}\" }}");
        return Ok(true);
    }
    let mut draft = args.value("--from").map(import::from_path).transpose()?.unwrap_or_default();
    if let Some(site) = args.value("--for") {
        draft.set_text("site", Site::named(site)?.name);
    }
    if let Some(signature) = args.value("--function") {
        draft.set_text("function", signature);
    }
    create(&workspace, name, draft)?;
    say!("Next:\n  write {name}/src/main.rs");
    if !args.has("--from") {
        say!("  cargo judge case {name}      (to paste a sample)");
    }
    say!("  cargo judge verify {name}");
    Ok(true)
}

/// Adds the problem, and says what it was made of.
pub fn create(workspace: &Workspace, name: &str, mut draft: Draft) -> Result<()> {
    judge_problem::add_problem(workspace, name, &mut draft)?;
    say!("Added {name}.");
    draft
        .taken
        .iter()
        .for_each(|part| say!("  took {}", printable(&super::messages::import::taken(part))));
    draft.left.iter().for_each(|part| {
        say!("  did not take {}", printable(&super::messages::import::left(part)))
    });
    Ok(())
}
