//! The types that can be told from the source alone: those that are named, and those of first values.

use prithee_story::{Bound, Program, Type, TypeId};
use prithee_syntax::Span;
use prithee_syntax::tree::{Expr, ExprKind, Name, TypeKind, TypeName};
use prithee_world::{Amount, Decimal, UnitId};

use super::Relate;
use crate::context::Context;
use crate::declare::Declared;
use crate::symbol::{Space, Symbol, Word};

/// These always mean the language's own types.
const PLAIN: [(&str, TypeId); 6] = [
    ("number", TypeId::NUMBER),
    ("text", TypeId::TEXT),
    ("truth", TypeId::TRUTH),
    ("direction", TypeId::DIRECTION),
    ("thing", TypeId::THING),
    ("topic", TypeId::TOPIC),
];
/// A story's own kind or type comes before these.
const YIELDING: [(&str, TypeId); 2] = [("decimal", TypeId::DECIMAL), ("action", TypeId::ACTION)];
const BOUNDS: [(&str, Bound); 6] = [
    ("item", Bound::Item),
    ("key", Bound::Key),
    ("quantity", Bound::Quantity),
    ("ordered", Bound::Ordered),
    ("named", Bound::Named),
    ("collection", Bound::Collection),
];

fn among<T: Copy>(table: &[(&str, T)], name: Name) -> Option<T> {
    table.iter().find(|row| row.0 == name.text).map(|row| row.1)
}

