//! What characters can be asked about.

use std::sync::Arc;

use prithee_story::{Template, Topic};
use prithee_syntax::tree;
use prithee_world::TraitId;

use super::outline::Outline;
use super::things::NameSizes;
use crate::compiler::{Compiler, spaced};
use crate::types::Ty;

impl<'a> Compiler<'a, '_> {
    pub fn compile_topics(&mut self, outline: &Outline<'a>) {
        for &(speaker, thing, topic) in &outline.topics {
            let topic = self.enter(topic);
            self.program.things[thing.index()].template = Arc::new(self.topic_template(topic));
            let mut about = Vec::new();
            for &name in &topic.about {
                let shape =
                    self.thing_named(name, "a thing").filter(|&it| self.affords(self.shapes[it].count(), name.span));
                about.extend(shape.into_iter().flat_map(|shape| self.shapes[shape].things()));
            }
            let (scope, owner) = (self.scope_in(speaker, topic.id.text), self.filter_of(speaker, topic.id.span));
            let when = topic.when.as_ref().map(|when| self.formula(scope.pure("a `when`"), when, &Ty::Truth));
            let body = self.block(scope, topic.id.span, &topic.body);
            self.program.topics.push(Topic { thing, owner, about, when, body });
        }
    }

    fn topic_template(&mut self, topic: &tree::Topic) -> Template {
        let mut traits = vec![TraitId::TOPIC];
        for quality in &topic.qualities {
            match self.trait_named(quality.name) {
                Some(id) if self.shapes.of_kind.contains_key(&id) => {
                    self.error("bad-kind", quality.name.span, "a topic can have traits, but no kind", "take this out");
                }
                id => traits.extend(id.filter(|_| !quality.is_denied)),
            }
        }
        self.check_names(
            NameSizes::of(topic.names.iter().map(|name| &*name.text).chain([topic.id.text])),
            topic.id.span,
        );
        let mut names = self.names_of(&topic.names);
        let name = names.next().unwrap_or_else(|| Arc::new(self.language.name(&spaced(topic.id.text))));
        Template { name, also: names.collect(), traits, ..Template::default() }
    }
}
