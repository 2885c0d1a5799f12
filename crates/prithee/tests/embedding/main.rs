//! The public API, as a program that embeds Prithee uses it.

mod bridge;
mod facts;
mod games;
mod moves;
mod own_world;
mod schemas;
mod showing;
