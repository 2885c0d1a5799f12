//! A story that is being edited. Its files are read again whenever a page asks after them, which, unlike a watch on
//! the file system, works with every editor and every kind of disk.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use prithee::Story;
use prithee::internals::read_sources;
use serde::Serialize;

use crate::dressing::Dressing;
use crate::error::Error;
use crate::face::Face;

#[derive(Serialize)]
pub struct Draft {
    /// Stands for the files as they were last read, with or without errors.
    pub revision: String,
    /// Stands for the sources of `story`.
    pub build: String,
    pub face: Face,
    errors: Option<String>,
    /// The last version that compiled.
    #[serde(skip)]
    pub story: Story,
    #[serde(skip)]
    pub path: PathBuf,
    #[serde(skip)]
    dressing: Dressing,
}

impl Draft {
    pub fn open(path: &Path, dressing: Dressing) -> Result<Self, Error> {
        let (sources, dress) = (read_sources(path)?, dressing.read(path)?);
        let (revision, build) = (digest((&sources, &dress)), digest(&sources));
        let story = Story::from_sources(sources)?;
        Ok(Self { revision, build, face: Face::new(&story, dress), errors: None, story, path: path.into(), dressing })
    }

    pub fn refresh(&mut self) {
        let read = || Ok((read_sources(&self.path)?, self.dressing.read(&self.path)?));
        let revision = read().map_or_else(|error: Error| digest(error.to_string()), digest);
        if revision != self.revision {
            match Self::open(&self.path, self.dressing.clone()) {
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
