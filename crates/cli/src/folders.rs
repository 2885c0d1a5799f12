//! Where the program keeps files for its user. Without a home, that is a hidden folder in the current one.

use std::path::{Path, PathBuf};

use directories::ProjectDirs;

/// For what cannot be made again.
pub fn data() -> PathBuf {
    folder(ProjectDirs::data_dir)
}

/// For what may be deleted at any time.
pub fn cache() -> PathBuf {
    folder(ProjectDirs::cache_dir)
}

fn folder(pick: fn(&ProjectDirs) -> &Path) -> PathBuf {
    ProjectDirs::from("", "", "prithee").map_or(".prithee".into(), |dirs| pick(&dirs).to_owned())
}
