//! Fills the slots of one reading.

use std::borrow::Cow;
use std::ops::Range;

use prithee_model::ThingId;
use prithee_parser::{Filled, Line, Problem, Reading, Role, SlotKind};
use smallvec::{SmallVec, smallvec};

use super::fit::{Fit, Wording};
use super::list::Items;
use super::loose::{LooseCache, Loosened};
use super::search::{Miss, PhraseFailure, Search};
use super::slot::{OpenSlot, Settled};
use crate::command::CommandChain;
use crate::context::Resolver;
use crate::cost::{Cost, Liberty};
use crate::outcome::{Argument, Plan, Things, Which};
use crate::scene::Facts;

/// A reading with things in its slots, as far as they can be settled without asking.
#[derive(Clone, Debug)]
pub(super) struct Binding {
    pub plan: Box<Plan>,
    /// The first slot that is still ambiguous.
    pub open: Option<Box<Which>>,
    /// The first slot that has nothing in it and needs something.
    pub missing: Option<usize>,
    /// Every thing slot was given some thing's whole name.
    pub is_named_whole: bool,
    /// Every thing slot has some head noun among its words.
    pub has_heads: bool,
    pub cost: Cost,
    pub loosened: Vec<Loosened>,
}

impl Binding {
    pub fn is_about_one(&self) -> bool {
        self.open.is_some() || self.plan.arguments.iter().all(|it| it.things().len() <= 1)
    }
}

