//! Makes the index, from the names that were declared and the uses that were recorded.

use prithee_story::{Action, Location, PackageId, Program, Type, TypeId};
use prithee_syntax::Span;
use prithee_syntax::tree::{ActionLine, ActionPart, FunctionClass, Name};
use prithee_world::{PropertyId, RecordId, TraitId};
use rustc_hash::FxHashMap;

use super::{Class, Entity, Index, Mention};
use crate::context::Context;
use crate::declare::{ActionOutline, Declared};
use crate::sources::span_of;
use crate::symbol::{ShapeId, Symbol};
use crate::types::{Signatures, patterns, slots_in};
use crate::uses::Target;

struct Indexer<'a> {
    cx: &'a Context<'a>,
    declared: &'a Declared<'a>,
    signatures: &'a Signatures<'a>,
    program: &'a Program,
    entities: Vec<Entity>,
    ids: FxHashMap<Target, usize>,
}

fn entity(name: &str, class: Class, at: Location) -> Entity {
    let at = Some(at).filter(|at| at.start < at.end);
    Entity { name: name.into(), class, at, signature: String::new(), summary: "", owners: Vec::new() }
}

pub fn build(cx: &Context, declared: &Declared, signatures: &Signatures, program: &Program) -> Index {
    let mut indexer = Indexer { cx, declared, signatures, program, entities: Vec::new(), ids: FxHashMap::default() };
    declared.outline.actions.iter().zip(&program.actions).for_each(|(outline, action)| note_slots(cx, outline, action));
    for &(_, thing, topic) in &declared.outline.topics {
        cx.note(cx.enter(topic).id, || Some(Target::Symbol(Symbol::Topic(thing))));
    }
    let mut recorded = cx.uses.as_ref().map(|uses| uses.take()).unwrap_or_default();
    let offers = std::mem::take(&mut recorded.offers);
    let mut uses: Vec<_> = recorded.into_all().collect();
    uses.extend(declared.names.definitions().map(|(_, it)| (it.at, Target::Symbol(it.symbol))));
    uses.retain(|(at, _)| at.start < at.end);
    uses.sort_by_key(|(at, _)| (at.module, at.start));
    indexer.add_declarations();
    let mut mentions: Vec<_> = uses.into_iter().filter_map(|(at, target)| indexer.mention(at, target)).collect();
    mentions.sort_by_key(|it| (it.at.module, it.at.start, it.entity));
    mentions.dedup();
    Index { modules: program.modules.clone(), entities: indexer.entities, mentions, offers }
}

/// Notes the slots that an action's own lines name: in `slot`, in `default` and inside its patterns, with their types.
fn note_slots(cx: &Context, outline: &ActionOutline, action: &Action) {
    for &block in [&outline.declaration.original()].into_iter().chain(&outline.blocks) {
        let block = cx.enter(block);
        let lines = block.lines.iter().filter_map(|line| match &line.kind {
            ActionLine::Slot(name, _) | ActionLine::Step(_, ActionPart::Default(name, _)) => Some(*name),
            _ => None,
        });
        let source = cx.sources[cx.module()].text;
        let placed = |text| {
            let start = str::as_ptr(text).addr() - source.as_ptr().addr();
            Name { text, span: Span::new(start, start + text.len()) }
        };
        let inside = || patterns(block).flat_map(|(_, pattern)| slots_in(cx.text(pattern.span)));
        for (name, ty) in inside().filter_map(|slot| Some((slot.name, placed(slot.ty?)))) {
            let slot = action.slots.iter().find(|slot| slot.name == name);
            cx.note(ty, || Some(Target::Symbol(Symbol::Type(slot?.ty))));
        }
        for name in lines.chain(inside().map(|slot| placed(slot.name))) {
            cx.note(name, || action.slots.iter().find(|slot| slot.name == name.text).map(Target::of_slot));
        }
    }
}

