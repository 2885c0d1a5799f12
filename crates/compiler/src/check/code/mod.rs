//! Values, prose and statements.

mod action;
mod call;
mod collection;
mod deferred;
mod expression;
mod fit;
mod generic;
mod history;
mod member;
mod name;
mod operator;
mod place;
mod prose;
mod statement;
mod test;
mod unit;

use prithee_story::{BinaryOp, Expr, ExprKind, Extent, TypeId};
use prithee_syntax::Span;
use prithee_world::Value;

pub use statement::STOPPED;

/// A value and its type, before it is given its place.
pub type Found = (ExprKind, TypeId);

/// What stands for a value whose fault has been reported.
pub const FAULTY: Found = (ExprKind::Constant(Value::Nothing), TypeId::UNKNOWN);

pub fn placed((kind, ty): Found, span: Span) -> Expr {
    Expr { kind, ty, extent: Extent { start: span.start, end: span.end } }
}

pub fn span(expr: &Expr) -> Span {
    Span { start: expr.extent.start, end: expr.extent.end }
}

/// A value that the compiler adds, which has no place.
pub fn node(kind: ExprKind, ty: TypeId) -> Expr {
    placed((kind, ty), Span::default())
}

pub fn number(number: i64) -> Expr {
    node(ExprKind::Constant(Value::Number(number)), TypeId::NUMBER)
}

pub fn binary(op: BinaryOp, left: Expr, right: Expr) -> ExprKind {
    ExprKind::Binary(op, Box::new(left), Box::new(right))
}

fn is_zero(expr: &Expr) -> bool {
    matches!(expr.kind, ExprKind::Constant(Value::Number(0)))
}
