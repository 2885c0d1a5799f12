//! Finds where one command of a line may start and end, and gathers its readings.

use std::ops::Range;

use smallvec::{SmallVec, smallvec};

use crate::error::{ParseError, Problem};
use crate::grammar::{Grammar, SlotKind, Tree};
use crate::line::{Line, Mark};
use crate::reading::{End, Filled, Gap, Matcher, Reading};
use crate::role::Role;
use crate::vocabulary::WordTypes;

/// The most points, short of its last, at which one command is tried as ending.
const MOST_CUTS: usize = 16;
/// The most terms in the name of someone given an order, and in an idle tail.
const LONGEST_ASIDE: usize = 12;

/// One command of a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Clause {
    /// Nothing is left but marks and politeness.
    Empty,
    /// Repeats the last command.
    Again { next: usize },
    /// Offers these terms in place of the word that was at fault.
    Oops { terms: Range<usize>, next: usize },
    /// Says what not to do.
    Negated { terms: Range<usize> },
    /// Every reading, best first. If none comes to anything, `otherwise` is why a command has no verb.
    Readings { readings: Vec<Reading>, otherwise: ParseError },
}

pub(crate) fn clause(line: &Line, grammar: &Grammar, from: usize) -> Clause {
    let start = line.past_separators(from);
    let stop = (start..line.terms.len()).find(|&at| line.ends_sentence(at)).unwrap_or(line.terms.len());
    let opened = line.skip(start..stop, &[Role::Opening, Role::Filler]);
    if line.skip(start..stop, &[Role::Filler]) == stop && !line.could_name(start..stop) {
        return if stop == line.terms.len() { Clause::Empty } else { clause_after(line, grammar, stop) };
    }
    let negation = |at: usize| line.after(at..stop, &[Role::Negation]).filter(|&end| end < stop);
    let forbids = |at: usize| negation(at).is_some_and(|end| line.is(end, &[Role::OrderLink]));
    let is_forbidding =
        line.after(opened..stop, &[Role::Order]).is_some_and(|name| (name..stop).take(LONGEST_ASIDE).any(forbids));
    let is_order_not_to = || orders(line, opened..stop).iter().any(|&(_, command)| negation(command).is_some());
    if is_forbidding || opened < stop && is_order_not_to() || (start..=opened).any(|at| negation(at).is_some()) {
        return Clause::Negated { terms: start..stop };
    }
    let ends = ends(line, grammar, opened..stop);
    if let Some(end) =
        line.after(opened..stop, &[Role::Again]).and_then(|after| ends.iter().find(|end| end.body == after))
    {
        return Clause::Again { next: end.next };
    }
    if let Some(after) = line.after(start..stop, &[Role::Oops]) {
        return Clause::Oops { terms: line.skip(after..stop, &[])..stop, next: line.past_separators(stop) };
    }

    let mut matcher = Matcher::new(line, grammar, &ends);
    for at in starts(line, start..stop) {
        matcher.read(at, None);
        for (addressee, command) in orders(line, at..stop) {
            starts(line, command..stop).for_each(|command| matcher.read(command, Some(addressee.clone())));
        }
    }
    if matcher.is_exhausted() {
        return Clause::Readings {
            readings: Vec::new(),
            otherwise: ParseError { problem: Problem::TooLong, terms: start..stop },
        };
    }
    let otherwise = why_not(line, opened.min(stop - 1)..stop, matcher.furthest);
    let mut readings = matcher.readings;
    // The words that make an order of it count for a reading, as a pattern's own do.
    for reading in
        readings.iter_mut().filter(|it| it.addressee.as_ref().is_some_and(|name| line.is(name.end, &[Role::OrderLink])))
    {
        reading.literals += 2;
    }
    if grammar.objects_may_swap {
        readings.extend(readings.iter().filter_map(swapped).collect::<Vec<_>>());
    }
    readings.extend(starts(line, start..stop).filter_map(|at| bare_noun(line, at, &ends)));
    readings.sort_by_key(|reading| (reading.rank(), reading.gap, reading.is_derived, reading.pattern.is_none()));
    Clause::Readings { readings, otherwise }
}

