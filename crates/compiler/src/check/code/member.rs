//! What follows a dot, or stands in square brackets after a value.

use prithee_story::{Access, Bound, Builtin, Expr, ExprKind, Type, TypeId};
use prithee_syntax::tree::{self, Name};
use prithee_world::{PropertyId, RecordId};

use super::fit::Fit;
use super::{FAULTY, Found, placed, span};
use crate::check::Checker;
use crate::declare::Shapes;
use crate::names::bundled_home;
use crate::nodes::each_in;
use crate::symbol::{ShapeId, Space, Symbol};
use crate::types::Relate;
use crate::uses::Target;

impl<'a> Checker<'a> {
    /// `owner.name`
    pub fn property(&mut self, owner: &'a tree::Expr<'a>, name: Name<'a>, wanted: TypeId) -> Found {
        let types = &self.program.types;
        let nearest = if let tree::ExprKind::Name(own) = owner.kind { self.meanings(own.text).next() } else { None };
        let record =
            nearest.map(|it| self.meaning_type(it)).filter(|&ty| matches!(types[types.innermost(ty)], Type::Record(_)));
        let owner = self.value(owner, record.unwrap_or(TypeId::THING));
        self.member(owner, name, wanted)
    }

    fn member(&mut self, owner: Expr, name: Name<'a>, wanted: TypeId) -> Found {
        let types = &self.program.types;
        match types[owner.ty] {
            Type::Record(id) => self.field(owner, id, name),
            Type::List(item) | Type::Table(item) if types.is_thing(item) || matches!(types[item], Type::Record(_)) => {
                let (local, hint) = (self.scope.hidden(), types.item(wanted).unwrap_or_default());
                let gives = self.member(placed((ExprKind::Local(local), item), span(&owner)), name, hint);
                if gives.1 == TypeId::UNKNOWN {
                    return FAULTY;
                }
                self.listed(each_in(local, owner), placed(gives, name.span))
            }
            _ => {
                let owner = self.fitted(owner, TypeId::THING);
                self.of_thing(owner, name, wanted)
            }
        }
    }

    fn field(&mut self, owner: Expr, id: RecordId, name: Name) -> Found {
        let fields = &self.program.types.records[id.index()].fields;
        let Some(at) = fields.iter().position(|field| field.name == name.text) else {
            let what = format!("a field of {}", self.program.type_described(owner.ty));
            self.cx.not_among(
                "unknown-property",
                name,
                &what,
                &Vec::from_iter(fields.iter().map(|it| it.name.as_str())),
            );
            return FAULTY;
        };
        self.cx.note(name, || Some(Target::Field(id, at)));
        (ExprKind::Cell(Box::new(owner), Box::new(Access::Field(at))), fields[at].ty)
    }

    fn of_thing(&mut self, owner: Expr, name: Name<'a>, wanted: TypeId) -> Found {
        let shape = self.shape_of(owner.ty);
        // A topic comes after the story's own property, and before the library's.
        let has = |id| self.properties.type_on(self.shapes, shape, id).is_some();
        let topic = shape.and_then(|it| self.shapes.topic_of(it, name.text));
        if let Some(topic) = topic.filter(|_| !self.properties.own(self.cx, name.text).any(has)) {
            return self.topic_value(topic, name);
        } else if owner.ty == TypeId::UNKNOWN {
            return FAULTY;
        }
        let is_property = self.properties.visible(self.cx, name.text).iter().any(|it| has(it.1));
        if let Some(way) = self.names.find(&[Space::Direction], name, Symbol::direction).filter(|_| !is_property) {
            let room = self.fitted(owner, self.shapes[Shapes::ROOM].ty);
            let way = placed((ExprKind::Constant(way.into()), TypeId::DIRECTION), name.span);
            return (ExprKind::Builtin(Builtin::Destination, vec![room, way]), TypeId::THING);
        }
        let of_topic =
            owner.named_thing().and_then(|topic| self.properties.of_topics.get(&(topic, name.text)).copied());
        of_topic.inspect(|it| self.cx.note(name, || Some(Target::Property(it.0))));
        let found = of_topic.or_else(|| self.property_of(shape, name, wanted));
        found.map_or(FAULTY, |(id, ty)| (ExprKind::Property(Box::new(owner), id), ty))
    }

