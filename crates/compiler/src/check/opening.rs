//! The opening prose, and where the player starts.

use prithee_model::ThingId;
use prithee_story::TypeId;
use prithee_syntax::Span;
use prithee_syntax::tree::{Name, StoryLine};
use prithee_world::TraitId;

use super::Checker;
use super::scope::Scope;
use crate::sources::span_of;

impl Checker<'_> {
    pub fn compile_opening(&mut self) {
        let rooms = || self.shapes.all.iter().filter(|shape| shape.has(TraitId::ROOM) && !shape.is_kind());
        let own = rooms().find(|room| room.module >= self.cx.sources.story_start());
        let first_room = own.or_else(|| rooms().next()).and_then(|room| room.things().next());
        let player = self.program.player;
        let mut start = self.program.things[player.index()].holder.or(first_room);
        for &line in &self.outline.header {
            match &self.cx.enter(line).kind {
                StoryLine::Opening(text) => {
                    self.program.opening = Some(self.formula(Scope::new("story", "opening"), text, TypeId::TEXT));
                }
                StoryLine::Start(name) => start = self.starting_room(*name).or(start),
                _ => {}
            }
        }
        self.program.things[player.index()].holder = start;
        if first_room.is_none() && !self.cx.report.has_gaps() {
            self.cx.turn_to(self.cx.sources.story_start());
            self.cx.error("no-rooms", Span::default(), "the story has no rooms", "add one, as in `room shop`");
        } else if first_room.is_some() && self.room_around(player).is_none() && !self.cx.report.has_errors() {
            let at = self.program.things[player.index()].at;
            self.cx.turn_to(at.module);
            let help = "nest what holds the player in a room, or add `start ROOM` under `story`";
            self.cx.error("not-a-room", span_of(at), "the player does not start in any room", help);
        }
    }

    pub fn room_around(&self, thing: ThingId) -> Option<ThingId> {
        let things = &self.program.things;
        let mut holders = std::iter::successors(Some(thing), |inner| things[inner.index()].holder);
        holders.find(|holder| things[holder.index()].template.traits.contains(&TraitId::ROOM))
    }

    /// A player nested in a bed in that room stays in the bed.
    fn starting_room(&self, name: Name) -> Option<ThingId> {
        let room = self.room_named(name).and_then(|room| self.shapes[room].things().next())?;
        (self.room_around(self.program.player) != Some(room)).then_some(room)
    }
}
