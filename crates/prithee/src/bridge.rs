//! What a host can read, write, call and hear of a game, by the names in the story's source.

use std::collections::BTreeMap;
use std::sync::Arc;

use prithee_engine::{HostCallResult, HostCommand, read_value, run_host_command};
use prithee_model::Event as EngineEvent;
use serde_json::Value;

use crate::cause::PlayerInput;
use crate::error::{BridgeError, RestoreError};
use crate::game::Game;
use crate::keeping::{Replay, SaveLocation, Unplayable, transcript_move, transcript_start};
use crate::story::Story;
use crate::turn::Turn;

/// Each watched name is read again after every turn, so there is a limit on them.
const MOST_WATCHED: usize = 1_000;

/// What a game holds for its host. It is made when the host first needs it, so other games stay small.
#[derive(Default)]
pub(crate) struct Bridge {
    /// Each with its value after the latest turn.
    watched: BTreeMap<String, Value>,
    /// What the host's call or attempt gave, if the latest turn was one.
    pub value: Option<Value>,
    /// What the host's functions returned in the latest turn.
    pub returned: Vec<HostCallResult>,
    recording: Option<String>,
}

/// Reading and changing the story's state. Values are JSON: things, directions and named values go by their ids,
/// `nothing` is null, an amount is its size, a list is an array, and a record or a map is an object.
impl Game {
    /// A variable, or a thing's property, trait, exit, `holder` or `room`, or one cell of any of those.
    ///
    /// ```
    /// # use prithee::{Game, Story};
    /// let story = Story::from_source("var gold = 3\nroom hall\n  thing lamp\n")?;
    /// let mut game = Game::new(&story, 0);
    /// game.set("gold", 4)?;
    /// game.set("lamp.lit", true)?;
    /// assert_eq!(game.get("gold")?, 4);
    /// assert_eq!(game.get("lamp.holder")?, "hall");
    /// assert!(game.set("gold", "lots").is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn get(&self, name: &str) -> Result<Value, BridgeError> {
        read_value(&self.engine, name).map_err(BridgeError)
    }

    /// Changes what [`get`](Self::get) reads. It runs no rule and takes no turn, and UNDO takes it back along with the
    /// latest command. The turn that it gives has no text, but has the events of whatever is [watched](Self::watch).
    pub fn set(&mut self, name: &str, value: impl Into<Value>) -> Result<Turn<'_>, BridgeError> {
        self.set_all([(name, value.into())])
    }

    /// Makes all of these changes, in order of name, or else none.
    pub fn set_all(
        &mut self,
        values: impl IntoIterator<Item = (impl Into<String>, Value)>,
    ) -> Result<Turn<'_>, BridgeError> {
        self.obey(HostCommand::Assign(values.into_iter().map(|(name, value)| (name.into(), value)).collect()))
    }

    /// Moves a thing, or with no holder takes it off stage.
    pub fn move_thing(&mut self, thing: &str, holder: Option<&str>) -> Result<Turn<'_>, BridgeError> {
        self.set(&format!("{thing}.holder"), holder)
    }

    /// Calls one of the story's functions, with an array of values in order or an object of them by name. It takes no
    /// turn. What it prints is the turn's text, and what it gives is the turn's [`value`](Turn::value).
    pub fn call(&mut self, function: &str, values: impl Into<Value>) -> Result<Turn<'_>, BridgeError> {
        self.obey(HostCommand::Call { function: function.into(), values: values.into() })
    }

    /// Has the player attempt an action, with no parsing. It takes a turn as a command would, and the turn's
    /// [`value`](Turn::value) is whether it was done.
    pub fn try_action(&mut self, action: &str, values: impl Into<Value>) -> Result<Turn<'_>, BridgeError> {
        self.obey(HostCommand::Try { action: action.into(), values: values.into(), actor: None })
    }

    /// The same for another character, who need not be obedient.
    pub fn try_action_by(
        &mut self,
        actor: &str,
        action: &str,
        values: impl Into<Value>,
    ) -> Result<Turn<'_>, BridgeError> {
        self.obey(HostCommand::Try { action: action.into(), values: values.into(), actor: Some(actor.into()) })
    }

    pub(crate) fn obey(&mut self, order: HostCommand) -> Result<Turn<'_>, BridgeError> {
        self.share_lasting();
        let (turn, value) = run_host_command(&mut self.engine, &order).map_err(BridgeError)?;
        let value = Some(value).filter(|_| !matches!(order, HostCommand::Assign(_)));
        self.complete_turn(PlayerInput::Order(Box::new(order)).into(), turn);
        self.bridge.get_or_insert_default().value = value;
        Ok(self.last_turn())
    }
}

