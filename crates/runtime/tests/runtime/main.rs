mod actions;
mod language;
mod library;
mod limits;
mod play;
mod snapshots;
mod values;
