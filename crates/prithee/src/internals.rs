//! How Prithee's own tools get at what lies under the API. None of it is covered by the promise of compatibility: they
//! depend on this crate's exact version.

use std::path::Path;
use std::sync::Arc;

use prithee_compiler::SourceFile;
use prithee_engine::Game as Engine;
use prithee_language::Pack;
use prithee_story::Story as Compiled;
use serde_json::{Value, json};

use crate::error::LoadError;
use crate::files::{languages, read_story};
use crate::game::Game;
pub use crate::json::json_line;
use crate::story::Story;

pub fn compiled(story: &Story) -> &Compiled {
    &story.compiled
}

pub fn sources(story: &Story) -> &[SourceFile] {
    &story.sources
}

/// The same story, built again.
pub fn rebuilt(story: &Story, compiled: Compiled) -> Story {
    Story { compiled: Arc::new(compiled), ..story.clone() }
}

pub fn engine(game: &mut Game) -> &mut Engine {
    &mut game.engine
}

/// One entry of a game's vocabulary, whatever the word's case or accents.
pub fn word(game: &Game, word: &str) -> Option<Value> {
    let parser = game.engine.parser();
    parser.vocabulary.entry(&parser.language.normalize(word)).map(|entry| json!(entry))
}

/// The name and text of every file that [`Story::load`] reads, for [`Story::from_sources`] where there is no disk.
pub fn read_sources(path: &Path) -> Result<Vec<(String, String)>, LoadError> {
    Ok(read_story(path)?.into_iter().map(|file| (file.name, file.text)).collect())
}

/// The files of the pack that a story names, if it ships with Prithee and is not English. A WebAssembly build has
/// English alone, so there [`Story::from_sources`] needs these before the story's own.
pub fn shipped_pack(story: &Story) -> Vec<(String, String)> {
    let mut named = story.sources.iter().flat_map(|file| languages(&file.text)).filter(|&name| name != "english");
    let Some((name, pack)) = named.find_map(|name| Some((name, Pack::built_in(name)?))) else { return Vec::new() };
    pack.files().map(|(path, text)| (format!("{name}/{path}"), text.to_owned())).collect()
}
