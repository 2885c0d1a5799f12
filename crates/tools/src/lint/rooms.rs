//! Rooms that the player can never be in.

use prithee_model::ThingId;
use prithee_story::Story;
use prithee_world::TraitId;
use rustc_hash::FxHashSet;

use super::story_facts::StoryFacts;
use super::warning::Warning;

pub(super) fn unreachable(facts: &StoryFacts) -> Vec<Warning> {
    let Story { program, start, .. } = facts.story;
    let rooms = || facts.things().filter(|&(id, _)| start.has(id, TraitId::ROOM));
    // A room that is only looked into, or heard from, is named by the rule that shows it, or holds what is named.
    let named = facts.things().map(|(id, _)| id).filter(|&id| facts.story.hooks.has_senses() && facts.is_named(id));
    let shown: FxHashSet<_> = named.filter_map(|id| start.room_of(id)).collect();
    let is_jumped_to =
        |&id: &ThingId| shown.contains(&id) || facts.may_move_anywhere && (facts.is_named(id) || facts.is_listed(id));
    let entered = facts.destinations.iter().chain([&program.player]).filter_map(|&thing| start.room_of(thing));
    let mut frontier: Vec<_> = entered.chain(rooms().map(|(id, _)| id).filter(is_jumped_to)).collect();
    let mut reached = FxHashSet::default();
    while let Some(room) = frontier.pop() {
        if reached.insert(room) {
            frontier.extend(program.things[room.index()].exits.iter().filter_map(|exit| exit.to));
        }
    }
    let finding = |(_, room): (_, &prithee_story::Thing)| Warning {
        code: "unreachable-room",
        at: room.at,
        message: format!("the player can never get to `{}`", room.key),
        help: format!(
            "give a room that can be reached an exit such as `north to {0}`, or `move player to {0}`",
            room.key
        ),
    };
    rooms().filter(|(id, _)| !reached.contains(id)).map(finding).collect()
}
