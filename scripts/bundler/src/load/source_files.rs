//! Reads the files that a bundle is made from, and keeps their names for messages.

use crate::error::{Error, Fault, Result};
use crate::syntax::lexer::lex_file;
use crate::syntax::token::{Origin, Token};
use judge_support::{encoding, files};
use std::path::Path;

/// Decodes a Rust source file, and drops its byte-order mark and carriage returns. An error calls
/// the file `name`.
pub fn source_text(bytes: Vec<u8>, name: &str) -> Result<String> {
    String::from_utf8(encoding::tidy(bytes)).map_err(|cause| {
        let valid_start = &cause.as_bytes()[..cause.utf8_error().valid_up_to()];
        let line = valid_start.split(|&byte| byte == b'\n').count();
        Error::Source { file: name.into(), line, fault: Fault::NotUtf8 }
    })
}

#[derive(Default)]
pub struct SourceFiles {
    /// The names that the user is shown, in the order of reading. [`Origin::file`] is an index.
    pub names: Vec<String>,
}

impl SourceFiles {
    /// Adds a file to the list, and returns its tokens.
    pub fn lex(&mut self, source: &str, name: &str) -> Vec<Token> {
        self.names.push(name.into());
        lex_file(source, self.names.len() - 1)
    }

    /// Reads the Rust file that the line `named_at` asks for, and adds it to the list.
    pub fn read_source(&mut self, path: &Path, named_at: Origin) -> Result<Vec<Token>> {
        let name = files::short_path(path);
        let source = source_text(self.read(path, named_at)?, &name)?;
        Ok(self.lex(&source, &name))
    }

    /// Reads the data that the line `named_at` asks for, and adds it to the list as `name`.
    pub fn read_data(&mut self, path: &Path, name: &str, named_at: Origin) -> Result<Vec<u8>> {
        self.names.push(name.into());
        self.read(path, named_at)
    }

    fn read(&self, path: &Path, named_at: Origin) -> Result<Vec<u8>> {
        files::read(path).map_err(|cause| self.error(named_at, Fault::Unreadable(cause)))
    }

    pub fn error(&self, origin: Origin, fault: Fault) -> Error {
        Error::Source { file: self.names[origin.file].clone(), line: origin.line, fault }
    }
}
