//! Variables and properties: their types, and then their first values.

use std::rc::Rc;

use prithee_syntax::tree::{self, ExprKind, Member, Variable};
use prithee_world::{PropertyId, Value};

use super::outline::Outline;
use crate::code::literal_type;
use crate::compiler::Compiler;
use crate::names::{Layer, Space, Symbol, Word};
use crate::scope::Scope;
use crate::shape::{Property, Shapes};
use crate::types::{ShapeId, Ty, Words};
use crate::uses::Target;

impl<'a> Compiler<'a, '_> {
    pub fn type_variables(&mut self, outline: &Outline<'a>) {
        for &(id, variable) in &outline.variables {
            let variable = self.enter(variable);
            let ty = self.variable_type(variable);
            self.program.variables[id.index()].kind = ty.lowered();
            if let Ty::State(words) = &ty {
                self.program.states.push((id, words.in_order.clone()));
            }
            self.variable_types[id.index()] = ty;
        }
        for (id, &name) in (0..).zip(PropertyId::CORE) {
            self.shapes.properties.push(Property {
                layer: Layer::Engine,
                ty: if PropertyId(id) == PropertyId::BIAS { Ty::Number } else { Ty::Text },
                is_universal: true,
                owners: vec![],
            });
            self.shapes.properties_named.insert(name, vec![PropertyId(id)]);
        }
        for &property in &outline.properties {
            let property = self.enter(property);
            let (name, ty) = (property.name, self.variable_type(property));
            let is_repeated = self.own_properties(name.text).next().is_some();
            self.add_property(property, ty, true);
            if is_repeated {
                self.repeated(name.span, &format!("the property `{}`", name.text));
                self.shapes.properties_named.get_mut(name.text).and_then(Vec::pop);
            }
        }
        for shape in self.shapes.ids() {
            self.module = self.shapes[shape].module;
            for member in self.shapes[shape].members() {
                if let Member::Variable(variable) = &member.kind {
                    self.declare_own(shape, variable);
                }
            }
        }
    }

    fn variable_type(&mut self, variable: &Variable) -> Ty {
        match (variable.ty, &variable.value) {
            (Some(ty), _) => self.type_named(ty),
            (None, Some(value)) => self.constant_type(value).loose(),
            (None, None) => {
                let mut words = Words::default();
                for again in variable.states.iter().filter(|word| !words.add(&word.text)) {
                    self.repeated(again.span, "this word");
                }
                Ty::State(Rc::new(words))
            }
        }
    }

    /// The type of a first value, which is plain before any code has been compiled. A fault is reported later.
    pub fn constant_type(&self, value: &tree::Expr) -> Ty {
        let of_symbol = |symbol| match symbol {
            Symbol::Thing(_) | Symbol::Word(Word::Nothing) => Some(Ty::THING),
            Symbol::Direction(_) => Some(Ty::Direction),
            Symbol::Word(Word::Truth(_)) => Some(Ty::Truth),
            _ => None,
        };
        match &value.kind {
            ExprKind::Name(name) if name.text.contains('#') || !self.shapes.topics_named(name.text).is_empty() => {
                Ty::THING
            }
            ExprKind::Name(name) => self.find(&[Space::Value, Space::Direction], *name, of_symbol).unwrap_or_default(),
            ExprKind::List(items) => match items.first().map(|first| self.constant_type(first)) {
                Some(Ty::Any) => Ty::Any,
                item => item.unwrap_or(Ty::THING).list(),
            },
            _ => literal_type(value),
        }
    }

    /// The properties of this name that the current layer declares.
    pub fn own_properties(&self, name: &str) -> impl Iterator<Item = PropertyId> {
        let visible = self.shapes.visible_properties(self.layer(), name);
        visible.filter(|id| self.shapes.properties[id.index()].layer == self.layer())
    }

    fn add_property(&mut self, variable: &Variable<'a>, ty: Ty, is_universal: bool) -> PropertyId {
        let (id, name) = (PropertyId::at(self.shapes.properties.len()), variable.name);
        let key = if self.own_properties(name.text).next().is_some() {
            format!("{}/{}", name.text, if matches!(ty, Ty::State(_)) { "state".to_owned() } else { ty.written() })
                .into()
        } else {
            name.text.into()
        };
        let at = self.at(name.span);
        self.note(name, || Some(Target::Property(id)));
        self.program.properties.push(prithee_story::Variable { key, at, kind: ty.lowered(), initial: ty.blank() });
        self.shapes.properties.push(Property { layer: self.layer(), ty, is_universal, owners: Vec::new() });
        self.shapes.properties_named.entry(name.text).or_default().push(id);
        id
    }

    /// Things that declare a name with the same type share one property, so that a rule can read it of any of them.
    fn declare_own(&mut self, shape: ShapeId, variable: &Variable<'a>) {
        let (ty, name) = (self.variable_type(variable), variable.name);
        if self.declared_by(shape, name.text).is_some() {
            return self.repeated(name.span, &format!("the property `{}`", name.text));
        }
        let is_alike = |other: &Ty| std::mem::discriminant(other) == std::mem::discriminant(&ty) && other.fits(&ty);
        let shared = self.own_properties(name.text).find(|id| is_alike(&self.shapes.properties[id.index()].ty));
        let id = shared.unwrap_or_else(|| self.add_property(variable, ty.clone(), false));
        self.note(name, || Some(Target::Property(id)));
        let property = &mut self.shapes.properties[id.index()];
        property.owners.push(shape);
        match (&mut property.ty, &ty) {
            (Ty::State(all), Ty::State(own)) => own.in_order.iter().for_each(|word| _ = Rc::make_mut(all).add(word)),
            (all, own) if all != own => *all = all.loose(),
            _ => {}
        }
        self.shapes.declare(shape, id, ty);
    }

    /// The property that a `var` or `state` line in a shape declared.
    pub fn declared_by(&self, shape: ShapeId, name: &str) -> Option<(PropertyId, Ty)> {
        self.own_properties(name).find_map(|id| Some((id, self.shapes.declared.get(&(shape, id))?.clone())))
    }

    pub fn compile_variables(&mut self, outline: &Outline<'a>) {
        for &(id, variable) in &outline.variables {
            let (variable, ty) = (self.enter(variable), self.variable_types[id.index()].clone());
            self.program.variables[id.index()].initial =
                self.initial(Scope::new(variable.name.text, ""), variable, &ty);
        }
        for (index, &property) in (PropertyId::CORE.len()..).zip(&outline.properties) {
            let (property, ty) = (self.enter(property), self.shapes.properties[index].ty.clone());
            let scope = Scope::new("thing", property.name.text).within(Some(Shapes::THING));
            self.program.properties[index].initial = self.initial(scope, property, &ty);
        }
    }

    pub fn initial(&mut self, scope: Scope<'a>, variable: &'a Variable<'a>, ty: &Ty) -> Value {
        variable.value.as_ref().map_or_else(|| ty.blank(), |value| self.first_value(scope, value, ty))
    }
}
