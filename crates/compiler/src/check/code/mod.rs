//! Values, prose and statements.

mod action;
mod call;
mod collection;
mod deferred;
mod expression;
mod fit;
mod frame;
mod generic;
mod history;
mod member;
mod name;
mod operator;
mod place;
mod predicate;
mod prose;
mod statement;

use prithee_story::{Expr, ExprKind, Extent, TypeId};
use prithee_syntax::Span;
use prithee_world::Value;

pub use statement::STOPPED;

/// A value and its type, before it is given its place.
pub type Found = (ExprKind, TypeId);

/// What stands for a value whose fault has been reported.
pub const FAULTY: Found = (ExprKind::Constant(Value::Nothing), TypeId::UNKNOWN);

pub fn placed((kind, ty): Found, span: Span) -> Expr {
    Expr::new(kind, ty, Extent { start: span.start, end: span.end })
}

pub fn span(expr: &Expr) -> Span {
    Span { start: expr.extent.start, end: expr.extent.end }
}

fn is_zero(expr: &Expr) -> bool {
    matches!(expr.kind, ExprKind::Constant(Value::Number(0)))
}
