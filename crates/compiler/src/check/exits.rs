//! Exits, the ways back that they imply, and their doors.

use prithee_model::{DirectionId, ThingId};
use prithee_story::{Exit, TypeId};
use prithee_syntax::tree::{self, Assignment, Member, Name, Node};
use prithee_world::TraitId;
use rustc_hash::FxHashMap;

use super::Checker;
use crate::sources::span_of;
use crate::symbol::{ShapeId, Space, Symbol};
use crate::types::literal_type;

/// An exit that leads somewhere, and the room that it leaves.
struct StatedExit {
    from: ThingId,
    to: ThingId,
    exit: Exit,
    is_one_way: bool,
}

impl<'a> Checker<'a> {
    pub fn compile_exits(&mut self) {
        let mut links = Vec::new();
        for id in self.shapes.ids() {
            self.cx.turn_to(self.shapes[id].module);
            for member in self.shapes[id].members() {
                links.extend(self.stated_exit(id, member));
            }
        }
        let stated: Vec<usize> = self.program.things.iter().map(|room| room.exits.len()).collect();
        let mut doors = FxHashMap::default();
        for link in links {
            self.cx.turn_to(link.exit.at.module);
            self.hang_door(&link, &mut doors);
            if !link.is_one_way {
                self.imply_way_back(&link, stated[link.to.index()]);
            }
        }
    }

    /// The direction of `west "No."`, in a room.
    pub fn blocked_way(&self, shape: ShapeId, line: &Assignment) -> Option<DirectionId> {
        let could_be =
            !line.has_equals && self.shapes[shape].has(TraitId::ROOM) && literal_type(&line.value) == TypeId::TEXT;
        // The story's own property comes before the library's direction.
        let is_property = self.properties.own(self.cx, line.name.text).next().is_some()
            && self.names.own(Space::Direction, line.name.text).is_none();
        self.names.find(&[Space::Direction], line.name, Symbol::direction).filter(|_| could_be && !is_property)
    }

    fn stated_exit(&mut self, shape: ShapeId, member: &'a Node<Member<'a>>) -> Option<StatedExit> {
        let (name, direction, way, refusal) = match &member.kind {
            Member::Exit(exit) => {
                let refusal = exit.guard.as_ref().and_then(|guard| guard.refusal.as_ref());
                (exit.direction, self.names.direction_named(exit.direction)?, Some(&**exit), refusal)
            }
            Member::Set(line) => (line.name, self.blocked_way(shape, line)?, None, Some(&line.value)),
            _ => return None,
        };
        let Some(from) = self.shapes[shape].things().next().filter(|_| self.shapes[shape].has(TraitId::ROOM)) else {
            let help = "put this line directly under a `room`, indented like its description";
            self.cx.error("misplaced-line", member.span, "only a room can have exits", help);
            return None;
        };
        let (to, door) = way.map_or((None, None), |way| self.destination(way));
        let plain = Exit { at: self.cx.at(member.span), direction, to, door, when: None, refusal: None };
        let scope = self.scope_in(shape, name.text);
        let guard = way.and_then(|way| way.guard.as_ref());
        let when = guard.map(|guard| Box::new(self.formula(scope.clone(), &guard.condition, TypeId::TRUTH)));
        let refusal = refusal.map(|refusal| Box::new(self.formula(scope, refusal, TypeId::TEXT)));
        if let Some(earlier) =
            self.program.things[from.index()].exits.iter().find(|it| it.direction == direction && it.when.is_none())
        {
            let way = &self.program.directions[direction.index()].key;
            let message = format!("this room already has an exit {way}, on {}", self.cx.place(earlier.at));
            self.cx.error(
                "conflicting-exits",
                member.span,
                message,
                "give the earlier one a `when`, or keep only one of them",
            );
            return None;
        }
        self.program.things[from.index()].exits.push(Exit { when, refusal, ..plain.clone() });
        Some(StatedExit { from, to: to?, exit: plain, is_one_way: way?.is_one_way })
    }

    fn destination(&mut self, exit: &tree::Exit) -> (Option<ThingId>, Option<ThingId>) {
        let [room, door] = [self.room_named(exit.to), exit.door.and_then(|name| self.door_named(name))];
        let first = |shape: Option<ShapeId>| self.shapes[shape?].things().next();
        (first(room), first(door))
    }

    fn door_named(&mut self, name: Name) -> Option<ShapeId> {
        let shape = self.names.thing_named(name, "a thing")?;
        if !self.shapes[shape].has(TraitId::DOOR) && !self.shapes[shape].is_doubtful {
            let help = format!("declare it with `is door`, as in `thing {} is door`", name.text);
            self.cx.error("not-a-door", name.span, format!("`{}` is not a door", name.text), help);
        }
        Some(shape)
    }

    /// Checks that a door has only two sides.
    fn hang_door(&mut self, link: &StatedExit, doors: &mut FxHashMap<ThingId, [ThingId; 2]>) {
        let Some(door) = link.exit.door else { return };
        let sides = [link.from.min(link.to), link.from.max(link.to)];
        let earlier = *doors.entry(door).or_insert(sides);
        if earlier != sides {
            let [door, one, other] =
                [door, earlier[0], earlier[1]].map(|it| self.program.things[it.index()].key.clone());
            let message = format!("`{door}` is already the door between `{one}` and `{other}`");
            self.cx.error("conflicting-exits", span_of(link.exit.at), message, "declare another door for this exit");
        }
    }

    /// The first `stated` exits of the far room are its own.
    fn imply_way_back(&mut self, link: &StatedExit, stated: usize) {
        let Some(direction) = self.program.directions[link.exit.direction.index()].opposite else { return };
        let exits = &mut self.program.things[link.to.index()].exits;
        let Some(position) = exits
            .iter()
            .position(|exit| exit.direction == direction && exit.to == Some(link.from))
            .or_else(|| exits.iter().position(|exit| exit.direction == direction))
        else {
            return exits.push(Exit { direction, to: Some(link.from), ..link.exit.clone() });
        };
        let back = &mut exits[position];
        let leads_back = back.to == Some(link.from);
        back.door = back.door.or(link.exit.door.filter(|_| leads_back));
        let has_two_doors = leads_back && link.exit.door.is_some_and(|door| back.door != Some(door));
        let (at, room) = (back.at, &self.program.things[link.to.index()].key);
        let (way, place) = (&self.program.directions[direction.index()].key, self.cx.place(at));
        let (message, help) = if position >= stated && !leads_back {
            let message = format!("this and the exit on {place} would both have their way back {way} from `{room}`");
            (message, format!("add `one_way` to one of them, or say in `{room}` where {way} leads"))
        } else if has_two_doors && (at.module, at.start) < (link.exit.at.module, link.exit.at.start) {
            (format!("the way back, on {place}, goes through another door"), "name the same door in both".to_owned())
        } else {
            return;
        };
        self.cx.error("conflicting-exits", span_of(link.exit.at), message, help);
    }
}
