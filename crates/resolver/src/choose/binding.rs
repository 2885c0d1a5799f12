//! Fills the slots of one reading.

use std::borrow::Cow;
use std::ops::Range;

use prithee_model::{ActionId, ThingId};
use prithee_parser::{Filled, Line, Problem, Reading, SlotKind};
use smallvec::{SmallVec, smallvec};

use super::fit::Wording;
use super::list::Items;
use super::search::{Miss, Search, Trouble};
use super::selection::Selection;
use crate::command::Command;
use crate::context::Resolver;
use crate::outcome::{Argument, Plan, Things, Which};
use crate::scene::Facts;

/// A reading with things in its slots, as far as they can be settled without asking.
#[derive(Clone, Debug)]
pub(super) struct Binding {
    pub plan: Plan,
    /// The first slot that is still ambiguous.
    pub open: Option<Box<Which>>,
    /// The first slot that has nothing in it and needs something.
    pub missing: Option<usize>,
    /// Every thing slot was given some thing's whole name.
    pub is_named_whole: bool,
    /// Every thing slot has some head noun among its words.
    pub has_heads: bool,
}

type Settled = SmallVec<[Option<ThingId>; 4]>;

/// One slot's candidates, while they are narrowed.
struct Pending {
    slot: usize,
    items: Items,
    excepted: Things,
    open: Option<Box<Which>>,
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

    pub(super) fn bind(&self, line: &Line, reading: &Reading, command: &Command) -> Result<Binding, Miss> {
        let no_verb = || Miss { trouble: Trouble::Parse(Problem::NoVerb), terms: reading.body.clone() };
        let action = reading.pattern.map(|(action, _)| action).or_else(|| self.scene.examine()).ok_or_else(no_verb)?;
        let slots = &self.scene.action(action).slots;
        let plan = Plan {
            action,
            actor: command.addressee.unwrap_or(self.scene.player()),
            arguments: smallvec![Argument::Nothing; slots.len()],
            chosen: Things::new(),
            assumed: Things::new(),
            qualifiers: Vec::new(),
            end: line.bytes(reading.body.end..reading.body.end).start,
            next: line.bytes(reading.next..reading.next).start,
        };
        let mut binding = Binding { plan, open: None, missing: None, is_named_whole: true, has_heads: true };
        if let Some(terms) = &reading.addressee {
            self.address(line, terms.clone(), command, &mut binding)?;
        }
        if binding.open.is_none() {
            self.fill(line, reading, command, &mut binding)?;
        }
        Ok(binding)
    }

    fn address(&self, line: &Line, terms: Range<usize>, command: &Command, binding: &mut Binding) -> Result<(), Miss> {
        let (actor, action) = (self.scene.player(), binding.plan.action);
        let search =
            Search { resolver: self, line, actor, scope: &self.scene.scope(actor), action, slot: None, settled: &[] };
        let (items, excepted) = search.list(&line.object(terms.clone())?)?;
        let (things, open) = search.settle(&items, &excepted, command, &mut binding.plan.chosen)?;
        let person = open.as_ref().map_or_else(|| things[0], |which| which.options[0][0]);
        if person != actor && !self.is(person, Facts::PERSON) {
            return Err(Miss { trouble: Trouble::NotAPerson(person), terms });
        }
        (binding.plan.actor, binding.open) = (person, open);
        Ok(())
    }

