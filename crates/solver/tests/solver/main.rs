//! Stories solved, and the findings typed into fresh games.

mod brute_force;
mod claims;
mod data;
mod dead_ends;
mod dialogue;
mod maze;
mod open_world;
mod random_story;
mod support;
mod wins;
