mod actions;
mod language;
mod library;
mod limits;
mod play;
mod routines;
mod snapshots;
mod values;
