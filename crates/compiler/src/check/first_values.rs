//! The values that variables, properties, fields and tables start with.

use std::sync::Arc;

use prithee_story::{Declared, Expr, ExprKind, Type, TypeId};
use prithee_syntax::limits::LIST_ITEMS;
use prithee_syntax::tree::{self, Name, Node, Variable};
use prithee_world::{ActionValue, Key, NamedId, PropertyId, TraitId, Value};

use super::Checker;
use super::code::{placed, span};
use super::scope::Scope;
use crate::declare::Shapes;
use crate::symbol::{Space, Symbol};

impl<'a> Checker<'a> {
    pub fn compile_usual_fields(&mut self) {
        for &record in &self.signatures.record_order {
            let written = self.cx.enter(self.outline.records[record].fields);
            for (at, field) in written.iter().enumerate().take(self.program.types.records[record].fields.len()) {
                let Some(value) = &field.value else { continue };
                self.scope = Scope { is_constant: true, ..Scope::new("record", field.name.text) };
                let expr = self.typed(value, self.program.types.records[record].fields[at].ty);
                self.program.types.records[record].fields[at].usual = Some(self.constant(expr));
            }
        }
    }

    pub fn compile_variables(&mut self) {
        for &(id, variable) in self.outline.variables.iter().chain(&self.outline.first_values) {
            let (variable, ty) = (self.cx.enter(variable), self.program.variables[id.index()].ty);
            self.program.variables[id.index()].initial = self.initial(Scope::new(variable.name.text, ""), variable, ty);
        }
        for &(id, table) in &self.outline.tables {
            let table = self.cx.enter(table);
            let rows = table.rows.iter().map(|row| self.table_row(table.id, self.outline.rows[&id], row)).collect();
            self.program.variables[id.index()].initial = rows;
        }
        for &(name, rows) in &self.outline.more_rows {
            let (rows, is_table) = (self.cx.enter(rows), |id: &_| self.outline.rows.contains_key(id));
            let table = |it: Symbol| it.variable().filter(is_table);
            let Some(id) = self.names.resolve(&[Space::Value], name, "a table", table) else { continue };
            let more: Vec<_> = rows.iter().map(|row| self.table_row(name, self.outline.rows[&id], row)).collect();
            if let Value::List(all) = &mut self.program.variables[id.index()].initial {
                Arc::make_mut(all).extend(more);
            }
        }
        for (index, &(_, property)) in (PropertyId::CORE.len()..).zip(&self.outline.properties) {
            let (property, ty) = (self.cx.enter(property), self.properties.all[index].ty);
            let scope = Scope::new("thing", property.name.text).within(Some(Shapes::THING));
            self.program.properties[index].initial = self.initial(scope, property, ty);
            let (program, at) = (&mut self.program, self.cx.at(property.name.span));
            if let (Type::Named(_), Some(thing)) =
                (&program.types[ty], &mut program.traits[TraitId::THING.index()].kind)
            {
                Arc::make_mut(thing).states.push(Declared { at, property: PropertyId::at(index), ty });
            }
        }
    }

    fn table_row(&mut self, table: Name<'a>, ty: TypeId, row: &'a Node<Vec<tree::Expr<'a>>>) -> Value {
        let Type::Record(record) = self.program.types[ty] else { return Value::Nothing };
        let (fields, cells) = (self.outline.records[record.index()].fields.tree, row.kind.len());
        if cells > fields.len() || fields[cells..].iter().any(|field| field.value.is_none()) {
            let names: Vec<_> = fields.iter().take(20).map(|field| field.name.text).collect();
            let message = format!("this row has {cells} of the table's {} columns", fields.len());
            self.cx.error("argument-count", row.span, message, format!("give each, with commas: {}", names.join(", ")));
            return Value::Nothing;
        }
        let first = row.kind.first().map_or("", |cell| self.cx.text(cell.span));
        self.scope = Scope { is_constant: true, ..Scope::new(table.text, first) };
        let kind = self.record(record, table, row.kind.iter().map(|cell| (None, cell)).collect());
        self.constant(placed((kind, ty), row.span))
    }

