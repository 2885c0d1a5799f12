//! What each thing, room and kind starts as.

use std::sync::Arc;

use prithee_model::{Name, SmolStr};
use prithee_story::{Declared, ExprKind, Part, Statement, StatementKind, Template, Type, TypeId};
use prithee_syntax::tree::{self, Assignment, Member, Node, Quoted};
use prithee_syntax::{Span, keywords};
use prithee_world::{PropertyId, RelationId, TraitId, Value};

use super::scope::Scope;
use super::{Checker, Guarded};
use crate::declare::{Role, Shapes};
use crate::limits;
use crate::names::spaced;
use crate::nodes::node;
use crate::symbol::{ShapeId, Space, Symbol};

impl<'a> Checker<'a> {
    pub fn compile_things(&mut self) {
        let backdrops: Vec<_> = self.shapes.ids().map(|id| self.stated_rooms(id)).collect();
        let also: Vec<_> = self.shapes.all.iter().map(|shape| NameSizes::of(also_names(shape.members()))).collect();
        for id in self.shapes.ids().skip(Shapes::CORE) {
            self.cx.turn_to(self.shapes[id].module);
            let (found_in, template) = (self.backdrop_rooms(id, &backdrops), Arc::new(self.template(id)));
            self.weigh_names(id, &template, &also);
            let shape = &self.shapes[id];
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

    /// Each copy gets its own entry in the vocabulary for every word of its names, its kinds' names and its states.
    fn weigh_names(&self, id: ShapeId, template: &Template, also: &[NameSizes]) {
        let name = &template.name;
        let own = [&name.text].into_iter().chain(&name.plural).chain(&name.article).map(|text| &**text);
        let sizes = self.shapes.lineage(id).fold(NameSizes::of(own), |sum, it| sum + also[it.index()]);
        let words = template.states.iter().flat_map(|state| match &self.program.types[state.ty] {
            Type::State(words) => &words.in_order[..],
            _ => &[],
        });
        let states = NameSizes::of(words.map(|word| &**word));
        let (span, copies) = (self.shapes[id].span(), self.shapes[id].count());
        self.check_names(sizes, span);
        self.cx.affords((sizes.words + states.words).saturating_mul(copies), span);
    }

    fn template(&mut self, id: ShapeId) -> Template {
        let shape = &self.shapes[id];
        let kind =
            shape.kind.and_then(|kind| if let Role::Kind(id) = self.shapes[kind].role { Some(id) } else { None });
        let (name, traits, members) = (Arc::new(self.printed_name(id)), shape.traits.clone(), shape.members());
        let parts = shape.parts.iter().filter_map(|&part| self.nested_part(id, part)).collect();
        let (also, properties, states, narrowed) = Default::default();
        let mut template = Template { name, kind, traits, parts, also, properties, states, narrowed };
        let properties = members.iter().filter(|it| matches!(it.kind, Member::Variable(_) | Member::Set(_)));
        if !self.may_have(properties.map(|it| it.span)) {
            return template;
        }
        for member in members {
            self.describe(id, member, &mut template);
        }
        // These come last, so that `level = "empty"` can stand on either side of its `state` line.
        for member in members {
            let Member::Variable(variable) = &member.kind else { continue };
            let Some((property, ty)) = self.properties.declared_by(self.cx, id, variable.name.text) else { continue };
            let value = self.initial(self.scope_in(id, variable.name.text), variable, ty);
            if template.properties.iter().all(|given| given.0 != property) {
                template.properties.push((property, value));
            }
            if matches!(self.program.types[ty], Type::State(_) | Type::Named(_)) {
                template.states.push(Declared { at: self.cx.at(member.span), property, ty });
            } else {
                template.narrowed.extend(self.declaration(member.span, property, ty));
            }
        }
        let is_placed = !self.shapes[id].is_kind() || self.shapes[id].has(TraitId::ROOM);
        let region = self.shapes[id].region.filter(|_| is_placed).and_then(|it| self.shapes[it].things().next());
        if let Some(region) = region.filter(|_| template.properties.iter().all(|it| it.0 != PropertyId::REGION)) {
            template.properties.push((PropertyId::REGION, region.into()));
        }
        template.properties.shrink_to_fit();
        template
    }

    pub fn may_have(&self, properties: impl Iterator<Item = Span>) -> bool {
        !self.cx.is_too_many(
            properties,
            limits::PROPERTIES,
            "properties on one thing or kind",
            "keep the values in a list",
        )
    }

    /// A `var` or `state` line, if it allows less than the property does on other things.
    pub fn declaration(&self, span: Span, property: PropertyId, ty: TypeId) -> Option<Declared> {
        (ty != self.properties.all[property.index()].ty).then(|| Declared { at: self.cx.at(span), property, ty })
    }

    fn nested_part(&self, owner: ShapeId, part: ShapeId) -> Option<Part> {
        let (part, Role::Kind(kind)) = (&self.shapes[part], self.shapes[part].role) else { return None };
        let (property, _) = self.properties.declared_by(self.cx, owner, part.id)?;
        Some(Part { property, kind, copies: part.copies.unwrap_or(1) })
    }

    pub fn scope_in(&self, shape: ShapeId, part: &'a str) -> Scope<'a> {
        Scope::new(self.shapes[shape].id, part).within(Some(shape))
    }

    fn describe(&mut self, id: ShapeId, member: &'a Node<Member<'a>>, template: &mut Template) {
        let (property, value) = match &member.kind {
            Member::Also(names) => return template.also.extend(self.names_of(names)),
            Member::Description(text) => {
                (PropertyId::DESCRIPTION, self.first_value(self.scope_in(id, "description"), text, TypeId::TEXT))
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

    fn given_twice(&self, member: &Node<Member>, property: PropertyId) {
        if property != PropertyId::DESCRIPTION {
            return self.cx.repeated(member.span, "this property");
        }
        let help = "for more paragraphs, leave a blank line inside one pair of quotes";
        self.cx.error("repeated", member.span, "this already has a description", help);
    }

    pub fn names_of(&self, names: &'a [Quoted]) -> impl Iterator<Item = Arc<Name>> + use<'a> {
        let language = self.cx.language;
        names.iter().map(move |name| Arc::new(language.name(&name.text)))
    }

    fn assigned(&mut self, id: ShapeId, assignment: &'a Assignment<'a>) -> Option<(PropertyId, Value)> {
        let Assignment { name, value, .. } = assignment;
        let is_property = !self.properties.visible(self.cx, name.text).is_empty();
        let relation = |symbol| if let Symbol::Relation(id) = symbol { Some(id) } else { None };
        if let Some(relation) = self.names.find(&[Space::Function], *name, relation).filter(|_| !is_property) {
            self.relate_at_start(id, relation, assignment);
            return None;
        }
        if !is_property && self.is_another_line(*name) {
            return None;
        }
        let hint = self.declared.constant_type(&mut self.program, value);
        let hint = if hint == TypeId::NOTHING { TypeId::THING } else { hint };
        let (property, ty) = self.property_of(Some(id), *name, hint)?;
        Some((property, self.first_value(self.scope_in(id, name.text), value, ty)))
    }

    /// `loves bob`, as a line in a thing or kind.
    fn relate_at_start(
        &mut self,
        id: ShapeId,
        relation: RelationId,
        Assignment { name, value, .. }: &'a Assignment<'a>,
    ) {
        self.scope = self.scope_in(id, name.text);
        let kind = StatementKind::SetRelation(
            relation,
            node(ExprKind::This, TypeId::THING),
            self.typed(value, TypeId::THING),
            true,
        );
        let body = self.block_of(name.span, vec![Statement { at: self.cx.at(name.span), kind }]);
        let owner = self.filter_of(id, name.span);
        self.out.start_rules.push((Some(owner), Guarded { when: None, body }));
    }

    /// Reports a line that reads like a property's, but was more likely meant as something else.
    fn is_another_line(&self, name: tree::Name) -> bool {
        let text = name.text;
        let (code, message, help) = if self.names.find(&[Space::Direction], name, Some).is_some() {
            let help = format!("in a room, write `{text} to ROOM`, or `{text} \"why not\"`");
            ("misplaced-line", format!("`{text}` is a direction, but this is not an exit"), help)
        } else if text == "is" {
            let help = "write it like `thing lamp \"brass lamp\" is switchable`".to_owned();
            ("misplaced-line", "traits go on the line that declares the thing".to_owned(), help)
        } else {
            let known = keywords::DETAILS
                .iter()
                .chain(&["thing"])
                .map(|word| &**word)
                .chain(self.names.in_sight(&[Space::Direction], text));
            let Some(help) = self.cx.did_you_mean(text, known) else { return false };
            ("unknown-line", format!("a line in a thing or room cannot start with `{text}`"), help)
        };
        self.cx.error(code, name.span, message, help);
        true
    }

    fn base_name(&self, id: ShapeId) -> Name {
        let shape = &self.shapes[id];
        match shape.tree.and_then(|tree| tree.name.as_ref()) {
            Some(name) => self.cx.language.name(&name.text),
            None if shape.things().next() == Some(self.program.player) => self.cx.language.player_name(),
            None => self.cx.language.name(&spaced(shape.id)),
        }
    }

    /// A kind's article is its things' too, but its plural is only for those that have its name.
    fn printed_name(&self, id: ShapeId) -> Name {
        let mut name = self.base_name(id);
        let lineage = || self.shapes.lineage(id).map(|it| (it, &self.shapes[it]));
        let plural = lineage().find_map(|(id, it)| it.plural.filter(|_| self.base_name(id).text == name.text));
        let article = lineage().find_map(|(_, it)| it.article);
        // One that is too long is reported with the names, and need not be copied whole for each thing of a kind.
        let cut = |text: &Quoted| text.text.chars().take(limits::NAME_BYTES + 1).collect::<SmolStr>();
        name.plural = plural.map(cut).or(name.plural);
        name.article = article.map(cut).or(name.article);
        name
    }

    pub fn check_names(&self, sizes: NameSizes, span: Span) {
        if sizes.names > limits::NAMES || sizes.bytes > limits::NAME_BYTES {
            let (names, bytes) = (limits::NAMES, limits::NAME_BYTES);
            let message = format!("one thing can have at most {names} names, of {bytes} bytes in all");
            self.cx.error("too-many", span, message, "a player can type any word of a name alone, so few are needed");
        }
    }
}

/// How much there is of some names.
#[derive(Clone, Copy, Default)]
pub struct NameSizes {
    names: usize,
    words: usize,
    bytes: usize,
}

impl NameSizes {
    pub fn of<'n>(names: impl IntoIterator<Item = &'n str>) -> Self {
        let words = |name: &str| {
            name.split(|letter: char| !letter.is_alphanumeric()).count().max(name.len() / limits::BYTES_PER_ENTRY)
        };
        names
            .into_iter()
            .fold(Self::default(), |sum, name| sum + Self { names: 1, words: words(name), bytes: name.len() })
    }
}

impl std::ops::Add for NameSizes {
    type Output = Self;

    fn add(self, more: Self) -> Self {
        Self { names: self.names + more.names, words: self.words + more.words, bytes: self.bytes + more.bytes }
    }
}

fn also_names<'t>(members: &'t [Node<Member>]) -> impl Iterator<Item = &'t str> {
    let lines = members.iter().flat_map(|member| if let Member::Also(names) = &member.kind { &names[..] } else { &[] });
    lines.map(|name| &*name.text)
}
