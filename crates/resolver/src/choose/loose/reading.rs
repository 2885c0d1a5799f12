//! Finds the cheapest loose reading of a command, and says what it changed.

use std::cmp::Reverse;
use std::ops::Range;

use prithee_model::{Orderable, Span, ThingId};
use prithee_parser::{Clause, Gap, Line, Pronoun, Reading, Relation, Role, SlotKind, WordTypes};

use super::MOST_TERMS;
use super::cache::LooseCache;
use super::variant::Variant;
use crate::choose::binding::Binding;
use crate::choose::cheapest::senseless;
use crate::choose::resolution::{FailedReading, MissingSlot, Resolution};
use crate::choose::search::PhraseFailure;
use crate::choose::selection::holders_after;
use crate::command::CommandChain;
use crate::context::Resolver;
use crate::cost::{Cost, Liberty};
use crate::outcome::{Correction, Plan};
use crate::scene::Facts;

/// The most readings of one variant that are tried.
const MOST_READINGS: usize = 24;

/// What a command comes to when it is read loosely.
#[derive(Clone, Debug)]
pub(crate) struct Loose {
    pub attempt: Resolution,
    pub corrections: Vec<Correction>,
    /// In bytes.
    pub passed_over: Vec<Range<usize>>,
    pub cost: Cost,
    pub reading: Reading,
    /// The words in each of the reading's slots.
    pub words: Vec<String>,
    pub is_sure: bool,
}

struct Entry<'v> {
    variant: &'v Variant<'v>,
    reading: Reading,
    binding: Binding,
}

