//! Draws a story's rooms and exits.

mod point;
mod svg;

use std::collections::BTreeMap;

use prithee_story::map::{Chart, Opening, arrange};
use prithee_story::{Exit, Story, walk};
use prithee_world::{TraitId, Value};

/// The rooms as they are at the start, laid out by compass direction, as an SVG document.
pub fn map(story: &prithee::Story) -> String {
    let story = crate::sources::compiled(story);
    let chart = chart(story);
    svg::draw(story, &chart, &arrange(&chart))
}

fn chart(story: &Story) -> Chart {
    let declared = |exit: &Exit| {
        let (direction, door, is_conditional) = (exit.direction, exit.door, exit.when.is_some());
        Some(Opening { direction, to: exit.to?, door, is_conditional, is_made_in_play: false })
    };
    let with_exits = |room: prithee_model::ThingId| {
        (room, story.program.things[room.index()].exits.iter().filter_map(declared).collect())
    };
    let mut rooms: BTreeMap<_, Vec<_>> = story.start.members(TraitId::ROOM).map(with_exits).collect();
    for (_, parts) in walk::exits_made(&story.program) {
        if let [Some(Value::Thing(room)), Some(&Value::Direction(direction)), Some(&Value::Thing(to))] = parts
            && let Some(exits) = rooms.get_mut(room)
            && exits.iter().all(|exit| (exit.direction, exit.to) != (direction, to))
        {
            exits.push(Opening { direction, to, door: None, is_conditional: false, is_made_in_play: true });
        }
    }
    let (mut rooms, start) = (Vec::from_iter(rooms), story.start.room_of(story.start.player()));
    rooms.sort_by_key(|room| Some(room.0) != start);
    Chart::new(&story.program, &rooms)
}
