//! Checks become blocks that refuse. Timers and scenes become variables and `every turn` rules.

use prithee_model::ThingId;
use prithee_story::{
    BinaryOp, Block, Builtin, Expr, ExprKind, Filter, Function, FunctionId, Match, Program, RealTimer, Root, Statement,
    StatementKind, TurnRule, Type, TypeId,
};
use prithee_world::{TraitId, Value, VariableId};
use rustc_hash::FxHashMap;

use crate::check::{Guarded, STOPPED, Scene, Unlowered};
use crate::context::Context;
use crate::nodes::{and, binary, boolean, node, not, number, truth};
use crate::sources::span_of;

pub fn lower(cx: &Context, unlowered: Unlowered, program: &mut Program) {
    for (action, Guarded { when, body }) in unlowered.checks {
        program.actions[action.index()].checks.push(only_if(when.map(not), body));
    }
    for (name, owner, Guarded { when, body }) in unlowered.turn_rules {
        program.turn_rules.push(TurnRule { name, owner, body: only_if(when, body) });
    }
    let mut members = None;
    for (owner, Guarded { when, body }) in unlowered.start_rules {
        let Some(owner) = owner else {
            program.start_rules.push((None, only_if(when, body)));
            continue;
        };
        let things: Vec<_> = match owner.0[..] {
            [Match::Trait(kind)] => {
                members.get_or_insert_with(|| by_trait(program)).get(&kind).cloned().unwrap_or_default()
            }
            _ => owner.0.iter().filter_map(|it| it.thing()).collect(),
        };
        cx.turn_to(body.at.module);
        if !cx.affords(things.len(), span_of(body.at)) {
            return;
        }
        start_each(program, things, only_if(when, body));
    }
    for (due, body) in unlowered.timers {
        timer(program, due, body, unlowered.real_timers.contains(&due));
    }
    unlowered.scenes.into_iter().for_each(|it| scene(program, it));
    for history in unlowered.histories.into_values() {
        program.start_rules.extend(history.counts_start.then(|| (None, history.update.clone())));
        program.turn_rules.push(TurnRule { name: None, owner: Filter::default(), body: history.update });
    }
}

fn by_trait(program: &Program) -> FxHashMap<TraitId, Vec<ThingId>> {
    let mut members = FxHashMap::<_, Vec<_>>::default();
    for (id, thing) in (0..).map(ThingId).zip(&program.things) {
        thing.template.traits.iter().for_each(|&own| members.entry(own).or_default().push(id));
    }
    members
}

/// Each thing calls one shared body, which sees its caller's `this`.
fn start_each(program: &mut Program, things: Vec<ThingId>, body: Block) {
    let (at, id) = (body.at, FunctionId::at(program.functions.len()));
    let ty = program.types.id(Type::Function([].into(), TypeId::NO_VALUE));
    program.functions.push(Function::new(format!("start/{}", id.0).into(), ty, body));
    let kind = StatementKind::Run(node(ExprKind::Call(id, vec![]), TypeId::NO_VALUE));
    let call = Block { at, statements: vec![Statement { at, kind }], ..Block::default() };
    program.start_rules.extend(things.into_iter().map(|thing| (Some(thing), call.clone())));
}

fn timer(program: &mut Program, due: VariableId, body: Block, is_real: bool) {
    program.real_timers.extend(is_real.then_some(RealTimer { due, rule: program.turn_rules.len() }));
    program.variables[due.index()].initial = Value::Number(STOPPED);
    let [time, now] =
        [ExprKind::Variable(due), ExprKind::Builtin(Builtin::Turns, vec![])].map(|it| node(it, TypeId::NUMBER));
    let counts_turns = if is_real { BinaryOp::Greater } else { BinaryOp::NotEqual };
    let is_counting = truth(binary(counts_turns, time.clone(), number(STOPPED)));
    let is_due = and(is_counting, truth(binary(BinaryOp::LessOrEqual, time, now)));
    add_turn_rule(program, is_due, setting([(due, number(STOPPED))], body));
}

fn scene(program: &mut Program, Scene { during, happened, is_recurring, beginning, endings }: Scene) {
    let [is_during, has_happened] = [during, happened].map(|id| truth(ExprKind::Variable(id)));
    let opening = setting([(during, boolean(true))], beginning.body);
    match beginning.when {
        Some(when) => {
            let is_fresh = if is_recurring { boolean(true) } else { not(has_happened) };
            add_turn_rule(program, and(and(not(is_during.clone()), is_fresh), when), opening);
        }
        None => program.start_rules.push((None, opening)),
    }
    for Guarded { when, body } in endings {
        let closing = setting([(during, boolean(false)), (happened, boolean(true))], body);
        add_turn_rule(program, when.into_iter().fold(is_during.clone(), and), closing);
    }
}

fn add_turn_rule(program: &mut Program, when: Expr, body: Block) {
    program.turn_rules.push(TurnRule { name: None, owner: Filter::default(), body: only_if(Some(when), body) });
}

fn only_if(when: Option<Expr>, body: Block) -> Block {
    let Some(when) = when else { return body };
    Block {
        statements: vec![Statement { at: body.at, kind: StatementKind::If(vec![(when, body.statements)], vec![]) }],
        ..body
    }
}

/// The block, after it has set some variables.
fn setting<const N: usize>(values: [(VariableId, Expr); N], mut body: Block) -> Block {
    let at = body.at;
    body.statements.splice(
        ..0,
        values.map(|(id, value)| Statement { at, kind: StatementKind::Set(Root::Variable(id).into(), value) }),
    );
    body
}
