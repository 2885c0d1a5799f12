//! How types stand to each other, with every kind of thing taken as alike.

use prithee_story::{Bound, Type, TypeId, Types};

pub trait Relate {
    /// Whether a value of one type might stand where another is needed.
    fn fits(&self, found: TypeId, wanted: TypeId) -> bool;
    /// The type that covers both, if there is one.
    fn join(&mut self, one: TypeId, other: TypeId) -> Option<TypeId>;
    /// The type of a name that starts with a value of this type, and may later hold others.
    fn loose(&mut self, ty: TypeId) -> TypeId;
    fn list_of(&mut self, item: TypeId) -> TypeId;
    /// How many lists, maps and functions lie within each other.
    fn depth(&self, ty: TypeId) -> usize;
    /// The type of what the lists and maps hold in the end.
    fn innermost(&self, ty: TypeId) -> TypeId;
}

impl Relate for Types {
    fn fits(&self, found: TypeId, wanted: TypeId) -> bool {
        match (&self[found], &self[wanted]) {
            (Type::NoValue, _) => false,
            (Type::Unknown, _) | (_, Type::Unknown) | (Type::Number, Type::Decimal) => true,
            (own, Type::Generic(bound)) => is_within(own, *bound),
            (Type::Nothing, _) => self.may_be_nothing(wanted),
            (Type::List(item) | Type::Table(item), Type::List(wanted) | Type::Table(wanted)) => {
                self.fits(*item, *wanted)
            }
            (Type::Map(key, item), Type::Map(wanted_key, wanted)) => {
                self.fits(*key, *wanted_key) && self.fits(*item, *wanted)
            }
            (Type::Function(params, gives), Type::Function(given, wanted)) => {
                params.len() == given.len()
                    && given.iter().zip(params.iter()).all(|(&given, &param)| self.fits(given, param))
                    && (gives == wanted || *wanted != TypeId::NO_VALUE && self.fits(*gives, *wanted))
            }
            _ => {
                found == wanted
                    || self.is_thing(found) && self.is_thing(wanted)
                    || self.is_text(found) && self.is_text(wanted)
            }
        }
    }

    fn join(&mut self, one: TypeId, other: TypeId) -> Option<TypeId> {
        Some(match (&self[one], &self[other]) {
            _ if one == other => one,
            (Type::Unknown, _) => other,
            (_, Type::Unknown) => one,
            (Type::Nothing, _) => self.may_be_nothing(other).then(|| self.loose(other))?,
            (_, Type::Nothing) => self.may_be_nothing(one).then(|| self.loose(one))?,
            (Type::Number, Type::Decimal) | (Type::Decimal, Type::Number) => TypeId::DECIMAL,
            (&Type::List(item) | &Type::Table(item), &Type::List(more) | &Type::Table(more)) => {
                let item = self.join(item, more)?;
                if matches!(self[one], Type::Table(_)) { self.id(Type::Table(item)) } else { self.list_of(item) }
            }
            (&Type::Map(key, item), &Type::Map(other_key, more)) => {
                let map = Type::Map(self.join(key, other_key)?, self.join(item, more)?);
                self.id(map)
            }
            _ if !self.fits(one, other) => return None,
            _ if self.is_thing(one) => TypeId::THING,
            _ => self.loose(one),
        })
    }

    fn loose(&mut self, ty: TypeId) -> TypeId {
        // An empty list is taken to be for things.
        let inner = |types: &mut Self, ty| if ty == TypeId::UNKNOWN { TypeId::THING } else { types.loose(ty) };
        let loose = match self[ty] {
            Type::Nothing | Type::Kind(_) | Type::Declared(_) => return TypeId::THING,
            Type::State(_) => return TypeId::TEXT,
            Type::List(item) => Type::List(inner(self, item)),
            Type::Map(key, item) => Type::Map(inner(self, key), inner(self, item)),
            _ => return ty,
        };
        self.id(loose)
    }

    fn list_of(&mut self, item: TypeId) -> TypeId {
        self.id(Type::List(item))
    }

    fn depth(&self, ty: TypeId) -> usize {
        match self[ty] {
            Type::List(inner) | Type::Table(inner) | Type::Map(_, inner) | Type::Function(_, inner) => {
                1 + self.depth(inner)
            }
            _ => 0,
        }
    }

    fn innermost(&self, ty: TypeId) -> TypeId {
        match self[ty] {
            Type::List(inner) | Type::Table(inner) | Type::Map(_, inner) => self.innermost(inner),
            _ => ty,
        }
    }
}

fn is_within(ty: &Type, bound: Bound) -> bool {
    match bound {
        Bound::Item | Bound::Key => true,
        Bound::Quantity => matches!(ty, Type::Number | Type::Decimal | Type::Amount(_)),
        Bound::Named => matches!(ty, Type::Named(_)),
        Bound::Ordered => is_within(ty, Bound::Quantity) || matches!(ty, Type::Named(_) | Type::Text | Type::State(_)),
        Bound::Collection => matches!(ty, Type::List(_) | Type::Table(_) | Type::Map(..)),
    }
}
