//! The types of variables and properties.

use std::mem::discriminant;
use std::sync::Arc;

use prithee_model::SmolStr;
use prithee_story::{StateWords, Type, TypeId};
use prithee_syntax::tree::{Member, Name, Variable};
use prithee_world::PropertyId;
use rustc_hash::{FxHashMap, FxHashSet};

use super::properties::Property;
use super::{Relate, Typer};
use crate::sources::Home;
use crate::symbol::ShapeId;
use crate::uses::Target;

/// The types of the `state` lines that share each property.
type States = FxHashMap<PropertyId, Vec<TypeId>>;

impl<'a> Typer<'a, '_> {
    pub fn type_variables(&mut self) {
        for &(id, variable) in &self.declared.outline.variables {
            self.program.variables[id.index()].ty = self.variable_type(self.cx.enter(variable));
        }
    }

    fn variable_type(&mut self, variable: &Variable) -> TypeId {
        match (&variable.ty, &variable.value) {
            (Some(ty), _) => self.declared.type_named(self.program, ty),
            (None, Some(value)) => {
                let ty = self.declared.constant_type(self.program, value);
                self.program.types.loose(ty)
            }
            (None, None) if variable.states.is_empty() => TypeId::UNKNOWN,
            (None, None) => {
                let mut given = FxHashSet::default();
                let (words, again): (Vec<_>, _) = variable.states.iter().partition(|word| given.insert(&word.text));
                again.iter().for_each(|word| self.cx.repeated(word.span, "this word"));
                let words = StateWords::new(words.iter().map(|word| SmolStr::new(&word.text)).collect());
                self.program.types.id(Type::State(Arc::new(words)))
            }
        }
    }

    pub fn type_properties(&mut self) {
        let (cx, declared, properties) = (self.cx, self.declared, &mut self.signatures.properties);
        for ((id, &name), core) in (0..).map(PropertyId).zip(PropertyId::CORE).zip(&self.program.properties) {
            properties.all.push(Property { name, home: Home::ENGINE, ty: core.ty, is_universal: true, owners: vec![] });
            properties.named.insert(name, vec![id]);
        }
        for &(home, property) in &declared.outline.properties {
            let (name, ty) = (cx.enter(property).name, self.variable_type(property.tree));
            let is_repeated = self.signatures.properties.own(cx, name.text).next().is_some();
            self.add_property(name, ty, home, true);
            if is_repeated {
                cx.repeated(name.span, &format!("the property `{}`", name.text));
                self.signatures.properties.named.get_mut(name.text).and_then(Vec::pop);
            }
        }
        let mut states = States::default();
        declared.shapes.ids().for_each(|shape| self.type_members(shape, &mut states));
        for &(_, thing, topic) in &declared.outline.topics {
            for variable in cx.enter(topic).properties.iter().map(|line| &line.kind) {
                let (name, ty) = (variable.name, self.variable_type(variable));
                let id = self.shared_property(name, ty, &mut states);
                if self.signatures.properties.of_topics.insert((thing, name.text), (id, ty)).is_some() {
                    cx.repeated(name.span, &format!("the property `{}`", name.text));
                }
            }
        }
        states.into_iter().for_each(|(id, types)| self.unite_states(id, &types));
    }

    fn type_members(&mut self, id: ShapeId, states: &mut States) {
        let (cx, shapes) = (self.cx, &self.declared.shapes);
        cx.turn_to(shapes[id].module);
        for member in shapes[id].members() {
            let (name, ty) = match &member.kind {
                Member::Variable(variable) => (variable.name, self.variable_type(variable)),
                Member::Thing(part) if shapes[id].is_kind() => (part.id, TypeId::THING),
                _ => continue,
            };
            if self.signatures.properties.declared_by(cx, id, name.text).is_some() {
                cx.repeated(name.span, &format!("the property `{}`", name.text));
            } else {
                let property = self.shared_property(name, ty, states);
                self.signatures.properties.declare(shapes, id, property, ty);
            }
        }
    }

    /// Things that declare a name with the same type share one property, so that a rule can read it of any of them.
    fn shared_property(&mut self, name: Name<'a>, ty: TypeId, states: &mut States) -> PropertyId {
        let (types, properties) = (&self.program.types, &self.signatures.properties);
        let sort = |ty| discriminant(if matches!(types[ty], Type::Kind(_)) { &Type::Thing } else { &types[ty] });
        let is_alike = |other| sort(other) == sort(ty) && types.fits(other, ty) && types.fits(ty, other);
        let shared = properties.own(self.cx, name.text).find(|id| is_alike(properties.all[id.index()].ty));
        let home = Home { package: Some(self.cx.package()), is_private: false };
        let id = shared.unwrap_or_else(|| self.add_property(name, ty, home, false));
        self.cx.note(name, || Some(Target::Property(id)));
        let all = self.signatures.properties.all[id.index()].ty;
        if matches!(self.program.types[ty], Type::State(_)) {
            states.entry(id).or_insert_with(|| vec![all]).push(ty);
        } else if all != ty {
            let loose = self.program.types.loose(all);
            self.retype(id, loose);
        }
        id
    }

    fn unite_states(&mut self, id: PropertyId, states: &[TypeId]) {
        let (types, mut given) = (&self.program.types, FxHashSet::default());
        let words =
            states.iter().flat_map(|&ty| if let Type::State(words) = &types[ty] { &words.in_order[..] } else { &[] });
        let words = StateWords::new(words.filter(|&word| given.insert(word)).cloned().collect());
        let ty = self.program.types.id(Type::State(Arc::new(words)));
        self.retype(id, ty);
    }

    fn retype(&mut self, id: PropertyId, ty: TypeId) {
        (self.signatures.properties.all[id.index()].ty, self.program.properties[id.index()].ty) = (ty, ty);
    }

    fn add_property(&mut self, name: Name<'a>, ty: TypeId, home: Home, is_universal: bool) -> PropertyId {
        let (id, properties) = (PropertyId::at(self.program.properties.len()), &mut self.signatures.properties);
        let key = match (properties.own(self.cx, name.text).next(), &self.program.types[ty]) {
            (None, _) => self.cx.key(name.text),
            (_, Type::State(_)) => self.cx.key(&format!("{}/state", name.text)),
            _ => {
                let loose = self.program.types.loose(ty);
                self.cx.key(&format!("{}/{}", name.text, self.program.type_written(loose)))
            }
        };
        self.cx.note(name, || Some(Target::Property(id)));
        let (at, initial) = (self.cx.at(name.span), self.program.types.blank(ty));
        self.program.properties.push(prithee_story::Variable { key, at, ty, initial });
        properties.all.push(Property { name: name.text, home, ty, is_universal, owners: Vec::new() });
        properties.named.entry(name.text).or_default().push(id);
        if matches!(self.program.types[ty], Type::Named(_)) {
            properties.of_value_set.entry(ty).or_default().push(id);
        }
        id
    }
}
