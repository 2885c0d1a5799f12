//! Nouns in a room's description that the player cannot examine.
//!
//! Most nouns in good prose are not things to look at, so only those on the language pack's list are considered, and
//! only where the sentence says that one is there.

use prithee_language::Scenery;
use prithee_model::{SmolStr, ThingId};
use prithee_parser::{Meaning, Morphology, words_of};
use prithee_story::{Lexicon, Story, Thing};
use prithee_world::{PropertyId, TraitId};
use rustc_hash::{FxHashMap, FxHashSet};

use super::story_facts::StoryFacts;
use super::warning::Warning;
use crate::passages;
use crate::sources::Sources;

/// How many words may stand between a determiner and its noun.
const MOST_MODIFIERS: usize = 3;

struct NounFinder<'a> {
    facts: &'a StoryFacts<'a>,
    scenery: Scenery,
    /// Each listed noun and each plural of one, with its singular.
    forms: FxHashMap<SmolStr, SmolStr>,
}

pub(super) fn unexaminable(facts: &StoryFacts, sources: Sources) -> Vec<Warning> {
    let story = facts.story;
    let reader = NounFinder::new(facts, story.language.scenery());
    let (mut found, mut bearers, mut read) = (Vec::new(), FxHashMap::default(), FxHashSet::default());
    for (id, room) in facts.things().filter(|&(id, _)| story.start.has(id, TraitId::ROOM)) {
        let description = story.property(&story.start, id, PropertyId::DESCRIPTION);
        // One that many rooms have from their kind is read for the first alone.
        if !read.insert(std::ptr::from_ref(description)) {
            continue;
        }
        let near: Vec<_> =
            story.start.present_in(id).chain([id]).chain(room.exits.iter().filter_map(|it| it.to)).collect();
        let mut reported = FxHashSet::default();
        for piece in passages::of_value(&story.program, description).concat() {
            for (written, noun) in piece.split(['.', ';', ':', '!', '?']).flat_map(|it| reader.nouns(room, it)) {
                let bearers = bearers.entry(noun.clone()).or_insert_with(|| reader.bearers(&noun));
                let is_absent = bearers.as_ref().is_some_and(|it| near.iter().all(|thing| !it.contains(thing)));
                if is_absent && reported.insert(noun) {
                    let at = sources.find(sources.find_prose(room.at, &piece), written);
                    let message =
                        format!("the description of `{}` mentions \"{written}\", which cannot be examined", room.key);
                    let help = format!(
                        "add `thing {} is scenery` to the room, or the word to some thing's `also`",
                        written.to_lowercase()
                    );
                    found.push(Warning { code: "unexaminable-noun", at: at.unwrap_or(room.at), message, help });
                }
            }
        }
    }
    found
}

impl<'a> NounFinder<'a> {
    fn new(facts: &'a StoryFacts, scenery: Scenery) -> Self {
        let mut forms = FxHashMap::default();
        for noun in &scenery.nouns {
            facts.story.language.plurals(noun, &mut |plural| drop(forms.insert(plural.into(), noun.clone())));
        }
        forms.extend(scenery.nouns.iter().map(|noun| (noun.clone(), noun.clone())));
        Self { facts, scenery, forms }
    }

    /// The listed nouns that a sentence puts in the room: as written, and in the singular.
    fn nouns<'t>(&self, room: &Thing, sentence: &'t str) -> Vec<(&'t str, SmolStr)> {
        let story = self.facts.story;
        let ways = room.exits.iter().flat_map(|exit| story.direction_words(exit.direction));
        let ways: Vec<_> = ways.flat_map(|way| words_of(&*story.language, way)).filter(|way| way.len() > 1).collect();
        let mut found = Vec::new();
        for clause in sentence.split([',', '—', '(', ')']) {
            let written: Vec<_> =
                clause.split_whitespace().map(|it| it.trim_matches(|c: char| !c.is_alphanumeric())).collect();
            let words: Vec<_> = written.iter().map(|word| story.language.normalize(word)).collect();
            let before_doubt = words.iter().position(|word| self.scenery.doubts.contains(word)).unwrap_or(words.len());
            // What stands in a clause about an exit is as likely to be the way there, or beyond it.
            if !words.iter().any(|word| ways.contains(word)) {
                found.extend((0..before_doubt).filter_map(|at| Some((written[at], self.noun_at(&words, at)?))));
            }
            if before_doubt < words.len() {
                break;
            }
        }
        found
    }

    /// The singular of the word at this position, if it is listed and heads a noun phrase.
    fn noun_at(&self, words: &[SmolStr], at: usize) -> Option<SmolStr> {
        let (noun, Scenery { determiners, .. }) = (self.forms.get(&words[at])?, &self.scenery);
        let vocabulary = &self.facts.story.lexicon.vocabulary;
        let is_grammar =
            |word: &SmolStr| vocabulary.id(word).is_some_and(|id| vocabulary.function_words().contains(&id));
        let mut before = words[..at].iter().rev().take(MOST_MODIFIERS + 1);
        let opener =
            before.find(|word| determiners.contains(*word) || is_grammar(word) || self.forms.contains_key(*word));
        let is_introduced = match opener {
            // In "a clock ticks" and "the stone steps", only the first word is sure to be a noun.
            Some(word) if self.forms.contains_key(word) => {
                *noun == words[at] && at >= 2 && determiners.contains(&words[at - 2])
            }
            Some(word) => determiners.contains(word) && (*noun == words[at] || words[at - 1] == *word),
            None => at == 0 && *noun != words[at],
        };
        let is_modifier = words.get(at + 1).is_some_and(|next| self.forms.contains_key(next)) && *noun == words[at];
        (is_introduced && !is_modifier).then(|| noun.clone())
    }

    /// What the word names, in either number, with all that holds those things. None if one could turn up in any room.
    fn bearers(&self, noun: &str) -> Option<FxHashSet<ThingId>> {
        let Story { program, start, lexicon: Lexicon { vocabulary, .. }, language, .. } = self.facts.story;
        let mut forms = vec![SmolStr::from(noun)];
        language.plurals(noun, &mut |plural| forms.push(plural.into()));
        let senses = forms.iter().filter_map(|form| vocabulary.id(form)).flat_map(|id| vocabulary.senses(id));
        let named = senses.filter_map(|it| if let Meaning::Thing(thing) = it.meaning { Some(thing) } else { None });
        let is_room = |it| start.has(it, TraitId::ROOM);
        let bearers =
            named.flat_map(|thing| [thing].into_iter().chain(start.holders(thing).filter(|&it| !is_room(it))));
        let may_move =
            |it| it == program.player || self.facts.is_portable(it) || self.facts.is_named(it) && !is_room(it);
        bearers.map(|it| (!may_move(it)).then_some(it)).collect()
    }
}
