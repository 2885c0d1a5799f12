//! Stories solved, and the findings typed into fresh games.

mod dead_ends;
mod maze;
mod support;
mod wins;