impl Resolver<'_> {
    /// Whether the action can plainly apply to what is in each slot, or to some option for it.
    pub(crate) fn makes_sense(&self, plan: &Plan, open: Option<&Which>) -> bool {
        let mut slots: Settled = plan.arguments.iter().map(|argument| argument.things().first().copied()).collect();
        if let Some(Which { slot: Some(slot), options, .. }) = open {
            slots[*slot] = Some(options[0][0]);
        }
        let mut things = slots.iter().flatten();
        let is_repeated = things.next().is_some_and(|first| things.any(|other| other == first));
        let is_expected = |slot: usize| self.scene.is_expected(plan.action, plan.actor, slot, &slots);
        !is_repeated && (0..slots.len()).filter(|&slot| slots[slot].is_some()).all(is_expected)
    }

    /// With `cache`, words that name nothing as typed are read loosely.
    pub(super) fn bind(
        &self,
        line: &Line,
        reading: &Reading,
        command: &CommandChain,
        cache: Option<&LooseCache>,
    ) -> Result<Binding, Miss> {
        let no_verb = || Miss { trouble: PhraseFailure::Parse(Problem::NoVerb), terms: reading.body.clone() };
        let action = reading.pattern.map(|(action, _)| action).or_else(|| self.scene.examine()).ok_or_else(no_verb)?;
        let slots = &self.scene.action(action).slots;
        let actor = command.addressee.unwrap_or(self.scene.player());
        let mut plan = Box::new(Plan::new(action, actor, SmallVec::new()));
        slots.iter().for_each(|_| plan.arguments.push(Argument::Nothing));
        (plan.end, plan.next) = (line.byte(reading.body.end), line.byte(reading.next));
        let mut binding = Binding {
            plan,
            open: None,
            missing: None,
            is_named_whole: true,
            has_heads: true,
            cost: Cost::default(),
            loosened: Vec::new(),
        };
        if let Some(terms) = &reading.addressee {
            self.address(line, terms.clone(), command, cache, &mut binding)?;
        }
        if binding.open.is_none() {
            self.fill(line, reading, command, cache, &mut binding)?;
        }
        if !self.admits(reading, binding.plan.actor, &binding.plan.arguments) {
            let after_verb = (reading.body.start + 1).min(reading.body.end - 1)..reading.body.end;
            return Err(Miss { trouble: PhraseFailure::Parse(Problem::Misplaced), terms: after_verb });
        }
        Ok(binding)
    }

    pub(super) fn admits(&self, reading: &Reading, actor: ThingId, arguments: &[Argument]) -> bool {
        let is_conditional = |&(_, id): &(_, _)| self.parser.grammar.pattern(id).is_conditional;
        reading.pattern.filter(is_conditional).is_none_or(|(_, id)| self.scene.admits(id, actor, arguments))
    }

    fn address(
        &self,
        line: &Line,
        terms: Range<usize>,
        command: &CommandChain,
        cache: Option<&LooseCache>,
        binding: &mut Binding,
    ) -> Result<(), Miss> {
        let (actor, action) = (self.scene.player(), binding.plan.action);
        let search = Search {
            resolver: self,
            line,
            actor,
            scope: &self.scene.scope(actor),
            action,
            slot: None,
            is_before_slot: false,
            settled: &[],
        };
        let (items, excepted) =
            search.or_loosely(search.list(&line.object(terms.clone())?), terms.clone(), cache, binding)?;
        let (things, open) = search.settle(&items, &excepted, command, &mut binding.plan.chosen)?;
        let person = open.as_ref().map_or_else(|| things[0], |which| which.options[0][0]);
        if person != actor && !self.is(person, Facts::PERSON) {
            return Err(Miss { trouble: PhraseFailure::NotAPerson(person), terms });
        }
        (binding.plan.actor, binding.open) = (person, open);
        Ok(())
    }

    fn fill(
        &self,
        line: &Line,
        reading: &Reading,
        command: &CommandChain,
        cache: Option<&LooseCache>,
        binding: &mut Binding,
    ) -> Result<(), Miss> {
        let Plan { action, actor, .. } = *binding.plan;
        let info = self.scene.action(action);
        let scope = if reading.slots.is_empty() { Cow::default() } else { self.scene.scope(actor) };
        let mut settled: Settled = smallvec![None; info.slots.len()];
        let search = Search {
            resolver: self,
            line,
            actor,
            scope: &scope,
            action,
            slot: None,
            is_before_slot: false,
            settled: &[],
        };
        let mut pending: SmallVec<[OpenSlot; 2]> = SmallVec::new();
        let typed = || reading.slots.iter().filter(|filled| !filled.terms.is_empty() && filled.slot < info.slots.len());
        for filled in typed().skip(1).filter(|filled| filled.kind == SlotKind::Thing) {
            Search { slot: Some(filled.slot), ..search }.check_single(filled.terms.clone())?;
        }
        for Filled { slot, kind, terms } in typed() {
            binding.plan.arguments[*slot] = match kind {
                SlotKind::Direction => line.direction(terms.clone()).map_or(Argument::Nothing, Argument::Direction),
                SlotKind::Number => line.amount(terms.clone()).map_or(Argument::Nothing, Argument::Number),
                SlotKind::Text if info.slots[*slot].is_strict && !search.is_no_name(terms.clone(), reading) => {
                    return Err(Miss { trouble: PhraseFailure::Absent, terms: terms.clone() });
                }
                SlotKind::Text if self.scene.objection(action, *slot, line.free_text(terms.clone())).is_some() => {
                    return Err(Miss { trouble: PhraseFailure::NoSuchValue(action, *slot), terms: terms.clone() });
                }
                SlotKind::Text => Argument::Text(line.free_text(terms.clone()).into()),
                SlotKind::Topic => Argument::Topic { thing: None, words: line.free_text(terms.clone()).into() },
                SlotKind::Thing => {
                    let is_before_slot = typed().any(|later| later.terms.start >= terms.end);
                    let search = Search { slot: Some(*slot), is_before_slot, settled: &settled, ..search };
                    let (items, excepted) =
                        search.or_loosely(search.gather(terms.clone()), terms.clone(), cache, binding)?;
                    let any = |is_so: fn(Fit) -> bool| {
                        items.iter().all(|item| item.matches.iter().any(|(_, it)| is_so(it.fit)))
                    };
                    binding.is_named_whole &= any(|fit| fit.is_whole && fit.wording == Wording::Names);
                    binding.has_heads &= any(|fit| fit.has_head);
                    if let [item] = &items[..]
                        && let [(thing, _)] = item.matches[..]
                    {
                        settled[*slot] = Some(thing);
                    }
                    pending.push(OpenSlot { slot: *slot, items, excepted, open: None });
                    Argument::Nothing
                }
            };
        }
        // "Pick up the cup, put on table".
        if let ([first, second], Some(thing)) = (&reading.slots[..], cache.and_then(|_| self.last_taken(actor)))
            && (first.kind, first.terms.is_empty(), second.terms.is_empty()) == (SlotKind::Thing, true, false)
            && line.is(second.terms.start - 1, &[Role::Preposition])
        {
            (settled[first.slot], binding.cost) = (Some(thing), Liberty::ItLeftOut.into());
            binding.plan.arguments[first.slot] = Argument::Things(Things::from_elem(thing, 1));
        }
        search.narrow(&mut pending, &mut settled, command, &mut binding.plan)?;
        binding.open = pending.into_iter().find_map(|slot| slot.open);
        search.note_names(reading, &mut binding.plan);
        // A topic is looked for among those of the listener, who may be a default.
        self.fill_gaps(reading, &mut settled, binding);
        for Filled { slot, terms, .. } in typed().filter(|filled| filled.kind == SlotKind::Topic) {
            if let (Argument::Topic { thing, .. }, None) = (&mut binding.plan.arguments[*slot], &binding.open) {
                let search = Search { slot: Some(*slot), settled: &settled, ..search };
                (*thing, binding.open) = search.settle_topic(terms.clone(), command);
                if info.slots[*slot].is_strict && thing.is_none() && binding.open.is_none() {
                    return Err(Miss { trouble: PhraseFailure::Absent, terms: terms.clone() });
                }
            }
        }
        Ok(())
    }

    /// Gives each slot that was left out its default, and notes the first that must be asked for.
    fn fill_gaps(&self, reading: &Reading, settled: &mut [Option<ThingId>], binding: &mut Binding) {
        let list_slot = binding.plan.list_slot();
        let Plan { action, actor, arguments, assumed, .. } = &mut *binding.plan;
        let slots = &self.scene.action(*action).slots;
        let position = |slot: usize| reading.slots.iter().position(|filled| filled.slot == slot);
        let is_typed = |slot: usize| position(slot).is_some_and(|at| !reading.slots[at].terms.is_empty());
        for slot in (0..slots.len()).filter(|&slot| !is_typed(slot)) {
            if settled[slot].is_some() {
                continue;
            }
            let may_assume = binding.open.is_none() && binding.missing.is_none();
            let default = |slots: &[Option<ThingId>]| self.scene.default_for(*action, *actor, slot, slots);
            let assume = || match list_slot {
                None => default(settled),
                // That of the first item to have one. It stands in for those that have none when their turn comes.
                Some(list) => arguments[list].things().iter().find_map(|&item| {
                    let mut slots = Settled::from_slice(settled);
                    slots[list] = Some(item);
                    default(&slots)
                }),
            };
            let is_left_to_action = |settled: &[Option<ThingId>]| {
                may_assume
                    && slots[slot].kind != SlotKind::Thing
                    && self.scene.has_default(*action, *actor, slot, settled)
            };
            if let Some(thing) = may_assume.then(assume).flatten() {
                arguments[slot] = Argument::Things(Things::from_elem(thing, 1));
                assumed.push(thing);
                settled[slot] = Some(thing);
            } else if (!slots[slot].is_optional || position(slot).is_some()) && !is_left_to_action(settled) {
                let order = |slot: usize| position(slot).unwrap_or(usize::MAX);
                binding.missing =
                    Some(binding.missing.filter(|&earlier| order(earlier) <= order(slot)).unwrap_or(slot));
            }
        }
    }
}

impl Search<'_> {
    fn or_loosely(
        &self,
        as_typed: Result<(Items, Things), Miss>,
        terms: Range<usize>,
        cache: Option<&LooseCache>,
        binding: &mut Binding,
    ) -> Result<(Items, Things), Miss> {
        as_typed.or_else(|miss| cache.and_then(|it| self.gather_loosely(terms, it, &mut binding.loosened)).ok_or(miss))
    }
}
