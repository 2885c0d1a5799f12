//! Events that come after so many seconds. The platform has the clock, and says how much time has passed.

use prithee_model::QuerySource;
use prithee_runtime::Budget;

use crate::game::{Game, Turn};

/// The most events that one report of time may set off. The rest of that time is not counted.
const MOST_EVENTS: usize = 1_000;

impl Game {
    /// The milliseconds until the next event. Time stands still after an ending, and while the game itself is in question.
    pub fn due_in(&self) -> Option<u64> {
        let next = self.story.program.real_timers.iter().filter_map(|timer| timer.left(&self.world)).min()?;
        let is_paused = self.has_ended() || self.query().is_some_and(|query| query.source == QuerySource::System);
        (!is_paused).then_some(next)
    }

    /// Lets some milliseconds pass. What happens in them belongs to the latest command, and UNDO takes it back with that.
    pub fn elapse(&mut self, mut time: u64) -> Turn {
        (self.host_task, self.budget) = (None, Some(Budget::default()));
        self.replaced.clear();
        for _ in 0..MOST_EVENTS {
            let Some(next) = self.due_in().filter(|_| time > 0 && self.host_task.is_none()) else { break };
            // An event may stop or put off another that was due with it, so they are run one at a time.
            let passing = time.min(next - 1);
            self.count_down(passing);
            time -= passing;
            if time > 0 {
                time -= 1;
                self.run_due_timers();
            }
        }
        self.hand_over()
    }

    /// Lets time pass until something happens: the active query runs out, or else the next event comes.
    pub fn await_event(&mut self) -> Option<Turn> {
        match self.query().filter(|query| query.timeout_ms.is_some()) {
            Some(query) => self.timeout(query.id).ok(),
            None => self.due_in().map(|time| self.elapse(time)),
        }
    }

    /// Takes time from each timer that has more than that.
    fn count_down(&mut self, time: u64) {
        for timer in &self.story.program.real_timers {
            if let Some(left) = timer.left(&self.world).filter(|&left| left > time) {
                timer.set_left(&mut self.world, left - time);
            }
        }
    }

    /// Lets the last millisecond pass.
    fn run_due_timers(&mut self) {
        let timers = self.story.program.real_timers.iter().copied();
        let due: Vec<_> = timers.filter(|timer| timer.left(&self.world) == Some(1)).collect();
        self.count_down(1);
        for timer in due {
            if timer.left(&self.world) != Some(1) || self.has_ended() {
                continue;
            }
            // It stays stopped if its code fails.
            timer.set_left(&mut self.world, 0);
            let (start, room) = (self.events.len(), self.world.room_of(self.player()));
            self.guarded(|game| {
                game.runner().run_timer(timer)?;
                if game.world.room_of(game.player()) == room { Ok(()) } else { game.break_silence(start, room) }
            });
            self.observe();
            self.serve_requests();
        }
    }
}
