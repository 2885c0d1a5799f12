//! Finds the moves that are worth listing: those that are offered, and those that the story has a rule for.

use prithee_runtime::{Budget, PlayerAction, PredictedOutcome, Runner};
use prithee_story::{Mark, Phase, Rules};
use prithee_world::{TraitId, World};

use super::candidate::{Candidate, Filler, Grounds, filler_values};
use super::pools::Pools;
use crate::game::Game;

/// The player's own moves by action, and then orders.
pub(super) fn candidates(game: &Game) -> Vec<Candidate> {
    let (budget, mut found) = (Budget::default(), Vec::with_capacity(32));
    let others = game.scope().iter().filter(|&&it| it != game.player() && game.world.has(it, TraitId::PERSON));
    let mut has_rule_targets = false;
    for &actor in [game.player()].iter().chain(others) {
        let pools = Pools::of(game, actor);
        let mut runner = Runner::reading(&game.story, &game.world);
        runner.within(Some(&budget));
        if actor == game.player() || game.world.has(actor, TraitId::OBEDIENT) {
            pools.add_offered(&mut runner, &mut found);
        } else {
            // Anyone may be asked to come along.
            Pools::of_player_alone(game, actor).add_offered(&mut runner, &mut found);
        }
        let offered = found.len();
        pools.add_rule_targets(&mut runner, &mut found);
        has_rule_targets |= found.len() > offered;
    }
    if has_rule_targets {
        found.sort_unstable();
        found.dedup_by(|a, b| (a.ordered, a.action, &a.fillers) == (b.ordered, b.action, &b.fillers));
    }
    let mut trial = None;
    found.retain(|it| it.grounds == Grounds::Guess || is_decided(game, it) || try_out(game, it, &mut trial, &budget));
    found
}

/// The player's moves that anyone could think of from the look of things. The story's rules have no say in them,
/// and its own actions are among them only if they have an `offer`.
pub(super) fn evident_candidates(game: &Game) -> Vec<Candidate> {
    let (budget, mut found, program) = (Budget::default(), Vec::new(), &game.story.program);
    Pools::of(game, game.player())
        .add_offered(Runner::reading(&game.story, &game.world).within(Some(&budget)), &mut found);
    let is_secret = |filler: &Filler| matches!(*filler, Filler::Topic(it) if !game.world.has(it, TraitId::SUGGESTED) && !game.world.has(it, TraitId::DISCUSSED));
    found.retain(|it| !program.actions[it.action.index()].offers.is_empty() && !it.fillers.iter().any(is_secret));
    found
}

/// Whether the conditions that it has met are all that could stop it.
fn is_decided(game: &Game, it: &Candidate) -> bool {
    let (rules, player) = (&game.story.rules, game.player());
    let is_ruled = |phase| {
        let things = || it.things().chain([player]).chain(game.world.room_of(player));
        rules.has_rules(it.action, phase)
            && !game.story.rules.candidates((it.action, phase), true, things(), &mut Rules::new()).is_empty()
    };
    (it.grounds, it.ordered) == (Grounds::Offer, None)
        && game.story.move_index().actions[it.action.index()].is_decided
        && !it.fillers.contains(&Filler::Nothing)
        && !is_ruled(Phase::Before)
        && !is_ruled(Phase::Instead)
}

/// Whether to list it, by what would become of it.
fn try_out(game: &Game, it: &Candidate, trial: &mut Option<World>, budget: &Budget) -> bool {
    let world = trial.get_or_insert_with(|| game.world.fork());
    let (mark, args) = (world.mark(), filler_values(game, &it.fillers));
    let (actor, ordered) = (it.ordered.unwrap_or(game.player()), it.ordered.is_some());
    let attempt = PlayerAction { action: it.action, actor, args: &args, ordered, qualifiers: &[] };
    let prospect =
        Runner::new(&game.story, world, &mut Vec::new(), &mut Vec::new()).within(Some(budget)).foresee(attempt);
    // A lock is an obstacle whether or not the player happens to hold its key, or the list would say which.
    let has_unlocked = world.members(TraitId::LOCKED).len() < game.world.members(TraitId::LOCKED).len();
    world.rollback(mark);
    if has_unlocked || prospect == PredictedOutcome::Obstructed || is_locked_out(game, it) {
        return is_obstacle_listed(game, it);
    }
    prospect == PredictedOutcome::GoesAhead
}

/// Whether it opens something that is locked, or goes through it.
fn is_locked_out(game: &Game, it: &Candidate) -> bool {
    let action = &game.story.program.actions[it.action.index()];
    let lock = match it.fillers.first() {
        Some(&Filler::Thing(thing)) if action.is(Mark::Opens) && it.things().count() == 1 => Some(thing),
        Some(&Filler::Way(way)) if action.is(Mark::Travels) => {
            let exits = game.ways_from(game.world.room_of(game.player()));
            exits.into_iter().find(|exit| exit.direction == way).and_then(|exit| exit.door)
        }
        _ => None,
    };
    lock.is_some_and(|lock| game.world.has(lock, TraitId::LOCKED))
}

/// A move that meets an obstacle is still listed, so that the player can discover the obstacle. Most orders, pairs of
/// things and carried things are left out, since they would swamp the list.
fn is_obstacle_listed(game: &Game, it: &Candidate) -> bool {
    let are_carried = it.things().all(|thing| game.world.is_within(thing, game.player()));
    match it.things().count() {
        _ if it.ordered.is_some() => it.things().eq([game.player()]),
        0 => true,
        1 => !are_carried || it.grounds == Grounds::Rule,
        _ => !are_carried && it.grounds == Grounds::Instead,
    }
}