impl Declared<'_> {
    pub fn type_named(&self, program: &mut Program, written: &TypeName) -> TypeId {
        self.built(program, written, &|_, name| self.simple_type(name))
    }

    /// A type as the table of built-in functions writes it, where no story's names count.
    pub fn builtin_type(&self, program: &mut Program, text: &str) -> TypeId {
        let simple = |program: &mut Program, name: Name| match among(&BOUNDS, name) {
            Some(bound) => program.types.id(Type::Generic(bound)),
            None => among(&PLAIN, name).or(among(&YIELDING, name)).expect("the table names only the language's types"),
        };
        if text.is_empty() { TypeId::NO_VALUE } else { self.built(program, &prithee_syntax::parse_type(text), &simple) }
    }

    /// What a built-in function with no parameters gives, which is always one of the language's simple types.
    pub fn plain_type(&self, text: &str) -> TypeId {
        PLAIN.iter().chain(&YIELDING).find(|row| row.0 == text).map_or(TypeId::NO_VALUE, |row| row.1)
    }

    fn built(
        &self,
        program: &mut Program,
        written: &TypeName,
        simple: &dyn Fn(&mut Program, Name) -> TypeId,
    ) -> TypeId {
        let mut inner = |ty: &TypeName| self.built(program, ty, simple);
        let ty = match &written.kind {
            TypeKind::Named(name) => return simple(program, *name),
            TypeKind::Row(table) => {
                let row = |symbol: Symbol| self.outline.rows.get(&symbol.variable()?).copied();
                return self.names.resolve(&[Space::Value], *table, "a table", row).unwrap_or_default();
            }
            TypeKind::List(item) => Type::List(inner(item)),
            TypeKind::Map(pair) => {
                let (key, item) = (inner(&pair[0]), inner(&pair[1]));
                Type::Map(self.key_type(program, key, pair[0].span), item)
            }
            TypeKind::Function(params, gives) => Type::Function(
                params.iter().map(&mut inner).collect(),
                gives.as_deref().map_or(TypeId::NO_VALUE, inner),
            ),
        };
        program.types.id(ty)
    }

    /// The type, if a map can have keys of it.
    pub fn key_type(&self, program: &Program, ty: TypeId, span: Span) -> TypeId {
        if program.types.depth(ty) == 0 {
            return ty;
        }
        let message = format!("a map's key cannot be {}", program.type_described(ty));
        self.cx.error("wrong-type", span, message, "for a key of several parts, declare a `record`");
        TypeId::UNKNOWN
    }

    fn simple_type(&self, name: Name) -> TypeId {
        let kind = |symbol: Symbol| Some(self.shapes[*self.shapes.of_kind.get(&symbol.as_trait()?)?].ty);
        let declared = || self.names.find(&[Space::Type, Space::Trait], name, |it| it.as_type().or_else(|| kind(it)));
        let found = among(&PLAIN, name).or_else(declared).or(among(&YIELDING, name));
        if found.is_none() && !self.cx.report.is_full() {
            let kinds = self.shapes.all.iter().skip(1).filter(|it| it.is_kind() && !it.is_part()).map(|it| it.id);
            let plain = PLAIN.iter().chain(&YIELDING).map(|row| row.0);
            let known: Vec<&str> = plain.chain(self.names.in_sight(&[Space::Type], name.text)).chain(kinds).collect();
            self.cx.not_among("unknown-type", name, "a type", &known);
        }
        found.unwrap_or_default()
    }

    /// The type of a first value, which is plain before any code has been compiled. A fault is reported later.
    pub fn constant_type(&self, program: &mut Program, value: &Expr) -> TypeId {
        match &value.kind {
            ExprKind::Name(name) if name.text.contains('#') || !self.shapes.topics_named(name.text).is_empty() => {
                TypeId::THING
            }
            ExprKind::Name(name) => self.constant_named(program, *name),
            ExprKind::Amount(text) => self.first_unit(program, text),
            ExprKind::Negative(inner) => self.constant_type(program, inner),
            ExprKind::Call(name, _) => self.names.find(&[Space::Type], *name, Symbol::as_type).unwrap_or_default(),
            ExprKind::List(items) if items.is_empty() => program.types.list_of(TypeId::UNKNOWN),
            ExprKind::List(items) => self.list_type(program, items),
            ExprKind::Range(ends, _) => self.list_type(program, &ends[..]),
            ExprKind::Map(entries) => {
                let [key, item] = [0, 1].map(|at| self.common_type(program, entries.iter().map(|entry| &entry[at])));
                let key = self.key_type(program, key, value.span);
                program.types.id(Type::Map(key, item))
            }
            _ => literal_type(value),
        }
    }

    fn list_type(&self, program: &mut Program, items: &[Expr]) -> TypeId {
        match self.common_type(program, items.iter()) {
            TypeId::UNKNOWN => TypeId::UNKNOWN,
            item => program.types.list_of(item),
        }
    }

    /// The type that covers the first of some first values, and as many of the rest as it can.
    pub fn common_type<'e>(&self, program: &mut Program, values: impl Iterator<Item = &'e Expr<'e>>) -> TypeId {
        values.fold(TypeId::UNKNOWN, |common, value| match self.constant_type(program, value) {
            // A zero may stand for an amount.
            ty if common == TypeId::NUMBER && matches!(program.types[ty], Type::Amount(_)) => ty,
            ty => program.types.join(common, ty).unwrap_or(common),
        })
    }

    fn constant_named(&self, program: &mut Program, name: Name) -> TypeId {
        let of_symbol = |symbol| match symbol {
            Symbol::Thing(_) | Symbol::Word(Word::Player) => Some(TypeId::THING),
            Symbol::Word(Word::Nothing) => Some(TypeId::NOTHING),
            Symbol::Word(Word::Truth(_)) => Some(TypeId::TRUTH),
            Symbol::Direction(_) => Some(TypeId::DIRECTION),
            Symbol::Named(id) => Some(self.outline.type_of_named(&program.types, id)),
            Symbol::Function(id) => Some(program.functions[id.index()].ty),
            Symbol::Relation(_) => Some(program.types.id(Type::Function([TypeId::THING; 2].into(), TypeId::TRUTH))),
            _ => None,
        };
        let found = self.names.find(&[Space::Value, Space::Direction, Space::Named, Space::Function], name, of_symbol);
        let ty = found.unwrap_or_else(|| self.first_unit(program, name.text));
        if matches!(program.types[ty], Type::Function(_, TypeId::UNKNOWN)) {
            let message = format!("what `{}` gives is not stated, so it cannot be a first value", name.text);
            let help = format!("state it, as in `function {}(…) gives number = …`", name.text);
            self.cx.error("needs-type", name.span, message, help);
        }
        ty
    }

    fn first_unit(&self, program: &mut Program, text: &str) -> TypeId {
        let unit = self.amounts(program, text).first().and_then(|amount| amount.unit);
        unit.map_or(TypeId::UNKNOWN, |unit| program.types.id(Type::Amount(unit)))
    }

    /// Each amount that some words can be, in the units that are in sight, nearest first.
    pub fn amounts(&self, program: &Program, text: &str) -> Vec<Amount> {
        let units = (0..).map(UnitId).zip(&program.types.units);
        let mut found: Vec<_> = units
            .filter_map(|(id, unit)| {
                Some((self.cx.distance_to(unit.at.module)?, Amount { size: unit.read(text)?, unit: Some(id) }))
            })
            .collect();
        found.sort_by_key(|it| it.0);
        found.into_iter().map(|it| it.1).collect()
    }
}

/// The type of a value that shows in how it is written.
pub fn literal_type(value: &Expr) -> TypeId {
    match value.kind {
        ExprKind::Number(_) => TypeId::NUMBER,
        ExprKind::Decimal(_) => TypeId::DECIMAL,
        ExprKind::Prose(_) | ExprKind::Message(..) => TypeId::TEXT,
        ExprKind::Action(_) => TypeId::ACTION,
        _ => TypeId::UNKNOWN,
    }
}

pub fn decimal(cx: &Context, digits: &str, span: Span) -> Decimal {
    Decimal::from_str_exact(&digits.replace(char::is_whitespace, "")).unwrap_or_else(|_| {
        cx.error("too-large", span, "a decimal can have at most 28 digits", "round it to fewer");
        Decimal::ONE
    })
}
