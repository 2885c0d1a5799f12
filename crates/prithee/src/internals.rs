//! How Prithee's own tools get at what lies under the API. None of it is covered by the promise of compatibility: they
//! depend on this crate's exact version.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use prithee_compiler::{SourceFile, language_of};
use prithee_engine::Game as Engine;
use prithee_files::{Package, read_story};
use prithee_language::{Language, Pack};
use prithee_model::Tag;
use prithee_story::Story as Compiled;
use serde_json::{Value, json};

use crate::error::LoadError;
use crate::game::Game;
pub use crate::json::json_line;
use crate::story::Story;
use crate::turn::Turn;
use crate::wording::Param;

pub fn compiled(story: &Story) -> &Compiled {
    &story.compiled
}

/// The names of its cues.
pub fn cues(story: &Story) -> Vec<String> {
    crate::inspect::interface(&story.compiled).cues.into_keys().collect()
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

/// A line that examines the thing with this id and no namesake: `usual`, if that does.
pub fn line_to_examine(game: &Game, id: &str, usual: &str) -> Option<String> {
    game.engine.line_to_examine(game.engine.story().thing(game.engine.world(), id)?, usual)
}

/// Some lines for a newcomer to try, each of which the story understands. There are none once the game has begun.
pub fn first_lines(game: &Game) -> Vec<String> {
    let (turn, engine) = (game.last_turn(), &game.engine);
    if engine.has_begun() || turn.status().ending.is_some() {
        return Vec::new();
    }
    let is_at_hand = |thing: &_| engine.scope().contains(thing);
    let examine = turn.raw.text.tags().filter_map(Tag::thing).find(is_at_hand).and_then(|thing| {
        let name = &engine.story().name(engine.world(), thing).text;
        engine.line_to_examine(thing, &turn.message("web_examine", &[("name", Param::Text(name))]))
    });
    let usual = turn.message("platform_examples", &[]);
    let is_understood = |line: &&str| engine.parser().parse(line).commands.iter().all(|it| it.error.is_none());
    examine.into_iter().chain(usual.split(',').map(str::trim).filter(is_understood).map(String::from)).collect()
}

/// The story's own status line, or else the room, the score where the story keeps one, and the turn count.
pub fn status_items(turn: Turn) -> Vec<String> {
    let status = turn.status();
    let score = [("score", Param::Number(status.score)), ("most", Param::Number(status.max_score))];
    status.line.unwrap_or_else(|| {
        let score = (status.score != 0 || status.max_score != 0).then(|| turn.message("platform_score", &score));
        let turns = turn.message("platform_turns", &[("turns", Param::Number(status.turns.into()))]);
        [status.room].into_iter().chain(score).chain([turns]).collect()
    })
}

pub fn map_of(turn: Turn) -> Option<crate::Map> {
    turn.engine.map()
}

pub fn has_map(game: &Game) -> bool {
    game.engine.story().charting.is_some()
}

/// The game as a turn left it, and all that happened in the turn.
pub fn insides(turn: Turn<'_>) -> (&Engine, &[prithee_model::Event]) {
    (turn.engine, &turn.raw.events)
}

/// The printed name of each thing that a reply named, whatever form it took there.
pub fn names_in(turn: Turn) -> BTreeSet<String> {
    let (story, world) = (turn.engine.story(), turn.engine.world());
    let things = turn.raw.text.tags().filter_map(Tag::thing).filter(|thing| thing.index() < world.thing_count());
    things.map(|thing| story.name(world, thing).text.to_string()).collect()
}

/// One entry of a game's vocabulary, whatever the word's case or accents.
pub fn word(game: &Game, word: &str) -> Option<Value> {
    let parser = game.engine.parser();
    game.engine.whole_vocabulary().entry(&parser.language.normalize(word)).map(|entry| json!(entry))
}

/// The name and text of every file that [`Story::load`] reads, for [`Story::from_sources`] where there is no disk.
pub fn read_sources(path: &Path) -> Result<Vec<(String, String)>, LoadError> {
    Ok(read_story(path)?.into_iter().map(|file| (file.name, file.text)).collect())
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
