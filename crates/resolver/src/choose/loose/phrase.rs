//! Finds a slot's candidates loosely: what each item calls its thing, and what it says of where that is.

use std::ops::Range;

use prithee_model::{Orderable, ThingId};
use prithee_parser::{NounPhrase, Owner, Pronoun, Quantity, Relation, Role, WordTypes};
use smallvec::SmallVec;

use super::aside::{Aside, aside_at, is_passable};
use super::cache::LooseCache;
use super::naming::{LooseMatch, Namer, Need, Word};
use super::portion::Portion;
use super::{Terms, terms_in};
use crate::choose::fit::{Fit, Match, Wording};
use crate::choose::list::Items;
use crate::choose::matching::Candidates;
use crate::choose::search::Search;
use crate::cost::{Cost, Liberty};
use crate::outcome::Things;
use crate::scene::Facts;
use crate::thesaurus::Accord;

/// The most items in a list that is read loosely, and the most measures and sides before a thing.
const MOST_ITEMS: usize = 8;
const MOST_NESTING: usize = 3;

/// One item of a slot that was read loosely.
#[derive(Clone, Debug)]
pub(in crate::choose) struct Loosened {
    pub slot: Option<usize>,
    pub terms: Range<usize>,
    pub things: Things,
    pub cost: Cost,
    pub passed: Terms,
}

/// The things that some words may name, with the phrase whose determiners count.
type Named = Vec<(ThingId, LooseMatch, NounPhrase)>;

impl Search<'_> {
    /// What [`gather`](Self::gather) would give, with each item that had to be read loosely added to `loosened`.
    pub(in crate::choose) fn gather_loosely(
        &self,
        terms: Range<usize>,
        cache: &LooseCache,
        loosened: &mut Vec<Loosened>,
    ) -> Option<(Items, Things)> {
        let is_first = self.slot.is_none() || self.takes_several();
        let need = if is_first { Need::Thing } else { Need::Destination };
        // "Go back to my office".
        let is_known = self.slot.is_some_and(|slot| self.resolver.scene.action(self.action).slots[slot].is_known);
        let known = is_known.then(|| self.known(terms.clone()));
        let search = Search { scope: known.as_deref().unwrap_or(self.scope), ..*self };
        let namer = Namer { search: &search, cache, need, reads_descriptions: false };
        let object = self.line.object(terms.clone()).ok().filter(|_| self.takes_several());
        let (items, except) =
            object.map_or((vec![terms], Vec::new()), |it| (self.items_of(&it.items), self.items_of(&it.except)));
        let mut read = |(index, terms): (usize, &Range<usize>)| {
            let as_typed = self.gather(terms.clone()).ok().and_then(|(items, _)| items.into_inner().ok());
            let first = &self.line.terms[terms.start];
            // It is likelier the next command.
            if index > 0 && (first.types.contains(WordTypes::VERB) || first.direction.is_some()) {
                return None;
            }
            as_typed.map(|[item]| item).or_else(|| {
                let (item, how) = namer.item(terms.clone())?;
                loosened.push(how);
                Some(item)
            })
        };
        (items.len() + except.len() <= MOST_ITEMS).then_some(())?;
        let found = items.iter().enumerate().map(&mut read).collect::<Option<Items>>()?;
        let excepted = except.iter().enumerate().map(read).collect::<Option<Vec<_>>>()?;
        Some((found, excepted.into_iter().flat_map(|item| self.excepted(item)).collect()))
    }

    /// Joins again what the parser cut between two adjectives, before an aside, or within one.
    fn items_of(&self, phrases: &[NounPhrase]) -> Vec<Range<usize>> {
        let (line, mut items) = (self.line, Vec::<Range<usize>>::new());
        let mut is_open = false;
        for Range { start, end } in phrases.iter().map(|phrase| phrase.terms.clone()) {
            match items.last_mut() {
                Some(last) if is_open || aside_at(line, start..end).is_some() => last.end = end,
                _ => items.push(start..end),
            }
            let whole = items.last().map_or(start, |last| last.start)..end;
            let has =
                |within: Range<usize>, role| within.clone().any(|at| line.after(at..within.end, &[role]).is_some());
            let ends_in_adjective = self.resolver.thesaurus.is_adjective(line.word(end - 1))
                && !line.terms[end - 1].types.contains(WordTypes::NOUN);
            is_open = ends_in_adjective || has(start..end, Role::Between) || has(whole, Role::Reason);
        }
        items
    }
}

