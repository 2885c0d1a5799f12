//! Steers the search of a story that keeps a record of the actions that are done, as the `history` package does.
//!
//! Such a record changes with every move, so a change to it is no sign of progress. What is progress is doing an action
//! that the story looks up in it. This only orders the search, and no proof rests on it.

use prithee_engine::moves::Move;
use prithee_model::{ActionId, ThingId};
use prithee_story::walk::{self, Node};
use prithee_story::{Expr, ExprKind, Filter, Match, Place, Root, StatementKind, Story};
use prithee_world::{Value, VariableId};

use super::cells::Cell;
use super::move_patterns::MovePattern;
use super::slice::Slice;

#[derive(Debug, Default)]
pub struct History {
    /// The lists, tables and maps in the slice that the `action_ended` hook writes into.
    pub records: Vec<VariableId>,
    /// The actions that the story's code passes to functions, as in `has_done(action rub gong)`.
    pub looked_up: Vec<LookedUp>,
}

#[derive(Debug, PartialEq)]
pub struct LookedUp {
    action: ActionId,
    /// The thing in each slot, where the story names one.
    things: Vec<Option<ThingId>>,
}

impl History {
    pub fn of(story: &Story, slice: &Slice) -> Self {
        let (program, mut history) = (&story.program, Self::default());
        let Some(hook) = story.hooks.action_ended else { return history };
        walk::statements(&program.functions[hook.index()].body.statements, &mut |_, node| {
            if let Node::Statement(StatementKind::Set(place, _) | StatementKind::Update(place, ..)) = node
                && let Place { root: Root::Variable(id), path } = place
                && !path.is_empty()
                && slice.cells.contains_key(&Cell::Variable(*id))
            {
                history.records.push(*id);
            }
        });
        if history.records.is_empty() {
            return history;
        }
        walk::everything(program, &mut |at, node| {
            let Some(ExprKind::Call(_, args)) = node.kind().filter(|_| !program.is_library(at)) else { return };
            for found in args.iter().filter_map(LookedUp::of) {
                if !history.looked_up.contains(&found) {
                    history.looked_up.push(found);
                }
            }
        });
        history
    }
}

impl LookedUp {
    fn of(expr: &Expr) -> Option<Self> {
        match &expr.kind {
            ExprKind::Action(call) => {
                Some(Self { action: call.action, things: call.args.iter().map(Expr::named_thing).collect() })
            }
            ExprKind::Constant(Value::Action(it)) => {
                Some(Self { action: it.action, things: it.args.iter().map(Value::thing).collect() })
            }
            _ => None,
        }
    }

    pub fn matches(&self, made: &Move) -> bool {
        let mut slots = self.things.iter().zip(&made.arguments);
        made.action == self.action && slots.all(|(thing, given)| thing.is_none_or(|it| given.things().contains(&it)))
    }

    pub fn pattern(&self) -> MovePattern {
        let filter = |thing: &Option<ThingId>| Filter(thing.map(Match::Thing).into_iter().collect());
        MovePattern { arguments: self.things.iter().map(filter).collect(), ..MovePattern::of_action(self.action, true) }
    }
}
