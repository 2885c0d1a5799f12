//! Where a thing starts when it is not nested there: `starts_in` and `found_in`.

use prithee_model::ThingId;
use prithee_syntax::tree::{Member, Name};
use prithee_world::TraitId;

use crate::compiler::Compiler;
use crate::names::{Space, Symbol};
use crate::types::ShapeId;

impl Compiler<'_, '_> {
    pub fn place_in_starting_room(&mut self, id: ShapeId) {
        for member in self.shapes[id].members() {
            let Member::StartsIn(name) = member.kind else { continue };
            let shape = &self.shapes[id];
            if shape.is_kind() || shape.has(TraitId::ROOM) {
                let message = "only a thing can start in a room";
                self.error("misplaced-line", member.span, message, "put this line in a thing");
            } else if shape.holder.is_some() {
                let help = "a thing is either nested, or has one `starts_in` line";
                self.error("repeated", member.span, "this thing already has a place", help);
            } else {
                // A nested room is an error already, and could make a ring of holders.
                self.shapes[id].holder = self.room_named(name).filter(|&room| self.shapes[room].holder.is_none());
            }
        }
    }

    /// The rooms of a shape's own `found_in` lines.
    pub fn stated_rooms(&mut self, id: ShapeId) -> Vec<ThingId> {
        self.module = self.shapes[id].module;
        let mut rooms = Vec::new();
        for member in self.shapes[id].members() {
            let Member::FoundIn(names) = &member.kind else { continue };
            if self.shapes[id].has(TraitId::ROOM) {
                let message = "a room cannot be found in another";
                self.error("misplaced-line", member.span, message, "put this line in a thing");
            }
            names.iter().for_each(|&name| self.add_rooms(name, &mut rooms));
        }
        rooms
    }

    fn add_rooms(&mut self, name: Name, rooms: &mut Vec<ThingId>) {
        let is_room =
            self.find(&[Space::Value], name, Symbol::thing).is_some_and(|it| self.shapes[it].has(TraitId::ROOM));
        let Some(id) = self.find(&[Space::Trait], name, Symbol::as_trait).filter(|_| !is_room) else {
            return rooms.extend(self.room_named(name).into_iter().flat_map(|room| self.shapes[room].things()));
        };
        if self.affords(self.shapes.having(id).len(), name.span) {
            let such = self.shapes.having(id).iter().map(|&shape| &self.shapes[shape]);
            rooms.extend(such.filter(|shape| shape.has(TraitId::ROOM)).flat_map(|shape| shape.things()));
        }
    }

    /// The rooms that a shape is found in, given those that each shape states.
    pub fn backdrop_rooms(&mut self, id: ShapeId, stated: &[Vec<ThingId>]) -> Vec<ThingId> {
        let count: usize = self.shapes.lineage(id).map(|shape| stated[shape.index()].len()).sum();
        if count == 0 || !self.affords(count.saturating_mul(self.shapes[id].count()), self.shapes[id].span()) {
            return Vec::new();
        }
        let mut rooms: Vec<_> = self.shapes.lineage(id).flat_map(|shape| &stated[shape.index()]).copied().collect();
        // One that is nested in a room is found there as well.
        let home = self.shapes[id].holder.filter(|&holder| self.shapes[holder].has(TraitId::ROOM));
        rooms.extend(home.into_iter().flat_map(|home| self.shapes[home].things()));
        rooms.sort_unstable();
        rooms.dedup();
        rooms
    }
}
