//! A language server for stories. What it knows of names comes from the compiler's index.

mod complete;
mod default_names;
mod document;
mod framing;
mod hover;
mod outline;
mod project;
mod rename;
mod requests;
mod server;
mod uri;
mod workspace;

pub use server::serve;
