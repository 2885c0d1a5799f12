//! Runs the real `prithee` command.

mod authoring;
mod piped;
mod protocol;
mod publishing;
mod sandbox;
mod saves;
mod serving;
#[cfg(unix)]
mod speech;
#[cfg(unix)]
mod terminal;
mod tools;
