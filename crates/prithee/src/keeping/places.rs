//! Where in a store a story's games are.

use std::path::Path;

use prithee_engine::Identity;
use prithee_model::Orderable;
use prithee_story::stable_hash;

use super::store::Store;
use crate::story::Story;

/// Letters of a title that name its folder. Each may take four bytes of a file name's 255.
const MOST_LETTERS: usize = 55;
/// The limit for a folder whose name has no suffix, which is all that the first release made.
const MOST_LETTERS_BEFORE: usize = 60;
/// The folder that holds the path of each story's source, under the id of its [`SourcePath`].
const HOMES: &str = "homes";
/// A file of this name stands for its folder.
const MAIN: &str = "main.story";

/// The place of a story's source. It is all that tells apart two stories without IFIDs that have one title.
#[derive(Clone, Debug)]
pub struct SourcePath(String);

impl SourcePath {
    /// Of a story's file or folder.
    pub fn of(path: &Path) -> Self {
        let path = path.canonicalize().unwrap_or_else(|_| path.into());
        let folder = path.parent().filter(|_| path.ends_with(MAIN));
        Self(folder.unwrap_or(&path).to_string_lossy().into_owned())
    }

    /// A number for this place, which is the same in every run.
    pub fn number(&self) -> u64 {
        stable_hash(self.0.bytes())
    }

    /// Whether a story that was there may now be here: it has gone, or one is a file and the other its folder.
    fn may_have_left(&self, there: &Path) -> bool {
        let is_file_of =
            |file: &Path, folder: &Path| file.is_file() && file.parent() == Some(folder) && !folder.join(MAIN).exists();
        let here = Path::new(&self.0);
        !there.exists() || is_file_of(here, there) || is_file_of(there, here)
    }

    fn id(&self) -> String {
        format!("{:016x}", self.number())
    }
}

/// A story's identity, and its folders.
#[derive(Clone, Debug)]
pub struct SaveLocation {
    /// What its saves say they belong to.
    pub(crate) identity: Identity,
    /// Where new ones go.
    pub(super) folder: String,
    home: Option<SourcePath>,
    /// An IFID that it was published under before it had its own.
    former_ifid: Option<String>,
}

impl SaveLocation {
    /// In a store of many stories.
    pub fn new(story: &Story, home: Option<SourcePath>) -> Self {
        let identity = Identity { home: home.as_ref().map(SourcePath::id), ..Identity::of(&story.compiled) };
        Self { folder: folder_of(&identity), identity, home, former_ifid: None }
    }

    /// In a store that is one folder, which the player has chosen.
    #[must_use]
    pub fn in_one_folder(self) -> Self {
        Self { folder: String::new(), ..self }
    }

    /// For a story that was given an IFID when it was published. One in its source comes first.
    #[must_use]
    pub fn published_as(mut self, ifid: String) -> Self {
        self.identity.ifid.get_or_insert_with(|| ifid.clone());
        Self { folder: folder_of(&self.identity), former_ifid: Some(ifid), ..self }
    }

    /// Where new saves go.
    pub fn folder(&self) -> &str {
        &self.folder
    }

    /// Whether a save with this identity belongs to the story.
    pub(crate) fn includes(&self, other: &Identity, story: &prithee_story::Story) -> bool {
        let former = || Identity { ifid: self.former_ifid.clone(), ..self.identity.clone() };
        self.identity.includes(other, story) || self.former_ifid.is_some() && former().includes(other, story)
    }

    /// Whether the story that had the `earlier` places could have become this one by an author's edit. That includes a
    /// change of IFID.
    pub fn may_have_been(&self, earlier: &Self, story: &Story) -> bool {
        let without_ifid = Identity { ifid: None, ..earlier.identity.clone() };
        [&earlier.identity, &without_ifid].into_iter().any(|it| self.includes(it, &story.compiled))
    }

    /// Its own folder, then those that it had before it gained an IFID, another title or another home.
    pub(super) fn folders(&self, store: &dyn Store) -> Vec<String> {
        if self.folder.is_empty() {
            return vec![String::new()];
        }
        let title = &self.identity.title;
        let (by_title, former) = (slug(title, MOST_LETTERS_BEFORE), self.former_ifid.as_deref().map(by_ifid));
        let has_moved = |id: &str| {
            let there = store.read(&format!("{HOMES}/{id}")).ok();
            self.home.as_ref().zip(there).is_some_and(|(home, there)| home.may_have_left(there.as_ref()))
        };
        let was_ours = |folder: &String| match folder.split_once('.') {
            None => *folder == by_title || Some(folder) == former.as_ref(),
            Some((_, id)) if self.identity.home.as_deref() == Some(id) => true,
            Some((start, id)) => start == slug(title, MOST_LETTERS) && has_moved(id),
        };
        let mut others: Vec<_> = store.folders().into_iter().filter(|it| *it != self.folder && was_ours(it)).collect();
        others.order();
        [self.folder.clone()].into_iter().chain(others).collect()
    }

    /// Notes the path of the source, so that the story can take its saves along if it is moved.
    pub(super) fn register(&self, store: &dyn Store) {
        if let Some(home) = self.home.as_ref().filter(|_| self.folder.contains('.')) {
            let key = format!("{HOMES}/{}", home.id());
            // If this fails, the only harm is that the saves will not follow the story to a new folder.
            let _ = store.read(&key).map(drop).or_else(|_| store.write(&key, &home.0, true));
        }
    }
}

fn folder_of(identity: &Identity) -> String {
    match (&identity.ifid, &identity.home) {
        (Some(ifid), _) => by_ifid(ifid),
        (None, Some(home)) => format!("{}.{home}", slug(&identity.title, MOST_LETTERS)),
        (None, None) => slug(&identity.title, MOST_LETTERS_BEFORE),
    }
}

fn by_ifid(ifid: &str) -> String {
    slug(ifid, MOST_LETTERS_BEFORE)
}

fn slug(name: &str, most: usize) -> String {
    let letters = name
        .to_lowercase()
        .chars()
        .take(most)
        .map(|it| if it.is_alphanumeric() { it } else { '-' })
        .collect::<String>();
    format!("story-{letters}")
}
