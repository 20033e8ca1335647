//! The sites of a problem whose manifest names a model, but lists no `sites`.
//!
//! Such a manifest is valid in storage format 2, where the model supplied the sites. The entries
//! here are what it supplied then, and they never change.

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

/// Gives such a manifest its entries. Any other manifest stays as it is.
pub fn migrate(settings: &mut Settings) {
    if !settings.entries.is_empty() {
        return;
    }
    let table = match settings.model_name {
        "bomberman" => BOMBERMAN,
        "game-map" => GAME_MAP,
        "ladder" => LADDER,
        _ => return,
    };
    let table = json::parse(table.as_bytes()).expect("the tables above are JSON");
    settings.entries = Settings::read(&table).expect("the tables above are valid").entries;

    // In storage format 2, the manifest's own limits took the place of the model's. `site` only
    // chose among the model's sites, and the other keys for a site had no effect.
    let top = std::mem::take(&mut settings.top);
    for entry in &mut settings.entries {
        entry.limits = top.limits.or(entry.limits);
    }
    if settings.entries.iter().any(|entry| entry.site == top.site) {
        settings.top = SiteSettings { site: top.site, ..SiteSettings::default() };
    }
}
