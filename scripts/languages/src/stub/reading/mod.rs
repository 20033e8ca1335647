//! Reading code: the source of a whole program that reads what an `input.format` describes, and
//! leaves `solve` to be written.
//!
//! ```text
//! N M                  pub struct Edge { u: usize, v: usize }
//! M times: u v   -->   pub struct Input { n: usize, m: usize, edges: Vec<Edge> }
//!                      fn parse, fn solve, fn main
//! ```
//!
//! `planner` turns the schema into a `plan`, which has the records and the steps that fill them. It
//! asks `layout` what the blocks are, `value_types` for the types, `formula` for the counts, and
//! `names` for the names. `rust`, `cpp`, `java` and `python` each write a plan as `code`, around
//! the fixed parts in `template/reading/`.

mod code;
mod cpp;
mod formula;
mod java;
mod layout;
mod names;
mod plan;
mod planner;
mod python;
mod rust;
mod unsupported;
mod value_types;

pub use unsupported::NoReadingCode;

use crate::language::{Adapter, Language};
use crate::site::Site;
use judge_schema::Schema;
use planner::plan;

/// `problem` is the problem's name.
pub fn source(
    schema: &Schema,
    language: &Language,
    site: &Site,
    problem: &str,
) -> Result<String, NoReadingCode> {
    if schema.is_function {
        return Err(NoReadingCode::Function);
    }
    match language.adapter {
        Adapter::Rust => Ok(rust::source(&plan(schema, site, &rust::NAMING)?, problem)),
        Adapter::Cpp => Ok(cpp::source(&plan(schema, site, &cpp::NAMING)?)),
        Adapter::Java => Ok(java::source(&plan(schema, site, &java::NAMING)?)),
        Adapter::Python => Ok(python::source(&plan(schema, site, &python::NAMING)?, site)),
        _ => Err(NoReadingCode::Language(language.name)),
    }
}
