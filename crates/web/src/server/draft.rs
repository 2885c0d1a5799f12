//! A story that is being edited. Its files are read again whenever a page asks after them, which, unlike a watch on
//! the file system, works with every editor and every kind of disk.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use prithee::Story;
use serde::Serialize;

use crate::dressing::Dressing;
use crate::error::Error;
use crate::face::Face;
use crate::media::{Media, Names, escaped, names_in};

/// Gives a story's warnings, as `prithee check` prints them.
pub type Lint = fn(&Story) -> Vec<String>;

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Draft {
    /// Stands for the files as they were last read, with or without errors.
    pub revision: String,
    /// Stands for the sources of `story`.
    pub build: String,
    pub face: Face,
    errors: Option<String>,
    warnings: Vec<String>,
    /// The last version that compiled.
    #[serde(skip)]
    pub story: Story,
    #[serde(skip)]
    pub media: Media,
    #[serde(skip)]
    media_names: Names,
    #[serde(skip)]
    pub path: PathBuf,
    #[serde(skip)]
    dressing: Dressing,
    #[serde(skip)]
    lint: Lint,
}

impl Draft {
    pub fn open(path: &Path, dressing: Dressing, lint: Lint) -> Result<Self, Error> {
        let (sources, dress) = (Story::read_sources(path)?, dressing.read(path)?);
        let (story, build) = (Story::from_sources(sources.clone())?, digest(&sources));
        let media_names = names_in(&story);
        let media = Media::named(&media_names, path);
        let (revision, mut face) = (digest((&sources, &dress, &media)), Face::new(&story, dress));
        // The query makes a browser fetch a file again once it has changed.
        let address = |(name, file)| (String::clone(name), format!("/media/{}?{}", escaped(name), digest(file)));
        face.media = media.files.iter().map(address).collect();
        let warnings = [lint(&story), media.errors.clone(), media.warnings.clone()].concat();
        Ok(Self {
            revision,
            build,
            face,
            errors: None,
            warnings,
            story,
            media,
            media_names,
            path: path.into(),
            dressing,
            lint,
        })
    }

    pub fn refresh(&mut self) {
        let media = Media::named(&self.media_names, &self.path);
        let read = || Ok((Story::read_sources(&self.path)?, self.dressing.read(&self.path)?, media));
        let revision = read().map_or_else(|error: Error| digest(error.to_string()), digest);
        if revision != self.revision {
            match Self::open(&self.path, self.dressing.clone(), self.lint) {
                Ok(draft) => *self = draft,
                Err(error) => (self.revision, self.errors) = (revision, Some(error.to_string())),
            }
        }
    }
}

fn digest(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:x}", hasher.finish())
}
