//! What happens as time passes. Timers and scenes become variables and every-turn rules.

use prithee_story::{
    BinaryOp, Block, Builtin, Expr, Filter, Function, FunctionId, Location, Place, Statement, Step, TurnRule,
};
use prithee_syntax::tree::{self, Phase, Rule, SceneLine};
use prithee_world::{Value, VariableId};

use super::outline::{Outline, Scene, Timer};
use crate::code::{STOPPED, binary, number, when};
use crate::compiler::Compiler;
use crate::scope::Scope;
use crate::shape::Role;
use crate::types::ShapeId;

/// The lines of one scene.
#[derive(Default)]
struct Script<'a> {
    begins: Option<&'a tree::Expr<'a>>,
    ends: Option<&'a tree::Expr<'a>>,
    on_begin: Option<&'a tree::Block<'a>>,
    on_end: Option<&'a tree::Block<'a>>,
    is_recurring: bool,
}

impl<'a> Compiler<'a, '_> {
    pub fn compile_timeline(&mut self, outline: &Outline<'a>) {
        for &(nest, rule) in &outline.rules {
            let rule = self.enter(rule);
            match rule.phase {
                Phase::EveryTurn => {
                    let owner = nest.map(|nest| self.filter_of(nest, rule.header)).unwrap_or_default();
                    let body = self.guarded(rule, self.rule_scope(rule, nest));
                    self.program.turn_rules.push(TurnRule {
                        name: rule.name.map(|name| name.text.into()),
                        owner,
                        body,
                    });
                }
                Phase::Start => self.start_rule(rule, nest),
                _ => {}
            }
        }
        outline.timers.iter().for_each(|timer| self.timer(timer));
        outline.scenes.iter().for_each(|scene| self.scene(scene));
    }

    fn guarded(&mut self, rule: &'a Rule<'a>, scope: Scope<'a>) -> Block {
        self.block_of(scope, rule.header, |compiler| match &rule.when {
            Some(condition) => {
                let condition = compiler.pure_condition(condition, "a `when`");
                vec![when(compiler.at(rule.header), condition, compiler.statements(&rule.body))]
            }
            None => compiler.statements(&rule.body),
        })
    }

    /// Nested in a kind, it runs for each thing of the kind.
    fn start_rule(&mut self, rule: &'a Rule<'a>, nest: Option<ShapeId>) {
        let body = self.guarded(rule, Scope { is_opening: true, ..self.rule_scope(rule, nest) });
        let Some(nest) = nest else { return self.program.start_rules.push((None, body)) };
        if !self.affords(1, rule.header) {
            return;
        }
        let owners = match self.shapes[nest].role {
            Role::Kind(kind) => self.shapes.having(kind),
            Role::Thing { .. } => std::slice::from_ref(&nest),
        };
        let things: Vec<_> = owners.iter().flat_map(|&owner| self.shapes[owner].things()).collect();
        self.affords(things.len(), rule.header);
        // Each thing calls one shared body, which sees its caller's `this`.
        let (at, function) = (body.at, FunctionId::at(self.program.functions.len()));
        self.program.functions.push(Function { key: format!("start/{}", function.0).into(), body });
        let call = Block {
            at,
            statements: vec![Statement { at, step: Step::Run(Expr::Call(function, vec![])) }],
            ..Block::default()
        };
        self.program.start_rules.extend(things.into_iter().map(|thing| (Some(thing), call.clone())));
    }

    fn add_turn_rule(&mut self, body: Block) {
        self.program.turn_rules.push(TurnRule { name: None, owner: Filter::default(), body });
    }

    fn timer(&mut self, timer: &Timer<'a>) {
        let (body, at) = (self.enter(timer.body), self.at(timer.name.span));
        self.program.variables[timer.due.index()].initial = Value::Number(STOPPED);
        let is_counting = binary(BinaryOp::NotEqual, Expr::Variable(timer.due), number(STOPPED));
        let is_due = binary(BinaryOp::LessOrEqual, Expr::Variable(timer.due), Expr::Builtin(Builtin::Turns, vec![]));
        let rule = self.block_of(Scope::new("timer", timer.name.text), timer.name.span, |compiler| {
            let steps = [set(at, timer.due, STOPPED)].into_iter().chain(compiler.statements(body));
            vec![when(at, binary(BinaryOp::And, is_counting, is_due), steps.collect())]
        });
        self.add_turn_rule(rule);
    }

    fn script(&mut self, scene: &Scene<'a>) -> Script<'a> {
        let mut script = Script::default();
        for line in self.enter(scene.lines) {
            let is_repeated = match &line.kind {
                SceneLine::Begins(condition) => script.begins.replace(condition).is_some(),
                SceneLine::Ends(condition) => script.ends.replace(condition).is_some(),
                SceneLine::OnBegin(body) => script.on_begin.replace(body).is_some(),
                SceneLine::OnEnd(body) => script.on_end.replace(body).is_some(),
                SceneLine::Recurring => std::mem::replace(&mut script.is_recurring, true),
            };
            if is_repeated {
                self.repeated(line.span, "this");
            }
        }
        script
    }

    /// A scene with no `begins when` begins with the story.
    fn scene(&mut self, scene: &Scene<'a>) {
        let (script, span) = (self.script(scene), scene.name.span);
        let (at, scope) = (self.at(span), Scope::new("scene", scene.name.text));
        let not = |variable| Expr::Not(Box::new(Expr::Variable(variable)));
        let beginning =
            self.block_of(Scope { is_opening: script.begins.is_none(), ..scope.clone() }, span, |compiler| {
                let mut steps = vec![set(at, scene.during, true)];
                steps.extend(script.on_begin.into_iter().flat_map(|body| compiler.statements(body)));
                let Some(condition) = script.begins else { return steps };
                let is_fresh = if script.is_recurring { Expr::Constant(true.into()) } else { not(scene.happened) };
                let may_begin = binary(BinaryOp::And, not(scene.during), is_fresh);
                vec![when(at, binary(BinaryOp::And, may_begin, compiler.pure_condition(condition, "a `when`")), steps)]
            });
        match script.begins {
            Some(_) => self.add_turn_rule(beginning),
            None => self.program.start_rules.push((None, beginning)),
        }
        let ending = self.block_of(scope, span, |compiler| {
            let mut steps = vec![set(at, scene.during, false), set(at, scene.happened, true)];
            steps.extend(script.on_end.into_iter().flat_map(|body| compiler.statements(body)));
            let Some(condition) = script.ends else { return Vec::new() };
            let condition = compiler.pure_condition(condition, "a `when`");
            vec![when(at, binary(BinaryOp::And, Expr::Variable(scene.during), condition), steps)]
        });
        self.add_turn_rule(ending);
    }
}

fn set(at: Location, variable: VariableId, value: impl Into<Value>) -> Statement {
    Statement { at, step: Step::Set(Place::Variable(variable), Expr::Constant(value.into())) }
}
