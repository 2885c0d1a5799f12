//! `now player = bob`, and changes of person and tense.

use std::sync::Arc;

use prithee_model::{Event, Message, ThingId};
use prithee_world::{Key, Naming, PropertyId, Sighting, TraitId, Value, VariableId};

use super::machine::{Run, Runner};

impl Runner<'_> {
    /// The world holds what the player knows. What a former player knew is kept in that character's properties.
    pub(super) fn become_player(&mut self, value: &Value) -> Run<()> {
        let old = self.world().player();
        let Some(new) = value.thing().filter(|&it| self.world().has(it, TraitId::THING)) else {
            return Err(self.fault("only a thing can be the player"));
        };
        if new == old {
            return Ok(());
        }
        self.put_knowledge_away(old)?;
        self.take_up_knowledge(new)?;
        self.world_mut()?.set_variable(VariableId::PLAYER, Some(new.into()));
        self.name_first_player(old, new)?;
        if self.actor == old {
            self.actor = new;
        }
        self.check_kept()
    }

    fn put_knowledge_away(&mut self, who: ThingId) -> Run<()> {
        let world = self.world();
        let sightings: Vec<_> =
            world.differences(&self.story.start).filter_map(|it| Some((it, world.last_seen(it)?))).collect();
        let visits: Vec<_> = world.members(TraitId::VISITED).collect();
        self.spend(sightings.len() + visits.len() + self.world().thing_count() / 64)?;
        let world = self.world_mut()?;
        sightings.iter().for_each(|&(thing, _)| world.set_last_seen(thing, None));
        visits.iter().for_each(|&room| world.set_trait(room, TraitId::VISITED, false));
        let entry =
            |(thing, seen): (ThingId, Sighting)| (Key(thing.into()), [seen.holder, seen.room].into_iter().collect());
        world.set_property(
            who,
            PropertyId::SIGHTINGS,
            Some(Value::Map(Arc::new(sightings.into_iter().map(entry).collect()))),
        );
        world.set_property(who, PropertyId::VISITS, Some(visits.into_iter().collect()));
        Ok(())
    }

    fn take_up_knowledge(&mut self, who: ThingId) -> Run<()> {
        let [sightings, visits] = [PropertyId::SIGHTINGS, PropertyId::VISITS].map(|id| self.property(who, id));
        for (thing, place) in self.map(&sightings)? {
            if let (Some(thing), [Value::Thing(holder), Value::Thing(room)]) = (thing.0.thing(), &self.list(place)?[..])
            {
                self.world_mut()?.set_last_seen(thing, Some(Sighting { holder: *holder, room: *room }));
            }
        }
        for room in self.list(&visits)?.iter().filter_map(Value::thing) {
            self.world_mut()?.set_trait(room, TraitId::VISITED, true);
        }
        let world = self.world_mut()?;
        [PropertyId::SIGHTINGS, PropertyId::VISITS].into_iter().for_each(|id| world.set_property(who, id, None));
        Ok(())
    }

    /// A first player who has no name is "yourself", which will not do while another is played.
    fn name_first_player(&mut self, old: ThingId, new: ThingId) -> Run<()> {
        let (story, first) = (self.story, self.story.program.player);
        if ![old, new].contains(&first) || story.name(&story.start, first).text != story.language.player_name().text {
            return Ok(());
        }
        let mut name = story.language.name(self.message_text(&Message::new("former_self"))?.as_str());
        name.is_proper = true;
        let naming = match self.world().naming(first) {
            None if old == first => Some(Naming { name: Arc::new(name), also: Vec::new() }),
            Some(own) if new == first && own.name.text == name.text => None,
            _ => return Ok(()),
        };
        let world = self.world_mut()?;
        world.set_trait(first, TraitId::PROPER, naming.is_some() || story.start.has(first, TraitId::PROPER));
        world.set_naming(first, naming);
        Ok(())
    }

    /// Messages are worded when the reply is put together, so those so far must be worded before the telling changes.
    pub(super) fn word_messages(&mut self) -> Run<()> {
        for at in 0..self.effects()?.events.len() {
            if let Event::Message { message, join } = self.effects()?.events[at].clone() {
                let text = self.original(&message)?;
                self.effects()?.events[at] = Event::Prose { text, join, replaces: Some(message) };
            }
        }
        Ok(())
    }
}
