//! What people can be asked about.

use std::sync::Arc;

use prithee_model::ThingId;
use prithee_parser::{NamePart, Role, words_of};
use prithee_story::{SlotKind, Topic};
use prithee_world::{Subject, TraitId, Value};

use super::machine::{Invocation, Run, Runner, settled};
use crate::fault::Fault;

impl<'a> Runner<'a> {
    /// The topics that someone can be asked about now.
    pub fn topics(&mut self, person: ThingId) -> Result<Vec<&'a Topic>, Fault> {
        settled(self.available_topics(person))
    }

    pub(super) fn available_topics(&mut self, person: ThingId) -> Run<Vec<&'a Topic>> {
        let story = self.story;
        let positions: Vec<usize> = story.rules.topics_of(self.world(), person).collect();
        self.spend(positions.len())?;
        let mut available = Vec::new();
        for topic in positions.into_iter().map(|position| &story.program.topics[position]) {
            if self.as_this(Some(person), |runner| runner.formula_holds(topic.when.as_ref(), &[]))? {
                available.push(topic);
            }
        }
        Ok(available)
    }

    pub(super) fn topic_for(&mut self, person: &Value, subject: &Value) -> Run<Option<&'a Topic>> {
        let Some(person) = person.thing() else { return Ok(None) };
        if let Some(subject) = subject.thing() {
            let story = self.story;
            let topics: Vec<_> =
                story.rules.topics_of(self.world(), person).map(|at| &story.program.topics[at]).collect();
            self.spend(topics.len() / 8)?;
            for topic in topics.into_iter().filter(|it| it.thing == subject || it.about.contains(&subject)) {
                if self.as_this(Some(person), |runner| runner.formula_holds(topic.when.as_ref(), &[]))? {
                    return Ok(Some(topic));
                }
            }
        }
        let Value::Subject(subject) = subject else { return Ok(None) };
        self.topic_by_words(person, subject)
    }

    /// The player's words were matched with the topics of whoever was addressed, and a rule may have handed them on.
    fn topic_by_words(&mut self, person: ThingId, subject: &Subject) -> Run<Option<&'a Topic>> {
        let (story, topics) = (self.story, self.available_topics(person)?);
        let vocabulary = &story.lexicon.vocabulary;
        let typed = words_of(&*story.language, &subject.words.to_string());
        let words: Vec<_> = typed.iter().map(|word| vocabulary.id(word)).collect();
        let is_article =
            |word| vocabulary.has_role(word, Role::Article) || vocabulary.has_role(word, Role::IndefiniteArticle);
        let names = |thing: ThingId| story.lexicon.names.get(thing.index()).map_or(&[][..], |names| names);
        // The shortest name that has all the words fits best.
        let fit = |topic: &Topic| {
            let own = names(topic.thing);
            let has = |word| own.iter().any(|it| it.word == word);
            let fits = words.iter().all(|word| word.is_some_and(|word| has(word) || is_article(word)))
                && words.iter().flatten().any(|&word| has(word) && !is_article(word));
            fits.then_some(own.len())
        };
        let named = topics.iter().filter_map(|&topic| Some((fit(topic)?, topic))).min_by_key(|&(length, _)| length);
        // Words that name a thing are about that thing, whatever else they mention.
        let is_loose = subject.thing.is_none_or(|thing| self.world().has(thing, TraitId::TOPIC));
        let is_mentioned = |&thing: &ThingId| {
            names(thing).iter().any(|own| own.part <= NamePart::Plural && words.contains(&Some(own.word)))
        };
        let mentioned =
            || topics.iter().copied().find(|it| is_loose && it.about.iter().chain([&it.thing]).any(is_mentioned));
        Ok(named.map(|(_, topic)| topic).or_else(mentioned))
    }

    /// Makes the topics of an action that code attempts those of its own listener.
    pub(super) fn pass_topics_on(&mut self, invocation: &mut Invocation) -> Run<()> {
        let slots = &self.definition(invocation).slots;
        for (at, _) in slots.iter().enumerate().filter(|(_, slot)| slot.kind == SlotKind::Topic) {
            let Some(passed @ Value::Subject(subject)) = &invocation.args.get(at).cloned() else { continue };
            let Some(listener) = slots.iter().position(|slot| slot.kind == SlotKind::Thing) else { continue };
            if let Some(topic) = self.topic_for(invocation.args.get(listener).unwrap_or(&Value::Nothing), passed)? {
                invocation.args[at] =
                    Value::Subject(Arc::new(Subject { thing: Some(topic.thing), ..Subject::clone(subject) }));
            }
        }
        Ok(())
    }
}
