//! SAVE, RESTORE, SAVES and TRANSCRIPT: what is asked of the host, and what the player is told of its reply.

use prithee_model::{HostReply, HostRequest, Message};
use serde::{Deserialize, Serialize};

use super::save_list::{ListedSave, message_with};
use super::{asking, looking, save_list};
use crate::game::Game;
use crate::line_state::HostTask;
use crate::queries::Asker;
use crate::save::{Identity, LARGEST, load};

/// Of a save that is given no name.
pub const DEFAULT_SLOT: &str = "game";

const LONGEST_SLOT: usize = 40;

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

/// Turns a typed name into a slot's name that is safe as a file name on any system, or else refuses it.
pub(super) fn with_slot(game: &mut Game, name: Option<String>, then: impl FnOnce(&mut Game, String)) {
    let words: Vec<_> = name.iter().flat_map(|name| name.split_whitespace()).collect();
    let slot = if words.is_empty() { DEFAULT_SLOT.into() } else { words.join("-").to_lowercase() };
    if slot.chars().count() <= LONGEST_SLOT
        && slot.chars().all(|letter| letter.is_alphanumeric() || matches!(letter, '-' | '_'))
    {
        then(game, slot);
    } else {
        game.tell(Message::new("save_bad_name").with("limit", LONGEST_SLOT));
    }
}

pub(super) fn request_save(game: &mut Game, slot: String, overwrite: bool) {
    let data = game.save();
    // It could never be restored, and must not replace one that can. Its keeper may add a label.
    if data.len() > LARGEST - 1024 {
        return game.tell(Message::new("save_too_large").with("limit", LARGEST >> 20));
    }
    game.line.ask_host(HostTask::Save(slot.clone()), HostRequest::Save { slot, data, overwrite });
}

pub(super) fn request_restore(game: &mut Game, slot: String) {
    game.line.ask_host(HostTask::Restore(slot.clone()), HostRequest::Restore { slot });
}

/// A host that cannot list its saves takes this for the usual slot.
pub(super) fn request_choice(game: &mut Game) {
    game.line.ask_host(HostTask::Choose, HostRequest::Restore { slot: DEFAULT_SLOT.into() });
}

/// Asks for a slot whose name is too long to exist, since every host replies to that with the slots that it has.
pub(super) fn request_list(game: &mut Game) {
    game.line.ask_host(HostTask::List, HostRequest::Restore { slot: "-".repeat(LONGEST_SLOT + 1) });
}

/// Whether the request that the host has yet to reply to is a RESTORE that named no save.
pub fn is_choosing_save(game: &Game) -> bool {
    matches!(game.line.host_task, Some((HostTask::Choose, _)))
}

/// Whether that request is for the list of saves.
pub fn is_listing_saves(game: &Game) -> bool {
    matches!(game.line.host_task, Some((HostTask::List, _)))
}

/// Tells the player how the host got on. False if it did not go as they wanted.
pub(super) fn report_outcome(game: &mut Game, host_task: HostTask, reply: HostOutcome) -> bool {
    let reason = if let HostOutcome::Failed(reason) = &reply { reason.clone() } else { String::new() };
    let (message, went_well) = match (host_task, reply) {
        (HostTask::Save(_) | HostTask::Transcript(_), HostOutcome::Skipped) => (Message::new("replay_skipped"), true),
        (HostTask::Save(slot), HostOutcome::Done(_)) => (message_with("save_done", "slot", &slot), true),
        (HostTask::Save(slot), HostOutcome::Exists) => {
            let question = message_with("save_overwrite", "slot", &slot);
            return game.or_roll_back(|game| asking::ask_yes_or_no(game, &question, Asker::Overwrite(slot))).is_some();
        }
        (HostTask::Save(_), HostOutcome::Held(reason)) => (message_with("save_held", "reason", &reason), false),
        (HostTask::Save(_), _) => (message_with("save_failed", "reason", &reason), false),
        (HostTask::Transcript(true), HostOutcome::Done(place)) => {
            (message_with("transcript_started", "place", &place), true)
        }
        (HostTask::Transcript(false), HostOutcome::Done(_)) => (Message::new("transcript_stopped"), true),
        (HostTask::Transcript(_), _) => (message_with("transcript_failed", "reason", &reason), false),
        (HostTask::List, HostOutcome::Listed(saves)) => return save_list::show_saves(game, &saves),
        (HostTask::List, HostOutcome::Missing(slots)) => {
            return save_list::show_saves(
                game,
                &Vec::from_iter(slots.into_iter().map(|slot| ListedSave { slot, ..ListedSave::default() })),
            );
        }
        (HostTask::Choose | HostTask::Restore(_), HostOutcome::Listed(saves)) if saves.is_empty() => {
            (Message::new("saves_none"), false)
        }
        (HostTask::Choose | HostTask::Restore(_), HostOutcome::Listed(saves)) => {
            return game.or_roll_back(|game| save_list::offer_saves(game, saves)).is_some();
        }
        (HostTask::Choose, HostOutcome::Missing(slots)) => (missing(game, DEFAULT_SLOT, &slots), false),
        (HostTask::Restore(slot), HostOutcome::Missing(slots)) => (missing(game, &slot, &slots), false),
        (HostTask::Choose | HostTask::Restore(_), HostOutcome::Loaded(save)) => {
            return switch_to_save(game, &save, Some(&Identity::of(&game.story)));
        }
        (HostTask::Choose | HostTask::Restore(_), HostOutcome::Ours(save)) => {
            return switch_to_save(game, &save, None);
        }
        (_, HostOutcome::Foreign(title)) => (message_with("restore_foreign", "title", &title), false),
        (HostTask::Choose | HostTask::Restore(_) | HostTask::List, _) => {
            (message_with("restore_failed", "reason", &reason), false)
        }
    };
    game.tell(message);
    went_well
}

fn missing(game: &Game, slot: &str, slots: &[String]) -> Message {
    let quoted: Vec<_> = slots.iter().map(|slot| game.word(&message_with("quoted", "words", slot))).collect();
    message_with("restore_missing", "slot", slot).with("slots", quoted)
}

fn switch_to_save(game: &mut Game, save: &str, owner: Option<&Identity>) -> bool {
    match load(game, save, owner) {
        Ok((mut restored, lost)) => {
            restored.drop_platform_queries();
            restored.close_line();
            game.replace_with(restored);
            greet_restored(game, &lost);
            true
        }
        Err(message) => {
            game.tell(message);
            false
        }
    }
}

pub(super) fn greet_restored(game: &mut Game, lost: &[String]) {
    game.tell(Message::new("restore_done"));
    if !lost.is_empty() {
        let lost: Vec<_> = lost.iter().map(String::as_str).collect();
        game.tell(Message::new("restore_partial").with("lost", lost));
    }
    if game.has_ended() {
        game.tell(Message::new("story_over"));
    } else {
        game.or_roll_back(looking::look_again);
    }
}
