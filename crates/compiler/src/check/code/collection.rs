//! Lists, maps and ranges, and going through them.

use std::collections::BTreeSet;

use prithee_story::{Bound, Expr, ExprKind, Quantifier, Selection, Type, TypeId};
use prithee_syntax::limits::VALUE_DEPTH;
use prithee_syntax::{Span, tree};
use prithee_world::Key;

use super::fit::Fit;
use super::{FAULTY, Found, span};
use crate::check::Checker;
use crate::nodes::each_in;
use crate::types::Relate;

impl<'a> Checker<'a> {
    pub fn list(&mut self, items: &'a [tree::Expr<'a>], wanted: TypeId) -> Found {
        // What is added to a list is wanted as an item, and may turn out to be several.
        let (items, item) = self.alike(items.iter(), self.program.types.item(wanted).unwrap_or(wanted));
        let ty = self.list_of(item, items.first().map_or(Span::default(), span));
        (ExprKind::List(items), ty)
    }

    /// Values that must have one type, and that type.
    fn alike(&mut self, values: impl Iterator<Item = &'a tree::Expr<'a>>, hint: TypeId) -> (Vec<Expr>, TypeId) {
        let (mut common, mut exprs) = (TypeId::UNKNOWN, Vec::with_capacity(values.size_hint().0));
        for value in values {
            let expr = self.value(value, if hint == TypeId::UNKNOWN { common } else { hint });
            common = self.common_type(common, &expr);
            exprs.push(expr);
        }
        let widened = |it: Expr| if self.fit(it.ty, common) == Fit::Widened { self.fitted(it, common) } else { it };
        (exprs.into_iter().map(widened).collect(), common)
    }

    pub fn list_of(&mut self, item: TypeId, span: Span) -> TypeId {
        let item = self.nestable(item, span);
        self.program.types.list_of(item)
    }

    /// Types could otherwise grow deeper with each `let`.
    pub fn nestable(&self, ty: TypeId, span: Span) -> TypeId {
        if self.program.types.depth(ty) < VALUE_DEPTH {
            return ty;
        }
        self.cx.error("too-deep", span, "these lists are nested too deeply", "keep the items in things instead");
        TypeId::UNKNOWN
    }

    pub fn map(&mut self, entries: &'a [[tree::Expr<'a>; 2]], wanted: TypeId) -> Found {
        let hints =
            if let Type::Map(key, item) = self.program.types[wanted] { [key, item] } else { [TypeId::UNKNOWN; 2] };
        let [(keys, key), (items, item)] = [0, 1].map(|at| self.alike(entries.iter().map(|it| &it[at]), hints[at]));
        let mut given = BTreeSet::new();
        for again in keys.iter().filter(|it| it.constant().is_some_and(|own| !given.insert(Key(own.clone())))) {
            if again.ty != TypeId::UNKNOWN {
                self.cx.repeated(span(again), "this key");
            }
        }
        let at = keys.first().map_or(Span::default(), span);
        let ty = Type::Map(self.declared.key_type(&self.program, key, at), self.nestable(item, at));
        (ExprKind::Map(keys.into_iter().zip(items).map(Into::into).collect()), self.program.types.id(ty))
    }

    pub fn range_ends(&mut self, ends: &'a [tree::Expr<'a>; 2], hint: TypeId) -> (Box<[Expr; 2]>, TypeId) {
        let first = self.value(&ends[0], hint);
        let first = self.bounded(first, Bound::Ordered);
        let last = self.value(&ends[1], first.ty);
        let ty = self.common_type(first.ty, &last);
        (Box::new([self.fitted(first, ty), self.fitted(last, ty)]), ty)
    }

    pub fn range(&mut self, ends: &'a [tree::Expr<'a>; 2], step: Option<&'a tree::Expr<'a>>, wanted: TypeId) -> Found {
        let (exprs, ty) = self.range_ends(ends, self.program.types.item(wanted).unwrap_or(TypeId::NUMBER));
        if !matches!(self.program.types[ty], Type::Number | Type::Named(_) | Type::Unknown) {
            let help = "count with whole numbers and multiply, as in `[n * 0.5 for n in 1 to 4]`";
            self.cx.error("wrong-type", ends[0].span, "only numbers and named values can be counted through", help);
            return FAULTY;
        }
        let step = step.map(|step| Box::new(self.typed(step, TypeId::NUMBER)));
        (ExprKind::Range(exprs, step), self.program.types.list_of(ty))
    }

    /// A list, a map for its keys, or a thing for what it holds, with the type of its items.
    pub fn source(&mut self, source: &'a tree::Expr<'a>, hint: TypeId) -> (Expr, TypeId) {
        let (expr, types) = (self.value(source, hint), &mut self.program.types);
        match types[expr.ty] {
            Type::List(item) | Type::Table(item) | Type::Map(item, _) => (expr, item),
            Type::Unknown => (expr, TypeId::UNKNOWN),
            _ if types.is_thing(expr.ty) => (expr, TypeId::THING),
            _ => {
                let list = types.list_of(TypeId::UNKNOWN);
                (self.misfit(source.span, expr.ty, list), TypeId::UNKNOWN)
            }
        }
    }

    /// Adds the name to the scope, for the caller to take away again.
    pub fn selection(&mut self, each: &'a tree::Each<'a>) -> (Selection, TypeId) {
        let (source, item) = self.source(&each.source, TypeId::UNKNOWN);
        let local = self.add_local(each.name, item).local.unwrap_or_default();
        let filter = each.filter.as_ref().map(|filter| self.typed(filter, TypeId::TRUTH));
        let order = each.order.as_ref().map(|key| self.typed(key, TypeId::UNKNOWN));
        (Selection { filter, order, is_descending: each.is_descending, ..each_in(local, source) }, item)
    }

    pub fn quantified(&mut self, quantifier: tree::Quantifier, each: &'a tree::Each<'a>) -> Found {
        let (selection, item) = self.selection(each);
        self.scope.names.pop();
        let (quantifier, ty) = match quantifier {
            tree::Quantifier::Each => (Quantifier::Each, self.program.types.list_of(item)),
            tree::Quantifier::First => (Quantifier::First, item),
            tree::Quantifier::Any => (Quantifier::Any, TypeId::TRUTH),
            tree::Quantifier::No => (Quantifier::No, TypeId::TRUTH),
            tree::Quantifier::All => (Quantifier::All, TypeId::TRUTH),
        };
        (ExprKind::Select(quantifier, Box::new(selection)), ty)
    }

    /// `[VALUE for NAME in …]`
    pub fn gathered(&mut self, item: &'a tree::Expr<'a>, each: &'a tree::Each<'a>, wanted: TypeId) -> Found {
        let (selection, _) = self.selection(each);
        let hint = self.program.types.item(wanted).unwrap_or_default();
        let gives = self.value(item, hint);
        let is_widened = self.fit(gives.ty, hint) == Fit::Widened;
        let gives = self.fitted(gives, if is_widened { hint } else { TypeId::UNKNOWN });
        self.scope.names.pop();
        self.listed(selection, gives)
    }

    /// The list of a value for each item.
    pub fn listed(&mut self, selection: Selection, gives: Expr) -> Found {
        let ty = self.list_of(gives.ty, span(&gives));
        (ExprKind::Select(Quantifier::Each, Box::new(Selection { gives: Some(gives), ..selection })), ty)
    }
}
