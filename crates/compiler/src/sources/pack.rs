//! The story's language: a pack that ships with Prithee, one among the story's files, or the one laid over the other.

use std::sync::Arc;

use prithee_language::{Language, Pack, PackError};
use prithee_syntax::tree::{Module, StoryLine};
use prithee_syntax::{even_out, limits, parse};

use super::{SourceFile, is_pack_file, story_lines};
use crate::diagnostic::{Diagnostic, Excerpt, Severity};

const USUAL: &str = "english";

/// The language that a story names.
pub(crate) struct ChosenPack<'f> {
    /// English, if the story names no pack that exists.
    pub language: Arc<Language>,
    pub exists: bool,
    pub name: String,
    own: Vec<(String, &'f SourceFile)>,
}

impl<'f> ChosenPack<'f> {
    pub fn of(trees: &[Module], files: &'f [SourceFile]) -> Result<Self, Box<Diagnostic>> {
        let name = named_in(trees).unwrap_or(USUAL);
        let own = own_files(files, name);
        if own.is_empty() {
            let shipped = Language::built_in(name);
            let (exists, language) = (shipped.is_some(), shipped.unwrap_or_else(Language::english));
            return Ok(ChosenPack { language, exists, name: name.into(), own });
        }
        let pack = laid_over_shipped(name, &own);
        let chosen = ChosenPack { language: Language::english(), exists: true, name: name.into(), own };
        let language = Language::load(&pack).map_err(|error| Box::new(chosen.diagnostic(error)))?;
        Ok(ChosenPack { language: Arc::new(language), ..chosen })
    }

    /// Whether some of the pack is among the story's files.
    pub fn is_own(&self) -> bool {
        !self.own.is_empty()
    }

    pub fn diagnostic(&self, error: PackError) -> Diagnostic {
        let file = self.own.iter().find(|(path, _)| *path == error.file).map(|&(_, file)| file);
        diagnostic(error, file, &self.name)
    }
}

/// The name of the pack that these files of a story ask for, which is `english` if they name none.
pub fn language_of(files: &[SourceFile]) -> &str {
    let may_name = |file: &&SourceFile| {
        let is_in_bounds = !is_pack_file(&file.name) && file.text.len() <= limits::SOURCE_BYTES;
        is_in_bounds
            && file.text.contains("language")
            && file.text.lines().any(|it| it.trim_start().starts_with("language"))
    };
    files.iter().filter(may_name).find_map(|file| named_in(&[parse(&file.text)])).unwrap_or(USUAL)
}

/// The files of that pack, with the story's own among them.
pub fn pack_of(files: &[SourceFile]) -> Pack {
    let name = language_of(files);
    laid_over_shipped(name, &own_files(files, name))
}

/// The story's files that are part of the pack of this name, each with its path there.
fn own_files<'f>(files: &'f [SourceFile], name: &str) -> Vec<(String, &'f SourceFile)> {
    files.iter().filter_map(|file| Some((path_within(&file.name, name)?, file))).collect()
}

fn laid_over_shipped(name: &str, own: &[(String, &SourceFile)]) -> Pack {
    let mut pack = Pack::built_in(name).unwrap_or_default();
    own.iter().for_each(|(path, file)| pack.insert(path, &file.text));
    pack
}

fn named_in<'s>(trees: &[Module<'s>]) -> Option<&'s str> {
    let mut lines = trees.iter().flat_map(story_lines);
    lines.find_map(|line| if let StoryLine::Language(name) = line { Some(name.text) } else { None })
}

/// A pack file's path below the folder of this name.
fn path_within(file: &str, folder: &str) -> Option<String> {
    let parts: Vec<_> = file.split(['/', '\\']).collect();
    let at = parts
        .iter()
        .rposition(|part| even_out(part).to_lowercase() == folder.to_lowercase())
        .filter(|_| is_pack_file(file))?;
    // `engine.FTL` takes the place of a shipped `engine.ftl`.
    let path = parts[at + 1..].join("/");
    path.rsplit_once('.').map(|(stem, ending)| format!("{stem}.{}", ending.to_lowercase()))
}

fn diagnostic(error: PackError, file: Option<&SourceFile>, pack: &str) -> Diagnostic {
    let text = file.map_or("", |file| &file.text);
    let start: usize = text.split_inclusive('\n').take(error.line.saturating_sub(1)).map(str::len).sum();
    let line = text[start..].lines().next().unwrap_or_default();
    Diagnostic {
        code: "bad-pack",
        severity: Severity::Error,
        file: file.map_or_else(|| format!("{pack}/{}", error.file), |file| file.name.clone()),
        line: error.line as u32,
        column: 1,
        span: start..start + line.len(),
        message: error.reason,
        suggestion: Some("docs/languages.md describes a pack's files".to_owned()),
        excerpt: Excerpt::new("", line, line.len()),
    }
}