    fn fill(&self, line: &Line, reading: &Reading, command: &Command, binding: &mut Binding) -> Result<(), Miss> {
        let Plan { action, actor, .. } = binding.plan;
        let info = self.scene.action(action);
        let scope = if reading.slots.is_empty() { Cow::default() } else { self.scene.scope(actor) };
        let mut settled: Settled = smallvec![None; info.slots.len()];
        let search = Search { resolver: self, line, actor, scope: &scope, action, slot: None, settled: &[] };
        let mut pending: SmallVec<[Pending; 2]> = SmallVec::new();
        let typed = || reading.slots.iter().filter(|filled| !filled.terms.is_empty() && filled.slot < info.slots.len());
        for Filled { slot, kind, terms } in typed() {
            binding.plan.arguments[*slot] = match kind {
                SlotKind::Direction => line.direction(terms.clone()).map_or(Argument::Nothing, Argument::Direction),
                SlotKind::Number => line.number(terms.clone()).map_or(Argument::Nothing, Argument::Number),
                SlotKind::Text => Argument::Text(line.free_text(terms.clone()).into()),
                SlotKind::Topic => Argument::Topic { thing: None, words: line.free_text(terms.clone()).into() },
                SlotKind::Thing => {
                    let (items, excepted) =
                        Search { slot: Some(*slot), settled: &settled, ..search }.gather(terms.clone())?;
                    let any = |is_so: fn(super::fit::Fit) -> bool| {
                        items.iter().all(|item| item.matches.iter().any(|(_, it)| is_so(it.fit)))
                    };
                    binding.is_named_whole &= any(|fit| fit.is_whole && fit.wording == Wording::Names);
                    binding.has_heads &= any(|fit| fit.has_head);
                    if let [item] = &items[..]
                        && let [(thing, _)] = item.matches[..]
                    {
                        settled[*slot] = Some(thing);
                    }
                    pending.push(Pending { slot: *slot, items, excepted, open: None });
                    Argument::Nothing
                }
            };
        }
        search.narrow(&mut pending, &mut settled, command, &mut binding.plan)?;
        binding.open = pending.into_iter().find_map(|slot| slot.open);
        // A topic is looked for among those of the listener, who may be a default.
        self.fill_gaps(reading, &mut settled, binding);
        for filled in typed()
            .filter(|filled| filled.kind == SlotKind::Topic && binding.open.is_none())
            .collect::<SmallVec<[_; 1]>>()
        {
            Search { slot: Some(filled.slot), settled: &settled, ..search }.fill_topic(filled, command, binding);
        }
        Ok(())
    }

    /// Gives each slot that was left out its default, and notes the first that must be asked for.
    fn fill_gaps(&self, reading: &Reading, settled: &mut [Option<ThingId>], binding: &mut Binding) {
        let Plan { action, actor, arguments, assumed, .. } = &mut binding.plan;
        let slots = &self.scene.action(*action).slots;
        let position = |slot: usize| reading.slots.iter().position(|filled| filled.slot == slot);
        let is_typed = |slot: usize| position(slot).is_some_and(|at| !reading.slots[at].terms.is_empty());
        for slot in (0..slots.len()).filter(|&slot| !is_typed(slot)) {
            let may_assume = binding.open.is_none() && binding.missing.is_none();
            if let Some(thing) = may_assume.then(|| self.scene.default_for(*action, *actor, slot, settled)).flatten() {
                arguments[slot] = Argument::Things(Things::from_elem(thing, 1));
                assumed.push(thing);
                settled[slot] = Some(thing);
            } else if !slots[slot].is_optional || position(slot).is_some() {
                let order = |slot: usize| position(slot).unwrap_or(usize::MAX);
                binding.missing =
                    Some(binding.missing.filter(|&earlier| order(earlier) <= order(slot)).unwrap_or(slot));
            }
        }
    }
}

