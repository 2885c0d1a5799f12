//! Things as sentences show them: with their states, and grouped with their like.

use std::hash::BuildHasher;
use std::sync::Arc;

use prithee_model::{Noun, SmolStr, Text, ThingId};
use prithee_story::AdjectiveId;
use prithee_world::{NamedId, PropertyId, Value};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::machine::{Run, Runner, settled};
use crate::fault::Fault;

/// A word that is true of a thing now.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct StateWord {
    /// As a hint shows it: "on".
    pub word: SmolStr,
    /// As it goes before a noun: "switched-on".
    pub qualifier: SmolStr,
    pub origin: StateOrigin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StateOrigin {
    /// A `state` line.
    Word,
    Named(NamedId),
    Adjective(AdjectiveId),
}

impl Runner<'_> {
    /// With the name that it was declared with or has been given.
    #[inline]
    pub(super) fn plain_noun(&self, thing: ThingId) -> Noun {
        self.qualified(self.story.noun(self.world(), thing))
    }

    #[inline]
    pub(super) fn qualified(&self, mut noun: Noun) -> Noun {
        if let Some((_, words)) = self.qualifiers.iter().find(|(own, _)| *own == noun.thing) {
            noun.qualifier = Some(words.clone());
        }
        noun
    }

    /// The words of a qualifier that are still true of a thing.
    pub fn still_true(&mut self, thing: ThingId, qualifier: &str) -> Result<Option<SmolStr>, Fault> {
        settled(self.true_words(thing, qualifier))
    }

    /// The noun, without the words for a state that the action has ended.
    pub(super) fn noun_now(&mut self, thing: ThingId) -> Run<Noun> {
        let mut noun = self.named(thing)?;
        if let Some(qualifier) = noun.qualifier.take() {
            noun.qualifier = self.true_words(thing, &qualifier)?;
        }
        Ok(noun)
    }

    fn true_words(&mut self, thing: ThingId, qualifier: &str) -> Run<Option<SmolStr>> {
        // An adjective's own code may print the thing.
        let qualifiers = std::mem::take(&mut self.qualifiers);
        let states = self.states(thing);
        self.qualifiers = qualifiers;
        let (states, qualifier) = (states?, format!(" {qualifier} "));
        let mut kept: Vec<_> = states
            .iter()
            .filter_map(|it| Some((qualifier.find(&format!(" {} ", it.qualifier))?, &*it.qualifier)))
            .collect();
        kept.sort_unstable();
        kept.dedup();
        Ok((!kept.is_empty()).then(|| kept.iter().map(|&(_, word)| word).collect::<Vec<_>>().join(" ").into()))
    }

    /// Groups copies, and qualifies namesakes that differ in state.
    pub fn nouns(&mut self, things: &[ThingId]) -> Result<Vec<Noun>, Fault> {
        let nouns = things.iter().map(|&thing| self.named(thing)).collect::<Run<_>>();
        settled(nouns.and_then(|nouns| self.grouped(nouns)))
    }

    /// The words of a thing's own states, then the adjectives that hold.
    pub fn state_words(&mut self, thing: ThingId) -> Result<Vec<StateWord>, Fault> {
        settled(self.states(thing))
    }

    /// A text property, such as the description, with its varying prose left as it is.
    pub fn peek_text(&mut self, thing: ThingId, property: PropertyId) -> Result<Arc<Text>, Fault> {
        self.peek(&self.property(thing, property))
    }

    fn is_so(&mut self, adjective: AdjectiveId, thing: ThingId) -> Run<bool> {
        self.function_holds(self.story.program.adjectives[adjective.index()].condition, &[thing.into()])
    }

    fn states(&mut self, thing: ThingId) -> Run<Vec<StateWord>> {
        let (story, mut found) = (self.story, Vec::new());
        for state in story.states(self.world(), thing) {
            let (word, origin): (SmolStr, _) = match story.property(self.world(), thing, state.property) {
                Value::Text(text) => (text.as_str().into(), StateOrigin::Word),
                Value::Named(id) => (self.types().named_values[id.index()].words[0].clone(), StateOrigin::Named(*id)),
                _ => continue,
            };
            let own = StateWord { qualifier: word.clone(), word, origin };
            found.extend((!found.contains(&own)).then_some(own));
        }
        for id in (0..story.program.adjectives.len()).map(AdjectiveId::at) {
            if self.is_so(id, thing)? {
                let state = &story.lexicon.adjectives[id.index()];
                found.push(StateWord {
                    word: state.hint.clone(),
                    qualifier: state.qualifier.clone(),
                    origin: StateOrigin::Adjective(id),
                });
            }
        }

        Ok(found)
    }

    pub(super) fn grouped(&mut self, nouns: Vec<Noun>) -> Run<Vec<Noun>> {
        let (mut positions, mut groups) = (FxHashMap::default(), Vec::<Vec<Noun>>::new());
        for noun in nouns {
            let key = (noun.name.text.clone(), noun.qualifier.clone());
            let position = *positions.entry(key).or_insert(groups.len());
            groups.resize_with(groups.len().max(position + 1), Vec::new);
            groups[position].push(noun);
        }
        let mut merged = Vec::with_capacity(groups.len());
        for namesakes in groups {
            if namesakes.len() == 1 {
                merged.extend(namesakes);
            } else {
                merged.extend(self.split_by_state(namesakes)?);
            }
        }
        Ok(merged)
    }

    fn split_by_state(&mut self, namesakes: Vec<Noun>) -> Run<Vec<Noun>> {
        let mut sorts: Vec<(Vec<StateWord>, Noun)> = Vec::new();
        for noun in namesakes {
            let states = self.states(noun.thing)?;
            self.spend(sorts.len())?;
            match sorts.iter_mut().find(|(own, first)| *own == states && aside(first) == aside(&noun)) {
                Some((_, first)) => first.count += noun.count,
                None => sorts.push((states, noun)),
            }
        }
        let qualified = |(states, noun): &(Vec<StateWord>, Noun)| {
            let rivals = sorts.iter().map(|(theirs, other)| (theirs.as_slice(), aside(other) != aside(noun))).collect();
            Noun { qualifier: distinguishing_words(states, rivals).or(noun.qualifier.clone()), ..noun.clone() }
        };
        Ok(sorts.iter().map(qualified).collect())
    }
}

