//! Statements.

use super::cursor::Parser;
use super::expression::Level;
use crate::keywords;
use crate::lexer::TokenKind;
use crate::span::Span;
use crate::tree::{Block, Expr, ExprKind, Menu, Node, Operator, PrintMode, Statement, Timeout};

/// A line of a block.
enum BlockLine<'a> {
    Whole(Statement<'a>),
    /// It is yet to be joined to its `if`.
    Else {
        condition: Option<Expr<'a>>,
        body: Block<'a>,
        has_fault: bool,
    },
    /// It is yet to be joined to its choices.
    Timeout(Timeout<'a>),
    /// One of the lines before the statements, which the block's owner has taken.
    Preamble,
}

impl<'a> Parser<'a> {
    /// The statements under this line, or the one after a colon.
    pub fn body(&mut self) -> Block<'a> {
        self.body_after(|_| false)
    }

    /// As [`Self::body`], but first `preamble` is given each line, until it declines one.
    pub fn body_after(&mut self, mut preamble: impl FnMut(&mut Self) -> bool) -> Block<'a> {
        let lines = if self.kind(1).is_some() && self.eat(":") {
            self.deeper(|parser| vec![parser.node(Self::block_line)])
        } else if !self.has_block() && (self.at_end() || self.peek(0) == ":") {
            let help = "indent what should happen under it, or put it on this line after a colon";
            self.fail("empty-block", self.last(), "nothing follows this line", help);
            Vec::new()
        } else {
            let mut is_preamble = true;
            self.block(|parser| {
                is_preamble = is_preamble && preamble(parser);
                if is_preamble { BlockLine::Preamble } else { parser.block_line() }
            })
        };
        self.join_branches(lines)
    }

    fn join_branches(&mut self, lines: Vec<Node<BlockLine<'a>>>) -> Block<'a> {
        let mut block: Block = Vec::with_capacity(lines.len());
        for Node { kind, span } in lines {
            match (kind, block.last_mut()) {
                (BlockLine::Preamble, _) => {}
                (
                    BlockLine::Whole(Statement::Choices(more)),
                    Some(Node { kind: Statement::Choices(menu), span: whole }),
                ) if menu.fallback.is_none() => {
                    menu.choices.extend(more.choices);
                    *whole = whole.to(span);
                }
                (
                    BlockLine::Else { condition: None, body, .. },
                    Some(Node { kind: Statement::Choices(menu), span: whole }),
                ) if menu.fallback.is_none() => (menu.fallback, *whole) = (Some(body), whole.to(span)),
                (BlockLine::Timeout(timeout), Some(Node { kind: Statement::Choices(menu), span: whole }))
                    if menu.timeout.is_none() =>
                {
                    (menu.timeout, *whole) = (Some(timeout), whole.to(span));
                }
                (BlockLine::Timeout(Timeout { header, .. }), _) => {
                    let help = "give a run of choices one `timeout`, lined up with them";
                    self.report("misplaced-line", header, "this `timeout` has no choices of its own above it", help);
                    block.push(Node { kind: Statement::Error, span });
                }
                (BlockLine::Whole(kind), _) => block.push(Node { kind, span }),
                (
                    BlockLine::Else { condition, body, .. },
                    Some(Node { kind: Statement::If(branches), span: whole }),
                ) if branches.last().is_some_and(|(condition, _)| condition.is_some()) => {
                    branches.push((condition, body));
                    *whole = whole.to(span);
                }
                (BlockLine::Else { has_fault, .. }, before) => {
                    // A line that could not be read may have been meant for its `if`.
                    if !has_fault && !matches!(before, Some(Node { kind: Statement::Error, .. })) {
                        let word = Span { end: span.start + 4, ..span };
                        self.report("stray-else", word, "this `else` follows no `if`", "line it up with its `if`");
                    }
                    block.push(Node { kind: Statement::Error, span });
                }
            }
        }
        block
    }

    fn block_line(&mut self) -> BlockLine<'a> {
        BlockLine::Whole(if self.eat("if") {
            Statement::If(vec![(Some(self.expression()), self.body())])
        } else if self.eat("else") {
            let (condition, body) = (self.after("if", Self::expression), self.body());
            return BlockLine::Else { condition, body, has_fault: self.fault.is_some() };
        } else if self.eat("for") {
            Statement::For(self.each(), self.body())
        } else if self.eat("while") {
            Statement::While(self.expression(), self.body())
        } else if let Some(choice) = self.choice() {
            Statement::Choices(Box::new(Menu { choices: vec![choice], timeout: None, fallback: None }))
        } else if let Some(timeout) = self.time_limit() {
            return BlockLine::Timeout(timeout);
        } else if self.eat_word("repeat") {
            Statement::Repeat(self.body())
        } else {
            self.run_on();
            self.simple_statement()
        })
    }

    fn simple_statement(&mut self) -> Statement<'a> {
        if self.at_prose() || (self.peek(0) == "message" && self.is_prefix(0)) {
            return Statement::Say(PrintMode::Say, self.expression());
        }
        if self.at_cursor() {
            keywords::CODE.iter().for_each(|words| self.offer(words));
        }
        let is_named = self.is_word(0)
            && (!keywords::has(keywords::CODE, self.peek(0)) || keywords::DIALOGUE.contains(&self.peek(0)));
        let is_path = self.at_path() && (is_named || self.peek(1) == ".");
        if (self.at_call() && self.peek(0) != "return") || self.at_cursor() || (is_path && self.ends_with_call()) {
            return self.call();
        }
        if is_named && (is_path || matches!(self.peek(1), "=" | "+=" | "-=" | "is")) {
            return self.missing_now(self.here());
        }
        let Some(keyword) = self.keyword(keywords::CODE, "of a rule") else { return Statement::Error };
        match keyword {
            "say" => Statement::Say(PrintMode::Say, self.expression()),
            "add" => Statement::Say(PrintMode::Add, self.expression()),
            "line" => Statement::Say(PrintMode::Line, self.expression()),
            "note" => Statement::Say(PrintMode::Note, self.expression()),
            "heading" => Statement::Say(PrintMode::Heading, self.expression()),
            "refuse" => Statement::Refuse(self.optional_value()),
            "now" => self.now(),
            "move" => Statement::Move(self.term_before("to", "move coin to purse"), self.expression()),
            "remove" => Statement::Remove(self.expression()),
            "rename" => {
                let thing = self.term_before("to", "rename stranger to \"Bob\"");
                Statement::Rename(thing, self.separated(Self::expression))
            }
            "let" => Statement::Let(self.variable("let total = 0")),
            "return" => Statement::Return(self.optional_value()),
            "try" => Statement::Try(self.attempt()),
            "first" => Statement::First(self.attempt()),
            "redirect" => Statement::Redirect(self.attempt()),
            "ask" => Statement::Ask(self.name("ask leave_now"), self.arguments()),
            "award" => Statement::Award(self.expression()),
            "win" => Statement::Win(self.optional_value()),
            "lose" => Statement::Lose(self.optional_value()),
            "start" => self.start(),
            "stop" => Statement::Stop(self.name("stop fuse")),
            "continue" => Statement::Continue,
            _ => self.dialogue_statement(keyword),
        }
    }

    fn start(&mut self) -> Statement<'a> {
        let timer = self.name("start fuse in 3");
        self.expect("in", "start fuse in 3");
        // After a sign or a joining word, `seconds` is a name in the value.
        let ends_value = |at| {
            self.kind(at) == Some(TokenKind::Number)
                || matches!(self.peek(at), ")" | "]")
                || self.is_word(at) && !keywords::JOINING.contains(&self.peek(at))
        };
        let count = self.ahead.len();
        if count < 2 || !matches!(self.peek(count - 1), "seconds" | "second") || !ends_value(count - 2) {
            return Statement::Start(timer, self.expression());
        }
        self.ahead.end -= 1;
        let (length, is_whole) = (self.expression(), self.ahead.is_empty());
        self.ahead.end += 1;
        self.ahead.start += usize::from(is_whole);
        Statement::StartInSeconds(timer, length)
    }

    fn ends_with_call(&self) -> bool {
        self.peek(self.ahead.len() - 1) == ")" && !self.assignment_follows()
    }

    fn call(&mut self) -> Statement<'a> {
        let start = self.here();
        let value = if self.at_path() {
            self.value(Level::Operand)
        } else {
            let call = self.node(|parser| ExprKind::Call(parser.bump(), parser.arguments()));
            self.nested(|parser| parser.suffixed(call))
        };
        let is_call = matches!(value.kind, ExprKind::Call(..) | ExprKind::Apply(..));
        if is_call || self.fault.is_some() { Statement::Run(value) } else { self.missing_now(start) }
    }

    pub fn missing_now(&mut self, at: Span) -> Statement<'a> {
        let message = "a line that changes something starts with `now`";
        self.fail("missing-now", at, message, "write it like `now lamp is lit`");
        Statement::Error
    }

    fn term_before(&mut self, word: &'static str, example: &str) -> Expr<'a> {
        let term = self.term();
        self.expect(word, example);
        term
    }

    fn optional_value(&mut self) -> Option<Expr<'a>> {
        (!self.at_end()).then(|| self.expression())
    }

    /// All that follows the `=` of `now x = a or b` is the value, so that is not read as a comparison.
    fn now(&mut self) -> Statement<'a> {
        if !self.assignment_follows() {
            return Statement::Now(self.expression());
        }
        self.sets_player |= (self.peek(0), self.peek(1)) == ("player", "=");
        let place = self.term();
        let operator = match self.peek(0) {
            "+=" => Some(Operator::Add),
            "-=" => Some(Operator::Subtract),
            _ => None,
        };
        if operator.is_none() {
            self.expect("=", "now total = 3");
        } else {
            self.bump();
        }
        Statement::Assign(place, operator, self.expression())
    }

    fn assignment_follows(&self) -> bool {
        self.with_depths(0).any(|(_, text, depth)| depth == 0 && matches!(text, "=" | "+=" | "-="))
    }
}
