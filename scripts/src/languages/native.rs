//! C, C++ and Go.

use super::build::Recipe;
use super::signature::{Scalar, Type};
use crate::support::{Error, Result};

pub fn prepare(recipe: &mut Recipe) -> Result<()> {
    // Sites do not mind memory that is never freed.
    recipe.built.program.environment.push("ASAN_OPTIONS=detect_leaks=0".into());
    Ok(())
}

/// `template` includes the source, and has `call` follow it.
fn include_in(recipe: &mut Recipe, file: &str, template: &str, call: &str) {
    let place = format!("#line 1 \"the call of {}\"\n", recipe.signature());
    recipe.add_file(file, template.replace("// CALL", &(place + call)));
    recipe.set("sources", [file]);
}

pub fn drive_cpp(recipe: &mut Recipe) -> Result<()> {
    let signature = recipe.signature();
    let long = if recipe.order.site.name == "hackerrank" { "long" } else { "long long" };
    let (mut fields, mut reads, mut arguments) = (String::new(), String::new(), Vec::new());
    for (index, &judge_signature::Parameter { kind, .. }) in signature.parameters.iter().enumerate()
    {
        fields += &format!(
            "{} judge_{index}; ",
            judge_signature::Spelling {
                int: "int",
                long,
                double: "double",
                bool: "bool",
                text: "std::string",
                list: "std::vector<T>"
            }
            .of(kind)
        );
        reads += &format!("judge_driver::judge_read(judge_{index}); ");
        arguments.push(format!("judge_{index}"));
    }
    let template = include_str!("drivers/driver.cpp").replace("// ARGUMENTS", &fields);
    let call = format!(
        "{reads}judge_driver::judge_answer(::{}({}));",
        signature.name,
        arguments.join(", ")
    );
    include_in(recipe, "driver.cpp", &template, &call);
    Ok(())
}

/// C passes a list with its length. HackerRank puts that in front, and has the function report its
/// result's. Programmers puts it behind, and reads as much of the result as it expects.
pub fn drive_c(recipe: &mut Recipe) -> Result<()> {
    let (signature, is_hackerrank) = (recipe.signature(), recipe.order.site.name == "hackerrank");
    let spelled = |kind: Type| {
        judge_signature::Spelling {
            int: "int",
            long: "long long",
            double: "double",
            bool: "_Bool",
            text: "void *",
            list: "void *",
        }
        .of(kind)
    };
    let letter = |kind: Type| b"ildbs"[kind.scalar as usize] as char;
    let (mut call, mut arguments) = (String::new(), Vec::new());
    for (index, &judge_signature::Parameter { kind, .. }) in signature.parameters.iter().enumerate()
    {
        let (value, sizes) = (format!("judge_{index}"), format!("judge_sizes_{index}"));
        call += &format!("{} {value}; size_t {sizes}[17] = {{0}}; ", spelled(kind));
        call += &format!("judge_read(&{value}, '{}', {}, {sizes}); ", letter(kind), kind.depth);
        let mut parts: Vec<_> = (0..kind.depth).map(|level| format!("{sizes}[{level}]")).collect();
        parts.insert(if is_hackerrank { parts.len() } else { 0 }, value);
        arguments.extend(parts);
    }
    let result = signature.result;
    if is_hackerrank {
        arguments.extend((0..result.depth).map(|level| format!("&judge_counts[{level}]")));
    }
    recipe.built.needs_answer = result.depth > 0 && !is_hackerrank;
    let counts = if recipe.built.needs_answer { "0" } else { "judge_counts" };
    let cast = if result.depth > 0 || result.scalar == Scalar::Text { "(void *)" } else { "" };
    call += &format!(
        "int judge_counts[17] = {{0}}; {} judge_result = {cast}{}({}); ",
        spelled(result),
        signature.name,
        arguments.join(", ")
    );
    call +=
        &format!("judge_answer(&judge_result, '{}', {}, {counts});", letter(result), result.depth);
    include_in(recipe, "driver.c", include_str!("drivers/driver.c"), &call);
    Ok(())
}

/// Programmers' files have no `package` line. Both changes keep each line's number.
pub fn drive_go(recipe: &mut Recipe) -> Result<()> {
    let name = &recipe.order.source.name;
    let source = std::str::from_utf8(&recipe.files[0].1)
        .map_err(|_| Error::Compile(format!("{name} is not UTF-8, and Go source must be")))?;
    let source = source.replace("func main(", "func _(");
    recipe.files[0].1 = match recipe.scan.words.as_slice() {
        [first, package, ..] if first == "package" => {
            source.replacen(&format!("package {package}"), "package main", 1)
        }
        _ => format!("package main; {source}"),
    }
    .into();
    recipe.add_file(
        "driver.go",
        include_str!("drivers/driver.go").replace("FUNCTION", &recipe.signature().name),
    );
    recipe.append("sources", "driver.go");
    Ok(())
}
