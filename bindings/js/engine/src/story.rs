//! The instance's story, and its games.

use std::cell::RefCell;

use prithee::protocol::Session;
use prithee::{LoadError, Story};
use serde_json::json;

thread_local! {
    static SESSION: RefCell<Option<Session>> = const { RefCell::new(None) };
}

/// Takes a list of the files' names and texts, and gives what there is to know of the story.
pub fn compile(sources: &[u8]) -> Result<String, String> {
    let files: Vec<(String, String)> = serde_json::from_slice(sources).map_err(|error| error.to_string())?;
    let reply = match Story::from_sources(files) {
        Ok(story) => {
            SESSION.set(Some(Session::new(&story, crate::host::ask)));
            #[cfg(target_family = "wasm")]
            prithee_web::load_page(&story, sources);
            json!({ "title": story.title(), "author": story.author(), "diagnostics": story.warnings() })
        }
        Err(error) => {
            let diagnostics = if let LoadError::Invalid(all) = &error { &all[..] } else { &[] };
            json!({ "failure": error.to_string(), "diagnostics": diagnostics })
        }
    };
    Ok(reply.to_string())
}

pub fn play(request: &[u8]) -> Result<String, String> {
    SESSION.with_borrow_mut(|session| Ok(session.as_mut().ok_or("no story is loaded")?.respond(request)))
}
