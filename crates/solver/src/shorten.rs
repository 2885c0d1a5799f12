//! Takes out of a walkthrough the moves that it can do without.

use prithee_engine::Game;
use rayon::prelude::*;

use crate::budget::Budget;
use crate::state_space::{Choice, StateSpace};

/// The longest stretch that is cut whether or not it ends where it began.
const SHORT_CUT: usize = 3;

type Goal<'a> = &'a (dyn Fn(&Game) -> bool + Sync);

/// Plays on from a game, passing over choices that are no longer open. Gives those that were made, if they reach the goal.
pub fn replay<'c>(
    space: &StateSpace,
    from: &Game,
    choices: &'c [Choice],
    goal: Goal,
    budget: &Budget,
) -> Option<Vec<&'c Choice>> {
    let (mut game, mut made) = (from.fork(), Vec::new());
    for choice in choices {
        if goal(&game) {
            break;
        }
        made.extend(space.make(&mut game, choice).map(|_| choice));
    }
    budget.spend(made.len());
    goal(&game).then_some(made)
}

pub fn shorten(space: &StateSpace, mut path: Vec<Choice>, goal: Goal, budget: &Budget) -> Vec<Choice> {
    loop {
        let length = path.len();
        // From the end, so that what only served a move that has gone goes in the same pass.
        let mut games = games_along(space, &path);
        while let Some(from) = games.pop() {
            let start = games.len();
            while start < path.len()
                && budget.limit_reached().is_none()
                && let Some(shorter) = cut(space, &from, (&path, start), goal, budget)
            {
                path = shorter;
            }
        }
        if path.len() == length {
            return path;
        }
    }
}

/// The game before each choice.
fn games_along(space: &StateSpace, path: &[Choice]) -> Vec<Game> {
    let (mut game, mut games) = (space.opening.game.fork(), Vec::new());
    for choice in path {
        games.push(game.fork());
        space.make(&mut game, choice);
    }
    games
}

/// The path without some stretch from `start`: a round trip, the longest first, or a few moves.
fn cut(
    space: &StateSpace,
    from: &Game,
    (path, start): (&[Choice], usize),
    goal: Goal,
    budget: &Budget,
) -> Option<Vec<Choice>> {
    let (room, mut game) = (|game: &Game| game.world().room_of(game.player()), from.fork());
    let is_end = |&end: &usize| {
        let was_away = room(&game) != room(from);
        space.make(&mut game, &path[end - 1]);
        end - start <= SHORT_CUT || was_away && room(&game) == room(from)
    };
    let ends: Vec<usize> = (start + 1..=path.len()).filter(is_end).collect();
    ends.par_iter().rev().find_map_first(|&end| {
        let rest = replay(space, from, &path[end..], goal, budget)?;
        let shorter: Vec<_> = path[..start].iter().chain(rest).cloned().collect();
        goal(&space.type_out(&shorter)?.2).then_some(shorter)
    })
}
