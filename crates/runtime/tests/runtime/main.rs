mod actions;
mod language;
mod library;
mod limits;
mod values;
mod play;
mod snapshots;
