//! The files of a story's pictures and sounds.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use prithee::Story;
use prithee::internals::compiled;
use prithee_files::{Tree, entry_named, home_of};
use prithee_story::{has_media_ending, is_file_name};

use crate::media_type::{PICTURES, SOUNDS, picture_type, sound_type};

/// All that is in it goes along, since a story may work out a name as it plays.
const FOLDER: &str = "media";
const MOST_BYTES: u64 = 1 << 30;
/// Enough to tell what a file is, even if it is an SVG that starts with a licence.
const HEAD_BYTES: u64 = 16 << 10;

#[derive(Clone, Hash)]
pub struct MediaFile {
    pub path: PathBuf,
    pub media_type: &'static str,
    pub bytes: u64,
    pub changed: Option<SystemTime>,
}

/// What a story shows and plays, as its folder now has it.
#[derive(Clone, Default, Hash)]
pub struct Media {
    /// By the name that the story gives each.
    pub files: BTreeMap<String, MediaFile>,
    /// A sentence for each that is plainly named and cannot be used, and for each that only may be meant.
    pub errors: Vec<String>,
    pub warnings: Vec<String>,
}

/// The names that a story has for them, each with the place where it is plainly given as one.
pub(crate) type Names = Option<BTreeMap<String, Option<String>>>;

pub(crate) fn names_in(story: &Story) -> Names {
    let program = &compiled(story).program;
    let placed = |(name, at): (_, Option<_>)| {
        (name, at.map(|at: prithee_story::Location| format!("{}:{}", program.file(at), at.line)))
    };
    Some(program.media()?.into_iter().map(placed).collect())
}

impl Media {
    /// `path` is that of the story.
    pub fn of(story: &Story, path: &Path) -> Self {
        Self::named(&names_in(story), path)
    }

    pub(crate) fn named(names: &Names, story: &Path) -> Self {
        let Some(mut names) = names.clone() else { return Self::default() };
        let (mut media, folder) = (Self::default(), Path::new(".").join(home_of(story)));
        for path in entry_named(&folder, FOLDER).map(|inner| Tree::of(&inner).files).unwrap_or_default() {
            let name =
                path.strip_prefix(&folder).unwrap_or(&path).to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
            if has_media_ending(&name) {
                names.entry(name).or_default();
            }
        }
        for (name, place) in names {
            match (find(&folder, &name), place) {
                (Ok(file), _) => drop(media.files.insert(name, file)),
                (Err(reason), Some(place)) => media.errors.push(format!("{place}: cannot use {name}: {reason}")),
                // Prose may happen to end as a file's name does.
                (Err(_), None) if name.contains(' ') => {}
                (Err(reason), None) => media.warnings.push(format!("{name} is not in the page: {reason}")),
            }
        }
        if media.bytes() > MOST_BYTES {
            media.errors.push(format!("pictures and sounds may come to {} MB in all", MOST_BYTES >> 20));
        }
        media
    }

    pub fn bytes(&self) -> u64 {
        self.files.values().map(|file| file.bytes).sum()
    }
}

/// A name as part of an address.
pub(crate) fn escaped(name: &str) -> String {
    let parts: Vec<_> = name.split('/').map(|part| utf8_percent_encode(part, NON_ALPHANUMERIC).to_string()).collect();
    parts.join("/").replace("%2E", ".")
}

fn find(folder: &Path, name: &str) -> Result<MediaFile, String> {
    const OUTSIDE: &str = "only files within the story's folder can be named, like `art/door.png`";
    is_file_name(name).then_some(()).ok_or(OUTSIDE)?;
    // A name's capitals do not matter on the systems where most stories are written.
    let step = |inner: PathBuf, part| entry_named(&inner, part);
    let path =
        name.split('/').try_fold(folder.to_owned(), step).ok_or("there is no such file in the story's folder")?;
    let read = || {
        let (path, mut head) = (path.canonicalize()?, Vec::new());
        let (details, is_inside) = (fs::metadata(&path)?, path.starts_with(folder.canonicalize()?));
        if is_inside && details.is_file() {
            File::open(&path)?.take(HEAD_BYTES).read_to_end(&mut head)?;
        }
        Ok(is_inside.then_some((path, details, head)))
    };
    let (path, details, head) = read().map_err(|error: std::io::Error| error.to_string())?.ok_or(OUTSIDE)?;
    let as_text = || picture_type(String::from_utf8_lossy(&head).as_bytes());
    let media_type = picture_type(&head).or_else(|| sound_type(&head)).or_else(as_text);
    let media_type = media_type.ok_or_else(|| format!("it is neither {PICTURES}, nor {SOUNDS}"))?;
    Ok(MediaFile { path, media_type, bytes: details.len(), changed: details.modified().ok() })
}
