//! What to do about a command that came to nothing: mend it, or say what was wrong.

mod diagnose;
mod edit;
mod ellipsis;
mod examples;
mod excerpt;
mod holder;
mod lost;
mod offer;
mod prose;
mod repair;
mod retraction;
mod rewording;
mod small_talk;
mod speech;
mod topic;
mod way;

pub(crate) use repair::Repair;
pub(crate) use retraction::{SecondThought, retraction};
