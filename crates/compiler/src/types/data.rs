//! The formats of units, and the fields of records and tables.

use prithee_story::{Field, Notation, Type, TypeId, Unit};
use prithee_syntax::Span;
use prithee_syntax::limits::VALUE_DEPTH;
use prithee_syntax::tree::{Name, Node, Quoted, UnitLine};
use prithee_world::RecordId;

use super::{Relate, Typer, decimal};
use crate::context::Context;
use crate::limits;
use crate::sources::span_of;
use crate::symbol::{Space, Symbol};
use crate::uses::Target;

impl Typer<'_, '_> {
    pub fn read_units(&mut self) {
        for (outline, unit) in self.declared.outline.units.iter().zip(&mut self.program.types.units) {
            let original = self.cx.enter(outline.original());
            read_unit(self.cx, original, unit);
            for &version in &outline.versions[1..] {
                let mut new = Unit { key: unit.key.clone(), at: unit.at, ..Unit::default() };
                let lines = self.cx.enter(version);
                read_unit(self.cx, lines, &mut new);
                if let Some(line) = lines.first().filter(|_| new.clock.is_some() != unit.clock.is_some()) {
                    let help = "keep the `clock` line if it had one, and otherwise leave it out";
                    self.cx.error("bad-replacement", line.span, "a unit stays a clock, or stays none", help);
                }
                let replaced = Some(Box::new(std::mem::take(unit)));
                *unit = Unit { replaced, ..new };
            }
        }
        (0..self.program.types.units.len()).for_each(|unit| self.find_length(unit));
    }

    fn find_length(&mut self, clock: usize) {
        let types = &mut self.program.types;
        for line in self.cx.enter(self.declared.outline.units[clock].original()) {
            let UnitLine::Clock(_, Some(name)) = line.kind else { continue };
            let length = |symbol: Symbol| match types[symbol.as_type()?] {
                Type::Amount(id) if types.units[id.index()].clock.is_none() => Some(id),
                _ => None,
            };
            types.units[clock].length = self.declared.names.resolve(&[Space::Type], name, "a unit of minutes", length);
        }
    }

    pub fn type_records(&mut self) {
        let (cx, declared) = (self.cx, self.declared);
        for (id, record) in (0..).map(RecordId).zip(&declared.outline.records) {
            let (written, mut fields) = (cx.enter(record.fields), Vec::<Field>::new());
            cx.is_too_many(
                written.iter().map(|it| it.name.span),
                limits::FIELDS,
                "fields",
                "put some in another record",
            );
            for (at, field) in written.iter().enumerate().take(limits::FIELDS) {
                if fields.iter().any(|earlier| earlier.name == field.name.text) {
                    cx.repeated(field.name.span, &format!("`{}`", field.name.text));
                }
                cx.note(field.name, || Some(Target::Field(id, at)));
                let cells = record.table.iter().flat_map(|table| &table.rows).filter_map(|row| row.kind.get(at));
                let mut values = field.value.iter().chain(cells).peekable();
                let ty = match &field.ty {
                    Some(ty) => declared.type_named(self.program, ty),
                    None if values.peek().is_none() => TypeId::THING,
                    None => {
                        let common = declared.common_type(self.program, values);
                        self.program.types.loose(common)
                    }
                };
                fields.push(Field { name: field.name.text.into(), ty, usual: None });
            }
            if fields.is_empty() {
                let at = span_of(self.program.types.records[id.index()].at);
                cx.error(
                    "missing-line",
                    at,
                    "this has no fields",
                    "name them in brackets, as in `(place, price: number)`",
                );
            }
            self.program.types.records[id.index()].fields = fields;
        }
        let mut depths = vec![None; declared.outline.records.len()];
        (0..depths.len()).for_each(|record| _ = self.record_depth(record, 0, &mut depths));
        for &(id, _) in &declared.outline.tables {
            self.program.variables[id.index()].ty = self.program.types.id(Type::Table(declared.outline.rows[&id]));
        }
    }

