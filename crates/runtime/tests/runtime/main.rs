mod actions;
mod language;
mod limits;
mod play;
mod snapshots;
