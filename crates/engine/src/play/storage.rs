//! SAVE, RESTORE, SAVES and TRANSCRIPT: what is asked of the host, and what the player is told of its reply.

use prithee_model::{Ending, Event, HostReply, HostRequest, Join, Message, Query, QuerySource, QueryType, Text};
use prithee_resolver::{Menu, Picked};
use prithee_runtime::Fault;
use serde::{Deserialize, Serialize};

use super::asking::SYSTEM_PRIORITY;
use crate::game::{Game, HostTask};
use crate::queries::{Asker, Pending, QueryEnd};
use crate::save::{Identity, LARGEST, Summary, load};

/// Of a save that is given no name.
pub const DEFAULT_SLOT: &str = "game";
const LONGEST_SLOT: usize = 40;
/// The units that a save's age is told in, with their seconds.
const UNITS: [(&str, u64); 3] = [("day", 86_400), ("hour", 3_600), ("minute", 60)];

/// How a request to the host went. Transcripts hold these, so a variant can be added but never changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HostOutcome {
    /// It is done, in this place.
    Done(String),
    Exists,
    /// There is no such slot. These are the ones that there are.
    Missing(Vec<String>),
    Failed(String),
    /// It could not be stored, for this reason, but lasts until the player leaves.
    Held(String),
    /// It was done once, and is not done again in a replay.
    Skipped,
    /// A save, which may be any story's.
    Loaded(String),
    /// A save that has been found to be this story's.
    Ours(String),
    /// The save is of the story with this title.
    Foreign(String),
    Listed(Vec<ListedSave>),
}

impl From<HostReply> for HostOutcome {
    fn from(reply: HostReply) -> Self {
        match reply {
            HostReply::Done(place) => Self::Done(place),
            HostReply::Loaded(save) => Self::Loaded(save),
            HostReply::Exists => Self::Exists,
            HostReply::Missing(slots) => Self::Missing(slots),
            HostReply::Failed(reason) => Self::Failed(reason),
            _ => Self::Failed(String::new()),
        }
    }
}

/// A named save or a kept game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ListedSave {
    pub slot: String,
    /// It is the game that is being played.
    pub is_current: bool,
    /// It has not been stored, and lasts until the player leaves.
    pub is_held: bool,
    /// None if it cannot be read.
    pub summary: Option<Summary>,
    /// In seconds.
    pub age: Option<u64>,
}

fn named(id: &'static str, name: &'static str, words: &str) -> Message {
    Message::new(id).with(name, words)
}

impl Game {
    /// A slot's name is safe as a file's on any system.
    pub(super) fn with_slot(&mut self, name: Option<String>, then: impl FnOnce(&mut Self, String)) {
        let words: Vec<_> = name.iter().flat_map(|name| name.split_whitespace()).collect();
        let slot = if words.is_empty() { DEFAULT_SLOT.into() } else { words.join("-").to_lowercase() };
        if slot.chars().count() <= LONGEST_SLOT
            && slot.chars().all(|letter| letter.is_alphanumeric() || matches!(letter, '-' | '_'))
        {
            then(self, slot);
        } else {
            self.tell(Message::new("save_bad_name").with("limit", LONGEST_SLOT));
        }
    }

    pub(super) fn request_save(&mut self, slot: String, overwrite: bool) {
        let data = self.save();
        // It could never be restored, and must not replace one that can. Its keeper may add a label.
        if data.len() > LARGEST - 1024 {
            return self.tell(Message::new("save_too_large").with("limit", LARGEST >> 20));
        }
        self.send(HostTask::Save(slot.clone()), HostRequest::Save { slot, data, overwrite });
    }

    pub(super) fn request_restore(&mut self, slot: String) {
        self.send(HostTask::Restore(slot.clone()), HostRequest::Restore { slot });
    }

    /// A host that cannot list its saves takes this for the usual slot.
    pub(super) fn request_choice(&mut self) {
        self.send(HostTask::Choose, HostRequest::Restore { slot: DEFAULT_SLOT.into() });
    }

    /// Any host names its slots when it is asked for one that it cannot have.
    pub(super) fn request_list(&mut self) {
        self.send(HostTask::List, HostRequest::Restore { slot: "-".repeat(LONGEST_SLOT + 1) });
    }

