//! Rust: every source goes through the bundler, so that rustc sees one file, as on a site.

use super::build::Recipe;
use crate::bundler::{source_text, Options};
use crate::support::Result;

/// Gives a `main` of the user's another name, which changes no line's number.
pub fn without_main(source: &str) -> String {
    source.replace("fn main(", "fn _main(")
}

pub fn drive(recipe: &mut Recipe) -> Result<()> {
    let source = source_text(recipe.files[0].1.clone(), &recipe.order.source.name)?;
    let main = format!("\nfn main() {{\n    shared_io::call({})\n}}\n", recipe.signature().name);
    recipe.files[0].1 = (without_main(&source) + &main).into();
    Ok(())
}

pub fn prepare(recipe: &mut Recipe) -> Result<()> {
    let order = recipe.order;
    let source = source_text(recipe.files[0].1.clone(), &order.source.name)?;
    let options = Options { is_small: order.is_small, keeps_all: recipe.dialect > 0 };
    let bundle = order.project.bundle(&source, &order.source.name, options)?;
    if let Some(name) = &bundle.other_file {
        recipe.note_beside(name);
    }
    recipe.files = vec![(order.language.file.into(), bundle.text.clone().into())];
    recipe.set("edition", [recipe.toolbox.edition.as_deref().unwrap_or(order.edition)]);
    recipe.built.bundle = Some(bundle);
    Ok(())
}
