//! What characters can be asked about.

use std::sync::Arc;

use prithee_model::ThingId;
use prithee_story::{Template, Topic, TypeId};
use prithee_syntax::tree;
use prithee_world::TraitId;

use super::Checker;
use super::scope::Scope;
use super::things::NameSizes;
use crate::names::spaced;

impl<'a> Checker<'a> {
    pub fn compile_topics(&mut self) {
        for &(speaker, thing, topic) in &self.outline.topics {
            let topic = self.cx.enter(topic);
            self.program.things[thing.index()].template = Arc::new(self.topic_template(thing, topic));
            let mut about = Vec::new();
            for &name in &topic.about {
                let shape = self
                    .names
                    .thing_named(name, "a thing")
                    .filter(|&it| self.cx.affords(self.shapes[it].count(), name.span));
                about.extend(shape.into_iter().flat_map(|shape| self.shapes[shape].things()));
            }
            let scope = Scope { topic: Some(thing), ..self.scope_in(speaker, topic.id.text) };
            let owner = self.filter_of(speaker, topic.id.span);
            let when = topic.when.as_ref().map(|when| self.formula(scope.clone(), when, TypeId::TRUTH));
            let opening = self.topic_opening(thing, scope.clone(), topic.id.span);
            let body = opening.unwrap_or_else(|| self.block(scope, topic.id.span, &topic.body));
            self.program.topics.push(Topic { thing, owner, about, when, body });
        }
    }

    fn topic_template(&mut self, thing: ThingId, topic: &'a tree::Topic<'a>) -> Template {
        let mut traits = vec![TraitId::TOPIC];
        for quality in &topic.qualities {
            match self.names.trait_named(quality.name) {
                Some(id) if self.shapes.of_kind.contains_key(&id) => {
                    self.cx.error(
                        "bad-kind",
                        quality.name.span,
                        "a topic can have traits, but no kind",
                        "take this out",
                    );
                }
                id => traits.extend(id.filter(|_| !quality.is_denied)),
            }
        }
        self.check_names(
            NameSizes::of(topic.names.iter().map(|name| &*name.text).chain([topic.id.text])),
            topic.id.span,
        );
        let mut names = self.names_of(&topic.names);
        let name = names.next().unwrap_or_else(|| Arc::new(self.cx.language.name(&spaced(topic.id.text))));
        let mut template = Template { name, also: names.collect(), traits, ..Template::default() };
        if self.may_have(topic.properties.iter().map(|line| line.span)) {
            for tree::Node { kind: variable, span } in &topic.properties {
                let (property, ty) = self.properties.of_topics[&(thing, variable.name.text)];
                let value = self.initial(Scope::new(topic.id.text, variable.name.text), variable, ty);
                template.properties.push((property, value));
                template.narrowed.extend(self.declaration(*span, property, ty));
            }
        }
        template
    }
}
