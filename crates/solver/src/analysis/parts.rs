//! Takes values apart.

use prithee_model::ThingId;
use prithee_story::{Attempt, Expr, Prose};
use prithee_world::Value;

pub fn constant(expr: &Expr) -> Option<ThingId> {
    if let Expr::Constant(Value::Thing(thing)) = expr { Some(*thing) } else { None }
}

pub fn parts_of(attempt: &Attempt) -> impl Iterator<Item = &Expr> {
    attempt.args.iter().chain(&attempt.actor)
}

/// The values directly inside one.
pub fn parts(expr: &Expr) -> Vec<&Expr> {
    match expr {
        Expr::Property(inner, _) | Expr::Has(inner, _) | Expr::Not(inner) => vec![inner],
        Expr::Related(_, one, other) | Expr::Binary(_, one, other) => vec![one, other],
        Expr::If(parts) => parts.iter().collect(),
        Expr::List(items) | Expr::Call(_, items) | Expr::Builtin(_, items) => items.iter().collect(),
        Expr::Select(_, selection) => selection.filter.iter().chain([&selection.source]).collect(),
        Expr::Try(attempt) => parts_of(attempt).collect(),
        Expr::Message(call) => call.args.iter().map(|arg| &arg.1).collect(),
        Expr::Prose(prose) => {
            let mut found = Vec::new();
            each_piece(prose, &mut |piece| match piece {
                Prose::Value(value, _) | Prose::NumberWords(value) => found.push(value),
                Prose::If(branches, _) => found.extend(branches.iter().map(|branch| &branch.0)),
                _ => {}
            });
            found
        }
        Expr::Constant(_) | Expr::Local(_) | Expr::Variable(_) | Expr::Actor | Expr::Here | Expr::This => Vec::new(),
        Expr::Every(_) | Expr::Doing(_) | Expr::Create(_) => Vec::new(),
    }
}

pub fn each_piece<'p>(prose: &'p [Prose], visit: &mut impl FnMut(&'p Prose)) {
    for piece in prose {
        visit(piece);
        match piece {
            Prose::Styled(_, inner) => each_piece(inner, visit),
            Prose::If(branches, otherwise) => {
                branches.iter().map(|branch| &branch.1).chain([otherwise]).for_each(|inner| each_piece(inner, visit));
            }
            Prose::Vary(_, choices) => choices.iter().for_each(|inner| each_piece(inner, visit)),
            Prose::Words(_) | Prose::Value(..) | Prose::Verb(_) | Prose::NumberWords(_) => {}
        }
    }
}
