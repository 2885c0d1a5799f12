//! What to do about a command that came to nothing: mend it, or say what was wrong.

mod diagnose;
mod edit;
mod ellipsis;
mod examples;
mod prose;
mod repair;
mod topic;

pub(crate) use repair::Repair;
