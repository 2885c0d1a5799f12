//! Makes a value stand where a type is needed. What cannot be known to fit is tested in play.

use prithee_story::{Bound, Expr, ExprKind, StateWords, Type, TypeId};
use prithee_syntax::{Span, tree};
use prithee_world::Value;

use super::{FAULTY, is_zero, placed, span};
use crate::check::Checker;
use crate::check::scope::Misfit;
use crate::types::Relate;

/// From best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Always,
    /// It depends on which thing or word the value is.
    Perhaps,
    /// Its numbers must become decimals or amounts.
    Widened,
    Never,
}

impl<'a> Checker<'a> {
    /// A value that must be of the wanted type.
    pub fn typed(&mut self, value: &'a tree::Expr<'a>, wanted: TypeId) -> Expr {
        let expr = self.value(value, wanted);
        self.fitted(expr, wanted)
    }

    pub fn fit(&self, found: TypeId, wanted: TypeId) -> Fit {
        let types = &self.program.types;
        match (&types[found], &types[wanted]) {
            _ if found == wanted && found != TypeId::NO_VALUE => Fit::Always,
            (Type::Number, Type::Decimal | Type::Amount(_)) => Fit::Widened,
            (Type::List(item) | Type::Table(item), Type::List(wanted) | Type::Table(wanted)) => {
                self.fit(*item, *wanted)
            }
            (Type::Map(key, item), Type::Map(wanted_key, wanted)) => {
                self.fit(*key, *wanted_key).max(self.fit(*item, *wanted))
            }
            _ if !types.fits(found, wanted) => Fit::Never,
            (Type::Unknown | Type::Nothing, _) => Fit::Always,
            (Type::Function(params, gives), Type::Function(given, wanted)) => {
                let mut pairs = given.iter().zip(params.iter()).chain((gives != wanted).then_some((gives, wanted)));
                if pairs.all(|(&from, &to)| self.fit(from, to) == Fit::Always) { Fit::Always } else { Fit::Never }
            }
            (Type::State(own), Type::State(words)) => match own.in_order.iter().filter(|it| words.has(it)).count() {
                0 => Fit::Never,
                shared if shared == own.in_order.len() => Fit::Always,
                _ => Fit::Perhaps,
            },
            (_, Type::State(_)) => Fit::Perhaps,
            (_, Type::Kind(_)) => self.fit_of_kind(found, wanted),
            _ => Fit::Always,
        }
    }

    fn fit_of_kind(&self, found: TypeId, wanted: TypeId) -> Fit {
        let (Some(own), Some(kind)) = (self.shape_of(found), self.shape_of(wanted)) else { return Fit::Perhaps };
        if self.shapes.lineage(own).any(|it| it == kind) || self.shapes[own].is_doubtful {
            Fit::Always
        } else if self.shapes.lineage(kind).any(|it| it == own) {
            Fit::Perhaps
        } else {
            Fit::Never
        }
    }

    pub fn fitted(&mut self, expr: Expr, wanted: TypeId) -> Expr {
        let (fit, at, found) = (self.fit(expr.ty, wanted), span(&expr), expr.ty);
        let kind = match (fit, expr.kind, self.program.types[wanted].clone()) {
            (Fit::Always, kind, _) => return Expr { kind, ..expr },
            (Fit::Never, ..) => return self.misfit(at, found, wanted),
            (_, ExprKind::If(parts), _) => {
                let [condition, yes, no] = *parts;
                ExprKind::If(Box::new([condition, self.fitted(yes, wanted), self.fitted(no, wanted)]))
            }
            (_, ExprKind::List(items), Type::List(item) | Type::Table(item)) => {
                ExprKind::List(items.into_iter().map(|it| self.fitted(it, item)).collect())
            }
            (_, ExprKind::Map(entries), Type::Map(key, item)) => {
                ExprKind::Map(entries.into_iter().map(|[k, v]| [self.fitted(k, key), self.fitted(v, item)]).collect())
            }
            (_, ExprKind::Constant(Value::Text(word)), Type::State(words)) => {
                self.check_word(&word.to_string(), &words, at);
                ExprKind::Constant(Value::Text(word))
            }
            (Fit::Perhaps, kind, _) => {
                self.note_misfit(&kind, at, wanted);
                ExprKind::Narrow(Box::new(Expr { kind, ..expr }))
            }
            (Fit::Widened, kind, _) => return self.widened(Expr { kind, ..expr }, wanted),
        };
        placed((kind, wanted), at)
    }

    fn widened(&mut self, expr: Expr, wanted: TypeId) -> Expr {
        let at = span(&expr);
        let kind = match (expr.constant(), wanted) {
            (Some(&Value::Number(number)), TypeId::DECIMAL) => {
                ExprKind::Constant(prithee_world::Decimal::from(number).into())
            }
            _ if is_zero(&expr) => ExprKind::Constant(self.program.types.blank(wanted)),
            (_, TypeId::DECIMAL) => ExprKind::Widen(Box::new(expr)),
            _ => return self.misfit(at, expr.ty, wanted),
        };
        placed((kind, wanted), at)
    }

