//! The engine's entry points, in the plain byte-passing ABI of `wasm-minimal-protocol`.

use std::cell::RefCell;

use prithee::Story;
use wasm_minimal_protocol::{initiate_protocol, wasm_func};

use crate::dressing::Dress;
use crate::face::Face;
use crate::image::Image;
use crate::page::Page;
use crate::session::{Edition, Player};

initiate_protocol!();

thread_local! {
    static LOADED: RefCell<Option<(Story, String, Player)>> = const { RefCell::new(None) };
}

/// Makes this the story that `respond` plays. `origin` is its image, or else its source.
pub fn load_page(story: &Story, origin: &[u8]) {
    let build = format!("{:x}", prithee_story::stable_hash(origin.iter().copied()));
    LOADED.set(Some((story.clone(), build, Player::default())));
}

/// The story's page, for a frame that brings it this engine.
pub fn framed_page() -> Result<String, String> {
    let story = LOADED.with_borrow(|loaded| loaded.as_ref().map(|it| it.0.clone())).ok_or("no story is loaded")?;
    let (face, identity) = (&Face::new(&story, Dress::default()), story.ifid().unwrap_or(story.title()));
    Ok(Page { face, identity, published_as: None, metadata: "", packed: None }.html())
}

#[wasm_func]
fn load(image: &[u8]) -> Result<Vec<u8>, String> {
    load_page(&Image::load(image)?, image);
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
