//! That no game is lost: the policy for keeping games, saves across edits, and transcripts.

mod edits;
mod format_2;
mod games;
mod interleaved;
mod lasting;
mod random_edits;
mod support;
mod transcripts;