    /// How deep a record's values go. A field that would make that endless, or too deep, is reported and loses its type.
    fn record_depth(&mut self, record: usize, above: usize, depths: &mut [Option<usize>]) -> usize {
        if let Some(depth) = depths[record].or((above > VALUE_DEPTH).then_some(above)) {
            return depth;
        }
        depths[record] = Some(VALUE_DEPTH);
        let mut deepest = 0;
        for at in 0..self.program.types.records[record].fields.len() {
            let (types, ty) = (&self.program.types, self.program.types.records[record].fields[at].ty);
            let key = if let Type::Map(key, _) = types[ty] { key } else { ty };
            let inner =
                [types.innermost(ty), key].map(|it| if let Type::Record(id) = types[it] { Some(id) } else { None });
            let (own, inner) = (types.depth(ty), inner.into_iter().flatten());
            let depth = own + inner.map(|id| self.record_depth(id.index(), above + 1, depths)).max().unwrap_or(0);
            if depth >= VALUE_DEPTH {
                let name = self.cx.enter(self.declared.outline.records[record].fields)[at].name;
                let message = format!("through `{}`, this record holds itself, or is nested too deeply", name.text);
                self.cx.error("too-deep", name.span, message, "keep the records in a table, and hold a key here");
                self.program.types.records[record].fields[at].ty = TypeId::UNKNOWN;
            } else {
                deepest = deepest.max(depth);
            }
        }
        self.signatures.record_order.push(record);
        *depths[record].insert(deepest + 1)
    }
}

fn read_unit(cx: &Context, lines: &[Node<UnitLine>], unit: &mut Unit) {
    let errors = cx.report.error_count();
    let formats = lines.iter().flat_map(|line| match &line.kind {
        UnitLine::Formats { formats, .. } => &formats[..],
        _ => &[],
    });
    if cx.is_too_many(formats.map(|it| it.span), limits::UNITS, "formats for one unit", "keep the usual ones") {
        return;
    }
    lines.iter().for_each(|line| read_unit_line(cx, line, unit));
    let is_own = unit.at.module == cx.module();
    let span = lines.first().filter(|_| !is_own).map_or(span_of(unit.at), |line| line.span);
    let prints = |line: &Node<_>| !matches!(line.kind, UnitLine::Formats { is_printed: false, .. });
    if !lines.iter().any(prints) && errors == cx.report.error_count() {
        let help = format!("give it a format, as in `unit {} \"0 kg\"`", unit.key);
        cx.error("missing-line", span, "this unit has no way to be printed", help);
    } else if unit.clock.is_some() && !unit.lines.is_empty() {
        let help = "put them under `unit duration`, and end the `clock` line with `by duration`";
        cx.error("bad-format", span, "lengths of time need a unit of their own", help);
    }
}

fn read_unit_line(cx: &Context, line: &Node<UnitLine>, unit: &mut Unit) {
    match &line.kind {
        UnitLine::Error => {}
        UnitLine::Formats { is_printed, formats, sizes } => {
            unit.lines.extend(notation(cx, line.span, formats, sizes, *is_printed));
        }
        UnitLine::Clock(words, _) if ![0, 2, 4].contains(&words.len()) => {
            let help = "write `clock \"am\", \"pm\"`, or `clock` alone for one of 24 hours";
            cx.error(
                "bad-format",
                line.span,
                "a clock has two words, or four with those for noon and midnight, or none",
                help,
            );
        }
        UnitLine::Clock(words, _) => {
            if unit.clock.replace(words.iter().map(|word| word.text.as_ref().into()).collect()).is_some() {
                cx.repeated(line.span, "`clock`");
            }
        }
    }
}

fn notation(cx: &Context, line: Span, formats: &[Quoted], sizes: &[Name], is_printed: bool) -> Option<Notation> {
    let sizes: Vec<_> = sizes.iter().map(|size| decimal(cx, size.text, size.span)).collect();
    let texts: Vec<&str> = formats.iter().map(|format| &*format.text).collect();
    let report = |(at, message): (usize, String)| {
        let help = "write it like `\"$0.00\"`, `\"0 kg\" = 1000` or `\"0 ft 0 in\" = 12, 1`";
        cx.error("bad-format", formats.get(at).map_or(line, |format| format.span), message, help);
    };
    Notation::new(&texts, &sizes, is_printed).map_err(report).ok()
}
