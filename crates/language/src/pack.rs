//! A language pack's files, before they are understood.

use std::borrow::Cow;
use std::collections::BTreeMap;

use include_dir::{Dir, include_dir};
use serde::de::DeserializeOwned;

#[cfg(not(target_family = "wasm"))]
pub(crate) fn shipped_folder(name: &str) -> Option<&'static Dir<'static>> {
    static PACKS: Dir = include_dir!("$CARGO_MANIFEST_DIR/packs");
    PACKS.get_dir(name)
}

/// Every player downloads a WebAssembly engine, so any other pack travels with the story that needs it.
#[cfg(target_family = "wasm")]
pub(crate) fn shipped_folder(name: &str) -> Option<&'static Dir<'static>> {
    static ENGLISH: Dir = include_dir!("$CARGO_MANIFEST_DIR/packs/english");
    (name == "english").then_some(&ENGLISH)
}

/// A fault in one of a pack's files.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}:{line}: {reason}")]
pub struct PackError {
    pub file: String,
    pub line: usize,
    pub reason: String,
}

impl PackError {
    pub(crate) fn at(file: &str, text: &str, offset: usize, reason: impl ToString) -> Self {
        let line = text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
        Self { file: file.into(), line, reason: reason.to_string() }
    }
}

/// The text of each file in a pack's folder, by its path there.
#[derive(Clone, Debug, Default)]
pub struct Pack {
    files: BTreeMap<String, Cow<'static, str>>,
}

impl Pack {
    /// The files that a pack's folder may hold, beside `messages/*.ftl`.
    pub const FILES: [&str; 5] = ["forms.toml", "grammar.toml", "library.toml", "scenery.toml", "words.txt"];

    /// One of the packs that ship with Prithee.
    pub fn built_in(name: &str) -> Option<Self> {
        let root = shipped_folder(name)?;
        let (mut pack, mut folders) = (Self::default(), vec![root]);
        while let Some(folder) = folders.pop() {
            folders.extend(folder.dirs());
            for file in folder.files() {
                let path = file.path().strip_prefix(root.path()).ok()?.to_str()?.replace('\\', "/");
                pack.files.insert(path, Cow::Borrowed(file.contents_utf8()?));
            }
        }
        Some(pack)
    }

    /// Adds or replaces a file. The path uses `/`.
    pub fn insert(&mut self, path: &str, text: String) {
        self.files.insert(path.into(), Cow::Owned(text));
    }

    /// Every path and its text, in order of path.
    pub fn files(&self) -> impl Iterator<Item = (&str, &str)> {
        self.files.iter().map(|(path, text)| (path.as_str(), text.as_ref()))
    }

    pub(crate) fn text(&self, path: &str) -> Cow<'static, str> {
        self.files.get(path).cloned().unwrap_or_default()
    }

    /// A fault at the first place where a file has these words.
    pub(crate) fn fault(&self, path: &str, words: &str, reason: String) -> PackError {
        let text = self.text(path);
        PackError::at(path, &text, text.find(words).unwrap_or(0), reason)
    }

    pub(crate) fn toml<T: DeserializeOwned>(&self, path: &str) -> Result<T, PackError> {
        let text = self.text(path);
        toml::from_str(&text)
            .map_err(|error| PackError::at(path, &text, error.span().map_or(0, |span| span.start), error.message()))
    }
}
