//! Drops the parts of the libraries that a solution does not need, because sites limit its size.
//!
//! `modules.rs` keeps or drops whole modules of the user's libraries, by what `summary.rs` says of
//! each. `items.rs` keeps or drops single items and methods, by what `uses.rs` has recorded. It is
//! the finer of the two, but it relies on how shared-io is written, so it serves only that library.
//!
//! Both go by names and not by types, so they need no compiler and give the same result everywhere.
//! When two things share a name, both are kept, which costs bytes but breaks nothing.

mod items;
mod modules;
mod summary;
mod uses;

use crate::project::Project;
use crate::syntax::token::Token;

/// `libraries` holds the tokens of each of the project's libraries, or `None` for one that is not
/// in the bundle. The result has the same form.
pub fn prune(
    project: &Project,
    solution: &[Token],
    mut libraries: Vec<Option<Vec<Token>>>,
) -> Vec<Option<Vec<Token>>> {
    let Some(index) = project.shared_io_index() else {
        return modules::prune(project, solution, &libraries);
    };
    // shared-io comes last, so that it keeps nothing for the sake of a module that is dropped.
    let shared_io = libraries[index].take();
    let mut pruned = modules::prune(project, solution, &libraries);
    if let Some(shared_io) = shared_io {
        let mut clients = Vec::new();
        for library in pruned.iter().flatten() {
            clients.extend_from_slice(library);
        }
        clients.extend_from_slice(solution);
        pruned[index] = Some(items::prune(&clients, &shared_io));
    }
    pruned
}