impl Search<'_> {
    /// The candidates for a thing slot. The room answers to its name only where no thing does.
    fn gather(&self, terms: Range<usize>) -> Result<(Items, Things), Miss> {
        let object = self.line.object(terms.clone())?;
        let is_known = self.slot.is_some_and(|slot| self.resolver.scene.action(self.action).slots[slot].is_known);
        if is_known {
            return Search { scope: &self.known(terms), ..*self }.list(&object);
        }
        self.list(&object).or_else(|miss| {
            let room = self
                .resolver
                .room_of(self.actor)
                .filter(|_| miss.trouble == Trouble::Absent)
                .ok_or_else(|| miss.clone())?;
            let (items, excepted) =
                Search { scope: &[self.scope, &[room]].concat(), ..*self }.list(&object).map_err(|_| miss.clone())?;
            let is_named =
                items.iter().flat_map(|item| &item.matches).all(|(thing, it)| *thing != room || it.fit.has_head);
            if is_named { Ok((items, excepted)) } else { Err(miss) }
        })
    }

    /// What is in scope, and what was seen earlier that these terms could name.
    fn known(&self, terms: Range<usize>) -> Vec<ThingId> {
        let mut known = self.resolver.remembered(self.line, terms);
        known.extend(self.scope.iter().copied().chain(self.resolver.room_of(self.actor)));
        known.sort();
        known.dedup();
        known
    }

    /// Settles each slot in the light of the others. Later slots go first, as they say what ALL leaves out.
    fn narrow(
        &self,
        pending: &mut [Pending],
        settled: &mut Settled,
        command: &Command,
        plan: &mut Plan,
    ) -> Result<(), Miss> {
        pending.sort_by_key(|slot| std::cmp::Reverse(slot.slot));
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
        pending.sort_by_key(|slot| slot.items[0].terms.start);
        Ok(())
    }

    /// The things of every item, or the question about the first that is ambiguous.
    fn settle(
        &self,
        items: &Items,
        excepted: &[ThingId],
        command: &Command,
        chosen: &mut Things,
    ) -> Result<(Things, Option<Box<Which>>), Miss> {
        let info = self.resolver.scene.action(self.action);
        let takes_several = self.slot.is_some() && self.slot == list_slot(self.resolver, self.action);
        if let (false, [first, .., last]) = (takes_several, &items[..]) {
            return Err(Miss { trouble: Trouble::OneAtATime, terms: first.terms.start..last.terms.end });
        }
        let (mut all, mut open) = (Things::new(), None);
        for (index, item) in items.iter().enumerate() {
            // "A coin and a coin" is two of them.
            let has_more =
                index > 0 && item.matches.iter().any(|(thing, _)| !all.contains(thing) && !excepted.contains(thing));
            let passed: Things =
                if has_more { excepted.iter().chain(&all).copied().collect() } else { excepted.into() };
            let answer = command.choice(self.slot, index);
            let selection = self.select(item, &passed, answer, takes_several);
            let selection = selection.or_else(|_| self.select(item, excepted, answer, takes_several));
            if self.resolver.tracer.is_some() {
                self.trace(item, excepted, answer, takes_several, selection.as_ref().ok());
            }
            match selection? {
                Selection::Settled { things, is_choice } => {
                    chosen.extend(things.iter().copied().filter(|_| is_choice));
                    let earlier = all.len();
                    for thing in things {
                        if !all[..earlier].contains(&thing) {
                            all.push(thing);
                        }
                    }
                }
                Selection::Open(options) => {
                    let (action, noun, actor, slot) = (info.name.clone(), item.noun.clone(), self.actor, self.slot);
                    open.get_or_insert(Box::new(Which {
                        action,
                        noun,
                        actor,
                        slot,
                        item: index,
                        options,
                        takes_several,
                    }));
                }
            }
        }
        Ok((all, open))
    }

    fn fill_topic(&self, filled: &Filled, command: &Command, binding: &mut Binding) {
        let known = self.known(filled.terms.clone());
        let Some(item) = (Search { scope: &known, ..*self }).topic(filled.terms.clone()) else { return };
        let (things, open) =
            self.settle(&SmallVec::from_buf([item]), &[], command, &mut Things::new()).unwrap_or_default();
        if let Argument::Topic { thing, .. } = &mut binding.plan.arguments[filled.slot] {
            (*thing, binding.open) = (things.first().copied(), open);
        }
    }
}

/// The one slot that may hold a list.
fn list_slot(resolver: &Resolver, action: ActionId) -> Option<usize> {
    resolver.scene.action(action).slots.iter().position(|slot| slot.kind == SlotKind::Thing)
}
