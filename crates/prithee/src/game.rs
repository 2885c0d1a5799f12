//! One playing of a story.

use prithee_engine::{Game as Engine, HostOutcome, Lasting, QueryError, Turn as EngineTurn, real_time};
use prithee_model::{Event as EngineEvent, HostRequest, Message, QueryId, Settings};

use crate::bridge::Bridge;
use crate::cause::{Cause, PlayerInput};
use crate::host::Host;
use crate::keeping::{Keeper, ReplayHost};
use crate::story::Story;
use crate::turn::Turn;
use crate::wording::message;

/// One playing of a story. The same story, seed and input give the same output everywhere.
pub struct Game {
    pub(crate) engine: Engine,
    pub(crate) last: EngineTurn,
    pub(crate) cause: Cause,
    /// The game has been changed since its latest turn in a way that no move could repeat, such as by `reseed`.
    pub(crate) has_unrecorded_change: bool,
    pub(crate) host: Option<Box<dyn Host>>,
    pub(crate) keeper: Option<Box<Keeper>>,
    /// During a replay, it answers in place of the host and the keeper.
    pub(crate) replay_host: Option<Box<ReplayHost>>,
    pub(crate) bridge: Option<Box<Bridge>>,
}

/// Starting and playing.
impl Game {
    /// Starts a game with the story's settings. Its opening is its [`last_turn`](Self::last_turn).
    pub fn new(story: &Story, seed: u64) -> Self {
        Self::with_settings(story, seed, story.settings())
    }

    /// Starts a game with these settings in place of the story's.
    pub fn with_settings(story: &Story, seed: u64, settings: Settings) -> Self {
        Self::begin(story, seed, settings, Lasting::default())
    }

    pub(crate) fn begin(story: &Story, seed: u64, settings: Settings, lasting: Lasting) -> Self {
        let mut builder = Self::builder(story).seed(seed).settings(settings);
        builder.lasting = lasting;
        builder.start()
    }

    pub(crate) fn of(engine: Engine) -> Self {
        let (last, cause) = (EngineTurn::default(), Cause::Unrepeatable(None));
        Self {
            engine,
            last,
            cause,
            has_unrecorded_change: false,
            host: None,
            keeper: None,
            replay_host: None,
            bridge: None,
        }
    }

    /// Gives the game somewhere to keep saves and transcripts. Without a host, it tells the player that it cannot.
    pub fn set_host(&mut self, host: impl Host + 'static) {
        self.host = Some(Box::new(host));
    }

