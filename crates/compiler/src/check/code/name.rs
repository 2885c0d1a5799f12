//! What a bare name means in code.

use prithee_model::ThingId;
use prithee_story::{ExprKind, Type, TypeId};
use prithee_syntax::tree::Name;
use prithee_world::{PropertyId, Value, VariableId};

use super::{FAULTY, Found};
use crate::check::Checker;
use crate::check::scope::Origin;
use crate::names::Definition;
use crate::nodes::node;
use crate::sources::Distance;
use crate::symbol::{ShapeId, Space, Symbol, Word};
use crate::types::Relate;
use crate::uses::Target;

const VALUE_SPACES: &[Space] = &[Space::Value, Space::Direction, Space::Named, Space::Function];

#[derive(Clone, Copy)]
pub enum Meaning {
    /// A position in the scope's names.
    Local(usize),
    /// A property of `this`.
    Own(PropertyId),
    /// A property of the topic whose block this is.
    OfTopic(ThingId, PropertyId, TypeId),
    Topic(ThingId),
    Declared(Definition),
}

impl Meaning {
    pub fn symbol(self) -> Option<Symbol> {
        if let Self::Declared(definition) = self { Some(definition.symbol) } else { None }
    }
}

impl<'a> Checker<'a> {
    /// All that a name can mean as a value, nearest first: what the author wrote comes before what was given to them.
    pub fn meanings(&self, name: &'a str) -> impl Iterator<Item = Meaning> {
        let locals = move |is_given: bool| {
            let named = self.scope.names.iter().enumerate().rev().filter(move |(_, local)| local.name == name);
            named
                .filter(move |(_, local)| (local.origin == Origin::Given) == is_given)
                .map(|(at, _)| Meaning::Local(at))
        };
        let of_topic = self.scope.topic.and_then(|topic| {
            self.properties.of_topics.get(&(topic, name)).map(|&(id, ty)| Meaning::OfTopic(topic, id, ty))
        });
        let this = self.scope.this.filter(|_| !self.scope.is_constant);
        let properties = move || this.into_iter().flat_map(move |_| self.properties.visible(self.cx, name));
        let is_own = move |id| this.is_some_and(|this| self.properties.declared_type(self.shapes, this, id).is_some());
        let own = properties().filter(move |it| is_own(it.1)).map(|it| Meaning::Own(it.1));
        let universal = move |is_near: bool| {
            let fits = move |it: &(Distance, PropertyId)| {
                self.properties.all[it.1.index()].is_universal && (it.0 == Distance::Own) == is_near
            };
            properties().filter(fits).map(|it| Meaning::Own(it.1))
        };
        let declared = move |distances: &'static [Distance]| {
            let all = std::iter::once(()).flat_map(move |()| self.names.meanings(distances, VALUE_SPACES, name));
            all.filter(|it| self.stands_alone(it.symbol)).map(|&it| Meaning::Declared(it))
        };
        let (near, far) = Distance::ALL.split_at(1);
        let topic = std::iter::once(()).filter_map(move |()| self.topic_in_view(name).map(Meaning::Topic));
        let written = locals(false).chain(of_topic).chain(own).chain(declared(near));
        written.chain(locals(true)).chain(topic).chain(universal(true)).chain(declared(far)).chain(universal(false))
    }

    /// The speaker's own topic of this name, or the only one.
    fn topic_in_view(&self, name: &str) -> Option<ThingId> {
        match self.shapes.topics_named(name) {
            [] => None,
            [(owner, only)] => self.cx.distance_to(self.shapes[*owner].module).map(|_| *only),
            _ => self.shapes.topic_of(self.scope.this?, name),
        }
    }

    /// A function that takes nothing is called by its name alone.
    fn stands_alone(&self, symbol: Symbol) -> bool {
        self.arity(symbol).is_none_or(|count| count == 0)
    }

    pub fn meaning_type(&self, meaning: Meaning) -> TypeId {
        let (program, this) = (&self.program, self.scope.this);
        match meaning {
            Meaning::Local(at) => self.scope.names[at].ty,
            Meaning::Own(id) => self.properties.type_on(self.shapes, this, id).unwrap_or_default(),
            Meaning::OfTopic(.., ty) => ty,
            Meaning::Topic(_) => TypeId::TOPIC,
            Meaning::Declared(definition) => match definition.symbol {
                Symbol::Thing(shape) => self.shapes[shape].ty,
                Symbol::Variable(id) => program.variables[id.index()].ty,
                Symbol::Direction(_) => TypeId::DIRECTION,
                Symbol::Named(id) => self.outline.type_of_named(&program.types, id),
                Symbol::Word(Word::Truth(_)) => TypeId::TRUTH,
                Symbol::Word(Word::Nothing) => TypeId::NOTHING,
                Symbol::Word(Word::This) => this.map_or(TypeId::THING, |this| self.shapes[this].ty),
                Symbol::Word(Word::Actor | Word::Here | Word::Player) => TypeId::THING,
                Symbol::Function(id) => self.results[id.index()].unwrap_or_default(),
                Symbol::Builtin(builtin) => self.declared.plain_type(builtin.signature().gives),
                _ => TypeId::UNKNOWN,
            },
        }
    }

    /// A name with several meanings has the nearest that is of the wanted type: `try go north` beside `thing north`.
    pub fn named_value(&mut self, name: Name<'a>, wanted: TypeId) -> Found {
        if name.text.contains('#') {
            let copy = self.copy_named(name);
            return copy.map_or(FAULTY, |(shape, copy)| (ExprKind::Constant(copy.into()), self.shapes[shape].ty));
        }
        let types = &self.program.types;
        let fitting = self.meanings(name.text).find(|&meaning| types.fits(self.meaning_type(meaning), wanted));
        let is_called = |meaning: Meaning| meaning.symbol().and_then(|it| self.arity(it)).is_some();
        if matches!(types[wanted], Type::Function(..))
            && fitting.is_none_or(|it| is_called(it) && self.meaning_type(it) == TypeId::UNKNOWN)
            && let Some(function) = self.function_value(name)
        {
            return function;
        }
        match fitting.or_else(|| self.meanings(name.text).next()) {
            Some(meaning) => {
                self.check_namesakes(meaning, name, wanted);
                self.meaning_value(meaning, name)
            }
            None => self.unknown_value(name, wanted),
        }
    }

    /// Reports a named value that could as well be another type's.
    fn check_namesakes(&self, meaning: Meaning, name: Name<'a>, wanted: TypeId) {
        let is_named = |it: &Meaning| matches!(it.symbol(), Some(Symbol::Named(_)));
        let (program, ty) = (&self.program, self.meaning_type(meaning));
        if is_named(&meaning)
            && ty != wanted
            && let Some(other) = self.meanings(name.text).filter(is_named).map(|it| self.meaning_type(it)).nth(1)
        {
            let [one, other] = [ty, other].map(|it| program.type_written(it));
            let help = format!("state the type, as in `let level: {one} = {}`", name.text);
            let message = format!("`{}` is a value of both `{one}` and `{other}`", name.text);
            self.cx.error("ambiguous-name", name.span, message, help);
        }
    }

    /// As the subject of `is discussed`, a topic comes before a thing of the same name.
    pub fn named_topic(&self, name: Name<'a>) -> Option<Found> {
        let is_local = matches!(self.meanings(name.text).next(), Some(Meaning::Local(_)));
        self.topic_in_view(name.text).filter(|_| !is_local).map(|topic| self.topic_value(topic, name))
    }

    pub fn topic_value(&self, topic: ThingId, name: Name) -> Found {
        self.cx.note(name, || Some(Target::Symbol(Symbol::Topic(topic))));
        (ExprKind::Constant(topic.into()), TypeId::TOPIC)
    }

    pub fn meaning_value(&mut self, meaning: Meaning, name: Name<'a>) -> Found {
        let ty = self.meaning_type(meaning);
        let property = |owner, id| {
            self.cx.note(name, || Some(Target::Property(id)));
            ExprKind::Property(Box::new(owner), id)
        };
        let kind = match meaning {
            Meaning::Local(at) => {
                self.cx.note(name, || self.scope.names[at].target.clone());
                let local = self.scope.names[at].local.inspect(|&local| self.scope.note_use(local));
                local.map_or(ExprKind::Constant(Value::Nothing), ExprKind::Local)
            }
            Meaning::Own(id) => property(node(self.this_value(), TypeId::THING), id),
            Meaning::OfTopic(topic, id, _) => property(node(ExprKind::Constant(topic.into()), TypeId::TOPIC), id),
            Meaning::Topic(topic) => return self.topic_value(topic, name),
            Meaning::Declared(definition) => {
                self.names.settle(name, &definition);
                match definition.symbol {
                    Symbol::Thing(shape) => ExprKind::Constant(self.shapes[shape].things().next().into()),
                    Symbol::Variable(id) => ExprKind::Variable(id),
                    Symbol::Direction(id) => ExprKind::Constant(id.into()),
                    Symbol::Named(id) => ExprKind::Constant(Value::Named(id)),
                    Symbol::Word(word) => self.word_value(word, name),
                    function => return self.call_of(function, Vec::new()),
                }
            }
        };
        (kind, ty)
    }

    fn word_value(&self, word: Word, name: Name) -> ExprKind {
        if word == Word::This && self.scope.this.is_none() && !self.scope.is_function {
            let help = "name the thing, or indent this under it";
            self.cx.error("no-this", name.span, "`this` has a meaning only inside a thing, room or kind", help);
        }
        match word {
            Word::Truth(truth) => ExprKind::Constant(truth.into()),
            Word::Nothing => ExprKind::Constant(Value::Nothing),
            Word::Actor => ExprKind::Actor,
            Word::Here => ExprKind::Here,
            Word::This => self.this_value(),
            Word::Player if self.scope.is_constant => ExprKind::Constant(self.program.player.into()),
            Word::Player => ExprKind::Variable(VariableId::PLAYER),
        }
    }

    /// A region's rules are run for no thing, so there `this` is named outright.
    fn this_value(&self) -> ExprKind {
        let region = self.scope.this.map(|this| &self.shapes[this]).filter(|shape| shape.is_region());
        region.map_or(ExprKind::This, |region| ExprKind::Constant(region.things().next().into()))
    }

    /// `coin#2`
    pub fn copy_named(&self, whole: Name) -> Option<(ShapeId, ThingId)> {
        let (text, number) = whole.text.split_once('#')?;
        let name = Name { text, ..whole };
        let shape = self.names.thing_named(name, "a thing")?;
        let copy =
            number.parse::<usize>().ok().and_then(|number| self.shapes[shape].things().nth(number.checked_sub(1)?));
        if copy.is_none() {
            let help = format!("its copies are numbered from 1 to {}", self.shapes[shape].count());
            self.cx.error("unknown-copy", name.span, format!("`{}` has no copy {number}", name.text), help);
        }
        Some((shape, copy?))
    }

    /// A name that is no value may yet be a function's, an amount, or `original`.
    fn unknown_value(&mut self, name: Name<'a>, wanted: TypeId) -> Found {
        let (text, cx) = (name.text, self.cx);
        let may_be_function = matches!(self.program.types[wanted], Type::Unknown | Type::Generic(_));
        if let [(owner, _), _, ..] = self.shapes.topics_named(text) {
            let help = format!("say whose it is, as in `{}.{text}`", self.shapes[*owner].id);
            cx.error("ambiguous-name", name.span, format!("there are several topics called `{text}`"), help);
        } else if let Some(symbol) = self.names.find(&[Space::Function], name, Some) {
            let is_valued = may_be_function && !matches!(symbol, Symbol::Builtin(_));
            return is_valued
                .then(|| self.function_value(name))
                .flatten()
                .unwrap_or_else(|| self.call(name, &[], wanted));
        } else if text == "original" {
            return self.original(name, &[]);
        } else if text.starts_with(|it: char| it.is_ascii_digit()) && !self.program.types.units.is_empty() {
            return self.amount(text, name.span, wanted);
        } else if self.names.find(&[Space::Trait], name, Some).is_some() {
            let help = format!("test it with `THING is {text}`, or list them with `every {text}`");
            cx.error("unknown-name", name.span, format!("`{text}` is a trait or kind, not a value"), help);
        } else if !self.properties.visible(cx, text).is_empty() {
            if !self.scope.this.is_some_and(|this| self.shapes[this].is_doubtful) {
                let help = format!("say whose it is: `THING.{text}`");
                cx.error("unknown-name", name.span, format!("`{text}` is a property of a thing"), help);
            }
        } else if !cx.report.is_full() {
            let mut nearby: Vec<&str> = self.scope.names.iter().rev().map(|local| local.name.as_str()).collect();
            let this = self.scope.this.into_iter();
            nearby.extend(this.flat_map(|this| self.properties.names_on(cx, self.shapes, Some(this))));
            nearby.extend(self.shapes.topics.keys().copied());
            self.names.unknown(VALUE_SPACES, name, "a thing or value", &nearby);
        }
        FAULTY
    }
}
