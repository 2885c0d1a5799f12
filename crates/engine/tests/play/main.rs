//! Stories played through the engine.

mod cases;
mod support;
