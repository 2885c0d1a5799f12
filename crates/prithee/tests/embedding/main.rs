//! The public API, as a program that embeds Prithee uses it.

mod games;
mod own_world;
