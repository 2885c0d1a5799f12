//! What the server has to give: the page, the state of the story's files, and each open page's game.

use std::collections::VecDeque;

use serde_json::json;

use super::draft::Draft;
use super::http::Response;
use crate::page::Page;
use crate::session::{Player, Refusal};

/// A page whose game is dropped plays its moves again.
const MOST_PLAYERS: usize = 16;

pub struct Site {
    draft: Draft,
    /// By the name that each page gave itself, the latest to have played first.
    players: VecDeque<(String, Player)>,
}

impl Site {
    pub fn new(draft: Draft) -> Self {
        Self { draft, players: VecDeque::new() }
    }

    pub fn page(&self) -> Response {
        // The title and the IFID may be edited, and the game must outlive that.
        let path = self.draft.path.canonicalize().unwrap_or_else(|_| self.draft.path.clone());
        let page = Page { face: &self.draft.face, identity: &path.to_string_lossy(), metadata: "", packed: None };
        Response::html(page.html())
    }

    /// Nothing if the page has already seen this revision.
    pub fn draft(&mut self, seen: &str) -> Response {
        let build = self.draft.build.clone();
        self.draft.refresh();
        if self.draft.build != build {
            self.players.clear();
        }
        if self.draft.revision == seen {
            Response::text(204, "")
        } else {
            Response::json(json!(self.draft).to_string())
        }
    }

    pub fn play(&mut self, name: &str, request: &[u8]) -> Response {
        let known = self.players.iter().position(|(own, _)| own == name).and_then(|at| self.players.remove(at));
        let (name, mut player) = known.unwrap_or_else(|| (name.into(), Player::default()));
        let reply = player.respond(&self.draft.story, request);
        self.players.push_front((name, player));
        self.players.truncate(MOST_PLAYERS);
        match reply {
            Ok(reply) => Response::json(reply),
            Err(refusal @ Refusal::NoGame) => Response::text(409, refusal),
            Err(refusal) => Response::text(400, refusal),
        }
    }
}
