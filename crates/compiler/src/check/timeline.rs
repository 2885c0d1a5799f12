//! What happens as time passes: `every turn` and `on start` rules, timers and scenes.

use prithee_story::{Block, Expr, ExprKind, TypeId};
use prithee_syntax::Span;
use prithee_syntax::tree::{self, Phase, Rule, SceneLine};

use super::scope::Scope;
use super::{Checker, Guarded, Scene};
use crate::declare::SceneOutline;
use crate::nodes::{and, node, truth};

impl<'a> Checker<'a> {
    pub fn compile_timeline(&mut self) {
        for outline in
            self.outline.rules.iter().filter(|it| matches!(it.rule.tree.phase, Phase::EveryTurn | Phase::Start))
        {
            let rule = self.cx.enter(outline.rule);
            let owner =
                outline.nest.filter(|&it| !self.shapes[it].is_region()).map(|nest| self.filter_of(nest, rule.header));
            let code = self.guarded(rule, self.rule_scope(outline, None, &[]));
            if rule.phase == Phase::Start {
                self.out.start_rules.push((owner, code));
            } else {
                self.out.turn_rules.push((rule.name.map(|name| name.text.into()), owner.unwrap_or_default(), code));
            }
        }
        for timer in &self.outline.timers {
            let body = self.block(Scope::new("timer", timer.name.text), timer.name.span, self.cx.enter(timer.body));
            self.out.timers.push((timer.due, body));
        }
        for scene in &self.outline.scenes {
            self.compile_scene(scene);
        }
    }

    fn compile_scene(&mut self, scene: &SceneOutline<'a>) {
        let mut ends = Vec::new();
        let (mut begins, mut on_begin, mut on_end, mut is_recurring) = (None, None, None, false);
        for line in self.cx.enter(scene.lines) {
            let is_repeated = match &line.kind {
                SceneLine::Error => false,
                SceneLine::Begins(condition) => begins.replace(condition).is_some(),
                SceneLine::Ends(condition, own) => {
                    ends.push((condition, own));
                    false
                }
                SceneLine::OnBegin(body) => on_begin.replace(body).is_some(),
                SceneLine::OnEnd(body) => on_end.replace(body).is_some(),
                SceneLine::Recurring => std::mem::replace(&mut is_recurring, true),
            };
            if is_repeated {
                self.cx.repeated(line.span, "this");
            }
        }
        // A scene with no `begins when` begins with the story.
        let (scope, span) = (Scope::new("scene", scene.name.text), scene.name.span);
        let beginning = self.beginning(Scope { is_opening: begins.is_none(), ..scope.clone() }, span, begins, on_begin);
        let endings = self.endings(scope, span, &ends, on_end);
        self.out.scenes.push(Scene {
            during: scene.during,
            happened: scene.happened,
            is_recurring,
            beginning,
            endings,
        });
    }

    pub fn guarded(&mut self, rule: &'a Rule<'a>, scope: Scope<'a>) -> Guarded {
        self.scope = scope;
        let (when, statements) = (self.condition_of(rule), self.statements(&rule.body));
        Guarded { when, body: self.block_of(rule.header, statements) }
    }

    /// A rule's `when`. In a region, the actor must also be there.
    pub fn condition_of(&mut self, rule: &'a Rule<'a>) -> Option<Expr> {
        let region =
            self.scope.this.map(|this| &self.shapes[this]).filter(|it| it.is_region() && rule.phase != Phase::Start);
        let is_there = region
            .and_then(|it| it.name_trait)
            .map(|name_trait| ExprKind::Has(Box::new(node(ExprKind::Here, TypeId::THING)), name_trait));
        let when = rule.when.as_ref().map(|when| self.typed(when, TypeId::TRUTH));
        is_there.map(truth).into_iter().chain(when).reduce(and)
    }

    /// Each `ends when` runs its own statement, and then the scene's `on end`.
    fn endings(
        &mut self,
        scope: Scope<'a>,
        span: Span,
        ends: &[(&'a tree::Expr<'a>, &'a tree::Block<'a>)],
        on_end: Option<&'a tree::Block<'a>>,
    ) -> Vec<Guarded> {
        self.scope = scope;
        let shared = on_end.map(|body| self.statements(body)).unwrap_or_default();
        let ending = |&(when, own)| (self.typed(when, TypeId::TRUTH), [self.statements(own), shared.clone()].concat());
        let endings: Vec<_> = ends.iter().map(ending).collect();
        let frame = self.block_of(span, shared);
        let guarded = |(when, statements)| Guarded { when: Some(when), body: Block { statements, ..frame.clone() } };
        endings.into_iter().map(guarded).collect()
    }

    /// Saves know captured locals by their positions, which are given to the block first.
    fn beginning(
        &mut self,
        scope: Scope<'a>,
        span: Span,
        when: Option<&'a tree::Expr<'a>>,
        body: Option<&'a tree::Block<'a>>,
    ) -> Guarded {
        self.scope = scope;
        let statements = body.map(|body| self.statements(body)).unwrap_or_default();
        let when = when.map(|when| self.typed(when, TypeId::TRUTH));
        Guarded { when, body: self.block_of(span, statements) }
    }
}
