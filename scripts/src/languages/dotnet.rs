//! C#. With the .NET SDK, its compiler is called directly: a project would take seconds longer.

use super::build::Recipe;
use crate::support::{files, Error, Result};
use std::path::{Path, PathBuf};

/// What a new .NET project imports unasked.
const USINGS: &str = "global using System; global using System.Collections.Generic; global using System.IO; global using System.Linq;";

pub fn drive(recipe: &mut Recipe) -> Result<()> {
    let signature = recipe.signature();
    let driver = include_str!("drivers/Driver.cs").replace("FUNCTION", &signature.name);
    recipe.add_file("Driver.cs", driver.replace("COUNT", &signature.parameters.len().to_string()));
    recipe.append("sources", "Driver.cs");
    recipe.set("main", ["-main:JudgeDriver"]);
    Ok(())
}

/// The folder of the newest SDK, and that of the newest runtime, from `dotnet --list-sdks`.
fn folders(listing: &str) -> Option<(PathBuf, PathBuf)> {
    let (version, rest) = listing.lines().last()?.split_once(" [")?;
    let sdks = Path::new(rest.trim_end().strip_suffix(']')?);
    let runtimes = files::list(&sdks.parent()?.join("shared/Microsoft.NETCore.App")).ok()?;
    let numbers = |path: &PathBuf| {
        files::name_of(path).split('.').map(|part| part.parse().unwrap_or(0)).collect::<Vec<u32>>()
    };
    Some((sdks.join(version), runtimes.into_iter().max_by_key(numbers)?))
}

pub fn prepare(recipe: &mut Recipe) -> Result<()> {
    let missing = || Error::Usage(format!("dotnet has no SDK; {}", recipe.order.language.advice));
    let (sdk, runtime) = folders(&recipe.tool.version).ok_or_else(missing)?;
    let is_managed = |name: &str| {
        (name.starts_with("System") || name == "mscorlib.dll")
            && name.ends_with(".dll")
            && !name.contains("Native")
    };
    let libraries =
        files::list(&runtime)?.into_iter().filter(|path| is_managed(&files::name_of(path)));
    recipe.add_file(
        "references.rsp",
        libraries.map(|path| format!("-r:\"{}\"\n", path.display())).collect::<String>(),
    );
    recipe.set("references", ["@references.rsp"]);
    recipe.set("csc", [sdk.join("Roslyn/bincore/csc.dll")]);
    recipe.add_file("Usings.cs", USINGS);
    recipe.append("sources", "Usings.cs");
    let framework = format!(
        r#""framework": {{"name": "Microsoft.NETCore.App", "version": "{}"}}"#,
        files::name_of(&runtime)
    );
    let settings = r#""configProperties": {"System.Globalization.Invariant": true, "System.GC.Concurrent": false}"#;
    recipe.add_file(
        "Main.runtimeconfig.json",
        format!(r#"{{"runtimeOptions": {{{framework}, {settings}}}}}"#),
    );
    Ok(())
}
