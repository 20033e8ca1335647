//! Records who uses which names, and so tells whether an item of shared-io is in use.

use crate::syntax::items::{Item, Visibility};
use crate::syntax::names::{all_names, external_names, format_string_names};
use crate::syntax::token::{code_of, Token};
use std::collections::BTreeMap;

#[derive(Clone, Copy, PartialEq)]
enum User<'a> {
    /// The solution, or one of the user's libraries.
    Client,
    /// A module of shared-io.
    Module(&'a str),
}

/// Who uses one name, and how.
#[derive(Default)]
struct Users<'a> {
    /// They may mean a top-level item by it.
    as_item: Vec<User<'a>>,
    /// They may mean a method, or another member of an `impl`.
    as_method: Vec<User<'a>>,
    /// They import it or write it after `::`, so they may mean an item of another module.
    by_path: Vec<User<'a>>,
}

#[derive(Default)]
pub struct Uses<'a> {
    by_name: BTreeMap<&'a str, Users<'a>>,
}

impl<'a> Uses<'a> {
    /// Records the code outside shared-io.
    pub fn add_client_code(&mut self, tokens: &'a [Token]) {
        for name in external_names(tokens) {
            add_once(&mut self.users_of(name).as_item, User::Client);
        }
        let code = code_of(tokens);
        for (at, name) in code.iter().enumerate() {
            if may_be_method(&code, at) {
                add_once(&mut self.users_of(name).as_method, User::Client);
            }
        }
        // A macro can make a method call of any name.
        let names = all_names(tokens);
        if names.contains(&"macro_rules") {
            for name in names {
                add_once(&mut self.users_of(name).as_method, User::Client);
            }
        }
    }

    /// Records a `use` declaration of shared-io. An import alone is no reason to keep anything.
    pub fn add_imports(&mut self, module: &'a str, declaration: &'a [Token]) {
        for name in code_of(declaration) {
            add_once(&mut self.users_of(name).by_path, User::Module(module));
        }
    }

    /// Records code of shared-io that is kept.
    pub fn add_library_code(&mut self, module: &'a str, tokens: &'a [Token]) {
        let user = User::Module(module);
        let code = code_of(tokens);
        for (at, name) in code.iter().enumerate() {
            let users = self.users_of(name);
            if may_be_method(&code, at) {
                add_once(&mut users.as_method, user);
            }
            match code[..at] {
                [.., "::"] => {
                    add_once(&mut users.by_path, user);
                    add_once(&mut users.as_item, user);
                }
                [.., "." | "fn"] => {}
                _ => add_once(&mut users.as_item, user),
            }
        }
        for name in format_string_names(tokens) {
            if !code.contains(&name) {
                add_once(&mut self.users_of(name).as_item, user);
            }
        }
    }

    /// Whether code that can see the top-level `item` of `module` uses its name.
    pub fn has_item(&self, module: &str, item: &Item) -> bool {
        let Some(users) = self.by_name.get(item.name) else { return false };
        users.as_item.iter().any(|&user| {
            let can_name_it = match user {
                User::Client => true,
                User::Module(name) => name == module || users.by_path.contains(&user),
            };
            can_name_it && is_visible(module, item, user)
        })
    }

    /// Whether code that can see `method`, which is in `module`, calls a method of its name.
    pub fn has_method(&self, module: &str, method: &Item) -> bool {
        let Some(users) = self.by_name.get(method.name) else { return false };
        users.as_method.iter().any(|&user| is_visible(module, method, user))
    }

    fn users_of(&mut self, name: &'a str) -> &mut Users<'a> {
        self.by_name.entry(name).or_default()
    }
}

fn add_once<'a>(users: &mut Vec<User<'a>>, user: User<'a>) {
    if !users.contains(&user) {
        users.push(user);
    }
}

/// Whether the name at `at` stands as in `value.name()`, `value.name::<T>()` or `Type::name`.
fn may_be_method(code: &[&str], at: usize) -> bool {
    match code[..at] {
        // A call through one of these traits of std is not a call of shared-io's own method.
        [.., "Read" | "Write", "::"] => false,
        [.., "::"] => true,
        [.., "."] => matches!(code[at + 1..], ["(" | "::", ..]),
        _ => false,
    }
}

fn is_visible(module: &str, item: &Item, user: User) -> bool {
    match user {
        User::Client => item.visibility == Visibility::Public,
        User::Module(name) => name == module || !item.is_private(),
    }
}