    /// Whether the request that the host has yet to reply to is a RESTORE that named no save.
    pub fn is_choosing_save(&self) -> bool {
        matches!(self.host_task, Some((HostTask::Choose, _)))
    }

    /// Whether that request is for the list of saves.
    pub fn is_listing_saves(&self) -> bool {
        matches!(self.host_task, Some((HostTask::List, _)))
    }

    pub(super) fn send(&mut self, host_task: HostTask, request: HostRequest) {
        self.host_task = Some((host_task, String::new()));
        self.events.push(Event::Host(request));
    }

    /// Tells the player how the host got on. False if it did not go as they wanted.
    pub(super) fn conclude(&mut self, host_task: HostTask, reply: HostOutcome) -> bool {
        let reason = if let HostOutcome::Failed(reason) = &reply { reason.clone() } else { String::new() };
        let (message, went_well) = match (host_task, reply) {
            (HostTask::Save(_) | HostTask::Transcript(_), HostOutcome::Skipped) => {
                (Message::new("replay_skipped"), true)
            }
            (HostTask::Save(slot), HostOutcome::Done(_)) => (named("save_done", "slot", &slot), true),
            (HostTask::Save(slot), HostOutcome::Exists) => {
                let question = named("save_overwrite", "slot", &slot);
                return self.guarded(|game| game.ask_yes_or_no(&question, Asker::Overwrite(slot))).is_some();
            }
            (HostTask::Save(_), HostOutcome::Held(reason)) => (named("save_held", "reason", &reason), false),
            (HostTask::Save(_), _) => (named("save_failed", "reason", &reason), false),
            (HostTask::Transcript(true), HostOutcome::Done(place)) => {
                (named("transcript_started", "place", &place), true)
            }
            (HostTask::Transcript(false), HostOutcome::Done(_)) => (Message::new("transcript_stopped"), true),
            (HostTask::Transcript(_), _) => (named("transcript_failed", "reason", &reason), false),
            (HostTask::List, HostOutcome::Listed(saves)) => return self.list(&saves),
            (HostTask::List, HostOutcome::Missing(slots)) => {
                return self
                    .list(&Vec::from_iter(slots.into_iter().map(|slot| ListedSave { slot, ..ListedSave::default() })));
            }
            (HostTask::Choose | HostTask::Restore(_), HostOutcome::Listed(saves)) if saves.is_empty() => {
                (Message::new("saves_none"), false)
            }
            (HostTask::Choose | HostTask::Restore(_), HostOutcome::Listed(saves)) => {
                return self.guarded(|game| game.offer(saves)).is_some();
            }
            (HostTask::Choose, HostOutcome::Missing(slots)) => (self.missing(DEFAULT_SLOT, &slots), false),
            (HostTask::Restore(slot), HostOutcome::Missing(slots)) => (self.missing(&slot, &slots), false),
            (HostTask::Choose | HostTask::Restore(_), HostOutcome::Loaded(save)) => {
                return self.take_up_save(&save, Some(&Identity::of(&self.story)));
            }
            (HostTask::Choose | HostTask::Restore(_), HostOutcome::Ours(save)) => {
                return self.take_up_save(&save, None);
            }
            (_, HostOutcome::Foreign(title)) => (named("restore_foreign", "title", &title), false),
            (HostTask::Choose | HostTask::Restore(_) | HostTask::List, _) => {
                (named("restore_failed", "reason", &reason), false)
            }
        };
        self.tell(message);
        went_well
    }

    fn missing(&self, slot: &str, slots: &[String]) -> Message {
        let quoted: Vec<_> = slots.iter().map(|slot| self.word(&named("quoted", "words", slot))).collect();
        named("restore_missing", "slot", slot).with("slots", quoted)
    }

    fn take_up_save(&mut self, save: &str, owner: Option<&Identity>) -> bool {
        match load(self, save, owner) {
            Ok((mut game, lost)) => {
                game.drop_platform_queries();
                game.close_line();
                self.replace_with(game);
                self.greet_restored(&lost);
                true
            }
            Err(message) => {
                self.tell(message);
                false
            }
        }
    }

