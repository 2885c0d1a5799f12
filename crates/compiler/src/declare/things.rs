//! Gives ids and names to things, rooms, kinds and topics. Each function gives `None` once there are too many.

use prithee_model::ThingId;
use prithee_story::Type;
use prithee_syntax::Span;
use prithee_syntax::tree::{self, Class, Member};
use prithee_world::TraitId;

use super::outline::RuleOutline;
use super::shapes::{Role, Shape};
use super::{Declarer, room_named};
use crate::limits;
use crate::symbol::{ShapeId, Space, Symbol, Word};

impl<'a> Declarer<'a> {
    pub fn add_shape(&mut self, shape: Shape<'a>) -> ShapeId {
        let ty = self.program.types.id(match shape.role {
            Role::Thing { first, .. } => Type::Declared(first),
            Role::Kind(kind) => Type::Kind(kind),
        });
        self.shapes.add(Shape { ty, ..shape })
    }

    fn has_player(&self) -> bool {
        self.names.hidden_by(Space::Value, "player").is_some()
    }

    pub fn ensure_player(&mut self) -> Option<()> {
        for line in self.outline.header.clone() {
            let tree::StoryLine::Player(name) = self.cx.enter(line).kind else { continue };
            match self.names.thing_named(name, "a thing") {
                Some(shape) if self.shapes[shape].tree.is_some_and(|it| it.class != Class::Thing) => {
                    self.cx.error("bad-kind", name.span, "only a thing can be the player", "name a person");
                }
                shape => shape.into_iter().for_each(|shape| self.name_player(shape, name.span)),
            }
        }
        if !self.has_player() {
            let role = self.add_things("player", Span::default(), None)?;
            let player = self.add_shape(Shape::new("player", self.cx.module(), None, role));
            self.name_player(player, Span::default());
        }
        Some(())
    }

    pub fn declare_kind(&mut self, kind: &'a tree::Thing<'a>, id: TraitId) -> Option<()> {
        let shape = self.add_shape(Shape::new(kind.id.text, self.cx.module(), Some(kind), Role::Kind(id)));
        self.declare_members(shape)
    }

    pub fn declare_thing(&mut self, thing: &'a tree::Thing<'a>, holder: Option<ShapeId>) -> Option<()> {
        let copies = self.copies_of(thing);
        let (region, holder) =
            (holder.filter(|&it| self.shapes[it].is_region()), holder.filter(|&it| !self.shapes[it].is_region()));
        let name_trait = (thing.class == Class::Region).then(|| self.declare_trait(thing.id));
        let role = self.add_things(&self.cx.key(thing.id.text), thing.id.span, copies)?;
        let shape = self.add_shape(Shape {
            holder,
            region,
            name_trait,
            ..Shape::new(thing.id.text, self.cx.module(), Some(thing), role)
        });
        let mut holders = std::iter::successors(holder, |&inner| self.shapes[inner].holder);
        if holders.any(|outer| self.shapes[outer].id == thing.id.text && !self.shapes[outer].is_kind()) {
            let message = format!("`{}` is nested in itself", thing.id.text);
            self.cx.error("nested-in-itself", thing.id.span, message, "give the inner one an id of its own");
        } else if thing.class == Class::Player {
            self.name_player(shape, thing.id.span);
        } else if thing.id.text == "player" {
            let help = "for the player, write `player` alone; for anything else, use an id such as `record_player`";
            self.cx.error("duplicate-name", thing.id.span, "`player` is already the id of the player", help);
        } else {
            self.names.define(Space::Value, thing.id, Symbol::Thing(shape));
        }
        self.declare_members(shape)
    }

    fn name_player(&mut self, shape: ShapeId, span: Span) {
        if !self.cx.is_in_story() {
            let help = "set the player up under `on start`";
            return self.cx.error("misplaced-line", span, "only the story can declare the player", help);
        } else if self.has_player() {
            return self.cx.repeated(span, "`player`");
        }
        let symbol = if self.program.has_viewpoints { Symbol::Word(Word::Player) } else { Symbol::Thing(shape) };
        self.names.provide(Space::Value, "player", symbol, self.cx.at(span));
        self.program.player = self.shapes[shape].things().next().unwrap_or(self.program.player);
    }

