//! Gives ids and names to named values, records, tables and units.

use prithee_story::{NamedValue, Record, Type, TypeId, Unit, ValueSet, ValueSetId};
use prithee_syntax::tree::{self, Name, Node, Table, UnitLine, Variable};
use prithee_world::{NamedId, RecordId, UnitId};
use rustc_hash::FxHashSet;

use super::Declarer;
use super::outline::{RecordOutline, Replaceable};
use crate::limits;
use crate::names::spaced;
use crate::symbol::{Space, Symbol};

impl<'a> Declarer<'a> {
    fn declare_type(&mut self, name: Name<'a>, ty: Type) {
        let id = self.program.types.id(ty);
        self.names.define(Space::Type, name, Symbol::Type(id));
    }

    pub fn declare_values(&mut self, name: Name<'a>, values: &'a [tree::NamedValue<'a>]) {
        if values.is_empty() {
            let help = format!("write it like `values {}: cold, warm, hot`", name.text);
            return self.cx.error("missing-line", name.span, "this has no values", help);
        }
        let (types, mut given) = (&mut self.program.types, FxHashSet::default());
        let (set, first) = (ValueSetId::at(types.value_sets.len()), types.named_values.len() as u32);
        for tree::NamedValue { id, words } in values {
            if !given.insert(id.text) {
                self.cx.repeated(id.span, &format!("`{}`", id.text));
                continue;
            }
            self.names.define(Space::Named, *id, Symbol::Named(NamedId::at(types.named_values.len())));
            let own = words.is_empty().then(|| spaced(id.text).into());
            let words = words.iter().map(|word| word.text.as_ref().into()).chain(own).collect();
            types.named_values.push(NamedValue { key: id.text.into(), set, words });
        }
        let values = first..types.named_values.len() as u32;
        types.value_sets.push(ValueSet { key: self.cx.key(name.text), at: self.cx.at(name.span), values });
        self.outline.value_sets.push(types.id(Type::Named(set)));
        self.declare_type(name, Type::Named(set));
    }

    pub fn declare_record(&mut self, name: Name<'a>, fields: &'a Vec<Variable<'a>>) {
        let record = self.add_record(name, fields, None);
        self.declare_type(name, record);
    }

    fn add_record(&mut self, name: Name, fields: &'a Vec<Variable<'a>>, table: Option<&'a Table<'a>>) -> Type {
        let key = self.cx.key(&if table.is_some() { format!("{}/row", name.text) } else { name.text.into() });
        self.program.types.records.push(Record { key, at: self.cx.at(name.span), fields: Vec::new() });
        self.outline.records.push(RecordOutline { fields: self.cx.here(fields), table });
        Type::Record(RecordId::at(self.outline.records.len() - 1))
    }

    pub fn declare_table(&mut self, table: &'a Table<'a>) {
        let id = self.add_variable(table.id.text, table.id.span, TypeId::UNKNOWN);
        self.names.define(Space::Value, table.id, Symbol::Variable(id));
        self.outline.tables.push((id, self.cx.here(table)));
        if table.record.is_none() {
            let row = self.add_record(table.id, &table.columns, Some(table));
            self.outline.rows.insert(id, self.program.types.id(row));
        }
    }

    /// Finds the record of each `table NAME of RECORD`.
    pub fn find_rows(&mut self) {
        for &(id, table) in &self.outline.tables {
            let Some(name) = self.cx.enter(table).record else { continue };
            let record = |it: Symbol| it.as_type().filter(|&ty| matches!(self.program.types[ty], Type::Record(_)));
            let row = self.names.resolve(&[Space::Type], name, "a record", record);
            self.outline.rows.insert(id, row.unwrap_or_default());
        }
    }

    pub fn declare_unit(&mut self, name: Name<'a>, lines: &'a Vec<Node<UnitLine<'a>>>) {
        if self.outline.units.len() == limits::UNITS {
            let message = format!("there can be at most {} units", limits::UNITS);
            return self.cx.error("too-many", name.span, message, "use a decimal for the rarer ones");
        }
        self.declare_type(name, Type::Amount(UnitId::at(self.outline.units.len())));
        self.program.types.units.push(Unit {
            key: self.cx.key(name.text),
            at: self.cx.at(name.span),
            ..Unit::default()
        });
        self.outline.units.push(Replaceable::new(self.cx.here(lines)));
    }
}
