//! Exits, ways through them, and chains of any other link.

use prithee_model::{DirectionId, ThingId};
use prithee_story::Type;
use prithee_world::Value;
use rustc_hash::FxHashSet;

use crate::run::machine::{Run, Runner};

type Thing = Option<ThingId>;
type MaybeDirection = Option<DirectionId>;

pub(super) fn exits_of(run: &mut Runner, place: Thing) -> Run<Value> {
    Ok(run.exits(place)?.into_iter().filter(|exit| exit.to.is_some()).map(|exit| exit.direction).collect())
}

pub(super) fn room_toward(run: &mut Runner, place: Thing, way: MaybeDirection) -> Run<Thing> {
    run.room_toward(place, way)
}

pub(super) fn door_toward(run: &mut Runner, place: Thing, way: MaybeDirection) -> Run<Thing> {
    run.door_toward(place, way)
}

pub(super) fn passable(run: &mut Runner, place: Thing, way: MaybeDirection) -> Run<bool> {
    run.passable(place, way)
}

pub(super) fn obstacle_toward(run: &mut Runner, place: Thing, way: MaybeDirection) -> Run<Value> {
    match run.exit(place, way)?.and_then(|exit| exit.refusal) {
        Some(refusal) => run.as_this(place, |run| run.formula(refusal, &[])),
        None => Ok(Value::text("")),
    }
}

pub(super) fn set_exit(run: &mut Runner, place: ThingId, way: MaybeDirection, goal: Thing) -> Run<()> {
    run.set_exit(place, way.ok_or_else(|| run.mismatch("a direction", &Value::Nothing))?, goal)
}

pub(super) fn opposite_of(run: &mut Runner, way: MaybeDirection) -> Run<MaybeDirection> {
    Ok(way.and_then(|way| run.story.program.directions[way.index()].opposite))
}

pub(super) fn route_between(run: &mut Runner, start: Thing, goal: Thing) -> Run<Value> {
    run.obstacles = None;
    Ok(run.steps_toward(start, goal, usize::MAX)?.into_iter().collect())
}

pub(super) fn known_route_between(run: &mut Runner, start: Thing, goal: Thing) -> Run<Value> {
    start.zip(goal).map_or(Ok(Vec::new()), |(start, goal)| run.route(start, goal, true)).map(Value::from_iter)
}

/// The obstacles are found once for all the characters that a rule moves, and not once for each.
pub(super) fn way_toward(run: &mut Runner, start: Thing, goal: Thing) -> Run<MaybeDirection> {
    Ok(run.steps_toward(start, goal, 1)?.pop())
}

pub(super) fn path_between(run: &mut Runner, start: Thing, goal: Thing, link: &Value) -> Run<Value> {
    let reached = explore(run, start.filter(|_| goal.is_some()), goal, link)?;
    let end = reached.len().checked_sub(1).filter(|&last| Some(reached[last].0) == goal);
    let back: Vec<_> = std::iter::successors(end, |&at| Some(reached[at].1)).take_while(|&at| at > 0).collect();
    Ok(back.into_iter().rev().map(|at| reached[at].0).collect())
}

pub(super) fn reachable_from(run: &mut Runner, start: Thing, link: &Value) -> Run<Value> {
    Ok(explore(run, start, None, link)?.into_iter().skip(1).map(|(thing, _)| thing).collect())
}

/// The start and all that links lead to, as far as the goal, nearest first. Each has the position of the one before it.
fn explore(run: &mut Runner, start: Thing, goal: Thing, link: &Value) -> Run<Vec<(ThingId, usize)>> {
    let mut reached = Vec::from_iter(start.map(|start| (start, 0)));
    let mut met = FxHashSet::from_iter(start);
    let mut at = 0;
    while let Some(&(from, _)) = reached.get(at).filter(|_| start != goal) {
        for next in linked(run, from, link, &met)? {
            met.insert(next);
            reached.push((next, at));
            if Some(next) == goal {
                return Ok(reached);
            }
        }
        at += 1;
    }
    Ok(reached)
}

/// A relation lists its pairs. A condition has to be asked about each thing that it can take.
fn linked(run: &mut Runner, from: ThingId, link: &Value, met: &FxHashSet<ThingId>) -> Run<Vec<ThingId>> {
    let (program, mut found) = (&run.story.program, Vec::new());
    let function = match link {
        Value::Function(function) => *function,
        Value::Relation(id) => {
            found.extend(run.world().related_from(*id, from));
            run.spend(1 + found.len())?;
            found.retain(|next| !met.contains(next));
            return Ok(found);
        }
        _ => return Err(run.mismatch("a relation or a condition", link)),
    };
    let Type::Function(params, _) = &program.types[program.functions[function.index()].ty] else { return Ok(found) };
    run.spend(1 + run.world().thing_count() / 8)?;
    for next in (0..run.world().thing_count()).map(ThingId::at).filter(|next| !met.contains(next)) {
        let pair = [from.into(), next.into()];
        if params.iter().zip(&pair).all(|(&ty, thing)| program.types.admits(run.world(), ty, thing)) {
            found.extend(run.function_holds(function, &pair)?.then_some(next));
        }
    }
    Ok(found)
}
