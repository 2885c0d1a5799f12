//! An author's stylesheet and cover.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use base64::prelude::*;
use serde::Serialize;

use crate::error::Error;

const MOST_BYTES: u64 = 16 << 20;
const COVERS: [&str; 5] = ["cover.png", "cover.jpg", "cover.jpeg", "cover.webp", "cover.svg"];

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
}

impl Dressing {
    pub(crate) fn read(&self, story: &Path) -> Result<Dress, Error> {
        let beside = |name: &str| Some(folder_of(story).join(name)).filter(|path| path.is_file());
        let stylesheet = self.stylesheet.clone().or_else(|| beside("style.css"));
        let cover = self.cover.clone().or_else(|| COVERS.into_iter().find_map(beside));
        Ok(Dress {
            stylesheet: stylesheet.map(|path| read(path, css)).transpose()?.unwrap_or_default(),
            cover: cover.map(|path| read(path, picture)).transpose()?,
        })
    }
}

/// The folder that is the story, or that holds it.
pub(crate) fn folder_of(story: &Path) -> &Path {
    story.parent().filter(|_| !story.is_dir()).unwrap_or(story)
}

fn read(path: PathBuf, convert: fn(&[u8]) -> Result<String, &'static str>) -> Result<String, Error> {
    let mut bytes = Vec::new();
    let outcome = match File::open(&path).and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes)) {
        Ok(length) if length as u64 > MOST_BYTES => Err(format!("it is larger than {} MB", MOST_BYTES >> 20)),
        Ok(_) => convert(&bytes).map_err(str::to_owned),
        Err(error) => Err(error.to_string()),
    };
    outcome.map_err(|reason| Error::Dressing { path, reason })
}

fn css(bytes: &[u8]) -> Result<String, &'static str> {
    let text = str::from_utf8(bytes).map_err(|_| "a stylesheet must be saved as UTF-8")?;
    Ok(text.trim_start_matches('\u{FEFF}').to_owned())
}

fn picture(bytes: &[u8]) -> Result<String, &'static str> {
    let kind = match bytes {
        [0x89, b'P', b'N', b'G', ..] => "png",
        [0xFF, 0xD8, 0xFF, ..] => "jpeg",
        [b'G', b'I', b'F', b'8', ..] => "gif",
        _ if bytes.get(8..12) == Some(b"WEBP") => "webp",
        _ if str::from_utf8(bytes).is_ok_and(|text| text.contains("<svg")) => "svg+xml",
        _ => return Err("a cover must be a PNG, JPEG, GIF, WebP or SVG picture"),
    };
    Ok(format!("data:image/{kind};base64,{}", BASE64_STANDARD.encode(bytes)))
}
