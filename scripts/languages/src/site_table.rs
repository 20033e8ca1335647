//! The sites, one row each. `site` describes the fields, and scripts/SITES.md gives the sources.

use crate::error::{Error, Result};
use crate::language_table::{
    C, CPP, CSHARP, GO, JAVA, JAVASCRIPT, KOTLIN, MJS, MONO, PYPY, PYTHON, RUST,
};
use crate::limits::{scaled, unless_stated, Allowance};
use crate::site::StackRule::{AsLargeAsMemory, Megabytes};
use crate::site::{FunctionConvention, ListLengths, Rule, Site, Takes};
use judge_compare::Compare;
use judge_signature::Void;
use judge_support::suggest::UnknownName;

pub static SITES: &[&Site] =
    &[&LOCAL, &BOJ, &HACKERRANK, &PROGRAMMERS, &ATCODER, &CODEFORCES, &KATTIS, &LEETCODE, &SWEA];

/// The site of a problem that names none.
pub static LOCAL: Site = Site {
    name: "local",
    hosts: &[],
    compare: Compare::Lines,
    ignores_case: false,
    languages: &[],
    takes: Takes::Either,
    has_pypy: false,
    has_hash_attacks: false,
    has_atcoder_library: false,
    sets_output_path: true,
    source_limit: None,
    native_stack: Megabytes(8),
    newest_java: None,
    java_class: None,
    takes_java_package: true,
    refused_modules: &[],
    numbers_tests: false,
    functions: USUAL_FUNCTIONS,
    rules: &[],
    default_rule: AS_STATED,
};

static BOJ: Site = Site {
    name: "boj",
    hosts: &["acmicpc.net"],
    compare: Compare::Spaces,
    ignores_case: false,
    languages: &[],
    takes: Takes::Programs,
    has_pypy: true,
    has_hash_attacks: false,
    has_atcoder_library: false,
    sets_output_path: false,
    source_limit: Some(512 << 10),
    native_stack: AsLargeAsMemory,
    newest_java: Some(15),
    java_class: Some("Main"),
    takes_java_package: false,
    refused_modules: &[],
    numbers_tests: false,
    functions: USUAL_FUNCTIONS,
    rules: &[
        (&[&C], AS_STATED.compiled_with("-std=gnu99 -DONLINE_JUDGE -DBOJ")),
        (&[&CPP], AS_STATED.compiled_with("-DONLINE_JUDGE -DBOJ")),
        (
            &[&JAVA, &KOTLIN],
            Rule::new(scaled(2.0, 1.0), scaled(2.0, 16.0))
                .with_stack(Megabytes(512))
                .run_with("-DONLINE_JUDGE=1 -DBOJ=1"),
        ),
        (&[&PYTHON], Rule::new(scaled(3.0, 2.0), scaled(2.0, 32.0)).run_with("-W ignore")),
        (&[&PYPY], Rule::new(scaled(3.0, 2.0), scaled(2.0, 128.0)).run_with("-W ignore")),
        (
            &[&JAVASCRIPT, &MJS],
            Rule::new(scaled(3.0, 2.0), scaled(2.0, 0.0).unconfirmed()).with_stack(Megabytes(64)),
        ),
        (
            &[&GO, &CSHARP, &MONO],
            Rule::new(Allowance::AS_STATED.unconfirmed(), scaled(2.0, 0.0).unconfirmed()),
        ),
    ],
    default_rule: AS_STATED,
};

static HACKERRANK: Site = Site {
    name: "hackerrank",
    hosts: &["hackerrank.com"],
    compare: Compare::Lines,
    ignores_case: false,
    languages: &[],
    takes: Takes::Either,
    has_pypy: true,
    has_hash_attacks: false,
    has_atcoder_library: false,
    sets_output_path: true,
    source_limit: Some(50_000),
    native_stack: AsLargeAsMemory,
    newest_java: Some(21),
    java_class: Some("Solution"),
    takes_java_package: false,
    refused_modules: &[],
    numbers_tests: false,
    functions: FunctionConvention {
        cpp_long: "long",
        c_lengths: ListLengths::Before,
        has_template: true,
        ..USUAL_FUNCTIONS
    },
    rules: &[
        (&[&C, &CPP], Rule::new(unless_stated(2.0), unless_stated(512.0))),
        (&[&CSHARP, &MONO], Rule::new(unless_stated(3.0), unless_stated(512.0))),
        (&[&JAVA], Rule::new(unless_stated(4.0), unless_stated(2048.0))),
        (&[&PYTHON], Rule::new(unless_stated(10.0), unless_stated(512.0))),
        (&[&PYPY], Rule::new(unless_stated(4.0), unless_stated(512.0))),
        (&[&JAVASCRIPT, &MJS], Rule::new(unless_stated(10.0).unconfirmed(), unless_stated(512.0))),
        (
            &[&KOTLIN, &GO],
            Rule::new(unless_stated(4.0).unconfirmed(), unless_stated(512.0).unconfirmed()),
        ),
    ],
    default_rule: Rule::new(unless_stated(5.0), unless_stated(512.0)),
};

