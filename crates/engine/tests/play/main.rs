//! Stories played through the engine.

mod cases;
mod commands;
mod data;
mod data_saves;
mod dialogue;
mod dialogue_saves;
mod invariants;
mod languages;
mod library;
mod limits;
mod marks;
mod narration;
mod open_world;
mod packs;
mod parsing;
mod pseudo_language;
mod queries;
mod saves;
mod support;
mod typed_slots;
mod vocabulary;
