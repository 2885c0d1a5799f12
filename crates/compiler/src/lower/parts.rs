//! A kind's parts become things like any other, and a property of each owner.

use std::sync::Arc;

use prithee_story::{Program, Template};
use rustc_hash::FxHashMap;

use crate::declare::{Role, Shapes};

pub fn fit(shapes: &Shapes, program: &mut Program) {
    let mut templates = FxHashMap::default();
    // An owner comes before its parts, so it has its own template by the time that they are added to it.
    for (&(owner, _), fitted) in &shapes.fitted {
        let part = &shapes[fitted.part];
        let (Role::Kind(kind), Some(Role::Kind(outer))) = (part.role, part.holder.map(|it| shapes[it].role)) else {
            continue;
        };
        let [Some(own), Some(outer)] = [kind, outer].map(|it| program.traits[it.index()].kind.as_ref()) else {
            continue;
        };
        let template = templates.entry(kind).or_insert_with(|| {
            Arc::new(Template {
                name: own.name.clone(),
                kind: Some(kind),
                traits: own.traits.clone(),
                ..Template::default()
            })
        });
        let made = &mut program.things[fitted.first.index()..][..fitted.made as usize];
        made.iter_mut().for_each(|thing| thing.template = template.clone());
        let property = outer.parts.iter().find(|it| it.kind == kind).map(|it| (it.property, fitted.first.into()));
        Arc::make_mut(&mut program.things[owner.index()].template).properties.extend(property);
    }
}