    pub fn initial(&mut self, scope: Scope<'a>, variable: &'a Variable<'a>, ty: TypeId) -> Value {
        match &variable.value {
            Some(value) => self.first_value(scope, value, ty),
            None => self.program.types.blank(ty),
        }
    }

    /// The value that a variable or property starts with. Prose is worded afresh each time it is read.
    pub fn first_value(&mut self, scope: Scope<'a>, value: &'a tree::Expr<'a>, wanted: TypeId) -> Value {
        let is_constant = !matches!(value.kind, tree::ExprKind::Prose(_));
        // Prose inside a list or record may be carried anywhere, so it has no `this`.
        let this = scope.this.filter(|_| wanted == TypeId::TEXT);
        self.scope = Scope { is_constant, this, ..scope };
        let errors = self.cx.report.error_count();
        match self.typed(value, wanted) {
            Expr { kind: ExprKind::Constant(value), .. } => value,
            expr if wanted == TypeId::TEXT => {
                Value::Prose(self.add_passage(self.formula_of(value.span, expr), &[], false), None)
            }
            expr if errors == self.cx.report.error_count() => self.constant(expr),
            _ => Value::Nothing,
        }
    }

    /// Works out a value that is written outright, or reports the part that is not.
    fn constant(&mut self, expr: Expr) -> Value {
        let (at, errors) = (span(&expr), self.cx.report.error_count());
        match expr.kind {
            ExprKind::Constant(value) => return value,
            ExprKind::List(items) => return items.into_iter().map(|item| self.constant(item)).collect(),
            ExprKind::Record(id, fields) => {
                return Value::Record(id, Arc::new(fields.into_iter().map(|it| self.constant(it)).collect()));
            }
            ExprKind::Map(entries) if entries.iter().all(|entry| !matches!(entry[0].kind, ExprKind::Prose(_))) => {
                let entries = entries.into_iter().map(|[key, item]| (Key(self.constant(key)), self.constant(item)));
                return Value::Map(Arc::new(entries.collect()));
            }
            ExprKind::Action(call) => {
                let actor = call.actor.and_then(|actor| self.constant(actor).thing()).unwrap_or(self.program.player);
                let args = call.args.into_iter().map(|arg| self.constant(arg)).collect();
                return Value::Action(Arc::new(ActionValue { action: call.action, actor, args }));
            }
            ExprKind::Range(ends, step) => {
                let [first, last] = ends.map(|end| self.constant(end));
                let step = step.map_or(Value::Number(1), |step| self.constant(*step));
                if let Some(items) = listed(&first, &last, &step).filter(|it| self.cx.affords(it.len(), at)) {
                    return items.into_iter().collect();
                }
            }
            kind @ (ExprKind::Prose(_) | ExprKind::Message(_)) => {
                return Value::Prose(self.add_passage(self.formula_of(at, Expr { kind, ..expr }), &[], true), None);
            }
            _ => {}
        }
        if errors == self.cx.report.error_count() && expr.ty != TypeId::UNKNOWN {
            let help = "start it with a plain value, and work it out with `now` under `on start`";
            self.cx.error("not-constant", at, "this cannot be known before the story starts", help);
        }
        Value::Nothing
    }
}

/// A range's items, unless there are more than a list can be written with.
fn listed(first: &Value, last: &Value, step: &Value) -> Option<Vec<Value>> {
    let (first, last, step, item): (_, _, _, fn(i64) -> Value) = match (first, last, step) {
        (&Value::Number(first), &Value::Number(last), &Value::Number(step)) => (first, last, step, Value::Number),
        (Value::Named(first), Value::Named(last), &Value::Number(step)) => {
            (first.0.into(), last.0.into(), step, |id| Value::Named(NamedId(id as u32)))
        }
        _ => return None,
    };
    let all = std::iter::successors(Some(first), |it| it.checked_add(step));
    let items: Vec<_> =
        all.take_while(|&it| if step < 0 { it >= last } else { it <= last }).take(LIST_ITEMS + 1).map(item).collect();
    (items.len() <= LIST_ITEMS).then_some(items)
}