impl Namer<'_, '_> {
    fn item(&self, terms: Range<usize>) -> Option<(Candidates, Loosened)> {
        let Search { resolver, line, .. } = *self.search;
        let inner = self.without_edges(terms.clone());
        let first = line.opening(inner.clone()).core.start;
        // No aside starts within "la parte de arriba".
        let first = line.after(first..inner.end, &[Role::Side]).map_or(first, |after| after - 1);
        // "De al lado del libro" is beside the book, and not off its side.
        let link = terms.start.checked_sub(1).filter(|&link| line.is(link, &[Role::Of]));
        link.and_then(|link| line.after(link..terms.end, &[Role::Landmark])).is_none().then_some(())?;
        let tail = (first + 1..inner.end).find(|&at| aside_at(line, at..inner.end).is_some()).unwrap_or(inner.end);
        is_passable(line, tail..inner.end).then_some(())?;
        let mut named = self.named(self.search.scope, inner.start..tail, 0);
        if named.is_empty() {
            named = Namer { reads_descriptions: true, ..*self }.named(self.search.scope, inner.start..tail, 0);
        }
        let is_counted = matches!(line.opening(inner.clone()).quantity, Quantity::Count(_));
        named.retain(|(thing, ..)| !is_counted || !self.search.continues_name(*thing, first));
        let is_choice = named.len() > 1;
        let edges = terms_in(terms.clone()) & !terms_in(inner.clone());
        for (thing, naming, phrase) in &mut named {
            let (cost, passed) = self.placed(*thing, tail..inner.end, is_choice);
            naming.cost = naming.cost.with_if(Liberty::IdleWord, edges != 0) + cost + self.owned(*thing, phrase);
            // Each word is the thing's own, and yet they did not name it as they stood.
            naming.cost = naming.cost.with_if(Liberty::OtherForm, !naming.cost.is_loose());
            naming.passed |= passed | edges;
        }
        // A faint likeness counts only for what the action could be done to.
        let is_faint = |cost: Cost| cost.has(Liberty::Described) || cost.has(Liberty::AlikeWord);
        named.retain(|(thing, naming, _)| {
            !resolver.is(*thing, Facts::EXACT) && (!is_faint(naming.cost) || self.search.is_expected(*thing))
        });
        let rank = |(thing, naming, _): &(ThingId, LooseMatch, _)| {
            naming.cost.with_if(Liberty::Senseless, is_choice && !self.search.is_expected(*thing)).total()
        };
        let best = named.iter().min_by_key(|it| rank(it))?;
        let (least, (_, LooseMatch { cost, passed, is_plural, .. }, phrase)) = (rank(best), best.clone());
        // "The weapons" are all of them, though the word is nearer to some.
        let margin = if is_plural || phrase.quantity == Quantity::All { Liberty::Adjective.cost() } else { 0 };
        named.retain(|it| rank(it) <= least + margin);
        named.order_by_key(|it| it.0);
        named.dedup_by_key(|it| it.0);
        let fit = Fit { has_head: true, wording: Wording::Names, ..Fit::default() };
        let candidates = Candidates {
            terms: terms.clone(),
            matches: named.iter().map(|it| (it.0, Match { fit, is_plural, is_one_name: true })).collect(),
            quantity: phrase.quantity,
            // "The second shelf" is part of the only shelf.
            ordinal: phrase.ordinal.filter(|_| self.need == Need::Thing || named.len() > 1),
            is_other: phrase.is_other,
            is_list: phrase.pronoun == Some(Pronoun::Plural),
            noun: line.word(tail.max(1) - 1).clone(),
            ..Candidates::default()
        };
        let things = named.iter().map(|it| it.0).collect();
        Some((candidates, Loosened { slot: self.search.slot, terms, things, cost, passed }))
    }

    /// Less the words that only smooth the way between two slots: "put the keys *away* in", "move it to *on top of*".
    fn without_edges(&self, Range { mut start, mut end }: Range<usize>) -> Range<usize> {
        let line = self.search.line;
        let has_neighbour = self.search.is_before_slot;
        let leads = if self.need == Need::Thing { &[Role::Particle][..] } else { &[Role::Into, Role::Onto] };
        if has_neighbour || self.need != Need::Thing {
            start = line.after(start..end - 1, leads).unwrap_or(start);
        }
        // "The drawer inside", "the shelf above".
        let is_adverb = line.is(end - 1, &[Role::Landmark, Role::Into]) && self.need == Need::Destination;
        end -= usize::from(is_adverb && end > start + 1);
        while has_neighbour && end > start + 1 && line.is(end - 1, &[Role::Particle, Role::Relative]) {
            end -= 1;
        }
        start..end
    }

