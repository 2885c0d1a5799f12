//! Prices each reading's binding, and keeps the cheapest.

use std::cmp::Reverse;

use prithee_parser::{
    Claim, Filled, FormPart, Gap, Line, NamePart, Reading, Relation, Role, SlotKind, Term, WordTypes,
};

use super::binding::Binding;
use super::search::{Miss, PhraseFailure};
use crate::command::CommandChain;
use crate::context::Resolver;
use crate::cost::{Cost, Liberty};
use crate::trace::Finding;

/// The readings of one command, the likeliest first.
#[derive(Clone, Copy)]
pub(super) struct Contest<'a> {
    pub resolver: &'a Resolver<'a>,
    pub line: &'a Line<'a>,
    pub readings: &'a [Reading],
    pub command: &'a CommandChain,
}

impl<'a> Contest<'a> {
    /// A binding that reads further into the line beats any that stops sooner. Then the cheaper wins, then the earlier.
    pub fn cheapest(
        &self,
        is_entered: impl Fn(&Reading) -> bool,
    ) -> Result<(&'a Reading, Binding), Vec<(&'a Reading, Miss)>> {
        let resolver = self.resolver;
        let (mut best, mut misses): (Option<(&Reading, Binding)>, _) = (None, Vec::new());
        for (index, reading) in self.readings.iter().enumerate().filter(|(_, it)| is_entered(it)) {
            let loses = |total: u32| {
                best.as_ref().is_some_and(|(best, it)| {
                    best.displaces(reading) || (Reverse(best.next), it.cost.total()) <= (Reverse(reading.next), total)
                })
            };
            if best.is_some() && loses(self.least(reading))
                || misses.iter().any(|it| is_addressee(reading, it) || hides(reading, it))
            {
                continue;
            }
            resolver.note(|| Finding::Trying(index));
            match resolver.bind(self.line, reading, self.command, None) {
                Ok(binding) if reading.pattern.is_none() && !binding.has_heads => {}
                // A price only matters beside another.
                Ok(binding)
                    if best.is_none()
                        && resolver.tracer.is_none()
                        && !self.readings[index + 1..].iter().any(&is_entered) =>
                {
                    return Ok((reading, binding));
                }
                Ok(mut binding) => {
                    binding.cost = self.price(reading, &binding);
                    // Finding out whether it makes sense is slow, and matters only where another reading could take this one's place.
                    let dearest = binding.cost.with(senseless(reading)).total();
                    let is_rival = |later: &Reading| later.next == reading.next && self.least(later) < dearest;
                    if best.is_some() || resolver.tracer.is_some() || self.readings[index + 1..].iter().any(is_rival) {
                        let makes_sense = resolver.makes_sense(&binding.plan, binding.open.as_deref());
                        binding.cost = binding.cost.with_if(senseless(reading), !makes_sense);
                    }
                    resolver.note(|| Finding::Bound(binding.cost));
                    if !loses(binding.cost.total()) {
                        resolver.note(|| Finding::Won(index));
                        best = Some((reading, binding));
                    }
                }
                Err(miss) => {
                    resolver.note(|| Finding::Missed(miss.trouble, self.line.text(miss.terms.clone()).into()));
                    misses.push((reading, miss));
                }
            }
        }
        best.ok_or(misses)
    }

    /// The least that a reading's binding could cost.
    fn least(&self, reading: &Reading) -> u32 {
        let links = reading.slots.iter().map(|slot| self.links(slot.terms.clone()).count()).sum();
        self.of_form(reading, links).total()
    }

    /// `links` is how many of a pattern's words would be in a name instead.
    fn of_form(&self, reading: &Reading, links: usize) -> Cost {
        let rivals = self.readings.iter().filter(|it| it.next == reading.next);
        let most_literals = rivals.take_while(|it| it.strays <= reading.strays).map(|it| it.literals).max();
        Cost::default()
            .times(Liberty::NotInPattern, most_literals.unwrap_or_default().saturating_sub(reading.literals + links))
            .times(Liberty::Stray, reading.strays)
            .with_if(Liberty::Dangling, reading.gap == Gap::Dangling)
            .with_if(Liberty::Implied, reading.gap == Gap::Implied)
    }

    /// What a binding costs, leaving out the cost of making no sense.
    fn price(&self, reading: &Reading, binding: &Binding) -> Cost {
        let is_bare = reading.pattern.is_none() && reading.body.len() > 1;
        // A pattern that leaves out a slot which the action needs is no more whole than one cut short.
        let lacks_slot = reading.gap == Gap::None && binding.missing.is_some();
        self.of_form(reading, self.links_in_names(reading, binding))
            .with_if(Liberty::PartOfName, !binding.is_named_whole || self.overrides_story_pattern(reading, binding))
            .with_if(Liberty::Implied, lacks_slot)
            .with_if(Liberty::NeedlessQuestion, self.asks_needlessly(reading, binding))
            .with_if(Liberty::BareWords, is_bare && !(binding.is_named_whole && binding.is_about_one()))
            .with_if(Liberty::RareVerb, self.has_rare_verb(reading))
    }

