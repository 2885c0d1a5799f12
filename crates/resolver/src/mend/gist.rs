//! A lost player's question, read by its key words: "so which way should I be going" is EXITS.

use prithee_parser::{Line, WordTypes};

use super::edit::{Edit, Trust};
use super::repair::Repair;
use crate::choose::{Attempt, Fault};
use crate::command::Command;
use crate::context::Resolver;

/// In terms.
const LONGEST: usize = 24;

impl Resolver<'_> {
    /// Only for a sentence that is about nothing in the story.
    pub(crate) fn by_gist(&self, line: &Line, command: &Command, fault: &Fault) -> Option<Repair> {
        let start = line.past_separators(0);
        let terms = start..line.sentence_end(start);
        (self.settings.guesses && fault.last_resort.is_none() && terms.len() <= LONGEST).then_some(())?;
        let words: Vec<_> = terms.clone().map(|at| line.word(at).as_str()).collect();
        let meant = self.thesaurus.gist(&words)?.to_owned();
        let is_named = |at: usize| {
            let term = &line.terms[at];
            term.types.contains(WordTypes::NOUN)
                && term.word.is_some_and(|it| line.vocabulary.things(it).next().is_some())
        };
        // "Read the instructions", where the prose has some, is about those.
        let is_in_prose = || self.in_prose(&self.prose_words(), line, terms.end - 1).is_some();
        if terms.clone().any(is_named) || fault.reading.as_ref().is_some_and(|it| it.literals == 1) && is_in_prose() {
            return None;
        }
        let (command, correction) = Edit { terms, meant, cost: 0, trust: Trust::Always }.apply(command, line);
        let attempt = self.attempt_afresh(&command);
        matches!(attempt, Attempt::Act(_)).then(|| Repair::sure(command, vec![correction], attempt))
    }
}