    /// Each of these things that the terms may name. They hold no aside.
    fn named(&self, among: &[ThingId], terms: Range<usize>, depth: usize) -> Named {
        let Search { resolver, line, .. } = *self.search;
        let phrase = line.opening(terms.clone());
        if let Some(pronoun) = phrase.pronoun {
            let things = self.search.referents(pronoun, terms).map(|(things, _)| things).unwrap_or_default();
            return things.into_iter().map(|thing| (thing, LooseMatch::default(), phrase.clone())).collect();
        }
        let core = phrase.core.clone();
        let of = core.clone().skip(1).find(|&at| line.is(at, &[Role::Of]) && at + 1 < core.end);
        let (mut words, mut idle) = self.words(core.start..of.unwrap_or(core.end));
        let mut found = Named::new();
        if let Some(of) = of {
            // "The top of the dresser", "a piece of cheese".
            if let Some(portion) = words.last().and_then(|word| self.as_portion(word)).filter(|_| depth < MOST_NESTING)
            {
                found = self.named(among, of + 1..core.end, depth + 1);
                found.retain(|(thing, naming, _)| !naming.is_modifier || self.is_measured(*thing));
                for (thing, naming, inner) in &mut found {
                    let cost = self.cost_of(portion, *thing);
                    (naming.cost, naming.passed) = (naming.cost + cost, naming.passed | terms_in(core.start..of + 1));
                    inner.quantity =
                        if inner.quantity == Quantity::Unstated { phrase.quantity } else { inner.quantity };
                }
            }
            // "A chest of drawers" is one word.
            let whole = self.words(core.clone()).0;
            let is_one_word = |&&thing: &&ThingId| self.closeness(thing, &whole).is_some();
            let named = among.iter().filter(is_one_word).filter_map(|&thing| Some((thing, self.name(thing, &whole)?)));
            found.extend(named.map(|(thing, naming)| (thing, naming, phrase.clone())));
            // "A bottle of wine" is a wine bottle.
            let (mut rest, more_idle) = self.words(of + 1..core.end);
            rest.extend(words);
            (words, idle) = (rest, idle | more_idle);
        }
        // "The toilet tank", "the paper roll".
        let (cost, mut portions) = (Cost::default().with_if(Liberty::IdleWord, idle != 0), Vec::<Portion>::new());
        while let Some(last) = words.last() {
            let named = among.iter().filter_map(|&thing| Some((thing, self.name(thing, &words)?)));
            found.extend(named.filter(|(_, it)| !it.is_modifier || portions.is_empty()).map(|(thing, it)| {
                let pass = |cost: Cost, &portion| cost.with(Liberty::Adjective) + self.cost_of(portion, thing);
                let cost = portions.iter().fold(it.cost + cost, pass);
                (thing, LooseMatch { cost, passed: it.passed | idle, ..it }, phrase.clone())
            }));
            let Some(portion) = self.as_portion(last).filter(|_| of.is_none()) else { break };
            portions.push(portion);
            idle |= 1 << last.at;
            words.pop();
        }
        found.retain(|(thing, ..)| *thing != resolver.scene.player() || self.need == Need::Place);
        found
    }

