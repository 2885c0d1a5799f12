//! Judges whether a move looks like progress. This only orders the search.

use prithee_engine::Game;
use prithee_model::ThingId;
use prithee_world::{TraitId, Value, World};

use crate::change::{Aspect, Change, code};
use crate::puzzle::{Choice, Puzzle, score};

/// Counting further than this is progress only each time the count doubles.
const SMALL_COUNT: u64 = 8;

#[derive(Debug, Default)]
pub struct Merit {
    /// What the move achieves, each with its worth. Each counts only the first time along a path.
    pub milestones: Vec<(u64, i32)>,
    /// It puts something down, shuts something or gives an order, which is seldom the way on unless it achieves something.
    pub is_detour: bool,
    pub score: i64,
}

impl Merit {
    pub fn of(puzzle: &Puzzle, choice: &Choice, after: &Game, changes: &[Change]) -> Self {
        let is_order = matches!(choice, Choice::Do(step) if step.actor != puzzle.player);
        let mut merit = Self { milestones: Vec::new(), is_detour: is_order, score: score(after) };
        let (clues, world) = (&puzzle.analysis.clues, after.world());
        for &Change { aspect, old, new } in changes {
            match aspect {
                Aspect::Place(thing) => merit.judge_place(puzzle, world, thing, old),
                _ if puzzle.drifts(after, aspect) => {}
                Aspect::Trait(thing, id) => {
                    let is_shutting =
                        matches!((id, new), (TraitId::OPEN | TraitId::LIT | TraitId::ON, 0) | (TraitId::LOCKED, 1));
                    let is_tested = clues.tests.contains(&(thing, id)) || clues.traits.contains(&id) && !is_shutting;
                    let is_heeded = puzzle.is_relevant(world, thing) && !is_shutting || is_tested;
                    merit.is_detour |= !is_heeded || is_shutting;
                    merit.milestones.extend(is_heeded.then(|| (code((sort(world, thing), id, new)), 1)));
                }
                Aspect::Property(thing, id) => {
                    let value = rough(after.story().property(world, thing, id), new);
                    merit.milestones.push((code((sort(world, thing), id, value, ())), 1));
                }
                Aspect::Variable(id) => {
                    merit.milestones.push((code((aspect, world.variable(id).map_or(new, |it| rough(it, new)))), 1));
                }
                _ => merit.milestones.push((code((aspect, new)), 1)),
            }
        }
        merit
    }

    fn judge_place(&mut self, puzzle: &Puzzle, world: &World, thing: ThingId, old: u64) {
        let (holder, placings) = (world.holder(thing), &puzzle.analysis.clues.placings);
        let arrival = code((sort(world, thing), holder));
        let is_watched = |holder| placings.contains(&(Some(thing), holder));
        match holder {
            _ if thing == puzzle.player => self.milestones.push((code((arrival, world.room_of(thing))), 1)),
            Some(holder) if is_watched(holder) => self.milestones.push((arrival, 1)),
            _ if world.has(thing, TraitId::PERSON) => {}
            _ if !puzzle.is_relevant(world, thing) => self.is_detour = true,
            Some(holder) if holder == puzzle.player => self.milestones.push((arrival, 1)),
            // Using a thing up may be needed, but it is safer to see first what can be done without.
            None => self.milestones.push((arrival, -1)),
            Some(holder) => {
                self.is_detour = true;
                if placings.contains(&(None, holder)) {
                    self.milestones.push((code((holder, world.contents(holder).len())), 1));
                }
                if is_watched(puzzle.player) && old == u64::from(puzzle.player.0) + 1 {
                    self.milestones.push((code(thing), 0));
                }
            }
        }
    }
}

/// Things made in play go by their kind, or making more would be progress without end.
fn sort(world: &World, thing: ThingId) -> Result<TraitId, ThingId> {
    world.made_as(thing).ok_or(thing)
}

fn rough(value: &Value, code: u64) -> u64 {
    match value {
        Value::Number(_) if code.wrapping_add(SMALL_COUNT) > 2 * SMALL_COUNT => {
            (code as i64).unsigned_abs().checked_next_power_of_two().unwrap_or(0)
        }
        _ => code,
    }
}
