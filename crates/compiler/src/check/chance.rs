//! Chance in a rule's `when`.
//!
//! A `when` is tested unseen, any number of times, so it can draw nothing. The terms that draw move to the head of the
//! rule's block, which gives way if they do not hold.

use prithee_story::{Block, Effect, Expr, ExprKind, Formula, Statement, StatementKind};

use crate::nodes::{and, boolean};

pub fn draw_in_block(when: &mut Formula, body: &mut Block) {
    if !draws(&when.expr) {
        return;
    }
    let (drawn, settled) = when.expr.terms().into_iter().cloned().partition(draws);
    let gives_way = vec![Statement { at: when.at, kind: StatementKind::Continue }];
    let kind = StatementKind::If(vec![(all_of(drawn), Vec::new())], gives_way);
    body.statements.insert(0, Statement { at: when.at, kind });
    body.locals = body.locals.max(when.locals);
    when.expr = all_of(settled);
}

/// Prose is left out, since its draws are held still when it is only compared.
fn draws(expr: &Expr) -> bool {
    let mut found = matches!(&expr.kind, ExprKind::Builtin(it, _) if it.signature().effect == Effect::Draws);
    if !matches!(expr.kind, ExprKind::Prose(_)) {
        expr.for_each_part(&mut |part| found = found || draws(part));
    }
    found
}

fn all_of(terms: Vec<Expr>) -> Expr {
    terms.into_iter().reduce(and).unwrap_or_else(|| boolean(true))
}