/// The clause after a sentence of nothing but politeness.
fn clause_after(line: &Line, grammar: &Grammar, mut at: usize) -> Clause {
    loop {
        let next = line.skip(line.past_separators(at)..line.terms.len(), &[Role::Filler]);
        if next == at {
            return if at == line.terms.len() { Clause::Empty } else { clause(line, grammar, at) };
        }
        at = next;
    }
}

impl Line<'_> {
    /// The first term from here on that does not merely join commands.
    pub fn past_separators(&self, mut at: usize) -> usize {
        loop {
            let Some(term) = self.terms.get(at) else { return at };
            match self.after(at..self.terms.len(), &[Role::And, Role::Then]) {
                Some(end) if !self.is_lone_direction(at) => at = end,
                _ if !term.is_word() => at += 1,
                _ => return at,
            }
        }
    }

    /// With no command after it, Spanish "e" is "east" and not "and".
    fn is_lone_direction(&self, at: usize) -> bool {
        let is_joint = || self.after(at + 1..self.terms.len(), &[Role::And, Role::Then]).is_some();
        self.terms[at].direction.is_some() && (self.terms.get(at + 1).is_none_or(|next| !next.is_word()) || is_joint())
    }

    /// Whether no command runs on past this term.
    pub fn ends_sentence(&self, at: usize) -> bool {
        let term = &self.terms[at];
        term.mark == Mark::Stop || !term.is_quoted && self.after(at..self.terms.len(), &[Role::Then]).is_some()
    }

    /// Whether this term may join two commands as well as two things.
    pub fn may_join_commands(&self, at: usize) -> bool {
        let term = &self.terms[at];
        term.mark == Mark::Comma || !term.is_quoted && self.is(at, &[Role::And]) && !self.is_lone_direction(at)
    }

    /// Whether these terms could name someone, if only by a slip.
    fn could_address(&self, terms: Range<usize>) -> bool {
        terms.len() < LONGEST_ASIDE
            && (self.strays(terms.clone()) == 0 || self.terms[terms].iter().all(|term| term.is_unknown()))
    }

    fn could_name(&self, terms: Range<usize>) -> bool {
        self.terms[terms].iter().any(|term| term.types.contains(WordTypes::NOUN))
    }
}

/// Each term at which a command may start: the first, and the one after each wordy opening.
fn starts(line: &Line, within: Range<usize>) -> impl Iterator<Item = usize> {
    let stop = within.end;
    let next = move |&at: &usize| Some(line.skip(line.after(at..stop, &[Role::Opening, Role::Filler])?..stop, &[]));
    std::iter::successors(Some(within.start), next).take_while(move |&at| at < stop)
}

/// Each point at which a command may end: before a joining word that a command could follow, less any idle tail.
fn ends(line: &Line, grammar: &Grammar, within: Range<usize>) -> SmallVec<[End; 4]> {
    let mut ends = SmallVec::new();
    let mut last = within.end;
    for at in (within.start + 1..within.end).filter(|&at| line.may_join_commands(at) && !line.may_join_commands(at - 1))
    {
        let next = line.past_separators(at).min(within.end);
        let Some(term) = line.terms[..within.end].get(line.skip(next..within.end, &[Role::Opening, Role::Filler]))
        else {
            break;
        };
        let is_verb = term.types.contains(WordTypes::VERB) || term.word.is_some_and(|word| grammar.starts_with(word));
        let is_order = line.terms[at].mark == Mark::Comma && line.could_address(within.start..at);
        let is_only_verb = is_verb && term.types.difference(WordTypes::VERB | WordTypes::PARTICLE).is_empty();
        // A lone direction starts no list, so a long walk need not be read to its end at every step.
        let is_step =
            at == within.start + 1 && line.terms[within.start].direction.is_some() && term.direction.is_some();
        if is_only_verb && !is_order || is_step {
            last = at;
            break;
        }
        let follows_verb = grammar.has_verb_last && line.terms[at - 1].types.contains(WordTypes::VERB);
        if (is_verb || follows_verb || term.direction.is_some()) && ends.len() < MOST_CUTS {
            push_end(&mut ends, line, within.start..at);
        }
    }
    push_end(&mut ends, line, within.start..last);
    ends.sort_by_key(|end| end.body);
    ends
}

