//! The engine's entry points, in the plain byte-passing ABI of `wasm-minimal-protocol`.

use std::cell::RefCell;

use prithee::Story;
use wasm_minimal_protocol::{initiate_protocol, wasm_func};

use crate::session::{Edition, Player};

initiate_protocol!();

thread_local! {
    static LOADED: RefCell<Option<(Story, String, Player)>> = const { RefCell::new(None) };
}

/// Compiles a story from a JSON list of its files' names and texts.
#[wasm_func]
fn load(sources: &[u8]) -> Result<Vec<u8>, String> {
    let build = format!("{:x}", prithee::keeping::lasting_hash(sources.iter().copied()));
    let sources: Vec<(String, String)> = serde_json::from_slice(sources).map_err(|error| error.to_string())?;
    let story = Story::from_sources(sources).map_err(|error| error.to_string())?;
    LOADED.set(Some((story, build, Player::default())));
    Ok(Vec::new())
}

#[wasm_func]
fn respond(request: &[u8]) -> Result<Vec<u8>, String> {
    LOADED.with_borrow_mut(|loaded| {
        let (story, build, player) = loaded.as_mut().ok_or("no story is loaded")?;
        let edition = Edition { story, build, home: None, path: None };
        player.respond(&edition, request).map(String::into_bytes).map_err(|refusal| refusal.to_string())
    })
}
