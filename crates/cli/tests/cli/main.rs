//! Runs the real `prithee` command.

mod authoring;
mod editing;
#[cfg(unix)]
mod faults;
mod folders;
mod packages;
mod piped;
mod protocol;
mod publishing;
mod sandbox;
mod saves;
mod serving;
mod solving;
#[cfg(unix)]
mod speech;
#[cfg(unix)]
mod terminal;
mod testers;
mod tools;
