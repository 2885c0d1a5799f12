//! An author's stylesheet and cover.

mod references;
mod stylesheet;

use std::collections::BTreeSet;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use prithee_files::{Tree, entry_named, files_in, home_of};
use serde::Serialize;

use crate::error::Error;
use crate::media_type;
use stylesheet::Bundle;

const MOST_BYTES: usize = 16 << 20;
/// Of several covers, the one whose ending comes first is shown.
const COVER_ENDINGS: [&str; 8] = ["png", "jpg", "jpeg", "webp", "svg", "gif", "avif", "bmp"];
/// A file such as `cover.story` is no attempt at a picture.
const OTHER_ENDINGS: [&str; 4] = ["story", "regtest", "transcript", "css"];
const COVER_WORDS: [&str; 3] = ["cover", "coverart", "smallcover"];
const PAGE_FOLDERS: [&str; 7] = ["art", "assets", "css", "images", "img", "pictures", "styles"];

/// An author's additions to the page. What is not given is looked for in the story's folder.
#[derive(Clone, Debug, Default)]
pub struct Dressing {
    pub stylesheet: Option<PathBuf>,
    pub cover: Option<PathBuf>,
}

/// The contents of a [`Dressing`]'s files.
#[derive(Clone, Default, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Dress {
    stylesheet: String,
    /// A `data:` address.
    cover: Option<String>,
}

impl Dressing {
    /// A sentence for each file near the story that looks like a stylesheet or a cover, and is not in the page.
    pub fn unused(&self, story: &Path) -> Vec<String> {
        let (folder, Self { stylesheet, cover }) = (home_of(story), self.completed(story));
        let Ok(bundle) = stylesheet.as_deref().map(Bundle::of).transpose() else { return Vec::new() };
        let judge = |path: &PathBuf| {
            let (name, ending, is_beside) = (name_of(path), ending_of(path), path.parent() == Some(folder));
            let is_picture = COVER_ENDINGS.contains(&ending.as_str());
            let is_named = is_beside && name.starts_with("cover.") && !OTHER_ENDINGS.contains(&ending.as_str());
            let is_alike = is_picture && name.split(|it: char| !it.is_alphabetic()).any(|it| COVER_WORDS.contains(&it));
            let is_stylesheet = (ending == "css" || name.ends_with(".css.txt")) && (is_beside || stylesheet.is_none());
            let reason = match &cover {
                _ if self.stylesheet.is_none() && is_stylesheet => {
                    "only style.css is read, beside the story; put this there, `@import` it, or give it with --stylesheet"
                        .into()
                }
                _ if stylesheet.is_none() && ["scss", "sass", "less"].contains(&ending.as_str()) => {
                    "a browser reads only CSS; compile it to style.css, beside the story".into()
                }
                Some(cover) if self.cover.is_none() && is_named && is_picture => {
                    format!("the cover is {}; choose another with --cover", cover.display())
                }
                None if is_named => format!("a cover must be {}", media_type::PICTURES),
                None if is_alike => format!("put it beside the story as cover.{ending}, or give it with --cover"),
                _ => return None,
            };
            Some(format!("{} is not in the page: {reason}", path.display()))
        };
        let is_used = |path: &PathBuf| bundle.as_ref().is_some_and(|it| it.holds(path)) || Some(path) == cover.as_ref();
        files_near(story).iter().filter(|path| !is_used(path)).filter_map(judge).collect()
    }

    pub(crate) fn read(&self, story: &Path) -> Result<Dress, Error> {
        let Self { stylesheet, cover } = self.completed(story);
        let bundle = stylesheet.as_deref().map(Bundle::of).transpose()?.unwrap_or_default();
        Ok(Dress { stylesheet: bundle.text, cover: cover.as_deref().map(picture).transpose()? })
    }

    /// With what lies beside the story for whatever was not given.
    fn completed(&self, story: &Path) -> Self {
        let beside = files_in(home_of(story)).unwrap_or_default();
        let named = |wanted: &str| beside.iter().filter(|path| name_of(path) == wanted).max();
        // Windows hides endings, so `cover.png.png` is common.
        let with = |ending| beside.iter().find(|path| name_of(path).starts_with("cover.") && ending_of(path) == ending);
        let plain = COVER_ENDINGS.into_iter().find_map(|ending| named(&format!("cover.{ending}")));
        Self {
            stylesheet: self.stylesheet.as_ref().or_else(|| named("style.css")).cloned(),
            cover: self.cover.as_ref().or(plain).or_else(|| COVER_ENDINGS.into_iter().find_map(with)).cloned(),
        }
    }
}

/// All that is in a story's folder. A story of one file may be kept anywhere, so for that, what is beside it and in the
/// folders that are usual for a page's files.
fn files_near(story: &Path) -> BTreeSet<PathBuf> {
    let folder = home_of(story);
    let usual = PAGE_FOLDERS.iter().filter_map(|name| entry_named(folder, name));
    let folders: Vec<_> = if story.is_dir() { vec![story.into()] } else { usual.collect() };
    files_in(folder).unwrap_or_default().into_iter().chain(folders.iter().flat_map(|it| Tree::of(it).files)).collect()
}

/// In small letters, since Windows and macOS do not mind the case of a name.
fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn ending_of(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn picture(path: &Path) -> Result<String, Error> {
    let address = read(path).and_then(|bytes| match media_type::picture_type(&bytes) {
        Some(kind) => Ok(media_type::data_address(kind, &bytes)),
        None => Err(format!("a cover must be {}", media_type::PICTURES)),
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
