//! Gathers the readings of one command of a line.

use std::ops::Range;

use prithee_model::Orderable;
use smallvec::{SmallVec, smallvec};

use crate::error::{ParseError, Problem};
use crate::grammar::{Grammar, SlotKind, Tree};
use crate::joints::{End, LONGEST_ASIDE, ends};
use crate::line::{Line, Term, TermKind};
use crate::reading::{Filled, Gap, Matcher, Reading};
use crate::role::Role;
use crate::vocabulary::WordTypes;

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
    Negated { terms: Range<usize>, next: usize },
    /// Every reading, best first. If none comes to anything, `otherwise` is why a command has no verb.
    Readings { readings: Vec<Reading>, otherwise: ParseError, next: usize },
}

impl Clause {
    /// Where the next command starts, at the latest.
    pub(crate) fn next(&self) -> Option<usize> {
        match *self {
            Self::Empty => None,
            Self::Again { next } | Self::Oops { next, .. } => Some(next),
            Self::Negated { next, .. } | Self::Readings { next, .. } => Some(next),
        }
    }
}

pub(crate) fn clause(line: &Line, grammar: &Grammar, from: usize) -> Clause {
    let start = line.past_separators(from);
    let stop = line.sentence_end(start);
    let opened = line.skip(start..stop, &[Role::Opening, Role::Filler]);
    if line.skip(start..stop, &[Role::Filler]) == stop && !could_name(line, start..stop) {
        return if stop == line.terms.len() { Clause::Empty } else { clause_after(line, grammar, stop) };
    }
    let ends = ends(line, grammar, opened..stop);
    if is_negated(line, start..stop, opened) {
        let next = line.past_separators(stop);
        // A story may have a pattern that opens with the negation: "don't panic".
        let (mut readings, otherwise) = readings(line, grammar, start..stop, &ends);
        let holds_negation = |body: &Range<usize>| line.after(body.start..body.end - 1, &[Role::Negation]).is_some();
        readings.retain(|it| it.is_sound() && it.addressee.is_none() && holds_negation(&it.body));
        if readings.is_empty() {
            return Clause::Negated { terms: start..stop, next };
        }
        return Clause::Readings { readings, otherwise, next };
    }
    let again = line.after(opened..stop, &[Role::Again]).and_then(|after| ends.iter().find(|end| end.body == after));
    // "Start again" is a command of its own, though "start" may open one too.
    let is_own_command = || {
        let spans =
            |it: &Reading| it.is_sound() && it.slots.is_empty() && it.body.start < opened && it.body.end > opened;
        opened > start && readings(line, grammar, start..stop, &ends).0.iter().any(spans)
    };
    if let Some(end) = again.filter(|_| !is_own_command()) {
        return Clause::Again { next: end.next };
    }
    if let Some(after) = line.after(start..stop, &[Role::Oops]) {
        return Clause::Oops { terms: line.skip(after..stop, &[])..stop, next: line.past_separators(stop) };
    }
    let next = ends.last().map_or(stop, |end| end.next);
    let (readings, otherwise) = readings(line, grammar, start..stop, &ends);
    Clause::Readings { readings, otherwise, next }
}

/// `opened` is the term after any wordy opening.
fn is_negated(line: &Line, Range { start, end: stop }: Range<usize>, opened: usize) -> bool {
    if line.terms[start..stop].iter().all(Term::is_plain) {
        return false;
    }
    let negation = |at: usize| line.after(at..stop, &[Role::Negation]).filter(|&end| end < stop);
    let forbids = |at: usize| negation(at).is_some_and(|end| line.is(end, &[Role::OrderLink]));
    let is_forbidding =
        line.after(opened..stop, &[Role::Order]).is_some_and(|name| (name..stop).take(LONGEST_ASIDE).any(forbids));
    let is_order_not_to = || orders(line, opened..stop).iter().any(|&(_, command)| negation(command).is_some());
    is_forbidding || opened < stop && is_order_not_to() || (start..=opened).any(|at| negation(at).is_some())
}

