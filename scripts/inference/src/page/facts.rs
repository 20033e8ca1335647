//! Finds a statement's title, its link, its limits and what it says of its answers.

use super::markup::{Document, Kind};

const TIME_LABELS: [&str; 3] = ["time limit", "시간 제한", "実行時間制限"];
const MEMORY_LABELS: [&str; 3] = ["memory limit", "메모리 제한", "メモリ制限"];
/// Each unit is given with how many seconds or megabytes it is. A longer name comes first.
const TIME_UNITS: [(&str, f64); 4] = [("ms", 0.001), ("milli", 0.001), ("s", 1.0), ("초", 1.0)];
const MEMORY_UNITS: [(&str, f64); 6] = [
    ("m", 1.0),
    ("kb", 1.0 / 1024.0),
    ("ki", 1.0 / 1024.0),
    ("gb", 1024.0),
    ("gi", 1024.0),
    ("메가", 1.0),
];
/// A limit comes within this many characters of its label. BOJ has a table's header in between.
const REACH: usize = 160;
/// A link with one of these in it leads to a statement.
const PROBLEM_PATHS: [&str; 5] =
    ["/tasks/", "/problem", "/lessons/", "/challenges/", "/problemDetail"];

#[derive(Default)]
pub struct Facts {
    pub title: Option<String>,
    /// The links that may be the statement's own, the likeliest first.
    pub links: Vec<String>,
    pub seconds: Option<f64>,
    pub megabytes: Option<f64>,
    /// The error that it allows in a real number.
    pub tolerance: Option<f64>,
    pub is_interactive: bool,
    /// All its text, in lower case.
    pub text: String,
}

impl Facts {
    pub(super) fn of(source: &str, document: &Document) -> Facts {
        let lines: Vec<&str> = document.blocks.iter().map(|block| &block.text[..]).collect();
        let text = lines.join("\n").to_lowercase();
        let signs =
            ["is an interactive task", "is an interactive problem", "problem is interactive"];
        Facts {
            title: title(document),
            links: document
                .address
                .as_deref()
                .and_then(link_at)
                .into_iter()
                .chain(links(source))
                .collect(),
            seconds: limit(&text, &TIME_LABELS, &TIME_UNITS),
            megabytes: limit(&text, &MEMORY_LABELS, &MEMORY_UNITS),
            tolerance: tolerance(&text),
            is_interactive: signs.iter().any(|sign| text.contains(sign)),
            text,
        }
    }
}

fn title(document: &Document) -> Option<String> {
    if let Some(title) = document.title.as_ref().filter(|title| !title.is_empty()) {
        return Some(title.clone());
    }
    let texts = document.blocks.iter().filter(|block| block.kind == Kind::Text);
    let heading = texts.filter_map(|block| block.text.strip_prefix("# ")).next()?.trim();
    // A heading may be a link: `[title](address)`.
    let linked = heading.strip_prefix('[').and_then(|rest| rest.split_once("]("));
    let title = linked.map_or(heading, |(title, _)| title);
    title.contains(char::is_alphabetic).then(|| title.into())
}

/// A link in a sentence leads to some other problem. The page's own is in a heading, or on a line
/// with hardly anything else.
fn links(source: &str) -> Vec<String> {
    const MOST_WORDS: usize = 5;
    const LONGEST_LINE: usize = 1000;
    let mut links = Vec::new();
    for line in source.lines().map(str::trim).filter(|line| line.len() <= LONGEST_LINE) {
        let Some(link) = line.find("http").and_then(|at| link_at(&line[at..])) else { continue };
        let is_heading = ["# ", "<h1", "<h2"].iter().any(|start| line.starts_with(start));
        let is_marked = ["canonical", "saved from url"].iter().any(|mark| line.contains(mark));
        let is_alone = line.split(' ').count() <= MOST_WORDS && !line.contains("href");
        let leads_to_problem = PROBLEM_PATHS.iter().any(|path| link.contains(path));
        if leads_to_problem && (is_heading || is_marked || is_alone) {
            links.push(link);
        }
    }
    links
}

/// The link that the text starts with.
fn link_at(text: &str) -> Option<String> {
    let is_in_link = |c: &char| c.is_ascii_graphic() && !"\"'<>()[]`\\".contains(*c);
    let link: String = text.chars().take_while(is_in_link).collect();
    let is_link = link.starts_with("https://") || link.starts_with("http://");
    is_link.then(|| link.trim_end_matches(['.', ',']).replace("&amp;", "&"))
}

/// The first number after a label that has one of the units.
fn limit(text: &str, labels: &[&str], units: &[(&str, f64)]) -> Option<f64> {
    let (_, after) = labels.iter().find_map(|label| text.split_once(label))?;
    // A comma can only group the digits here.
    let near: String = after.chars().filter(|&c| c != ',').take(REACH).collect();
    let mut rest = &near[..];
    loop {
        rest = &rest[rest.find(|c: char| c.is_ascii_digit())?..];
        let after_number = rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
        let number = rest[..rest.len() - after_number.len()].parse::<f64>();
        let unit = units.iter().find(|(name, _)| after_number.trim_start().starts_with(name));
        if let (Ok(number), Some((_, factor))) = (number, unit) {
            return Some(number * factor);
        }
        rest = after_number;
    }
}

/// The `10^{-6}` of a sentence about errors.
fn tolerance(text: &str) -> Option<f64> {
    let is_about_errors = |line: &&str| {
        ["error", "absolute", "relative", "오차", "of the actual"]
            .iter()
            .any(|it| line.contains(it))
    };
    text.lines().filter(is_about_errors).find_map(|line| {
        let plain = line.replace(['{', '}', '^', ' '], "").replace('−', "-");
        let (_, after) = plain.split_once("10-").or(plain.split_once("1e-"))?;
        let digits: String = after.chars().take_while(char::is_ascii_digit).collect();
        format!("1e-{digits}").parse().ok()
    })
}
