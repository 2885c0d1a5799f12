//! Which messages a story's code, and the library's, can come to say. Where that cannot be told, it is taken that it can.

use prithee_model::SmolStr;
use prithee_story::walk::{self, BlockRole, Node};
use prithee_story::{BinaryOp, Block, Expr, ExprKind, FunctionId, Location, Program, Statement, StatementKind, Story};
use prithee_world::{TraitId, Value};
use rustc_hash::FxHashSet;

/// The core traits that the engine never gives to a thing by itself.
const DECLARED_ONLY: [TraitId; 13] = [
    TraitId::CONTAINER,
    TraitId::SUPPORTER,
    TraitId::ENTERABLE,
    TraitId::OPENABLE,
    TraitId::LOCKABLE,
    TraitId::LOCKED,
    TraitId::WEARABLE,
    TraitId::WORN,
    TraitId::EDIBLE,
    TraitId::DRINKABLE,
    TraitId::SWITCHABLE,
    TraitId::DOOR,
    TraitId::OBEDIENT,
];
/// How many conditions deep a test is followed.
const DEEPEST: usize = 4;

pub(super) struct ReachableMessages<'s> {
    program: &'s Program,
    /// The traits that nothing has yet been found to have or to gain.
    absent: FxHashSet<TraitId>,
    functions: FxHashSet<FunctionId>,
    /// Each id, with whether it is the pack's own wording that is asked for.
    pub messages: FxHashSet<(SmolStr, bool)>,
}

impl<'s> ReachableMessages<'s> {
    pub fn of(story: &'s Story) -> Self {
        let program = &story.program;
        let is_optional = |id: &TraitId| {
            DECLARED_ONLY.contains(id)
                || id.index() >= TraitId::CORE.len()
                    && id.index() < program.traits.len()
                    && program.is_library(program.traits[id.index()].at)
                    && program.traits[id.index()].kind.is_none()
        };
        let mut absent: FxHashSet<_> = (0..program.traits.len()).map(TraitId::at).filter(is_optional).collect();
        let own_kinds =
            program.traits.iter().filter(|it| !program.is_library(it.at)).filter_map(|it| it.kind.as_deref());
        own_kinds.flat_map(|it| &it.traits).for_each(|id| _ = absent.remove(id));
        absent.retain(|&id| story.start.members(id).len() == 0);
        let hooks = &story.hooks;
        let hooks = [
            hooks.show_banner,
            hooks.describe_room,
            hooks.room_heading,
            hooks.reach,
            hooks.aside_for,
            hooks.decline_order,
            hooks.notice_changes,
            hooks.announce_ending,
        ];
        let own = (0..).map(FunctionId).zip(&program.functions).filter(|(_, it)| !program.is_library(it.body.at));
        let valued = walk::written_values(program)
            .into_iter()
            .filter_map(|it| if let Value::Function(id) = it { Some(*id) } else { None });
        let functions = hooks.into_iter().flatten().chain(own.map(|it| it.0)).chain(valued).collect();
        let mut reach = Self { program, absent, functions, messages: FxHashSet::default() };
        loop {
            let before = (reach.absent.len(), reach.functions.len());
            reach.read_all();
            if before == (reach.absent.len(), reach.functions.len()) {
                return reach;
            }
        }
    }

    fn read_all(&mut self) {
        let program = self.program;
        for action in &program.actions {
            action.needs.iter().for_each(|block| _ = self.block(block));
            if action.checks.iter().all(|check| self.block(check)) {
                action.effects.iter().chain(&action.reports).for_each(|block| _ = self.block(block));
            }
        }
        for rule in &program.rules {
            if rule.when.as_ref().is_none_or(|when| self.fixed_outcome(&when.expr, 0) != Some(false)) {
                self.block(&rule.body);
            }
        }
        let always_runs = |(role, block): &(BlockRole, &Block)| {
            matches!(role, BlockRole::Timed | BlockRole::Topic | BlockRole::Handler) || !program.is_library(block.at)
        };
        walk::blocks(program).into_iter().filter(always_runs).for_each(|(_, block)| _ = self.block(block));
        for id in Vec::from_iter(self.functions.iter().copied()) {
            self.block(&program.functions[id.index()].body);
        }
        walk::formulas(program).into_iter().for_each(|formula| self.expr(&formula.expr));
    }

    /// False if it is sure to refuse.
    fn block(&mut self, block: &Block) -> bool {
        self.statements(&block.statements)
            || !matches!(block.statements[..], [Statement { kind: StatementKind::If(..), .. }])
    }

    /// Whether it can come to its end.
    fn statements(&mut self, all: &[Statement]) -> bool {
        all.iter().all(|statement| self.step(&statement.kind))
    }

    fn step(&mut self, step: &StatementKind) -> bool {
        match step {
            StatementKind::If(branches, otherwise) => {
                let mut goes_on = false;
                for (test, body) in branches {
                    self.expr(test);
                    let outcome = self.fixed_outcome(test, 0);
                    goes_on |= outcome != Some(false) && self.statements(body);
                    if outcome == Some(true) {
                        return goes_on;
                    }
                }
                return self.statements(otherwise) || goes_on;
            }
            StatementKind::For(all, _) if matches!(all.source.kind, ExprKind::Every(id) if self.absent.contains(&id)) =>
            {
                return true;
            }
            StatementKind::For(all, _)
                if all.filter.as_ref().is_some_and(|test| self.fixed_outcome(test, 0) == Some(false)) =>
            {
                return true;
            }
            StatementKind::SetTrait(_, id, true) => drop(self.absent.remove(id)),
            _ => {}
        }
        step.parts().into_iter().for_each(|part| self.expr(part));
        step.bodies().into_iter().for_each(|body| _ = self.statements(body));
        !matches!(
            step,
            StatementKind::Refuse(_)
                | StatementKind::Return(_)
                | StatementKind::Redirect(_)
                | StatementKind::Break
                | StatementKind::Continue
        )
    }

    fn expr(&mut self, expr: &Expr) {
        walk::expression(Location::default(), expr, &mut |_, node: Node| match node.kind() {
            Some(ExprKind::Message(call)) => drop(self.messages.insert((call.id.clone(), call.is_original))),
            Some(ExprKind::Call(id, _)) => drop(self.functions.insert(*id)),
            _ => {}
        });
    }

    /// The result that a test always has, if that follows from the traits that nothing has.
    fn fixed_outcome(&self, test: &Expr, depth: usize) -> Option<bool> {
        match &test.kind {
            ExprKind::Has(_, id) => self.absent.contains(id).then_some(false),
            ExprKind::Not(inner) => self.fixed_outcome(inner, depth).map(|it| !it),
            ExprKind::Binary(op @ (BinaryOp::And | BinaryOp::Or), left, right) => {
                let (sides, settling) =
                    ([left, right].map(|it| self.fixed_outcome(it, depth)), Some(*op == BinaryOp::Or));
                if sides.contains(&settling) { settling } else { sides[0].and(sides[1]) }
            }
            ExprKind::Call(id, _) if depth < DEEPEST => {
                self.fixed_outcome(self.program.functions[id.index()].body.only_value()?, depth + 1)
            }
            _ => None,
        }
    }
}
