//! Python and JavaScript.

use super::build::Recipe;
use super::scan::Scan;
use crate::support::{files, Result};
use std::path::Path;

pub fn drive_python(recipe: &mut Recipe) -> Result<()> {
    recipe.add_file(
        "judge_driver.py",
        include_str!("drivers/driver.py").replace("FUNCTION", &recipe.signature().name),
    );
    recipe.set("entry", ["judge_driver.py"]);
    Ok(())
}

pub fn prepare_python(recipe: &mut Recipe) -> Result<()> {
    recipe.add_file("check.py", include_str!("drivers/check.py"));
    recipe.add_file("judge_warm.py", include_str!("drivers/warm.py"));
    // Sites read and write UTF-8 whatever this machine's locale is.
    recipe.built.program.environment.push("PYTHONUTF8=1".into());
    Ok(())
}

/// The driver follows the source, so it sees the function however that is declared.
pub fn drive_javascript(recipe: &mut Recipe) -> Result<()> {
    let files = if recipe.order.language.name == "mjs" {
        "await import(\"fs\")"
    } else {
        "require(\"fs\")"
    };
    let driver = include_str!("drivers/driver.js")
        .replace("FILES", files)
        .replace("FUNCTION", &recipe.signature().name);
    recipe.files[0].1.extend(format!("\n{driver}").bytes());
    Ok(())
}

pub fn prepare_javascript(recipe: &mut Recipe) -> Result<()> {
    recipe.add_file("judge_warm.cjs", include_str!("drivers/warm.cjs"));
    // Without it, Node would take its settings from a package.json above our folder.
    recipe.add_file("package.json", "{}");
    copy_modules(recipe, recipe.scan, Path::new(""))
}

/// Copies the modules below the source's folder that `scan`, a file in `folder`, imports.
fn copy_modules(recipe: &mut Recipe, scan: &Scan, folder: &Path) -> Result<()> {
    for name in scan
        .strings
        .iter()
        .filter_map(|text| text.strip_prefix("./"))
        .filter(|name| !name.contains(".."))
    {
        let names = ["", ".js", ".cjs", ".mjs", ".json", "/index.js"]
            .map(|end| folder.join(format!("{name}{end}")));
        let is_module = |name: &Path| {
            name.extension()
                .is_some_and(|end| ["js", "cjs", "mjs", "json"].iter().any(|it| end == *it))
        };
        let beside = recipe.order.source.folder();
        let Some(found) = names.iter().find(|name| is_module(name) && beside.join(name).is_file())
        else {
            continue;
        };
        let name = found.to_string_lossy();
        if recipe.files.iter().all(|file| file.0 != name) {
            let bytes = judge_support::encoding::tidy(files::read(&beside.join(found))?);
            recipe.note_beside(&name);
            recipe.add_file(&name, bytes.clone());
            copy_modules(recipe, &Scan::new(&bytes, "//"), found.parent().unwrap_or(folder))?;
        }
    }
    Ok(())
}