/// Asides that read alike are alike, though they name different copies.
fn aside(noun: &Noun) -> Option<&str> {
    noun.aside.as_deref().map(Text::as_str)
}

/// Each of a thing's states that rules out a rival which the ones before it did not. Against a rival with another
/// aside, an adjective such as "lit" would only say the same twice.
fn distinguishing_words(states: &[StateWord], mut rivals: Vec<(&[StateWord], bool)>) -> Option<SmolStr> {
    let mut telling = Vec::new();
    for word in states {
        let before = rivals.len();
        rivals.retain(|&(theirs, has_other_aside)| {
            theirs.contains(word) || (has_other_aside && matches!(word.origin, StateOrigin::Adjective(_)))
        });
        telling.extend((rivals.len() < before).then_some(word.qualifier.as_str()));
    }
    (!telling.is_empty()).then(|| telling.join(" ").into())
}

/// False only if there are none, which is so of most lists.
pub(super) fn may_have_namesakes<'n>(nouns: impl Iterator<Item = &'n Noun>) -> bool {
    const MOST_COMPARED: usize = 32;
    let (mut hashes, mut count) = ([0; MOST_COMPARED], 0);
    for noun in nouns {
        let hash = FxBuildHasher.hash_one(noun.name.text.as_bytes());
        if count == MOST_COMPARED || hashes[..count].contains(&hash) {
            return true;
        }
        (hashes[count], count) = (hash, count + 1);
    }
    false
}