    /// The words that may name something, with the noun last, and the terms that are idle among them.
    pub fn words(&self, terms: Range<usize>) -> (SmallVec<[Word<'_>; 4]>, Terms) {
        let Search { resolver, line, .. } = *self.search;
        let (mut words, mut idle, mut at) = (SmallVec::<[Word; 4]>::new(), 0, terms.start);
        while at < terms.end {
            let (term, text) = (&line.terms[at], line.word(at));
            let roles = [Role::Article, Role::IndefiniteArticle, Role::And, Role::Intensifier];
            let relative = line.after(at..terms.end, &[Role::Relative]).filter(|&after| after > at + 1);
            let swearing =
                line.after(at..terms.end, &[Role::Swearing]).filter(|_| !line.names_thing(at) && terms.len() > 1);
            let possessive = line.phrase(at..terms.end, |role| matches!(role, Role::Possessive(_)).then_some(()));
            // The HER of "give her the letter" owns nothing.
            let possessive = possessive.map(|it| it.1).filter(|&after| !line.is(after, &[Role::Article]));
            // "A rolled up newspaper".
            let follows_adjective = words.last().is_some_and(|it| it.is_adjective);
            let particle =
                (follows_adjective && at + 1 < terms.end && line.is(at, &[Role::Particle])).then_some(at + 1);
            match line.after(at..terms.end, &roles).or(relative).or(swearing).or(possessive).or(particle) {
                Some(after) => (idle, at) = (idle | terms_in(at..after), after),
                None => {
                    words.extend(term.is_word().then(|| Word {
                        at,
                        term,
                        text,
                        singular: resolver.thesaurus.singular(text),
                        is_adjective: resolver.thesaurus.is_adjective(text),
                    }));
                    at += 1;
                }
            }
        }
        if resolver.thesaurus.is_head_first() {
            words.reverse();
        }
        (words, idle)
    }

    /// "My" is true enough of whatever nobody else has.
    fn owned(&self, thing: ThingId, phrase: &NounPhrase) -> Cost {
        let Some(Owner::Pronoun(pronoun)) = phrase.owner else { return Cost::default() };
        let is_false = matches!(pronoun, Pronoun::Speaker | Pronoun::Actor) && self.search.is_held_by_another(thing);
        Cost::from(Liberty::IdleWord).with_if(Liberty::Doubt, is_false)
    }

    /// What the asides after a thing cost, and which terms they pass over. The first may tell it from other things.
    fn placed(&self, thing: ThingId, tail: Range<usize>, is_choice: bool) -> (Cost, Terms) {
        let Search { resolver, line, scope, actor, .. } = *self.search;
        let Some((aside, start)) = aside_at(line, tail.clone()) else { return Default::default() };
        let end = (start + 1..tail.end).find(|&at| aside_at(line, at..tail.end).is_some()).unwrap_or(tail.end);
        let namer = Namer { need: Need::Place, ..*self };
        // A clause may end in its verb: "die auf dem Tisch steht".
        let place = start..end - usize::from(end > start + 1 && line.is(end - 1, &[Role::Relative]));
        let names_any = |among: &[ThingId]| start < end && !namer.named(among, place.clone(), 0).is_empty();
        let holders: Things = resolver.holders(thing).collect();
        let is_true = match aside {
            Aside::Place(_) => {
                let is_floor = line.after(start - 1..end, &[Role::Here]) == Some(end);
                is_floor && resolver.is_loose(thing) || names_any(&holders) || names_any(&[thing])
            }
            Aside::Landmark if is_choice => {
                let places = [resolver.scene.holder(thing), Some(thing)];
                let is_beside = |&it: &ThingId| it != thing && places.contains(&resolver.scene.holder(it));
                let near: Vec<_> = scope.iter().copied().filter(|it| is_beside(it) || holders.contains(it)).collect();
                names_any(&near)
            }
            Aside::Detail => {
                let contents: Vec<_> = scope.iter().copied().filter(|&it| resolver.is_within(it, thing)).collect();
                match self.details_say(thing, place.clone()) {
                    _ if names_any(&contents) => true,
                    Accord::Contradicts => return (Cost::from(Liberty::Aside).with(Liberty::Doubt), terms_in(tail)),
                    accord => accord == Accord::Agrees,
                }
            }
            Aside::Landmark | Aside::Whereabouts | Aside::Reason => false,
        };
        if is_true {
            return (Liberty::IdleWord.into(), terms_in(end..tail.end));
        }
        let is_holder_here = || {
            let holds = |&it: &ThingId| resolver.is(it, Facts::CONTAINER | Facts::SUPPORTER);
            let holders: Things = scope.iter().copied().filter(holds).collect();
            let named =
                Namer { need: Need::Thing, reads_descriptions: false, ..*self }.named(&holders, place.clone(), 0);
            named.iter().any(|(_, naming, _)| naming.cost.has(Liberty::Synonym))
        };
        // Furniture is wherever the player says, and what is in hand may well have come from there.
        let is_elsewhere = matches!(aside, Aside::Place(_))
            && !resolver.is(thing, Facts::FIXED | Facts::SCENERY | Facts::PERSON)
            && !(resolver.is_within(thing, actor) && aside == Aside::Place(Relation::From))
            && (self.is_known_holder(place.clone()) || aside != Aside::Place(Relation::From) && is_holder_here());
        (Cost::from(Liberty::Aside).with_if(Liberty::Doubt, is_elsewhere), terms_in(tail))
    }

    /// An adjective that the story has only for other things counts against this one.
    fn details_say(&self, thing: ThingId, terms: Range<usize>) -> Accord {
        let of = |word: &Word| match self.says_of(thing, word) {
            Accord::Neither if word.is_adjective && self.things_with_word(word).next().is_some() => Accord::Contradicts,
            accord => accord,
        };
        let accords: Vec<_> = self.words(terms).0.iter().map(of).collect();
        [Accord::Contradicts, Accord::Agrees].into_iter().find(|it| accords.contains(it)).unwrap_or(Accord::Neither)
    }

    /// Whether these terms, as typed, name something here or seen before that can hold things.
    fn is_known_holder(&self, terms: Range<usize>) -> bool {
        let Search { resolver, line, .. } = *self.search;
        let known = self.search.known(terms.clone());
        let holds = Facts::CONTAINER | Facts::SUPPORTER | Facts::PERSON | Facts::ROOM;
        let found =
            line.object(terms).ok().and_then(|object| Search { scope: &known, ..*self.search }.list(&object).ok());
        let mut matches = found.iter().flat_map(|(items, _)| items).flat_map(|item| &item.matches);
        matches.any(|(thing, it)| it.fit.has_head && resolver.is(*thing, holds))
    }
}
