//! The player's map. It has the rooms that they have been in, with each one's exits as they last saw them.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use prithee_model::{DirectionId, Event, Gather, Join, Message, Orderable, Tag, Text, ThingId};
use prithee_resolver::Scene;
use prithee_runtime::Runner;
use prithee_story::Story;
use prithee_story::map::{Chart, Charting, Opening, arrange, heading_of, rise_of};
use prithee_world::{Key, TraitId, Value, World};
use serde::Serialize;

use crate::exits::known_exits;
use crate::game::Game;

/// The rooms that the player has been in, laid out. It tells nothing that they have not seen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Map {
    /// In the order of the source.
    pub rooms: Vec<MapRoom>,
}

/// A room on the map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct MapRoom {
    /// Its id in the source.
    pub id: String,
    /// Its printed name, unless the player has only been there in the dark.
    pub name: Option<String>,
    /// Counted from 0, in the west. No two rooms have one place, whatever their levels.
    pub column: i32,
    /// Counted from 0, in the north.
    pub row: i32,
    /// How many times one goes up to reach it from where the story began.
    pub level: i32,
    /// Whether the player is in it.
    pub is_here: bool,
    /// In the same order in every room.
    pub exits: Vec<MapExit>,
}

/// An exit on the map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct MapExit {
    /// The printed word for its direction.
    pub direction: String,
    /// Its step east and its step south, if it is on the compass.
    pub heading: Option<(i32, i32)>,
    /// 1 for up, -1 for down, and otherwise 0.
    pub rise: i32,
    /// The position among the map's rooms of the one that it leads to, unless it is untried.
    pub to: Option<usize>,
    /// Whether it goes through a door.
    pub has_door: bool,
}

/// Where each exit leads, as far as the player could tell.
type Known = BTreeMap<DirectionId, Option<ThingId>>;

/// `None` if the story has no map.
pub fn map_of(game: &Game) -> Option<Map> {
    Some(Mapper::of(game)?.map())
}

/// Notes what the player can see of their room's exits.
pub(crate) fn chart_room(game: &mut Game) {
    let (Some(mapper), Some(room)) = (Mapper::of(game), game.world.room_of(game.player())) else { return };
    if let Some(exits) = mapper.new_exits(room) {
        let (property, entries) =
            (mapper.charting.exits, exits.into_iter().map(|(way, to)| (Key(way.into()), to.into())));
        game.world.set_property(room, property, Some(Value::Map(Arc::new(entries.collect()))));
    }
}

/// The map in words, starting from the player's room.
pub(crate) fn show_map(game: &mut Game) {
    let rooms = map_of(game).map(|map| map.rooms).unwrap_or_default();
    if rooms.is_empty() {
        return game.tell(Message::new("map_empty"));
    }
    let dark = game.word(&Message::new("map_dark")).to_string();
    let name = |room: &MapRoom| room.name.clone().unwrap_or_else(|| dark.clone());
    let exit = |exit: &MapExit| {
        let place = exit.to.map(|to| name(&rooms[to])).unwrap_or_default();
        let message = Message::new("map_exit").with("way", exit.direction.as_str()).with("place", place.as_str());
        game.word(&message.with("is_tried", exit.to.is_some()).with("has_door", exit.has_door)).to_string()
    };
    let line = |room: &MapRoom| {
        let exits = Vec::from_iter(room.exits.iter().map(exit)).join("; ");
        let message = Message::new("map_room").with("place", name(room).as_str()).with("is_here", room.is_here);
        game.word(&message.with("exits", exits.as_str()).with("has_exits", !exits.is_empty())).to_string()
    };
    let (here, others): (Vec<_>, Vec<_>) = rooms.iter().partition(|room| room.is_here);
    let text = Text::tagged(Tag::Map, &Vec::from_iter(here.into_iter().chain(others).map(line)).join("\n"));
    game.line.events.push(Event::Prose { text: text.into(), join: Join::Paragraph, replaces: None });
}

/// Reads what the player has learnt of the rooms.
struct Mapper<'g> {
    game: &'g Game,
    story: &'g Story,
    world: &'g World,
    charting: Charting,
}

impl<'g> Mapper<'g> {
    fn of(game: &'g Game) -> Option<Self> {
        Some(Self { game, story: &game.story, world: &game.world, charting: game.story.charting? })
    }

    /// The exits of the player's room, if they are any but the plain ones that the source gives it, and are news.
    fn new_exits(&self, room: ThingId) -> Option<Known> {
        let Self { game, story, world, charting } = *self;
        if self.is_plain(room) || !game.perception().has_light(game.player()) || game.has_ended() {
            return None;
        }
        let (told, earlier) = (charting.has_secret_exits.then(|| known_exits(game)), self.known_of(room));
        let shown = Runner::reading(story, world).shown_ways(room).unwrap_or_default();
        let shown = shown.into_iter().filter(|(way, _)| told.as_ref().is_none_or(|told| told.contains(way)));
        // An exit that is barred now still leads where it was seen to.
        let now: Known = shown.map(|(way, to)| (way, to.or_else(|| *earlier.get(&way)?))).gather();
        (now != earlier || !self.has_seen(room)).then_some(now)
    }

