//! What people can be asked about.

use prithee_model::ThingId;
use prithee_story::Topic;
use prithee_world::{TraitId, Value};

use super::machine::{Run, Runner, settled};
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
        let Some((person, subject)) = person.thing().zip(subject.thing()) else { return Ok(None) };
        let raises = |topic: &&Topic| topic.thing == subject || topic.about.contains(&subject);
        Ok(self.available_topics(person)?.into_iter().find(raises))
    }

    pub(super) fn discuss(&mut self, person: &Value, subject: &Value) -> Run<()> {
        let Some(topic) = self.topic_for(person, subject)? else { return Ok(()) };
        self.as_this(person.thing(), |runner| runner.block(&topic.body, &[]))?;
        self.world_mut().map(|world| world.set_trait(topic.thing, TraitId::DISCUSSED, true))
    }
}
