//! Turns choices into typed lines, and checks them by typing them.

use std::collections::BTreeSet;

use prithee_engine::Game;
use prithee_model::{Message, ThingId};

use crate::change::{changes, hash_of};
use crate::findings::{Certainty, CheckedScript, DeadEnd};
use crate::state_space::{Choice, Position, StateSpace, ending, is_won, score};

/// A script checks for a reply as far as the first space after this many bytes.
const LONGEST_CHECK: usize = 60;

/// The script for a path, if typing it leaves a game that passes the test.
pub fn script(space: &StateSpace, path: &[Choice], passes: impl Fn(&Game) -> bool) -> Option<CheckedScript> {
    let (lines, reply, game) = space.type_out(path).filter(|typed| passes(&typed.2))?;
    let verdict =
        ending(&game).map(|_| game.word(&Message::new(if is_won(&game) { "story_won" } else { "story_lost" })));
    let verdict = verdict.map(|verdict| verdict.to_string()).filter(|verdict| reply.contains(verdict));
    // A note in brackets only leads up to the reply.
    let check = verdict.as_deref().unwrap_or(&reply).lines().filter(|line| !line.starts_with('(')).find_map(|line| {
        // Anything else at the start of a check would be read as a mark of its own.
        let plain = line.trim_start_matches(|letter: char| !letter.is_alphanumeric()).chars();
        let words: String = plain.take_while(|letter| !letter.is_control()).collect();
        let is_cut = |&(at, letter): &(usize, char)| at >= LONGEST_CHECK && letter == ' ';
        let words = &words[..words.char_indices().find(is_cut).map_or(words.len(), |(at, _)| at)];
        Some(words.trim_end().to_owned()).filter(|words| !words.is_empty())
    });
    Some(CheckedScript { lines, check, score: score(&game) })
}

pub fn dead_end(space: &StateSpace, path: &[Choice], end: &Position, certainty: Certainty) -> Option<DeadEnd> {
    let script = script(space, path, |game| changes(&space.analysis.slice, &end.game, game).is_empty())?;
    Some(DeadEnd { script, certainty: if ending(&end.game).is_some() { Certainty::Lost } else { certainty } })
}

/// What is the same for moves that go wrong in the same way: the room, and what they change.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DeadEndKind {
    rooms: [Option<ThingId>; 2],
    parts: BTreeSet<u64>,
}

impl DeadEndKind {
    pub fn of(space: &StateSpace, from: &Game, to: &Game) -> Self {
        let changed = changes(&space.analysis.slice, from, to).into_iter().map(|change| change.part);
        let parts = changed.filter(|&part| !space.drifts(to, part)).map(hash_of).collect();
        Self { rooms: [from, to].map(|game| game.world().room_of(game.player())), parts }
    }

    /// Whether it ends in the same room as the other, and changes all that the other does.
    pub fn includes(&self, other: &Self) -> bool {
        self.rooms[1] == other.rooms[1] && self.parts.is_superset(&other.parts)
    }
}