    /// A local whose first value could never fit is an error, unless some line gives it another.
    fn note_misfit(&mut self, kind: &ExprKind, span: Span, wanted: TypeId) {
        if let &ExprKind::Local(local) = kind
            && let Some(found) = self.scope.name_of(local).and_then(|name| name.first)
            && self.fit(found, wanted) == Fit::Never
        {
            self.scope.misfits.push(Misfit { local, span, found, wanted });
        }
    }

    pub fn report_misfits(&mut self) {
        self.scope.reassigned.sort_unstable();
        for Misfit { local, span, found, wanted } in std::mem::take(&mut self.scope.misfits) {
            if self.scope.reassigned.binary_search(&local).is_err() {
                self.misfit(span, found, wanted);
            }
        }
    }

    pub fn check_word(&self, word: &str, words: &StateWords, span: Span) {
        if !words.has(word) {
            let words = &words.in_order;
            let all = || format!("its words are: {}", words[..words.len().min(40)].join(", "));
            let help = self.cx.did_you_mean(word, words.iter().map(|word| word.as_str())).unwrap_or_else(all);
            self.cx.error("unknown-state", span, format!("this state is never \"{word}\""), help);
        }
    }

    /// Reports a value of the wrong type, and gives what stands for it.
    pub fn misfit(&self, span: Span, found: TypeId, wanted: TypeId) -> Expr {
        let (program, types) = (&self.program, &self.program.types);
        let (message, help) = match (&types[found], &types[wanted]) {
            (Type::State(own), Type::State(words)) => {
                self.check_word(own.in_order.first().map_or("", |word| word), words, span);
                return placed(FAULTY, span);
            }
            (Type::Declared(_), Type::Kind(_)) => {
                let [thing, kind] = [found, wanted].map(|it| self.shape_of(it).map_or("", |it| self.shapes[it].id));
                let help = format!("declare it with `is {kind}`, or use another");
                (format!("`{thing}` is not of the kind `{kind}`, which is needed here"), help)
            }
            (Type::NoValue, _) => {
                let help = "give the function a type with `gives`, and `return` a value from it";
                ("this gives no value, but one is needed here".to_owned(), help.to_owned())
            }
            _ => {
                let [own, needed] = [found, wanted].map(|it| program.type_described(it));
                (format!("this is {own}, but {needed} is needed here"), self.remedy(found, wanted))
            }
        };
        self.cx.error("wrong-type", span, message, help);
        placed(FAULTY, span)
    }

    fn remedy(&self, found: TypeId, wanted: TypeId) -> String {
        let (program, types) = (&self.program, &self.program.types);
        match (&types[found], &types[wanted]) {
            (_, Type::Truth) if types.is_thing(found) => "test it, as in `lamp is lit` or `lamp != nothing`".into(),
            (Type::Number | Type::Decimal | Type::Amount(_), Type::Truth) => "compare it, as in `total > 0`".into(),
            (Type::List(_) | Type::Table(_) | Type::Map(..), Type::Truth | Type::Number) => {
                "`count(LIST)` gives the number of items".into()
            }
            (Type::Decimal, Type::Number) => {
                "`round(…)` makes it whole; or start the variable with a decimal, as in `var price = 0.0`".into()
            }
            (Type::Number | Type::Decimal, Type::Amount(unit)) => {
                format!("write it with its unit, as in `{}`", types.units[unit.index()].write(1.into()))
            }
            (Type::Amount(unit), Type::Number | Type::Decimal) => {
                format!("divide it by an amount, as in `… / {}`", types.units[unit.index()].write(1.into()))
            }
            (Type::List(_) | Type::Table(_), Type::Text) => {
                "`count(LIST)` says how long a list is, and `joined(LIST, \", \")` makes text of it".into()
            }
            (Type::Text, Type::List(_) | Type::Generic(Bound::Collection)) => {
                "for text there are `length`, `contains` and `letters`; `[TEXT]` is a list of one".into()
            }
            (Type::Named(_), Type::Number) => "`next_of` gives the next value, and `pick(cold to hot)` any".into(),
            (_, Type::Text) => "put it in prose, as in `\"{total}\"`".into(),
            (_, Type::List(item)) if types.fits(found, *item) => {
                "put it in square brackets, to make a list of one".into()
            }
            (
                Type::Text,
                Type::Thing | Type::Kind(_) | Type::Direction | Type::Number | Type::Decimal | Type::Named(_),
            ) => "write it without quotes".into(),
            _ => format!("write {} in its place", program.type_described(wanted)),
        }
    }

    /// The type that covers an earlier value and this one.
    pub fn common_type(&mut self, earlier: TypeId, later: &Expr) -> TypeId {
        let types = &mut self.program.types;
        match (types.join(earlier, later.ty), &types[earlier], &types[later.ty]) {
            (Some(common), ..) if common != TypeId::NO_VALUE => common,
            // Whichever is no zero is reported when it is made to fit.
            (_, Type::Amount(_), Type::Number) => earlier,
            (_, Type::Number, Type::Amount(_)) => later.ty,
            _ => {
                let wanted = types.loose(earlier);
                self.misfit(span(later), later.ty, wanted).ty
            }
        }
    }
}
