//! The page's engine, with the JSON protocol and the parser alone added. One instance serves one story or one parser.
//!
//! Each entry point takes JSON and gives JSON, in the byte-passing ABI of `wasm-minimal-protocol`.

#![cfg_attr(not(target_family = "wasm"), allow(dead_code))]

mod host;
mod parser;
mod story;

#[cfg(target_family = "wasm")]
mod entries;