    /// The latest reply, which at first is the opening.
    pub fn last_turn(&self) -> Turn<'_> {
        Turn { engine: &self.engine, raw: &self.last, cause: &self.cause, bridge: self.bridge.as_deref() }
    }

    /// Plays a typed line: commands, or an answer to the active query.
    pub fn input(&mut self, line: &str) -> Turn<'_> {
        self.share_lasting();
        let turn = self.engine.input(line);
        self.complete_turn(PlayerInput::Input(line.into()).into(), turn)
    }

    /// Answers the active query with one of its options, counted from 0.
    pub fn choose(&mut self, query: QueryId, index: usize) -> Result<Turn<'_>, QueryError> {
        let label = self.query().and_then(|active| active.options.get(index)).cloned().unwrap_or_default();
        self.share_lasting();
        let turn = self.engine.choose(query, index)?;
        Ok(self.complete_turn(PlayerInput::Choose { index, label }.into(), turn))
    }

    /// Ends the active query without an answer.
    pub fn cancel(&mut self, query: QueryId) -> Result<Turn<'_>, QueryError> {
        self.share_lasting();
        let turn = self.engine.cancel(query)?;
        Ok(self.complete_turn(PlayerInput::Cancel(true).into(), turn))
    }

    /// Reports that the active query has run out of time. A game has no clock of its own.
    pub fn timeout(&mut self, query: QueryId) -> Result<Turn<'_>, QueryError> {
        self.share_lasting();
        let turn = self.engine.timeout(query)?;
        Ok(self.complete_turn(PlayerInput::Timeout(true).into(), turn))
    }

    /// Reports that some milliseconds have passed, and gives whatever happened in them. Call it when the time of
    /// [`Turn::due_in`] is up, and before each line that comes sooner. The turn has no text if nothing was said.
    pub fn elapse(&mut self, milliseconds: u64) -> Turn<'_> {
        self.share_lasting();
        let turn = real_time::elapse(&mut self.engine, milliseconds);
        self.complete_turn(PlayerInput::Elapse(milliseconds).into(), turn)
    }

    /// Stores what has changed of the lasting variables, and takes up what other games have changed.
    pub(crate) fn share_lasting(&mut self) {
        self.has_unrecorded_change |= self.keeper.as_mut().is_some_and(|keeper| keeper.share_lasting(&mut self.engine));
    }

    /// Changes how the parser converses.
    pub fn set_settings(&mut self, settings: Settings) {
        self.has_unrecorded_change = true;
        self.engine.set_settings(settings);
    }

    /// Makes a turn the latest one. Each save, restore or transcript that it asks for is served first, and the outcome
    /// is joined to it. The keeper then writes an autosave.
    pub(crate) fn complete_turn(&mut self, cause: Cause, turn: EngineTurn) -> Turn<'_> {
        (self.last, self.cause) =
            (turn, if std::mem::take(&mut self.has_unrecorded_change) { cause.unrepeatable() } else { cause });
        let mut served = 0;
        loop {
            match &mut self.keeper {
                Some(keeper) => keeper.notice_replaced(&mut self.engine),
                None => drop(self.engine.take_replaced()),
            }
            let Some(request) = host_request(&self.last.events[served..]) else { break };
            let reply = match (&mut self.replay_host, &mut self.keeper, &mut self.host, request) {
                (Some(replay_host), ..) => replay_host.serve(request),
                (_, Some(keeper), _, HostRequest::Save { slot, overwrite, .. }) => {
                    keeper.save(&self.engine, slot, *overwrite)
                }
                (_, Some(keeper), _, HostRequest::Restore { slot }) => keeper.restore(&self.engine, slot),
                (.., Some(host), _) => host.serve(request).into(),
                _ => HostOutcome::Failed(message(&self.engine, "platform_no_storage", &[])),
            };
            self.cause.note_host_reply(&reply);
            served = self.last.events.len();
            self.last = joined(std::mem::take(&mut self.last), self.engine.host_reply(reply));
        }
        self.share_lasting();
        // Time in which nothing happened is kept along with the move that follows it.
        let is_idle = self.cause.is_time_passing() && self.last.events.is_empty();
        if !is_idle && self.keeper.as_mut().is_some_and(|keeper| keeper.keep(&mut self.engine)) {
            self.last =
                joined(self.engine.turn_from_message(&Message::new("kept_branched")), std::mem::take(&mut self.last));
        }
        self.announce_turn()
    }

    /// Makes a turn the latest one, without serving any request in it or writing an autosave.
    pub(crate) fn show(&mut self, turn: EngineTurn) -> Turn<'_> {
        (self.last, self.cause) = (turn, Cause::Unrepeatable(None));
        self.announce_turn()
    }

    /// Tells the bridge, the recording and the host of the latest turn.
    fn announce_turn(&mut self) -> Turn<'_> {
        self.update_bridge();
        self.add_to_recording();
        let turn = Turn { engine: &self.engine, raw: &self.last, cause: &self.cause, bridge: self.bridge.as_deref() };
        if let Some(host) = &mut self.host {
            host.record(self.cause.typed(), turn);
        }
        turn
    }
}

impl std::fmt::Debug for Game {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("Game").field("last_turn", &self.last_turn()).finish_non_exhaustive()
    }
}

fn host_request(events: &[EngineEvent]) -> Option<&HostRequest> {
    events.iter().rev().find_map(|event| if let EngineEvent::Host(request) = event { Some(request) } else { None })
}

pub(crate) fn joined(mut turn: EngineTurn, more: EngineTurn) -> EngineTurn {
    if !turn.text.is_blank() && !more.text.is_blank() {
        turn.text.push("\n\n");
    }
    turn.text.append(&more.text);
    turn.events.extend(more.events);
    turn
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game() -> Game {
        Game::new(&Story::from_source("story \"Lamp\"\r\nroom hall\r\n  thing lamp\r\n").unwrap(), 0)
    }

    #[test]
    fn without_a_host_a_save_fails_with_the_reason() {
        assert!(game().input("save").text().contains("not saved: this game has nowhere to keep files"));
    }

    #[test]
    fn a_fork_plays_on_by_itself_on_another_thread() {
        let mut game = game();
        game.input("take lamp");
        let mut fork = game.fork();
        let holder = |game: &Game| game.things()["lamp"].holder.clone().unwrap();
        std::thread::scope(|scope| drop(scope.spawn(|| fork.input("drop lamp").text())));
        assert_eq!([holder(&game), holder(&fork)], ["player", "hall"]);
    }
}
