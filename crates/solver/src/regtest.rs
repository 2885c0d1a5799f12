//! Findings as RegTest scripts, with what is and is not proven in their comments.

use std::fmt::{Display, Formatter, Result};

use crate::budget::LimitReached;
use crate::findings::{Certainty, CheckedScript, DeadEndReport, Outcome, SearchCoverage, TIMEOUT};

fn test(out: &mut Formatter, name: &str, script: &CheckedScript) -> Result {
    writeln!(out, "* {name}")?;
    for line in script.lines.iter().map(|line| line.replace(char::is_control, " ")) {
        match line.as_str() {
            TIMEOUT => writeln!(out, ">{line}"),
            _ if line.starts_with(['{', '/']) => writeln!(out, ">{{line}} {line}"),
            _ => writeln!(out, "> {line}"),
        }?;
    }
    script.check.iter().try_for_each(|check| writeln!(out, "{check}"))
}

impl Display for Outcome {
    fn fmt(&self, out: &mut Formatter) -> Result {
        match self {
            Self::Won(script) => {
                let (lines, score) = (script.lines.len(), script.score);
                writeln!(out, "# The story can be won. Lines: {lines}. Score: {score}. There may be a shorter way.")?;
                test(out, "win", script)
            }
            Self::Unwinnable { states } => {
                writeln!(out, "# No win. The search was exhaustive: none of the {states} states is one.")
            }
            Self::Unproven { states, gap } => {
                writeln!(out, "# No win was found in {states} states. The search was not exhaustive: {gap}.")
            }
            Self::Unknown { limit, states, best } => {
                let reason = match limit {
                    LimitReached::Time => "time ran out",
                    LimitReached::Memory => "memory ran out",
                    LimitReached::Size => "some commands could not be tried",
                };
                writeln!(out, "# No win was found in {states} states. The search was not exhaustive: {reason}.")?;
                best.iter().try_for_each(|best| {
                    writeln!(out, "# The highest score reached was {}.", best.score)?;
                    test(out, "furthest", best)
                })
            }
        }
    }
}

impl Display for DeadEndReport {
    fn fmt(&self, out: &mut Formatter) -> Result {
        for (number, dead_end) in (1..).zip(&self.dead_ends) {
            let claim = match dead_end.certainty {
                Certainty::Proven => {
                    "After the last move the game goes on, but cannot be won: all that can follow was searched."
                }
                Certainty::Lost => "The last move loses the game.",
                Certainty::Suspected => "After the last move no promising command leads to a win. This is not proven.",
            };
            writeln!(out, "# {claim}")?;
            test(out, &format!("dead-end-{number}"), &dead_end.script)?;
            writeln!(out)?;
        }
        write!(out, "# Sorts of dead end found: {}. ", self.dead_ends.len())?;
        match &self.coverage {
            SearchCoverage::Exhaustive { states, unwinnable } => {
                writeln!(out, "The search was exhaustive: of {states} states, {unwinnable} lead to no win.")
            }
            SearchCoverage::Incomplete { states, undecided, gap } => writeln!(
                out,
                "The search was not exhaustive: {gap}.\n# It reached {states} states, and left {undecided} undecided."
            ),
            SearchCoverage::Sampled { moves, undecided } => writeln!(
                out,
                "The search was not exhaustive, so there may be others.\n\
                 # It took {moves} promising moves, each one step off the walkthrough, and left {undecided} undecided."
            ),
        }
    }
}
