//! The tools, and with them the sample stories and the examples in the docs.

mod docs;
mod play;
mod samples;
mod scripts;