    fn is_plain(&self, room: ThingId) -> bool {
        let mut declared = self.story.program.things.get(room.index()).into_iter().flat_map(|it| &it.exits);
        !self.charting.has_secret_exits
            && !self.world.has(room, TraitId::DARK)
            && !self.world.has(room, TraitId::REROUTED)
            && declared.all(|exit| exit.when.is_none() && exit.door.is_none())
    }

    fn known_of(&self, room: ThingId) -> Known {
        if let Some(Value::Map(entries)) = self.world.property(room, self.charting.exits) {
            let entry = |(way, to): (&Key, &Value)| {
                if let Value::Direction(way) = way.0 { Some((way, to.thing())) } else { None }
            };
            return entries.iter().filter_map(entry).gather();
        }
        let is_evident = !self.charting.has_secret_exits && !self.world.has(room, TraitId::DARK);
        let declared =
            self.story.program.things.get(room.index()).filter(|_| is_evident).into_iter().flat_map(|it| &it.exits);
        let plain = declared.filter(|exit| exit.to.is_some() && exit.when.is_none() && exit.door.is_none());
        plain.map(|exit| (exit.direction, exit.to)).gather()
    }

    fn door_of(&self, room: ThingId, way: DirectionId, to: Option<ThingId>) -> Option<ThingId> {
        let declared = self.story.program.things.get(room.index())?.exits.iter().filter(|exit| exit.direction == way);
        declared.max_by_key(|exit| exit.to == to)?.door.filter(|&door| self.world.last_seen(door).is_some())
    }

    fn mapped_rooms(&self) -> Vec<(ThingId, Known)> {
        let is_mapped =
            |&room: &ThingId| self.world.has(room, TraitId::ROOM) && !self.world.has(room, self.charting.unmapped);
        let mut rooms: Vec<_> = self
            .world
            .members(TraitId::VISITED)
            .chain(self.world.room_of(self.game.player()))
            .filter(is_mapped)
            .collect();
        rooms.order();
        rooms.dedup();
        rooms.into_iter().map(|room| (room, self.known_of(room))).collect()
    }

    fn has_seen(&self, room: ThingId) -> bool {
        !self.world.has(room, TraitId::DARK) || self.world.property(room, self.charting.exits).is_some()
    }

    fn map(&self) -> Map {
        let program = &self.story.program;
        let (known, here) = (self.mapped_rooms(), self.world.room_of(self.game.player()));
        let openings = |(room, exits): &(ThingId, Known)| {
            let opening = |(&direction, &to): (_, &Option<_>)| {
                Some(Opening { direction, to: to?, door: None, is_conditional: false, is_made_in_play: false })
            };
            (*room, exits.iter().filter_map(opening).collect())
        };
        let grid = arrange(&Chart::new(program, &Vec::from_iter(known.iter().map(openings))));
        let position = |room: Option<ThingId>| known.binary_search_by_key(&room?, |it| it.0).ok();
        let room = |(at, (room, exits)): (usize, &(ThingId, Known))| {
            let exit = |(&way, &to): (&DirectionId, &Option<ThingId>)| MapExit {
                direction: self.story.direction_text(way).to_string(),
                heading: heading_of(program, way),
                rise: rise_of(program, way),
                to: position(to),
                has_door: self.door_of(*room, way, to).is_some(),
            };
            let (column, row) = grid.cells[&at];
            let name = self.has_seen(*room).then(|| self.name_on_map(*room));
            let (id, exits) = (self.story.key(self.world, *room).into(), exits.iter().map(exit).collect());
            MapRoom { id, name, column, row, level: 0, is_here: here == Some(*room), exits }
        };
        let mut rooms: Vec<_> = known.iter().enumerate().map(room).collect();
        set_levels(&mut rooms, position(self.story.start.room_of(self.story.start.player())));
        Map { rooms }
    }

    fn name_on_map(&self, room: ThingId) -> String {
        let mut name = Text::plain(&self.game.view().noun(room).name.text);
        name.capitalize_from(0);
        name.to_string()
    }
}

/// Each room is on the level that the shortest way to it from the first comes to.
fn set_levels(rooms: &mut [MapRoom], first: Option<usize>) {
    let mut steps = vec![Vec::new(); rooms.len()];
    for (from, room) in rooms.iter().enumerate() {
        for (to, rise) in room.exits.iter().filter_map(|exit| Some((exit.to?, exit.rise))) {
            steps[from].push((to, rise));
            steps[to].push((from, -rise));
        }
    }
    let (mut is_set, mut waiting) = (vec![false; rooms.len()], VecDeque::new());
    for start in first.into_iter().chain(0..rooms.len()) {
        waiting.push_back((start, 0));
        while let Some((at, level)) = waiting.pop_front() {
            if !std::mem::replace(&mut is_set[at], true) {
                rooms[at].level = level;
                waiting.extend(steps[at].iter().map(|&(to, rise)| (to, level + rise)));
            }
        }
    }
}
