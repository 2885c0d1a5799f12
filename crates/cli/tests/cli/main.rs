//! Runs the real `prithee` command.

mod authoring;
mod piped;
mod protocol;
mod sandbox;
mod saves;
#[cfg(unix)]
mod terminal;
