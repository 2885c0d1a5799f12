//! One playing of a story.

use std::collections::BTreeMap;

use prithee_engine::{Counters, Fact, Game as Engine, HostOutcome, Lasting, QueryError, QueryRecord, Turn as RawTurn};
use prithee_model::{Event as Raw, HostRequest, Message, Query, QueryId, Settings};
use prithee_parser::{MAX_LINE_LENGTH, Parse};
use serde_json::{Value, json};

use crate::bridge::Bridge;
use crate::error::{LineTooLong, RestoreError};
use crate::host::Host;
use crate::inspect::{self, Move, Suggestions, Thing};
use crate::keeping::{Cause, Keeper, Script};
use crate::snapshot::Snapshot;
use crate::story::Story;
use crate::turn::Turn;
use crate::wording::message;

/// One playing of a story. The same story, seed and input give the same output everywhere.
pub struct Game {
    pub(crate) engine: Engine,
    pub(crate) last: RawTurn,
    pub(crate) cause: Cause,
    /// It has been changed in a way that no command could repeat.
    pub(crate) is_off_record: bool,
    pub(crate) host: Option<Box<dyn Host>>,
    pub(crate) keeper: Option<Box<Keeper>>,
    /// Stands in for both of those in a replay.
    pub(crate) script: Option<Box<Script>>,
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
        let (last, cause) = Default::default();
        Self { engine, last, cause, is_off_record: false, host: None, keeper: None, script: None, bridge: None }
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
        self.finish(Cause::Typed(None, Vec::new()), Some(line), turn)
    }

    /// Answers the active query with one of its options, counted from 0.
    pub fn choose(&mut self, query: QueryId, index: usize) -> Result<Turn<'_>, QueryError> {
        let option = self.query().and_then(|active| active.options.get(index)).cloned();
        self.share_lasting();
        let turn = self.engine.choose(query, index)?;
        Ok(self.finish(Cause::Typed(Some(index), Vec::new()), option.as_deref(), turn))
    }

    /// Ends the active query without an answer.
    pub fn cancel(&mut self, query: QueryId) -> Result<Turn<'_>, QueryError> {
        self.share_lasting();
        let turn = self.engine.cancel(query)?;
        Ok(self.finish(Cause::Cancel(Vec::new()), None, turn))
    }

    /// Reports that the active query has run out of time. A game has no clock of its own.
    pub fn timeout(&mut self, query: QueryId) -> Result<Turn<'_>, QueryError> {
        self.share_lasting();
        let turn = self.engine.timeout(query)?;
        Ok(self.finish(Cause::Timeout(Vec::new()), None, turn))
    }

    /// Reports that some milliseconds have passed, and gives whatever happened in them. Call it when the time of
    /// [`Turn::due_in`] is up, and before each line that comes sooner. The turn has no text if nothing was said.
    pub fn elapse(&mut self, milliseconds: u64) -> Turn<'_> {
        self.share_lasting();
        let turn = self.engine.elapse(milliseconds);
        self.finish(Cause::Elapse(milliseconds, Vec::new()), None, turn)
    }

    /// Stores what has changed of the lasting variables, and takes up what other games have changed.
    pub(crate) fn share_lasting(&mut self) {
        self.is_off_record |= self.keeper.as_mut().is_some_and(|keeper| keeper.share_lasting(&mut self.engine));
    }

    /// Changes how the parser converses.
    pub fn set_settings(&mut self, settings: Settings) {
        self.is_off_record = true;
        self.engine.set_settings(settings);
    }

    /// Has the host serve what the turn asks of it, and makes one turn of that and what follows.
    pub(crate) fn finish(&mut self, cause: Cause, typed: Option<&str>, turn: RawTurn) -> Turn<'_> {
        (self.last, self.cause) = (turn, if std::mem::take(&mut self.is_off_record) { Cause::Outside } else { cause });
        let mut served = 0;
        loop {
            match &mut self.keeper {
                Some(keeper) => keeper.notice_replaced(&mut self.engine),
                None => drop(self.engine.take_replaced()),
            }
            let Some(request) = host_request(&self.last.events[served..]) else { break };
            let reply = match (&mut self.script, &mut self.keeper, &mut self.host, request) {
                (Some(script), ..) => script.serve(request),
                (_, Some(keeper), _, HostRequest::Save { slot, overwrite, .. }) => {
                    keeper.save(&self.engine, slot, *overwrite)
                }
                (_, Some(keeper), _, HostRequest::Restore { slot }) => keeper.restore(&self.engine, slot),
                (.., Some(host), _) => host.serve(request).into(),
                _ => HostOutcome::Failed(message(&self.engine, "platform_no_storage", &[])),
            };
            self.cause.note(&reply);
            served = self.last.events.len();
            self.last = joined(std::mem::take(&mut self.last), self.engine.host_reply(reply));
        }
        self.share_lasting();
        // Time in which nothing happened is kept along with the move that follows it.
        let is_idle = matches!(self.cause, Cause::Elapse(..)) && self.last.events.is_empty();
        if !is_idle && self.keeper.as_mut().is_some_and(|keeper| keeper.keep(&mut self.engine)) {
            self.last = joined(self.engine.aside(&Message::new("kept_branched")), std::mem::take(&mut self.last));
        }
        self.hand_over(typed)
    }

    /// Makes this the latest turn, where nothing has been asked of the host and nothing is to be kept.
    pub(crate) fn show(&mut self, turn: RawTurn) -> Turn<'_> {
        (self.last, self.cause) = (turn, Cause::Outside);
        self.hand_over(None)
    }

    fn hand_over(&mut self, typed: Option<&str>) -> Turn<'_> {
        self.close_for_host();
        self.add_to_recording(typed);
        let turn = Turn { engine: &self.engine, raw: &self.last, cause: &self.cause, bridge: self.bridge.as_deref() };
        if let Some(host) = &mut self.host {
            host.record(typed, turn);
        }
        turn
    }
}

