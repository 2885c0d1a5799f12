//! Long random play, in episodes that each start somewhere along a walkthrough.

use std::panic::{AssertUnwindSafe, catch_unwind};

use prithee::Event;

use crate::invariants::{check_options, check_parse, check_save, check_undo, play_checked};
use crate::stories::{SHIPPED_WALKTHROUGHS, Walkthrough};
use crate::typist::Typist;

const EPISODE: usize = 100;
/// The dearer checks are made on one line in this many.
const SAMPLE: u8 = 10;

/// What the lines came to, which shows that they reach past the parser.
#[derive(Debug, Default)]
pub struct Tally {
    pub lines: usize,
    pub acted: usize,
    pub asked: usize,
    pub answered: usize,
    pub repaired: usize,
    pub rejected: usize,
    /// For each episode that broke an invariant, how to play it again.
    pub failures: Vec<String>,
}

/// Plays this many lines in the story at this position of [`SHIPPED`](crate::SHIPPED).
pub fn soak(story: usize, seed: u64, lines: usize) -> Tally {
    let play = &SHIPPED_WALKTHROUGHS[story];
    let (mut typist, mut tally) = (Typist::new(play, seed), Tally::default());
    while tally.lines < lines {
        let (start, mut typed) = (typist.rng.usize(..=play.lines.len()), Vec::new());
        let episode = AssertUnwindSafe(|| episode(play, start, &mut typist, &mut typed, &mut tally));
        if catch_unwind(episode).is_err() {
            tally.failures.push(format!("after {start} lines of the walkthrough: {typed:?}"));
        }
    }
    tally
}

fn episode(play: &Walkthrough, start: usize, typist: &mut Typist, typed: &mut Vec<String>, tally: &mut Tally) {
    let mut game = play.game_at(start);
    for step in 0..EPISODE {
        if step % 25 == 0 {
            typist.look_around(&game);
        }
        let line = typist.line(&game);
        typed.push(line.clone());
        tally.lines += 1;
        if typist.rng.u8(..SAMPLE) == 0 {
            check_parse(&game, &line);
            check_save(&game, play.game_at(0), &line);
            check_undo(&game, &line);
        }
        tally.count(&play_checked(&mut game, &line));
        check_options(&game);
        if game.last_turn().status().ending.is_some() && typist.rng.u8(..5) == 0 {
            return;
        }
    }
}

impl Tally {
    fn count(&mut self, events: &[Event]) {
        let any = |test: fn(&Event) -> bool| usize::from(events.iter().any(test));
        self.acted += any(|event| matches!(event, Event::Action { .. }));
        self.asked += any(|event| matches!(event, Event::Query { .. }));
        self.answered += any(|event| matches!(event, Event::QueryResponse { .. }));
        self.repaired += any(|event| matches!(event, Event::Correction { .. }));
        self.rejected += any(|event| matches!(event, Event::Rejected { .. }));
    }
}
