//! How Prithee's own tools reach the types of its other crates, which lie under the API. None of it is covered by the
//! promise of compatibility: they depend on this crate's exact version. What an embedder could use belongs in the API.

use std::sync::Arc;

use prithee_compiler::{SourceFile, language_of};
use prithee_engine::Game as Engine;
use prithee_files::Package;
use prithee_language::{Language, Pack};
use prithee_story::Story as Compiled;

use crate::error::LoadError;
use crate::game::Game;
use crate::story::Story;
use crate::turn::Turn;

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
    game.is_off_record = true;
    &mut game.engine
}

/// The game as a turn left it, and all that happened in the turn.
pub fn insides(turn: Turn<'_>) -> (&Engine, &[prithee_model::Event]) {
    (turn.engine, &turn.raw.events)
}

/// Compiles a package with the least story that uses it.
pub fn load_alone(package: &Package) -> Result<Story, LoadError> {
    let (files, unread) = package.read_alone()?;
    Story::compile(files, unread)
}

/// The files of a shipped pack that a WebAssembly build lacks, which [`Story::from_sources`] needs there before the
/// story's own. That is the whole of any pack but English, and of English the other words for names in these texts.
pub fn shipped_pack<'t>(story: &Story, texts: impl IntoIterator<Item = &'t str>) -> Vec<(String, String)> {
    let name = language_of(&story.sources);
    if name == "english" {
        return vec![(format!("{name}/{}", Pack::OTHER_WORDS), Language::english().other_words_for(texts))];
    }
    let pack = Pack::built_in(name).unwrap_or_default();
    pack.files().map(|(path, text)| (format!("{name}/{path}"), text.to_owned())).collect()
}
