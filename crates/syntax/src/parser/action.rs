//! Actions, rules, and replacements of their parts.

use super::cursor::Parser;
use super::declaration::Naming;
use crate::keywords;
use crate::tree::{
    Action, ActionLine, ActionPart, Expr, ExprKind, Guard, Name, Node, Operator, Phase, PrintMode, Replacement, Rule,
    Statement, Substitute, Target,
};

const RULE_EXAMPLE: &str = "before take lamp when keeper in shop";

impl<'a> Parser<'a> {
    pub fn action(&mut self, naming: Naming<'a>) -> Action<'a> {
        Action { id: naming(self, "action snuff"), lines: self.block(Self::action_line) }
    }

    fn action_line(&mut self) -> ActionLine<'a> {
        let Some(keyword) = self.keyword(keywords::ACTION, "in an action") else { return ActionLine::Error };
        match keyword {
            "grammar" => {
                let overrides = self.eat("override");
                let patterns = self.phrases("grammar \"snuff <flame>\"");
                ActionLine::Grammar { overrides, patterns, when: self.after("when", Self::expression) }
            }
            "slot" => {
                const EXAMPLE: &str = "slot item: thing, distant";
                let name = self.new_name(EXAMPLE);
                ActionLine::Slot(name, self.after(":", |parser| parser.names(EXAMPLE)).unwrap_or_default())
            }
            mark if keywords::MARKS.contains(&mark) => ActionLine::Mark(mark),
            _ => ActionLine::Step(self.part_name(), self.step(keyword)),
        }
    }

