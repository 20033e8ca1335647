//! A problem is a folder of optional parts. This layer loads such folders, and makes them.
//!
//! `lookup` finds the problem that the user means. `problem` opens its folder: `cargo` reads its
//! manifest, `settings` the judge's table in that, and `listing` says how each site has the
//! problem. Its `cases`, `helpers` and `solution` are read only when a command asks for them, and
//! `history` keeps its last verdict and the checks that it has passed.
//!
//! A new problem starts as a `draft`, which `import` may fill, which `create` completes from the
//! user's `defaults`, and which `join` adds to the workspace, in the place that `naming` allows. An
//! import also gives an `account` of what it has taken. `reading` gives a problem, new or not, the
//! code that reads its input.

mod account;
mod cargo;
mod cases;
mod create;
mod defaults;
mod draft;
mod error;
mod helpers;
mod history;
pub mod import;
mod join;
mod listing;
mod lookup;
mod model_sites;
mod naming;
mod pairing;
mod problem;
mod reading;
mod role;
mod setting;
mod settings;
mod solution;
mod titles;
mod workspace;

pub use account::{Left, Taken, WhyLeft};
pub use cases::{CaseFault, CaseFiles, Cases};
pub use create::{add_library, add_problem, NewProblem};
pub use defaults::{Defaults, LanguageDefaults};
pub use draft::{Draft, NO_EXTRA_TIME_MARK};
pub use error::{CompanionError, Error, NameError, SettingsError, Wanted};
pub use helpers::HelperFiles;
pub use history::{LastVerdict, Mark, Snapshot};
pub use import::find_imported;
pub use join::Added;
pub use judge_inference::Doubt;
pub use listing::Listing;
pub use lookup::{find_contest, find_problem, namesakes};
pub use naming::{free_place, Place, NAME_LIMIT};
pub use problem::Problem;
pub use reading::{Reading, Restub, WhyKept};
pub use role::Role;
pub use settings::{Convention, Settings};
pub use solution::{OwnSolution, SubmitFile};
pub use titles::is_letter;
pub use workspace::{Workspace, SETTINGS_FILE};
