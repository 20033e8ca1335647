//! The cases that verify runs: those committed in `cases/`, and those generated.

use crate::error::At;
use crate::problems::{Judge, Problem, Recipe, Size};
use crate::random::hash;
use crate::{files, parallel, Result};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

pub struct Case {
    pub name: String,
    pub input: String,
    pub expected: String,
}

/// The pairs in `folder`, and a complaint for each file that lacks its other half. An input keeps
/// its untidiness, which may be the point of the case.
pub fn committed(folder: &Path) -> Result<(Vec<Case>, Vec<String>)> {
    let (mut cases, mut unpaired) = (Vec::new(), Vec::new());
    for path in files::list(folder)? {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let (this, other) = match path.extension().and_then(|extension| extension.to_str()) {
            // macOS leaves `._NAME.in` beside files on some drives.
            _ if name.starts_with('.') => continue,
            Some("in") => ("in", "out"),
            Some("out") => ("out", "in"),
            _ => continue,
        };
        if !path.with_extension(other).is_file() {
            unpaired.push(format!("{name}.{this} has no {name}.{other}"));
        } else if this == "in" {
            let input = files::decode(&std::fs::read(&path).at(&path)?);
            cases.push(Case {
                name,
                input,
                expected: files::read_text(&path.with_extension(other))?,
            });
        }
    }
    // The statement's examples make the best first failure.
    cases.sort_by_key(|case| !case.name.starts_with("example"));
    Ok((cases, unpaired))
}

/// Adds a pair to `folder` under a free name, unless it is there already. Returns the `.in` file.
pub fn save(folder: &Path, input: &str, expected: &str) -> Result<PathBuf> {
    std::fs::create_dir_all(folder).at(folder)?;
    let same = committed(folder)?
        .0
        .into_iter()
        .find(|case| case.input == input && case.expected == expected);
    if let Some(case) = same {
        return Ok(folder.join(case.name + ".in"));
    }
    let mut number = 1;
    let file = |number: usize, extension: &str| folder.join(format!("stress-{number}.{extension}"));
    while file(number, "in").exists() || file(number, "out").exists() {
        number += 1;
    }
    files::create(&file(number, "out"), expected)?;
    files::create(&file(number, "in"), input)?;
    Ok(file(number, "in"))
}

/// Every shape at every size, small first, each with its twin.
pub fn recipes(problem: &dyn Problem) -> Vec<(String, Recipe)> {
    let mut recipes = Vec::new();
    for size in [2, 3, 4, 5, 6, 8, 12, 25, 70].map(Size::UpTo).into_iter().chain([Size::Full]) {
        for (shape, shape_name) in problem.shapes().into_iter().enumerate() {
            for (twin, letter) in ['a', 'b'].into_iter().enumerate() {
                let name = format!("{shape_name}-{size}{letter}");
                recipes.push((name.clone(), Recipe { shape, size, twin, seed: hash(&name) }));
            }
        }
    }
    recipes
}

/// The cases for `recipes`, without repeats and those that the judge's bounds rule out.
pub fn generated(
    problem: &dyn Problem,
    judge: &Judge,
    recipes: &[(String, Recipe)],
) -> Result<Vec<Case>> {
    let make = |index: usize| {
        let (name, recipe) = &recipes[index];
        let Some(input) = problem.generate(judge, *recipe)? else { return Ok(None) };
        Ok(Some(Case { name: name.clone(), expected: problem.answer(&input)?, input }))
    };
    let mut seen = HashSet::new();
    Ok(parallel::map(recipes.len(), make)?
        .into_iter()
        .flatten()
        .filter(|case| seen.insert(hash(&case.input)))
        .collect())
}
