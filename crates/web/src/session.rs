//! What the page asks of the engine, be that WebAssembly or the server.

use std::collections::BTreeMap;
use std::sync::Arc;

use prithee::Story;
use prithee::keeping::{self, SourcePath};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::clicks::{PageMove, answer_with, extended};
use crate::log::Shown;
use crate::page_game::PageGame;
use crate::storage_copy::{Contents, Fault, StorageCopy, Write};
use crate::view::{Scene, map, scene};
use crate::{menus, released};

/// A story as it now is.
pub struct Edition<'a> {
    pub story: &'a Story,
    /// Stands for its source.
    pub build: &'a str,
    /// These are for a served story: its place, and the path that the first release knew it by.
    pub home: Option<&'a SourcePath>,
    pub path: Option<&'a str>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Request {
    action: Action,
    /// What has changed in the browser's storage, or all that it holds.
    stored: BTreeMap<String, Option<Arc<str>>>,
    is_whole: bool,
    now: u64,
    /// If there are any, this is the last request again, and these of its writes fail.
    refused: Vec<(usize, Fault)>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
enum Action {
    Open(Opening),
    Play(PageMove),
    /// With this seed.
    Restart(u64),
    Import {
        text: String,
        is_sure: bool,
    },
    /// A click on the name of the thing, topic or exit with this id, while a line is being typed.
    Extend {
        line: String,
        id: String,
        name: String,
    },
    Map(()),
    Surroundings(()),
    /// For the thing with this id.
    Menu(String),
    List(()),
    /// A slot, or the game as it is.
    Export(Option<String>),
    Transcript(()),
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Opening {
    /// For a new game, if there is none to go on with.
    pub seed: u64,
    pub entropy: u64,
    pub bookmark: Option<String>,
    /// The IFID that the story was first published with, if its source had none.
    pub published_as: Option<String>,
    pub released: released::Values,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Reply {
    #[cfg_attr(feature = "schema", schemars(with = "Vec<crate::view::Entry>"))]
    entries: Vec<Shown>,
    /// The entries replace the log.
    is_fresh: bool,
    scene: Scene,
    writes: Vec<Write>,
    bookmark: Option<String>,
    /// Tells this story from another that the same server may come to have.
    story: String,
    is_losing: bool,
    answer: Value,
}

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("bad request: {0}")]
    Malformed(#[from] serde_json::Error),
    #[error("no game has been started")]
    NoGame,
}

/// One page's game, once it has opened one.
#[derive(Default)]
pub struct Player {
    storage_copy: Arc<StorageCopy>,
    page_game: Option<PageGame>,
    /// Both as they were before the last request.
    before: Option<(Contents, Option<PageGame>)>,
}

impl Player {
    pub fn respond(&mut self, edition: &Edition, request: &[u8]) -> Result<String, Refusal> {
        let Request { action, stored, is_whole, now, refused } =
            serde_json::from_str(&String::from_utf8_lossy(request))?;
        if refused.is_empty() {
            let mut contents = self.storage_copy.contents();
            contents.stored.retain(|_, _| !is_whole);
            stored.into_iter().for_each(|change| contents.set(change));
            (contents.now, contents.refused) = (now, Vec::new());
            self.before = Some((contents.clone(), self.page_game.clone()));
        } else {
            let (contents, page_game) = self.before.clone().ok_or(Refusal::NoGame)?;
            (*self.storage_copy.contents(), self.page_game) = (Contents { refused, ..contents }, page_game);
        }
        self.page_game.take_if(|page_game| !page_game.follow_edits(edition));
        if let (None, Action::Open(opening)) = (&self.page_game, &action) {
            self.page_game = Some(PageGame::open(&self.storage_copy, edition, opening));
        }
        let page_game = self.page_game.as_mut().ok_or(Refusal::NoGame)?;
        let mut answer = Value::Null;
        match action {
            Action::Open(_) => page_game.show_all(),
            Action::Play(made) => {
                let clicked = made.clicked();
                page_game.play(&made.into_move(&page_game.game), edition);
                for id in clicked {
                    if let Some(answer) = answer_with(&page_game.game, &id) {
                        page_game.play(&answer, edition);
                    }
                }
            }
            Action::Restart(seed) => page_game.restart(edition, seed),
            Action::Import { text, is_sure } => answer = json!(page_game.import(edition, &text, is_sure)),
            Action::Extend { line, id, name } => answer = json!(extended(&page_game.game, &line, &id, &name)),
            Action::Map(()) => answer = json!(map(&page_game.game)),
            Action::Surroundings(()) => answer = json!(menus::surroundings(&page_game.game)),
            Action::Menu(id) => answer = json!(menus::menu(&page_game.game, &id)),
            Action::List(()) => answer = json!(keeping::saves(&page_game.game)),
            Action::Export(slot) => answer = json!(keeping::export(&page_game.game, slot.as_deref())),
            Action::Transcript(()) => answer = json!(page_game.log.transcript),
        }
        let (entries, is_fresh) = page_game.finish();
        let (game, writes) = (&page_game.game, std::mem::take(&mut self.storage_copy.contents().writes));
        let (bookmark, is_losing) = (keeping::bookmark(game), keeping::is_losing(game));
        let story = page_game.places.folder().into();
        let reply = Reply { entries, is_fresh, scene: scene(game), writes, bookmark, story, is_losing, answer };
        Ok(serde_json::to_string(&reply)?)
    }
}
