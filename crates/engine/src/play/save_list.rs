//! Describes saves to the player, and asks which to restore.

use prithee_model::{Ending, Event, Join, Message, Query, QuerySource, QueryType, Text};
use prithee_resolver::{Menu, Picked};
use prithee_runtime::Fault;
use serde::{Deserialize, Serialize};

use super::asking;
use super::asking::SYSTEM_PRIORITY;
use crate::game::Game;
use crate::queries::{Asker, QueryEnd};
use crate::save::Summary;

/// The units that a save's age is told in, with their seconds.
const UNITS: [(&str, u64); 3] = [("day", 86_400), ("hour", 3_600), ("minute", 60)];

/// A named save or a kept game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ListedSave {
    pub slot: String,
    /// It is the game that is being played.
    pub is_current: bool,
    /// It has not been stored, and lasts until the player leaves.
    pub is_held: bool,
    /// None if it cannot be read.
    pub summary: Option<Summary>,
    /// In seconds.
    pub age: Option<u64>,
}

pub(super) fn message_with(id: &'static str, name: &'static str, words: &str) -> Message {
    Message::new(id).with(name, words)
}

/// A save's name, room, score, turns and age.
pub fn describe_save(game: &Game, save: &ListedSave) -> Text {
    let Some(Summary { room, score, turns, ending }) = &save.summary else {
        return game.word(&message_with("saves_name", "slot", &save.slot));
    };
    let seconds = save.age.unwrap_or(0);
    let (unit, length) = UNITS.into_iter().find(|&(_, length)| seconds >= length).unwrap_or(("none", 1));
    let age = message_with("saves_age", "unit", unit).with("count", i64::try_from(seconds / length).unwrap_or(0));
    let state = match ending {
        _ if save.is_current => "current",
        Some(Ending::Won) => "won",
        Some(_) => "lost",
        None => "playing",
    };
    let entry = message_with("saves_entry", "slot", &save.slot).with("room", room.as_str()).with("state", state);
    let entry = entry.with("score", *score).with("turns", i64::from(*turns)).with("is_dated", save.age.is_some());
    let entry = game.word(&entry.with("age", game.word(&age)));
    if save.is_held { game.word(&Message::new("saves_held").with("save", entry)) } else { entry }
}

pub(super) fn show_saves(game: &mut Game, saves: &[ListedSave]) -> bool {
    game.tell(Message::new(if saves.is_empty() { "saves_none" } else { "saves_heading" }));
    for save in saves {
        game.line.events.push(Event::Prose {
            text: describe_save(game, save).into(),
            join: Join::Line,
            replaces: None,
        });
    }
    true
}

pub(super) fn offer_saves(game: &mut Game, saves: Vec<ListedSave>) -> Result<(), Fault> {
    asking::drop_queries(game, QueryEnd::Cancelled, |pending| matches!(pending.asker, Asker::Restore(_)));
    let question = Message::new("restore_which");
    let mut query = game.resolve(|resolver| resolver.query(QueryType::MultipleChoice, &question))?;
    query.options = saves.iter().map(|save| describe_save(game, save).to_string()).collect();
    (query.source, query.priority) = (QuerySource::System, SYSTEM_PRIORITY);
    (query.interruptible, query.numbered) = (true, true);
    asking::ask(game, query, Asker::Restore(saves.into_iter().map(|save| save.slot).collect()));
    Ok(())
}

/// Reads an answer to which save to restore. A number is a place in the list, whatever numbers the saves have.
/// Words are matched with the names alone, since the descriptions have many that are typed for other reasons.
pub(super) fn pick_save(game: &Game, line: &str, query: &Query, slots: &[String]) -> Result<Picked, Fault> {
    let pick = |label: &dyn Fn(&String) -> String| {
        let mut query = query.clone();
        query.options = slots.iter().map(label).collect();
        game.resolve(|resolver| resolver.pick(line, Menu { query: &query, things: &[], actor: game.player() }))
    };
    match pick(&|_| char::REPLACEMENT_CHARACTER.into())? {
        by_place @ Picked::Options { .. } => Ok(by_place),
        _ => pick(&|slot| game.word(&message_with("saves_name", "slot", slot)).to_string().replace(['-', '_'], " ")),
    }
}
