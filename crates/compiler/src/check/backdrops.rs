//! The rooms that a backdrop is found in.

use prithee_model::ThingId;
use prithee_syntax::Span;
use prithee_syntax::tree::{Member, Name};
use prithee_world::TraitId;

use super::Checker;
use crate::symbol::{ShapeId, Space, Symbol};

impl Checker<'_> {
    /// The rooms of a shape's own `found_in` lines.
    pub fn stated_rooms(&self, id: ShapeId) -> Vec<ThingId> {
        self.cx.turn_to(self.shapes[id].module);
        let mut rooms = Vec::new();
        for member in self.shapes[id].members() {
            let Member::FoundIn(names) = &member.kind else { continue };
            if self.shapes[id].has(TraitId::ROOM) {
                let message = "a room cannot be found in another";
                self.cx.error("misplaced-line", member.span, message, "put this line in a thing");
            }
            names.iter().for_each(|&name| self.add_rooms(name, &mut rooms));
        }
        // A thing that is nested in a region is found all through it.
        let region = self.shapes[id].region.filter(|_| self.shapes[id].has(TraitId::THING));
        if let Some(in_region) = region.and_then(|it| self.shapes[it].name_trait) {
            self.add_rooms_having(in_region, self.shapes[id].span(), &mut rooms);
        }
        rooms
    }

    fn add_rooms(&self, name: Name, rooms: &mut Vec<ThingId>) {
        let is_room =
            self.names.find(&[Space::Value], name, Symbol::thing).is_some_and(|it| self.shapes[it].has(TraitId::ROOM));
        let Some(id) = self.names.find(&[Space::Trait], name, Symbol::as_trait).filter(|_| !is_room) else {
            return rooms.extend(self.room_named(name).into_iter().flat_map(|room| self.shapes[room].things()));
        };
        self.add_rooms_having(id, name.span, rooms);
    }

    fn add_rooms_having(&self, id: TraitId, span: Span, rooms: &mut Vec<ThingId>) {
        if self.cx.affords(self.shapes.having(id).len(), span) {
            let such = self.shapes.having(id).iter().map(|&shape| &self.shapes[shape]);
            rooms.extend(such.filter(|shape| shape.has(TraitId::ROOM)).flat_map(|shape| shape.things()));
        }
    }

    /// The rooms that a shape is found in, given those that each shape states.
    pub fn backdrop_rooms(&self, id: ShapeId, stated: &[Vec<ThingId>]) -> Vec<ThingId> {
        let count: usize = self.shapes.lineage(id).map(|shape| stated[shape.index()].len()).sum();
        if count == 0 || !self.cx.affords(count.saturating_mul(self.shapes[id].count()), self.shapes[id].span()) {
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
