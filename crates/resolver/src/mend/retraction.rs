//! A change of mind in the middle of a line: "eat the red apple, no, the green one".

use std::ops::Range;

use prithee_parser::{Line, Pronoun, Role, WordTypes};

use super::edit::{Edit, Trust};
use super::ellipsis::has_command;
use crate::choose::Resolution;
use crate::command::CommandChain;
use crate::context::Resolver;
use crate::outcome::Correction;

/// The most places at which the new words are tried in the command that they correct.
const MOST_CUTS: usize = 4;

/// What a player who changed their mind is left with.
pub(crate) enum SecondThought {
    Instead(CommandChain, Correction),
    /// Nothing is to be done before this term.
    Withdrawn(usize),
}

impl Resolver<'_> {
    /// What becomes of a command that is taken back before the next one starts.
    pub(crate) fn second_thought(
        &self,
        line: &Line,
        command: &CommandChain,
        attempt: &Resolution,
    ) -> Option<SecondThought> {
        let term_at = |byte: usize| line.terms.partition_point(|term| line.tokens[term.token].bytes.start < byte);
        let start = line.past_separators(0);
        let (earliest, next) = match attempt {
            // German "ich meine die Lampe" can be read as one more item of a list.
            Resolution::Act(plan) if plan.arguments.iter().any(|it| it.things().len() > 1) => {
                (start + 1, term_at(plan.next))
            }
            // Whatever else a command holds, such as the words of SAY, takes nothing back.
            Resolution::Act(plan) | Resolution::Which { plan, .. } if plan.next < command.line.len() => {
                (term_at(plan.end), term_at(plan.next))
            }
            Resolution::Missing(missing_slot) => (start + 1, missing_slot.reading.next),
            Resolution::Fail(fault) => (start + 1, fault.next),
            _ => return None,
        };
        let opened = line.skip(start..line.terms.len(), &[Role::Opening, Role::Filler, Role::Retraction]);
        let marker = retraction(line, earliest.max(opened + 1)..next + 1)?;
        // In "Bob, no, stop", nothing has been asked for yet.
        let is_command =
            |at: usize| line.terms[at].types.contains(WordTypes::VERB) || line.terms[at].direction.is_some();
        if !(opened..marker.start).any(is_command) || self.is_story_command(line, marker.clone()) {
            return None;
        }
        let end = line.sentence_end(marker.end);
        let idle = [Role::Negation, Role::Cancel, Role::Filler, Role::Pronoun(Pronoun::Neuter), Role::Demonstrative];
        let is_firm = marker.clone().any(|at| line.after(at..marker.end, &[Role::No, Role::Cancel]).is_some());
        if line.skip(marker.end..end, &idle) == end {
            let is_forbidden = line.after(marker.end..end, &[Role::Negation, Role::Cancel]).is_some();
            return (is_firm || is_forbidden).then(|| SecondThought::Withdrawn(line.past_separators(end)));
        }
        // "Take the hat, sorry, I'm new to this".
        if !is_firm && (marker.end..end).any(|at| line.after(at..end, &[Role::Remark]).is_some()) {
            return None;
        }
        let end = (marker.end..end).rfind(|&at| line.terms[at].is_word())? + 1;
        let edits = self.cuts(line, start, opened..marker.start, marker.end).into_iter().map(|cut| {
            let words =
                [line.text(start..cut), &self.new_words(line, opened..marker.start, marker.end..end, cut)].join(" ");
            Edit { terms: start..end, meant: words.trim().into(), cost: 0, trust: Trust::Always }.apply(command, line)
        });
        let (command, correction) = edits.min_by_key(|(command, _)| match self.resolve_from_text(command) {
            Resolution::Act(plan) => u8::from(!self.makes_sense(&plan, None)),
            Resolution::Which { .. } => 0,
            _ => 2,
        })?;
        Some(SecondThought::Instead(command, correction))
    }

    /// The terms from which the words at `new` might replace the `old` command's, the likeliest first.
    fn cuts(&self, line: &Line, start: usize, old: Range<usize>, new: usize) -> Vec<usize> {
        let is = |at: usize, types| line.terms[at].types.intersects(types);
        let is_link = |at: usize| line.is(at, &[Role::Preposition, Role::Particle]);
        let is_way = |at: usize| line.terms[at].direction.is_some();
        let later = (old.start + 1..old.end).rev();
        let mut cuts: Vec<_> = if is_way(new) && is_way(old.end - 1) {
            vec![old.end - 1]
        } else if is_link(new) {
            later.filter(|&at| is_link(at)).chain([old.end]).collect()
        } else if is_way(new) || line.opens_negated_command(new) || has_command(line, &self.readings(line, new)) {
            vec![start]
        } else {
            let in_phrase = WordTypes::NAMING | WordTypes::ARTICLE | WordTypes::DETERMINER | WordTypes::NUMBER;
            let opens_phrase =
                |&at: &usize| !is_link(at) && (at == old.start + 1 || is_link(at - 1) || !is(at - 1, in_phrase));
            later.filter(opens_phrase).chain([old.end]).collect()
        };
        cuts.truncate(MOST_CUTS);
        cuts
    }

    /// In "eat the cake, no, take *it*", the pronoun is for a thing that is named only in the words that are cut.
    fn new_words(&self, line: &Line, old: Range<usize>, new: Range<usize>, cut: usize) -> String {
        let pronoun =
            (cut <= old.start).then(|| self.pronoun_spelt_out(line, old.start + 1..old.end, new.start)).flatten();
        match pronoun {
            Some(Edit { terms, meant, .. }) => {
                let after = line.bytes(terms.clone()).end..line.bytes(new.clone()).end;
                [&line.raw[line.byte(new.start)..line.byte(terms.start)], &meant, &line.raw[after]].concat()
            }
            None => line.text(new).into(),
        }
    }

    /// A story may make something of NO or SORRY, and then each is a command like any other.
    fn is_story_command(&self, line: &Line, marker: Range<usize>) -> bool {
        let mut words = marker.filter(|&at| line.terms[at].is_word());
        let (Some(only), None) = (words.next(), words.next()) else { return false };
        let plan = self.plan_as_typed(line.text(only..only + 1));
        plan.is_some_and(|plan| self.scene.has_rule_for(&plan) || !self.scene.action(plan.action).is_idle)
    }
}