/// The site of a function problem that names none.
pub static PROGRAMMERS: Site = Site {
    name: "programmers",
    hosts: &["programmers.co.kr"],
    compare: Compare::Lines,
    ignores_case: false,
    languages: &[&C, &CPP, &CSHARP, &MONO, &GO, &JAVA, &JAVASCRIPT, &KOTLIN, &PYTHON],
    takes: Takes::Either,
    has_pypy: false,
    has_hash_attacks: false,
    has_atcoder_library: false,
    sets_output_path: false,
    source_limit: None,
    native_stack: AsLargeAsMemory,
    newest_java: None,
    java_class: Some("Solution"),
    takes_java_package: false,
    refused_modules: &[],
    numbers_tests: false,
    functions: USUAL_FUNCTIONS,
    rules: &[],
    default_rule: UNPUBLISHED,
};

static ATCODER: Site = Site {
    name: "atcoder",
    hosts: &["atcoder.jp"],
    compare: Compare::Lines,
    ignores_case: false,
    languages: &[],
    takes: Takes::Programs,
    has_pypy: true,
    has_hash_attacks: false,
    has_atcoder_library: true,
    sets_output_path: false,
    source_limit: Some(512 << 10),
    native_stack: AsLargeAsMemory,
    newest_java: Some(24),
    java_class: Some("Main"),
    takes_java_package: false,
    refused_modules: &[],
    numbers_tests: false,
    functions: USUAL_FUNCTIONS,
    rules: &[
        (&[&C, &CPP], AS_STATED.compiled_with("-DONLINE_JUDGE -DATCODER")),
        (&[&RUST], AS_STATED),
        (&[&JAVA, &KOTLIN], PERHAPS_NO_EXTRA_TIME.with_stack(Megabytes(512))),
        (&[&JAVASCRIPT, &MJS], PERHAPS_NO_EXTRA_TIME.with_stack(AsLargeAsMemory)),
    ],
    default_rule: PERHAPS_NO_EXTRA_TIME,
};

static CODEFORCES: Site = Site {
    name: "codeforces",
    hosts: &["codeforces.com", "codeforces.net", "codeforces.ml", "codeforc.es"],
    compare: Compare::Lines,
    ignores_case: false,
    languages: &[],
    takes: Takes::Programs,
    has_pypy: true,
    has_hash_attacks: true,
    has_atcoder_library: false,
    sets_output_path: false,
    source_limit: Some(64 << 10),
    native_stack: Megabytes(256),
    newest_java: None,
    java_class: None,
    takes_java_package: false,
    refused_modules: &[],
    numbers_tests: false,
    functions: USUAL_FUNCTIONS,
    rules: &[
        (&[&C, &CPP], AS_STATED.compiled_with("-DONLINE_JUDGE")),
        (&[&RUST], AS_STATED.compiled_with("--cfg ONLINE_JUDGE")),
        (&[&JAVA, &KOTLIN], AS_STATED.with_stack(Megabytes(64)).run_with("-DONLINE_JUDGE=true")),
    ],
    default_rule: AS_STATED,
};

/// The site of a problem that comes as a Kattis or ICPC package too.
pub static KATTIS: Site = Site {
    name: "kattis",
    hosts: &["kattis.com"],
    compare: Compare::Tokens,
    ignores_case: true,
    languages: &[],
    takes: Takes::Programs,
    has_pypy: true,
    has_hash_attacks: false,
    has_atcoder_library: false,
    sets_output_path: false,
    source_limit: None,
    native_stack: AsLargeAsMemory,
    newest_java: Some(21),
    java_class: None,
    takes_java_package: true,
    refused_modules: &[],
    numbers_tests: false,
    functions: USUAL_FUNCTIONS,
    rules: &[(&[&JAVA, &KOTLIN], AS_STATED.with_stack(Megabytes(64)))],
    default_rule: AS_STATED,
};