    pub fn copies_of(&self, thing: &tree::Thing) -> Option<u32> {
        let mut copies = None;
        for member in &thing.members {
            let Member::Copies(count) = member.kind else { continue };
            if thing.class != Class::Thing {
                self.cx.error("misplaced-line", member.span, "only a thing can have copies", "take this line out");
            } else if !(1..=limits::COPIES).contains(&count) {
                let message = format!("a thing can have from 1 to {} copies", limits::COPIES);
                self.cx.error("too-many", member.span, message, "for more, make one thing that is a heap of them");
            } else if copies.replace(count as u32).is_some() {
                self.cx.repeated(member.span, "`copies`");
            }
        }
        copies
    }

    pub fn add_things(&mut self, id: &str, span: Span, copies: Option<u32>) -> Option<Role> {
        let (first, count, at) = (self.program.things.len(), copies.unwrap_or(1), self.cx.at(span));
        if first + count as usize > limits::THINGS {
            let message = format!("a story can have at most {} things, counting each copy", limits::THINGS);
            self.cx.error("too-many", span, message, "make things in play with `create`, as they are needed");
            return None;
        }
        // `Thing::default` would make a template for each.
        let template = self.program.traits[TraitId::THING.index()].kind.clone().unwrap_or_default();
        self.program.things.extend((1..=count).map(|number| prithee_story::Thing {
            key: if copies.is_some() { format!("{id}#{number}").into() } else { id.into() },
            at,
            template: template.clone(),
            holder: None,
            found_in: Vec::new(),
            exits: Vec::new(),
        }));
        Some(Role::Thing { first: ThingId::at(first), count })
    }

    pub fn declare_members(&mut self, shape: ShapeId) -> Option<()> {
        for member in self.shapes[shape].members() {
            match &member.kind {
                Member::Thing(inner) => match self.shapes[shape].role {
                    Role::Kind(kind) if inner.class == Class::Thing => self.declare_part(inner, shape, kind)?,
                    _ => self.declare_thing(inner, Some(shape))?,
                },
                Member::Rule(rule) => self.outline.rules.push(RuleOutline {
                    nest: Some(shape),
                    rule: self.cx.here(&**rule),
                    original: None,
                }),
                Member::Dialogue(dialogue) => self.declare_dialogue(dialogue, Some(shape)),
                Member::Topic(topic) => self.declare_topic(shape, topic)?,
                _ => {}
            }
        }
        Some(())
    }

    pub fn place_in_starting_room(&mut self, id: ShapeId) {
        self.cx.turn_to(self.shapes[id].module);
        for member in self.shapes[id].members() {
            let Member::StartsIn(name) = member.kind else { continue };
            let shape = &self.shapes[id];
            if shape.is_kind() || shape.has(TraitId::ROOM) {
                let message = "only a thing can start in a room";
                self.cx.error("misplaced-line", member.span, message, "put this line in a thing");
            } else if shape.holder.is_some() {
                let help = "a thing is either nested, or has one `starts_in` line";
                self.cx.error("repeated", member.span, "this thing already has a place", help);
            } else {
                // A nested room is an error already, and could make a ring of holders.
                self.shapes[id].holder = room_named(self.cx, &self.names, &self.shapes, name)
                    .filter(|&room| self.shapes[room].holder.is_none());
            }
        }
    }

    fn declare_topic(&mut self, owner: ShapeId, topic: &'a tree::Topic<'a>) -> Option<()> {
        let (thing, speaker) = (ThingId::at(self.program.things.len()), &self.shapes[owner]);
        let key = match speaker.role {
            Role::Kind(kind) => format!("kind.{}.{}", self.program.traits[kind.index()].key, topic.id.text),
            Role::Thing { .. } => format!("{}.{}", self.cx.key(speaker.id), topic.id.text),
        };
        self.add_things(&key, topic.id.span, None)?;
        let namesakes = self.shapes.topics.entry(topic.id.text).or_default();
        match namesakes.binary_search_by_key(&owner, |namesake| namesake.0) {
            Ok(_) => self.cx.repeated(topic.id.span, &format!("the topic `{}`", topic.id.text)),
            Err(position) => namesakes.insert(position, (owner, thing)),
        }
        self.declare_topic_dialogue(topic, thing, owner);
        self.outline.topics.push((owner, thing, self.cx.here(topic)));
        Some(())
    }
}
