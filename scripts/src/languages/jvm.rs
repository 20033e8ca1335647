//! Java and Kotlin. They share one driver, which goes by reflection, and one warm server.

use super::build::Recipe;
use super::cache::{Compilation, DEPENDS};
use super::scan::Scan;
use super::Language;
use crate::support::{files, Error, Result};
use std::path::PathBuf;

/// A heap that starts small grows only with need, so peak memory means something.
const JAVA_FLAGS: [&str; 6] = [
    "-XX:+UseSerialGC",
    "-Xms16m",
    "-XX:-UsePerfData",
    "-Xshare:auto",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
];

#[derive(Default, PartialEq, Debug)]
struct Outline {
    package: Option<String>,
    public_class: Option<String>,
    /// The classes that declare the method looked for, as `Outer$Inner`. "" is the file itself.
    owners: Vec<String>,
}

fn outline(scan: &Scan, method: &str) -> Outline {
    let words: Vec<&str> = scan.words.iter().map(String::as_str).collect();
    // For each open brace, the class that it opens, if any.
    let (mut outline, mut open, mut declared) =
        (Outline::default(), Vec::<Option<&str>>::new(), None);
    let mut is_public = false;
    for (at, &word) in words.iter().enumerate() {
        let (before, after) = (
            at.checked_sub(1).map_or("", |at| words[at]),
            words.get(at + 1).copied().unwrap_or_default(),
        );
        match word {
            "package" if open.is_empty() => {
                let dots = words[at + 1..]
                    .iter()
                    .skip(1)
                    .step_by(2)
                    .take_while(|&&word| word == ".")
                    .count();
                outline.package = words.get(at + 1..at + 2 + 2 * dots).map(<[&str]>::concat);
            }
            "public" => is_public = true,
            "class" | "interface" | "enum" | "record" | "object"
                if !matches!(before, "." | ":") && after.starts_with(char::is_alphabetic) =>
            {
                declared = Some(after);
                if is_public && open.is_empty() {
                    outline.public_class.get_or_insert(after.into());
                }
            }
            // In Kotlin, a class may end without a body.
            "fun" => declared = None,
            "{" => open.push(declared.take()),
            "}" => (_, is_public) = (open.pop(), false),
            _ if word == method
                && after == "("
                && !matches!(before, "." | "=" | "(" | "," | "new") =>
            {
                outline.owners.extend(
                    open.iter().copied().collect::<Option<Vec<_>>>().map(|path| path.join("$")),
                );
            }
            _ => {}
        }
    }
    outline
}

/// The folder of our own classes, which are compiled once.
fn support(recipe: &Recipe) -> Result<PathBuf> {
    let tool = recipe.toolbox.tool(Language::named("java")?)?;
    let files = [
        ("JudgeDriver.java".into(), include_bytes!("drivers/JudgeDriver.java").into()),
        ("JudgeWarm.java".into(), include_bytes!("drivers/JudgeWarm.java").into()),
    ];
    let command = vec![
        tool.path.clone().into(),
        "-nowarn".into(),
        "JudgeDriver.java".into(),
        "JudgeWarm.java".into(),
    ];
    Compilation { tool: &tool, command, files: &files }.run(&recipe.toolbox.cache)
}

/// Sets what to run. `file_class` holds what the file declares outside any class. Returns the
/// outline, and the class that was chosen.
fn choose_class(recipe: &mut Recipe, file_class: &str) -> Result<(Outline, String)> {
    let method = recipe.function.map_or("main", |signature| &signature.name);
    let outline = outline(recipe.scan, method);
    let preferred = [recipe.order.site.java_class, Some("Main"), outline.public_class.as_deref()];
    let chosen = preferred
        .into_iter()
        .flatten()
        .find(|name| outline.owners.iter().any(|owner| owner == name));
    let class = match chosen.or(outline.owners.first().map(String::as_str)) {
        Some("") => file_class.to_string(),
        Some(class) => class.into(),
        None => {
            return Err(Error::Compile(format!(
                "{} has no class with a method `{method}`",
                recipe.order.source.name
            )))
        }
    };
    let full_name =
        outline.package.as_ref().map_or(class.clone(), |package| format!("{package}.{class}"));
    match recipe.function {
        Some(signature) => recipe.set(
            "main",
            ["JudgeDriver", &full_name, method, &signature.parameters.len().to_string()],
        ),
        None => recipe.set("main", [full_name]),
    }
    recipe.set("java", [recipe.toolbox.find(&["java"], &[], recipe.order.language.advice)?.path]);
    JAVA_FLAGS.iter().for_each(|flag| recipe.append("java", flag));
    recipe.set("support", [support(recipe)?]);
    recipe.set("separator", [if cfg!(windows) { ";" } else { ":" }]);
    if let Some(package) = outline.package.as_ref().filter(|_| recipe.order.site.name != "local") {
        recipe.note(&format!("needs its line `package {package}` removed before you paste it"));
    }
    Ok((outline, class))
}

pub fn prepare_java(recipe: &mut Recipe) -> Result<()> {
    let (outline, class) = choose_class(recipe, "Main")?;
    let site = recipe.order.site;
    // On HackerRank, a function goes into the template's own class.
    let is_pasted_whole = recipe.function.is_none() || !site.has_output_path;
    if let Some(wanted) = site.java_class.filter(|&wanted| wanted != class && is_pasted_whole) {
        recipe.note(&format!(
            "needs its class {class} renamed to {wanted} before you paste it into {}",
            site.name
        ));
    }
    let file = format!("{}.java", outline.public_class.as_deref().unwrap_or("Main"));
    recipe.rename_source(file);

    let levels = outline.package.map_or(0, |package| package.split('.').count());
    let folder = recipe.order.source.folder();
    recipe.set("root", [folder.ancestors().nth(levels).unwrap_or(folder)]);
    if recipe.dialect > 0 {
        let beside = files::list(folder)?
            .into_iter()
            .filter(|file| file.extension().is_some_and(|end| end == "java"));
        let rule: String =
            beside.map(|file| file.display().to_string().replace(' ', "\\ ") + "\n").collect();
        recipe.add_file(DEPENDS, rule);
    }
    Ok(())
}

pub fn prepare_kotlin(recipe: &mut Recipe) -> Result<()> {
    choose_class(recipe, "SolutionKt").map(drop)
}

#[cfg(test)]
mod tests {
    use super::{outline, Outline, Scan};

    #[test]
    fn main_is_found_among_helpers_comments_and_strings() {
        let source = b"package a.b; /* public class No { */ class Pair { char c = '{'; String s = \"void main(\"; }
            public final class Mine { static class In { int x = Pair.class.hashCode(); }
            public static void main(String[] a) { main(a); } }";
        let expected = Outline {
            package: Some("a.b".into()),
            public_class: Some("Mine".into()),
            owners: vec!["Mine".into()],
        };
        assert_eq!(outline(&Scan::new(source, "//"), "main"), expected);
        assert_eq!(
            outline(&Scan::new(b"data class P(val x: Int)\nfun main() {}", "//"), "main").owners,
            [""]
        );
    }
}
