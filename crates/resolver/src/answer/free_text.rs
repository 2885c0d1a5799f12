//! The answer to a question that takes any words.

use prithee_model::Message;
use prithee_parser::{Line, Role};

use super::menu::Picked;
use super::puzzled::{IDLE, is_player_at_a_loss};
use crate::choose::Resolution;
use crate::command::CommandChain;
use crate::context::Resolver;
use crate::outcome::Correction;

impl Resolver<'_> {
    pub(super) fn free_text(&self, line: &Line) -> Picked {
        let answer = |words: &str| Picked::Text { words: words.into(), corrections: Vec::new() };
        let all = 0..line.terms.len();
        if let Some(rest) = self.cancels(line) {
            return Picked::Cancel { rest };
        }
        if line.raw.trim().is_empty() {
            return Picked::Invalid(Message::new("answer_text"));
        }
        match is_player_at_a_loss(line) {
            true if line.terms.iter().all(|term| term.is_quoted) => answer(line.free_text(all)),
            true if matches!(self.attempt(line, &CommandChain::new(line.raw)), Resolution::Act(_))
                && all.len() == 1 =>
            {
                Picked::Command
            }
            true => Picked::Invalid(Message::new("answer_own_words")),
            false => introduced(line).filter(|_| self.settings.guesses).unwrap_or_else(|| answer(line.raw.trim())),
        }
    }
}

/// The "Robin" of "I think I'd like to be called Robin, please".
fn introduced(line: &Line) -> Option<Picked> {
    let stop = line.sentence_end(0);
    let past_idle = |&at: &usize| line.after(at..stop, &IDLE).or_else(|| line.after(at..stop, &[Role::Article]));
    let start = std::iter::successors(Some(0), |at| Some(line.skip(past_idle(at)?..stop, &[])))
        .find_map(|at| line.after(at..stop, &[Role::Introduction]))?;
    let start = line.skip(start..stop, &[]);
    let end = (start + 1..=stop).find(|&at| line.skip(at..stop, &[Role::Filler]) == stop)?;
    let words = line.text(start..end).to_owned();
    let correction = Correction { typed: line.text(0..stop).into(), meant: words.clone(), span: line.span(0..stop) };
    let is_whole_line = line.past_separators(stop) == line.terms.len() && !line.terms[0].is_quoted;
    is_whole_line.then(|| Picked::Text { words, corrections: vec![correction] })
}
