//! A pack as a published page holds it. Its tables have been read already, so the page needs no reader of TOML.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::language::Language;
use crate::pack::{Pack, PackError};
use crate::tables::Tables;

/// What play needs of a pack, without the comments, which are the author's own business.
#[derive(Serialize, Deserialize)]
pub struct PackImage {
    tables: Tables,
    /// The path and text of each file of messages or words.
    files: Vec<(String, String)>,
}

impl PackImage {
    pub fn of(pack: &Pack) -> Result<Self, PackError> {
        Self::with_files(pack, pack.files_of("ftl").chain(pack.files_of("txt")))
    }

    /// The English pack, as it stands in for what another lacks. Its lists of words are then never read.
    pub fn of_fallback() -> Result<Self, PackError> {
        let english = Pack::built_in("english").unwrap_or_default();
        Self::with_files(&english, english.files_of("ftl"))
    }

    fn with_files<'p>(pack: &Pack, files: impl Iterator<Item = (&'p str, &'p str)>) -> Result<Self, PackError> {
        let files = files.map(|(path, text)| (path.into(), without_comments(text))).collect();
        Ok(Self { tables: Tables::read(pack)?, files })
    }

    pub fn load(self, fallback: Option<Arc<Language>>) -> Result<Arc<Language>, PackError> {
        Language::assemble(self.tables, &Pack::of_tidy(self.files), fallback).map(Arc::new)
    }
}

/// In messages and lists of words, a comment is a whole line.
fn without_comments(text: &str) -> String {
    text.split_inclusive('\n').map(|line| if line.starts_with('#') { "#\n" } else { line }).collect()
}
