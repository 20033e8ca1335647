//! `cargo judge listen`

use super::args::{Args, Command};
use super::http::{self, Refusal};
use super::output::note;
use crate::problem::import::from_companion;
use crate::problem::Workspace;
use crate::support::{Error, Result};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::sync::Mutex;
use std::thread;

pub const COMMAND: Command = Command {
    name: "listen",
    operands: "[OPTIONS]",
    most_operands: 0,
    summary: "Add each problem that the Competitive Companion browser extension sends",
    flags: &[&[(
        "--port",
        "N",
        "The port to listen on (default: the first free one of the extension's)",
    )]],
    examples: &["--port 10045", ""],
    run,
};

/// The extension sends to each of these without being told.
const PORTS: [u16; 7] = [10045, 10043, 10042, 27121, 6174, 4244, 1327];
/// So that a client that stalls does not keep the others waiting.
const THREADS: usize = 8;

fn run(args: &Args) -> Result<bool> {
    let workspace = Mutex::new(Workspace::locate()?);
    let ports = args
        .number("--port", "a number from 0 to 65535", |_| true)?
        .map_or(PORTS.into(), |port| vec![port]);
    let addresses: Vec<_> = ports.iter().map(|&port| (Ipv4Addr::LOCALHOST, port).into()).collect();
    let failed = |cause: std::io::Error| {
        Error::Usage(format!("cannot listen on port {}: {cause}", ports[0]))
    };
    let listener = TcpListener::bind(&addresses[..]).map_err(failed)?;
    say!("Listening on {}. Click Competitive Companion's button on a problem or a contest; Ctrl-C stops.", listener.local_addr().map_err(failed)?);
    let serve = || {
        for stream in listener.incoming().flatten() {
            let taken = take(&stream, &workspace)
                .inspect_err(|(_, why)| note(&format!("refused a request: {why}")));
            http::respond(&stream, taken.map_or_else(|refusal| refusal.0, |()| 200));
        }
    };
    thread::scope(|scope| (0..THREADS).for_each(|_| drop(scope.spawn(serve))));
    Ok(true)
}

fn take(stream: &TcpStream, workspace: &Mutex<Workspace>) -> std::result::Result<(), Refusal> {
    let draft = from_companion(&http::read_post(stream)?)
        .map_err(|why| (400, super::messages::import::companion_error(&why)))?;
    let (workspace, failed) = (workspace.lock().unwrap(), |error: Error| (500, error.to_string()));
    match judge_problem::find_imported(&workspace, &draft).map_err(Error::from).map_err(failed)? {
        Some(name) => say!("{name} is here already, and is left as it is."),
        None => {
            super::new::create(&workspace, &judge_problem::free_name(&workspace, &draft), draft)
                .map_err(failed)?
        }
    }
    Ok(())
}
