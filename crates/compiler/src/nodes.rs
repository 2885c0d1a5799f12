//! Pieces of the typed tree that the compiler adds by itself. They have no place in the source.

use prithee_story::{BinaryOp, Expr, ExprKind, Extent, Local, Selection, TypeId};
use prithee_world::Value;

pub fn node(kind: ExprKind, ty: TypeId) -> Expr {
    Expr::new(kind, ty, Extent::default())
}

/// A value of the type `truth`.
pub fn truth(kind: ExprKind) -> Expr {
    node(kind, TypeId::TRUTH)
}

pub fn boolean(value: bool) -> Expr {
    truth(ExprKind::Constant(value.into()))
}

pub fn number(number: i64) -> Expr {
    node(ExprKind::Constant(Value::Number(number)), TypeId::NUMBER)
}

pub fn nothing() -> Expr {
    node(ExprKind::Constant(Value::Nothing), TypeId::NOTHING)
}

pub fn binary(op: BinaryOp, left: Expr, right: Expr) -> ExprKind {
    ExprKind::Binary(op, Box::new(left), Box::new(right))
}

pub fn not(condition: Expr) -> Expr {
    truth(ExprKind::Not(Box::new(condition)))
}

pub fn and(one: Expr, other: Expr) -> Expr {
    truth(binary(BinaryOp::And, one, other))
}

/// Every item of the source, in its own order.
pub fn each_in(local: Local, source: Expr) -> Selection {
    Selection {
        local,
        position: None,
        source,
        filter: None,
        order: None,
        is_descending: false,
        gives: None,
        is_this: false,
    }
}

/// Likewise, with each item as `this`.
pub fn each_as_this(local: Local, source: Expr) -> Selection {
    Selection { is_this: true, ..each_in(local, source) }
}
