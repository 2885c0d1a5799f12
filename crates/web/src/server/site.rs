//! What the server has to give: the page, the state of the story's files, and each open page's game.

use std::collections::VecDeque;

use prithee::keeping::SourcePath;
use serde_json::json;

use super::draft::Draft;
use super::http::Response;
use crate::page::Page;
use crate::session::{Edition, Player, Refusal};

/// A page whose game is dropped opens it again from its storage.
const MOST_PLAYERS: usize = 16;

pub struct Site {
    draft: Draft,
    home: SourcePath,
    path: String,
    /// By the name that each page gave itself, the latest to have played first.
    players: VecDeque<(String, Player)>,
}

impl Site {
    pub fn new(draft: Draft) -> Self {
        let path = draft.path.canonicalize().unwrap_or_else(|_| draft.path.clone());
        Self { home: SourcePath::of(&path), path: path.to_string_lossy().into(), draft, players: VecDeque::new() }
    }

    pub fn page(&self) -> Response {
        let page =
            Page { face: &self.draft.face, identity: &self.path, published_as: None, metadata: "", packed: None };
        Response::html(page.html())
    }

    /// Nothing if the page has already seen this revision.
    pub fn draft(&mut self, seen: &str) -> Response {
        self.draft.refresh();
        if self.draft.revision == seen {
            Response::text(204, "")
        } else {
            Response::json(json!(self.draft).to_string())
        }
    }

    /// Only a file that would be published.
    pub fn media(&self, name: &str) -> Response {
        let file = self.draft.media.files.get(&*percent_encoding::percent_decode_str(name).decode_utf8_lossy());
        let found = file.and_then(|file| Some(Response::file(file.media_type, std::fs::read(&file.path).ok()?)));
        found.unwrap_or_else(|| Response::text(404, "the story names no such picture or sound"))
    }

    pub fn play(&mut self, name: &str, request: &[u8]) -> Response {
        let known = self.players.iter().position(|(own, _)| own == name).and_then(|at| self.players.remove(at));
        let (name, mut player) = known.unwrap_or_else(|| (name.into(), Player::default()));
        let Self { draft: Draft { story, build, .. }, home, path, .. } = &*self;
        let reply = player.respond(&Edition { story, build, home: Some(home), path: Some(path) }, request);
        self.players.push_front((name, player));
        self.players.truncate(MOST_PLAYERS);
        match reply {
            Ok(reply) => Response::json(reply),
            Err(refusal @ Refusal::NoGame) => Response::text(409, refusal),
            Err(refusal) => Response::text(400, refusal),
        }
    }
}
