//! The words and marks that join commands, and the points at which one command may end.

use std::ops::Range;

use prithee_model::Orderable;
use smallvec::SmallVec;

use crate::grammar::Grammar;
use crate::line::{Line, TermKind};
use crate::role::Role;
use crate::vocabulary::WordTypes;

/// The most points, short of its last, at which one command is tried as ending.
const MOST_CUTS: usize = 16;
/// After so many items that could each start a command, a list is taken to be a chain, and is not read to its end.
const MOST_DOUBTFUL_ITEMS: usize = 64;
/// The most terms in the name of someone given an order, and in an idle tail.
pub(crate) const LONGEST_ASIDE: usize = 12;

/// A point at which a command may end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct End {
    pub body: usize,
    pub next: usize,
}

impl Line<'_> {
    /// The first term from here on that does not merely join commands.
    pub fn past_separators(&self, mut at: usize) -> usize {
        loop {
            let Some(term) = self.terms.get(at) else { return at };
            match self.after(at..self.terms.len(), &[Role::And, Role::Then]) {
                Some(end) if !self.is_lone_direction(at) && !term.is_in_name => at = end,
                _ if !term.is_word() || self.opposes_commands(at) => at += 1,
                _ => return at,
            }
        }
    }

    /// Whether no command runs on past this term.
    pub fn ends_sentence(&self, at: usize) -> bool {
        let term = &self.terms[at];
        let is_then = || self.after(at..self.terms.len(), &[Role::Then]).is_some();
        term.kind == TermKind::Stop || !term.is_quoted && !term.is_in_name && is_then()
    }

    /// The first term from here on that no command runs on past, or the end of the line.
    pub fn sentence_end(&self, from: usize) -> usize {
        (from..self.terms.len()).find(|&at| self.ends_sentence(at)).unwrap_or(self.terms.len())
    }

    /// Whether this term may join two commands as well as two things.
    pub fn may_join_commands(&self, at: usize) -> bool {
        let term = &self.terms[at];
        let is_and = || self.is(at, &[Role::And]) && !self.is_lone_direction(at) || self.opposes_commands(at);
        term.kind == TermKind::Comma || !term.is_quoted && !term.is_in_name && is_and()
    }

    /// Whether these terms could name someone, if only by a slip.
    pub(crate) fn could_address(&self, terms: Range<usize>) -> bool {
        terms.len() < LONGEST_ASIDE
            && (self.strays(terms.clone()) == 0 || self.terms[terms].iter().all(|term| term.is_unknown()))
    }

    /// With no command after it, Spanish "e" is "east" and not "and".
    fn is_lone_direction(&self, at: usize) -> bool {
        let is_joint = || self.after(at + 1..self.terms.len(), &[Role::And, Role::Then]).is_some();
        self.terms[at].direction.is_some() && (self.terms.get(at + 1).is_none_or(|next| !next.is_word()) || is_joint())
    }

    /// The "but" of "take the card but don't eat the cake".
    fn opposes_commands(&self, at: usize) -> bool {
        self.after(at..self.terms.len(), &[Role::Except]) == Some(at + 1) && self.opens_negated_command(at + 1)
    }

    /// "Not ring" may be about a ring, but "don't ring" cannot be.
    pub fn opens_negated_command(&self, at: usize) -> bool {
        let verb = self.after(at..self.terms.len(), &[Role::Negation]).and_then(|after| self.terms.get(after));
        verb.is_some_and(|verb| {
            verb.types.contains(WordTypes::VERB)
                && !(verb.types.intersects(WordTypes::NAMING) && self.is(at, &[Role::Not]))
        })
    }
}

/// Each point at which a command may end: before a joining word that a command could follow, less any idle tail.
pub(crate) fn ends(line: &Line, grammar: &Grammar, within: Range<usize>) -> SmallVec<[End; 4]> {
    let (mut ends, mut last, mut doubtful) = (SmallVec::new(), within.end, 0);
    for at in (within.start + 1..within.end).filter(|&at| line.may_join_commands(at) && !line.may_join_commands(at - 1))
    {
        let next = line.past_separators(at).min(within.end);
        let next = line.skip(next..within.end, &[Role::Opening, Role::Filler]);
        let Some(term) = line.terms[..within.end].get(next) else { break };
        // A comma also sets off a clause about what went before: "das Buch, das auf dem Tisch liegt".
        let opens_clause = line.terms[at].kind == TermKind::Comma && line.is(next, &[Role::Relative, Role::Reason]);
        // The NO of "take all, no apples" is no command.
        if line.is(next, &[Role::No]) && next + 1 < within.end && line.names_thing(next + 1) {
            continue;
        }
        let is_verb = term.types.contains(WordTypes::VERB)
            || !opens_clause && term.word.is_some_and(|word| grammar.starts_with(word));
        let is_order = line.terms[at].kind == TermKind::Comma && line.could_address(within.start..at);
        let is_only_verb = is_verb && term.types.difference(WordTypes::VERB | WordTypes::PARTICLE).is_empty();
        // A lone direction starts no list, so a long walk need not be read to its end at every step.
        let is_step =
            at == within.start + 1 && line.terms[within.start].direction.is_some() && term.direction.is_some();
        let follows_verb = grammar.has_verb_last && line.terms[at - 1].types.contains(WordTypes::VERB);
        let may_end = is_verb || follows_verb || term.direction.is_some();
        doubtful += usize::from(may_end);
        if (is_only_verb || line.opens_negated_command(next)) && !is_order || is_step || doubtful > MOST_DOUBTFUL_ITEMS
        {
            last = at;
            break;
        }
        if may_end && ends.len() < MOST_CUTS {
            push_end(&mut ends, line, within.start..at);
        }
    }
    push_end(&mut ends, line, within.start..last);
    ends.order_by_key(|end| end.body);
    ends
}

fn push_end(ends: &mut SmallVec<[End; 4]>, line: &Line, body: Range<usize>) {
    let next = line.past_separators(body.end);
    let is_idle = |&at: &usize| line.skip(at..body.end, &[Role::Tail, Role::Filler, Role::And]) == body.end;
    let earliest = (body.start + 1).max(body.end.saturating_sub(LONGEST_ASIDE)).min(body.end);
    ends.extend((earliest..=body.end).filter(is_idle).map(|body| End { body, next }));
}
