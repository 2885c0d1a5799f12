//! Gathers the candidates for each slot of a reading, and settles them in the light of one another.

use std::ops::Range;

use prithee_model::{Orderable, ThingId};
use prithee_parser::SlotKind;
use smallvec::SmallVec;

use super::list::{Items, MOST_JOINED};
use super::matching::Candidates;
use super::search::{Miss, PhraseFailure, Search};
use super::selection::{Selection, Want};
use crate::command::{Choice, CommandChain};
use crate::outcome::{Argument, Plan, Things, Which};
use crate::scene::Facts;

pub(super) type Settled = SmallVec<[Option<ThingId>; 4]>;

/// One slot's candidates, while they are narrowed.
pub(super) struct OpenSlot {
    pub slot: usize,
    pub items: Items,
    pub excepted: Things,
    pub open: Option<Box<Which>>,
}

impl Search<'_> {
    /// The candidates for a thing slot. The room answers to its name only where no thing does.
    pub fn gather(&self, terms: Range<usize>) -> Result<(Items, Things), Miss> {
        let object = self.line.object(terms.clone())?;
        let is_known = self.slot.is_some_and(|slot| self.resolver.scene.action(self.action).slots[slot].is_known);
        if is_known {
            return Search { scope: &self.known(terms), ..*self }.list(&object);
        }
        self.list(&object).or_else(|miss| {
            let room = self
                .resolver
                .room_of(self.actor)
                .filter(|_| miss.trouble == PhraseFailure::Absent)
                .ok_or_else(|| miss.clone())?;
            let (items, excepted) =
                Search { scope: &[self.scope, &[room]].concat(), ..*self }.list(&object).map_err(|_| miss.clone())?;
            let is_named =
                items.iter().flat_map(|item| &item.matches).all(|(thing, it)| *thing != room || it.fit.has_head);
            if is_named { Ok((items, excepted)) } else { Err(miss) }
        })
    }

    /// What is in scope, and what was seen earlier that these terms could name.
    pub fn known(&self, terms: Range<usize>) -> Vec<ThingId> {
        let resolver = self.resolver;
        let mut known = match self.slot.is_some_and(|slot| resolver.scene.action(self.action).slots[slot].is_anywhere) {
            true => resolver.with_words(self.line, terms, |thing| !resolver.is(thing, Facts::TOPIC)),
            false => resolver.remembered(self.line, terms),
        };
        known.extend(self.scope.iter().copied().chain(self.resolver.room_of(self.actor)));
        known.sort_unstable();
        known.dedup();
        known
    }

    /// Settles each slot in the light of the others. Later slots go first, as they say what ALL leaves out.
    pub fn narrow(
        &self,
        pending: &mut [OpenSlot],
        settled: &mut Settled,
        command: &CommandChain,
        plan: &mut Plan,
    ) -> Result<(), Miss> {
        pending.order_by_key(|slot| std::cmp::Reverse(slot.slot));
        // In "put all in the box except the spoon", the exception belongs to the list.
        if let Some((list, others)) = pending.split_last_mut() {
            list.excepted.extend(others.iter().flat_map(|other| other.excepted.iter().copied()));
        }
        for round in 0..pending.len().min(2) {
            for slot in pending.iter_mut().filter(|slot| round == 0 || slot.open.is_some()) {
                let search = Search { slot: Some(slot.slot), settled, ..*self };
                let things;
                (things, slot.open) = search.settle(&slot.items, &slot.excepted, command, &mut plan.chosen)?;
                if slot.open.is_none() {
                    settled[slot.slot] = things.first().copied().filter(|_| things.len() == 1);
                    plan.arguments[slot.slot] = Argument::Things(things);
                }
            }
        }
        pending.order_by_key(|slot| slot.items[0].terms.start);
        Ok(())
    }

    /// The things of every item, or the question about the first that is ambiguous.
    pub fn settle(
        &self,
        items: &Items,
        excepted: &[ThingId],
        command: &CommandChain,
        chosen: &mut Things,
    ) -> Result<(Things, Option<Box<Which>>), Miss> {
        // Nearly always there is one item, with one candidate.
        if let ([item], [], [], None) = (&items[..], excepted, &command.choices[..], self.resolver.tracer)
            && let Some(thing) = item.only_thing().filter(|_| !item.is_guess)
        {
            return Ok((Things::from_elem(thing, 1), None));
        }
        let info = self.resolver.scene.action(self.action);
        let takes_several = self.takes_several();
        if let (false, [first, .., last]) = (takes_several, &items[..]) {
            return Err(Miss { trouble: PhraseFailure::OneAtATime, terms: first.terms.start..last.terms.end });
        }
        let (mut all, mut open) = (Things::new(), None);
        // "The rope and the pear, but not the rope."
        // But in "the blue book and all books but the blue", the exception is only from the books.
        let is_several = |item: &Candidates| self.want(item, takes_several) != Want::Exactly(1);
        let has_several = !excepted.is_empty() && items.iter().any(is_several);
        let excepted_from = |item: &Candidates| if has_several && !is_several(item) { &[] } else { excepted };
        let is_taken_back = |item: &Candidates| item.matches.iter().all(|(it, _)| excepted_from(item).contains(it));
        let is_any_left = !items.iter().all(is_taken_back);
        for (index, item) in items.iter().enumerate().filter(|(_, item)| !(is_any_left && is_taken_back(item))) {
            let excepted = excepted_from(item);
            // "A coin and a coin" is two of them.
            let has_more =
                index > 0 && item.matches.iter().any(|(thing, _)| !all.contains(thing) && !excepted.contains(thing));
            let passed: Things =
                if has_more { excepted.iter().chain(&all).copied().collect() } else { excepted.into() };
            let answer = command.choice(self.slot, index);
            if let Some(thing) = self.gone_since_asked(item, answer, command) {
                return Err(Miss { trouble: PhraseFailure::Gone(thing), terms: item.terms.clone() });
            }
            let selection = self.select(item, &passed, answer, takes_several);
            let selection = selection.or_else(|_| self.select(item, excepted, answer, takes_several));
            if self.resolver.tracer.is_some() {
                self.trace(item, excepted, answer, takes_several, selection.as_ref().ok());
            }
            match selection? {
                Selection::Settled { things, is_choice } => {
                    chosen.extend(things.iter().copied().filter(|_| is_choice || item.is_guess));
                    let earlier = all.len();
                    for thing in things {
                        if !all[..earlier].contains(&thing) {
                            all.push(thing);
                        }
                    }
                }
                Selection::Open { options, kept } => {
                    let (action, noun, actor, slot) = (info.name.clone(), item.noun.clone(), self.actor, self.slot);
                    open.get_or_insert(Box::new(Which {
                        action,
                        noun,
                        actor,
                        slot,
                        item: index,
                        options,
                        takes_several,
                        kept,
                    }));
                }
            }
        }
        Ok((all, open))
    }

    /// What the player has just picked, if it went away while the question was open.
    fn gone_since_asked(&self, item: &Candidates, answer: Option<&Choice>, command: &CommandChain) -> Option<ThingId> {
        let answer = answer.filter(|_| command.is_just_answered && answer == command.choices.last())?;
        let is_there = |thing: &ThingId| {
            self.scope.contains(thing)
                || self.resolver.is(*thing, Facts::TOPIC)
                || item.matches.iter().any(|(own, _)| own == thing)
        };
        answer.things.first().copied().filter(|_| !answer.things.iter().any(is_there))
    }

    /// What a topic is about, or the question that will tell.
    pub fn settle_topic(&self, terms: Range<usize>, command: &CommandChain) -> (Option<ThingId>, Option<Box<Which>>) {
        let known = self.known(terms.clone());
        let Some(item) = (Search { scope: &known, ..*self }).topic(terms) else { return (None, None) };
        let (things, open) =
            self.settle(&SmallVec::from_buf([item]), &[], command, &mut Things::new()).unwrap_or_default();
        (things.first().copied(), open)
    }

    /// Refuses a long list in a slot for one thing, before any other slot's list is looked for.
    pub fn check_single(&self, terms: Range<usize>) -> Result<(), Miss> {
        let is_list = terms.len() > 2 * MOST_JOINED
            && !self.takes_several()
            && self.line.object(terms.clone())?.items.len() > MOST_JOINED;
        if is_list { Err(Miss { trouble: PhraseFailure::OneAtATime, terms }) } else { Ok(()) }
    }

    /// Only an action's first slot for things may hold a list.
    pub fn takes_several(&self) -> bool {
        let slots = &self.resolver.scene.action(self.action).slots;
        self.slot.is_some() && self.slot == slots.iter().position(|slot| slot.kind == SlotKind::Thing)
    }
}
