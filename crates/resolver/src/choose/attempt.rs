//! Chooses among the readings of one command, as it was typed.

use std::ops::Range;

use prithee_parser::{Clause, Gap, Line, ParseError, Problem, Pronoun, Reading, Role, Step, WordTypes};

use super::binding::Binding;
use super::search::{Miss, Trouble};
use crate::command::Command;
use crate::context::Resolver;
use crate::outcome::{Plan, Which};
use crate::scene::{Facts, SlotInfo};
use crate::trace::Finding;

/// What a command comes to without any repair.
#[derive(Clone, Debug)]
pub(crate) enum Attempt {
    Empty,
    Again { next: usize },
    Oops { terms: Range<usize>, next: usize },
    Act(Plan),
    Which { which: Box<Which>, plan: Plan },
    Missing(Box<Lack>),
    Fail(Box<Fault>),
}

/// A reading that lacks what fills this slot.
#[derive(Clone, Debug)]
pub(crate) struct Lack {
    pub reading: Reading,
    pub plan: Plan,
    pub slot: usize,
}

/// Why the most likely reading came to nothing.
#[derive(Clone, Debug)]
pub(crate) struct Fault {
    pub miss: Miss,
    pub reading: Option<Reading>,
    /// The term at which the next command starts.
    pub next: usize,
}

impl Attempt {
    /// The plan, if nothing is left to ask but which thing is meant.
    pub fn plan(&self) -> Option<&Plan> {
        if let Self::Act(plan) | Self::Which { plan, .. } = self { Some(plan) } else { None }
    }
}

/// How far a resolved reading is from being a command that makes sense. The first is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Doubt {
    None,
    Dangling,
    Senseless,
    DanglingAndSenseless,
    Implied,
    ImpliedAndSenseless,
    /// "Give red ball" is not about giving the ball to something red.
    SenselessCut,
}

impl Doubt {
    fn of(reading: &Reading, gap: Gap, makes_sense: bool) -> Self {
        match (gap, makes_sense) {
            (Gap::None, true) => Self::None,
            (Gap::None, false) if reading.has_adjacent_slots() => Self::SenselessCut,
            (Gap::None, false) => Self::Senseless,
            (Gap::Dangling, true) => Self::Dangling,
            (Gap::Dangling, false) => Self::DanglingAndSenseless,
            (Gap::Implied, true) => Self::Implied,
            (Gap::Implied, false) => Self::ImpliedAndSenseless,
        }
    }
}

