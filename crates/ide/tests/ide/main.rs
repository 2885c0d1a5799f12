//! The server, driven through pipes as an editor drives it.

mod completion;
mod diagnostics;
mod editor;
mod navigation;
mod packages;
mod renaming;
