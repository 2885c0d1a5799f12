//! Named values, records, tables and units.

use super::cursor::Parser;
use crate::keywords;
use crate::tree::{Item, NamedValue, Table, UnitLine};

const VALUES_EXAMPLE: &str = "values heat: cold, warm, hot";
const UNIT_EXAMPLE: &str = "unit weight \"0 g\", \"0 grams\"";

impl<'a> Parser<'a> {
    pub fn values(&mut self) -> Item<'a> {
        let id = self.new_name(VALUES_EXAMPLE);
        let mut values = Vec::new();
        if !self.has_block() || self.kind(1).is_some() {
            self.expect(":", VALUES_EXAMPLE);
            values = self.separated(Self::named_value);
        }
        values.extend(self.block(|parser| parser.separated(Self::named_value)).into_iter().flat_map(|line| line.kind));
        Item::Values(id, values)
    }

    fn named_value(&mut self) -> NamedValue<'a> {
        const EXAMPLE: &str = "warm \"warm\", \"tepid\"";
        let (id, mut words) = (self.new_name(VALUES_EXAMPLE), Vec::new());
        if self.at_prose() {
            words.push(self.phrase(EXAMPLE));
            while self.eat_if(",", |parser| !parser.is_word(1)) {
                words.push(self.phrase(EXAMPLE));
            }
        }
        NamedValue { id, words }
    }

    pub fn record(&mut self) -> Item<'a> {
        const EXAMPLE: &str = "record debt(lender, sum: number)";
        let id = self.new_name(EXAMPLE);
        if self.peek(0) != "(" {
            self.expected("its fields in brackets", EXAMPLE);
        }
        Item::Record(id, self.parameters())
    }

    pub fn table(&mut self) -> Item<'a> {
        const EXAMPLE: &str = "table fares(place, price)";
        let id = self.new_name(EXAMPLE);
        let record = self.after("of", |parser| parser.name("table ledger of debt"));
        if record.is_none() && self.peek(0) != "(" {
            self.expected("its columns in brackets, or `of` and a record", EXAMPLE);
        }
        let columns = if record.is_none() { self.parameters() } else { Vec::new() };
        let rows = self.block(|parser| parser.separated(Self::expression));
        Item::Table(Box::new(Table { id, record, columns, rows }))
    }

    pub fn unit(&mut self) -> Item<'a> {
        let id = self.new_name(UNIT_EXAMPLE);
        let first = (self.at_prose() || !self.has_block()).then(|| self.node(|parser| parser.formats(true)));
        Item::Unit(id, first.into_iter().chain(self.block(Self::unit_line)).collect())
    }

    fn unit_line(&mut self) -> UnitLine<'a> {
        if self.at_prose() {
            return self.formats(true);
        }
        match self.keyword(keywords::UNIT, "under `unit`") {
            None => UnitLine::Error,
            Some("also") => self.formats(false),
            Some(_) => {
                const EXAMPLE: &str = "clock \"am\", \"pm\" by duration";
                UnitLine::Clock(self.optional_phrases(EXAMPLE), self.after("by", |parser| parser.name(EXAMPLE)))
            }
        }
    }

    fn formats(&mut self, is_printed: bool) -> UnitLine<'a> {
        let formats = self.phrases(UNIT_EXAMPLE);
        let sizes = self.after("=", |parser| parser.separated(|parser| parser.size("\"0 kg\" = 1000")));
        UnitLine::Formats { is_printed, formats, sizes: sizes.unwrap_or_default() }
    }
}
