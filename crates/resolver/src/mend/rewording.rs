//! A form of plain speech, put as the command that it comes to: "use the hook to pull the ladder down".

use std::ops::Range;

use prithee_parser::{Line, Pronoun, Role, WordTypes};

use super::edit::{Edit, Trust};
use super::repair::Repair;
use crate::choose::{FailedReading, PhraseFailure, Resolution};
use crate::command::CommandChain;
use crate::context::Resolver;
use crate::outcome::{Correction, Plan};
use crate::thesaurus::{FormKind, Piece};

/// In terms.
const LONGEST: usize = 24;
const MOST_TRIES: usize = 4;

impl Resolver<'_> {
    /// The first of the language's rewordings that makes a whole command, or else that lacks only a thing.
    pub(crate) fn reworded_by_form(&self, line: &Line, command: &CommandChain, attempt: &Resolution) -> Option<Repair> {
        let next = match attempt {
            Resolution::Fail(fault) => fault.next,
            Resolution::Missing(missing_slot) => missing_slot.reading.next,
            _ => return None,
        };
        let Range { start, end: stop } = self.short_sentence(line)?;
        // "Don't take the hat, eat the cake, or go north" forbids all three.
        let is_negated = matches!(attempt, Resolution::Fail(fault) if fault.miss.trouble == PhraseFailure::Negated);
        if is_negated && (start..stop).any(|at| line.is(at, &[Role::Or])) {
            return None;
        }
        let own_end = (start + 1..stop).find(|&at| line.past_separators(at) >= next).unwrap_or(stop);
        let mut starts = vec![start, line.skip(start..own_end, &[Role::Opening, Role::Filler, Role::Hail])];
        starts.dedup();
        let stretches =
            starts.into_iter().flat_map(|at| [(at..stop, FormKind::Sentence), (at..own_end, FormKind::Command)]);
        let in_digits = line.spoken_number(start..own_end).map(|(terms, meant)| Edit {
            terms,
            meant,
            cost: 0,
            trust: Trust::Always,
        });
        let edits = stretches.flat_map(|(terms, kind)| self.rewordings(line, terms, kind)).chain(in_digits);
        // A question about a thing that is here is better than a guess that could only be refused.
        let has_thing = matches!(attempt, Resolution::Missing(missing_slot) if has_things(&missing_slot.plan));
        let repairs = edits.take(MOST_TRIES).filter_map(|edit| {
            let repair = self.reread(edit, line, command);
            let is_worth_it = match &repair.attempt {
                Resolution::Fail(fault) => {
                    // There is no use in telling of a thing that only the rewording named.
                    let was_typed = |own| {
                        let reworded = self.line(&repair.command);
                        (start..stop).any(|at| line.word(at) == reworded.word(own))
                    };
                    fault.lacks_only_a_thing() && !has_thing && fault.miss.terms.clone().last().is_some_and(was_typed)
                        || lacks_listener(&repair)
                }
                Resolution::Act(plan) if has_thing => self.makes_sense(plan, None) || self.scene.has_rule_for(plan),
                Resolution::Missing(missing_slot) => !has_thing && has_things(&missing_slot.plan),
                attempt => attempt.plan().is_some(),
            };
            is_worth_it.then_some(repair)
        });
        repairs.min_by_key(|repair| repair.attempt.plan().is_none() && !lacks_listener(repair))
    }

    /// A sentence read by its key words: "so which way should I be going" is EXITS.
    pub(crate) fn by_gist(&self, line: &Line, command: &CommandChain, fault: &FailedReading) -> Option<Repair> {
        let terms = self.short_sentence(line).filter(|_| fault.last_resort.is_none())?;
        // "Read the instructions", where the prose has some, is about those.
        let is_in_prose = || self.in_prose(&self.prose_words(), line, terms.end - 1).is_some();
        let edits = self.rewordings(line, terms.clone(), FormKind::Gist).into_iter().take(MOST_TRIES);
        let found = edits.map(|edit| self.reread(edit, line, command)).find(|it| it.attempt.plan().is_some());
        found.filter(|_| fault.reading.as_ref().is_none_or(|it| it.literals != 1) || !is_in_prose())
    }

    fn short_sentence(&self, line: &Line) -> Option<Range<usize>> {
        let start = line.past_separators(0);
        Some(start..line.sentence_end(start)).filter(|terms| self.settings.guesses && terms.len() <= LONGEST)
    }

    fn reread(&self, edit: Edit, line: &Line, command: &CommandChain) -> Repair {
        let (command, correction) = edit.apply(command, line);
        let line = self.line(&command);
        self.as_guess(&line, &command, self.attempt(&line, &command), vec![correction])
    }

    /// What a command that is only a guess comes to, read loosely if need be. A risky one asks first.
    pub(super) fn as_guess(
        &self,
        line: &Line,
        command: &CommandChain,
        attempt: Resolution,
        said: Vec<Correction>,
    ) -> Repair {
        let way = attempt.plan().is_none().then(|| self.as_way(line, command)).flatten();
        let loose = || self.loosely(line, command, &attempt).map(|loose| Repair::loose(command, Vec::new(), loose));
        let repair =
            way.or_else(loose).unwrap_or_else(|| Repair::sure(command.clone(), Vec::new(), attempt)).after(said);
        let is_risky = repair.attempt.plan().is_some_and(|plan| self.scene.action(plan.action).is_risky);
        Repair { is_sure: repair.is_sure && !is_risky, ..repair }
    }

    fn rewordings(&self, line: &Line, terms: Range<usize>, kind: FormKind) -> Vec<Edit> {
        let end = (terms.start..terms.end).find(|&at| line.skip(at..terms.end, &[Role::Filler]) == terms.end);
        let terms = terms.start..end.unwrap_or(terms.end);
        let words: Vec<_> = terms.clone().map(|at| line.word(at).as_str()).collect();
        // A gist passes over nothing and nobody that is in the story.
        let is_someone = |at: usize| {
            line.is(at, &[Role::Man, Role::Woman])
                || line.is(at, &[Role::Pronoun(Pronoun::Masculine), Role::Pronoun(Pronoun::Feminine)])
                    && !line.terms[at].types.contains(WordTypes::ARTICLE)
                    && !line.is(at, &[Role::Pronoun(Pronoun::Neuter), Role::Pronoun(Pronoun::Plural)])
        };
        let keeps_names = |pieces: &Vec<Piece>| {
            let is_kept =
                |at| pieces.iter().any(|it| matches!(it, Piece::Typed(own) if own.contains(&(at - terms.start))));
            kind != FormKind::Gist
                || terms.clone().all(|at| is_kept(at) || !line.is_noun_of_thing(at) && !is_someone(at))
        };
        let text = |piece: Piece| match piece {
            Piece::Word(word) => word.to_owned(),
            Piece::Typed(own) => line.text(terms.start + own.start..terms.start + own.end).to_owned(),
        };
        let edit = |pieces: Vec<Piece>| {
            let meant = pieces.into_iter().map(text).collect::<Vec<_>>().join(" ").replace(" ,", ",");
            Edit { terms: terms.clone(), meant, cost: 0, trust: Trust::UnlessRisky }
        };
        self.thesaurus.rewordings(&words, kind).into_iter().filter(keeps_names).map(edit).collect()
    }
}

fn lacks_listener(repair: &Repair) -> bool {
    matches!(&repair.attempt, Resolution::Fail(fault) if fault.miss.trouble == PhraseFailure::Nobody)
}

fn has_things(plan: &Plan) -> bool {
    plan.arguments.iter().any(|argument| !argument.things().is_empty())
}
