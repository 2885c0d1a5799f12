//! Answers to a question about the game itself, where a YES that is misread could lose the player's progress.

use prithee_model::Query;
use prithee_parser::{Pronoun, Role, words_of};

use crate::context::Resolver;
use crate::mend::retraction;

const IDLE: [Role; 9] = [
    Role::Yes,
    Role::Filler,
    Role::Opening,
    Role::AnswerFiller,
    Role::Swearing,
    Role::Article,
    Role::Demonstrative,
    Role::Pronoun(Pronoun::Neuter),
    Role::Possessive(Pronoun::Speaker),
];

impl Resolver<'_> {
    /// The commands in the sentences after a YES. None if it comes with more than politeness and the question's own
    /// words, as "yes, under another name" does, or if those commands are to come first.
    pub fn after_plain_yes(&self, raw: &str, query: &Query) -> Option<String> {
        let (line, asked) = (self.parser.line(raw), words_of(self.parser.language, &query.prompt));
        let (count, end) = (line.terms.len(), line.sentence_end(0));
        // The answer itself may be a number, have a typo or replace another.
        let answer = retraction(&line, 1..end).map_or(0, |marker| marker.end);
        let mut at = line.skip(line.skip(answer..end, &IDLE).max(answer + 1)..end, &IDLE);
        while at < end && asked.contains(line.word(at)) {
            at = line.skip(at + 1..end, &IDLE);
        }
        let is_later = |at: usize| line.after(at..count, &[Role::Ordinal(1), Role::Proviso]).is_some();
        (at >= end && !(end..count).any(is_later)).then(|| line.rest(line.past_separators(end)).into())
    }

    /// Whether a line asks to go on with a game: "resume it".
    pub fn asks_to_resume(&self, raw: &str) -> bool {
        let line = self.parser.line(raw);
        let all = 0..line.terms.len();
        let roles = [&IDLE[..], &[Role::Resume]].concat();
        line.skip(all.clone(), &roles) == all.end
            && all.clone().any(|at| line.after(at..all.end, &[Role::Resume]).is_some())
    }
}
