//! The prose that `now` assigns. Some is kept as it is written, to be worded each time it is read.

use prithee_story::{Deferred, Effect, Expr, FunctionId, Place, Prose, Variation};
use prithee_syntax::Span;

use crate::compiler::Compiler;

impl Compiler<'_, '_> {
    /// A description and its like are always kept. Other text is often a record of a moment, so it is kept only if it
    /// chooses its words. `{random}` there is a draw, made once.
    pub fn deferred(&mut self, place: &Place, value: Expr, span: Span) -> Expr {
        let is_kept = match (&value, place) {
            (_, Place::Local(_)) => false,
            (Expr::If(parts), _) => {
                let [condition, yes, no] = (**parts).clone();
                return Expr::If(Box::new([
                    condition,
                    self.deferred(place, yes, span),
                    self.deferred(place, no, span),
                ]));
            }
            (Expr::Prose(_), Place::Property(_, id)) if self.program.is_standard(*id) => true,
            (Expr::Prose(parts), _) => {
                holds(parts, |part| !part.choices().is_empty())
                    && !holds(parts, |part| matches!(part, Prose::Vary(Variation::Random, _)))
            }
            _ => false,
        };
        let inner = if is_kept { within(&value) } else { return value };
        if inner.iter().any(|expr| changes(expr) || reads(expr, place)) {
            return value;
        }
        let mut captures: Vec<_> =
            inner.iter().filter_map(|expr| if let Expr::Local(local) = expr { Some(*local) } else { None }).collect();
        captures.retain(|&local| self.scope.names.iter().any(|name| name.local == Some(local)));
        captures.sort_unstable();
        captures.dedup();
        let mut formula = self.formula_of(span, value.clone());
        formula.params = captures.last().map_or(0, |last| last + 1);
        let prose = self.add_prose(formula, span, &captures);
        let callee =
            |expr: &&Expr| -> Option<FunctionId> { if let Expr::Call(id, _) = expr { Some(*id) } else { None } };
        self.purity.deferred_calls.extend(inner.iter().filter_map(callee).map(|function| (prose, function)));
        Expr::Deferred(Box::new(Deferred { prose, captures, words: value }))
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

fn changes(expr: &Expr) -> bool {
    matches!(expr, Expr::Try(_) | Expr::Create(_))
        || matches!(expr, Expr::Builtin(builtin, _) if builtin.signature().effect == Effect::Changes)
}

/// Prose that is made from what it replaces would never be done with wording itself.
fn reads(expr: &Expr, place: &Place) -> bool {
    match (expr, place) {
        (Expr::Variable(read), Place::Variable(set)) => read == set,
        (Expr::Property(_, read), Place::Property(_, set)) => read == set,
        _ => false,
    }
}
