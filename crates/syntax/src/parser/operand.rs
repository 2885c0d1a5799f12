//! The values that operators join: literals, names, calls, and the forms that a word opens.

use super::cursor::Parser;
use super::expression::{Level, VALUE_EXAMPLE};
use crate::keywords;
use crate::lexer::TokenKind;
use crate::tree::{Argument, Attempt, Each, Expr, ExprKind, Name, Quantifier};

impl<'a> Parser<'a> {
    pub fn operand(&mut self) -> Expr<'a> {
        let start = self.here();
        let value = if self.eat("(") {
            let inner = self.bracketed(Self::expression);
            self.expect(")", "");
            Expr { span: start.to(self.last()), ..inner }
        } else {
            self.node(Self::atom)
        };
        self.suffixed(value)
    }

    /// The value with each property, index and call that follows it.
    pub fn suffixed(&mut self, mut value: Expr<'a>) -> Expr<'a> {
        let start = value.span;
        loop {
            let suffix = self.peek(0);
            let is_bracket = || matches!(suffix, "[" | "(") && self.touches(0);
            if suffix != "." && (!is_bracket() || matches!(value.kind, ExprKind::Number(_))) {
                return value;
            }
            self.bump();
            if !self.admits_operator() {
                return value;
            }
            let kind = match suffix {
                "." => ExprKind::Property(Box::new(value), self.name("lamp.weight")),
                "(" => ExprKind::Apply(Box::new(value), self.rest_of_arguments()),
                _ => {
                    let key = self.bracketed(Self::expression);
                    self.expect("]", "fares[castle]");
                    ExprKind::Index(Box::new([value, key]))
                }
            };
            value = Expr { kind, span: start.to(self.last()) };
        }
    }

    fn atom(&mut self) -> ExprKind<'a> {
        self.offer(keywords::PREFIXES);
        match self.kind(0) {
            Some(TokenKind::String | TokenKind::Bar) => ExprKind::Prose(self.prose()),
            Some(TokenKind::Word) if self.is_prefix(0) => self.prefixed(),
            Some(TokenKind::Word) if self.at_call() => ExprKind::Call(self.bump(), self.arguments()),
            Some(TokenKind::Word) => ExprKind::Name(self.bump()),
            _ if self.eat("[") => self.bracketed(Self::collection),
            _ => self.quantity().unwrap_or_else(|| {
                if self.eat("-") {
                    return ExprKind::Negative(Box::new(self.value(Level::Operand)));
                }
                self.expected("a value", VALUE_EXAMPLE);
                ExprKind::Error
            }),
        }
    }

    /// What follows `[`.
    fn collection(&mut self) -> ExprKind<'a> {
        if self.eat("]") {
            return ExprKind::List(Vec::new());
        }
        if self.eat(":") {
            self.expect("]", "[:]");
            return ExprKind::Map(Vec::new());
        }
        let first = self.expression();
        if self.eat("for") {
            let each = self.each();
            self.expect("]", "[c.worth for c in purse]");
            return ExprKind::Gathered(Box::new(first), each);
        }
        if !self.eat(":") {
            return ExprKind::List(self.rest_until(first, "]", Self::expression));
        }
        let entry = [first, self.expression()];
        ExprKind::Map(self.rest_until(entry, "]", |parser| {
            let key = parser.expression();
            parser.expect(":", "[\"Ann\": 31, \"Bob\": 45]");
            [key, parser.expression()]
        }))
    }

    /// The values in brackets, if there are any.
    pub fn arguments(&mut self) -> Vec<Argument<'a>> {
        self.after("(", Self::rest_of_arguments).unwrap_or_default()
    }

    fn rest_of_arguments(&mut self) -> Vec<Argument<'a>> {
        self.until(")", |parser| {
            let label = (parser.is_word(0) && parser.peek(1) == ":").then(|| parser.label(""));
            Argument { label, value: parser.bracketed(Self::expression) }
        })
    }

    fn label(&mut self, example: &str) -> Name<'a> {
        let name = self.name(example);
        self.expect(":", example);
        name
    }

    fn prefixed(&mut self) -> ExprKind<'a> {
        match self.bump().text {
            "not" => ExprKind::Not(Box::new(self.value(Level::Comparison))),
            "try" => ExprKind::Try(self.attempt()),
            "action" => ExprKind::Action(self.attempt_while(Self::has_more_slots)),
            "each" => ExprKind::Quantified(Quantifier::Each, self.each()),
            "first" => ExprKind::Quantified(Quantifier::First, self.each()),
            "any" => ExprKind::Quantified(Quantifier::Any, self.each()),
            "no" => ExprKind::Quantified(Quantifier::No, self.each()),
            "all" => ExprKind::Quantified(Quantifier::All, self.each()),
            "every" => ExprKind::Every(self.bump()),
            "create" => ExprKind::Create(self.bump()),
            "during" => ExprKind::During(self.bump()),
            "happened" => ExprKind::Happened(self.bump()),
            "doing" => ExprKind::Doing(self.doing()),
            _ => ExprKind::Message(self.bump(), self.after("(", Self::message_arguments).unwrap_or_default()),
        }
    }

    /// In `doing take or lamp is lit`, the word after `or` starts a condition of its own.
    fn doing(&mut self) -> Vec<Name<'a>> {
        let mut actions = vec![self.bump()];
        let ends_name = |next| matches!(next, "" | "or" | "and" | "else" | "when" | ":" | ")" | "]" | ",");
        while self.eat_if("or", |parser| parser.is_word(1) && ends_name(parser.peek(2))) {
            actions.push(self.bump());
        }
        actions
    }

    fn message_arguments(&mut self) -> Vec<(Name<'a>, Expr<'a>)> {
        self.until(")", |parser| (parser.label("message take_done(item: lamp)"), parser.bracketed(Self::expression)))
    }

    pub fn each(&mut self) -> Box<Each<'a>> {
        const EXAMPLE: &str = "for item in box where item is lit";
        let name = self.new_name(EXAMPLE);
        self.expect("in", EXAMPLE);
        let source = self.value(Level::Range);
        let filter = self.after("where", |parser| parser.value(Level::Or));
        // `order` with a value after it is a relation.
        let order = self.eat_if("order", |parser| parser.starts_clause(0) || !parser.starts_value(1)).then(|| {
            self.expect("by", "for item in box order by item.weight");
            self.value(Level::Sum)
        });
        let is_descending = order.is_some() && self.eat("descending");
        Box::new(Each { name, source, filter, order, is_descending })
    }

    pub fn attempt(&mut self) -> Box<Attempt<'a>> {
        self.attempt_while(|_| true)
    }

    /// Whether the comma that comes next is within an action value, and not the end of it in a list.
    fn has_more_slots(&self) -> bool {
        match self.peek(1) {
            "]" | ")" => false,
            _ if self.peek(2) == ":" => false,
            next => next != "action" || !self.is_prefix(1),
        }
    }

    /// `takes_comma` says whether another argument follows the comma that comes next.
    fn attempt_while(&mut self, takes_comma: fn(&Self) -> bool) -> Box<Attempt<'a>> {
        let is_value = self.peek(0) == "(" || self.at_path();
        let action = match is_value {
            true => self.value(Level::Operand),
            false => self.node(|parser| ExprKind::Name(parser.name("try put_in coin, box"))),
        };
        self.offer(&["quietly", "by"]);
        let is_flag = self.peek(0) == "quietly" && !matches!(self.peek(1), "," | "." | "quietly");
        let is_gathered = self.peek(0) == "for" && self.starts_clause(0);
        let mut arguments = Vec::new();
        if !is_value && self.starts_value(0) && !is_flag && !is_gathered {
            arguments.push(self.term());
            while self.eat_if(",", takes_comma) {
                arguments.push(self.term());
            }
        }
        let is_quiet = self.eat("quietly");
        let actor = self.after("by", Self::term);
        Box::new(Attempt { action, arguments, actor, is_quiet: is_quiet || self.eat("quietly") })
    }
}
