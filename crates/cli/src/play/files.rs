//! Serves a game's SAVE, RESTORE and TRANSCRIPT from a folder.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;

use prithee::{Game, Host, HostReply, HostRequest, Param, Turn};

use super::saves::{AUTOSAVE, Saves};
use crate::report::complain;

pub struct Files {
    saves: Saves,
    transcript: Option<(File, PathBuf)>,
    /// Why the player cannot save to the autosave's slot.
    reserved: String,
}

impl Files {
    pub fn new(saves: Saves, game: &Game) -> Self {
        Self { saves, transcript: None, reserved: game.last_turn().message("platform_slot_reserved", &[]) }
    }

    fn try_to_serve(&mut self, request: &HostRequest) -> io::Result<HostReply> {
        let done = |path: &PathBuf| HostReply::Done(path.display().to_string());
        Ok(match request {
            HostRequest::Save { slot, .. } if slot.eq_ignore_ascii_case(AUTOSAVE) => {
                HostReply::Failed(self.reserved.clone())
            }
            HostRequest::Save { slot, data, overwrite } => {
                self.saves.write(slot, data, *overwrite)?.as_ref().map_or(HostReply::Exists, done)
            }
            HostRequest::Restore { slot } => match self.saves.read(slot) {
                Err(error) if error.kind() == ErrorKind::NotFound => HostReply::Missing(self.saves.slots()),
                data => HostReply::Loaded(data?),
            },
            HostRequest::Transcript { on: true } => {
                let transcript = self.transcript.take().map_or_else(|| self.saves.new_transcript(), Ok)?;
                done(&self.transcript.insert(transcript).1)
            }
            HostRequest::Transcript { on: false } => done(&self.transcript.take().map(|it| it.1).unwrap_or_default()),
            _ => return Err(ErrorKind::Unsupported.into()),
        })
    }
}

impl Host for Files {
    fn serve(&mut self, request: &HostRequest) -> HostReply {
        self.try_to_serve(request).unwrap_or_else(|error| HostReply::Failed(self.saves.reason(&error)))
    }

    fn record(&mut self, typed: Option<&str>, turn: Turn<'_>) {
        let Some((file, path)) = &mut self.transcript else { return };
        if let Err(error) = file.write_all(turn.transcript(typed).as_bytes()) {
            if file.metadata().is_ok_and(|written| written.len() == 0) {
                let _ = fs::remove_file(path);
            }
            self.transcript = None;
            complain(
                &turn.message("platform_transcript_failed", &[("reason", Param::Text(&self.saves.reason(&error)))]),
            );
        }
    }
}
