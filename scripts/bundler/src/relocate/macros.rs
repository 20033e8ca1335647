//! Finds the macros that a crate defines, and gives the exported ones their new names.

use crate::syntax::items::{Item, ItemKind};
use std::collections::BTreeMap;

/// Every `macro_rules!` among `items` and their children.
pub fn definitions<'a>(items: &'a [Item<'a>]) -> Vec<&'a Item<'a>> {
    let mut found = Vec::new();
    for item in items {
        if item.kind == ItemKind::MacroRules {
            found.push(item);
        }
        found.append(&mut definitions(&item.children));
    }
    found
}

/// For each macro that the library in `module` exports, its old name and its new one.
pub fn exported(module: &str, items: &[Item]) -> BTreeMap<String, String> {
    let mut new_names = BTreeMap::new();
    for definition in definitions(items) {
        if definition.is_exported_macro() {
            let name = definition.name;
            new_names.insert(name.into(), format!("__{module}_{name}"));
        }
    }
    new_names
}
