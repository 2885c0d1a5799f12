//! Where the parts of a program came from.

use prithee_model::SmolStr;
use serde::{Deserialize, Serialize};

use crate::id::{ModuleId, PackageId};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Module {
    /// What `omit` calls it.
    pub name: SmolStr,
    /// What errors call its file.
    pub file: String,
    pub package: PackageId,
}

impl Module {
    pub fn is_library(&self) -> bool {
        self.package == PackageId::LIBRARY
    }
}

/// A range of bytes in the file that the code around it is from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Extent {
    pub start: u32,
    pub end: u32,
}

/// A stretch of a source file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Location {
    pub module: ModuleId,
    /// Counted from 1.
    pub line: u32,
    /// In bytes.
    pub start: u32,
    pub end: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
}

/// Something wrong with a program that shows only once it is whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// As a diagnostic has it.
    pub code: &'static str,
    pub at: Location,
    pub severity: Severity,
    pub message: String,
    pub help: String,
}
