//! Operators.

use prithee_story::{Access, BinaryOp, Bound, Expr, ExprKind, Type, TypeId};
use prithee_syntax::tree::{self, ExprKind as Written, Operator};
use prithee_world::{Amount, Value};

use super::fit::Fit;
use super::{FAULTY, Found, is_zero, placed, span};
use crate::check::Checker;
use crate::nodes::{binary, node, nothing, number};
use crate::symbol::{Space, Symbol};
use crate::types::{Relate, literal_type};

impl<'a> Checker<'a> {
    pub fn operation(&mut self, operator: Operator, pair: &'a [tree::Expr<'a>; 2], wanted: TypeId) -> Found {
        let [left, right] = pair;
        let (op, takes) = match operator {
            Operator::Equal => return self.comparison(BinaryOp::Equal, pair),
            Operator::NotEqual => return self.comparison(BinaryOp::NotEqual, pair),
            Operator::Less => return self.comparison(BinaryOp::Less, pair),
            Operator::AtMost => return self.comparison(BinaryOp::LessOrEqual, pair),
            Operator::Greater => return self.comparison(BinaryOp::Greater, pair),
            Operator::AtLeast => return self.comparison(BinaryOp::GreaterOrEqual, pair),
            Operator::In => return self.membership(left, right),
            Operator::Add => return self.addition(BinaryOp::Add, pair, wanted),
            Operator::Subtract => return self.addition(BinaryOp::Subtract, pair, wanted),
            Operator::Multiply => return self.product(BinaryOp::Multiply, pair),
            Operator::Divide => return self.product(BinaryOp::Divide, pair),
            Operator::Modulo => return self.product(BinaryOp::Modulo, pair),
            Operator::Or => (BinaryOp::Or, TypeId::TRUTH),
            Operator::And => (BinaryOp::And, TypeId::TRUTH),
            Operator::Within => (BinaryOp::Within, TypeId::THING),
        };
        (binary(op, self.typed(left, takes), self.typed(right, takes)), TypeId::TRUTH)
    }

    pub fn generic(&mut self, bound: Bound) -> TypeId {
        self.program.types.id(Type::Generic(bound))
    }

    /// The value, if its type is within the bound. Otherwise a number is asked for, as what was most likely meant.
    pub fn bounded(&mut self, expr: Expr, bound: Bound) -> Expr {
        let wanted = self.generic(bound);
        if self.program.types.fits(expr.ty, wanted) { expr } else { self.misfit(span(&expr), expr.ty, TypeId::NUMBER) }
    }

    fn quantity(&mut self, value: &'a tree::Expr<'a>) -> Expr {
        let hint = self.generic(Bound::Quantity);
        let expr = self.value(value, hint);
        self.bounded(expr, Bound::Quantity)
    }

    /// Whether a value needs its neighbour's type to say what it means.
    fn needs_neighbour(&self, value: &tree::Expr) -> bool {
        match value.kind {
            Written::Name(name) => {
                let first = self.meanings(name.text).next();
                first.and_then(|it| it.symbol()).is_some_and(|it| matches!(it, Symbol::Named(_)))
            }
            Written::Call(name, _) => name.text == "row" && self.names.find(&[Space::Function], name, Some).is_none(),
            _ => matches!(value.kind, Written::Prose(_) | Written::Amount(_)),
        }
    }

    /// Two values that are compared, with the one that says more about their type compiled first.
    fn comparison(&mut self, op: BinaryOp, [left, right]: &'a [tree::Expr<'a>; 2]) -> Found {
        let (is_turned, is_ordering) =
            (self.needs_neighbour(left), !matches!(op, BinaryOp::Equal | BinaryOp::NotEqual));
        let (leader, follower) = if is_turned { (right, left) } else { (left, right) };
        let hint = match literal_type(follower) {
            TypeId::UNKNOWN if is_ordering => self.generic(Bound::Quantity),
            TypeId::NUMBER | TypeId::DECIMAL => self.generic(Bound::Quantity),
            ty => ty,
        };
        let mut first = self.value(leader, hint);
        if is_ordering {
            first = self.bounded(first, Bound::Ordered);
        }
        let second = self.value(follower, first.ty);
        let ty = self.common_type(first.ty, &second);
        let (first, second) = (self.fitted(first, ty), self.fitted(second, ty));
        (if is_turned { binary(op, second, first) } else { binary(op, first, second) }, TypeId::TRUTH)
    }

    fn membership(&mut self, item: &'a tree::Expr<'a>, source: &'a tree::Expr<'a>) -> Found {
        let member = self.typed(item, TypeId::UNKNOWN);
        let (whole, held) = match &source.kind {
            Written::Range(ends, None) => {
                let (ends, ty) = self.range_ends(ends, member.ty);
                (placed((ExprKind::Range(ends, None), self.program.types.list_of(ty)), source.span), ty)
            }
            Written::List(_) => {
                let hint = self.program.types.list_of(member.ty);
                self.source(source, hint)
            }
            _ => self.source(source, TypeId::UNKNOWN),
        };
        if let Some(key) = self.key_of_table(whole.ty).filter(|_| !self.program.types.fits(member.ty, held)) {
            let row = ExprKind::Cell(Box::new(whole), Box::new(Access::Row(self.sought(member, key))));
            return (binary(BinaryOp::NotEqual, placed((row, held), source.span), nothing()), TypeId::TRUTH);
        }
        let (member, whole) = match (&whole.kind, member.ty, held) {
            (ExprKind::Range(..), TypeId::DECIMAL, TypeId::NUMBER) => (member, whole),
            (ExprKind::List(_), TypeId::DECIMAL, TypeId::NUMBER) => {
                let decimals = self.program.types.list_of(member.ty);
                (member, self.fitted(whole, decimals))
            }
            _ => (self.sought(member, held), whole),
        };
        (binary(BinaryOp::In, member, whole), TypeId::TRUTH)
    }

    /// A value that is looked for among others. It may well be of another kind, or be another word.
    pub fn sought(&mut self, expr: Expr, among: TypeId) -> Expr {
        let wanted = if among == TypeId::NOTHING { TypeId::UNKNOWN } else { self.program.types.loose(among) };
        self.fitted(expr, wanted)
    }

    pub fn negative(&mut self, inner: &'a tree::Expr<'a>, wanted: TypeId) -> Found {
        let is_amount = matches!(self.program.types[wanted], Type::Amount(_));
        let inner = if is_amount { self.value(inner, wanted) } else { self.quantity(inner) };
        let inner = self.bounded(inner, Bound::Quantity);
        match (inner.ty, inner.constant()) {
            (ty, Some(Value::Amount(it))) => (ExprKind::Constant(Amount { size: -it.size, ..**it }.into()), ty),
            (ty, _) => (binary(BinaryOp::Subtract, number(0), inner), ty),
        }
    }

    fn addition(&mut self, op: BinaryOp, [left, right]: &'a [tree::Expr<'a>; 2], wanted: TypeId) -> Found {
        let hint = self.program.types.loose(wanted);
        let left = self.value(left, hint);
        let left = if self.is_addable(op, left.ty) { left } else { self.misfit(span(&left), left.ty, TypeId::NUMBER) };
        let (right, ty) = self.addend(op, &left, right);
        let left = if self.program.types.item(ty).is_some() { self.fitted(left, ty) } else { left };
        (binary(op, left, right), ty)
    }

    pub fn is_addable(&self, op: BinaryOp, ty: TypeId) -> bool {
        match self.program.types[ty] {
            Type::Text | Type::State(_) => op == BinaryOp::Add,
            Type::Unknown | Type::Number | Type::Decimal | Type::Amount(_) => true,
            Type::List(_) | Type::Table(_) | Type::Map(..) => true,
            _ => false,
        }
    }

    /// What is added to a value or taken from it, and the type of the result.
    pub fn addend(&mut self, op: BinaryOp, left: &Expr, right: &'a tree::Expr<'a>) -> (Expr, TypeId) {
        match (self.program.types[left.ty].clone(), op) {
            (Type::Text | Type::State(_), _) => (self.typed(right, TypeId::TEXT), TypeId::TEXT),
            (Type::Table(row), BinaryOp::Subtract) if self.is_key_of(left.ty, right) => {
                let key = self.typed(right, self.key_of_table(left.ty).unwrap_or_default());
                let found = node(ExprKind::Cell(Box::new(left.clone()), Box::new(Access::Row(key))), row);
                (node(ExprKind::List(vec![found]), self.program.types.list_of(row)), left.ty)
            }
            (Type::List(item) | Type::Table(item), BinaryOp::Subtract) | (Type::Map(item, _), BinaryOp::Subtract) => {
                let (unwanted, list) = (self.items(right, item), self.program.types.list_of(item));
                (if item == TypeId::UNKNOWN { unwanted } else { self.sought(unwanted, list) }, left.ty)
            }
            (Type::List(item) | Type::Table(item), _) => {
                let more = self.items(right, item);
                let ty = self.common_list(left.ty, &more);
                (self.fitted(more, ty), ty)
            }
            (Type::Map(..), _) => {
                let more = self.value(right, left.ty);
                let ty = self.common_type(left.ty, &more);
                (self.fitted(more, ty), ty)
            }
            _ => {
                let right = self.value(right, left.ty);
                self.on_the_clock(op, left, &right).unwrap_or_else(|| self.like_quantities(left, right))
            }
        }
    }

    /// Whether a value is of the type of a table's first column, and not one of its rows.
    fn is_key_of(&mut self, table: TypeId, value: &'a tree::Expr<'a>) -> bool {
        let key = self.key_of_table(table).unwrap_or_default();
        let found = self.cx.report.muted(|| self.value(value, key).ty);
        found != TypeId::UNKNOWN && self.program.types.fits(found, key)
    }

    /// A time of day is moved by a length of time, and two of them are a length apart.
    fn on_the_clock(&mut self, op: BinaryOp, left: &Expr, right: &Expr) -> Option<(Expr, TypeId)> {
        let types = &mut self.program.types;
        let Type::Amount(id) = types[left.ty] else { return None };
        let unit = Some(&types.units[id.index()]).filter(|unit| unit.clock.is_some())?;
        let Some(length) = unit.length.map(|length| types.id(Type::Amount(length))) else {
            let help = "declare `unit duration \"0 minutes\"`, and end the `clock` line with `by duration`";
            self.cx.error("wrong-type", span(left), "this clock has no unit for lengths of time", help);
            return Some((right.clone(), TypeId::UNKNOWN));
        };
        Some(match op {
            BinaryOp::Subtract if right.ty == left.ty => (right.clone(), length),
            BinaryOp::Modulo => (self.fitted(right.clone(), length), length),
            BinaryOp::Divide => (self.fitted(right.clone(), length), TypeId::DECIMAL),
            _ => (self.fitted(right.clone(), length), left.ty),
        })
    }

    /// Where a single item is at fault, the error speaks of that.
    fn common_list(&mut self, list: TypeId, more: &Expr) -> TypeId {
        match (&more.kind, self.program.types.item(list)) {
            (ExprKind::List(items), Some(item))
                if items.len() == 1 && self.common_type(item, &items[0]) == TypeId::UNKNOWN =>
            {
                TypeId::UNKNOWN
            }
            _ if more.ty != list && self.fit(more.ty, list) == Fit::Widened => list,
            _ => self.common_type(list, more),
        }
    }

    /// A list of items, or one item as a list.
    fn items(&mut self, value: &'a tree::Expr<'a>, item: TypeId) -> Expr {
        let hint = self.program.types.loose(item);
        let (expr, types) = (self.value(value, hint), &self.program.types);
        let is_item = types.item(expr.ty).is_none() || (item != TypeId::UNKNOWN && types.fits(expr.ty, item));
        if !is_item {
            return expr;
        }
        let ty = self.list_of(expr.ty, value.span);
        placed((ExprKind::List(vec![expr]), ty), value.span)
    }

    /// The second of two quantities of one sort, and the type that covers them.
    fn like_quantities(&mut self, left: &Expr, right: Expr) -> (Expr, TypeId) {
        let (types, other) = (&self.program.types, right.ty);
        match (&types[left.ty], &types[other]) {
            (Type::Unknown, _) => (right, TypeId::UNKNOWN),
            (Type::Number, Type::Decimal) => (right, TypeId::DECIMAL),
            (Type::Number, Type::Amount(_)) if is_zero(left) => (right, other),
            (Type::Number | Type::Decimal, Type::Amount(_)) => (self.misfit(span(left), left.ty, right.ty), right.ty),
            _ => (self.fitted(right, left.ty), left.ty),
        }
    }

    fn product(&mut self, op: BinaryOp, [left, right]: &'a [tree::Expr<'a>; 2]) -> Found {
        let (left, right) = (self.quantity(left), self.quantity(right));
        if let Some((right, ty)) = (op != BinaryOp::Multiply).then(|| self.on_the_clock(op, &left, &right)).flatten() {
            return (binary(op, left, right), ty);
        }
        let is_amount = |it: &Expr| matches!(self.program.types[it.ty], Type::Amount(_));
        let other = right.ty;
        let (right, ty) = match (op, is_amount(&left), is_amount(&right)) {
            _ if right.ty == TypeId::UNKNOWN => return FAULTY,
            (BinaryOp::Multiply | BinaryOp::Divide, true, false) => (right, left.ty),
            (BinaryOp::Multiply, false, true) => (right, other),
            (BinaryOp::Multiply, true, true) | (BinaryOp::Divide, false, true) => {
                (self.misfit(span(&right), right.ty, TypeId::NUMBER), TypeId::UNKNOWN)
            }
            (BinaryOp::Divide, true, true) => (self.fitted(right, left.ty), TypeId::DECIMAL),
            _ => self.like_quantities(&left, right),
        };
        (binary(op, left, right), ty)
    }
}