impl Resolver<'_> {
    /// What a command comes to, whose line has yet to be read.
    pub(crate) fn attempt_afresh(&self, command: &Command) -> Attempt {
        self.attempt(&self.line(command), command)
    }

    /// What the command that starts this stretch of its line comes to.
    pub(crate) fn attempt(&self, line: &Line, command: &Command) -> Attempt {
        match self.attempt_as_typed(line, command) {
            Attempt::Fail(fault) => self.with_owner(line, command, &fault.miss).unwrap_or(Attempt::Fail(fault)),
            attempt => attempt,
        }
    }

    /// Where no name has all of some words, the first of them may name an owner or a holder: "bobs hat", "desk drawer".
    fn with_owner(&self, line: &Line, command: &Command, miss: &Miss) -> Option<Attempt> {
        const LONGEST: usize = 6;
        let terms = line.terms.get(miss.terms.clone()).filter(|terms| (2..=LONGEST).contains(&terms.len()))?;
        if miss.trouble != Trouble::Absent || !terms.iter().all(|term| term.types.intersects(WordTypes::NAMING)) {
            return None;
        }
        (miss.terms.start..miss.terms.end - 1).find_map(|owner| {
            let mut line = line.clone();
            line.terms[owner].is_possessive = true;
            let attempt = Resolver { tracer: None, ..*self }.attempt_as_typed(&line, command);
            (!matches!(attempt, Attempt::Fail(_))).then(|| self.attempt_as_typed(&line, command))
        })
    }

    fn attempt_as_typed(&self, line: &Line, command: &Command) -> Attempt {
        let fail = |miss, reading: Option<&Reading>, next| {
            Attempt::Fail(Box::new(Fault { miss, next: reading.map_or(next, |it| it.next), reading: reading.cloned() }))
        };
        let (readings, otherwise, next) = match self.parser.clause(line, 0) {
            Clause::Empty => return Attempt::Empty,
            Clause::Again { next } => return Attempt::Again { next: line.byte(next) },
            Clause::Oops { terms, next } => return Attempt::Oops { terms, next: line.byte(next) },
            Clause::Negated { terms, next } => return fail(Miss { trouble: Trouble::Negated, terms }, None, next),
            Clause::Readings { readings, otherwise, next } => (readings, otherwise, next),
        };
        let slot_words =
            |reading: &Reading| reading.slots.iter().map(|it| line.text(it.terms.clone()).into()).collect();
        self.note(|| Finding::Readings(readings.iter().map(|it| (it.clone(), slot_words(it))).collect()));
        let best = self.best_binding(line, &readings, command);
        match best.map(|best| self.as_one_name(line, &readings, command, &best).unwrap_or(best)) {
            Ok((_, Binding { open: Some(which), plan, .. })) => Attempt::Which { which, plan },
            Ok((reading, Binding { missing: Some(slot), plan, .. })) if self.has_nobody_for(&plan, slot) => {
                fail(Miss { trouble: Trouble::Nobody, terms: reading.body.clone() }, Some(reading), next)
            }
            Ok((reading, Binding { missing: Some(slot), plan, .. })) => {
                Attempt::Missing(Box::new(Lack { reading: reading.clone(), plan, slot }))
            }
            Ok((_, Binding { plan, .. })) => Attempt::Act(plan),
            Err(misses) => {
                let (reading, miss) = likeliest(misses, otherwise);
                fail(miss, reading, next)
            }
        }
    }

    /// A thing's whole name is that thing, though it opens with a verb: "oil lamp". But "push button" is a command even
    /// beside a push button, as its verb is the usual one for what can be done.
    fn as_one_name<'r>(
        &self,
        line: &Line,
        readings: &'r [Reading],
        command: &Command,
        (best, binding): &(&Reading, Binding),
    ) -> Option<(&'r Reading, Binding)> {
        let is_rival = |it: &Reading| it.pattern.is_none() && (it.body.start, it.next) == (best.body.start, best.next);
        let index = readings.iter().rposition(is_rival).filter(|_| best.pattern.is_some() && best.body.len() > 1)?;
        let (verb, rest) = line.terms[best.body.clone()].split_first()?;
        let is_own = |verb| rest.iter().all(|term| term.word != Some(verb) && !term.types.contains(WordTypes::ARTICLE));
        let verb = verb.word.filter(|&verb| is_own(verb))?;
        let named = Resolver { tracer: None, ..*self }.bind(line, &readings[index], command).ok()?;
        let is_one = named.open.is_some() || named.plan.arguments.iter().all(|it| it.things().len() <= 1);
        let is_usual = || {
            let first = self.parser.grammar.forms(|action, _| action == binding.plan.action).next();
            self.spelling.is_common(line.word(best.body.start))
                || first.is_some_and(|(_, steps)| steps.first() == Some(&Step::Word(verb)))
        };
        let is_command = || is_usual() && self.makes_sense(&binding.plan, binding.open.as_deref());
        (named.is_named_whole && is_one && !is_command()).then(|| {
            self.note(|| Finding::Won(index));
            (&readings[index], named)
        })
    }

    /// There is no point in asking who, where nobody is.
    fn has_nobody_for(&self, plan: &Plan, slot: usize) -> bool {
        let is_someone = |&thing: &_| thing != plan.actor && self.is(thing, Facts::PERSON);
        let SlotInfo { takes_person, is_known, .. } = self.scene.action(plan.action).slots[slot];
        takes_person && !is_known && !self.scene.scope(plan.actor).iter().any(is_someone)
    }

    /// Goes down the readings until one resolves and no later one could be better.
    fn best_binding<'r>(
        &self,
        line: &Line,
        readings: &'r [Reading],
        command: &Command,
    ) -> Result<(&'r Reading, Binding), Vec<(&'r Reading, Miss)>> {
        let mut best: Option<(Doubt, &Reading, Binding)> = None;
        let mut misses = Vec::new();
        for (index, reading) in readings.iter().enumerate() {
            let is_outranked = best.as_ref().is_some_and(|(_, best, _)| reading.rank() > best.rank());
            if let Some((doubt, best, _)) = &best {
                if *doubt == Doubt::None && !best.has_adjacent_slots() || reading.next < best.next {
                    break;
                }
                if Doubt::of(reading, reading.gap, true) > *doubt || is_outranked && reading.gap != Gap::None {
                    continue;
                }
            }
            // In "cook, take zog" the trouble is in the order, and not that COOK lacks an object.
            let is_addressee = |(order, miss): &(&Reading, Miss)| {
                order.addressee.as_ref().is_some_and(|name| reading.body == *name && miss.terms.start >= name.end)
            };
            if reading.gap != Gap::None && misses.iter().any(is_addressee) {
                continue;
            }
            self.note(|| Finding::Trying(index));
            let binding = match self.bind(line, reading, command) {
                Ok(binding) if reading.pattern.is_none() && !binding.has_heads => continue,
                Ok(binding) => binding,
                Err(miss) => {
                    self.note(|| Finding::Missed(miss.trouble, line.text(miss.terms.clone()).into()));
                    misses.push((reading, miss));
                    continue;
                }
            };
            self.note(|| Finding::Bound { makes_sense: self.makes_sense(&binding.plan, binding.open.as_deref()) });
            // A pattern that leaves out a slot which the action needs is no more whole than one cut short.
            let gap = if reading.gap == Gap::None && binding.missing.is_some() { Gap::Implied } else { reading.gap };
            // Sense matters only where another reading could take this one's place.
            let is_rival =
                |later: &Reading| later.gap != Gap::Implied || reading.has_adjacent_slots() || gap == later.gap;
            let is_alone = best.is_none() && !readings[index + 1..].iter().any(is_rival);
            let doubt = Doubt::of(reading, gap, is_alone || self.makes_sense(&binding.plan, binding.open.as_deref()));
            let wins = match &best {
                None => true,
                // "Take off switch" may be about the off switch after all.
                Some((old, ..)) if is_outranked => {
                    doubt == Doubt::None
                        && *old >= Doubt::Senseless
                        && (binding.is_named_whole || *old >= Doubt::Implied && has_pronoun_first(line, reading))
                        && !reading.slots.is_empty()
                }
                Some((old, _, other)) => (doubt, !binding.is_named_whole) < (*old, !other.is_named_whole),
            };
            if wins {
                self.note(|| Finding::Won(index));
                best = Some((doubt, reading, binding));
            }
        }
        best.map(|(_, reading, binding)| (reading, binding)).ok_or(misses)
    }
}

