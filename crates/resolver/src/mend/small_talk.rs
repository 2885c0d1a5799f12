//! What a newcomer says to a character, with no ASK: "Why are you kicking the bench?", "Open it for me, Mrs Tallow."

use std::ops::Range;

use prithee_parser::{Line, Role, WordTypes};

use super::edit::{Edit, Trust};
use super::repair::Repair;
use super::speech::has_subject;
use crate::choose::{FailedReading, PhraseFailure, Resolution};
use crate::command::CommandChain;
use crate::context::Resolver;
use crate::scene::Facts;

/// In terms.
const LONGEST: usize = 24;

impl Resolver<'_> {
    /// A sentence that ends with whom it is for, read as if it began so. Nothing is guessed by that.
    pub(crate) fn with_name_first(&self, line: &Line, command: &CommandChain) -> Option<Repair> {
        let sentence = self.spoken_sentence(line)?;
        let comma = sentence.clone().rfind(|&at| !line.terms[at].is_word())?;
        let name = comma + 1..sentence.end;
        (self.is_person(line, name.clone()) && self.opening_name(line, sentence.clone()).is_none()).then_some(())?;
        let turned = format!("{}, {}", line.text(name), line.text(sentence.start..comma));
        let command = command.edited(line.bytes(sentence), &turned);
        let line = self.line(&command);
        // With the name found there, the line cannot be turned again.
        self.opening_name(&line, self.spoken_sentence(&line)?)?;
        let attempt = self.attempt(&line, &command);
        let mended = self.mend(&line, &command, &attempt);
        mended.or_else(|| attempt.plan().is_some().then(|| Repair::sure(command.clone(), Vec::new(), attempt)))
    }

    /// A question or a remark, put as an ASK. If it names nobody, it must be a question about something in the story.
    pub(crate) fn as_small_talk(&self, line: &Line, command: &CommandChain, fault: &FailedReading) -> Option<Repair> {
        let sentence = self.spoken_sentence(line).filter(|_| fault.last_resort.is_none())?;
        let name = self.opening_name(line, sentence.clone());
        let words = name.as_ref().map_or(sentence.start, |name| line.skip(name.end..sentence.end, &[]))..sentence.end;
        let first = line.skip(words.clone(), &[Role::Opening, Role::Filler]);
        let is_order = line.terms.get(first).is_none_or(|it| it.types.contains(WordTypes::VERB));
        let is_question = line.after(words.clone(), &[Role::Question]).is_some()
            || !is_order && line.raw[line.byte(words.end)..].starts_with('?');
        let is_spoken = match name {
            Some(_) => is_question || !is_order && self.is_remark(line, words.end, None),
            // "Where is the key" is for the game.
            None => is_question && !fault.lacks_only_a_thing(),
        };
        // "Ann, could I get a drink" is no order that she could follow, but she may have something to say about drink.
        let is_request = (words.start..first).any(|at| line.after(at..first, &[Role::Opening]).is_some());
        let is_unread = matches!(fault.miss.trouble, PhraseFailure::Parse(_))
            || fault.miss.trouble == PhraseFailure::Absent && is_request;
        let quoted = Some(format!("\"{}\"", line.text(words))).filter(|_| is_spoken || name.is_some() && is_unread)?;
        let meant = self.speaking(0, name.clone().map(|name| line.text(name)), &quoted)?;
        let (command, correction) = Edit { terms: sentence, meant, cost: 0, trust: Trust::Always }.apply(command, line);
        let attempt = self.resolve_from_text(&command);
        match name {
            Some(_) if is_spoken => {
                (!matches!(attempt, Resolution::Missing(_))).then(|| Repair::sure(command, Vec::new(), attempt))
            }
            _ => has_subject(&attempt).then(|| Repair::sure(command, vec![correction], attempt)),
        }
    }

    fn spoken_sentence(&self, line: &Line) -> Option<Range<usize>> {
        let start = line.past_separators(0);
        let is_plain =
            |terms: &Range<usize>| terms.len() <= LONGEST && terms.clone().all(|at| !line.terms[at].is_quoted);
        Some(start..line.sentence_end(start)).filter(|terms| self.settings.guesses && is_plain(terms))
    }

    /// The name before a sentence's first comma or its question, after any "excuse me".
    fn opening_name(&self, line: &Line, sentence: Range<usize>) -> Option<Range<usize>> {
        let start = line.skip(sentence.clone(), &[Role::Preamble, Role::Filler, Role::Opening]);
        let asks = |at: usize| line.after(at..sentence.end, &[Role::Question]).is_some();
        let end = (start..sentence.end).find(|&at| !line.terms[at].is_word() || asks(at))?;
        Some(start..end).filter(|name| self.is_person(line, name.clone()))
    }

    fn is_person(&self, line: &Line, terms: Range<usize>) -> bool {
        let is_name = !terms.is_empty() && terms.clone().all(|at| line.names_thing(at));
        let is_another = |it| it != self.scene.player() && self.is(it, Facts::PERSON);
        is_name && self.recalled(line, terms).is_some_and(is_another)
    }
}
