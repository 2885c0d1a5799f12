//! A compiled story.

use std::path::Path;
use std::sync::Arc;

use prithee_compiler::{Compiled, Diagnostic, SourceFile, compile};
use prithee_files::{Package, read_story, unread_files};
use prithee_model::Settings;
use prithee_syntax::even_out;

use crate::error::LoadError;

/// A compiled story. It never changes, is cheap to clone, and can be shared between games and threads.
#[derive(Clone)]
pub struct Story {
    pub(crate) compiled: Arc<prithee_story::Story>,
    pub(crate) sources: Arc<[SourceFile]>,
    pub(crate) warnings: Arc<[Diagnostic]>,
}

impl Story {
    /// Compiles a `.story` file, or a folder of them in order of name, with the packages that it uses. A file that
    /// seems meant for the story and is not read gets a warning.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, LoadError> {
        let files = read_story(path.as_ref())?;
        let unread = unread_files(path.as_ref(), &files);
        Self::compile(files, unread)
    }

    /// Compiles the package in a folder by itself, as part of a story that does nothing but use it. This finds its
    /// errors and warnings without a story of your own.
    pub fn load_package(folder: impl AsRef<Path>) -> Result<Self, LoadError> {
        let package = Package::in_folder(folder.as_ref()).ok_or_else(|| LoadError::Empty(folder.as_ref().into()))?;
        let (files, unread) = package.read_alone()?;
        Self::compile(files, unread)
    }

    /// The name and text of every file that [`load`](Self::load) reads, for [`from_sources`](Self::from_sources) where
    /// there is no disk.
    pub fn read_sources(path: impl AsRef<Path>) -> Result<Vec<(String, String)>, LoadError> {
        Ok(read_story(path.as_ref())?.into_iter().map(|file| (file.name, file.text)).collect())
    }

    /// Compiles a story of one file, which diagnostics call `main.story`.
    pub fn from_source(source: &str) -> Result<Self, LoadError> {
        Self::from_sources([("main.story", source)])
    }

    /// Compiles a story from the name and text of each of its files, in the order given. A language pack comes
    /// the same way, under names such as `french/forms.toml`. So does a package, after the story's own files, under
    /// names such as `packages/weather/rain.story`. Nothing is looked for on disk.
    pub fn from_sources(
        sources: impl IntoIterator<Item = (impl Into<String>, impl AsRef<str>)>,
    ) -> Result<Self, LoadError> {
        let file = |(name, text): (_, _)| SourceFile { name: Into::into(name), text: even_out(AsRef::as_ref(&text)) };
        Self::compile(sources.into_iter().map(file).collect(), Vec::new())
    }

    fn compile(files: Vec<SourceFile>, unread: Vec<Diagnostic>) -> Result<Self, LoadError> {
        let Compiled { story, diagnostics } = compile(&files);
        let diagnostics = [unread, diagnostics].concat();
        match story {
            Some(story) => Ok(Self { compiled: Arc::new(story), sources: files.into(), warnings: diagnostics.into() }),
            None => Err(LoadError::Invalid(diagnostics)),
        }
    }

    /// The files that it was compiled from, with those of its packages and of its own language pack.
    pub fn sources(&self) -> &[SourceFile] {
        &self.sources
    }

    /// What the compiler found doubtful, in the order of the source.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// The title.
    pub fn title(&self) -> &str {
        &self.compiled.program.about.title
    }

    /// The author, if the story names one.
    pub fn author(&self) -> Option<&str> {
        self.compiled.program.about.author.as_deref()
    }

    /// The subtitle, if the story has one.
    pub fn headline(&self) -> Option<&str> {
        self.compiled.program.about.headline.as_deref()
    }

    /// The genre, if the story names one.
    pub fn genre(&self) -> Option<&str> {
        self.compiled.program.about.genre.as_deref()
    }

    /// A description for a catalogue, if the story has one.
    pub fn blurb(&self) -> Option<&str> {
        self.compiled.program.about.blurb.as_deref()
    }

    /// The date of first publication as the story writes it, if it does.
    pub fn published(&self) -> Option<&str> {
        self.compiled.program.about.published.as_deref()
    }

    /// The identifier that the story keeps from one release to the next, if it has one.
    pub fn ifid(&self) -> Option<&str> {
        self.compiled.program.about.ifid.as_deref()
    }

    /// The BCP 47 tag of the story's language, such as `en`.
    pub fn language(&self) -> &str {
        self.compiled.language.tag()
    }

    /// The most that can be scored, or 0 where the story does not say.
    pub fn max_score(&self) -> i64 {
        self.compiled.program.max_score
    }

    /// The names of the cues that the story can send, in alphabetical order.
    pub fn cues(&self) -> Vec<String> {
        crate::interface::interface(&self.compiled).cues.into_keys().collect()
    }

    /// The settings that the story asks for.
    pub fn settings(&self) -> Settings {
        self.compiled.program.settings
    }
}

impl std::fmt::Debug for Story {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("Story").field("title", &self.title()).finish_non_exhaustive()
    }
}