impl Indexer<'_> {
    fn add(&mut self, targets: impl IntoIterator<Item = Target>, entity: Entity) -> usize {
        self.ids.extend(targets.into_iter().map(|target| (target, self.entities.len())));
        self.entities.push(entity);
        self.entities.len() - 1
    }

    fn mention(&mut self, at: Location, target: Target) -> Option<Mention> {
        let known = self.ids.get(&target).copied();
        let entity = known.or_else(|| Some(self.add([target.clone()], self.first_met(&target, at)?)))?;
        if self.entities[entity].class == Class::Slot {
            self.entities[entity].at.get_or_insert(at);
        }
        Some(Mention { at, entity })
    }

    fn add_declarations(&mut self) {
        let (declared, program) = (self.declared, self.program);
        for (name, it) in declared.names.definitions() {
            self.add([Target::Symbol(it.symbol)], self.of_symbol(name, it.symbol, it.at));
        }
        // A rule that names a topic means every topic of that name.
        for (name, topics) in &declared.shapes.topics {
            let at = topics.first().map(|topic| program.things[topic.1.index()].at).unwrap_or_default();
            let owners = self.ids_of(topics.iter().map(|topic| topic.0));
            let targets = topics.iter().map(|topic| Target::Symbol(Symbol::Topic(topic.1)));
            self.add(targets, Entity { owners, ..entity(name, Class::Topic, at) });
        }
        for (id, property) in (0..).map(PropertyId).zip(&self.signatures.properties.all) {
            let owners = self.ids_of(property.owners.iter().copied().filter(|_| !property.is_universal));
            let at = program.properties[id.index()].at;
            self.add(
                [Target::Property(id)],
                Entity { owners, ..self.typed(property.name, Class::Property, at, property.ty) },
            );
        }
        for (id, record) in (0..).map(RecordId).zip(&program.types.records) {
            let written = declared.outline.records[id.index()].fields;
            for (at, (field, tree)) in record.fields.iter().zip(written.tree).enumerate() {
                let place = self.cx.sources.locate(written.module, tree.name.span);
                let owners = vec![record.key.trim_end_matches("/row").to_owned()];
                self.add(
                    [Target::Field(id, at)],
                    Entity { owners, ..self.typed(&field.name, Class::Field, place, field.ty) },
                );
            }
        }
        for action in &program.actions {
            for slot in &action.slots {
                let at = Some(slot.at).filter(|&at| self.source_at(at) == slot.name).unwrap_or_default();
                let owners = vec![action.key.to_string()];
                self.add(
                    [Target::of_slot(slot)],
                    Entity { owners, ..self.typed(&slot.name, Class::Slot, at, slot.ty) },
                );
            }
        }
        for (id, name) in (0..).map(PackageId).zip(&program.packages).filter(|it| !it.1.is_empty()) {
            let at = Some(Location { module: self.cx.sources.first_module(id), line: 1, start: 0, end: 0 });
            self.add([Target::Package(id)], Entity { at, ..entity(name, Class::Package, Location::default()) });
        }
    }

    fn typed(&self, name: &str, class: Class, at: Location, ty: TypeId) -> Entity {
        Entity { signature: format!(": {}", self.program.type_written(ty)), ..entity(name, class, at) }
    }

    /// A local or a named part, which no table holds.
    fn first_met(&self, target: &Target, at: Location) -> Option<Entity> {
        match target {
            Target::Local(at, ty) => Some(self.typed(self.source_at(*at), Class::Local, *at, *ty)),
            Target::Part(owner, name) => {
                Some(Entity { owners: vec![owner.to_string()], ..entity(name, Class::Part, at) })
            }
            _ => None,
        }
    }

    fn class_of(&self, symbol: Symbol) -> Class {
        let Declared { shapes, outline, .. } = self.declared;
        match symbol {
            Symbol::Thing(shape) if shapes[shape].has(TraitId::ROOM) => Class::Room,
            Symbol::Thing(_) => Class::Thing,
            Symbol::Topic(_) => Class::Topic,
            Symbol::Variable(id) if outline.rows.contains_key(&id) => Class::Table,
            Symbol::Variable(_) => Class::Variable,
            Symbol::Word(_) => Class::Value,
            Symbol::Direction(_) => Class::Direction,
            Symbol::Named(_) => Class::NamedValue,
            Symbol::Type(ty) => match self.program.types[ty] {
                Type::Record(_) => Class::Record,
                Type::Named(_) => Class::ValueSet,
                _ => Class::Unit,
            },
            Symbol::Trait(id) if shapes.of_kind.contains_key(&id) => Class::Kind,
            Symbol::Trait(_) => Class::Trait,
            Symbol::Function(id) => match outline.functions[id.index()].original().tree.class {
                FunctionClass::Function => Class::Function,
                FunctionClass::Condition => Class::Condition,
                FunctionClass::Adjective => Class::Adjective,
            },
            Symbol::Builtin(it) if it.signature().gives == "truth" => Class::Condition,
            Symbol::Builtin(_) => Class::Function,
            Symbol::Relation(_) => Class::Relation,
            Symbol::Action(_) => Class::Action,
            Symbol::Question(_) => Class::Question,
            Symbol::Dialogue(_) => Class::Dialogue,
            Symbol::Choice(_) => Class::Choice,
            Symbol::Timer(_) => Class::Timer,
            Symbol::Scene { .. } => Class::Scene,
        }
    }

    fn of_symbol(&self, name: &str, symbol: Symbol, at: Location) -> Entity {
        let (program, types, mut entity) = (self.program, &self.program.types, entity(name, self.class_of(symbol), at));
        let fields = |ty| match types[ty] {
            Type::Record(id) => {
                self.listed(types.records[id.index()].fields.iter().map(|it| (it.name.as_str(), it.ty)))
            }
            _ => String::new(),
        };
        entity.signature = match symbol {
            Symbol::Variable(id) if entity.class == Class::Table => fields(self.declared.outline.rows[&id]),
            Symbol::Variable(id) => format!(": {}", program.type_written(program.variables[id.index()].ty)),
            Symbol::Named(id) => format!(": {}", types.value_sets[types.named_values[id.index()].set.index()].key),
            Symbol::Type(ty) => fields(ty),
            Symbol::Relation(_) => "(a: thing, b: thing) gives truth".to_owned(),
            Symbol::Question(id) => self.listed(self.signatures.questions[id.index()].params.iter().copied()),
            Symbol::Dialogue(at) => self.listed(self.signatures.dialogues[at].params.iter().copied()),
            Symbol::Function(id) => {
                let gives = match types[program.functions[id.index()].ty] {
                    Type::Function(_, gives) if gives != TypeId::NO_VALUE => program.type_written(gives),
                    _ => String::new(),
                };
                giving(self.listed(self.signatures.functions[id.index()].params.iter().copied()), &gives)
            }
            Symbol::Builtin(builtin) => {
                let params: Vec<_> =
                    builtin.signature().params.iter().map(|(name, ty)| format!("{name}: {ty}")).collect();
                entity.summary = builtin.signature().summary;
                giving(format!("({})", params.join(", ")), builtin.signature().gives)
            }
            Symbol::Action(id) => {
                let slots = program.actions[id.index()].slots.iter();
                slots.map(|slot| format!(" <{}: {}>", slot.name, program.type_written(slot.ty))).collect()
            }
            _ => String::new(),
        };
        if let Symbol::Thing(shape) = symbol {
            entity.owners = self.ids_of(self.declared.shapes.lineage(shape).skip(1));
        }
        entity
    }

    fn listed<'n>(&self, params: impl Iterator<Item = (&'n str, TypeId)>) -> String {
        let params: Vec<_> = params.map(|(name, ty)| format!("{name}: {}", self.program.type_written(ty))).collect();
        format!("({})", params.join(", "))
    }

    fn ids_of(&self, shapes: impl Iterator<Item = ShapeId>) -> Vec<String> {
        shapes.map(|shape| self.declared.shapes[shape].id.to_owned()).collect()
    }

    fn source_at(&self, at: Location) -> &str {
        self.cx.sources[at.module].text.get(span_of(at).range()).unwrap_or_default()
    }
}

fn giving(params: String, gives: &str) -> String {
    if gives.is_empty() { params } else { format!("{params} gives {gives}") }
}