    /// The property that a name means on a thing, of which only the kind may be known, or not even that.
    pub fn property_of(&self, shape: Option<ShapeId>, name: Name, wanted: TypeId) -> Option<(PropertyId, TypeId)> {
        let (program, shape) = (&self.program, shape.filter(|&shape| !self.shapes[shape].is_doubtful));
        let typed = |(distance, id)| Some((distance, id, self.properties.type_on(self.shapes, shape, id)?));
        let mut found: Vec<_> = self.properties.visible(self.cx, name.text).into_iter().filter_map(typed).collect();
        if found.iter().any(|it| it.2 == wanted) && wanted == TypeId::DECIMAL {
            found.retain(|it| it.2 == wanted);
        } else if found.iter().any(|it| program.types.fits(it.2, wanted)) {
            found.retain(|it| program.types.fits(it.2, wanted));
        }
        match found[..] {
            [] => self.unknown_property(shape, name),
            [(near, _, one), (far, _, other), ..] if near == far => {
                let (text, [one, other]) = (name.text, [one, other].map(|it| program.type_described(it)));
                let message = format!("`{text}` is {one} on some things and {other} on others");
                self.cx.error("ambiguous-name", name.span, message, "give the two properties different names");
            }
            [(_, id, ty), ..] => {
                self.cx.note(name, || Some(Target::Property(id)));
                return Some((id, ty));
            }
        }
        None
    }

    fn unknown_property(&self, shape: Option<ShapeId>, name: Name) {
        if self.cx.report.is_full() {
            return;
        }
        let text = name.text;
        let message = match shape.map(|shape| &self.shapes[shape]) {
            Some(kind) if kind.is_kind() => format!("the kind `{}` has no property `{text}`", kind.id),
            Some(thing) => format!("`{}` has no property `{text}`", thing.id),
            None => format!("nothing has a property `{text}`"),
        };
        let help = if self.names.find(&[Space::Trait], name, Some).is_some() {
            format!("`{text}` is a trait: write `is {text}`")
        } else if let Some(package) =
            bundled_home(text).filter(|it| self.cx.sources.packages.iter().all(|own| own.name != *it))
        {
            format!("add `use {package}`, or declare it in the thing or its kind: `var {text} = …`")
        } else {
            let topics = self
                .shapes
                .topics
                .keys()
                .copied()
                .filter(|it| shape.is_some_and(|own| self.shapes.topic_of(own, it).is_some()));
            let known = self.properties.names_on(self.cx, self.shapes, shape).into_iter().chain(topics);
            self.cx
                .did_you_mean(text, known)
                .unwrap_or_else(|| format!("declare it in the thing or its kind: `var {text} = …`"))
        };
        self.cx.error("unknown-property", name.span, message, help);
    }

    /// The type of a table's first column.
    pub fn key_of_table(&self, ty: TypeId) -> Option<TypeId> {
        let types = &self.program.types;
        let Type::Table(row) = types[ty] else { return None };
        let Type::Record(id) = types[row] else { return Some(TypeId::UNKNOWN) };
        Some(types.records[id.index()].fields.first().map_or(TypeId::UNKNOWN, |field| field.ty))
    }

    /// `whole[key]`
    pub fn indexed(&mut self, [whole, key]: &'a [tree::Expr<'a>; 2]) -> Found {
        let collection = self.generic(Bound::Collection);
        let whole = self.typed(whole, collection);
        let sought = |checker: &mut Self, ty| {
            let key = checker.value(key, ty);
            checker.sought(key, ty)
        };
        let (access, ty) = match self.program.types[whole.ty] {
            Type::List(item) => (Access::Position(self.position(key)), item),
            Type::Table(_)
                if matches!(key.kind, tree::ExprKind::Number(_))
                    && self.key_of_table(whole.ty).is_some_and(|ty| self.fit(TypeId::NUMBER, ty) == Fit::Never) =>
            {
                let help = format!("write `item_at({}, {})`", self.cx.text(span(&whole)), self.cx.text(key.span));
                self.cx.error(
                    "wrong-type",
                    key.span,
                    "a table is looked up by its first column, not by position",
                    help,
                );
                return FAULTY;
            }
            Type::Table(row) => (Access::Row(sought(self, self.key_of_table(whole.ty).unwrap_or_default())), row),
            Type::Map(ty, item) => (Access::Key(sought(self, ty)), item),
            _ => return FAULTY,
        };
        (ExprKind::Cell(Box::new(whole), Box::new(access)), ty)
    }

    fn position(&mut self, written: &'a tree::Expr<'a>) -> Expr {
        if matches!(written.kind, tree::ExprKind::Number(..1)) {
            let help = "the first is `[1]`, and the last is `last_of(LIST)`";
            self.cx.error("bad-number", written.span, "a list's items are counted from 1", help);
        }
        self.typed(written, TypeId::NUMBER)
    }
}
