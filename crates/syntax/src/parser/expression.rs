//! Values.

use super::cursor::{Parsed, Parser};
use crate::lexer::TokenKind;
use crate::limits;
use crate::tree::{Attempt, Each, Expr, ExprKind, Name, Operator, Quantifier};

/// How tightly an operator binds, loosest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Level {
    Choice,
    Or,
    And,
    Comparison,
    Sum,
    Product,
    Operand,
}

/// What can stand after a value to make a larger one.
enum Join {
    Choice,
    Operator(Operator),
    NotIn,
    Is,
    Relation,
}

const VALUE_EXAMPLE: &str = "lamp is lit";

impl<'a> Parser<'a> {
    pub fn expression(&mut self) -> Parsed<Expr<'a>> {
        self.value(Level::Choice)
    }

    /// A value that stops short of any comparison.
    pub fn term(&mut self) -> Parsed<Expr<'a>> {
        self.value(Level::Sum)
    }

    fn value(&mut self, loosest: Level) -> Parsed<Expr<'a>> {
        if self.value_depth == 0 {
            self.operators = 0;
        } else if self.value_depth > limits::VALUE_DEPTH {
            return Err(self.too_deep("levels of brackets and operators", limits::VALUE_DEPTH));
        }
        self.value_depth += 1;
        let value = self.joined(loosest);
        self.value_depth -= 1;
        value
    }

    fn joined(&mut self, loosest: Level) -> Parsed<Expr<'a>> {
        let start = self.here();
        let mut left = self.operand()?;
        while let Some((join, _, right)) = self.next_join().filter(|(_, level, _)| *level >= loosest) {
            self.count_operator()?;
            let kind = self.join(left, join, right)?;
            left = Expr { kind, span: start.to(self.last()) };
        }
        Ok(left)
    }

    fn count_operator(&mut self) -> Parsed<()> {
        self.operators += 1;
        if self.operators > limits::OPERATORS { Err(self.too_deep("operators", limits::OPERATORS)) } else { Ok(()) }
    }

    /// The join that comes next, its level, and the level of the value to its right.
    fn next_join(&self) -> Option<(Join, Level, Level)> {
        let comparison = |join| Some((join, Level::Comparison, Level::Sum));
        match self.peek(0) {
            "if" => Some((Join::Choice, Level::Choice, Level::Choice)),
            "or" => Some((Join::Operator(Operator::Or), Level::Or, Level::And)),
            "and" => Some((Join::Operator(Operator::And), Level::And, Level::Comparison)),
            "=" => comparison(Join::Operator(Operator::Equal)),
            "!=" => comparison(Join::Operator(Operator::NotEqual)),
            "<" => comparison(Join::Operator(Operator::Less)),
            "<=" => comparison(Join::Operator(Operator::AtMost)),
            ">" => comparison(Join::Operator(Operator::Greater)),
            ">=" => comparison(Join::Operator(Operator::AtLeast)),
            "in" => comparison(Join::Operator(Operator::In)),
            "within" => comparison(Join::Operator(Operator::Within)),
            "not" if matches!(self.peek(1), "in" | "within") => comparison(Join::NotIn),
            "is" => comparison(Join::Is),
            "+" => Some((Join::Operator(Operator::Add), Level::Sum, Level::Product)),
            "-" => Some((Join::Operator(Operator::Subtract), Level::Sum, Level::Product)),
            "*" => Some((Join::Operator(Operator::Multiply), Level::Product, Level::Operand)),
            "/" => Some((Join::Operator(Operator::Divide), Level::Product, Level::Operand)),
            "mod" => Some((Join::Operator(Operator::Modulo), Level::Product, Level::Operand)),
            "else" | "when" | "where" | "to" | "by" => None,
            _ if self.is_word(0) && self.starts_name(1) => comparison(Join::Relation),
            _ if self.is_word(0) && self.peek(1) == "(" => comparison(Join::Relation),
            _ => None,
        }
    }

    fn join(&mut self, left: Expr<'a>, join: Join, right: Level) -> Parsed<ExprKind<'a>> {
        let (start, word) = (left.span, self.bump());
        let denied = |kind, parser: &Self| ExprKind::Not(Box::new(Expr { kind, span: start.to(parser.last()) }));
        Ok(match join {
            Join::Operator(operator) => ExprKind::Binary(operator, Box::new([left, self.value(right)?])),
            Join::Relation => ExprKind::Between(word, Box::new([left, self.value(right)?])),
            Join::NotIn => {
                let operator = if self.bump().text == "in" { Operator::In } else { Operator::Within };
                denied(ExprKind::Binary(operator, Box::new([left, self.value(right)?])), self)
            }
            Join::Is => {
                let is_denied = self.starts_name(1) && self.eat("not");
                let example = if self.at_prose() { "flask.level = \"full\"" } else { VALUE_EXAMPLE };
                let test = ExprKind::Is(Box::new(left), self.name(example)?);
                if is_denied { denied(test, self) } else { test }
            }
            Join::Choice => {
                let condition = self.value(Level::Or)?;
                self.expect("else", "1 if lamp is lit else 0")?;
                ExprKind::Choose(Box::new([left, condition, self.value(right)?]))
            }
        })
    }

    fn operand(&mut self) -> Parsed<Expr<'a>> {
        let start = self.here();
        let mut value = if self.eat("(") {
            let inner = self.expression()?;
            self.expect(")", "")?;
            Expr { span: start.to(self.last()), ..inner }
        } else {
            self.node(Self::atom)?
        };
        while self.eat(".") {
            self.count_operator()?;
            let name = self.name("lamp.weight")?;
            value = Expr { kind: ExprKind::Property(Box::new(value), name), span: start.to(name.span) };
        }
        Ok(value)
    }

    fn atom(&mut self) -> Parsed<ExprKind<'a>> {
        Ok(match self.kind(0) {
            Some(TokenKind::Number) => ExprKind::Number(self.number("")?),
            Some(TokenKind::String | TokenKind::Bar) => ExprKind::Prose(self.prose()?),
            Some(TokenKind::Word) if self.at_prefix() => self.prefixed()?,
            Some(TokenKind::Word) if self.at_call() => ExprKind::Call(self.bump(), self.arguments()?),
            Some(TokenKind::Word) => ExprKind::Name(self.bump()),
            _ if self.peek(0) == "-" && self.kind(1) == Some(TokenKind::Number) => ExprKind::Number(self.number("")?),
            _ if self.eat("-") => ExprKind::Negative(Box::new(self.value(Level::Operand)?)),
            _ if self.eat("[") => ExprKind::List(self.until("]", Self::expression)?),
            _ => return Err(self.expected("a value", VALUE_EXAMPLE)),
        })
    }

    /// The values in brackets, if there are any.
    pub fn arguments(&mut self) -> Parsed<Vec<Expr<'a>>> {
        if self.eat("(") { self.until(")", Self::expression) } else { Ok(Vec::new()) }
    }

    /// Whether the next word opens a form such as `every candle`, rather than naming something.
    pub fn at_prefix(&self) -> bool {
        match self.peek(0) {
            "not" => self.starts_value(1),
            "try" => self.starts_name(1),
            "each" | "any" | "no" | "all" => self.is_word(1) && self.peek(2) == "in" && self.starts_value(3),
            "message" => self.starts_name(1) && !self.starts_name(2),
            "every" | "doing" | "create" | "during" | "happened" => self.starts_name(1) && !self.starts_value(2),
            _ => false,
        }
    }

    fn prefixed(&mut self) -> Parsed<ExprKind<'a>> {
        Ok(match self.bump().text {
            "not" => ExprKind::Not(Box::new(self.value(Level::Comparison)?)),
            "try" => ExprKind::Try(self.attempt()?),
            "each" => ExprKind::Quantified(Quantifier::Each, self.each()?),
            "any" => ExprKind::Quantified(Quantifier::Any, self.each()?),
            "no" => ExprKind::Quantified(Quantifier::No, self.each()?),
            "all" => ExprKind::Quantified(Quantifier::All, self.each()?),
            "every" => ExprKind::Every(self.bump()),
            "create" => ExprKind::Create(self.bump()),
            "during" => ExprKind::During(self.bump()),
            "happened" => ExprKind::Happened(self.bump()),
            "doing" => ExprKind::Doing(self.doing()),
            _ => ExprKind::Message(self.bump(), self.after("(", Self::named_arguments)?.unwrap_or_default()),
        })
    }

    /// In `doing take or lamp is lit`, the word after `or` starts a condition of its own.
    fn doing(&mut self) -> Vec<Name<'a>> {
        let mut actions = vec![self.bump()];
        let ends_name = |next| matches!(next, "" | "or" | "and" | "else" | "when" | ":" | ")" | "]" | ",");
        while self.is_word(1) && ends_name(self.peek(2)) && self.eat("or") {
            actions.push(self.bump());
        }
        actions
    }

    fn named_arguments(&mut self) -> Parsed<Vec<(Name<'a>, Expr<'a>)>> {
        const EXAMPLE: &str = "message take_done(item: lamp)";
        self.until(")", |parser| {
            let name = parser.name(EXAMPLE)?;
            parser.expect(":", EXAMPLE)?;
            Ok((name, parser.expression()?))
        })
    }

    pub fn each(&mut self) -> Parsed<Box<Each<'a>>> {
        const EXAMPLE: &str = "for item in box where item is lit";
        let name = self.new_name(EXAMPLE)?;
        self.expect("in", EXAMPLE)?;
        let source = self.term()?;
        Ok(Box::new(Each { name, source, filter: self.after("where", |parser| parser.value(Level::Or))? }))
    }

    pub fn attempt(&mut self) -> Parsed<Box<Attempt<'a>>> {
        let action = self.name("try put_in coin, box")?;
        let is_flag = self.peek(0) == "quietly" && !matches!(self.peek(1), "," | "." | "quietly");
        let has_arguments = self.starts_value(0) && !is_flag;
        let arguments = if has_arguments { self.separated(",", Self::term)? } else { Vec::new() };
        let is_quiet = self.eat("quietly");
        let actor = self.after("by", Self::term)?;
        Ok(Box::new(Attempt { action, arguments, actor, is_quiet: is_quiet || self.eat("quietly") }))
    }
}
