//! What each site gives a solution, by language. scripts/SITES.md has the sources.

use super::Language;
use crate::process::{stack_allowed, Limits};
use crate::support::suggest::unknown;
use crate::support::Result;
use std::time::Duration;
use Allowance::{Believed, Guessed, Scaled, Usual};

pub struct Site {
    pub name: &'static str,
    /// The end of its host name.
    pub host: &'static str,
    pub takes_rust: bool,
    /// Whether the answer may go to the file named by `OUTPUT_PATH`.
    pub has_output_path: bool,
    /// The class that it runs in Java, if it insists on one.
    pub java_class: Option<&'static str>,
    /// In bytes.
    source_limit: Option<usize>,
    /// The native stack in MB, or `None` for as much as the memory limit.
    stack: Option<u64>,
    /// The first that names a language holds for it. The last names none, and holds for the rest.
    rules: &'static [Rule],
}

pub struct Rule {
    languages: &'static [&'static str],
    /// Flags, between spaces.
    pub compile: &'static str,
    pub run: &'static str,
    /// In seconds, and in MB.
    time: Allowance,
    memory: Allowance,
}

#[derive(Clone, Copy)]
enum Allowance {
    /// The problem's limit times the first number, plus the second.
    Scaled(f64, f64),
    /// The same, but no source confirms it.
    Believed(f64, f64),
    /// The problem's limit, or this if it states none.
    Usual(f64),
    /// The same, but no source confirms it.
    Guessed(f64),
}

const PLAIN: Rule =
    Rule { languages: &[], compile: "", run: "", time: Scaled(1.0, 0.0), memory: Scaled(1.0, 0.0) };
const UNSURE: Rule = Rule { time: Believed(1.0, 0.0), ..PLAIN };
const NATIVE: &[&str] = &["c", "cpp"];
const JVM: &[&str] = &["java", "kotlin"];

const fn by_language(
    languages: &'static [&'static str],
    time: Allowance,
    memory: Allowance,
) -> Rule {
    Rule { languages, time, memory, ..PLAIN }
}

const LOCAL: Site = Site {
    name: "local",
    host: "",
    takes_rust: true,
    has_output_path: false,
    java_class: None,
    source_limit: None,
    stack: None,
    rules: &[PLAIN],
};

const PROGRAMMERS: Rule = by_language(&[], Guessed(2.0), Guessed(512.0));

pub static SITES: [Site; 6] = [
    Site { has_output_path: true, stack: Some(8), ..LOCAL },
    Site {
        name: "boj",
        host: "acmicpc.net",
        java_class: Some("Main"),
        source_limit: Some(512 << 10),
        rules: &[
            Rule { languages: &["c"], compile: "-std=gnu99 -DONLINE_JUDGE -DBOJ", ..PLAIN },
            Rule { languages: &["cpp"], compile: "-DONLINE_JUDGE -DBOJ", ..PLAIN },
            Rule {
                run: "-Xss512m -DONLINE_JUDGE=1 -DBOJ=1",
                ..by_language(JVM, Scaled(2.0, 1.0), Scaled(2.0, 16.0))
            },
            Rule {
                run: "-W ignore",
                ..by_language(&["python"], Scaled(3.0, 2.0), Scaled(2.0, 32.0))
            },
            Rule {
                run: "-W ignore",
                ..by_language(&["pypy"], Scaled(3.0, 2.0), Scaled(2.0, 128.0))
            },
            Rule {
                run: "--stack-size=65536",
                ..by_language(&["javascript", "mjs"], Scaled(3.0, 2.0), Believed(2.0, 0.0))
            },
            by_language(&["go", "csharp", "mono"], Believed(1.0, 0.0), Believed(2.0, 0.0)),
            PLAIN,
        ],
        ..LOCAL
    },
    Site {
        name: "hackerrank",
        host: "hackerrank.com",
        has_output_path: true,
        java_class: Some("Solution"),
        source_limit: Some(50_000),
        rules: &[
            by_language(NATIVE, Usual(2.0), Usual(512.0)),
            by_language(&["csharp", "mono"], Usual(3.0), Usual(512.0)),
            by_language(&["java"], Usual(4.0), Usual(2048.0)),
            by_language(&["python"], Usual(10.0), Usual(512.0)),
            by_language(&["pypy"], Usual(4.0), Usual(512.0)),
            by_language(&["javascript", "mjs"], Guessed(10.0), Usual(512.0)),
            by_language(&["kotlin", "go"], Guessed(4.0), Guessed(512.0)),
            by_language(&[], Usual(5.0), Usual(512.0)),
        ],
        ..LOCAL
    },
    Site {
        name: "programmers",
        host: "programmers.co.kr",
        takes_rust: false,
        java_class: Some("Solution"),
        rules: &[PROGRAMMERS],
        ..LOCAL
    },
    Site {
        name: "atcoder",
        host: "atcoder.jp",
        java_class: Some("Main"),
        source_limit: Some(512 << 10),
        rules: &[
            Rule { languages: NATIVE, compile: "-DONLINE_JUDGE -DATCODER", ..PLAIN },
            Rule { languages: &["rust"], ..PLAIN },
            Rule { languages: JVM, run: "-Xss512m", ..UNSURE },
            UNSURE,
        ],
        ..LOCAL
    },
    Site {
        name: "codeforces",
        host: "codeforces.com",
        source_limit: Some(64 << 10),
        stack: Some(256),
        rules: &[
            Rule { languages: NATIVE, compile: "-DONLINE_JUDGE", ..PLAIN },
            Rule { languages: &["rust"], compile: "--cfg ONLINE_JUDGE", ..PLAIN },
            Rule { languages: JVM, run: "-Xss64M -DONLINE_JUDGE=true", ..PLAIN },
            PLAIN,
        ],
        ..LOCAL
    },
];