    fn part_name(&mut self) -> Option<Name<'a>> {
        let is_test = |parser: &Self| parser.peek(1) == "is" && parser.is_word(2);
        self.eat_if("named", |parser| parser.is_word(1) && !is_test(parser)).then(|| self.bump())
    }

    fn step(&mut self, keyword: &str) -> ActionPart<'a> {
        match keyword {
            "need" => return ActionPart::Need(self.body()),
            "do" => return ActionPart::Do(self.body()),
            "report" if matches!(self.peek(0), "" | ":") => return ActionPart::Report(self.body()),
            _ => self.run_on(),
        }
        match keyword {
            "expect" => ActionPart::Expect(self.expression()),
            "prefer" => ActionPart::Prefer(self.expression()),
            "offer" => ActionPart::Offer(self.expression()),
            "all" => ActionPart::All(self.expression()),
            "check" => ActionPart::Check(self.guard()),
            "default" => {
                let slot = self.name("default tool = iron_key");
                self.expect("=", "default tool = iron_key");
                ActionPart::Default(slot, self.expression())
            }
            _ => {
                let reply = self.expression();
                ActionPart::Report(vec![Node { span: reply.span, kind: Statement::Say(PrintMode::Say, reply) }])
            }
        }
    }

    pub fn guard(&mut self) -> Guard<'a> {
        Guard { condition: self.expression(), refusal: self.after("else", Self::expression) }
    }

    /// What follows `replace` in `replace take.not_fixed`.
    pub fn replacement(&mut self) -> Box<Replacement<'a>> {
        const EXAMPLE: &str = "replace take.not_fixed";
        self.offer(keywords::REPLACEABLE);
        self.offer(keywords::RESTATABLE);
        self.offer(&["turn", "start", "any"]);
        let owner = self.name(EXAMPLE);
        self.expect(".", EXAMPLE);
        Box::new(Replacement { owner, name: self.name(EXAMPLE), with: self.block(Self::substitute) })
    }

    fn substitute(&mut self) -> Substitute<'a> {
        let after_name = if self.peek(1) == "named" { 3 } else { 1 };
        let is_own_report = self.peek(0) == "report"
            && (!self.is_word(after_name) || self.peek(after_name) == "message" || !self.has_body());
        if !is_own_report && let Some(rule) = self.rule() {
            return Substitute::Rule(rule);
        }
        self.offer(keywords::PHASES);
        self.offer(&["every", "on"]);
        let Some(keyword) = self.keyword(keywords::SUBSTITUTE, "under `replace`") else { return Substitute::Error };
        self.part_name();
        Substitute::Step(self.step(keyword))
    }

    fn phase(&mut self) -> Option<Phase> {
        let phase = match self.peek(0) {
            "before" => Phase::Before,
            "allow" => Phase::Allow,
            "instead" => Phase::Instead,
            "report" => Phase::Report,
            "after" => Phase::After,
            "failed" => Phase::Failed,
            "every" => Phase::EveryTurn,
            "on" if self.peek(1) == "start" => Phase::Start,
            "on" => Phase::Call,
            _ => return None,
        };
        self.bump();
        match phase {
            Phase::EveryTurn => self.expect("turn", "every turn when lamp is lit"),
            Phase::Start => self.expect("start", "on start"),
            Phase::Call => self.offer(&["start"]),
            _ => {}
        }
        Some(phase)
    }

    /// The rule that starts here, if one does.
    pub fn rule(&mut self) -> Option<Box<Rule<'a>>> {
        let header = self.here();
        let phase = self.phase()?;
        let has_actions = !matches!(phase, Phase::EveryTurn | Phase::Start | Phase::Call);
        let actions = Vec::from_iter((phase == Phase::Call).then(|| self.name("on start")));
        let name = if !has_actions || self.starts_name(2) { self.part_name() } else { None };
        let (except, arguments, actor, body) = Default::default();
        let mut rule = Rule { phase, header, name, actions, except, arguments, actor, when: None, body };
        if has_actions {
            self.rule_subject(&mut rule);
        }
        rule.when = self.rule_condition();
        rule.header = header.to(self.last());
        if !matches!(self.peek(0), "" | ":") {
            self.expected("`when`, `:` or the end of the line", RULE_EXAMPLE);
        }
        if phase != Phase::Allow || self.has_body() {
            rule.body = self.body();
        }
        Some(Box::new(rule))
    }

    /// `during storm` may stand before the `when`, or in its place.
    fn rule_condition(&mut self) -> Option<Expr<'a>> {
        self.offer(&["during"]);
        let scene = self.at_during(0).then(|| self.during());
        match (scene, self.after("when", Self::expression)) {
            (Some(scene), Some(when)) => Some(Expr {
                span: scene.span.to(when.span),
                kind: ExprKind::Binary(Operator::And, Box::new([scene, when])),
            }),
            (scene, when) => scene.or(when),
        }
    }

    fn at_during(&self, offset: usize) -> bool {
        self.peek(offset) == "during" && self.starts_name(offset + 1)
    }

    fn during(&mut self) -> Expr<'a> {
        self.node(|parser| {
            parser.bump();
            ExprKind::During(parser.bump())
        })
    }

    fn rule_subject(&mut self, rule: &mut Rule<'a>) {
        self.offer(&["any"]);
        rule.actions = self.alternatives(|parser| parser.name(RULE_EXAMPLE));
        if rule.actions[0].text == "any" && self.eat_if("except", |parser| parser.starts_name(1)) {
            rule.except = self.names("before any except look, go");
        }
        self.offer(&["by", "during", "when"]);
        if self.starts_name(0) && !self.at_during(0) {
            rule.arguments = self.separated(|parser| parser.alternatives(Self::target));
        }
        rule.actor = self.after("by", |parser| parser.alternatives(Self::target)).unwrap_or_default();
    }

    fn alternatives<T>(&mut self, mut read: impl FnMut(&mut Self) -> T) -> Vec<T> {
        let mut items = vec![read(self)];
        while self.eat_if("or", |parser| parser.starts_name(1)) {
            items.push(read(self));
        }
        items
    }

    fn target(&mut self) -> Target<'a> {
        let follows_any = self.eat_if("any", |parser| parser.starts_name(1) && !parser.at_during(1));
        let is_part = |dot: &usize| self.is_attached(*dot, ".") && self.is_word(dot + 1) && self.touches(dot + 1);
        let parts = (1..).step_by(2).take_while(is_part).count();
        let name = if self.is_word(0) { self.bump_many(1 + 2 * parts) } else { self.name(RULE_EXAMPLE) };
        Target { name, follows_any }
    }
}
