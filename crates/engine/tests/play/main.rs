//! Stories played through the engine.

mod cases;
mod invariants;
mod parsing;
mod queries;
mod saves;
mod commands;
mod support;
mod vocabulary;
