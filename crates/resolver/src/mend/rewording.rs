//! A form of plain speech, put as the command that it comes to: "use the hook to pull the ladder down".

use std::ops::Range;

use prithee_parser::{Line, Role};

use super::edit::{Edit, Trust};
use super::repair::Repair;
use crate::choose::Attempt;
use crate::command::Command;
use crate::context::Resolver;
use crate::thesaurus::Piece;

/// In terms.
const LONGEST: usize = 24;
const MOST_TRIES: usize = 4;

impl Resolver<'_> {
    /// The first of the language's rewordings that makes a whole command, or else that lacks only a thing.
    pub(crate) fn reworded_by_form(&self, line: &Line, command: &Command, attempt: &Attempt) -> Option<Repair> {
        let next = match attempt {
            Attempt::Fail(fault) => fault.next,
            Attempt::Missing(lack) => lack.reading.next,
            _ => return None,
        };
        let start = line.past_separators(0);
        let stop = Some(line.sentence_end(start)).filter(|&stop| self.settings.guesses && stop - start <= LONGEST)?;
        let own_end = (start + 1..stop).find(|&at| line.past_separators(at) >= next).unwrap_or(stop);
        let mut starts = vec![start, line.skip(start..own_end, &[Role::Opening, Role::Filler])];
        starts.dedup();
        // Only a form that has a comma runs on into the next command.
        let stretches = starts.into_iter().flat_map(|start| [(start..stop, true), (start..own_end, false)]);
        let edits = stretches.flat_map(|(terms, has_comma)| self.rewordings(line, terms, has_comma));
        let repairs = edits.take(MOST_TRIES).filter_map(|edit| {
            let (command, correction) = edit.apply(command, line);
            let line = self.line(&command);
            let attempt = self.attempt(&line, &command);
            let repair = match self.loosely(&line, &command, &attempt) {
                Some(loose) => Repair::loose(&command, vec![correction], loose),
                None => Repair::sure(command, vec![correction], attempt),
            };
            let is_risky = match &repair.attempt {
                Attempt::Fail(fault) if fault.lacks_only_a_thing() => false,
                attempt => self.scene.action(attempt.plan()?.action).is_risky,
            };
            Some(Repair { is_sure: repair.is_sure && !is_risky, ..repair })
        });
        repairs.min_by_key(|repair| repair.attempt.plan().is_none())
    }

    fn rewordings(&self, line: &Line, terms: Range<usize>, has_comma: bool) -> Vec<Edit> {
        let end = (terms.start..terms.end).find(|&at| line.skip(at..terms.end, &[Role::Filler]) == terms.end);
        let terms = terms.start..end.unwrap_or(terms.end);
        let words: Vec<_> = terms.clone().map(|at| line.word(at).as_str()).collect();
        let text = |piece: Piece| match piece {
            Piece::Word(word) => word.to_owned(),
            Piece::Typed(own) => line.text(terms.start + own.start..terms.start + own.end).to_owned(),
        };
        let edit = |pieces: Vec<Piece>| {
            let meant = pieces.into_iter().map(text).collect::<Vec<_>>().join(" ");
            Edit { terms: terms.clone(), meant, cost: 0, trust: Trust::UnlessRisky }
        };
        self.thesaurus.rewordings(&words, has_comma).into_iter().map(edit).collect()
    }
}
