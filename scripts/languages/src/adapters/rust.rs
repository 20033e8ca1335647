//! Rust. Every source goes through the bundler, so that rustc sees one file, as it does on a site.

use crate::cache::BuildFile;
use crate::error::Result;
use crate::note::Caveat;
use crate::plan::BuildPlan;
use judge_bundler::{source_text, Options};

pub fn adapt(plan: &mut BuildPlan) -> Result<()> {
    let request = plan.request;
    let name = &request.source.name;
    let mut source = source_text(request.source.bytes.clone(), name)?;
    if let Some(signature) = plan.function {
        // shared-io has the driver.
        let main = format!("\nfn main() {{\n    shared_io::call({})\n}}\n", signature.name);
        source = without_main(&source) + &main;
    }

    let options = Options { is_small: request.is_small, keeps_all: plan.attempt.takes_everything };
    let bundle = request.project.bundle(&source, name, options)?;
    if let Some(file) = &bundle.other_file {
        plan.note(Caveat::UsesFile(file.clone()));
    }
    plan.files = vec![BuildFile::new(request.language.source_file, bundle.text.clone())];
    plan.placeholders.set("edition", plan.toolbox.edition(request.edition));
    plan.built.bundle = Some(bundle);
    Ok(())
}

/// Renames the user's own `main`. Every line keeps its number.
pub fn without_main(source: &str) -> String {
    source.replace("fn main(", "fn _main(")
}