/// Hearing from the story.
impl Game {
    /// From now on, a turn that leaves this changed ends with an [`Event::Changed`](crate::Event::Changed). That holds
    /// for UNDO, RESTORE and the host's own changes too. It gives the value now.
    pub fn watch(&mut self, name: &str) -> Result<Value, BridgeError> {
        let (value, watched) = (self.get(name)?, &mut self.bridge.get_or_insert_default().watched);
        if watched.len() >= MOST_WATCHED && !watched.contains_key(name) {
            return Err(BridgeError(format!("a game can watch up to {MOST_WATCHED} names")));
        }
        watched.insert(name.into(), value.clone());
        Ok(value)
    }

    /// Stops watching it.
    pub fn unwatch(&mut self, name: &str) {
        self.bridge.iter_mut().for_each(|bridge| _ = bridge.watched.remove(name));
    }

    /// Answers for one of the story's `host function`s, in place of its own code. The function is given the story's
    /// values in order. If it fails, or gives a value of the wrong type, the command is taken back with a
    /// [`Fault`](crate::Event::Fault). To supply one in time for the opening, use a [`builder`](Self::builder).
    pub fn supply(
        &mut self,
        name: &str,
        function: impl Fn(&[Value]) -> Result<Value, String> + Send + Sync + 'static,
    ) -> Result<(), BridgeError> {
        let story = Arc::clone(self.engine.story());
        self.engine.supplies.get_or_insert_default().add(&story, name, Arc::new(function)).map_err(BridgeError)
    }

    /// What the story's `word` declarations give a narrator to know of a word. It is empty for any other word.
    pub fn context(&self, word: &str) -> BTreeMap<String, String> {
        let parser = self.engine.parser();
        let entry = parser.vocabulary.entry(&parser.language.normalize(word));
        entry.into_iter().flat_map(|it| it.merged.context).map(|(key, value)| (key.into(), value.into())).collect()
    }

    /// Adds a `Changed` event to the latest turn for each watched value that differs, and keeps what the host's
    /// functions returned in that turn.
    pub(crate) fn update_bridge(&mut self) {
        let returned = self.engine.supplies.as_mut().map(|it| std::mem::take(&mut it.returned)).unwrap_or_default();
        if !returned.is_empty() {
            self.bridge.get_or_insert_default();
        }
        let Some(bridge) = &mut self.bridge else { return };
        (bridge.returned, bridge.value) = (returned, None);
        for (name, known) in &mut bridge.watched {
            // The name may be that of a thing which UNDO has removed. Its value is then null.
            let now = read_value(&self.engine, name).unwrap_or_default();
            if now != *known {
                self.last
                    .events
                    .push(EngineEvent::Changed(name.into(), Box::new([std::mem::replace(known, now.clone()), now])));
            }
        }
    }
}

/// Playing a game again.
impl Game {
    /// Starts to write down all that happens: lines, the host's changes and calls, and what its functions return.
    pub fn record(&mut self) {
        if self.has_unrecorded_change {
            self.cause = self.cause.unrepeatable();
        }
        let start = transcript_start(self.last_turn(), None, None);
        self.bridge.get_or_insert_default().recording = Some(start);
    }

    /// What has been written down since [`record`](Self::record). It is a transcript, which [`replay`](Self::replay) plays.
    pub fn recording(&self) -> Option<&str> {
        self.bridge.as_ref()?.recording.as_deref()
    }

    /// Plays a [`recording`](Self::recording) again, with no host, and gives the game as it then stands. It is
    /// an error if the story has been edited so that one of the moves cannot be made.
    pub fn replay(story: &Story, recording: &str) -> Result<Self, RestoreError> {
        // A host may write in every frame, so no number of moves is too many.
        match Replay::up_to(usize::MAX, story, recording, Some(&SaveLocation::new(story, None)), &mut |_, _| ()) {
            Ok(Replay { first_skipped: Some(reason), .. }) => Err(RestoreError(reason)),
            Ok(replay) => Ok(replay.game),
            Err(Unplayable::Refused(reason)) => Err(RestoreError(reason)),
            Err(Unplayable::Unknown) => Err(RestoreError("this is no recording of a game".into())),
        }
    }

    pub(crate) fn add_to_recording(&mut self) {
        if self.recording().is_some() {
            let more = transcript_move(self.last_turn(), self.cause.typed());
            self.bridge.iter_mut().flat_map(|it| &mut it.recording).for_each(|it| it.push_str(&more));
        }
    }
}
