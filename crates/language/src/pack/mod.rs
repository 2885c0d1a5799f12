//! A language pack's files, before they are understood.

mod limits;
mod tidy;
mod wordings;

use std::borrow::Cow;
use std::collections::BTreeMap;

use include_dir::{Dir, include_dir};
use serde::de::DeserializeOwned;

pub(crate) use limits::Few;
pub use wordings::Wording;

static SHIPPED: Dir = include_dir!("$CARGO_MANIFEST_DIR/packs");
/// Each shipped TOML file as JSON, at the same path. `build.rs` makes them.
static SHIPPED_AS_JSON: Dir = include_dir!("$OUT_DIR/packs");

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
    /// The JSON that says the same as a file, by that file's path.
    json: BTreeMap<String, &'static [u8]>,
}

impl Pack {
    /// The files that a pack's folder may hold.
    pub const FILES: [&str; 6] =
        ["adjectives.txt", "forms.toml", "grammar.toml", Self::OTHER_WORDS, "scenery.toml", "words.txt"];
    /// The table of other words for things.
    pub const OTHER_WORDS: &str = "others.txt";
    /// The file whose messages take the place of any others of the same id.
    pub const REWORDED: &str = "messages/story.ftl";
    /// The folders that it may hold, each with the extension of its files.
    pub const FOLDERS: [(&str, &str); 2] = [("library", "toml"), ("messages", "ftl")];

    /// Whether a file with this name would be some pack's.
    pub fn is_file_name(name: &str) -> bool {
        Self::FILES.contains(&name) || Self::FOLDERS.iter().any(|(_, extension)| has_extension(name, extension))
    }

    /// One of the packs that ship with Prithee.
    pub fn built_in(name: &str) -> Option<Self> {
        let (root, as_json) = (SHIPPED.get_dir(name)?, SHIPPED_AS_JSON.get_dir(name)?);
        let (mut pack, mut folders) = (Self::default(), vec![root]);
        while let Some(folder) = folders.pop() {
            folders.extend(folder.dirs());
            for file in folder.files() {
                let path = file.path().strip_prefix(root.path()).ok()?.to_str()?.replace('\\', "/");
                let json = has_extension(&path, "toml").then(|| as_json.get_file(file.path())).flatten();
                pack.json.extend(json.map(|json| (path.clone(), json.contents())));
                pack.files.insert(path, Cow::Borrowed(file.contents_utf8()?));
            }
        }
        // It lies outside its pack's folder so that a page need carry only the lines that its story can use.
        if name == "english" {
            pack.files.insert(Self::OTHER_WORDS.into(), Cow::Borrowed(include_str!("../../tables/english.txt")));
        }
        Some(pack)
    }

    /// From files that were taken out of another pack.
    pub(crate) fn of_tidy(files: Vec<(String, String)>) -> Self {
        let mut pack = Self::default();
        pack.files.extend(files.into_iter().map(|(path, text)| (path, Cow::Owned(text))));
        pack
    }

    /// Adds or replaces a file, as an editor may have saved it. The path uses `/`.
    pub fn insert(&mut self, path: &str, text: &str) {
        self.json.remove(path);
        self.files.insert(path.into(), Cow::Owned(tidy::tidy(text, has_extension(path, "ftl"))));
    }

    /// The path and text of each file with this extension.
    pub(crate) fn files_of(&self, extension: &str) -> impl Iterator<Item = (&str, &str)> {
        self.files().filter(move |(path, _)| has_extension(path, extension))
    }

    /// Finds a file, or a string, list or message in one, that is past its limit.
    pub(crate) fn check_sizes(&self) -> Result<(), PackError> {
        let mut room = limits::MOST_BYTES;
        let tables = self.files_of("toml").map(|file| (file, limits::check_table(file.1, &mut room)));
        let messages = self.files_of("ftl").map(|file| (file, limits::check_messages(file.1)));
        tables.chain(messages).try_for_each(|((path, text), checked)| {
            checked.map_err(|(offset, reason)| PackError::at(path, text, offset, reason))
        })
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
        if let Some(json) = self.json.get(path) {
            return serde_json::from_slice(json).map_err(|error| PackError::at(path, "", 0, error));
        }
        let text = self.text(path);
        toml::from_str(&text)
            .map_err(|error| PackError::at(path, &text, error.span().map_or(0, |span| span.start), error.message()))
    }
}

fn has_extension(name: &str, extension: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, own)| own.eq_ignore_ascii_case(extension))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Language;

    #[test]
    fn a_shipped_pack_says_the_same_in_json_as_in_toml() {
        for name in Language::BUILT_IN {
            let shipped = Pack::built_in(name).unwrap();
            let mut copied = shipped.clone();
            shipped.files().for_each(|(path, text)| copied.insert(path, text));
            assert!(copied.json.is_empty());
            for (path, _) in shipped.files_of("toml") {
                assert!(shipped.json.contains_key(path), "{name}/{path}");
                assert_eq!(shipped.toml::<toml::Table>(path).unwrap(), copied.toml(path).unwrap(), "{name}/{path}");
            }
        }
    }
}
