//! The open buffers, and the story that each belongs to.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use prithee_compiler::{Diagnostic, SourceFile};
use prithee_files::{Package, add_packages, characters, ends_in, has_title, is_ignored, own_sources, unread_files};
use prithee_syntax::limits::SOURCE_BYTES;

use crate::document::Document;
use crate::project::{Project, sources};
use crate::uri::{path_of, uri_of};

pub struct Workspace {
    /// By URI, as the editor writes it.
    pub buffers: BTreeMap<String, String>,
    /// Where the library is written out, for editors to open.
    library_folder: PathBuf,
    /// The latest compilation of each story.
    projects: Vec<Rc<Project>>,
}

impl Workspace {
    pub fn new(library_folder: PathBuf) -> Self {
        Self { buffers: BTreeMap::new(), library_folder, projects: Vec::new() }
    }

    pub fn is_library(&self, uri: &str) -> bool {
        path_of(uri).is_some_and(|path| path.parent() == Some(&self.library_folder))
    }

    /// The story that a file is part of as things stand, and the file's name in it.
    pub fn project(&mut self, uri: &str) -> (Rc<Project>, String) {
        let ((documents, unread), name) = match path_of(uri) {
            Some(path) if self.is_library(uri) => (Default::default(), library_name(&path)),
            Some(path) => {
                let package = self.package_of(&path).map(|package| self.alone(&package));
                // The folder's name may be none that a story could use.
                let package = package.filter(|(documents, _)| documents.iter().any(|it| Path::new(&it.name) == path));
                (package.unwrap_or_else(|| self.story_of(&path)), path.display().to_string())
            }
            None => {
                let unsaved = self.buffers.get(uri).map(|text| Document::new(uri.into(), uri.into(), text));
                ((unsaved.into_iter().collect(), Vec::new()), uri.into())
            }
        };
        if let Some(known) = self.projects.iter().find(|known| known.documents == documents && known.unread == unread) {
            return (known.clone(), name);
        }
        let project = Rc::new(Project::new(documents, self.library(), unread));
        let is_open = |old: &Project| old.documents.iter().any(|document| self.buffers.contains_key(&document.uri));
        let is_replaced =
            |old: &Project| home_of(old) == home_of(&project) && old.documents.iter().any(|it| it.name == name);
        self.projects.retain(|old| is_open(old) && !is_replaced(old));
        self.projects.push(project.clone());
        (project, name)
    }

    /// A folder is one story, unless several of its files have a `story` line. It comes with a warning for each file
    /// that is left out.
    fn story_of(&self, path: &Path) -> (Vec<Document>, Vec<Diagnostic>) {
        let folder = path.parent().unwrap_or(path);
        let on_disk = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        let unsaved = self.buffers.keys().filter_map(|uri| path_of(uri)).filter(|it| it.parent() == Some(folder));
        let mut paths: Vec<_> = on_disk.chain(unsaved).filter(|it| is_story_file(it)).collect();
        paths.sort();
        paths.dedup();
        let mut documents: Vec<_> = paths.iter().filter_map(|path| self.read(path)).collect();
        let is_alone = !is_story_file(path) || documents.iter().filter(|it| has_title(&it.text)).count() > 1;
        if is_alone {
            documents = self.read(path).into_iter().collect();
        }
        // The loader knows which files make up a story's own language pack. It reads them from beside the story.
        let story = if is_alone { path } else { folder };
        let loaded = own_sources(story).unwrap_or_default();
        let pack = loaded.iter().map(|file| Path::new(&file.name)).filter(|file| file.parent() != Some(folder));
        documents.extend(pack.filter_map(|file| self.read(file)));
        let errors = self.add_packages(folder, &mut documents);
        // Until the story is saved, its pack has not been looked for.
        let is_saved = !loaded.is_empty();
        let unread = if is_saved { unread_files(story, &sources(&documents)) } else { Vec::new() };
        (documents, [errors, unread].concat())
    }

    /// The package that a file is in, if its folder looks like a package or an open story uses it.
    fn package_of(&self, path: &Path) -> Option<Package> {
        let folder = path.parent().filter(|_| is_story_file(path))?;
        let is_used_by = |project: &Rc<Project>| {
            home_of(project) != Some(folder) && project.documents.iter().any(|it| Path::new(&it.name) == path)
        };
        if self.projects.iter().any(is_used_by) { Package::in_folder(folder) } else { Package::at(folder) }
    }

    /// A package is compiled with a stand-in story that does nothing but use it.
    fn alone(&self, package: &Package) -> (Vec<Document>, Vec<Diagnostic>) {
        let (home, story) = package.stand_in();
        let mut documents = vec![Document::new(uri_of(Path::new(&story.name)), story.name, &story.text)];
        let errors = self.add_packages(&home, &mut documents);
        (documents, errors)
    }

    /// Gives an error for each `use` that cannot be followed.
    fn add_packages(&self, home: &Path, documents: &mut Vec<Document>) -> Vec<Diagnostic> {
        add_packages(home, &mut sources(documents), &mut |path| {
            let document = self.read(path);
            let text = document.as_ref().map(|it| it.text.clone()).unwrap_or_default();
            documents.extend(document);
            Ok(SourceFile { name: path.display().to_string(), text })
        })
    }

    /// From its buffer if it is open. Accents are left as they are on disk, since edits must fit the file.
    fn read(&self, path: &Path) -> Option<Document> {
        let name = path.display().to_string();
        if let Some((uri, text)) = self.buffers.iter().find(|(uri, _)| path_of(uri).as_deref() == Some(path)) {
            return Some(Document::new(uri.clone(), name, text));
        }
        fs::metadata(path).ok().filter(|file| file.is_file() && file.len() <= 2 * SOURCE_BYTES as u64)?;
        let bytes = fs::read(path).ok()?;
        let (text, fault) = match characters(&bytes) {
            Ok(text) => (text, None),
            Err(fault) => (String::from_utf8_lossy(&bytes).into(), Some(fault)),
        };
        let mut document = Document::new(uri_of(path), name, text.trim_start_matches('\u{FEFF}'));
        document.fault = fault;
        Some(document)
    }

    fn library_files(&self) -> impl Iterator<Item = (PathBuf, &'static str)> {
        prithee_library::files().map(|(path, source)| (self.library_folder.join(path), source))
    }

    fn library(&self) -> Vec<Document> {
        let document =
            |(path, source)| Document::new(uri_of(&self.library_folder.join(&path)), format!("library/{path}"), source);
        prithee_library::files().map(document).collect()
    }

    /// Makes sure that the library's files are on disk, as they were compiled.
    pub fn write_library(&self) -> Result<(), String> {
        let mut stale =
            self.library_files().filter(|(path, source)| fs::read(path).ok().as_deref() != Some(source.as_bytes()));
        let written = stale.try_for_each(|(path, source)| {
            fs::create_dir_all(path.parent().unwrap_or(&self.library_folder)).and_then(|()| fs::write(&path, source))
        });
        written.map_err(|error| format!("cannot write the library to {}: {error}", self.library_folder.display()))
    }
}

/// The folder of its story.
fn home_of(project: &Project) -> Option<&Path> {
    Path::new(&project.documents.first()?.name).parent()
}

fn is_story_file(path: &Path) -> bool {
    !is_ignored(path) && ends_in(path, "story")
}

/// What the compiler calls one of the library's files.
fn library_name(path: &Path) -> String {
    format!("library/{}", path.file_name().unwrap_or_default().display())
}