impl Resolver<'_> {
    /// The loose reading of a command that came to this as typed, if it needs one and has one.
    pub(crate) fn loosely(&self, line: &Line, command: &CommandChain, as_typed: &Resolution) -> Option<Loose> {
        if !self.settings.guesses || !self.needs_loosening(line, command, as_typed) {
            return None;
        }
        let resolver = Resolver { tracer: None, ..*self };
        let (cache, variants) = (LooseCache::new(&resolver), resolver.variants(line)?);
        let mut best: Option<Entry> = None;
        for (variant, readings) in &variants {
            let bound = best.as_ref().map(Entry::rank);
            best = resolver.cheapest_loose(variant, readings, command, &cache, bound).or(best);
        }
        // What resolved as typed gives way only to the same words, put right.
        let is_better = |Binding { cost, missing, .. }: &Binding| {
            let is_whole = missing.is_none()
                && matches!(as_typed, Resolution::Missing(missing_slot) if has_free_text(missing_slot));
            (cost.has(Liberty::OtherPreposition) || cost.has(Liberty::ItLeftOut) || is_whole)
                && !cost.has(Liberty::Senseless)
        };
        let best = best.filter(|it| matches!(as_typed, Resolution::Fail(_)) || is_better(&it.binding))?;
        Some(self.loose(best, command))
    }

    /// The fault, with the blame moved on past any words that a loose reading would have understood.
    pub(crate) fn past_loose_words(
        &self,
        line: &Line,
        command: &CommandChain,
        mut fault: FailedReading,
    ) -> FailedReading {
        let is_worth_it = |it: &&Reading| it.slots.len() > 1 && it.body.end <= MOST_TERMS && self.settings.guesses;
        if let Some(reading) = fault.reading.as_ref().filter(is_worth_it) {
            let resolver = Resolver { tracer: None, ..*self };
            let miss = resolver.bind(line, reading, command, Some(&LooseCache::new(&resolver))).err();
            fault.miss = miss.unwrap_or(fault.miss);
        }
        fault
    }

    /// It failed, or it is senseless in one of two ways that are quick to rule out.
    fn needs_loosening(&self, line: &Line, command: &CommandChain, as_typed: &Resolution) -> bool {
        let is_misplaced = |plan: &Plan| {
            let prepositions =
                (1..line.terms.len()).filter(|&at| line.terms[at].types.contains(WordTypes::PREPOSITION));
            let wanted: Facts = prepositions.map(|at| holders_after(line, at)).collect();
            let Some(&[holder]) = plan.arguments.iter().map(|it| it.things()).rfind(|it| !it.is_empty()) else {
                return false;
            };
            let is_alone = plan.arguments.iter().filter(|it| !it.things().is_empty()).count() == 1;
            // "Put on table" may lack an IT, but "lay on bed" does not.
            let may_lack_it =
                || self.last_taken(plan.actor).is_some() && self.spelling.is_common(line.word(line.past_separators(0)));
            !wanted.is_empty()
                && self.is(holder, Facts::CONTAINER | Facts::SUPPORTER)
                && if is_alone { may_lack_it() } else { !self.is(holder, wanted) }
        };
        match as_typed {
            Resolution::Fail(fault) => matches!(
                fault.miss.trouble,
                PhraseFailure::Absent | PhraseFailure::Parse(_) | PhraseFailure::TooFew(_) | PhraseFailure::NoReferent
            ),
            Resolution::Missing(missing_slot) => {
                has_free_text(missing_slot) || command.from > 0 && self.last_taken(missing_slot.plan.actor).is_some()
            }
            Resolution::Act(plan) => {
                is_misplaced(plan) && !self.makes_sense(plan, None) && !self.scene.has_rule_for(plan)
            }
            Resolution::Which { plan, which } => is_misplaced(plan) && !self.makes_sense(plan, Some(which)),
            Resolution::Empty | Resolution::Again { .. } | Resolution::Oops { .. } => false,
        }
    }

    /// The thing last acted on, if the actor has it in hand.
    pub(in crate::choose) fn last_taken(&self, actor: ThingId) -> Option<ThingId> {
        let latest = self.memory.pronouns.referents(Pronoun::Latest).0.first().copied();
        latest.filter(|&it| self.scene.holder(it) == Some(actor) && !self.is(it, Facts::WORN | Facts::EXACT))
    }

    /// Each variant of the line, with its readings. None if the command is too long to be read loosely.
    fn variants<'l>(&self, line: &Line<'l>) -> Option<Vec<(Variant<'l>, Vec<Reading>)>> {
        let read = |variant: Variant<'l>| {
            let Clause::Readings { mut readings, next, .. } = self.parser.clause(&variant.line, 0) else { return None };
            let end =
                (1..=next).find(|&at| variant.line.past_separators(at) >= next).filter(|&end| end <= MOST_TERMS)?;
            // A reading may take in the separators after `end`, and there can be any number of them.
            readings.retain(|it| it.body.end <= MOST_TERMS);
            readings.order_by_key(|it| (Reverse(it.next), it.gap, Reverse(it.literals)));
            readings.truncate(MOST_READINGS);
            Some((variant, readings, end))
        };
        let mut all = vec![read(Variant::of(line))?];
        all.extend(all[0].0.without_address(all[0].2).and_then(read));
        let (plainest, _, end) = &all[all.len() - 1];
        all.extend(
            plainest.without_leads(plainest.line.sentence_end(*end)).into_iter().filter_map(read).collect::<Vec<_>>(),
        );
        let (plainest, _, end) = &all[all.len() - 1];
        all.extend(plainest.with_compounds_cut(*end, self).and_then(read));
        let (plainest, _, end) = &all[all.len() - 1];
        all.extend(plainest.with_sequel(*end).and_then(read));
        let more = all.iter().flat_map(|(variant, readings, end)| {
            [variant.with_other_prepositions(*end), variant.without_asides(*end, readings)].concat()
        });
        let more: Vec<_> = more.filter_map(read).collect();
        Some(all.into_iter().chain(more).map(|(variant, readings, _)| (variant, readings)).collect())
    }

    /// The cheapest binding of one variant, if it beats `bound`.
    fn cheapest_loose<'v>(
        &self,
        variant: &'v Variant<'v>,
        readings: &[Reading],
        command: &CommandChain,
        cache: &LooseCache,
        mut bound: Option<Rank>,
    ) -> Option<Entry<'v>> {
        let (line, mut best) = (&variant.line, None);
        for reading in readings.iter().filter(|it| is_worth_trying(variant, it)) {
            let rivals = readings.iter().filter(|it| it.next == reading.next && it.gap == Gap::None);
            let most_literals = rivals.clone().map(|it| it.literals).max().unwrap_or_default();
            let form = variant.cost.times(Liberty::NotInPattern, most_literals.saturating_sub(reading.literals));
            if bound.is_some_and(|bound| bound <= rank(variant, reading, form)) {
                continue;
            }
            let Ok(mut binding) = self.bind(line, reading, command, Some(cache)) else { continue };
            let cost = binding.loosened.iter().fold(form + binding.cost, |sum, it| sum + it.cost);
            let makes_sense = self.makes_sense(&binding.plan, binding.open.as_deref());
            let is_shut = |it: &ThingId| cost.has(Liberty::OtherPreposition) && self.is(*it, Facts::CLOSED);
            binding.cost = cost
                .with_if(Liberty::Implied, binding.missing.is_some())
                .with_if(senseless(reading), !makes_sense && !self.scene.has_rule_for(&binding.plan))
                // To put a thing on a shut box is not to open the box.
                .with_if(Liberty::Doubt, binding.plan.arguments.iter().skip(1).flat_map(|it| it.things()).any(is_shut));
            let entry = Entry { variant, reading: reading.clone(), binding };
            if bound.is_none_or(|bound| entry.rank() < bound) && self.is_sound(&entry, rivals) {
                bound = Some(entry.rank());
                best = Some(entry);
            }
        }
        best
    }

    /// Whether a binding is an acceptable reading of its line, whatever its cost.
    fn is_sound<'r>(
        &self,
        Entry { variant, reading, binding }: &Entry,
        rivals: impl Iterator<Item = &'r Reading>,
    ) -> bool {
        let (line, cost) = (&variant.line, binding.cost);
        let passed = binding.loosened.iter().fold(0, |passed, it| passed | it.passed);
        let typed = |it: &Reading| it.slots.iter().filter(|slot| !slot.terms.is_empty()).count();
        // "Put the book down on the piano" must not drop it for want of a piano, nor "show Bob the key" show it to Ann.
        let skips_slot = |rival: &Reading| {
            let is_fuller = typed(rival) > typed(reading) && rival.literals + 1 >= reading.literals;
            let Some((action, _)) = rival.pattern.filter(|_| is_fuller) else { return false };
            let is_skipped = |slot: &&prithee_parser::Filled| {
                let (at, info) = (slot.terms.start, self.scene.action(action).slots.get(slot.slot));
                let says_where = [
                    Role::Landmark,
                    Role::Between,
                    Role::Of,
                    Role::Place(Relation::From),
                    Role::Whereabouts,
                    Role::Reason,
                ];
                let is_led_by_aside = (rival.body.start..at)
                    .any(|lead| line.after(lead..rival.body.end, &says_where).is_some_and(|after| after >= at));
                // "With the tongs" is a tool that is missing, but "with flowers on it" is not.
                let is_tool = at > 0
                    && line.is(at - 1, &[Role::Detail])
                    && !line.is(slot.terms.end - 1, &[Role::Pronoun(Pronoun::Neuter), Role::Pronoun(Pronoun::Plural)]);
                info.is_some_and(|it| !it.is_optional || is_tool)
                    && (passed & 1 << at != 0 || binding.missing.is_some())
                    && !is_led_by_aside
                    && (!rival.has_adjacent_slots()
                        || !self.thesaurus.is_adjective(line.word(at)) && !line.is(at, &[Role::Article]))
            };
            rival.slots.iter().filter(|slot| !slot.terms.is_empty()).any(|slot| is_skipped(&slot))
        };
        // With no verb known, a word that is passed over may well have been meant for one.
        let is_only_a_name = || {
            let is_verbal = line.terms[reading.body.start].types.intersects(WordTypes::UNKNOWN | WordTypes::VERB);
            let is_describing = |at: usize| passed & 1 << at == 0 || self.thesaurus.is_adjective(line.word(at));
            let is_link =
                |at: usize| line.terms[at].types.contains(WordTypes::PREPOSITION) && !line.is(at, &[Role::Of]);
            variant.changes.is_empty()
                && !reading.body.clone().any(is_link)
                && (passed == 0 || !is_verbal && reading.body.clone().all(is_describing))
        };
        let is_glance = self.scene.action(binding.plan.action).is_glance;
        let is_unfit = cost.has(Liberty::Senseless) || cost.has(Liberty::SenselessCut);
        let is_exact = binding.plan.arguments.iter().flat_map(|it| it.things()).any(|&it| self.is(it, Facts::EXACT));
        // Where a verb may come last, "nimm den Schlüssel, um die Tür zu öffnen" must not open the key.
        let first = reading.body.start;
        let is_verb = line.terms[first].types.contains(WordTypes::VERB)
            || reading.body.len() > 1 && line.is(first + 1, &[Role::Article]);
        let skips_verb = passed & 1 << first != 0 && reading.pattern.is_some() && is_verb;
        // The TO of "take the knife next to the sink" is no pattern's.
        let cuts_landmark = reading.slots.iter().any(|slot| {
            let runs_on = |at: usize| line.after(at..reading.body.end, &[Role::Landmark]) > Some(slot.terms.end);
            slot.terms.clone().skip(1).any(runs_on)
        });
        cost.is_loose()
            && !skips_verb
            && !cuts_landmark
            && !cost.has(Liberty::SenselessCut)
            && !(cost.has(Liberty::OtherPreposition) && (is_unfit || is_exact || typed(reading) < 2))
            && !(binding.missing.is_some() && (!variant.changes.is_empty() || cost.has(Liberty::Aside)))
            && (reading.pattern.is_some() || is_only_a_name())
            && (is_glance && binding.missing.is_none() || !rivals.into_iter().any(skips_slot))
    }

    fn loose(&self, Entry { variant, reading, binding }: Entry, command: &CommandChain) -> Loose {
        let line = &variant.line;
        let Binding { plan, open, missing, cost, loosened, .. } = binding;
        let mut changes = variant.changes.clone();
        let mut passed_over: Vec<_> = changes.iter().filter(|it| it.1.is_empty()).map(|it| it.0.clone()).collect();
        for item in &loosened {
            let meant = item.slot.map_or(std::slice::from_ref(&plan.actor), |slot| plan.arguments[slot].things());
            let is_meant = |thing: &&ThingId| meant.contains(thing) || !item.things.iter().any(|it| meant.contains(it));
            let mut names: Vec<_> =
                item.things.iter().filter(is_meant).map(|&it| self.scene.noun(it).name.text.clone()).collect();
            names.dedup();
            let start =
                line.skip(item.terms.clone(), &[Role::Article, Role::IndefiniteArticle]).min(item.terms.end - 1);
            let bytes = line.bytes(start..item.terms.end);
            changes.retain(|(inner, _)| inner.start < bytes.start || inner.end > bytes.end);
            changes.push((bytes, names.join(", ")));
            passed_over
                .extend(item.terms.clone().filter(|at| item.passed & 1 << at != 0).map(|at| line.bytes(at..at + 1)));
        }
        if let Some(thing) = self.last_taken(plan.actor).filter(|_| cost.has(Liberty::ItLeftOut)) {
            let verb = reading.body.start..reading.slots[0].terms.start;
            changes
                .push((line.bytes(verb.clone()), format!("{} {}", line.text(verb), self.scene.noun(thing).name.text)));
        }
        changes.order_by_key(|(bytes, _)| bytes.start);
        let correction = |(bytes, meant): (Range<usize>, String)| {
            let (position, typed) = (line.raw[..bytes.start].chars().count(), &line.raw[bytes]);
            Correction { typed: typed.into(), meant, span: Span { position, length: typed.chars().count() } }
        };
        // To pick an option is to confirm it.
        let is_picked = !loosened.is_empty() && loosened.iter().all(|it| command.choice(it.slot, 0).is_some());
        let is_doubtful = cost.has(Liberty::Doubt) || self.scene.action(plan.action).is_risky;
        let words = reading.slots.iter().map(|slot| line.text(slot.terms.clone()).into()).collect();
        let attempt = match (open, missing) {
            (Some(which), _) => Resolution::Which { which, plan },
            (None, Some(slot)) => Resolution::Missing(Box::new(MissingSlot { reading: reading.clone(), plan, slot })),
            (None, None) => Resolution::Act(plan),
        };
        let is_sure = !is_doubtful || command.is_confirmed || is_picked || !matches!(attempt, Resolution::Act(_));
        Loose {
            attempt,
            corrections: changes.into_iter().map(correction).collect(),
            passed_over,
            cost,
            reading,
            words,
            is_sure,
        }
    }
}