pub static LEETCODE: Site = Site {
    name: "leetcode",
    hosts: &["leetcode.com", "leetcode.cn"],
    compare: Compare::Lines,
    ignores_case: false,
    languages: &[&RUST, &C, &CPP, &CSHARP, &MONO, &GO, &JAVA, &JAVASCRIPT, &KOTLIN, &PYTHON],
    takes: Takes::Functions,
    has_pypy: false,
    has_hash_attacks: false,
    has_atcoder_library: false,
    sets_output_path: false,
    source_limit: None,
    native_stack: AsLargeAsMemory,
    newest_java: Some(21),
    java_class: Some("Solution"),
    takes_java_package: false,
    refused_modules: &[],
    numbers_tests: false,
    functions: FunctionConvention {
        is_method: true,
        void: Void::ChangesArgument,
        tolerance: 1e-5,
        ..USUAL_FUNCTIONS
    },
    rules: &[
        (&[&CPP], UNPUBLISHED.sanitized_with("-g1 -fsanitize=address")),
        (&[&JAVA, &KOTLIN, &JAVASCRIPT, &MJS], UNPUBLISHED.with_stack(Megabytes(256))),
    ],
    default_rule: UNPUBLISHED,
};

/// A statement there gives each language a time of its own, so none follows from another's.
static SWEA: Site = Site {
    name: "swea",
    hosts: &["swexpertacademy.com"],
    compare: Compare::Lines,
    ignores_case: false,
    languages: &[&C, &CPP, &JAVA, &PYTHON, &PYPY],
    takes: Takes::Programs,
    has_pypy: false,
    has_hash_attacks: false,
    has_atcoder_library: false,
    sets_output_path: false,
    source_limit: None,
    native_stack: Megabytes(1),
    newest_java: None,
    java_class: Some("Solution"),
    takes_java_package: false,
    refused_modules: &["sys"],
    numbers_tests: true,
    functions: USUAL_FUNCTIONS,
    rules: &[],
    default_rule: Rule::new(unless_stated(10.0).unconfirmed(), unless_stated(256.0)),
};

/// The site does not say what its limits are.
const UNPUBLISHED: Rule =
    Rule::new(unless_stated(2.0).unconfirmed(), unless_stated(512.0).unconfirmed());
/// The problem's own limits, and no flags.
const AS_STATED: Rule = Rule::new(Allowance::AS_STATED, Allowance::AS_STATED);
const PERHAPS_NO_EXTRA_TIME: Rule =
    Rule::new(Allowance::AS_STATED.unconfirmed(), Allowance::AS_STATED);

/// This is how Programmers calls a function. A site that takes only programs gets it too, for a
/// function problem that is tried by that site's rules.
const USUAL_FUNCTIONS: FunctionConvention = FunctionConvention {
    cpp_long: "long long",
    c_lengths: ListLengths::After,
    has_template: false,
    is_method: false,
    void: Void::Prints,
    tolerance: 0.0,
};

impl Site {
    pub fn named(name: &str) -> Result<&'static Site> {
        for site in SITES {
            if site.name.eq_ignore_ascii_case(name) {
                return Ok(site);
            }
        }
        let known: Vec<&str> = SITES.iter().map(|site| site.name).collect();
        Err(Error::UnknownSite(UnknownName::new(name, &known)))
    }

    /// The site that a link leads to, or `local` if the judge does not know its host.
    pub fn of_link(url: &str) -> &'static Site {
        let host = url.split('/').nth(2).unwrap_or_default();
        let is_within = |known: &&str| host == *known || host.ends_with(&format!(".{known}"));
        SITES.iter().copied().find(|site| site.hosts.iter().any(is_within)).unwrap_or(&LOCAL)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_belongs_to_the_site_whose_host_it_is_under() {
        assert_eq!(Site::of_link("https://www.acmicpc.net/problem/1").name, "boj");
        assert_eq!(Site::of_link("https://atcoder.jp/contests/a").name, "atcoder");
        assert_eq!(Site::of_link("https://notatcoder.jp/contests/a").name, "local");
        assert_eq!(Site::of_link("https://m1.codeforces.com/contest/1").name, "codeforces");
        assert_eq!(Site::of_link("https://codeforc.es/contest/1").name, "codeforces");
    }

    #[test]
    fn a_runtimes_stack_becomes_its_flag() {
        let memory = 1024 << 20;
        assert_eq!(ATCODER.run_flags(&JAVASCRIPT, memory), ["--stack-size=1048576"]);
        assert_eq!(BOJ.run_flags(&JAVA, memory), ["-Xss512m", "-DONLINE_JUDGE=1", "-DBOJ=1"]);
        assert_eq!(BOJ.run_flags(&JAVASCRIPT, memory), ["--stack-size=65536"]);
        assert!(HACKERRANK.run_flags(&JAVA, memory).is_empty());
    }
}
