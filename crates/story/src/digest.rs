//! What each turn asks about a declared thing, kept where it is quick to reach.

use std::sync::Arc;

use prithee_model::Name;
use prithee_world::PropertyId;

use crate::program::Program;
use crate::thing::Template;

#[derive(Debug)]
pub(crate) struct Digest {
    pub name: Arc<Name>,
    /// The [`bit`] of each property that it or any of its kinds gives a value or a type.
    properties: u64,
}

impl Digest {
    pub fn of_things(program: &Program) -> Vec<Self> {
        let parent = |template: &Template| program.traits[template.kind?.index()].kind.as_deref();
        let of_kind = |kind| std::iter::successors(kind, |&it| parent(it)).fold(0, |bits, it| bits | mentioned(it));
        let kinds: Vec<u64> = program.traits.iter().map(|it| of_kind(it.kind.as_deref())).collect();
        let digest = |own: &Template| Self {
            name: Arc::clone(&own.name),
            properties: mentioned(own) | own.kind.map_or(0, |kind| kinds[kind.index()]),
        };
        program.things.iter().map(|thing| digest(&thing.template)).collect()
    }

    #[inline]
    pub fn may_mention(&self, id: PropertyId) -> bool {
        self.properties & bit(id) != 0
    }
}

fn mentioned(template: &Template) -> u64 {
    let typed = template.states.iter().chain(&template.narrowed).map(|it| it.property);
    template.properties.iter().map(|it| it.0).chain(typed).fold(0, |bits, id| bits | bit(id))
}

/// Tells a property from most others.
#[inline]
fn bit(id: PropertyId) -> u64 {
    1 << (id.0 % u64::BITS)
}