/// Saving and forking.
impl Game {
    /// The whole game but for its undo history, with any pending query. It is JSON, the same as in a save's file.
    pub fn save(&self) -> String {
        self.engine.save()
    }

    /// The values of the story's `lasting` variables, as JSON to keep for a [builder](crate::GameBuilder::lasting).
    pub fn lasting(&self) -> String {
        prithee_model::json_line(&self.engine.lasting())
    }

    /// Returns to a [`save`](Self::save) of this story, even one made before the story was edited.
    pub fn restore(&mut self, save: &str) -> Result<Turn<'_>, RestoreError> {
        let turn = match &self.keeper {
            Some(keeper) => keeper.import(&mut self.engine, save),
            None if self.script.is_some() => self.engine.restore_for(None, save),
            None => self.engine.restore(save),
        };
        let turn = turn.map_err(|refusal| RestoreError(refusal.to_string()))?;
        Ok(self.finish(Cause::Outside, None, turn))
    }

    /// Asks the player whether to go on from the save that the host keeps in this slot.
    pub fn offer_resume(&mut self, slot: &str) -> Turn<'_> {
        let turn = self.engine.offer_resume(slot);
        self.finish(Cause::Outside, None, turn)
    }

    /// Keeps this moment in memory, with any pending query but no undo history.
    ///
    /// ```
    /// # let mut game = prithee::Game::new(&prithee::Story::from_source("room hall\n  thing lamp\n")?, 0);
    /// let start = game.snapshot();
    /// game.input("take lamp");
    /// game.rewind(&start);
    /// assert_eq!(game.things()["lamp"].holder.as_deref(), Some("hall"));
    /// # Ok::<(), prithee::LoadError>(())
    /// ```
    pub fn snapshot(&self) -> Snapshot {
        Snapshot(self.engine.fork().into())
    }

    /// Becomes the game that the snapshot was taken of, as it was then. It keeps its host, its supplied functions and
    /// what it watches, and its last turn has no text.
    pub fn rewind(&mut self, snapshot: &Snapshot) {
        let supplies = self.engine.supplies.take();
        *self = Self { host: self.host.take(), bridge: self.bridge.take(), ..snapshot.into() };
        self.engine.supplies = supplies;
        self.close_for_host();
        self.add_to_recording(None);
    }

    /// The seed that RESTART uses: the first, or the latest given to [`reseed`](Self::reseed).
    pub fn seed(&self) -> u64 {
        self.engine.seed()
    }

    /// Starts the random generator afresh, so that forks of one game can meet different luck.
    pub fn reseed(&mut self, seed: u64) {
        self.is_off_record = true;
        self.engine.reseed(seed);
    }

    /// A cheap copy that plays on by itself. It has the supplied functions, but no undo history, host or watches, and
    /// its last turn is empty.
    #[must_use]
    pub fn fork(&self) -> Self {
        let mut fork = Self::of(self.engine.fork());
        fork.engine.supplies = self.engine.supplies.as_ref().map(|supplies| Box::new(supplies.fork()));
        fork
    }
}

