//! What each turn asks about a declared thing, kept where it is quick to reach.

use std::sync::Arc;

use prithee_model::{Name, Sieve};
use prithee_world::PropertyId;

use crate::program::Program;
use crate::thing::Template;

#[derive(Debug)]
pub(crate) struct Digest {
    pub name: Arc<Name>,
    /// The properties that it or any of its kinds gives a value or a type.
    properties: Sieve,
}

impl Digest {
    pub fn of_things(program: &Program) -> Vec<Self> {
        let parent = |template: &Template| program.traits[template.kind?.index()].kind.as_deref();
        let of_kind = |kind| std::iter::successors(kind, |&it| parent(it)).map(mentioned).collect();
        let kinds: Vec<Sieve> = program.traits.iter().map(|it| of_kind(it.kind.as_deref())).collect();
        let digest = |own: &Template| Self {
            name: Arc::clone(&own.name),
            properties: mentioned(own) | own.kind.map_or(Sieve::EMPTY, |kind| kinds[kind.index()]),
        };
        program.things.iter().map(|thing| digest(&thing.template)).collect()
    }

    #[inline]
    pub fn may_mention(&self, id: PropertyId) -> bool {
        self.properties.may_have(id.0)
    }
}

fn mentioned(template: &Template) -> Sieve {
    let typed = template.states.iter().chain(&template.narrowed).map(|it| it.property);
    template.properties.iter().map(|it| it.0).chain(typed).map(|id| Sieve::of(id.0)).collect()
}
