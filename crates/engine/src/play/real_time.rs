//! Events that come after so many seconds. The platform has the clock, and says how much time has passed.

use prithee_model::QuerySource;

use super::{looking, reply, requests};
use crate::game::{Game, Turn};

/// The most events that one report of time may set off. The rest of that time is not counted.
const MOST_EVENTS: usize = 1_000;

/// The milliseconds until the next event. Time stands still after an ending, and while the game itself is in question.
pub fn due_in(game: &Game) -> Option<u64> {
    let next = game.story.program.real_timers.iter().filter_map(|timer| timer.left(&game.world)).min()?;
    let is_paused = game.has_ended() || game.query().is_some_and(|query| query.source == QuerySource::System);
    (!is_paused).then_some(next)
}

/// Lets some milliseconds pass. What happens in them belongs to the latest command, and UNDO takes it back with that.
pub fn elapse(game: &mut Game, mut time: u64) -> Turn {
    game.prepare_for_input();
    for _ in 0..MOST_EVENTS {
        let Some(next) = due_in(game).filter(|_| time > 0 && !game.line.is_waiting_for_host()) else { break };
        // An event may stop or put off another that was due with it, so they are run one at a time.
        let passing = time.min(next - 1);
        count_down(game, passing);
        time -= passing;
        if time > 0 {
            time -= 1;
            run_due_timers(game);
        }
    }
    reply::take_turn(game)
}

/// Lets time pass until something happens: the active query runs out, or else the next event comes.
pub fn await_event(game: &mut Game) -> Option<Turn> {
    match game.query().filter(|query| query.timeout_ms.is_some()) {
        Some(query) => game.timeout(query.id).ok(),
        None => due_in(game).map(|time| elapse(game, time)),
    }
}

/// Takes time from each timer that has more than that.
fn count_down(game: &mut Game, time: u64) {
    for timer in &game.story.program.real_timers {
        if let Some(left) = timer.left(&game.world).filter(|&left| left > time) {
            timer.set_left(&mut game.world, left - time);
        }
    }
}

/// Lets the last millisecond pass.
fn run_due_timers(game: &mut Game) {
    let timers = game.story.program.real_timers.iter().copied();
    let due: Vec<_> = timers.filter(|timer| timer.left(&game.world) == Some(1)).collect();
    count_down(game, 1);
    for timer in due {
        if timer.left(&game.world) != Some(1) || game.has_ended() {
            continue;
        }
        // It stays stopped if its code fails.
        timer.set_left(&mut game.world, 0);
        let (start, room) = (game.line.events.len(), game.world.room_of(game.player()));
        game.or_roll_back(|game| {
            game.runner().run_timer(timer)?;
            if game.world.room_of(game.player()) == room { Ok(()) } else { looking::ensure_reply(game, start, room) }
        });
        looking::observe(game);
        requests::serve_requests(game);
    }
}
