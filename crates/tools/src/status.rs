//! The status line, as the terminal shows it and tests check it.

use prithee::{Param, Turn};

/// The score, where the story keeps one, and the turn count.
pub fn figures(turn: Turn) -> String {
    let status = turn.status();
    let turns = turn.message("platform_turns", &[("turns", Param::Number(status.turns.into()))]);
    if status.score == 0 && status.max_score == 0 {
        return turns;
    }
    let params = [("score", Param::Number(status.score)), ("most", Param::Number(status.max_score))];
    format!("{}   {turns}", turn.message("platform_score", &params))
}
