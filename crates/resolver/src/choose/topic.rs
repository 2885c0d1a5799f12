//! Finds what a topic's words are about, and the things that the player remembers.

use std::ops::Range;

use prithee_model::{Orderable, ThingId};
use prithee_parser::{Line, NamePart, NameWord, Pronoun, Reading, Role};

use super::matching::Candidates;
use super::search::Search;
use crate::context::Resolver;
use crate::outcome::Things;
use crate::scene::Facts;

impl Resolver<'_> {
    /// The things and rooms seen earlier that have any of these terms in a name.
    pub(crate) fn remembered(&self, line: &Line, terms: Range<usize>) -> Vec<ThingId> {
        self.with_words(line, terms, |thing| self.scene.last_seen(thing).is_some())
    }

    /// The things that have any of these terms among their words, and pass a test.
    pub(super) fn with_words(
        &self,
        line: &Line,
        terms: Range<usize>,
        passes: impl Fn(ThingId) -> bool,
    ) -> Vec<ThingId> {
        let mut words: Vec<_> = line.terms[terms].iter().flat_map(|term| [term.word, term.as_name]).flatten().collect();
        words.order();
        words.dedup();
        let things = words.into_iter().flat_map(|word| line.vocabulary.things(word));
        let mut seen: Vec<_> = things.filter(|&thing| passes(thing) && !self.is(thing, Facts::HIDDEN)).collect();
        seen.order();
        seen.dedup();
        seen
    }

    /// The thing seen earlier that these terms name best.
    pub(crate) fn recalled(&self, line: &Line, terms: Range<usize>) -> Option<ThingId> {
        let (actor, action) = (self.scene.player(), self.scene.examine()?);
        let search =
            Search { resolver: self, line, actor, scope: &[], action, slot: None, is_before_slot: false, settled: &[] };
        let matches = search.matches(&self.remembered(line, terms.clone()), terms);
        // Either of a person's own names will do.
        let is_personal = |thing| self.is(thing, Facts::PERSON) && self.scene.noun(thing).is_proper;
        let named = matches.into_iter().rev().filter(|&(thing, found)| found.fit.has_head || is_personal(thing));
        named.max_by_key(|&(thing, found)| (found.fit, self.scene.last_used(thing))).map(|(thing, _)| thing)
    }
}

impl Search<'_> {
    /// The candidates for a topic. Those of the people concerned come before things; none is no failure.
    pub fn topic(&self, terms: Range<usize>) -> Option<Candidates> {
        let scene = self.resolver.scene;
        let mut people: Things = self.others().chain([self.actor]).collect();
        // TELL ME ABOUT names no listener but oneself, and is meant for whoever is there.
        if self.others().eq([self.actor]) {
            people.extend(scene.scope(self.actor).iter().copied().filter(|&it| self.resolver.is(it, Facts::PERSON)));
        }
        let listener = people[0];
        // "What is the comet" is about the comet.
        let asked = self.line.after(terms.clone(), &[Role::Question]).filter(|&after| after < terms.end);
        let topics: Vec<_> = people.into_iter().flat_map(|person| scene.topics(person)).collect();
        let own: Things = topics.iter().map(|&(topic, _)| topic).collect();
        let named = |scope: &[ThingId]| {
            [terms.start].into_iter().chain(asked).find_map(|start| {
                let object = self.line.object(start..terms.end).ok()?;
                Search { scope, ..*self }.list(&object).ok()?.0.into_iter().next().filter(|item| !item.is_everything)
            })
        };
        let only = |topic: ThingId| Candidates {
            matches: [(topic, Default::default())].into_iter().collect(),
            ..Candidates::default()
        };
        let raised_by =
            |things: Things| topics.iter().find(|(_, about)| about.is_some_and(|about| things.contains(&about)));
        // A question would give away what there is to talk about, so the first of equal topics is taken.
        if let Some(&topic) =
            named(&own).and_then(|item| item.best().first().copied()).iter().find(|topic| own.contains(topic))
        {
            return Some(only(topic));
        }
        let is_reflexive = self.line.after(terms.clone(), &[Role::Reflexive]) == Some(terms.end);
        // In BOB, WHO ARE YOU it is Bob who is spoken to.
        let is_you = |start| self.line.after(start..terms.end, &[Role::Pronoun(Pronoun::Actor)]) == Some(terms.end);
        let is_reflexive = is_reflexive || asked.is_some_and(is_you);
        if let Some(things) = is_reflexive.then(|| only(listener)).or_else(|| named(self.scope)) {
            return Some(raised_by(things.best()).map_or(things, |&(topic, _)| only(topic)));
        }
        let is_mentioned = |thing: ThingId| {
            scene.names(thing).chunk_by(|a, b| a.name == b.name).any(|name| self.mentions(name, terms.clone()))
        };
        topics
            .iter()
            .find(|&&(topic, about)| is_mentioned(topic) || about.is_some_and(is_mentioned))
            .map(|&(topic, _)| only(topic))
    }

    /// Whether the words will do for a strict text slot. Beside another slot they need only name nothing in view.
    pub fn is_no_name(&self, terms: Range<usize>, reading: &Reading) -> bool {
        let is_alone = reading.slots.iter().filter(|slot| !slot.terms.is_empty()).count() == 1;
        self.line.is_code(terms.clone()) || !is_alone && self.matches(self.scope, terms).is_empty()
    }

    /// Whether the name's head is anywhere among the terms, as in "ask her about the price of things".
    fn mentions(&self, name: &[NameWord], terms: Range<usize>) -> bool {
        let mut heads = name.iter().filter(|own| own.part <= NamePart::Plural);
        heads.any(|own| self.line.terms[terms.clone()].iter().any(|term| term.names(own.word)))
    }
}
