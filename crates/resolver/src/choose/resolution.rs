//! Chooses among the readings of one command, as it was typed.

use std::ops::Range;

use prithee_model::{Orderable, ThingId};
use prithee_parser::{Clause, Filled, Gap, Line, ParseError, Problem, Reading, Role, WordTypes};

use super::binding::Binding;
use super::cheapest::Contest;
use super::search::{Miss, PhraseFailure};
use crate::command::CommandChain;
use crate::context::Resolver;
use crate::outcome::{Argument, Plan, Which};
use crate::scene::{Facts, SlotInfo};
use crate::trace::Finding;

/// What a command comes to without any repair.
#[derive(Clone, Debug)]
pub(crate) enum Resolution {
    Empty,
    Again { next: usize },
    Oops { terms: Range<usize>, next: usize },
    Act(Box<Plan>),
    Which { which: Box<Which>, plan: Box<Plan> },
    Missing(Box<MissingSlot>),
    Fail(Box<FailedReading>),
}

/// A reading that lacks what fills this slot.
#[derive(Clone, Debug)]
pub(crate) struct MissingSlot {
    pub reading: Reading,
    pub plan: Box<Plan>,
    pub slot: usize,
}

/// Why the most likely reading came to nothing.
#[derive(Clone, Debug)]
pub(crate) struct FailedReading {
    pub miss: Miss,
    pub reading: Option<Reading>,
    /// The term at which the next command starts.
    pub next: usize,
    /// What a pattern that takes any words at all makes of it.
    pub last_resort: Option<Box<Plan>>,
}

impl FailedReading {
    pub fn lacks_only_a_thing(&self) -> bool {
        let is_whole = |it: &Reading| it.pattern.is_some() && it.literals > 0 && it.gap == Gap::None;
        self.miss.trouble == PhraseFailure::Absent && self.reading.as_ref().is_some_and(is_whole)
    }
}

impl Resolution {
    /// The plan, if nothing is left to ask but which thing is meant.
    pub fn plan(&self) -> Option<&Plan> {
        if let Self::Act(plan) | Self::Which { plan, .. } = self { Some(plan) } else { None }
    }

    /// The plan, even if a slot has yet to be filled.
    pub fn plan_so_far(&self) -> Option<&Plan> {
        if let Self::Missing(missing_slot) = self { Some(&missing_slot.plan) } else { self.plan() }
    }
}

