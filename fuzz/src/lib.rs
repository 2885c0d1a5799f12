//! Bad input in bulk. Each public module is one fuzz target: `run` panics if an input breaks an invariant, and `seeds`
//! gives inputs to start from. [`soak`] plays random and mutated lines under the same invariants, and
//! [`check_program`] and [`check_dialogues`] play random programs.

pub mod command;
pub mod compiler;
mod dialogues;
mod host;
mod invariants;
mod mutate;
mod programs;
pub mod protocol;
pub mod save;
mod soak;
mod stories;
mod typist;

pub use dialogues::check_dialogues;
pub use mutate::mutate_text;
pub use programs::check_program;
pub use soak::{Tally, soak};
pub use stories::SHIPPED;

/// A fuzz target.
pub struct Target {
    pub name: &'static str,
    pub run: fn(&[u8]),
    pub seeds: fn() -> Vec<Vec<u8>>,
}

pub const TARGETS: [Target; 4] = [
    Target { name: "compiler", run: compiler::run, seeds: compiler::seeds },
    Target { name: "command", run: command::run, seeds: command::seeds },
    Target { name: "save", run: save::run, seeds: save::seeds },
    Target { name: "protocol", run: protocol::run, seeds: protocol::seeds },
];
