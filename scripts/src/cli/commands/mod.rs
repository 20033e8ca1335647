//! The commands. Each file starts with its row of the table: its name, its flags and its help.

mod bench;
mod bundle;
mod case;
mod explain;
mod generate;
mod list;
mod listen;
mod new;
mod run;
mod scale;
mod stress;
mod stub;
mod submit;
mod verify;

use super::args::Command;
use super::error::{Result, WrongCall};
use judge_support::suggest::UnknownName;

/// The help lists them in this order.
pub const ALL: &[Command] = &[
    verify::COMMAND,
    stress::COMMAND,
    scale::COMMAND,
    run::COMMAND,
    explain::COMMAND,
    bundle::COMMAND,
    new::COMMAND,
    listen::COMMAND,
    case::COMMAND,
    stub::COMMAND,
    list::COMMAND,
    generate::COMMAND,
    bench::COMMAND,
];

pub fn named(name: &str) -> Result<&'static Command> {
    if let Some(command) = ALL.iter().find(|command| command.name == name) {
        return Ok(command);
    }
    let known: Vec<&str> = ALL.iter().map(|command| command.name).collect();
    Err(WrongCall::UnknownCommand(UnknownName::new(name, &known)).into())
}
