//! Judges whether a move looks like progress. This only orders the search.

use prithee_engine::Game;
use prithee_model::ThingId;
use prithee_world::{TraitId, Value, World};

use crate::analysis::{Cell, Flag};
use crate::change::{StateChange, StatePart, hash_of};
use crate::state_space::{Choice, StateSpace, score};

/// Counting further than this is progress only each time the count doubles.
const SMALL_COUNT: u64 = 8;

#[derive(Debug, Default)]
pub struct Merit {
    /// What the move achieves, each with its worth. Each counts only the first time along a path.
    pub milestones: Vec<(u64, i32)>,
    /// It puts something down, shuts something or gives an order. That is seldom the way on.
    pub is_detour: bool,
    pub score: i64,
}

impl Merit {
    pub fn of(space: &StateSpace, choice: &Choice, after: &Game, changes: &[StateChange]) -> Self {
        let is_order = matches!(choice, Choice::Do(step) if step.actor != after.player());
        let mut merit = Self { milestones: Vec::new(), is_detour: is_order, score: score(after) };
        if let Choice::Do(step) = choice {
            let looked_up = space.analysis.history.looked_up.iter().enumerate().filter(|(_, it)| it.matches(step));
            merit.milestones.extend(looked_up.map(|(at, _)| (hash_of(("looked up", at)), 1)));
        }
        for &change in changes {
            match change.part {
                StatePart::Place(thing) => merit.judge_place(space, after, thing, change.old),
                part if space.drifts(after, part) => {}
                StatePart::Trait(thing, id) => merit.judge_trait(space, after, (thing, id), change.new == 1),
                StatePart::Property(thing, id) => {
                    let (story, world) = (after.story(), after.world());
                    let is_declared = world.made_as(thing).is_none();
                    let first = is_declared.then(|| story.property(&story.start, thing, id));
                    let what = (Flag::Cell(Cell::Property(id)), hash_of((identity(world, thing), id)));
                    merit.judge_value(space, what, change, story.property(world, thing, id), first);
                }
                StatePart::Variable(id) => {
                    let first = &after.story().program.variables[id.index()].initial;
                    let (what, value) = ((Flag::Cell(Cell::Variable(id)), hash_of(id)), after.world().variable(id));
                    merit.judge_value(space, what, change, value.unwrap_or(first), Some(first));
                }
                StatePart::Questions if is_library_asking(after) => merit.is_detour = true,
                part => merit.milestones.push((hash_of((part, change.new)), 1)),
            }
        }
        merit
    }

    /// Going back to how things began is no milestone, and nor is what the story only ever holds against the player.
    fn judge_value(
        &mut self,
        space: &StateSpace,
        (flag, id): (Flag, u64),
        change: StateChange,
        value: &Value,
        first: Option<&Value>,
    ) {
        let is_ordered = matches!(value, Value::Truth(_) | Value::Number(_) | Value::Named(_));
        if is_ordered && space.analysis.heuristics.is_unfavourable(flag, change.new as i64 > change.old as i64) {
            self.is_detour = true;
        } else if first != Some(value) {
            self.milestones.push((hash_of((id, rough(value, change.new))), 1));
        }
    }

    fn judge_trait(&mut self, space: &StateSpace, after: &Game, (thing, id): (ThingId, TraitId), has: bool) {
        let (heuristics, world) = (&space.analysis.heuristics, after.world());
        let is_shutting =
            matches!((id, has), (TraitId::OPEN | TraitId::LIT | TraitId::ON, false) | (TraitId::LOCKED, true));
        let is_own = !after.story().program.is_library(after.story().program.traits[id.index()].at)
            && id.index() >= TraitId::CORE.len();
        let is_tested = heuristics.tests.contains(&(thing, id)) || space.is_relevant(world, thing) && !is_shutting;
        let is_as_first = world.made_as(thing).is_none() && after.story().start.has(thing, id) == has;
        let is_unfavourable = is_own && heuristics.is_unfavourable(Flag::Trait(id), has);
        // Someone who stops following or travelling is seldom a gain.
        let is_idling = !has && !is_own && world.has(thing, TraitId::PERSON);
        self.is_detour |= !is_tested || is_shutting || is_unfavourable || is_idling;
        if is_tested && !is_as_first && !is_unfavourable && !is_idling {
            self.milestones.push((hash_of((identity(world, thing), id, has)), 1));
        }
    }

