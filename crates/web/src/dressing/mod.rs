//! An author's stylesheet and cover.

mod media;
mod references;
mod stylesheet;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use prithee::internals::files_in;
use serde::Serialize;

use crate::error::Error;
use stylesheet::Bundle;

const MOST_BYTES: usize = 16 << 20;
/// Of several covers, the one whose ending comes first is shown.
const COVER_ENDINGS: [&str; 8] = ["png", "jpg", "jpeg", "webp", "svg", "gif", "avif", "bmp"];
/// A file such as `cover.story` is no attempt at a picture.
const OTHER_ENDINGS: [&str; 4] = ["story", "regtest", "transcript", "css"];

/// An author's additions to the page. What is not given is looked for in the story's folder.
#[derive(Clone, Debug, Default)]
pub struct Dressing {
    pub stylesheet: Option<PathBuf>,
    pub cover: Option<PathBuf>,
}

/// The contents of a [`Dressing`]'s files.
#[derive(Clone, Hash, Serialize)]
pub(crate) struct Dress {
    stylesheet: String,
    /// A `data:` address.
    cover: Option<String>,
    #[serde(skip)]
    unused: Vec<String>,
}

impl Dressing {
    /// A sentence for each file beside the story that looks like a stylesheet or a cover, and is not in the page.
    pub fn unused(&self, story: &Path) -> Vec<String> {
        self.read(story).map(|dress| dress.unused).unwrap_or_default()
    }

    pub(crate) fn read(&self, story: &Path) -> Result<Dress, Error> {
        let beside = files_in(folder_of(story)).unwrap_or_default();
        let named = |wanted: &str| beside.iter().filter(|path| name_of(path) == wanted).max();
        let covers: Vec<_> = beside.iter().filter(|path| name_of(path).starts_with("cover.")).collect();
        let found_cover = || {
            // Windows hides endings, so `cover.png.png` is common.
            let with = |ending: &str| covers.iter().copied().find(|path| ending_of(path) == ending);
            let plain = COVER_ENDINGS.into_iter().find_map(|ending| named(&format!("cover.{ending}")));
            plain.or_else(|| COVER_ENDINGS.into_iter().find_map(with))
        };
        let (stylesheet, cover) =
            (self.stylesheet.as_ref().or_else(|| named("style.css")), self.cover.as_ref().or_else(found_cover));
        let bundle = stylesheet.map(|path| Bundle::of(path)).transpose()?.unwrap_or_default();

        let mut unused = Vec::new();
        for path in beside.iter().filter(|path| !bundle.holds(path) && Some(*path) != cover) {
            let (name, ending) = (name_of(path), ending_of(path));
            let is_cover = self.cover.is_none() && covers.contains(&path) && !OTHER_ENDINGS.contains(&ending.as_str());
            let reason = match cover {
                _ if self.stylesheet.is_none() && (ending == "css" || name.ends_with(".css.txt")) => {
                    "only style.css is read; rename this file, `@import` it there, or give it with --stylesheet".into()
                }
                Some(cover) if is_cover && COVER_ENDINGS.contains(&ending.as_str()) => {
                    format!("the cover is {}; choose another with --cover", cover.display())
                }
                None if is_cover => format!("a cover must be {}", media::PICTURES),
                _ => continue,
            };
            unused.push(format!("{} is not in the page: {reason}", path.display()));
        }
        Ok(Dress { stylesheet: bundle.text, cover: cover.map(|path| picture(path)).transpose()?, unused })
    }
}

/// The folder that is the story, or that holds it.
pub(crate) fn folder_of(story: &Path) -> &Path {
    story.parent().filter(|_| !story.is_dir()).unwrap_or(story)
}

/// In small letters, since Windows and macOS do not mind the case of a name.
fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn ending_of(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn picture(path: &Path) -> Result<String, Error> {
    let address = read(path).and_then(|bytes| match media::picture_type(&bytes) {
        Some(kind) => Ok(media::data_address(kind, &bytes)),
        None => Err(format!("a cover must be {}", media::PICTURES)),
    });
    address.map_err(|reason| Error::Dressing { path: path.into(), reason })
}

fn read(path: &Path) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)) {
        Ok(length) if length > MOST_BYTES => Err(format!("it is larger than {} MB", MOST_BYTES >> 20)),
        Ok(_) => Ok(bytes),
        Err(error) => Err(error.to_string()),
    }
}
