//! Writes transcripts that can be played again to the same game.
//!
//! A transcript is what the player saw, with each command after `> `. A line that starts `#prithee` holds, as JSON, what
//! the commands do not say: how the game began, a click, a timeout, or how a save went.

use prithee_engine::{HostCallResult, HostOutcome, Identity, Lasting, SaveBody};
use prithee_model::{Settings, Text};
use serde::{Deserialize, Serialize};

use super::places::SaveLocation;
use crate::cause::{Cause, PlayerInput};
use crate::turn::Turn;

pub(super) const MARK: &str = "#prithee ";
pub(super) const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
pub(super) struct Start {
    pub transcript: u64,
    pub story: Identity,
    /// In hexadecimal, as in a save.
    pub seed: String,
    pub settings: Settings,
    /// Where it does not start at the opening.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub save: Option<String>,
    #[serde(default, skip_serializing_if = "Lasting::is_empty")]
    pub lasting: Lasting,
    /// What the host's functions returned.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub returned: Vec<HostCallResult>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct RecordedMove {
    #[serde(rename = "move")]
    pub made: PlayerInput,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub served: Vec<HostOutcome>,
    /// What the lasting variables have become, where no move can say how.
    #[serde(default, skip_serializing_if = "Lasting::is_empty")]
    pub lasting: Lasting,
    /// What the host's functions returned.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub returned: Vec<HostCallResult>,
}

fn marked_line(note: &impl Serialize) -> String {
    format!("{MARK}{}\n", prithee_model::json_line(note))
}

/// A turn as the player saw it, with any line that could be taken for a marked one indented.
pub(super) fn shown(turn: Turn, typed: Option<&str>) -> String {
    if typed.is_none() && turn.raw.text.is_blank() {
        return String::new();
    }
    let mark = MARK.trim_end();
    format!("\n{}", turn.transcript(typed)).replace(&format!("\n{mark}"), &format!("\n {mark}")).split_off(1)
}

fn returned_in(turn: Turn) -> Vec<HostCallResult> {
    turn.bridge.map(|bridge| bridge.returned.clone()).unwrap_or_default()
}

fn save_with_history(turn: Turn) -> String {
    SaveBody::with_history(turn.engine).to_json(&Identity::of(turn.engine.story()), None)
}

/// A transcript's first turn. `places` says whose it is, where the story's source does not.
pub fn transcript_start(turn: Turn, typed: Option<&str>, places: Option<&SaveLocation>) -> String {
    let story = places.map_or_else(|| Identity::of(turn.engine.story()), |places| places.identity.clone());
    let (seed, settings) = (format!("{:x}", turn.engine.seed()), turn.engine.settings());
    let (save, lasting) = match turn.cause {
        Cause::Opening(lasting) => (None, lasting.clone()),
        _ => (Some(save_with_history(turn)), turn.engine.lasting()),
    };
    let returned = if save.is_none() { returned_in(turn) } else { Vec::new() };
    shown(turn, typed)
        + &marked_line(&Start { transcript: VERSION, story, seed, settings, save, lasting, returned })
        + "\n"
}

/// Each later turn.
pub fn transcript_move(turn: Turn, typed: Option<&str>) -> String {
    let text = shown(turn, typed);
    if let Cause::Move { made, host_replies } = turn.cause {
        let returned = returned_in(turn);
        return RecordedMove { served: host_replies.clone(), returned, ..RecordedMove::of(made.clone()) }
            .written(&text);
    }
    // The save stands for the move. Any command is indented, so that it is not played again.
    let indent = if typed.is_some() { " " } else { "" };
    let restore = RecordedMove {
        lasting: turn.engine.lasting(),
        ..RecordedMove::of(PlayerInput::Restore(save_with_history(turn)))
    };
    format!("{indent}{text}{}\n", marked_line(&restore))
}

impl RecordedMove {
    pub fn of(made: PlayerInput) -> Self {
        Self { made, served: Vec::new(), lasting: Lasting::default(), returned: Vec::new() }
    }

    /// A plain typed line needs no marked line, since the `> ` line in `text` says it all.
    pub fn written(&self, text: &str) -> String {
        let is_plain = matches!(&self.made, PlayerInput::Input(line) if Text::plain(line).to_string() == *line && !line.contains('\n'));
        if is_plain && self.served.is_empty() && self.returned.is_empty() {
            text.into()
        } else {
            marked_line(self) + text
        }
    }
}