    /// Nobody wants to come back to "Really quit?".
    pub(crate) fn drop_platform_queries(&mut self) {
        let program = &self.story.program;
        let is_librarys = |key| program.questions.iter().any(|own| own.key == key && program.is_library(own.at));
        let is_platforms = |pending: &Pending| match &pending.asker {
            Asker::Parser(_) => false,
            Asker::Story(asked) => pending.query.source == QuerySource::System && is_librarys(asked.key.clone()),
            Asker::Overwrite(_) | Asker::Resume(_) | Asker::Restore(_) => true,
        };
        self.dialogue.queries.pending.retain(|pending| !is_platforms(pending));
    }

    pub(super) fn greet_restored(&mut self, lost: &[String]) {
        self.tell(Message::new("restore_done"));
        if !lost.is_empty() {
            let lost: Vec<_> = lost.iter().map(String::as_str).collect();
            self.tell(Message::new("restore_partial").with("lost", lost));
        }
        if self.has_ended() {
            self.tell(Message::new("story_over"));
        } else {
            self.guarded(Self::look_again);
        }
    }

    /// A save's name, room, score, turns and age.
    pub fn describe_save(&self, save: &ListedSave) -> Text {
        let Some(Summary { room, score, turns, ending }) = &save.summary else {
            return self.word(&named("saves_name", "slot", &save.slot));
        };
        let seconds = save.age.unwrap_or(0);
        let (unit, length) = UNITS.into_iter().find(|&(_, length)| seconds >= length).unwrap_or(("none", 1));
        let age = named("saves_age", "unit", unit).with("count", i64::try_from(seconds / length).unwrap_or(0));
        let state = match ending {
            _ if save.is_current => "current",
            Some(Ending::Won) => "won",
            Some(_) => "lost",
            None => "playing",
        };
        let entry = named("saves_entry", "slot", &save.slot).with("room", room.as_str()).with("state", state);
        let entry = entry.with("score", *score).with("turns", i64::from(*turns)).with("is_dated", save.age.is_some());
        let entry = self.word(&entry.with("age", self.word(&age)));
        if save.is_held { self.word(&Message::new("saves_held").with("save", entry)) } else { entry }
    }

    fn list(&mut self, saves: &[ListedSave]) -> bool {
        self.tell(Message::new(if saves.is_empty() { "saves_none" } else { "saves_heading" }));
        for save in saves {
            self.events.push(Event::Prose { text: self.describe_save(save).into(), join: Join::Line, replaces: None });
        }
        true
    }

    fn offer(&mut self, saves: Vec<ListedSave>) -> Result<(), Fault> {
        self.drop_queries(QueryEnd::Cancelled, |pending| matches!(pending.asker, Asker::Restore(_)));
        let question = Message::new("restore_which");
        let mut query = self.resolve(|resolver| resolver.query(QueryType::MultipleChoice, &question))?;
        query.options = saves.iter().map(|save| self.describe_save(save).to_string()).collect();
        (query.source, query.priority) = (QuerySource::System, SYSTEM_PRIORITY);
        (query.interruptible, query.numbered) = (true, true);
        self.ask(query, Asker::Restore(saves.into_iter().map(|save| save.slot).collect()));
        Ok(())
    }

    /// Reads an answer to which save to restore. A number is a place in the list, whatever numbers the saves have.
    /// Words are matched with the names alone, since the descriptions have many that are typed for other reasons.
    pub(super) fn pick_save(&self, line: &str, query: &Query, slots: &[String]) -> Result<Picked, Fault> {
        let pick = |label: &dyn Fn(&String) -> String| {
            let mut query = query.clone();
            query.options = slots.iter().map(label).collect();
            self.resolve(|resolver| resolver.pick(line, Menu { query: &query, things: &[], actor: self.player() }))
        };
        match pick(&|_| char::REPLACEMENT_CHARACTER.into())? {
            by_place @ Picked::Options { .. } => Ok(by_place),
            _ => pick(&|slot| self.word(&named("saves_name", "slot", slot)).to_string().replace(['-', '_'], " ")),
        }
    }
}
