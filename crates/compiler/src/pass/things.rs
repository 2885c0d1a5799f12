//! What each thing, room, kind and topic starts as.

use std::sync::Arc;

use prithee_model::{Name, SmolStr, ThingId};
use prithee_story::{State, Template, Topic};
use prithee_syntax::Span;
use prithee_syntax::tree::{self, Assignment, Member, Node, Quoted};
use prithee_world::{PropertyId, TraitId, Value};

use super::outline::Outline;
use crate::compiler::{Compiler, did_you_mean, spaced};
use crate::names::{Space, Symbol};
use crate::scope::Scope;
use crate::shape::{Role, Shapes};
use crate::types::{ShapeId, Ty};

impl<'a> Compiler<'a, '_> {
    pub fn compile_things(&mut self) {
        for id in self.shapes.ids().skip(Shapes::CORE) {
            self.place_in_starting_room(id);
            let found_in = self.backdrop_rooms(id);
            self.module = self.shapes[id].module;
            let (template, shape) = (Arc::new(self.template(id)), &self.shapes[id]);
            let holder = shape.holder.and_then(|holder| self.shapes[holder].things().next());
            for thing in shape.things() {
                let thing = &mut self.program.things[thing.index()];
                (thing.template, thing.holder, thing.found_in) = (template.clone(), holder, found_in.clone());
            }
            if let Role::Kind(kind) = shape.role {
                self.program.traits[kind.index()].kind = Some(template);
            }
        }
    }

    fn template(&mut self, id: ShapeId) -> Template {
        let shape = &self.shapes[id];
        let kind =
            shape.kind.and_then(|kind| if let Role::Kind(id) = self.shapes[kind].role { Some(id) } else { None });
        let (name, traits, members) = (Arc::new(self.printed_name(id)), shape.traits.clone(), shape.members());
        let mut template = Template { name, also: vec![], kind, traits, properties: vec![], states: vec![] };
        for member in members {
            self.describe(id, member, &mut template);
        }
        // These come last, so that `level = "empty"` can stand on either side of its `state` line.
        for member in members {
            let Member::Variable(variable) = &member.kind else { continue };
            let Some((property, ty)) = self.declared_by(id, variable.name.text) else { continue };
            let value = self.initial(self.scope_in(id, variable.name.text), variable, &ty);
            if template.properties.iter().all(|given| given.0 != property) {
                template.properties.push((property, value));
            }
            if let Ty::State(words) = ty {
                template.states.push(State { at: self.at(member.span), property, words: words.to_vec() });
            }
        }
        template.properties.shrink_to_fit();
        template
    }

    pub fn scope_in(&self, shape: ShapeId, part: &'a str) -> Scope<'a> {
        Scope::new(self.shapes[shape].id, part).within(Some(shape))
    }

    fn describe(&mut self, id: ShapeId, member: &'a Node<Member<'a>>, template: &mut Template) {
        let (property, value) = match &member.kind {
            Member::Also(names) => return template.also.extend(self.names_of(names)),
            Member::Description(text) => {
                (PropertyId::DESCRIPTION, self.first_value(self.scope_in(id, "description"), text, &Ty::Text))
            }
            Member::Set(assignment) if self.blocked_way(id, assignment).is_none() => {
                let Some(set) = self.assigned(id, assignment) else { return };
                set
            }
            _ => return,
        };
        if template.properties.iter().any(|given| given.0 == property) {
            return self.given_twice(member, property);
        }
        template.properties.reserve_exact(usize::from(template.properties.is_empty()));
        template.properties.push((property, value));
    }

    fn given_twice(&mut self, member: &Node<Member>, property: PropertyId) {
        if property != PropertyId::DESCRIPTION {
            return self.repeated(member.span, "this property");
        }
        let help = "for more paragraphs, leave a blank line inside one pair of quotes";
        self.error("repeated", member.span, "this already has a description", help);
    }

    fn names_of(&self, names: &[Quoted]) -> impl Iterator<Item = Arc<Name>> {
        names.iter().map(|name| Arc::new(self.language.name(&name.text)))
    }

    fn assigned(&mut self, id: ShapeId, assignment: &'a Assignment<'a>) -> Option<(PropertyId, Value)> {
        let Assignment { name, value, .. } = assignment;
        let is_property = self.shapes.visible_properties(self.layer(), name.text).next().is_some();
        if !is_property && self.is_another_line(*name) {
            return None;
        }
        let (property, ty) = self.property_of(Some(id), *name, &self.constant_type(value))?;
        Some((property, self.first_value(self.scope_in(id, name.text), value, &ty)))
    }

    /// Reports a line that reads like a property's, but was more likely meant as something else.
    fn is_another_line(&mut self, name: tree::Name) -> bool {
        let text = name.text;
        let keywords = ["thing", "also", "plural", "article", "copies", "found_in", "starts_in"];
        let (code, message, help) = if self.find(&[Space::Direction], name, Some).is_some() {
            let help = format!("in a room, write `{text} to ROOM`, or `{text} \"why not\"`");
            ("misplaced-line", format!("`{text}` is a direction, but this is not an exit"), help)
        } else if text == "is" {
            let help = "write it like `thing lamp \"brass lamp\" is switchable`".to_owned();
            ("misplaced-line", "traits go on the line that declares the thing".to_owned(), help)
        } else {
            let known = keywords.into_iter().chain(self.names.all(self.layer(), &[Space::Direction]));
            let Some(help) = did_you_mean(text, known) else { return false };
            ("unknown-line", format!("a line in a thing or room cannot start with `{text}`"), help)
        };
        self.error(code, name.span, message, help);
        true
    }

    fn base_name(&self, id: ShapeId) -> Name {
        let shape = &self.shapes[id];
        match shape.tree.and_then(|tree| tree.name.as_ref()) {
            Some(name) => self.language.name(&name.text),
            None if shape.things().next() == Some(self.program.player) => self.language.player_name(),
            None => self.language.name(&spaced(shape.id)),
        }
    }

    /// A kind's article is its things' too, but its plural is only for those that have its name.
    fn printed_name(&self, id: ShapeId) -> Name {
        let mut name = self.base_name(id);
        let (mut plural, mut article) = (None, None);
        for shape in self.shapes.lineage(id) {
            for member in self.shapes[shape].members() {
                match &member.kind {
                    Member::Plural(text) if self.base_name(shape).text == name.text => plural = plural.or(Some(text)),
                    Member::Article(text) => article = article.or(Some(text)),
                    _ => {}
                }
            }
        }
        name.plural = plural.map(|text| SmolStr::new(&text.text)).or(name.plural);
        name.article = article.map(|text| SmolStr::new(&text.text)).or(name.article);
        name
    }

    fn place_in_starting_room(&mut self, id: ShapeId) {
        self.module = self.shapes[id].module;
        for member in self.shapes[id].members() {
            let Member::StartsIn(name) = member.kind else { continue };
            let shape = &self.shapes[id];
            if shape.is_kind() || shape.has(TraitId::ROOM) {
                self.error(
                    "misplaced-line",
                    member.span,
                    "only a thing can start in a room",
                    "put this line in a thing",
                );
            } else if shape.holder.is_some() {
                let help = "a thing is either nested, or has one `starts_in` line";
                self.error("repeated", member.span, "this thing already has a place", help);
            } else {
                // A nested room is an error already, and could make a ring of holders.
                self.shapes[id].holder = self.room_named(name).filter(|&room| self.shapes[room].holder.is_none());
            }
        }
    }

    /// The rooms of a shape's `found_in` lines, and its kinds'.
    fn backdrop_rooms(&mut self, id: ShapeId) -> Vec<ThingId> {
        let mut rooms = Vec::new();
        let mut next = Some(id);
        while let Some(shape) = next {
            (self.module, next) = (self.shapes[shape].module, self.shapes[shape].kind);
            for member in self.shapes[shape].members() {
                let Member::FoundIn(names) = &member.kind else { continue };
                self.check_backdrop(shape, member.span);
                names.iter().for_each(|&name| self.add_rooms(name, &mut rooms));
            }
        }
        // One that is nested in a room is found there as well.
        let home = self.shapes[id].holder.filter(|&holder| !rooms.is_empty() && self.shapes[holder].has(TraitId::ROOM));
        rooms.extend(home.into_iter().flat_map(|home| self.shapes[home].things()));
        rooms.sort_unstable();
        rooms.dedup();
        rooms
    }

    fn check_backdrop(&mut self, shape: ShapeId, span: Span) {
        if self.shapes[shape].has(TraitId::ROOM) {
            self.error("misplaced-line", span, "a room cannot be found in another", "put this line in a thing");
        }
    }

    fn add_rooms(&mut self, name: tree::Name, rooms: &mut Vec<ThingId>) {
        let is_room =
            self.find(&[Space::Value], name, Symbol::thing).is_some_and(|it| self.shapes[it].has(TraitId::ROOM));
        match self.find(&[Space::Trait], name, Symbol::as_trait).filter(|_| !is_room) {
            Some(id) => {
                let such = self.shapes.all.iter().filter(|shape| shape.has(TraitId::ROOM) && shape.has(id));
                rooms.extend(such.flat_map(|shape| shape.things()));
            }
            None => rooms.extend(self.room_named(name).into_iter().flat_map(|room| self.shapes[room].things())),
        }
    }

    pub fn compile_topics(&mut self, outline: &Outline<'a>) {
        for &(owner, thing, topic) in &outline.topics {
            let topic = self.enter(topic);
            self.program.things[thing.index()].template = Arc::new(self.topic_template(topic));
            let about: Vec<_> = topic.about.iter().filter_map(|&name| self.thing_named(name, "a thing")).collect();
            let about = about.into_iter().flat_map(|shape| self.shapes[shape].things()).collect();
            let scope = self.scope_in(owner, topic.id.text);
            let when = topic.when.as_ref().map(|when| self.formula(scope.pure("a `when`"), when, &Ty::Truth));
            let body = self.block(scope, topic.id.span, &topic.body);
            self.program.topics.push(Topic { thing, owner: self.shapes[owner].filter(), about, when, body });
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
        let mut names = self.names_of(&topic.names);
        let name = names.next().unwrap_or_else(|| Arc::new(self.language.name(&spaced(topic.id.text))));
        Template { name, also: names.collect(), traits, ..Template::default() }
    }
}