    /// A library pattern that takes any words is no better a fit than the story's own, with part of a name in it.
    fn overrides_story_pattern(&self, reading: &Reading, binding: &Binding) -> bool {
        let claim = |reading: &Reading| reading.pattern.map(|(_, id)| self.resolver.parser.grammar.pattern(id).claim);
        binding.plan.arguments.iter().any(|it| matches!(it, crate::Argument::Text(_)))
            && claim(reading) == Some(Claim::Library)
            && self.readings.iter().any(|other| claim(other) > Some(Claim::Library))
    }

    fn asks_needlessly(&self, reading: &Reading, binding: &Binding) -> bool {
        let Some(which) = &binding.open else { return false };
        let slot =
            reading.slots.iter().find(|it| Some(it.slot) == which.slot && it.terms.start > reading.body.start + 1);
        let has = |term: &Term, thing| self.resolver.scene.names(thing).first().is_some_and(|own| term.names(own.word));
        slot.is_some_and(|slot| {
            which.options.iter().any(|option| has(&self.line.terms[slot.terms.start - 1], option[0]))
        })
    }

    /// The prepositions inside some terms.
    fn links(&self, terms: std::ops::Range<usize>) -> impl Iterator<Item = usize> {
        let inside = terms.start + 1..terms.end.saturating_sub(1);
        inside.filter(|&at| self.line.terms[at].types.contains(WordTypes::PREPOSITION) || self.line.is(at, &[Role::Of]))
    }

    /// The "to" of "key to the cellar" is as well accounted for as that of "take key to cellar". So is a "from"
    /// that is true of the thing.
    fn links_in_names(&self, reading: &Reading, binding: &Binding) -> usize {
        let count = |slot: &Filled| {
            let things = binding.plan.arguments.get(slot.slot).map_or(&[][..], |it| it.things());
            let names = things.first().map_or(&[][..], |&thing| &self.resolver.scene.names(thing)[..]);
            let is_own =
                |&at: &usize| names.iter().any(|it| it.part == NamePart::Link && self.line.terms[at].names(it.word));
            let from = |at: usize| Some(at..self.line.after(at..slot.terms.end, &[Role::Place(Relation::From)])?);
            let ends_in_holder = !names.iter().any(|it| self.line.terms[slot.terms.end - 1].names(it.word));
            let from = self.links(slot.terms.clone()).filter(|_| ends_in_holder).find_map(from).unwrap_or_default();
            self.links(slot.terms.clone()).filter(|at| is_own(at) || from.contains(at)).count()
        };
        reading.slots.iter().filter(|slot| !slot.terms.is_empty()).map(count).sum()
    }

    /// "Oil lamp" is the lamp. But "push button" is a command even beside a push button, as its verb is the usual one.
    fn has_rare_verb(&self, reading: &Reading) -> bool {
        let Some(((action, _), (verb, rest))) =
            reading.pattern.zip(self.line.terms[reading.body.clone()].split_first())
        else {
            return false;
        };
        let is_name =
            |it: &Reading| it.pattern.is_none() && (it.body.start, it.next) == (reading.body.start, reading.next);
        let is_apart = |term: &Term| term.word == verb.word || term.types.contains(WordTypes::ARTICLE);
        let is_usual = || {
            let first = || self.resolver.parser.grammar.first_form(action)?.first().copied();
            self.resolver.spelling.is_common(self.line.word(reading.body.start))
                || first() == verb.word.map(FormPart::Word)
        };
        !rest.is_empty() && self.readings.iter().any(is_name) && !rest.iter().any(is_apart) && !is_usual()
    }
}

pub(super) fn senseless(reading: &Reading) -> Liberty {
    if reading.gap == Gap::None && reading.has_adjacent_slots() { Liberty::SenselessCut } else { Liberty::Senseless }
}

/// In "cook, take zog" the trouble is in the order, and not that COOK lacks an object.
fn is_addressee(reading: &Reading, (order, miss): &(&Reading, Miss)) -> bool {
    reading.gap != Gap::None
        && order.addressee.as_ref().is_some_and(|name| reading.body == *name && miss.terms.start >= name.end)
}

/// With no Bob here, "ask Bob about the key" is no question to Ann on the subject of "Bob about the key".
fn hides(reading: &Reading, (fuller, miss): &(&Reading, Miss)) -> bool {
    let holds_it = |slot: &Filled| slot.kind == SlotKind::Topic && slot.terms.contains(&miss.terms.start);
    // The story's "I can't read that as an amount" says more than the library's reply to any words at all.
    let is_stock = !reading.is_own && reading.slots.iter().any(|slot| slot.kind == SlotKind::Text);
    reading.gap != Gap::None && fuller.literals > reading.literals && reading.slots.iter().any(holds_it)
        || is_stock
            && fuller.is_own
            && matches!(miss.trouble, PhraseFailure::NoSuchValue(..))
            && fuller.literals >= reading.literals
            && fuller.slots.len() <= reading.slots.len()
}
