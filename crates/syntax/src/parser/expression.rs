//! Values, and the operators that join them.

use super::cursor::Parser;
use crate::tree::{Expr, ExprKind, Name, Operator};
use crate::{CURSOR, limits};

/// How tightly an operator binds, loosest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Level {
    Choice,
    Or,
    And,
    Comparison,
    Range,
    Sum,
    Product,
    Operand,
}

/// What can stand after a value to make a larger one.
#[derive(Clone, Copy)]
enum Join {
    Choice,
    Operator(Operator),
    NotIn,
    Is,
    Relation,
    Range,
}

impl Join {
    const WORDS: [&str; 9] = ["is", "in", "within", "not", "and", "or", "if", "to", "mod"];

    fn written(text: &str) -> Option<Self> {
        Some(Self::Operator(match text {
            "if" => return Some(Self::Choice),
            "not" => return Some(Self::NotIn),
            "is" => return Some(Self::Is),
            "to" => return Some(Self::Range),
            "or" => Operator::Or,
            "and" => Operator::And,
            "=" => Operator::Equal,
            "!=" => Operator::NotEqual,
            "<" => Operator::Less,
            "<=" => Operator::AtMost,
            ">" => Operator::Greater,
            ">=" => Operator::AtLeast,
            "in" => Operator::In,
            "within" => Operator::Within,
            "+" => Operator::Add,
            "-" => Operator::Subtract,
            "*" => Operator::Multiply,
            "/" => Operator::Divide,
            "mod" => Operator::Modulo,
            _ => return None,
        }))
    }

    /// Its own level, and that of the value to its right.
    fn levels(self) -> (Level, Level) {
        match self {
            Self::Choice => (Level::Choice, Level::Choice),
            Self::Operator(Operator::Or) => (Level::Or, Level::And),
            Self::Operator(Operator::And) => (Level::And, Level::Comparison),
            Self::Range => (Level::Range, Level::Sum),
            Self::Operator(Operator::Add | Operator::Subtract) => (Level::Sum, Level::Product),
            Self::Operator(Operator::Multiply | Operator::Divide | Operator::Modulo) => {
                (Level::Product, Level::Operand)
            }
            _ => (Level::Comparison, Level::Range),
        }
    }
}

pub const VALUE_EXAMPLE: &str = "lamp is lit";

impl<'a> Parser<'a> {
    pub fn expression(&mut self) -> Expr<'a> {
        self.value(Level::Choice)
    }

    /// A value that stops short of any comparison, and leaves `to` and `by` to the statement that it is in.
    pub fn term(&mut self) -> Expr<'a> {
        self.with_ranges_barred(true, |parser| parser.value(Level::Sum))
    }

    /// Reads what is between brackets, where the statement outside has no claim on any word.
    pub fn bracketed<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        self.with_ranges_barred(false, read)
    }

    fn with_ranges_barred<T>(&mut self, are_barred: bool, read: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.bars_ranges, are_barred);
        let value = read(self);
        self.bars_ranges = outer;
        value
    }

    pub fn value(&mut self, loosest: Level) -> Expr<'a> {
        self.nested(|parser| parser.joined(loosest))
    }

    /// Reads a value one level further in, within the limits that bound the depth of its tree.
    pub fn nested(&mut self, read: impl FnOnce(&mut Self) -> Expr<'a>) -> Expr<'a> {
        if self.value_depth == 0 {
            self.operators = 0;
        } else if self.value_depth > limits::VALUE_DEPTH {
            return self.node(|parser| {
                parser.too_deep("levels of brackets and operators", limits::VALUE_DEPTH);
                ExprKind::Error
            });
        }
        self.value_depth += 1;
        let value = read(self);
        self.value_depth -= 1;
        value
    }

    /// Counts an operator, and says whether the value has room for it.
    pub fn admits_operator(&mut self) -> bool {
        self.operators += 1;
        if self.operators > limits::OPERATORS {
            self.too_deep("operators", limits::OPERATORS);
        }
        self.operators <= limits::OPERATORS
    }

    fn joined(&mut self, loosest: Level) -> Expr<'a> {
        let start = self.here();
        let mut left = self.operand();
        while let Some(join) = self.next_join(loosest)
            && self.admits_operator()
        {
            let kind = self.join(left, join);
            left = Expr { kind, span: start.to(self.last()) };
        }
        if self.at_cursor() && loosest <= Level::Comparison {
            // A relation could stand here. The word is left for what is around this value to make its own offers.
            let name = Name { text: self.peek(0), span: self.here() };
            let kind = ExprKind::Between(name, Box::new([left, Expr { kind: ExprKind::Error, span: name.span }]));
            left = Expr { kind, span: start.to(name.span) };
        }
        left
    }

    /// The join that comes next, unless it binds more loosely than `loosest`.
    fn next_join(&mut self, loosest: Level) -> Option<Join> {
        let bars_ranges = self.bars_ranges;
        let fits = |join: &Join| join.levels().0 >= loosest && !(bars_ranges && matches!(join, Join::Range));
        let join = match self.peek(0) {
            "" | "else" | "when" | "where" | "by" => None,
            "not" if !matches!(self.peek(1), "in" | "within" | CURSOR) => self.relation(),
            CURSOR => {
                let words = Join::WORDS.into_iter().filter(|word| Join::written(word).filter(fits).is_some());
                self.offer(&words.collect::<Vec<_>>());
                self.relation()
            }
            text => Join::written(text).or_else(|| self.relation()),
        };
        join.filter(fits)
    }

    fn relation(&self) -> Option<Join> {
        let is_next = self.is_word(0) && (self.starts_name(1) || self.peek(1) == "(") && !self.starts_clause(0);
        is_next.then_some(Join::Relation)
    }

    fn join(&mut self, left: Expr<'a>, join: Join) -> ExprKind<'a> {
        let (start, word, (_, right)) = (left.span, self.bump(), join.levels());
        let denied = |kind, parser: &Self| ExprKind::Not(Box::new(Expr { kind, span: start.to(parser.last()) }));
        match join {
            Join::Operator(operator) => ExprKind::Binary(operator, Box::new([left, self.value(right)])),
            Join::Relation => ExprKind::Between(word, Box::new([left, self.value(right)])),
            Join::Range => {
                let ends = Box::new([left, self.value(right)]);
                ExprKind::Range(ends, self.after("by", |parser| Box::new(parser.value(right))))
            }
            Join::NotIn => {
                self.offer(&["in", "within"]);
                let operator = if self.bump().text == "in" { Operator::In } else { Operator::Within };
                denied(ExprKind::Binary(operator, Box::new([left, self.value(right)])), self)
            }
            Join::Is => {
                let is_denied = self.eat_if("not", |parser| parser.starts_name(1));
                let example = if self.at_prose() { "flask.level = \"full\"" } else { VALUE_EXAMPLE };
                let test = ExprKind::Is(Box::new(left), self.name(example));
                if is_denied { denied(test, self) } else { test }
            }
            Join::Choice => {
                let condition = self.value(Level::Or);
                self.expect("else", "1 if lamp is lit else 0");
                ExprKind::Choose(Box::new([left, condition, self.value(right)]))
            }
        }
    }
}