/// Looking without touching.
impl Game {
    /// The query that awaits an answer.
    pub fn query(&self) -> Option<&Query> {
        self.engine.query()
    }

    /// Lines that make sense now, each of which is understood without a question or a repair.
    ///
    /// They are the lines of the [`moves`](Self::moves). While a query is active, they are the answers that it offers.
    ///
    /// ```
    /// # use prithee::{Game, Story};
    /// let story = Story::from_source("story \"Box\"\nroom hall\n  thing box is container, openable\n")?;
    /// let commands = Game::new(&story, 0).commands();
    /// assert!(commands.contains(&"open box".into()) && !commands.contains(&"close box".into()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn commands(&self) -> Vec<String> {
        self.engine.commands()
    }

    /// What the player could do now, each with a line that does it. There are none while a query is active.
    ///
    /// They are the actions that the library and the story offer, and those that the story has a rule for, with the
    /// things, exits and topics that the player knows of. Left out are most that would be refused, commands about the
    /// game itself, and those that need a number or free text.
    pub fn moves(&self) -> Vec<Move> {
        inspect::moves(&self.engine)
    }

    /// The world as a sorted list of facts, hidden ones too. The library's records of what has been moved, visited and
    /// announced are left out.
    pub fn facts(&self) -> Vec<Fact> {
        prithee_engine::facts(&self.engine)
    }

    /// A number that is equal for two games of a story when their [`facts`](Self::facts) and waiting questions are.
    /// The turn count and the random generator are no part of it. It may change from one release to the next.
    pub fn state_hash(&self) -> u64 {
        prithee_engine::state_hash(&self.engine)
    }

    /// The latest queries and how each ended, oldest first.
    pub fn query_history(&self) -> impl Iterator<Item = &QueryRecord> {
        self.engine.query_history()
    }

    /// How often the parser has asked, and how that went.
    pub fn counters(&self) -> Counters {
        self.engine.counters()
    }

    /// How the parser converses.
    pub fn settings(&self) -> Settings {
        self.engine.settings()
    }

    /// Every thing and room, hidden ones too, by its id in the source.
    pub fn things(&self) -> BTreeMap<String, Thing> {
        inspect::things(&self.engine)
    }

    /// Exits and words to offer the player, for buttons and completion.
    pub fn suggestions(&self) -> Suggestions {
        inspect::suggestions(&self.engine)
    }

    /// The rooms that the player has been in, laid out, unless the story has no map.
    pub fn map(&self) -> Option<prithee_engine::Map> {
        prithee_engine::map_of(&self.engine)
    }

    /// Whether the story has a [`map`](Self::map). This is quicker than laying it out.
    pub fn has_map(&self) -> bool {
        self.engine.story().charting.is_some()
    }

    /// How a line parses, in the shape of the protocol's `parse` reply.
    pub fn parse(&self, line: &str) -> Result<Value, LineTooLong> {
        self.parsed(line).map(|parse| json!(parse))
    }

    pub(crate) fn parsed(&self, line: &str) -> Result<Parse, LineTooLong> {
        if line.chars().nth(MAX_LINE_LENGTH).is_some() {
            return Err(LineTooLong);
        }
        Ok(prithee_engine::parse(&self.engine, line))
    }

    /// Every word that the game knows now, in the shape of `words` in the protocol's `vocabulary` reply.
    pub fn vocabulary(&self) -> Value {
        json!(prithee_engine::whole_vocabulary(&self.engine).entries())
    }

    /// One entry of the [`vocabulary`](Self::vocabulary), whatever the word's case or accents.
    pub fn word(&self, word: &str) -> Option<Value> {
        let word = self.engine.parser().language.normalize(word);
        prithee_engine::whole_vocabulary(&self.engine).entry(&word).map(|entry| json!(entry))
    }
}

/// A new game that goes on from the snapshot, as a [`fork`](Game::fork) does.
impl From<&Snapshot> for Game {
    fn from(snapshot: &Snapshot) -> Self {
        Self::of(snapshot.0.fork())
    }
}

impl std::fmt::Debug for Game {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("Game").field("last_turn", &self.last_turn()).finish_non_exhaustive()
    }
}

fn host_request(events: &[Raw]) -> Option<&HostRequest> {
    events.iter().rev().find_map(|event| if let Raw::Host(request) = event { Some(request) } else { None })
}

pub(crate) fn joined(mut turn: RawTurn, more: RawTurn) -> RawTurn {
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