/// The first run of marks and words that takes back what came before it, if one starts at any of these terms.
pub(crate) fn retraction(line: &Line, starts: Range<usize>) -> Option<Range<usize>> {
    let count = line.terms.len();
    let step = |at: usize| {
        let term = line.terms.get(at).filter(|term| !term.is_quoted)?;
        let is_in_name = || line.names_thing(at) && at + 1 < count && line.names_thing(at + 1);
        let phrase = line.after(at..count, &[Role::Retraction, Role::Hesitation]).filter(|_| !is_in_name());
        // The NO of "take all, no apples" leaves something out.
        let is_exception = |&next: &usize| {
            let is_article = || line.is(next, &[Role::Article]) && !line.is(at, &[Role::Negation]);
            next == at + 1
                && line.is(at, &[Role::No])
                && line.terms.get(next).is_some_and(|term| term.is_word())
                && line.after(next..count, &[Role::Retraction, Role::Hesitation]).is_none()
                && !is_article()
        };
        if term.is_word() { phrase.filter(|next| !is_exception(next)) } else { Some(at + 1) }
    };
    let mut at = starts.start;
    while at < starts.end.min(count) {
        let mut steps = std::iter::successors(Some(at), |&at| step(at));
        let run = at..steps.clone().last().unwrap_or(at);
        let words = run.clone().filter(|&at| line.terms[at].is_word()).count();
        // One word is too little to go by, unless a comma sets it off within the sentence.
        let is_set_off = run.len() > words && !run.clone().any(|at| line.ends_sentence(at));
        let takes_back = |at| line.after(at..run.end, &[Role::Retraction]).is_some();
        if (words > 1 || is_set_off) && steps.any(takes_back) {
            return Some(run);
        }
        at = run.end + 1;
    }
    None
}
