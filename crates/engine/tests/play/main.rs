//! Stories played through the engine.

mod cases;
mod commands;
mod invariants;
mod parsing;
mod queries;
mod saves;
mod support;
mod vocabulary;
