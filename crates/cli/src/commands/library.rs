//! `prithee library`

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use prithee_files::{ends_in, files_in};
use prithee_language::Pack;

use crate::report::{self, counted, print, printable};
use crate::whole_file;

#[derive(clap::Args)]
pub struct Args {
    /// The folder to write to
    folder: PathBuf,
}

pub fn run(Args { folder }: Args) -> anyhow::Result<()> {
    let pack = Pack::built_in("english").context("there is no English pack")?;
    let modules = prithee_library::files().map(|(path, source)| (folder.join(path), source));
    let words = pack.files().filter(|(name, _)| name.starts_with("messages/") || name.starts_with("library/"));
    let files: Vec<_> = modules.chain(words.map(|(name, text)| (folder.join("english").join(name), text))).collect();
    // Every file in a story's folder is part of the story.
    let is_foreign = |path: &PathBuf| ends_in(path, "story") && files.iter().all(|(own, _)| own != path);
    let has_library = files.iter().any(|(path, text)| holds(path, text));
    if let Some(story) = files_in(&folder).unwrap_or_default().into_iter().find(is_foreign).filter(|_| !has_library) {
        bail!("the library would become part of the story in {}; choose a folder of its own", story.display());
    }
    let (mut written, mut kept) = (0, 0);
    for (path, text) in files.iter().filter(|(path, text)| !holds(path, text)) {
        let failed = || format!("cannot write {}", path.display());
        whole_file::make_folder_for(path).with_context(failed)?;
        match whole_file::create(path, text.as_bytes()) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                kept += 1;
                report::warn(&format!(
                    "{} differs from the library's, and is kept; delete it to renew it",
                    path.display()
                ));
            }
            outcome => outcome.map(|()| written += 1).with_context(failed)?,
        }
    }
    let (folder, kept) = (printable(&folder.to_string_lossy()), counted(kept, "changed file"));
    print(&format!(
        "Wrote {} to {folder}, and kept {kept}. They are to read: no story is compiled from them.\n",
        counted(written, "file")
    ))
}

fn holds(path: &Path, text: &str) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.len() == text.len() as u64)
        && fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
}
