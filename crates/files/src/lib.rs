//! Finds and reads the files of a story: its source, its packages and any language pack beside it. The text of any
//! other file that a person has saved, such as a test, a stylesheet or a save, is decoded here too.

mod decode;
mod error;
mod folder;
mod package;
mod packages;
mod story;
mod unread;

pub use decode::{DecodeError, characters, decode};
pub use error::LoadError;
pub use folder::{Tree, ends_in, entry_named, files_in, is_ignored, is_misnamed};
pub use package::{Package, has_title, is_stand_in};
pub use packages::add_packages;
pub use story::{home_of, own_sources, read_story};
pub use unread::{is_in_package, package_folders, unread_files};
