//! Serves a game's TRANSCRIPT, with a file in its folder of saves.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;

use prithee::keeping::{transcript_move, transcript_start};
use prithee::{Host, HostReply, HostRequest, Param, Turn};

use crate::report::complain;

pub struct Transcripts {
    folder: PathBuf,
    open: Option<(File, PathBuf)>,
    has_begun: bool,
}

impl Transcripts {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, open: None, has_begun: false }
    }

    /// A file with the first number that no transcript has.
    fn create(&mut self) -> io::Result<(File, PathBuf)> {
        fs::create_dir_all(&self.folder)?;
        self.has_begun = false;
        let mut number = 0_u64;
        loop {
            number += 1;
            let path = self.folder.join(format!("transcript-{number}.txt"));
            match File::create_new(&path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                outcome => return Ok((outcome?, path)),
            }
        }
    }

    fn reason(&self, error: &io::Error) -> String {
        format!("{}: {error}", self.folder.display())
    }
}

impl Host for Transcripts {
    fn serve(&mut self, request: &HostRequest) -> HostReply {
        let path = match request {
            HostRequest::Transcript { on: true } => {
                self.open.take().map_or_else(|| self.create(), Ok).map(|open| self.open.insert(open).1.clone())
            }
            HostRequest::Transcript { on: false } => Ok(self.open.take().map(|open| open.1).unwrap_or_default()),
            _ => Err(ErrorKind::Unsupported.into()),
        };
        path.map_or_else(|error| HostReply::Failed(self.reason(&error)), |it| HostReply::Done(it.display().to_string()))
    }

    fn record(&mut self, typed: Option<&str>, turn: Turn<'_>) {
        let Some((file, path)) = &mut self.open else { return };
        let has_begun = std::mem::replace(&mut self.has_begun, true);
        let text = if has_begun { transcript_move(turn, typed) } else { transcript_start(turn, typed, None) };
        if let Err(error) = file.write_all(text.as_bytes()) {
            if file.metadata().is_ok_and(|written| written.len() == 0) {
                let _ = fs::remove_file(path);
            }
            self.open = None;
            complain(&turn.message("platform_transcript_failed", &[("reason", Param::Text(&self.reason(&error)))]));
        }
    }
}
