//! What a bare name means in code, and what follows a dot.

use prithee_model::ThingId;
use prithee_story::Expr;
use prithee_syntax::tree::{self, Name};
use prithee_world::{PropertyId, Value};

use crate::compiler::Compiler;
use crate::names::{Space, Symbol, Word};
use crate::scope::Origin;
use crate::shape::Property;
use crate::types::{ShapeId, Ty};
use crate::uses::Target;

const VALUE_SPACES: [Space; 3] = [Space::Value, Space::Direction, Space::Function];

#[derive(Clone, Copy)]
pub enum Meaning {
    /// A position in the scope's names.
    Local(usize),
    /// A property of `this`.
    Own(PropertyId),
    Declared(Symbol),
}

impl<'a> Compiler<'a, '_> {
    /// All that a name can mean as a value, nearest first: what the author wrote comes before what was given to them.
    pub fn meanings(&self, name: &str) -> impl Iterator<Item = Meaning> {
        let locals = move |is_given: bool| {
            let named = self.scope.names.iter().enumerate().rev().filter(move |(_, local)| local.name == name);
            named
                .filter(move |(_, local)| (local.origin == Origin::Given) == is_given)
                .map(|(at, _)| Meaning::Local(at))
        };
        let this = self.scope.this.filter(|_| !self.scope.is_constant);
        let properties = move || this.into_iter().flat_map(move |_| self.shapes.visible_properties(self.layer(), name));
        let own =
            properties().filter(move |&id| this.is_some_and(|this| self.shapes.declared_type(this, id).is_some()));
        let universal = move |is_near: bool| {
            let fits = move |it: &Property| it.is_universal && (it.layer == self.layer()) == is_near;
            properties().filter(move |id| fits(&self.shapes.properties[id.index()])).map(Meaning::Own)
        };
        let declared = move |layers| {
            let symbols = self.names.meanings(layers, &VALUE_SPACES, name);
            symbols.filter(|&symbol| self.symbol_type(symbol).is_some()).map(Meaning::Declared)
        };
        let (near, far) = self.layer().visible().split_at(1);
        let topic = self.topic_in_view(name).map(|topic| Meaning::Declared(Symbol::Topic(topic)));
        let written = locals(false).chain(own.map(Meaning::Own)).chain(declared(near));
        written.chain(locals(true)).chain(topic).chain(universal(true)).chain(declared(far)).chain(universal(false))
    }

    /// The speaker's own topic of this name, or the only one.
    fn topic_in_view(&self, name: &str) -> Option<ThingId> {
        match self.shapes.topics_named(name) {
            [] => None,
            [(_, only)] => Some(*only),
            _ => self.shapes.topic_of(self.scope.this?, name),
        }
    }

    /// The type of a symbol that can stand alone as a value.
    fn symbol_type(&self, symbol: Symbol) -> Option<Ty> {
        Some(match symbol {
            Symbol::Thing(shape) => Ty::Thing(Some(shape)),
            Symbol::Topic(_) => Ty::Topic,
            Symbol::Variable(id) => self.variable_types[id.index()].clone(),
            Symbol::Direction(_) => Ty::Direction,
            Symbol::Word(Word::Truth(_)) => Ty::Truth,
            Symbol::Word(Word::Nothing) => Ty::Nothing,
            Symbol::Word(Word::This) => Ty::Thing(self.scope.this),
            Symbol::Word(Word::Actor | Word::Here) => Ty::THING,
            _ => self.signature(symbol).filter(|it| it.params.is_empty())?.gives.unwrap_or_default(),
        })
    }

    fn meaning_type(&self, meaning: Meaning) -> Ty {
        match meaning {
            Meaning::Local(at) => Some(self.scope.names[at].ty.clone()),
            Meaning::Own(id) => self.scope.this.and_then(|this| self.shapes.type_on(this, id)).cloned(),
            Meaning::Declared(symbol) => self.symbol_type(symbol),
        }
        .unwrap_or_default()
    }

    /// A name with several meanings has the nearest that is of the wanted type: `try go north` beside `thing north`.
    pub fn named_value(&mut self, name: Name<'a>, wanted: &Ty) -> (Expr, Ty) {
        if name.text.contains('#') {
            let copy = self.copy_named(name);
            return copy
                .map_or_else(Self::faulty, |(shape, copy)| (Expr::Constant(copy.into()), Ty::Thing(Some(shape))));
        }
        let fitting = self.meanings(name.text).find(|&meaning| self.meaning_type(meaning).fits(wanted));
        match fitting.or_else(|| self.meanings(name.text).next()) {
            Some(meaning) => self.meaning_value(meaning, name),
            None => self.unknown_value(name),
        }
    }

    /// As the subject of `is discussed`, a topic comes before a thing of the same name.
    pub fn named_topic(&self, name: Name) -> Option<(Expr, Ty)> {
        let is_local = matches!(self.meanings(name.text).next(), Some(Meaning::Local(_)));
        self.topic_in_view(name.text).filter(|_| !is_local).map(|topic| self.topic_value(topic, name))
    }

    fn topic_value(&self, topic: ThingId, name: Name) -> (Expr, Ty) {
        self.note(name, || Some(Target::Symbol(Symbol::Topic(topic))));
        (Expr::Constant(topic.into()), Ty::Topic)
    }

    pub fn meaning_value(&mut self, meaning: Meaning, name: Name<'a>) -> (Expr, Ty) {
        self.note(name, || match meaning {
            Meaning::Local(at) => self.scope.names[at].target.clone(),
            Meaning::Own(id) => Some(Target::Property(id)),
            Meaning::Declared(symbol) => Some(Target::Symbol(symbol)),
        });
        let expr = match meaning {
            Meaning::Local(at) => self.scope.names[at].local.map_or(Expr::Constant(Value::Nothing), |local| {
                if local < self.scope.params && !self.scope.used_params.contains(&(local as usize)) {
                    self.scope.used_params.push(local as usize);
                }
                Expr::Local(local)
            }),
            Meaning::Own(id) => Expr::Property(Box::new(Expr::This), id),
            Meaning::Declared(Symbol::Thing(shape)) => Expr::Constant(self.shapes[shape].things().next().into()),
            Meaning::Declared(Symbol::Topic(topic)) => Expr::Constant(topic.into()),
            Meaning::Declared(Symbol::Variable(id)) => Expr::Variable(id),
            Meaning::Declared(Symbol::Direction(id)) => Expr::Constant(id.into()),
            Meaning::Declared(Symbol::Word(word)) => self.word_value(word, name),
            Meaning::Declared(function) => return self.call_of(function, name, Vec::new()),
        };
        (expr, self.meaning_type(meaning))
    }

    fn word_value(&mut self, word: Word, name: Name) -> Expr {
        if word == Word::This && self.scope.this.is_none() && self.scope.function.is_none() {
            let help = "name the thing, or indent this under it";
            self.error("no-this", name.span, "`this` has a meaning only inside a thing, room or kind", help);
        }
        match word {
            Word::Truth(truth) => Expr::Constant(truth.into()),
            Word::Nothing => Expr::Constant(Value::Nothing),
            Word::Actor => Expr::Actor,
            Word::Here => Expr::Here,
            Word::This => Expr::This,
        }
    }

    /// `coin#2`
    pub fn copy_named(&mut self, whole: Name) -> Option<(ShapeId, ThingId)> {
        let (text, number) = whole.text.split_once('#')?;
        let name = Name { text, ..whole };
        let shape = self.thing_named(name, "a thing")?;
        let place = number.parse::<usize>().ok().filter(|number| (1..=self.shapes[shape].count()).contains(number));
        let Some(copy) =
            place.and_then(|place| Some(ThingId::at(self.shapes[shape].things().next()?.index() + place - 1)))
        else {
            let help = format!("its copies are numbered from 1 to {}", self.shapes[shape].count());
            self.error("unknown-copy", name.span, format!("`{}` has no copy {number}", name.text), help);
            return None;
        };
        Some((shape, copy))
    }

    pub fn faulty() -> (Expr, Ty) {
        (Expr::Constant(Value::Nothing), Ty::Any)
    }

    fn unknown_value(&mut self, name: Name<'a>) -> (Expr, Ty) {
        let text = name.text;
        if let [(owner, _), _, ..] = self.shapes.topics_named(text) {
            let help = format!("say whose it is, as in `{}.{text}`", self.shapes[*owner].id);
            self.error("ambiguous-name", name.span, format!("there are several topics called `{text}`"), help);
        } else if self.find(&[Space::Function], name, Some).is_some() {
            self.call(name, &[]);
        } else if self.find(&[Space::Trait], name, Some).is_some() {
            let help = format!("test it with `THING is {text}`, or list them with `every {text}`");
            self.error("unknown-name", name.span, format!("`{text}` is a trait or kind, not a value"), help);
        } else if self.shapes.visible_properties(self.layer(), text).next().is_some() {
            if !self.scope.this.is_some_and(|this| self.shapes[this].is_doubtful) {
                let help = format!("say whose it is: `THING.{text}`");
                self.error("unknown-name", name.span, format!("`{text}` is a property of a thing"), help);
            }
        } else if !self.report.is_full() && !self.report.may_be_unread(text) {
            let locals: Vec<_> = self.scope.names.iter().map(|local| local.name.clone()).collect();
            let mut nearby: Vec<&str> = locals.iter().map(|local| local.as_str()).collect();
            nearby.extend(self.scope.this.into_iter().flat_map(|this| self.property_names(Some(this))));
            nearby.extend(self.shapes.topics.keys().copied());
            self.unknown(&VALUE_SPACES, name, "a thing or value", &nearby);
        }
        Self::faulty()
    }

    /// The names of the properties that a shape has, or that anything has.
    fn property_names(&self, shape: Option<ShapeId>) -> Vec<&'a str> {
        let has = |&id: &PropertyId| shape.is_none_or(|shape| self.shapes.type_on(shape, id).is_some());
        self.shapes.properties_named.iter().filter(|(_, ids)| ids.iter().any(has)).map(|(&name, _)| name).collect()
    }

    /// `owner.name`
    pub fn property(&mut self, owner: &'a tree::Expr<'a>, name: Name<'a>, wanted: &Ty) -> (Expr, Ty) {
        let (thing, owner_type) = self.checked(owner, &Ty::THING);
        let shape = if let Ty::Thing(shape) = owner_type { shape } else { None };
        // A topic comes after the story's own property, and before the library's.
        let has_property = |shape| self.own_properties(name.text).any(|id| self.shapes.type_on(shape, id).is_some());
        if let Some(topic) = shape.filter(|&it| !has_property(it)).and_then(|it| self.shapes.topic_of(it, name.text)) {
            return self.topic_value(topic, name);
        }
        if owner_type == Ty::Any {
            return Self::faulty();
        }
        self.property_of(shape, name, wanted)
            .map_or_else(Self::faulty, |(id, ty)| (Expr::Property(Box::new(thing), id), ty))
    }

    /// The property that a name means on a thing, of which only the kind may be known, or not even that.
    pub fn property_of(&mut self, shape: Option<ShapeId>, name: Name, wanted: &Ty) -> Option<(PropertyId, Ty)> {
        let shape = shape.filter(|&shape| !self.shapes[shape].is_doubtful);
        let typed = |id: PropertyId| match shape {
            Some(shape) => Some((id, self.shapes.type_on(shape, id)?.clone())),
            None => Some((id, self.shapes.properties[id.index()].ty.clone())),
        };
        let mut found: Vec<_> = self.shapes.visible_properties(self.layer(), name.text).filter_map(typed).collect();
        if found.iter().any(|(_, ty)| ty.fits(wanted)) {
            found.retain(|(_, ty)| ty.fits(wanted));
        }
        let layer = |id: &PropertyId| self.shapes.properties[id.index()].layer;
        match &found[..] {
            [] => self.unknown_property(shape, name),
            [(one, one_type), (other, other_type), ..] if layer(one) == layer(other) => {
                let (text, one, other) = (name.text, one_type.described(), other_type.described());
                let message = format!("`{text}` is {one} on some things and {other} on others");
                self.error("ambiguous-name", name.span, message, "give the two properties different names");
            }
            [(id, _), ..] => {
                self.note(name, || Some(Target::Property(*id)));
                return Some(found.swap_remove(0));
            }
        }
        None
    }

    fn unknown_property(&mut self, shape: Option<ShapeId>, name: Name) {
        if self.report.is_full() || self.report.may_be_unread(name.text) {
            return;
        }
        let text = name.text;
        let message = match shape.map(|shape| &self.shapes[shape]) {
            Some(kind) if kind.is_kind() => format!("the kind `{}` has no property `{text}`", kind.id),
            Some(thing) => format!("`{}` has no property `{text}`", thing.id),
            None => format!("nothing has a property `{text}`"),
        };
        let help = if self.find(&[Space::Trait], name, Some).is_some() {
            format!("`{text}` is a trait: write `is {text}`")
        } else {
            self.did_you_mean(text, self.property_names(shape))
                .unwrap_or_else(|| format!("declare it in the thing or its kind: `var {text} = …`"))
        };
        self.error("unknown-property", name.span, message, help);
    }
}
