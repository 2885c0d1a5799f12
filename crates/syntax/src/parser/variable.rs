//! Variables, parameters and their types.

use super::cursor::Parser;
use crate::limits;
use crate::tree::{TypeKind, TypeName, Variable};

impl<'a> Parser<'a> {
    /// `NAME = VALUE`, `NAME: TYPE`, or both.
    pub fn variable(&mut self, example: &str) -> Box<Variable<'a>> {
        let mut variable = self.parameter(example);
        if variable.ty.is_none() && variable.value.is_none() {
            self.expected("`=` and a value", example);
            variable.value = Some(self.expression());
        }
        Box::new(variable)
    }

    pub fn state(&mut self) -> Box<Variable<'a>> {
        const EXAMPLE: &str = "state level: \"full\", \"empty\"";
        let name = self.new_name(EXAMPLE);
        self.expect(":", EXAMPLE);
        Box::new(Variable { name, ty: None, value: None, states: self.phrases(EXAMPLE) })
    }

    fn parameter(&mut self, example: &str) -> Variable<'a> {
        let (name, ty) = (self.new_name(example), self.after(":", Self::type_name));
        Variable { name, ty, value: self.after("=", Self::expression), states: Vec::new() }
    }

    /// The parameters, fields or columns in brackets, if there are any.
    pub fn parameters(&mut self) -> Vec<Variable<'a>> {
        let list = |parser: &mut Self| parser.until(")", |parser| parser.parameter("(item, n: number)"));
        self.after("(", list).unwrap_or_default()
    }

    pub fn type_name(&mut self) -> TypeName<'a> {
        self.type_within(0)
    }

    fn type_within(&mut self, depth: usize) -> TypeName<'a> {
        self.node(|parser| parser.type_kind(depth))
    }

    fn type_kind(&mut self, depth: usize) -> TypeKind<'a> {
        self.offer(&["list", "map", "row", "function"]);
        let name = self.name("list of number");
        let is_built = match name.text {
            "list" | "map" | "row" => self.peek(0) == "of" || self.at_cursor(),
            "function" => self.peek(0) == "(",
            _ => false,
        };
        if !is_built {
            return TypeKind::Named(name);
        }
        if depth == limits::VALUE_DEPTH {
            self.too_deep(if name.text == "list" { "lists within lists" } else { "types within types" }, depth);
        }
        self.expect(if name.text == "function" { "(" } else { "of" }, "list of number");
        let inner = |parser: &mut Self| parser.type_within(depth + 1);
        match name.text {
            "list" => TypeKind::List(Box::new(inner(self))),
            "row" => TypeKind::Row(self.name("row of fares")),
            "map" => {
                let key = inner(self);
                self.expect("to", "map of thing to number");
                TypeKind::Map(Box::new([key, inner(self)]))
            }
            _ => TypeKind::Function(self.until(")", inner), self.after("gives", inner).map(Box::new)),
        }
    }
}
