//! What JavaScript can call. `prithee_web` adds `load` and `respond`, for the page.

use wasm_minimal_protocol::{initiate_protocol, wasm_func};

initiate_protocol!();

#[wasm_func]
fn compile(sources: &[u8]) -> Result<Vec<u8>, String> {
    crate::story::compile(sources).map(String::into_bytes)
}

#[wasm_func]
fn play(request: &[u8]) -> Result<Vec<u8>, String> {
    crate::story::play(request).map(String::into_bytes)
}

#[wasm_func]
fn page(_nothing: &[u8]) -> Result<Vec<u8>, String> {
    prithee_web::framed_page().map(|html| serde_json::Value::from(html).to_string().into_bytes())
}

#[wasm_func]
fn parse(request: &[u8]) -> Result<Vec<u8>, String> {
    crate::parser::respond(request).map(|reply| reply.to_string().into_bytes())
}

/// Hands over the engine's question to the host, or takes its answer.
#[wasm_func]
fn exchange(answer: &[u8]) -> Vec<u8> {
    crate::host::MAILBOX.replace(answer.into())
}