/// Every reading, best first, and why the command has no verb if none comes to anything.
fn readings(line: &Line, grammar: &Grammar, within: Range<usize>, ends: &[End]) -> (Vec<Reading>, ParseError) {
    let (mut matcher, stop) = (Matcher::new(line, grammar, ends), within.end);
    for at in starts(line, within.clone()) {
        matcher.read(at, None);
        for (addressee, command) in orders(line, at..stop) {
            starts(line, command..stop).for_each(|command| matcher.read(command, Some(addressee.clone())));
        }
    }
    if matcher.is_exhausted() {
        return (Vec::new(), ParseError { problem: Problem::TooLong, terms: within });
    }
    let opened = line.skip(within.clone(), &[Role::Opening, Role::Filler]);
    let otherwise = why_not(line, opened.min(stop - 1)..stop, matcher.furthest);
    let mut readings = matcher.readings;
    drop_greedy_topics(&mut readings);
    // The words that make an order of it count for a reading, as a pattern's own do.
    let is_linked = |name: &Range<usize>| line.is(name.end, &[Role::OrderLink]);
    readings.iter_mut().filter(|it| it.addressee.as_ref().is_some_and(is_linked)).for_each(|it| it.literals += 2);
    if grammar.objects_may_swap {
        readings.extend(readings.iter().filter_map(swapped).collect::<Vec<_>>());
    }
    // "Well, the lamp" names a thing. "Start car" and "keep coin" do not, though their verbs may open a command too.
    let is_unasked = |&at: &usize| line.skip(within.start..at, &[Role::Filler, Role::AnswerFiller]) == at;
    readings.extend(starts(line, within.clone()).filter(is_unasked).filter_map(|at| bare_noun(line, at, ends)));
    readings.order_by_key(|it| {
        (it.rank(), it.gap, it.seams, it.is_derived, it.pattern.is_none(), !keeps_tail(line, it), !it.is_own)
    });
    (readings, otherwise)
}

/// "Look up Marlow in the album" lacks nothing, though all its words could be the topic of one that lacks a book.
fn drop_greedy_topics(readings: &mut Vec<Reading>) {
    if readings.iter().all(|it| it.gap != Gap::Implied) {
        return;
    }
    let is_free = |slot: &Filled| matches!(slot.kind, SlotKind::Text | SlotKind::Topic) && !slot.terms.is_empty();
    let free_start =
        |it: &Reading| Some((it.pattern?.0, it.next, it.slots.iter().find(|slot| is_free(slot))?.terms.start));
    let whole: Vec<_> =
        readings.iter().filter(|it| it.gap == Gap::None && it.slots.len() > 1).filter_map(free_start).collect();
    readings.retain(|it| it.gap != Gap::Implied || free_start(it).is_none_or(|own| !whole.contains(&own)));
}

/// Whether its one slot takes as free text what would otherwise be an idle tail: "save first".
fn keeps_tail(line: &Line, reading: &Reading) -> bool {
    let is_tail = |terms: &Range<usize>| !terms.is_empty() && line.skip(terms.clone(), &[Role::Tail]) == terms.end;
    matches!(&reading.slots[..], [Filled { kind: SlotKind::Text, terms, .. }] if is_tail(terms))
}

fn could_name(line: &Line, terms: Range<usize>) -> bool {
    line.terms[terms].iter().any(|term| term.types.contains(WordTypes::NOUN))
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

/// Each term at which a command may start: the first, and the one after each wordy opening. Of a long run of those,
/// only the last few could be part of the command.
fn starts(line: &Line, within: Range<usize>) -> impl Iterator<Item = usize> {
    let earliest = line.skip(within.clone(), &[Role::Opening, Role::Filler]).saturating_sub(LONGEST_ASIDE);
    let stop = within.end;
    let next = move |&at: &usize| Some(line.skip(line.after(at..stop, &[Role::Opening, Role::Filler])?..stop, &[]));
    std::iter::successors(Some(within.start), next).take_while(move |&at| at < stop).filter(move |&at| at >= earliest)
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
    let is = |at: usize, types| at < within.end && line.terms[at].types.intersects(types);
    // The name may end in a word that is a verb too: "cook take the lamp".
    let ends_name = |at| is(at, WordTypes::NOUN) && is(at + 1, WordTypes::VERB) && !is(at + 1, WordTypes::NOUN);
    let is_naming = |at| is(at, WordTypes::NAMING | WordTypes::ARTICLE) && (!is(at, WordTypes::VERB) || ends_name(at));
    let verb = within.clone().take(LONGEST_ASIDE).find(|&at| !is_naming(at));
    let verb = verb.filter(|&at| at > within.start && is(at, WordTypes::VERB));
    if let Some(verb) = verb.filter(|&verb| verb + 1 < within.end && line.terms[verb + 1].is_word()) {
        return smallvec![(within.start..verb, verb)];
    }
    let comma = near.into_iter().find(|&at| line.terms[at].kind == TermKind::Comma);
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
    (could_name(line, start..end.body) && line.strays(start..end.body) == 0).then(|| Reading {
        pattern: None,
        addressee: None,
        body: start..end.body,
        slots: smallvec![Filled { slot: 0, kind: SlotKind::Thing, terms: start..end.body }],
        gap: Gap::None,
        next: end.next,
        strays: 0,
        seams: 0,
        // One word that is a thing and also a verb in need of an object is more likely the thing.
        literals: usize::from(end.body == start + 1),
        is_derived: false,
        is_own: false,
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
