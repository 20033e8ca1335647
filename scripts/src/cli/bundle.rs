//! `cargo judge bundle`

use super::args::{Args, Command};
use super::clipboard;
use super::output::{delivered, note};
use super::request::{self, Target};
use crate::languages::BuildRequest;
use crate::support::Result;
use std::io::{self, Write};

pub const COMMAND: Command = Command {
    name: "bundle",
    operands: "[PROBLEM] [OPTIONS]",
    most_operands: 1,
    summary: "Print the file to paste, once it compiles, and refresh PROBLEM/submit.rs",
    flags: &[
        &[
            ("--for", "SITE", "For programmers, which takes no Rust, print JavaScript instead"),
            ("--copy", "", "Put the file on the clipboard instead of printing it"),
            ("--small", "", "Make the file small and free of `unsafe`, at some cost in speed"),
        ],
        request::RUSTC,
    ],
    examples: &[
        "bomberman --copy",
        "ladder --edition 2015",
        "game-map --for programmers > solution.js",
    ],
    run,
};

fn run(args: &Args) -> Result<bool> {
    let context = request::context(args)?;
    let Target { problem, listing, .. } =
        Target::find(&context.workspace, args.operands.first(), args)?;
    let own = judge_problem::OwnSolution::read(&context.workspace, &problem)?;
    // Unless a site is named, Rust is for whichever of the problem's sites takes it.
    let in_rust = problem.listings.iter().find(|other| other.site.takes_rust && !args.has("--for"));
    let listing = if listing.site.takes_rust { &listing } else { in_rust.unwrap_or(&listing) };
    let heading = format!("{}/src/main.rs does not compile once bundled:", problem.name);
    let text = if listing.site.takes_rust {
        let order = own.request(listing);
        let built = own.build(
            &context.toolbox,
            BuildRequest { is_small: order.is_small || args.has("--small"), ..order },
        );
        let built =
            built.map_err(|error| crate::Error::from(error).with_compile_heading(&heading))?;
        let submission = own.refresh_submit_file(&built)?;
        submission.kept_copy.map(|copy| format!("refreshed {}/submit.rs, which may have been edited by hand; the old text is in {copy}", problem.name)).iter().for_each(|line| note(line));
        judge_problem::OwnSolution::size_caveat(&built, listing)
            .map(|caveat| {
                format!(
                    "warning: {}/submit.rs {}; try `bundle --small`",
                    problem.name,
                    crate::cli::messages::languages::caveat(&caveat)
                )
            })
            .iter()
            .for_each(|line| note(line));
        submission.text
    } else {
        own.javascript_file(&context.toolbox, listing)
            .map_err(|error| crate::Error::from(error).with_compile_heading(&heading))?
    };
    if args.has("--copy") {
        note(&format!("copied {} bytes with {}", text.len(), clipboard::copy(&text)?));
    } else {
        delivered(io::stdout().write_all(text.as_bytes()))?;
    }
    Ok(true)
}
