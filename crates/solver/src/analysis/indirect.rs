//! What a call of a function value, or an attempt of a stored action, may turn out to run.

use std::collections::BTreeSet;

use prithee_model::ActionId;
use prithee_story::walk::{self, Node};
use prithee_story::{Builtin, Expr, ExprKind, FunctionId, Mark, Program, Type, TypeId};
use prithee_world::{RelationId, Value};
use rustc_hash::FxHashSet;

use super::program::blocks_of;

/// Every function, relation and action that the story uses as a value. A variable can hold no others.
#[derive(Clone, Debug, Default)]
pub struct IndirectTargets {
    functions: BTreeSet<FunctionId>,
    pub relations: BTreeSet<RelationId>,
    pub actions: BTreeSet<ActionId>,
    /// The actions that ask for an earlier game, as UNDO does.
    pub going_back: FxHashSet<ActionId>,
}

impl IndirectTargets {
    /// `present` is what the game holds as the search begins.
    pub fn of<'v>(program: &'v Program, present: impl Iterator<Item = &'v Value>) -> Self {
        let mut found = Self::default();
        for value in walk::written_values(program).into_iter().chain(present.flat_map(walk::within)) {
            match value {
                Value::Function(id) => _ = found.functions.insert(*id),
                Value::Relation(id) => _ = found.relations.insert(*id),
                Value::Action(action) => _ = found.actions.insert(action.action),
                _ => {}
            }
        }
        let (mut tried_at_once, mut keeps_current) = (FxHashSet::<*const Expr>::default(), false);
        walk::everything(program, &mut |_, node| {
            tried_at_once.extend(node.attempt().map(|attempt| &raw const attempt.action));
            match node {
                Node::Expr(expr @ Expr { kind: ExprKind::Action(call), .. }) => {
                    found.actions.extend((!tried_at_once.contains(&std::ptr::from_ref(expr))).then_some(call.action));
                }
                _ => keeps_current |= matches!(node.kind(), Some(ExprKind::Builtin(Builtin::CurrentAction, _))),
            }
        });
        for (id, action) in (0..).map(ActionId).zip(&program.actions) {
            // No turn ends on a `meta` action, so only code that is written for one can catch it under way.
            let is_caught = || {
                !action.is(Mark::Meta)
                    || blocks_of(action).any(|block| !program.is_library(block.at))
                    || program.rules.iter().any(|rule| !program.is_library(rule.at) && rule.actions.contains(&id))
            };
            found.actions.extend((keeps_current && is_caught()).then_some(id));
            for block in blocks_of(action) {
                walk::statements(&block.statements, &mut |_, node| {
                    let goes_back = matches!(node.kind(), Some(ExprKind::Builtin(Builtin::Undo | Builtin::Restore, _)));
                    found.going_back.extend(goes_back.then_some(id));
                });
            }
        }
        found
    }

    /// The functions that a value may be.
    pub fn functions(&self, program: &Program, value: &Expr) -> Vec<FunctionId> {
        let count =
            |ty: TypeId| if let Type::Function(params, _) = &program.types[ty] { Some(params.len()) } else { None };
        let fits = |id: &FunctionId| match value.constant() {
            Some(named) => *named == Value::Function(*id),
            None => count(value.ty).zip(count(program.functions[id.index()].ty)).is_none_or(|(one, own)| one == own),
        };
        self.functions.iter().copied().filter(fits).collect()
    }
}