    fn judge_place(&mut self, space: &StateSpace, after: &Game, thing: ThingId, old: u64) {
        let (world, is_made) = (after.world(), after.world().made_as(thing).is_some());
        // Each thing made is new, so making more would always look like something new.
        self.is_detour |= is_made && old == 0;
        let (holder, placings) = (world.holder(thing), &space.analysis.heuristics.placings);
        let arrival = hash_of((identity(world, thing), holder));
        let is_watched = |holder| placings.contains(&(thing, holder));
        let is_as_first = !is_made && after.story().start.holder(thing) == holder;
        match holder {
            _ if thing == world.player() || world.is_within(world.player(), thing) => {
                self.milestones.push((hash_of((arrival, world.room_of(thing))), 1))
            }
            Some(holder) if is_watched(holder) && !is_as_first => self.milestones.push((arrival, 1)),
            _ if world.has(thing, TraitId::PERSON) => {}
            _ if !space.is_relevant(world, thing) => self.is_detour = true,
            Some(holder) if holder == world.player() => self.milestones.push((arrival, 1)),
            // Using a thing up may be needed, but it is safer to see first what can be done without.
            None => self.milestones.push((arrival, -1)),
            Some(holder) => {
                self.is_detour = true;
                if space.analysis.heuristics.counted.contains(&holder) {
                    self.milestones.push((hash_of((holder, world.contents(holder).len())), 1));
                }
                if is_watched(world.player()) && old == u64::from(world.player().0) + 1 {
                    self.milestones.push((hash_of(thing), 0));
                }
            }
        }
    }
}

/// The library asks only how a command was meant, as where to put a thing away, so its question is no step forward.
fn is_library_asking(game: &Game) -> bool {
    let program = &game.story().program;
    let mut asked = program.questions.iter().filter(|it| game.query().is_some_and(|query| query.message_id == it.key));
    asked.any(|question| program.is_library(question.at))
}

/// Things made in play go by their kind, or making more would be progress without end.
fn identity(world: &World, thing: ThingId) -> Result<TraitId, ThingId> {
    world.made_as(thing).ok_or(thing)
}

/// A value's code, but for a large number, the next power of two.
fn rough(value: &Value, code: u64) -> u64 {
    match value {
        Value::Number(_) if code.wrapping_add(SMALL_COUNT) > 2 * SMALL_COUNT => {
            (code as i64).unsigned_abs().checked_next_power_of_two().unwrap_or(0)
        }
        Value::Amount(amount) if amount.size.abs() > SMALL_COUNT.into() => {
            u64::try_from(amount.size.abs()).ok().and_then(u64::checked_next_power_of_two).unwrap_or(0)
        }
        _ => code,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::change::changes;
    use crate::state_space::StateSpaces;
    use crate::testing::{AMPLE, budget, start};

    const SHED: &str = "story \"Shed\"
room shed
  instead sing: ask encore
  player
    thing coin
    thing bag is container
    thing sack is container
question encore: yes_no \"Again?\"
  on yes: win \"W\"
";

    /// Else the search would try to put away each thing in turn, in every order, before it went on.
    #[test]
    fn a_question_is_a_milestone_only_if_the_story_asks_it() {
        let game = start(SHED);
        let space = StateSpaces::new(&game, &budget(AMPLE)).unwrap().quick;
        let milestones = |line: &str| {
            let mut after = game.fork();
            after.input(line);
            assert!(after.query().is_some(), "{line}");
            let changes = changes(&space.analysis.slice, &game, &after);
            Merit::of(&space, &Choice::Answer(line.into()), &after, &changes).milestones.len()
        };
        assert_eq!([milestones("put coin away"), milestones("sing")], [0, 1]);
    }
}
