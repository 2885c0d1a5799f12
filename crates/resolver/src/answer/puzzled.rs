//! A player who does not understand a question is told how to answer, and the question stays open.

use prithee_model::{Message, Query, QueryType};
use prithee_parser::{Line, Role};

use crate::choose::Resolution;
use crate::command::CommandChain;
use crate::context::Resolver;
use crate::outcome::Argument;

pub(super) const IDLE: [Role; 6] =
    [Role::Filler, Role::Opening, Role::AnswerFiller, Role::Intensifier, Role::Preamble, Role::Swearing];

impl Resolver<'_> {
    /// How to answer, if the line says only that the player is at a loss. HELP is still a command, but the SAY of
    /// "say that again" is not.
    pub(super) fn guidance(&self, line: &Line, query: &Query) -> Option<Message> {
        let is_free = |it: &Argument| matches!(it, Argument::Text(_) | Argument::Topic { .. });
        let is_command = || match self.attempt(line, &CommandChain::new(line.raw)) {
            Resolution::Act(plan) => !plan.arguments.iter().any(is_free),
            _ => false,
        };
        if !is_player_at_a_loss(line) || is_command() {
            return None;
        }
        let wanted = match query.kind {
            QueryType::YesNo => "yes_no",
            QueryType::Numeric => "number",
            _ if query.options.is_empty() => "words",
            _ => "option",
        };
        Some(Message::new("answer_how").with("wanted", wanted).with("may_decline", query.interruptible))
    }
}

/// Whether the line says only that the player is at a loss.
pub(super) fn is_player_at_a_loss(line: &Line) -> bool {
    let (mut at, end, mut is_puzzled) = (0, line.terms.len(), false);
    while at < end {
        let puzzled = line.after(at..end, &[Role::Puzzled]);
        let mark = (!line.terms[at].is_word()).then_some(at + 1);
        let Some(after) = puzzled.or_else(|| line.after(at..end, &IDLE)).or(mark) else { return false };
        (at, is_puzzled) = (after, is_puzzled || puzzled.is_some());
    }
    is_puzzled
}
