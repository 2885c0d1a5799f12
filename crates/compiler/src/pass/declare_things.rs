//! Gives ids and names to things, rooms, kinds and topics. Each function gives `None` once there are too many.

use prithee_model::ThingId;
use prithee_syntax::Span;
use prithee_syntax::tree::{self, Class, Member};
use prithee_world::TraitId;

use super::outline::Outline;
use crate::compiler::Compiler;
use crate::limits;
use crate::names::{Definition, Layer, Space, Symbol};
use crate::shape::{Role, Shape};
use crate::types::ShapeId;

impl<'a> Compiler<'a, '_> {
    pub fn ensure_player(&mut self) -> Option<()> {
        if self.names.get(Layer::Engine, Space::Value, "player").is_none() {
            let role = self.add_things("player", Span::default(), None)?;
            let player = self.shapes.add(Shape::new("player", self.module, None, role));
            self.name_player(player, Span::default());
        }
        Some(())
    }

    pub fn declare_kind(&mut self, kind: &'a tree::Thing<'a>, id: TraitId, outline: &mut Outline<'a>) -> Option<()> {
        let shape = self.shapes.add(Shape::new(kind.id.text, self.module, Some(kind), Role::Kind(id)));
        self.declare_members(shape, outline)
    }

    pub fn declare_thing(
        &mut self,
        thing: &'a tree::Thing<'a>,
        holder: Option<ShapeId>,
        outline: &mut Outline<'a>,
    ) -> Option<()> {
        let copies = self.copies_of(thing);
        let role = self.add_things(thing.id.text, thing.id.span, copies)?;
        let shape = self.shapes.add(Shape { holder, ..Shape::new(thing.id.text, self.module, Some(thing), role) });
        let mut holders = std::iter::successors(holder, |&inner| self.shapes[inner].holder);
        if holders.any(|outer| self.shapes[outer].id == thing.id.text && !self.shapes[outer].is_kind()) {
            let message = format!("`{}` is nested in itself", thing.id.text);
            self.error("nested-in-itself", thing.id.span, message, "give the inner one an id of its own");
        } else if thing.class == Class::Player {
            self.name_player(shape, thing.id.span);
        } else if thing.id.text == "player" {
            let help = "for the player, write `player` alone; for anything else, use an id such as `record_player`";
            self.error("duplicate-name", thing.id.span, "`player` is already the id of the player", help);
        } else {
            self.define(Space::Value, thing.id, Symbol::Thing(shape));
        }
        self.declare_members(shape, outline)
    }

    fn name_player(&mut self, shape: ShapeId, span: Span) {
        let definition = Definition { symbol: Symbol::Thing(shape), at: self.at(span) };
        match self.names.define(Layer::Engine, Space::Value, "player", definition) {
            Some(_) => self.repeated(span, "`player`"),
            None => self.program.player = self.shapes[shape].things().next().unwrap_or(self.program.player),
        }
    }

    fn copies_of(&mut self, thing: &tree::Thing) -> Option<u32> {
        let mut copies = None;
        for member in &thing.members {
            let Member::Copies(count) = member.kind else { continue };
            if thing.class != Class::Thing {
                self.error("misplaced-line", member.span, "only a thing can have copies", "take this line out");
            } else if !(1..=limits::COPIES).contains(&count) {
                let message = format!("a thing can have from 1 to {} copies", limits::COPIES);
                self.error("too-many", member.span, message, "for more, make one thing that is a heap of them");
            } else if copies.replace(count as u32).is_some() {
                self.repeated(member.span, "`copies`");
            }
        }
        copies
    }

    fn add_things(&mut self, id: &str, span: Span, copies: Option<u32>) -> Option<Role> {
        let (first, count, at) = (self.program.things.len(), copies.unwrap_or(1), self.at(span));
        if first + count as usize > limits::THINGS {
            let message = format!("a story can have at most {} things, counting each copy", limits::THINGS);
            self.error("too-many", span, message, "make things in play with `create`, as they are needed");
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

    fn declare_members(&mut self, shape: ShapeId, outline: &mut Outline<'a>) -> Option<()> {
        for member in self.shapes[shape].members() {
            match &member.kind {
                Member::Thing(inner) => self.declare_thing(inner, Some(shape), outline)?,
                Member::Rule(rule) => outline.rules.push((Some(shape), self.here(&**rule))),
                Member::Topic(topic) => self.declare_topic(shape, topic, outline)?,
                _ => {}
            }
        }
        Some(())
    }

    fn declare_topic(&mut self, owner: ShapeId, topic: &'a tree::Topic<'a>, outline: &mut Outline<'a>) -> Option<()> {
        let (thing, speaker) = (ThingId::at(self.program.things.len()), &self.shapes[owner]);
        let key = format!("{}{}.{}", if speaker.is_kind() { "kind." } else { "" }, speaker.id, topic.id.text);
        self.add_things(&key, topic.id.span, None)?;
        let namesakes = self.shapes.topics.entry(topic.id.text).or_default();
        match namesakes.binary_search_by_key(&owner, |namesake| namesake.0) {
            Ok(_) => self.repeated(topic.id.span, &format!("the topic `{}`", topic.id.text)),
            Err(position) => namesakes.insert(position, (owner, thing)),
        }
        outline.topics.push((owner, thing, self.here(topic)));
        Some(())
    }
}
