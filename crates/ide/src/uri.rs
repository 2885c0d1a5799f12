//! Between `file:` URIs and paths.

use std::path::{Path, PathBuf};

use url::Url;

/// Nothing for a buffer that is not a file on this machine.
pub fn path_of(uri: &str) -> Option<PathBuf> {
    let path = Url::parse(uri).ok().filter(|url| url.scheme() == "file")?.to_file_path().ok()?;
    // Documents go by their paths as text, so this must be spelt as the system spells what it lists.
    Some(path.components().collect())
}

pub fn uri_of(path: &Path) -> String {
    let whole = std::path::absolute(path).ok().and_then(|path| Url::from_file_path(path).ok());
    whole.map_or_else(|| path.display().to_string(), String::from)
}
