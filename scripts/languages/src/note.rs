//! What the user should know about a source that builds here, before pasting it into a site.

#[derive(Clone)]
pub struct Note {
    /// The source, by the name that the user gave it.
    pub file: String,
    pub caveat: Caveat,
}

#[derive(Clone)]
pub enum Caveat {
    /// It includes or imports this file, which the site will not have.
    UsesFile(String),
    /// It uses Java classes from the files beside it, which the site will not have.
    UsesClassesBeside,
    /// It compiles as C++20, and as no newer standard that the compiler knows.
    NeedsCpp20,
    /// It compiles only as this standard of C++, or an older one.
    NeedsOldCpp(u8),
    /// It has this `package` line, which the site does not take.
    HasPackage(String),
    WrongClassName {
        found: String,
        wanted: &'static str,
        site: &'static str,
    },
    /// Both sizes are in bytes.
    TooLarge {
        size: usize,
        limit: usize,
        site: &'static str,
    },
}
