//! Makes the index, from the names that were declared and the uses that were recorded.

use prithee_story::{Action, Location};
use prithee_syntax::Span;
use prithee_syntax::tree::{ActionLine, FunctionClass, Name, Step};
use prithee_world::{PropertyId, TraitId};
use rustc_hash::FxHashMap;

use super::outline::{ActionOutline, Outline};
use super::slots::{patterns, slots_in};
use crate::compiler::{Compiler, Signature};
use crate::index::{Class, Entity, Index, Mention};
use crate::names::{Definition, Symbol};
use crate::source::span_of;
use crate::types::{ShapeId, Ty};
use crate::uses::Target;

#[derive(Default)]
struct Entities {
    all: Vec<Entity>,
    ids: FxHashMap<Target, usize>,
}

impl Entities {
    fn add(&mut self, targets: impl IntoIterator<Item = Target>, entity: Entity) -> usize {
        self.ids.extend(targets.into_iter().map(|target| (target, self.all.len())));
        self.all.push(entity);
        self.all.len() - 1
    }
}

fn entity(name: &str, class: Class, at: Location) -> Entity {
    let at = Some(at).filter(|at| at.start < at.end);
    Entity { name: name.into(), class, at, signature: String::new(), summary: "", owners: Vec::new() }
}

impl<'a> Compiler<'a, '_> {
    pub fn index(&mut self, outline: &Outline<'a>) -> Index {
        (0..outline.actions.len()).for_each(|at| self.note_slots(&outline.actions[at], at));
        for &(_, thing, topic) in &outline.topics {
            let name = self.enter(topic).id;
            self.note(name, || Some(Target::Symbol(Symbol::Topic(thing))));
        }
        let mut uses: Vec<_> = self.uses.take().unwrap_or_default().into_inner().into_all().collect();
        uses.extend(self.names.definitions().map(|(_, it)| (it.at, Target::Symbol(it.symbol))));
        uses.retain(|(at, _)| at.start < at.end);
        uses.sort_by_key(|(at, _)| (at.module, at.start));
        let mut entities = self.entities(outline);
        let mut mentions = Vec::new();
        for (at, target) in uses {
            let known = entities.ids.get(&target).copied();
            let found = known.or_else(|| Some(entities.add([target.clone()], self.first_met(&target, at)?)));
            let Some(entity) = found else { continue };
            if entities.all[entity].class == Class::Slot {
                entities.all[entity].at.get_or_insert(at);
            }
            mentions.push(Mention { at, entity });
        }
        mentions.sort_by_key(|it| (it.at.module, it.at.start, it.entity));
        mentions.dedup();
        let messages = self.language.message_ids().map(str::to_owned).collect();
        Index { modules: self.program.modules.clone(), entities: entities.all, mentions, messages }
    }

    /// Notes the slots that an action's own lines name: in `slot`, in `default` and inside its patterns.
    fn note_slots(&mut self, outline: &ActionOutline<'a>, action: usize) {
        for &block in [&outline.declaration.original].into_iter().chain(&outline.blocks) {
            let block = self.enter(block);
            let lines = block.lines.iter().filter_map(|line| match &line.kind {
                ActionLine::Slot(name, _) | ActionLine::Step(_, Step::Default(name, _)) => Some(*name),
                _ => None,
            });
            let source = self.sources[self.module.index()].text;
            let inside = patterns(block).flat_map(|(_, pattern)| slots_in(self.text(pattern.span))).map(|slot| {
                let start = slot.name.as_ptr().addr() - source.as_ptr().addr();
                Name { text: slot.name, span: Span::new(start, start + slot.name.len()) }
            });
            for name in lines.chain(inside) {
                let slots = &self.program.actions[action].slots;
                self.note(name, || slots.iter().find(|slot| slot.name == name.text).map(Target::of_slot));
            }
        }
    }

    fn entities(&self, outline: &Outline<'a>) -> Entities {
        let mut entities = Entities::default();
        for (name, Definition { symbol, at }) in self.names.definitions() {
            entities.add([Target::Symbol(symbol)], self.declared(outline, name, symbol, at));
        }
        // A rule that names a topic means every topic of that name.
        for (name, topics) in &self.shapes.topics {
            let at = topics.first().map(|topic| self.program.things[topic.1.index()].at).unwrap_or_default();
            let owners = self.ids_of(topics.iter().map(|topic| topic.0));
            let targets = topics.iter().map(|topic| Target::Symbol(Symbol::Topic(topic.1)));
            entities.add(targets, Entity { owners, ..entity(name, Class::Topic, at) });
        }
        for (name, ids) in &self.shapes.properties_named {
            ids.iter().for_each(|&id| _ = entities.add([Target::Property(id)], self.property_entity(name, id)));
        }
        for action in &self.program.actions {
            for slot in &action.slots {
                let at = Some(slot.at).filter(|&at| self.source_at(at) == slot.name).unwrap_or_default();
                let (signature, owners) =
                    (format!(": {}", Ty::from(slot.kind).written()), vec![action.key.to_string()]);
                entities
                    .add([Target::of_slot(slot)], Entity { signature, owners, ..entity(&slot.name, Class::Slot, at) });
            }
        }
        entities
    }

    /// A local or a named part, which no table holds.
    fn first_met(&self, target: &Target, at: Location) -> Option<Entity> {
        match target {
            Target::Local(at, ty) => {
                Some(Entity { signature: format!(": {ty}"), ..entity(self.source_at(*at), Class::Local, *at) })
            }
            Target::Part(owner, name) => {
                Some(Entity { owners: vec![owner.to_string()], ..entity(name, Class::Part, at) })
            }
            _ => None,
        }
    }

    fn declared(&self, outline: &Outline<'a>, name: &str, symbol: Symbol, at: Location) -> Entity {
        let class = match symbol {
            Symbol::Thing(shape) if self.shapes[shape].has(TraitId::ROOM) => Class::Room,
            Symbol::Thing(_) => Class::Thing,
            Symbol::Topic(_) => Class::Topic,
            Symbol::Variable(_) => Class::Variable,
            Symbol::Word(_) => Class::Value,
            Symbol::Direction(_) => Class::Direction,
            Symbol::Trait(id) if self.shapes.of_kind.contains_key(&id) => Class::Kind,
            Symbol::Trait(_) => Class::Trait,
            Symbol::Function(id) => match outline.functions[id.index()].original.tree.class {
                FunctionClass::Function => Class::Function,
                FunctionClass::Condition => Class::Condition,
                FunctionClass::Adjective => Class::Adjective,
            },
            Symbol::Builtin(it) if it.signature().result == prithee_story::Shape::Truth => Class::Condition,
            Symbol::Builtin(_) => Class::Function,
            Symbol::Relation(_) => Class::Relation,
            Symbol::Action(_) => Class::Action,
            Symbol::Question(_) => Class::Question,
            Symbol::Timer(_) => Class::Timer,
            Symbol::Scene { .. } => Class::Scene,
        };
        let mut entity = entity(name, class, at);
        entity.signature = self.signature(symbol).as_ref().map(written).unwrap_or_default();
        match symbol {
            Symbol::Thing(shape) => entity.owners = self.ids_of(self.shapes.lineage(shape).skip(1)),
            Symbol::Variable(id) => entity.signature = format!(": {}", self.variable_types[id.index()].written()),
            Symbol::Builtin(builtin) => entity.summary = builtin.signature().summary,
            Symbol::Action(id) => entity.signature = slots_written(&self.program.actions[id.index()]),
            Symbol::Question(id) => {
                entity.signature = written(&Signature { gives: None, ..self.questions[id.index()].clone() })
            }
            _ => {}
        }
        entity
    }

    fn property_entity(&self, name: &str, id: PropertyId) -> Entity {
        let property = &self.shapes.properties[id.index()];
        let owners = self.ids_of(property.owners.iter().copied().filter(|_| !property.is_universal));
        let at = self.program.properties[id.index()].at;
        Entity { signature: format!(": {}", property.ty.written()), owners, ..entity(name, Class::Property, at) }
    }

    fn ids_of(&self, shapes: impl Iterator<Item = ShapeId>) -> Vec<String> {
        shapes.map(|shape| self.shapes[shape].id.to_owned()).collect()
    }

    fn source_at(&self, at: Location) -> &'a str {
        self.sources[at.module.index()].text.get(span_of(at).range()).unwrap_or_default()
    }
}

fn written(signature: &Signature) -> String {
    let params: Vec<_> = signature.params.iter().map(|(name, ty)| format!("{name}: {}", ty.written())).collect();
    let gives = signature.gives.iter().filter(|ty| **ty != Ty::Unit).map(|ty| format!(" gives {}", ty.written()));
    format!("({}){}", params.join(", "), gives.collect::<String>())
}

fn slots_written(action: &Action) -> String {
    action.slots.iter().map(|slot| format!(" <{}: {}>", slot.name, Ty::from(slot.kind).written())).collect()
}
