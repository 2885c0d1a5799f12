//! A page with its pictures and sounds beside it, as a zip.

use std::fs::File;
use std::io::{self, Cursor, Write};
use std::path::Path;

use anyhow::Context;
use prithee_web::Media;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

const PAGE: &str = "index.html";
const COMMENT: &str = "Published with Prithee";

/// Nothing in it is compressed, since all of it is already.
pub fn of(page: &str, media: &Media) -> anyhow::Result<Vec<u8>> {
    let (mut zip, options) = (ZipWriter::new(Cursor::new(Vec::new())), SimpleFileOptions::default());
    zip.set_comment(COMMENT);
    zip.start_file(PAGE, options)?;
    zip.write_all(page.as_bytes())?;
    for (name, file) in &media.files {
        zip.start_file(name, options)?;
        let copied = File::open(&file.path).and_then(|mut source| io::copy(&mut source, &mut zip));
        copied.with_context(|| format!("cannot read {}", file.path.display()))?;
    }
    Ok(zip.finish()?.into_inner())
}

/// Any other zip may be an author's backup.
pub fn may_replace(path: &Path) -> bool {
    let is_ours = |file| ZipArchive::new(file).is_ok_and(|zip| zip.comment() == COMMENT.as_bytes());
    File::open(path).map_or_else(|error| error.kind() == io::ErrorKind::NotFound, is_ours)
}
