//! Cuts prose into passages: stretches that are printed whole, or not at all.

use prithee_story::{BinaryOp, Builtin, Expr, ExprKind, Program, Prose};
use prithee_world::Value;

/// The fixed words of a passage. Values and choices are printed between its pieces.
pub(crate) type Passage = Vec<String>;

pub(crate) fn of_value(program: &Program, value: &Value) -> Vec<Passage> {
    match value {
        Value::Text(text) => vec![vec![text.to_string()]],
        Value::Prose(id, _) => of_expr(program, &program.prose[id.index()].text.expr),
        Value::List(items) => items.iter().flat_map(|item| of_value(program, item)).collect(),
        Value::Record(_, fields) => of_cells(program, fields.iter()),
        Value::Map(entries) => of_cells(program, entries.values()),
        _ => Vec::new(),
    }
}

/// A cell of one word is more likely to be looked up than shown.
fn of_cells<'v>(program: &Program, cells: impl Iterator<Item = &'v Value>) -> Vec<Passage> {
    let is_word = |cell: &&Value| matches!(cell, Value::Text(text) if !text.to_string().trim().contains(' '));
    cells.filter(|cell| !is_word(cell)).flat_map(|cell| of_value(program, cell)).collect()
}

/// Those that the expression may give. Texts that it only tests are left out.
pub(crate) fn of_expr(program: &Program, expr: &Expr) -> Vec<Passage> {
    let all = |inner: &[Expr]| inner.iter().flat_map(|expr| of_expr(program, expr)).collect();
    match &expr.kind {
        ExprKind::Constant(value) => of_value(program, value),
        ExprKind::Prose(parts) => of_prose(parts),
        ExprKind::Deferred(deferred) => of_expr(program, &deferred.words),
        ExprKind::Narrow(inner) => of_expr(program, inner),
        ExprKind::If(parts) => all(&parts[1..]),
        ExprKind::List(items) | ExprKind::Builtin(Builtin::Pick, items) => all(items),
        ExprKind::Binary(BinaryOp::Add, left, right) => [of_expr(program, left), of_expr(program, right)].concat(),
        _ => Vec::new(),
    }
}

fn of_prose(parts: &[Prose]) -> Vec<Passage> {
    let mut found = vec![Passage::new()];
    gather(parts, &mut found);
    found
}

fn gather(parts: &[Prose], found: &mut Vec<Passage>) {
    for part in parts {
        match part {
            Prose::Words(words) => found[0].push(words.to_string()),
            Prose::Styled(_, inner) => gather(inner, found),
            _ => found.extend(part.choices().into_iter().flat_map(of_prose)),
        }
    }
}
