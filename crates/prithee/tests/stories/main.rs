//! The sample stories, and the examples in the docs, played through the public API.

mod docs;
mod play;
mod regtest;
mod samples;