impl Resolver<'_> {
    /// Parses a command's line, and resolves the command as it was typed.
    pub(crate) fn resolve_from_text(&self, command: &CommandChain) -> Resolution {
        self.attempt(&self.line(command), command)
    }

    /// The same, but read loosely if need be.
    pub(crate) fn resolve_or_loosen(&self, command: &CommandChain) -> Resolution {
        let line = self.line(command);
        let attempt = self.attempt(&line, command);
        self.loosely(&line, command, &attempt).map_or(attempt, |loose| loose.attempt)
    }

    /// What the command that starts this stretch of its line comes to.
    pub(crate) fn attempt(&self, line: &Line, command: &CommandChain) -> Resolution {
        match self.attempt_as_typed(line, command) {
            Resolution::Fail(fault) => self.with_owner(line, command, &fault.miss).unwrap_or(Resolution::Fail(fault)),
            attempt => attempt,
        }
    }

    /// Where no name has all of some words, the first of them may name an owner or a holder: "bobs hat", "desk drawer".
    fn with_owner(&self, line: &Line, command: &CommandChain, miss: &Miss) -> Option<Resolution> {
        const LONGEST: usize = 6;
        let terms = line.terms.get(miss.terms.clone()).filter(|terms| (2..=LONGEST).contains(&terms.len()))?;
        if miss.trouble != PhraseFailure::Absent || !terms.iter().all(|term| term.types.intersects(WordTypes::NAMING)) {
            return None;
        }
        (miss.terms.start..miss.terms.end - 1).find_map(|owner| {
            let mut line = line.clone();
            line.terms[owner].is_possessive = true;
            let attempt = Resolver { tracer: None, ..*self }.attempt_as_typed(&line, command);
            (!matches!(attempt, Resolution::Fail(_))).then(|| self.attempt_as_typed(&line, command))
        })
    }

    /// Words that read as a slot's value count for the story's pattern as its own words do, and as a direction does.
    /// So `push <item> <way: side>` is no worse a fit than the library's `push <item> left`.
    fn count_values(&self, line: &Line, readings: &mut [Reading]) {
        let mut has_value = false;
        for reading in readings.iter_mut().filter(|it| it.is_own && it.literals > 0) {
            let Some((action, _)) = reading.pattern else { continue };
            let is_value = |it: &&Filled| {
                self.scene.action(action).slots[it.slot].is_value
                    && !it.terms.is_empty()
                    && self.scene.objection(action, it.slot, line.free_text(it.terms.clone())).is_none()
            };
            let count = reading.slots.iter().filter(is_value).count();
            (reading.literals, has_value) = (reading.literals + count, has_value || count > 0);
        }
        if has_value {
            readings.order_by_key(|it| (it.rank(), it.gap, !it.is_own));
        }
    }

    /// In a pattern such as `<charm: spell> <item>`, the value is as good as a verb, and comes before the library's.
    /// False if no reading starts with such a slot.
    fn take_values_for_verbs(&self, line: &Line, actor: ThingId, readings: &mut Vec<Reading>) -> bool {
        let leads = |it: &Reading| {
            let slot = it
                .pattern
                .zip(it.slots.first())
                .map(|(pattern, first)| &self.scene.action(pattern.0).slots[first.slot]);
            it.is_own && it.literals == 0 && slot.is_some_and(|slot| slot.is_value)
        };
        if !readings.iter().any(|it| it.literals == 0 && leads(it)) {
            return false;
        }
        readings.retain_mut(|reading| {
            let Some((action, _)) = reading.pattern.filter(|_| leads(reading)) else { return true };
            let Filled { slot, terms, .. } = reading.slots[0].clone();
            let mut arguments = vec![Argument::Nothing; self.scene.action(action).slots.len()];
            arguments[slot] = Argument::Text(line.free_text(terms.clone()).into());
            reading.literals = terms.len();
            self.scene.objection(action, slot, line.free_text(terms)).is_none()
                && self.admits(reading, actor, &arguments)
        });
        readings.order_by_key(|it| {
            !(it.is_own && it.slots.first().is_some_and(|slot| slot.terms.start == it.body.start) && it.literals > 0)
        });
        true
    }

    /// Words with no number in them were hardly meant for an amount.
    fn is_far_fetched(&self, line: &Line, miss: &Miss) -> bool {
        let PhraseFailure::NoSuchValue(action, slot) = miss.trouble else { return false };
        let words = line.free_text(miss.terms.clone());
        let has_number = words.contains(|it: char| it.is_ascii_digit())
            || line.terms[miss.terms.clone()].iter().any(|term| term.types.contains(WordTypes::NUMBER));
        !has_number && self.scene.objection(action, slot, words).is_some_and(|it| it.id == "not_an_amount")
    }

    /// Whether it could only have led to one of the library's stock replies.
    fn is_stock(&self, reading: &Reading) -> bool {
        !reading.is_own && reading.pattern.is_some_and(|(action, _)| self.scene.action(action).is_idle)
    }

    fn attempt_as_typed(&self, line: &Line, command: &CommandChain) -> Resolution {
        let fail = |miss, reading: Option<&Reading>, next| {
            let next = reading.map_or(next, |it| it.next);
            Resolution::Fail(Box::new(FailedReading { miss, next, reading: reading.cloned(), last_resort: None }))
        };
        let (mut readings, mut otherwise, next) = match self.parser.clause(line, 0) {
            Clause::Empty => return Resolution::Empty,
            Clause::Again { next } => return Resolution::Again { next: line.byte(next) },
            Clause::Oops { terms, next } => return Resolution::Oops { terms, next: line.byte(next) },
            Clause::Negated { terms, next } => {
                return fail(Miss { trouble: PhraseFailure::Negated, terms }, None, next);
            }
            Clause::Readings { readings, otherwise, next } => (readings, otherwise, next),
        };
        let (actor, had_pattern) =
            (command.addressee.unwrap_or(self.scene.player()), readings.iter().any(|it| it.literals > 0));
        readings.retain(|reading| reading.addressee.is_some() || self.admits(reading, actor, &[]));
        self.count_values(line, &mut readings);
        let had_value = self.take_values_for_verbs(line, actor, &mut readings);
        if (had_pattern || had_value) && readings.iter().all(|it| it.literals == 0) {
            // A verb that does not apply now is as good as unknown.
            let verb = line.skip(0..next, &[Role::Opening, Role::Filler]).min(next.saturating_sub(1));
            otherwise = ParseError { problem: Problem::UnknownWord, terms: verb..verb + 1 };
        }
        let slot_words =
            |reading: &Reading| reading.slots.iter().map(|it| line.text(it.terms.clone()).into()).collect();
        self.note(|| Finding::Readings(readings.iter().map(|it| (it.clone(), slot_words(it))).collect()));
        let contest = Contest { resolver: self, line, readings: &readings, command };
        let last_resort = || contest.cheapest(Reading::is_catch_all).ok().map(|(_, binding)| binding.plan);
        match contest.cheapest(|reading| !reading.is_catch_all()) {
            Ok((_, Binding { open: Some(which), plan, .. })) => Resolution::Which { which, plan },
            Ok((reading, Binding { missing: Some(slot), plan, .. })) if self.has_nobody_for(&plan, slot) => {
                fail(Miss { trouble: PhraseFailure::Nobody, terms: reading.body.clone() }, Some(reading), next)
            }
            Ok((reading, Binding { missing: Some(slot), plan, .. })) => {
                let missing_slot =
                    || Resolution::Missing(Box::new(MissingSlot { reading: reading.clone(), plan, slot }));
                last_resort()
                    .filter(|_| reading.slots.iter().all(|it| it.terms.is_empty()) && reading.gap == Gap::Implied)
                    .map_or_else(missing_slot, Resolution::Act)
            }
            Ok((_, Binding { plan, .. })) => Resolution::Act(plan),
            Err(mut misses) => {
                let rivals = misses.iter().filter(|it| !self.is_far_fetched(line, &it.1) && !self.is_stock(it.0));
                let plain = rivals.map(|it| it.0.literals).max();
                misses.retain(|(reading, miss)| Some(reading.literals) > plain || !self.is_far_fetched(line, miss));
                let (reading, miss) = likeliest(misses, otherwise);
                let (next, reading) = (reading.map_or(next, |it| it.next), reading.cloned());
                Resolution::Fail(Box::new(FailedReading { miss, next, reading, last_resort: last_resort() }))
            }
        }
    }

    /// There is no point in asking who, where nobody is.
    fn has_nobody_for(&self, plan: &Plan, slot: usize) -> bool {
        let is_someone = |&thing: &_| thing != plan.actor && self.is(thing, Facts::PERSON);
        let SlotInfo { takes_person, is_known, .. } = self.scene.action(plan.action).slots[slot];
        takes_person && !is_known && !self.scene.scope(plan.actor).iter().any(is_someone)
    }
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