/// The "se" of "dáselo" is someone, where it could also be the start of "dáselo a Juan".
fn has_pronoun_first(line: &Line, reading: &Reading) -> bool {
    let first = reading.slots.first().filter(|_| reading.has_adjacent_slots());
    first.is_some_and(|slot| slot.terms.len() == 1 && line.is(slot.terms.start, &[Role::Pronoun(Pronoun::Person)]))
}

/// The failure that best explains the line.
fn likeliest(misses: Vec<(&Reading, Miss)>, otherwise: ParseError) -> (Option<&Reading>, Miss) {
    let key = |(reading, miss): &(&Reading, Miss)| {
        // Trouble with whoever is addressed matters only if the line has no plainer reading.
        let is_address = reading.addressee.as_ref().is_some_and(|terms| miss.terms.start < terms.end);
        (
            reading.pattern.is_none() || reading.literals == 0,
            reading.strays,
            is_address,
            std::cmp::Reverse(reading.literals),
            reading.gap,
            reading.seams,
        )
    };
    match misses.into_iter().min_by_key(key) {
        Some((reading, _))
            if (reading.pattern.is_none() || reading.literals == 0) && otherwise.problem != Problem::NoVerb =>
        {
            (None, otherwise.into())
        }
        Some((reading, miss)) => (Some(reading), miss),
        None => (None, otherwise.into()),
    }
}
