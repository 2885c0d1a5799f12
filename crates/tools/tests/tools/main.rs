//! The tools, and with them the sample stories and the examples in the docs.

mod data;
mod docs;
mod explaining;
mod limits;
mod maps;
mod phases;
mod play;
mod regtest;
mod samples;
mod scripts;
mod warnings;
