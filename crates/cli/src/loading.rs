//! Loads a story for a command that shows no other warning. A file that is left out is named all the same, since
//! nothing in play would tell an author why their edits do nothing.

use std::path::Path;

use prithee::{Diagnostic, LoadError, Story};
use prithee_files::{read_story, unread_files};
use prithee_tools::with_lints;

use crate::report;

pub fn load(path: &Path) -> Result<Story, LoadError> {
    let story = Story::load(path)?;
    let unread: Vec<_> = story.warnings().iter().filter(|it| it.code == "unread-file").cloned().collect();
    if !unread.is_empty() {
        report::diagnostics(&with_lints(unread, None, story.sources()));
    }
    Ok(story)
}

/// The warnings that [`load`] would show, found without compiling the story.
pub fn unread(path: &Path) -> Vec<Diagnostic> {
    read_story(path).map(|files| with_lints(unread_files(path, &files), None, &files)).unwrap_or_default()
}
