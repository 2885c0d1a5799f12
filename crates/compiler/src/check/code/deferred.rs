//! The prose that `now` assigns. Some is kept as it is written, to be worded each time it is read.

use prithee_story::{Deferred, Expr, ExprKind, Prose, Root, Variation};
use prithee_syntax::Span;

use crate::check::Checker;

impl Checker<'_> {
    /// A description and its like are always kept. Other text is often a record of a moment, so it is kept only if it
    /// chooses its words. `{random}` there is a draw, made once.
    pub fn deferred(&mut self, place: &Root, value: Expr, span: Span) -> Expr {
        let is_kept = match (&value.kind, place) {
            (_, Root::Local(_)) => false,
            (ExprKind::If(parts), _) => {
                let [condition, yes, no] = (**parts).clone();
                let parts = [condition, self.deferred(place, yes, span), self.deferred(place, no, span)];
                return Expr { kind: ExprKind::If(Box::new(parts)), ..value };
            }
            (ExprKind::Prose(_), Root::Property(_, id)) if self.program.is_standard(*id) => true,
            (ExprKind::Prose(parts), _) => {
                holds(parts, |part| !part.choices().is_empty())
                    && !holds(parts, |part| matches!(part, Prose::Vary(Variation::Random, _)))
            }
            _ => false,
        };
        let inner = if is_kept { within(&value) } else { return value };
        if inner.iter().any(|expr| reads(expr, place)) {
            return value;
        }
        let local = |expr: &&Expr| if let ExprKind::Local(local) = expr.kind { Some(local) } else { None };
        let mut captures: Vec<_> = inner.iter().filter_map(local).collect();
        captures.retain(|&local| self.scope.name_of(local).is_some());
        captures.sort_unstable();
        captures.dedup();
        let mut formula = self.formula_of(span, value.clone());
        formula.params = captures.last().map_or(0, |last| last + 1);
        let (prose, ty, extent) = (self.add_passage(formula, &captures, false), value.ty, value.extent);
        self.out.assigned_prose.insert(prose);
        Expr::new(ExprKind::Deferred(Box::new(Deferred { prose, captures, words: value })), ty, extent)
    }
}

fn holds(parts: &[Prose], is_it: fn(&Prose) -> bool) -> bool {
    parts.iter().any(|part| match part {
        Prose::Styled(_, inner) => holds(inner, is_it),
        _ => is_it(part) || part.choices().into_iter().any(|choice| holds(choice, is_it)),
    })
}

/// Every value inside this one, at any depth.
fn within(value: &Expr) -> Vec<&Expr> {
    let (mut found, mut next) = (value.parts(), 0);
    while let Some(&expr) = found.get(next) {
        found.extend(expr.parts());
        next += 1;
    }
    found
}

/// Prose that is made from what it replaces would never be done with wording itself.
fn reads(expr: &Expr, place: &Root) -> bool {
    match (&expr.kind, place) {
        (ExprKind::Variable(read), Root::Variable(set)) => read == set,
        (ExprKind::Property(_, read), Root::Property(_, set)) => read == set,
        _ => false,
    }
}
