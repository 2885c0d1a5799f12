//! Statements, and the variables that they and declarations introduce.

use super::cursor::{Parsed, Parser};
use crate::span::Span;
use crate::tree::{Block, Expr, Manner, Node, Operator, Statement, TypeName, Variable};
use crate::{keywords, limits};

/// A line of a block. An `else` is yet to be joined to its `if`.
enum BlockLine<'a> {
    Whole(Statement<'a>),
    Else(Option<Expr<'a>>, Block<'a>),
    /// An `if` that could not be read, whose `else` is not a fault of its own.
    BrokenIf,
}

impl<'a> Parser<'a> {
    /// The statements under this line, or the one after a colon.
    pub fn body(&mut self) -> Parsed<Block<'a>> {
        if self.kind(1).is_some() && self.eat(":") {
            let line = self.deeper(|parser| parser.node(Self::block_line))?;
            return Ok(self.join_branches(vec![line]));
        }
        if !self.has_block() && (self.at_end() || self.peek(0) == ":") {
            let help = "indent what should happen under it, or put it on this line after a colon";
            return Err(self.fail("empty-block", self.last(), "nothing follows this line", help));
        }
        let lines = self.block(Self::block_line)?;
        Ok(self.join_branches(lines))
    }

    fn join_branches(&mut self, lines: Vec<Node<BlockLine<'a>>>) -> Block<'a> {
        let mut block: Block = Vec::with_capacity(lines.len());
        let mut is_broken = false;
        for Node { kind, span } in lines {
            match (kind, block.last_mut()) {
                (BlockLine::BrokenIf, _) => is_broken = true,
                (BlockLine::Whole(kind), _) => {
                    is_broken = false;
                    block.push(Node { kind, span });
                }
                (BlockLine::Else(..), _) if is_broken => {}
                (BlockLine::Else(condition, body), Some(Node { kind: Statement::If(branches), span: whole }))
                    if branches.last().is_some_and(|(condition, _)| condition.is_some()) =>
                {
                    branches.push((condition, body));
                    *whole = whole.to(span);
                }
                (BlockLine::Else(..), _) => {
                    let word = Span { end: span.start + 4, ..span };
                    self.fail("stray-else", word, "this `else` follows no `if`", "line it up with its `if`");
                }
            }
        }
        block
    }

    fn block_line(&mut self) -> Parsed<BlockLine<'a>> {
        if self.eat("else") {
            return Ok(BlockLine::Else(self.after("if", Self::expression)?, self.body()?));
        }
        if self.eat("if") {
            let branch = self.expression().and_then(|condition| Ok((Some(condition), self.body()?)));
            return Ok(branch.map(|branch| BlockLine::Whole(Statement::If(vec![branch]))).unwrap_or_else(|_| {
                self.run_on();
                self.skip_rest_of_line();
                BlockLine::BrokenIf
            }));
        }
        Ok(BlockLine::Whole(if self.eat("for") {
            Statement::For(self.each()?, self.body()?)
        } else if self.eat("while") {
            Statement::While(self.expression()?, self.body()?)
        } else {
            self.run_on();
            self.simple_statement()?
        }))
    }

    fn simple_statement(&mut self) -> Parsed<Statement<'a>> {
        if self.at_prose() || (self.peek(0) == "message" && self.at_prefix()) {
            return Ok(Statement::Say(Manner::Say, self.expression()?));
        }
        if self.at_call() && self.peek(0) != "return" {
            return Ok(Statement::Call(self.bump(), self.arguments()?));
        }
        if self.is_word(0)
            && !keywords::has(keywords::CODE, self.peek(0))
            && matches!(self.peek(1), "=" | "+=" | "-=" | "." | "is")
        {
            let message = "a line that changes something starts with `now`";
            return Err(self.fail("missing-now", self.here(), message, "write it like `now lamp is lit`"));
        }
        Ok(match self.keyword(keywords::CODE, "of a rule")? {
            "say" => Statement::Say(Manner::Say, self.expression()?),
            "add" => Statement::Say(Manner::Add, self.expression()?),
            "line" => Statement::Say(Manner::Line, self.expression()?),
            "note" => Statement::Say(Manner::Note, self.expression()?),
            "heading" => Statement::Say(Manner::Heading, self.expression()?),
            "refuse" => Statement::Refuse(self.optional_value()?),
            "now" => self.now()?,
            "move" => Statement::Move(self.term_before("to", "move coin to purse")?, self.expression()?),
            "remove" => Statement::Remove(self.expression()?),
            "rename" => {
                let thing = self.term_before("to", "rename stranger to \"Bob\"")?;
                Statement::Rename(thing, self.separated(",", Self::expression)?)
            }
            "let" => Statement::Let(self.variable("let total = 0")?),
            "return" => Statement::Return(self.optional_value()?),
            "try" => Statement::Try(self.attempt()?),
            "first" => Statement::First(self.attempt()?),
            "redirect" => Statement::Redirect(self.attempt()?),
            "ask" => Statement::Ask(self.name("ask leave_now")?, self.arguments()?),
            "award" => Statement::Award(self.expression()?),
            "win" => Statement::Win(self.optional_value()?),
            "lose" => Statement::Lose(self.optional_value()?),
            "start" => {
                let timer = self.name("start fuse in 3")?;
                self.expect("in", "start fuse in 3")?;
                Statement::Start(timer, self.expression()?)
            }
            "stop" => Statement::Stop(self.name("stop fuse")?),
            _ => Statement::Continue,
        })
    }

    fn term_before(&mut self, word: &str, example: &str) -> Parsed<Expr<'a>> {
        let term = self.term()?;
        self.expect(word, example)?;
        Ok(term)
    }

    fn optional_value(&mut self) -> Parsed<Option<Expr<'a>>> {
        (!self.at_end()).then(|| self.expression()).transpose()
    }

    /// All that follows the `=` of `now x = a or b` is the value, so that is not read as a comparison.
    fn now(&mut self) -> Parsed<Statement<'a>> {
        if !self.assignment_follows() {
            return Ok(Statement::Now(self.expression()?));
        }
        let place = self.term()?;
        let operator = match self.peek(0) {
            "+=" => Some(Operator::Add),
            "-=" => Some(Operator::Subtract),
            "=" => None,
            _ => return Err(self.expected("`=`", "now total = 3")),
        };
        self.bump();
        Ok(Statement::Assign(place, operator, self.expression()?))
    }

    fn assignment_follows(&self) -> bool {
        let mut brackets = 0_i64;
        (0..).map(|at| self.peek(at)).take_while(|text| !text.is_empty()).any(|text| {
            brackets += i64::from(matches!(text, "(" | "[")) - i64::from(matches!(text, ")" | "]"));
            brackets == 0 && matches!(text, "=" | "+=" | "-=")
        })
    }

    /// `NAME = VALUE`, `NAME: TYPE`, or both.
    pub fn variable(&mut self, example: &str) -> Parsed<Box<Variable<'a>>> {
        let mut variable = self.parameter(example)?;
        variable.value = self.after("=", Self::expression)?;
        if variable.ty.is_none() && variable.value.is_none() {
            return Err(self.expected("`=` and a value", example));
        }
        Ok(Box::new(variable))
    }

    pub fn state(&mut self) -> Parsed<Box<Variable<'a>>> {
        const EXAMPLE: &str = "state level: \"full\", \"empty\"";
        let name = self.new_name(EXAMPLE)?;
        self.expect(":", EXAMPLE)?;
        Ok(Box::new(Variable { name, ty: None, value: None, states: self.phrases(EXAMPLE)? }))
    }

    fn parameter(&mut self, example: &str) -> Parsed<Variable<'a>> {
        Ok(Variable {
            name: self.new_name(example)?,
            ty: self.after(":", Self::type_name)?,
            value: None,
            states: vec![],
        })
    }

    pub fn parameters(&mut self) -> Parsed<Vec<Variable<'a>>> {
        if self.eat("(") { self.until(")", |parser| parser.parameter("(item, n: number)")) } else { Ok(Vec::new()) }
    }

    pub fn type_name(&mut self) -> Parsed<TypeName<'a>> {
        let mut lists = 0;
        while self.peek(1) == "of" && self.eat("list") {
            if usize::from(lists) == limits::VALUE_DEPTH {
                return Err(self.too_deep("lists within lists", limits::VALUE_DEPTH));
            }
            self.bump();
            lists += 1;
        }
        Ok(TypeName { lists, name: self.name("list of number")? })
    }
}
