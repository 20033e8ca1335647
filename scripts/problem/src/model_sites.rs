//! The sites of a problem whose manifest names a model.
//!
//! In storage format 2, such a manifest lists no `sites`, because the model supplied them. The
//! entries here are what it supplied then, and they never change.

use crate::settings::{Settings, SiteSettings};
use judge_support::json;

const BOMBERMAN: &str = r#"{"sites": [
    {"site": "hackerrank", "url": "https://www.hackerrank.com/challenges/bomber-man",
        "function": "bomberMan(n: int, grid: [string]) -> [string]", "takes-program": true},
    {"site": "boj", "url": "https://www.acmicpc.net/problem/16919",
        "time-limit-seconds": 2, "memory-limit-mb": 512},
    {"site": "boj", "url": "https://www.acmicpc.net/problem/16918", "name": "boj-16918",
        "time-limit-seconds": 2, "memory-limit-mb": 512}
]}"#;

const GAME_MAP: &str = r#"{"sites": [
    {"site": "programmers",
        "url": "https://school.programmers.co.kr/learn/courses/30/lessons/1844",
        "function": "solution(maps: [[int]]) -> int"},
    {"site": "boj", "url": "https://www.acmicpc.net/problem/2178",
        "time-limit-seconds": 1, "memory-limit-mb": 192}
]}"#;

const LADDER: &str = r#"{"sites": [
    {"site": "boj", "url": "https://www.acmicpc.net/problem/15684",
        "time-limit-seconds": 2, "memory-limit-mb": 512}
]}"#;

/// Completes the entries of a manifest that names a model. Any other manifest stays as it is.
pub fn complete(settings: &mut Settings) {
    if settings.model.is_none() {
        return;
    }
    let users_limits = settings.top.limits;
    if settings.entries.is_empty() {
        supply_entries(settings);
    }
    // The entries hold the statements' limits, so one at the top is meant to take their place.
    for entry in &mut settings.entries {
        entry.limits = users_limits.or(entry.limits);
    }
}

fn supply_entries(settings: &mut Settings) {
    let table = match settings.model_name {
        "bomberman" => BOMBERMAN,
        "game-map" => GAME_MAP,
        "ladder" => LADDER,
        _ => return,
    };
    let table = json::parse(table.as_bytes()).expect("the tables above are JSON");
    settings.entries = Settings::read(&table).expect("the tables above are valid").entries;

    // In storage format 2, `site` only chose among the model's sites, and `url` and `function` had
    // no effect.
    let top = std::mem::take(&mut settings.top);
    if settings.entries.iter().any(|entry| entry.site == top.site) {
        settings.top = SiteSettings { site: top.site, ..SiteSettings::default() };
    }
}