fn push_end(ends: &mut SmallVec<[End; 4]>, line: &Line, body: Range<usize>) {
    let next = line.past_separators(body.end);
    let is_idle = |&at: &usize| line.skip(at..body.end, &[Role::Tail, Role::Filler, Role::And]) == body.end;
    let earliest = (body.start + 1).max(body.end.saturating_sub(LONGEST_ASIDE)).min(body.end);
    ends.extend((earliest..=body.end).filter(is_idle).map(|body| End { body, next }));
}

/// Each way in which these terms open an order: who is addressed, and where the command starts.
fn orders(line: &Line, within: Range<usize>) -> SmallVec<[(Range<usize>, usize); 1]> {
    let near = within.start + 1..within.end.min(within.start + LONGEST_ASIDE);
    if let Some(name) = line.after(within.clone(), &[Role::Order]) {
        let links =
            near.filter(|&at| at > name).filter_map(|at| Some((at, line.after(at..within.end, &[Role::OrderLink])?)));
        return links.map(|(at, command)| (name..at, command)).collect();
    }
    // Players often leave the comma out: "Bob take the lamp".
    let is_naming = |at: &usize| {
        line.terms[*at].types.intersects(WordTypes::NAMING | WordTypes::ARTICLE)
            && !line.terms[*at].types.contains(WordTypes::VERB)
    };
    let verb = within
        .clone()
        .take(LONGEST_ASIDE)
        .find(|at| !is_naming(at))
        .filter(|&at| at > within.start && line.terms[at].types.contains(WordTypes::VERB));
    if let Some(verb) = verb.filter(|&verb| verb + 1 < within.end && line.terms[verb + 1].is_word()) {
        return smallvec![(within.start..verb, verb)];
    }
    let comma = near.into_iter().find(|&at| line.terms[at].mark == Mark::Comma);
    let is_name = |&comma: &usize| line.could_address(within.start..comma);
    comma.filter(is_name).map(|comma| (within.start..comma, comma + 1)).into_iter().collect()
}

/// The reading with its two objects changed about, if no word parts them.
fn swapped(reading: &Reading) -> Option<Reading> {
    let [first, second] = &reading.slots[..] else { return None };
    let may_swap = reading.gap == Gap::None && reading.has_adjacent_slots() && first.kind == SlotKind::Thing;
    let slots = smallvec![Filled { slot: second.slot, ..first.clone() }, Filled { slot: first.slot, ..second.clone() }];
    may_swap.then(|| Reading { slots, is_derived: true, ..reading.clone() })
}

/// A line that only names things.
fn bare_noun(line: &Line, start: usize, ends: &[End]) -> Option<Reading> {
    let last = ends.last()?;
    let end = ends.iter().find(|end| end.next == last.next && end.body > start)?;
    (line.could_name(start..end.body) && line.strays(start..end.body) == 0).then(|| Reading {
        pattern: None,
        addressee: None,
        body: start..end.body,
        slots: smallvec![Filled { slot: 0, kind: SlotKind::Thing, terms: start..end.body }],
        gap: Gap::None,
        next: end.next,
        strays: 0,
        // One word that is a thing and also a verb in need of an object is more likely the thing.
        literals: usize::from(end.body == start + 1),
        is_derived: false,
        node: Tree::ROOT,
    })
}

fn why_not(line: &Line, within: Range<usize>, furthest: usize) -> ParseError {
    let at = furthest.max(within.start);
    match line.terms[..within.end].get(at) {
        None => ParseError { problem: Problem::Unfinished, terms: within },
        Some(term) if term.is_unknown() => ParseError::at(Problem::UnknownWord, at),
        Some(_) if at == within.start => ParseError::at(Problem::NoVerb, at),
        Some(_) => ParseError::at(Problem::Misplaced, at),
    }
}
