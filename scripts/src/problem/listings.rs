//! The sites of the shipped problems.

use crate::languages::StatedLimits;

/// A problem as one site has it.
#[derive(Clone, Copy)]
pub struct Listing {
    /// What `--for` calls it.
    pub name: &'static str,
    pub site: &'static str,
    pub number: &'static str,
    pub stated: StatedLimits,
    pub function: Option<&'static str>,
    pub takes_program: bool,
}

impl Listing {
    const fn on(site: &'static str, number: &'static str) -> Listing {
        Listing {
            name: site,
            site,
            number,
            stated: StatedLimits { seconds: None, megabytes: None },
            function: None,
            takes_program: true,
        }
    }

    const fn boj(number: &'static str, seconds: f64, megabytes: f64) -> Listing {
        Listing {
            stated: StatedLimits { seconds: Some(seconds), megabytes: Some(megabytes) },
            ..Listing::on("boj", number)
        }
    }
}

pub fn of(model: &dyn crate::models::Model) -> Vec<Listing> {
    match model.listings()[0] {
        "hackerrank" => vec![
            Listing {
                function: Some("bomberMan(n: int, grid: [string]) -> [string]"),
                ..Listing::on("hackerrank", "bomber-man")
            },
            Listing::boj("16919", 2.0, 512.0),
            Listing { name: "boj-16918", ..Listing::boj("16918", 2.0, 512.0) },
        ],
        "programmers" => vec![
            Listing {
                function: Some("solution(maps: [[int]]) -> int"),
                takes_program: false,
                ..Listing::on("programmers", "1844")
            },
            Listing::boj("2178", 1.0, 192.0),
        ],
        _ => vec![Listing::boj("15684", 2.0, 512.0)],
    }
}
