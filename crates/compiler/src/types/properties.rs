//! Which things have which properties, and of what types.

use prithee_model::ThingId;
use prithee_story::TypeId;
use prithee_world::PropertyId;
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use crate::context::Context;
use crate::declare::Shapes;
use crate::sources::{Distance, Home, unqualified};
use crate::symbol::ShapeId;

pub struct Property<'a> {
    pub name: &'a str,
    pub home: Home,
    /// For a state, every word that any thing's has.
    pub ty: TypeId,
    /// Every thing has it. Otherwise only the `owners` do, and the things of those that are kinds.
    pub is_universal: bool,
    pub owners: Vec<ShapeId>,
}

#[derive(Default)]
pub struct Properties<'a> {
    pub all: Vec<Property<'a>>,
    /// Properties of one name differ in type or in package.
    pub named: FxHashMap<&'a str, Vec<PropertyId>>,
    /// Those whose type is that of some named values.
    pub of_value_set: FxHashMap<TypeId, Vec<PropertyId>>,
    /// What each `var` line of a topic declared.
    pub of_topics: FxHashMap<(ThingId, &'a str), (PropertyId, TypeId)>,
    /// The type that each declaration gave a property.
    declared: FxHashMap<(ShapeId, PropertyId), TypeId>,
    /// The properties that some member of a kind declares.
    among_members: FxHashSet<(ShapeId, PropertyId)>,
}

impl<'a> Properties<'a> {
    pub(super) fn declare(&mut self, shapes: &Shapes, shape: ShapeId, property: PropertyId, ty: TypeId) {
        self.all[property.index()].owners.push(shape);
        self.declared.insert((shape, property), ty);
        let mut next = shapes[shape].kind;
        while let Some(kind) = next.filter(|&kind| self.among_members.insert((kind, property))) {
            next = shapes[kind].kind;
        }
    }

    /// The properties of this name that the code being read can see, nearest first.
    pub fn visible(&self, cx: &Context, name: &str) -> SmallVec<[(Distance, PropertyId); 2]> {
        let (qualifier, name) = unqualified(name);
        let distance = |id: PropertyId| cx.sources.distance(cx.package(), self.all[id.index()].home, qualifier);
        let named = self.named.get(name).into_iter().flatten();
        let mut found: SmallVec<_> = named.filter_map(|&id| Some((distance(id)?, id))).collect();
        found.sort_unstable();
        found
    }

    /// Those among them that its own package declares.
    pub fn own(&self, cx: &Context, name: &str) -> impl Iterator<Item = PropertyId> + use<> {
        self.visible(cx, name).into_iter().filter(|it| it.0 == Distance::Own).map(|it| it.1)
    }

    /// The property that a line in this very shape declared.
    pub fn declared_by(&self, cx: &Context, shape: ShapeId, name: &str) -> Option<(PropertyId, TypeId)> {
        self.own(cx, name).find_map(|id| Some((id, *self.declared.get(&(shape, id))?)))
    }

    /// The type that a shape or its nearest kind declared a property with.
    pub fn declared_type(&self, shapes: &Shapes, shape: ShapeId, property: PropertyId) -> Option<TypeId> {
        shapes.lineage(shape).find_map(|it| self.declared.get(&(it, property)).copied())
    }

    /// The type of a property of this shape, if it has the property, or as a kind has members that do. With no shape,
    /// it could be anything's.
    pub fn type_on(&self, shapes: &Shapes, shape: Option<ShapeId>, id: PropertyId) -> Option<TypeId> {
        let property = &self.all[id.index()];
        let Some(shape) = shape else { return Some(property.ty) };
        let may_have_it = || property.is_universal || self.among_members.contains(&(shape, id));
        self.declared_type(shapes, shape, id).or_else(|| may_have_it().then_some(property.ty))
    }

    /// The names of the properties that a shape has, or that anything has.
    pub fn names_on(&self, cx: &Context, shapes: &Shapes, shape: Option<ShapeId>) -> Vec<&'a str> {
        let is_seen =
            |it: &Property| !it.name.contains('/') && cx.sources.distance(cx.package(), it.home, None).is_some();
        let all = self.all.iter().enumerate().rev().map(|(at, it)| (PropertyId::at(at), it));
        all.filter(|&(id, it)| is_seen(it) && self.type_on(shapes, shape, id).is_some()).map(|it| it.1.name).collect()
    }
}