/// The limits that a problem states, in seconds and MB.
#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub struct Stated {
    pub time: Option<f64>,
    pub memory: Option<f64>,
}

impl Stated {
    /// What a problem gets if it states none.
    pub const DEFAULT_TIME: f64 = 2.0;
    pub const DEFAULT_MEMORY: f64 = 512.0;

    pub fn or(self, other: Stated) -> Stated {
        Stated { time: self.time.or(other.time), memory: self.memory.or(other.memory) }
    }
}

/// What one solution is held to.
#[derive(Clone, Copy)]
pub struct Terms {
    /// What the site is known or believed to allow.
    pub believed: Limits,
    /// What fails a solution. Where a limit is unconfirmed, this is well above it.
    pub enforced: Limits,
    /// In bytes.
    pub stack: u64,
}

impl Allowance {
    /// The limit, and whether it is confirmed.
    fn applied(self, stated: Option<f64>, default: f64) -> (f64, bool) {
        match self {
            Scaled(factor, more) => (stated.unwrap_or(default) * factor + more, true),
            Believed(factor, more) => (stated.unwrap_or(default) * factor + more, false),
            Usual(limit) => (stated.unwrap_or(limit), true),
            Guessed(limit) => (stated.unwrap_or(limit), stated.is_some()),
        }
    }
}

impl Site {
    pub fn local() -> &'static Site {
        &SITES[0]
    }

    pub fn named(name: &str) -> Result<&'static Site> {
        let names = SITES.each_ref().map(|site| site.name);
        let found = SITES.iter().find(|site| site.name.eq_ignore_ascii_case(name));
        found.ok_or_else(|| unknown("site", name, names)).map_err(|error| {
            crate::support::Error::Usage(format!("{error} (the sites are {})", names.join(", ")))
        })
    }

    /// The site that a problem's address belongs to.
    pub fn of_link(url: &str) -> &'static Site {
        let host = format!(".{}", url.split('/').nth(2).unwrap_or_default());
        SITES[1..]
            .iter()
            .find(|site| host.ends_with(&format!(".{}", site.host)))
            .unwrap_or(Site::local())
    }

    /// Whether its limits go by language, or are unknown, so that a problem states none.
    pub fn has_own_limits(&self) -> bool {
        matches!(self.rule(None).time, Usual(_) | Guessed(_))
    }

    /// What is wrong with a source of this many bytes, if anything.
    pub fn size_complaint(&self, bytes: usize) -> Option<String> {
        let limit = self.source_limit.filter(|&limit| bytes > limit)?;
        Some(format!("is {bytes} bytes, and {} takes about {limit}", self.name))
    }

    /// With no language, as for a shell command, the rule for Rust.
    pub fn rule(&self, language: Option<&Language>) -> &Rule {
        let name = language.map_or("rust", |language| language.name);
        let found = self.rules.iter().find(|rule| rule.languages.contains(&name));
        found.unwrap_or(&self.rules[self.rules.len() - 1])
    }

    /// `exact` limits are the user's, and take the place of the site's.
    pub fn terms(&self, language: Option<&Language>, stated: Stated, exact: Stated) -> Terms {
        let rule = self.rule(language);
        let (time, is_time_sure) = exact
            .time
            .map_or(rule.time.applied(stated.time, Stated::DEFAULT_TIME), |limit| (limit, true));
        let (memory, is_memory_sure) = exact
            .memory
            .map_or(rule.memory.applied(stated.memory, Stated::DEFAULT_MEMORY), |limit| {
                (limit, true)
            });
        let limits = |seconds: f64, megabytes: f64| Limits {
            time: Duration::from_secs_f64(seconds),
            memory: (megabytes * f64::from(1 << 20)) as u64,
        };
        // An unconfirmed limit gives way to more than any site is known to add for a language.
        let enforced = limits(
            if is_time_sure { time } else { 3.0 * time + 4.0 },
            if is_memory_sure { memory } else { 2.0 * memory + 128.0 },
        );
        let stack = stack_allowed(
            self.stack.map_or(enforced.memory.max(8 << 20), |megabytes| megabytes << 20),
        );
        Terms { believed: limits(time, memory), enforced, stack }
    }
}