/// Free text takes any words, so "search for the wallet in the bedroom" only seems to lack what to search.
fn has_free_text(missing_slot: &MissingSlot) -> bool {
    missing_slot.reading.slots.iter().any(|it| it.kind == SlotKind::Text && !it.terms.is_empty())
}

/// The lowest wins: a reading that needs no question, then one that reads further, then the cheaper.
type Rank = (bool, Reverse<usize>, u32);

fn rank(variant: &Variant, reading: &Reading, cost: Cost) -> Rank {
    // A sequel is read in its turn, so it is no worse to stop before one.
    let reach = if variant.has_sequel { usize::MAX } else { variant.line.byte(reading.next) };
    (cost.has(Liberty::Doubt), Reverse(reach), cost.total())
}

impl Entry<'_> {
    fn rank(&self) -> Rank {
        rank(self.variant, &self.reading, self.binding.cost)
    }
}

/// An aside after a thing is read with the thing, where it can be tested. And free text takes any words as they are.
fn is_worth_trying(variant: &Variant, reading: &Reading) -> bool {
    let ends_in_slot =
        reading.slots.last().is_some_and(|it| it.terms.end == reading.body.end && it.kind != SlotKind::Direction);
    // "Have a look in the stockroom" is no LOOK.
    let is_about_aside = variant.cuts_place && reading.slots.is_empty();
    !(variant.is_cut_short && (ends_in_slot || is_about_aside || reading.gap != Gap::None)) && !reading.is_catch_all()
}
